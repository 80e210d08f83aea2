"""Turns that are told to a transcript, in the first or the third person."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scala40 import Draw, Game, Phase, Rules, Scala40Error, Transcript, testing
from tests.kernel.rules.helpers import facts, raised, texts
from tests.match.following import revealed, told
from tests.storage.soundness import LANGUAGES
from tests.typed.test_turn_properties import turns
from tests.typed.wording import in_words

NAMES = ["Anna", "Bruno"]
HAND = "2C 3C 4C 9D 9S JH QH KH 5S 5D 7H AC JK"
MINE = Transcript.new(2, Rules(opening_points=0), seat=0, hand=HAND, turned="9H")
THEIRS = MINE.see("draw", drawn="KD").see("lay 2C 3C 4C").see("discard KD")


def tell(notes, text, lang="en", **more):
    return ", ".join(texts(notes.tell(text, lang, names=NAMES, **more).moves[len(notes.moves) :]))


def refusal(notes, text, lang="en"):
    return raised(Scala40Error, notes.tell, text, lang, names=NAMES)


@pytest.mark.parametrize(
    ("text", "lang", "moves"),
    [
        ("I draw the 7 of hearts and discard the 2 of clubs", "en", "draw, discard 2C"),
        ("drew 7h, threw it", "en", "draw, discard 7H"),
        ("I draw and get the seven of hearts", "en", "draw"),
        ("Anna draws 7H, lays J Q K and throws the ace", "en", "draw, lay JH QH KH, discard AC"),
        ("pesco il 7 di cuori e lo scarto", "it", "draw, discard 7H"),
        ("ho pescato 7c e ho scartato l'asso", "it", "draw, discard AC"),
    ],
)
def test_my_own_turn(text, lang, moves):
    assert tell(MINE, text, lang) == moves
    after = MINE.tell(text, lang, names=NAMES)
    assert next(after.steps())[2] == MINE.see("draw", drawn="7H").view


@pytest.mark.parametrize(
    ("text", "lang", "moves"),
    [
        ("Bruno pesca e scarta il re di fiori", "it", "draw, discard KC"),
        ("ha pescato, ha calato 5 6 7 di cuori", "it", "draw, lay 5H 6H 7H"),
        ("Bruno draws and lays 5H 6H 7H", "en", "draw, lay 5H 6H 7H"),
        ("Bruno: draw, four 8s, 5 on my run", "en", "draw, lay 8C 8D 8H 8S, add 5C 0"),
        ("he took the king I threw and laid it with KC KS", "en", "take, lay KC KD KS"),
        ("draws, discards a joker", "en", "draw, discard JK"),
    ],
)
def test_a_rivals_turn(text, lang, moves):
    assert tell(THEIRS, text, lang) == moves


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Bruno draws and discards a king", "ambiguous_move"),
        ("Bruno draws and discards it", "cards_not_held"),
        ("Bruno draws and lays three 8s", "ambiguous_move"),
        ("Bruno draws and lays the hearts", "ambiguous_move"),
        ("Bruno draws and opens", "cards_not_named"),
        ("Bruno draws and closes", "cards_not_named"),
        ("Bruno draws and adds 5C", "not_opened"),
        ("Bruno draws the 7 of hearts", "fact_not_revealed"),
        ("Bruno discards KC", "must_draw"),
        ("Anna draws", "not_your_turn"),
        ("I draw", "not_your_turn"),
        ("Bruno draws, discards KC and I draw", "not_your_turn"),
        ("Bruno draws, discards KC and draws", "must_be_last"),
    ],
)
def test_a_hand_that_is_face_down_must_be_settled_by_the_words(text, code):
    assert refusal(THEIRS, text).code == code


def test_the_visible_cards_may_settle_a_suit():
    hand = "KC KC KD KD KH KH 2C 3C 4C 5C 6C 7C 8C"
    notes = Transcript.new(2, seat=1, hand=hand, turned="9H")
    assert tell(notes, "Anna draws and discards a king") == "draw, discard KS"
    assert refusal(notes, "Anna draws and discards KC").code == "no_copy_left"


def test_a_fact_that_is_missing_can_be_given_beside_the_words():
    assert facts(refusal(MINE, "I draw and discard AC")) == ("fact_needed", {"fact": "drawn"})
    assert tell(MINE, "I draw and discard it", drawn="8S") == "draw, discard 8S"
    assert refusal(MINE, "I draw a 7").code == "missing_suit"
    assert refusal(MINE, "Bruno pesca", "it").code == "not_your_turn"


def test_the_end_of_a_round_and_the_next_deal():
    game = Game.from_position(["5H 6H 7H 2C", "KS 3D"], opened=[0, 1], drawn=True, seed=0)
    notes = Transcript(game.view(0))
    assert refusal(notes, "I go out").details == {"fact": "hands"}
    notes = notes.tell("I go out", hands={1: "a king and a 3"})
    assert notes.view.scoreboard.totals == (0, 13)
    dealt = notes.tell("Anna deals and turns up the 9 of hearts", names=NAMES, hand=HAND)
    assert dealt == notes.see("deal", hand=HAND, turned="9H")


@given(testing.games(phase=Phase.DRAW), st.integers(0, 999))
def test_the_librarys_own_narration_is_read_rightly_or_refused(game, seed):
    rng = Random(seed)
    names = [*NAMES, "Carla", "Dino", "Elsa", "Ugo"][: game.players]
    for start, moves in turns(game, rng):
        for move in moves:
            after, lang = start.play(move), rng.choice(LANGUAGES)
            seat = rng.choice([start.to_move, None])
            for at, event in enumerate(start.events_of(move)):
                # The first event is the move. The others tell what came of it, and are no moves.
                notes = Transcript((after if at else start).view(seat))
                with suppress(Scala40Error):
                    found = notes.tell(event.describe(lang, names=names), lang, names=names)
                    assert (at, found.moves) == (0, (move,)), event
            start = after


def test_what_an_add_makes_is_no_new_meld():
    notes = THEIRS.tell("draws and lays JC QC KC")
    assert tell(notes, "Bruno added the ace of clubs to meld 1, making JC QC KC AC.") == "add AC 1"
    assert refusal(notes, "adds AC to meld 1 making J Q K A of clubs").code == "unexpected_word"
    assert refusal(MINE.tell("draw 2D, lay J Q K"), "I opened with 30").code == "unknown_move"


@given(testing.games(phase=Phase.DRAW), st.integers(0, 999))
def test_a_true_turn_can_be_told_to_any_seat(game, seed):
    """The words are in the first person, so a rival's turn is told in the notation."""
    rng = Random(seed)
    seat = rng.randrange(game.players)
    notes = Transcript(game.view(seat))
    for start, moves in turns(game, rng):
        lang, after, seen = rng.choice(LANGUAGES), start, notes
        for move in moves:
            after = after.play(move)
            seen = told(seen, move, after)
        if after.phase not in (Phase.DRAW, Phase.PLAY) or start.phase is Phase.ROUND_OVER:
            return
        text = ", ".join(move.notation(lang) for move in moves)
        given = {}
        if moves == (Draw(),):
            is_turned = len(start.stock) == 1 and not start.rules.reshuffle_keeps_top
            given = {"drawn": revealed("drawn", after, seat)}
            given |= {"turned": after.pile[-1]} if is_turned else {}
            text = in_words(start, moves, lang, rng) if start.to_move == seat else text
        notes = notes.tell(text, lang, **given)
        assert notes == seen


def test_a_full_hand_is_told_to_close():
    notes = MINE.see("draw", drawn="9H")
    assert tell(notes, "close with the 7", hands={1: 50}).endswith("discard 7H")


def test_one_call_tells_one_turn():
    notes = MINE.see("draw", drawn="KD")
    for text in "I discard 4C and Bruno has 50 points", "I discard 4C, Bruno draws":
        error = refusal(notes, text)
        assert error.message().startswith("One call tells one player's turn")
        assert error.message("it").startswith("Si racconta un solo turno")


def test_a_word_that_makes_no_move_is_not_suggested():
    assert refusal(THEIRS, "Bruno leaves").details == {"word": "leaves"}
