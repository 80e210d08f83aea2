"""The table companion, driven as its user would."""

import json
import shutil
from pathlib import Path

import pytest

from scala40 import Deal, Draw, Game, Record, Rules, Transcript, from_dict
from scala40.bots import GreedyBot, play_turn
from tests.examples.driver import run

FILE = Path("scala40-companion.json")
# A file as release 0.3.0 wrote it. It must open in every later one.
FORMAT_2 = Path(__file__).with_name("saved") / "table_companion_2.json"
HAND = "2C 3C 4C 9D 9S JH QH KH 5S 5D 7H AC JK"
DEALT = "", HAND, "9H"


def follow(*lines, flags="Anna Bruno"):
    return run("table_companion", flags.split(), lines)


def saved():
    return from_dict(json.loads(FILE.read_bytes())["transcript"], Transcript)


def moves():
    return list(map(str, saved().moves))


def typed(record, lang):
    """What a player types who watches this match from the first seat, and answers each question."""

    def cards(held):
        return " ".join(card.notation(lang) for card in held)

    yield from ("", cards(record.start.hands[0]), cards(record.start.pile))
    for before, entry, after in record.transcript(0).steps():
        yield "" if entry == Deal() else entry.notation(lang)
        if entry == Deal():
            yield from (cards(after.hand), cards(after.pile))
        elif entry == Draw():
            yield from [cards([after.drawn])] if after.drawn else []
            yield from [cards(after.pile)] * (before.stock_size == 1)
        elif after.phase in ("round_over", "game_over"):
            others = [seat for seat in before.scoreboard.active if seat not in (0, before.to_move)]
            yield from (cards(after.scoreboard.results[-1].hands[seat]) for seat in others)


@pytest.mark.parametrize(("lang", "summary"), [("en", "Your chance"), ("it", "La tua prob")])
def test_a_whole_match_is_followed_and_reviewed(lang, summary):
    record = Record(Game.new(3, Rules(rounds=2, limit=None), seed=3))
    while not record.game.is_over:
        record = play_turn(GreedyBot(), record)
    Path("two.toml").write_text("rounds = 2\nlimit = none")
    done = follow(
        *typed(record, lang), "", flags=f"Anna Bruno Carla --rules two.toml --lang {lang}"
    )
    assert saved() == record.transcript(0)
    assert summary in done.words


def test_turns_may_be_told_in_words_or_as_one_card():
    done = follow(
        *DEALT, "I draw the 8 of hearts", "7h", "Bruno draws and discards KD", "6s", "5d", "2S"
    )
    assert moves()[1::2] == ["discard 7H", "discard KD", "discard 5D", "discard 2S"]
    assert {"8H", "6S"} <= set(map(str, saved().view.hand))
    assert "Bruno drew from the stock. Bruno discarded the two of spades." in done.words


def test_it_asks_for_a_fact_only_when_it_needs_one():
    done = follow(*DEALT, "draw and discard 7H", "seven", "8H", "draw and discard KD")
    assert done.words.count("Which card did you draw?") == 2
    assert moves() == ["draw", "discard 7H", "draw", "discard KD"]


def test_a_fact_that_cannot_be_true_is_asked_again():
    done = follow("nobody", "bru", "2C 3C", HAND.replace("3C", "2C"), "2C", "9H")
    assert "Anna must hold" in done.words
    assert "too many copies of 2C" in done.words
    assert saved().view.pile[-1].notation() == "9H"


def test_a_refusal_loses_nothing_and_undo_goes_back_to_the_deal():
    done = follow(*DEALT, "8H", "7H", "takes, discards KD", "KD", "undo", "KC")
    assert "Bruno cannot have done that." in done.words
    assert "Taken back: discard KD" in done.words
    assert moves()[-1] == "discard KC"
    follow(*["undo"] * 5, "anna", HAND, "2D")
    assert (saved().view.dealer, moves()) == (0, [])


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("the kign of hearts", 'Did you mean "king"?'),
        ("reveiw", "Did you mean review?"),
        ("undo all", 'Type "undo" by itself.'),
        ("withdraw", "Say who leaves"),
        ("withdraw Zeno", 'Nobody here is called "Zeno". The players are Anna, Bruno.'),
    ],
)
def test_a_slip_gets_its_reason_and_changes_nothing(line, reason):
    assert reason in follow(*DEALT, line).words
    assert moves() == []


def test_every_question_gives_help_and_a_wrong_dealer_is_explained():
    done = follow("help", "Anna Andrea", "help", "an", "Zeno", "", "help", HAND, "9H", flags="")
    assert done.words.count("Type each turn as it happens") == 3
    assert "That could be Anna, Andrea." in done.words
    assert 'Nobody here is called "Zeno"' in done.words
    assert saved().view.dealer == 1


def test_a_queen_that_is_left_in_a_hand_does_not_quit():
    theirs = "draw, lay 3D 4D 5D 6D 7D 8D 9D 10D JD, lay 6S 6H 6C, discard KD"
    closing = "draw, lay JH QH KH, lay 9D 9H 9S, lay AC 2C 3C 4C, lay 5S 5D JK, discard 7H"
    follow("Anna", HAND, "2S", theirs, closing, "9H", "Q")
    assert saved().view.scoreboard.totals == (0, 10)


def test_undo_at_a_question_drops_the_line():
    assert "Nothing was entered." in follow(*DEALT, "draw", "undo").words
    assert moves() == []


def test_the_table_shows_the_unseen_cards_and_the_coach_gives_a_hint():
    done = follow(*DEALT, "hint")
    assert "Unseen A 2 3 4 5 6 7 8 9 10 J Q K JK ♣ 1 1 1 1 2 2 2 2 2 2 2 2 2 3" in done.words
    assert "Coach: Take the 9♥" in done.words


def test_hands_may_be_given_as_points_or_ranks_or_left_out():
    closing = "take, lay JH QH KH, lay 9D 9H 9S, lay AC 2C 3C 4C, lay 5S 5D JK, discard 7H"
    follow(*DEALT, closing, "", "K K Q Q J J 9 9 8 8 7 7 6", flags="Anna Bruno Carla")
    assert saved().view.scoreboard.results[-1].hand_points == (0, 0, 114)
    follow("undo", "7H", "90", "", "withdraw carla", flags="")
    assert saved().view.scoreboard.results[-1].hand_points == (0, 90, 0)


def test_a_saved_game_is_resumed_and_kept_when_another_starts():
    shutil.copy(FORMAT_2, FILE)
    before = moves()
    assert "Riprendo" in follow(flags="").words
    assert follow(flags="Carla Dario").status == 1
    assert moves() == before != []
    follow("s", "Carla, Dario", "", "2F 3F 4F 9Q 9P JC QC KC 5P 5Q 7C AF JK", "9C", flags="--new")
    assert Path("scala40-companion-1.json").exists()
    assert (json.loads(FILE.read_bytes())["names"], moves()) == (["Carla", "Dario"], [])


@pytest.mark.parametrize("names", [["Anna"], "AB", ["Anna", 7], ["Anna", "\x1b[2J"]])
def test_a_file_with_bad_names_is_left_alone(names):
    FILE.write_text(text := json.dumps(json.loads(FORMAT_2.read_bytes()) | {"names": names}))
    assert (follow(flags="").status, FILE.read_text()) == (1, text)
