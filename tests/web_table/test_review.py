"""The game review."""

import pytest

from scala40 import Game, Record, Withdrawal, coach, svg

from .pages import PHONE
from .serving import new_token


@pytest.fixture(scope="module")
def record():
    """Anna passes up the card that closes, then breaks her run, and loses."""
    hands = ["5H 6H KS", "9C 2D QD"]
    game = Game.from_position(
        hands,
        table=["9D 9H 9S"],
        pile="7H",
        stock="4H 2S KC 9C",
        opened=[0, 1],
        totals=[95, 95],
        seed=0,
    )
    turns = "draw, discard 5H", "draw, discard 2S", "draw, discard KC"
    record = Record(game).play_all(", ".join(turns).split(", "))
    return record.play_all(["draw", "add 9C 0", "discard QD"]).play(Withdrawal(0))


def mistakes_in(judgements):
    return [each for each in judgements if each.grade in ("inaccuracy", "mistake", "blunder")]


def test_the_review_is_the_coachs_and_shows_only_what_the_seat_saw(two, join, record):
    table, anna, _ = two(record, lang="it")
    anna.send("review", game=1)
    while (review := anna.reply())["type"] == "progress":
        pass
    judgements = coach.review(record, 0, "it")
    assert review["graph"] == svg.render(judgements, "it")
    assert [each["reason"] for each in review["mistakes"]] == [
        each.reason for each in mistakes_in(judgements)
    ]
    assert anna.messages[-2] == {"type": "progress", "done": 3, "total": 3}
    assert "2D" not in str(review)
    assert join(table).ask("review", game=1)["code"] == "spectator"
    assert anna.ask("review", game=2)["code"] == "no_such_game"


def test_a_game_under_way_has_no_review(two, record):
    _, anna, _ = two(Record(record.start, record.moves[:-1]))
    assert anna.ask("review", game=1)["code"] == "not_over"


def test_a_game_with_no_decision_has_an_empty_review(sit_down):
    _, anna = sit_down(Game.new().withdraw(0))
    anna.press("#review")
    anna.sees("dialog p").to_have_text("This game holds no decision of yours to review.")


def test_each_mistake_is_shown_on_the_table_as_it_stood(server, join, sit_down, record):
    token = new_token()
    table, anna = sit_down(record, ("Ben", token), **PHONE)
    anna.press("#review")
    anna.sees("#graph svg").to_be_visible()
    anna.sees(".mistakes li").to_have_count(len(mistakes_in(coach.review(record, 0))))

    anna.press("#mistake-0")
    anna.sees("#verdict .move").to_have_text(["draw", "take"])
    anna.sees("#pile.lit").to_be_visible()
    assert [anna.cards(part) for part in ("#hand", "#pile", "#melds")] == [
        "KS 5H 6H",
        "7H",
        "9D 9H 9S",
    ]
    join(table, token).do("again")  # which must not take the review away
    anna.press("#later")
    anna.sees("#verdict .move").to_have_text(["discard 5", "lay 456", "discard K"])
    assert anna.cards() == "KS 4H 5H 6H"
    anna.sees("#hand .fresh").to_have_attribute("data-card", "4H")
    anna.press("#stock")
    anna.press("#to-graph")
    anna.press("dialog .close")
    anna.sees("#hand button").to_have_count(13)
    assert server.stored(table).record.moves == ()
