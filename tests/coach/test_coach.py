"""The coach gives the expert's move, with its reason and its alternatives."""

import random
import re
from collections import Counter
from string import Formatter

import pytest

from scala40 import (
    Discard,
    Draw,
    Game,
    IllegalMoveError,
    Lay,
    NotationError,
    Rules,
    Take,
    parse_cards,
)
from scala40._words.english.coach import SENTENCES as ENGLISH
from scala40._words.italian.coach import SENTENCES as ITALIAN
from scala40.bots import ExpertBot
from scala40.coach import advise
from tests.against_model import positions
from tests.bots.helpers import round_of, turn_of, view_of

CARD = r"(?:10|[2-9AJQK])[♣♦♥♠]|JK|joker|jolly"
NUMBER = r"\b\d+\b(?![♣♦♥♠])"
RUN = {"table": ["5D 6D 7D"], "opened": [0, 1]}


def cards_in(text):
    return parse_cards(" ".join(re.findall(CARD, text)))


def test_the_advice_to_take_and_open():
    view = view_of("9D 9S 10S JS QS 2C 5D", pile="9H")
    advice = advise(view)
    assert advice.reason == "Take the 9♥: with your nines and 10♠ J♠ Q♠ it opens with 57."
    assert advise(view, "it").reason == "Prendi il 9♥: con i tuoi nove e 10♠ J♠ Q♠ apri con 57."
    assert advice.move == Take()
    assert set(advice.plan[1:-1]) == {Lay("9D 9H 9S"), Lay("10S JS QS")}
    assert [(other.move, other.plan) for other in advice.alternatives] == [(Draw(), (Draw(),))]


@pytest.mark.parametrize(
    ("hand", "position", "english", "italian"),
    [
        ("9S 9D 2C", {"pile": "9H"}, "worth 27, and it takes 40", "valgono 27"),
        ("9S 2D", {"pile": "QH"}, "with the Q♥ you have no meld", "con la Q♥ non hai"),
        ("9S 2D", {"rules": Rules.preset("club")}, "only after you have opened", "solo dopo"),
        ("9S 2D", {"pile": "AH", **RUN}, "the A♥ cannot be", "giocare l'A♥"),
        ("9S", {"pile": "8D", **RUN}, "Take the 8♦: it lets you close.", "Prendi l'8♦"),
        ("QC QD QH 2C 7S 9S", {"pile": "QS"}, "your queens it opens with 40", "le tue donne"),
        ("9S", {"drawn": True, **RUN}, "your last card", "ultima carta"),
        ("9S 9S 2C 2D", {"drawn": True, **RUN}, "you hold the 9♠ twice", "doppione"),
        ("KS 2H 3H 3S", {"drawn": True, **RUN}, "the K♠ rather than the 3", "il K♠ anziché"),
    ],
)
def test_the_reason_names_the_deciding_fact(hand, position, english, italian):
    view = view_of(hand, **position)
    assert english in advise(view).reason
    assert italian in advise(view, "it").reason


@pytest.mark.parametrize(("hand", "card"), [("JK 9C 2H", "8♣"), ("JK 3C 2H", "4♣")])
def test_it_names_the_card_that_an_added_joker_stands_for(hand, card):
    view = view_of(hand, table=["5C 6C 7C"], opened=[0, 1], drawn=True)
    assert advise(view).reason.endswith(f"and close. The joker stands for the {card}.")
    assert advise(view, "it").reason.endswith(f"{card}.")


@pytest.mark.parametrize(
    ("hand", "position", "card"),
    [
        ("9C 2H", {"pile": "JK", "table": ["5C 6C 7C"]}, "8♣"),
        ("JK 9H JH 2C", {"drawn": True}, "10♥"),
        ("JK JH 2C", {"pile": "9H"}, "10♥"),
    ],
)
def test_it_names_a_joker_that_is_taken_or_laid(hand, position, card):
    assert advise(view_of(hand, opened=[0, 1], **position)).reason.endswith(f"for the {card}.")


def test_bad_questions_are_refused():
    game = Game.new(seed=1)
    with pytest.raises(IllegalMoveError, match="not your turn"):
        advise(game.view(1))
    with pytest.raises(NotationError):
        advise(game.view(0), "fr")
    with pytest.raises(TypeError):
        advise(game)


def test_both_languages_have_every_sentence_with_the_same_facts():
    def facts(sentence):
        return {name for _, name, _, _ in Formatter().parse(sentence) if name}

    own = {key for key in ITALIAN if key.removeprefix("to.") not in ENGLISH}
    assert own == {"yours.Q"}
    for key, sentence in ENGLISH.items():
        assert facts(ITALIAN[key]) == facts(ITALIAN.get(f"to.{key}", sentence)) == facts(sentence)


@pytest.fixture(scope="module")
def lessons():
    views = [
        view_of("5C 5H 8D 8S", pile="5D 5D 5S 5S 8C 8C 8H 2H", drawn=True, opened=[0]),
        view_of("7C 7H 7S 2H 3H 9C KS", "2C 4S 6H", drawn=True, totals=[80, 0], **RUN),
    ]
    for seed, name in enumerate(["standard", "traditional", "club"]):
        game = Game.new(2 + seed % 2, Rules.preset(name), seed=seed)
        views += [view for view, _ in round_of([ExpertBot()], game)]
    states = positions.dense_states(random.Random(3), most_cards=9)
    views += [game.view(game.to_move) for game, _ in zip(states, range(50), strict=False)]
    return [(view, advise(view)) for view in views if not view.is_over]


def test_the_plan_is_what_the_expert_then_plays(lessons):
    for view, advice in lessons[::3]:
        assert advice.move == advice.plan[0] == ExpertBot().choose(view)
        if isinstance(advice.plan[-1], Discard):
            assert tuple(turn_of(ExpertBot(), Game.from_view(view, seed=1))[1]) == advice.plan


def test_alternatives_are_other_legal_moves_with_plans_that_can_be_played(lessons):
    assert {len(advice.alternatives) for _, advice in lessons} == {0, 1, 2, 3}
    for view, advice in lessons:
        moves = [advice.move, *(other.move for other in advice.alternatives)]
        assert len(set(moves)) == len(moves)
        for other in advice.alternatives:
            game = Game.from_view(view, seed=1)
            for move in other.plan:
                game = game.play(move)
            assert other.plan[0] == other.move
            assert other.plan == (Draw(),) or game.phase != "play"


def test_an_alternative_says_what_the_coach_would_rather_do(lessons):
    others = [(advice, other) for _, advice in lessons for other in advice.alternatives]
    for advice, other in others:
        assert other.move not in advice.plan[:-1]
        assert re.search("The coach would rather .*: ", other.reason)
        # Its facts may be about its discard, which must then be named.
        if other.plan[-1] != advice.plan[-1] and Draw() not in (other.move, advice.move):
            assert other.plan[-1].card in cards_in(other.reason.partition(":")[0])


def test_italian_gives_the_same_cards_and_numbers(lessons):
    for view, advice in lessons[::6]:
        italian = advise(view, "it")
        assert italian.plan == advice.plan
        assert italian.reason != advice.reason
        assert re.findall(NUMBER, italian.reason) == re.findall(NUMBER, advice.reason)
        assert Counter(cards_in(italian.reason)) == Counter(cards_in(advice.reason))
