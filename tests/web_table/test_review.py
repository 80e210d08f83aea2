"""The game review."""

import re

import pytest

from scala40 import Game, Record, Rules, Withdrawal, coach, svg
from scala40.bots import GreedyBot, RandomBot, play_turn

from .pages import PHONE, SIDEWAYS, SMALL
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
    """The worst first."""
    found = [each for each in judgements if each.grade in ("inaccuracy", "mistake", "blunder")]
    return sorted(found, key=lambda each: -each.loss)


def test_the_review_is_the_coachs_and_shows_only_what_the_seat_saw(two, join, record):
    table, anna, _ = two(record, lang="it")
    anna.send("review", game=1)
    while (review := anna.reply())["type"] == "progress":
        pass
    summary = coach.summarize(record, 0, "it")
    assert (review["graph"], review["summary"]) == (svg.render(summary, "it"), summary.text)
    assert [each["reason"] for each in review["mistakes"]] == [
        each.reason for each in mistakes_in(summary.judgements)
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

    anna.press(".mistakes button:has-text('draw')")
    anna.sees("#verdict .move").to_have_text(["draw", "take 7"])
    anna.sees("#pile.lit").to_be_visible()
    assert [anna.cards(part) for part in ("#hand", "#pile", "#melds")] == [
        "KS 5H 6H",
        "7H",
        "9D 9H 9S",
    ]
    join(table, token).do("again")  # which must not take the review away
    anna.press("#earlier")
    anna.sees("#verdict .move").to_have_text(["discard 5", "lay 456", "discard K"])
    assert anna.cards() == "KS 4H 5H 6H"
    anna.sees("#hand .fresh").to_have_attribute("data-card", "4H")
    anna.press("#stock")
    anna.press("#to-graph")
    anna.press("dialog .close")
    anna.sees("#hand button").to_have_count(13)
    assert server.stored(table).record.moves == ()


@pytest.fixture(scope="module")
def two_slips():
    """Anna throws the eight that fits the table, and then spends her joker."""
    game = Game.from_position(
        ["8H 9D JK", "2C 4D QS QD"],
        table=["5H 6H 7H", "KC KD KS"],
        pile="2D",
        stock="3S 10C 3S 2S 9C AC",
        opened=[0, 1],
        totals=[60, 60],
        turn_number=13,
        seed=0,
    )
    turns = "draw, discard 8H, draw, discard 10C, draw, add JK 1, discard 3S, draw, discard 2S"
    return Record(game).play_all(turns.split(", ")).play(Withdrawal(0))


@pytest.fixture
def anna(sit_down, two_slips):
    _, anna = sit_down(two_slips, "easy")
    anna.press("#review")
    anna.sees("#graph svg").to_be_visible()
    return anna


def test_the_summary_leads_and_the_worst_mistake_comes_first_with_figures_that_agree(
    anna, two_slips
):
    summary = coach.summarize(two_slips, 0)
    mistakes = mistakes_in(summary.judgements)
    assert [each.turn_number for each in mistakes] == [15, 13]
    anna.sees("#summary").to_have_text(summary.text)
    anna.sees(".turning-points .who").to_contain_text([p.text for p in summary.turning_points])
    anna.sees(".mistakes small").to_have_text(["Round 1, your turn 8", "Round 1, your turn 7"])
    chances = [map(int, re.findall(r"(\d+)%", each.reason)) for each in mistakes]
    anna.sees(".mistakes .paid").to_have_text([f"−{could - left}%" for could, left in chances])


def test_a_small_phone_shows_the_whole_graph_and_the_melds_beside_a_long_verdict(sit_down):
    runs = "2 3 4", "5 6 7", "8 9 10"
    melds = [[rank + suit for rank in run.split()] for suit in "CDS" for run in runs]
    hands = ["2H 3H 4H 5H JC QC KC JD QD KD JS QS KS 9H", "5D", "6D", "7D"]
    game = Game.from_position(hands, table=melds, opened=range(4), drawn=True, seed=0)
    record = Record(game).play_all(["lay JC QC KC", "lay JD QD KD", "discard KS"])
    _, anna = sit_down(record.play(Withdrawal(0)), *["easy"] * 3, locale="it-IT", **SMALL)
    anna.press("#review")
    anna.press("#mistake-0")
    for part in "#meld-0", "#meld-8", "#pile", "#verdict", "#later":
        anna.sees(part).to_be_in_viewport(ratio=1)
    anna.press("#to-graph")
    anna.page.set_viewport_size(SIDEWAYS["viewport"])
    assert anna.box("#graph svg")["height"] < anna.box("dialog")["height"]


def test_the_listed_cost_is_the_difference_of_the_chances_as_they_are_printed(two):
    record = Record(Game.new(2, Rules(rounds=2), seed=4))
    while not record.game.is_over:
        record = play_turn(GreedyBot() if record.game.to_move else RandomBot(), record)
    _, anna, _ = two(record)
    anna.send("review", game=1)
    while (review := anna.reply())["type"] == "progress":
        pass
    assert any(each["cost"] != round(100 * each["loss"]) for each in review["mistakes"])
    for each in review["mistakes"]:
        could, left = map(int, re.findall(r"(\d+)%", each["reason"]))
        assert each["cost"] == could - left


def test_a_mark_opens_its_mistake_with_its_meld_named_and_its_cards_lit(anna, two_slips):
    judgements = coach.review(two_slips, 0)
    worst, other = (judgements.index(each) for each in mistakes_in(judgements))
    anna.press(f'#graph [data-judgement="{other}"]')
    anna.sees("#verdict").to_contain_text("your turn 7")
    anna.press("#to-graph")
    anna.press(f'#graph [data-judgement="{worst}"]')
    anna.sees("#verdict .move >> nth=0").to_have_text("add  to KKK")
    anna.sees("#meld-1.lit").to_be_visible()
    lit = anna.page.locator("#hand .lit").evaluate_all("all => all.map(c => c.dataset.card)")
    assert set(lit) == set(map(str, judgements[worst].cards)) >= {"JK"}


def test_escape_and_back_lead_from_a_mistake_to_the_review_and_then_to_the_sheet(anna):
    for leave in lambda: anna.page.keyboard.press("Escape"), anna.page.go_back:
        anna.press("#mistake-0")
        anna.press("#later")
        anna.sees("#verdict").to_contain_text("2/2")
        leave()
        anna.sees("#mistake-1").to_be_focused()
        anna.sees("#verdict").to_be_hidden()
        leave()
        anna.press("#review")
        anna.sees("#summary").to_be_visible()


def test_a_game_is_reviewed_while_the_next_waits_for_its_start(anna):
    anna.press("dialog .close")
    anna.press("#reseat")
    anna.sees("#start").to_be_visible()
    anna.page.goto(f"{anna.page.url}/1")
    anna.press("#review")
    anna.press("#mistake-0")
    anna.sees("#verdict").to_be_visible()
    anna.press("#to-graph")
    anna.sees("#summary").to_be_visible()
    anna.sees("#lobby").to_be_visible()


def test_leaving_a_review_asks_nothing_of_the_next_screen(anna):
    anna.press("#mistake-0")
    anna.press("#logo")
    anna.sees("#home").to_be_visible()
    anna.page.wait_for_function("() => sessionStorage.unanswered === '[]'")
    anna.sees("#problem, #toast:popover-open").to_have_count(0)


def test_a_change_of_language_or_a_reload_keeps_the_place(anna):
    anna.press("#mistake-1")
    anna.press("#language")
    anna.sees("#verdict").to_contain_text(re.compile("tuo turno 7 · 2/2.*Era meglio"))
    anna.page.reload()
    anna.sees("#verdict").to_contain_text("tuo turno 7 · 2/2")
    anna.press("#to-graph")
    anna.sees("#summary").to_contain_text("hai perso")
    anna.press("#review-language")
    anna.sees("#summary").to_contain_text("and lost")
