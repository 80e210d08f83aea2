"""A hard case is counted where it is, and not in the position next to it."""

import pytest

from tests.against_model.hard_cases import hard_cases
from tests.reference import turn
from tests.reference.examples import played, position

NEEDED = "legal only by add and swap"
ONE_NAME = "one name only"


def fourth(hand, *table, **more):
    return position(hand, *table, opened=True, set_joker="fourth", **more)


def named(hand, top, **options):
    return played(position(hand, opened=True, top=top, set_joker="named", **options), "take")


@pytest.mark.parametrize(
    ("state", "cases"),
    [
        (fourth("7D 7H KS 2C", "7C 7S JK", top="KD"), {NEEDED, f"{NEEDED}: a take"}),
        (fourth("7D 7H KS JK 2C", "7C 7S JK", top="KD"), set()),
        (fourth("7H KS 2C", "7C 7D 7S JK", top="KD"), set()),
        (fourth("7D 7H 2C", "7C 7S JK"), {"add, then swap"}),
        (fourth("7D 2C", "7C 7S JK"), set()),
        (named("7C 7S JK", "7H"), {ONE_NAME, f"{ONE_NAME}: the taken card frees"}),
        (named("7C 7S JK 2C", "7H"), set()),
        (
            named("7C 7S JK 2C", "7H", joker_swap="forbidden"),
            {ONE_NAME, f"{ONE_NAME}: the taken card fits"},
        ),
        (named("7C 7H 7S KS JK 2C", "KD"), {ONE_NAME, f"{ONE_NAME}: the joker is needed"}),
        (
            position("4H JK 2C", "5H 6H JK", discard_playable="never", discard_joker=False),
            {"2 kinds held back"},
        ),
        (position("AH 2H 3H 8C 8D 8S 5C", low_ace_points=11), {"low_ace_points decides a move"}),
        (position("AH 2H 3H 7C 7D 7S 5C", low_ace_points=11), set()),
    ],
)
def test_hard_cases(state, cases):
    assert hard_cases(state, turn.legal_moves(state)) == cases
