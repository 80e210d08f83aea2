"""Cards and options."""

from typing import NamedTuple

SUITS = ("C", "D", "H", "S")
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
JOKER = "JK"
PACK = tuple(rank + suit for suit in SUITS for rank in RANKS)
CARDS = (*PACK, JOKER)
_ORDER = {card: place for place, card in enumerate(CARDS)}


class Rules(NamedTuple):
    """Every option, with its default. Ranges are not checked."""

    pairs: bool = False
    jokers: int = 4
    dealer_gets_14: bool = False
    bury_joker_upcard: bool = False
    opening_points: int = 40
    low_ace_points: int = 1
    high_ace_points: int = 11
    jokers_in_opening: bool = True
    add_on_opening_turn: bool = True
    close_without_opening: bool = False
    take_to_open: bool = True
    must_play_taken: bool = True
    joker_swap: str = "keep"
    set_joker: str = "any"
    discard_playable: str = "always"
    discard_joker: bool = True
    reshuffle_keeps_top: bool = False
    close_on_first_turn: bool = True
    turn_limit: int | None = 400
    unopened_penalty: int | None = 100
    lone_ace_points: int = 11
    joker_points: int = 25
    in_hand_doubles: bool = False
    unopened_doubles: bool = True
    in_hand_bonus: int = 0
    closing_bonus: int = 0
    round_cap: int | None = None
    limit: int | None = 101
    reentry: bool = False
    max_reentries: int | None = None
    rounds: int | None = None
    rounds_to_win: int | None = None
    ends_at_first_bust: bool = False


STANDARD = Rules()
PRESETS = {
    "standard": STANDARD,
    "traditional": Rules(
        take_to_open=False, must_play_taken=False, unopened_penalty=None, in_hand_doubles=True
    ),
    "club": Rules(
        take_to_open=False,
        joker_swap="play",
        discard_playable="never",
        close_on_first_turn=False,
        close_without_opening=True,
        bury_joker_upcard=True,
        unopened_penalty=None,
    ),
}


def rank(card):
    return card[:-1]


def suit(card):
    return card[-1]


def face_value(of_rank):
    """M5, S2: 2 to 10 their number, J Q K 10, an ace 11."""
    if of_rank == "A":
        return 11
    return 10 if of_rank in ("J", "Q", "K") else int(of_rank)


def in_order(cards):
    """By suit, then from the ace up, the joker last."""
    return tuple(sorted(cards, key=_ORDER.__getitem__))


def without(cards, gone):
    """The cards less one copy of each of `gone` that is among them."""
    left = list(cards)
    for card in gone:
        if card in left:
            left.remove(card)
    return tuple(left)


def put(per_seat, seat, value):
    """The tuple with another entry for one seat."""
    return (*per_seat[:seat], value, *per_seat[seat + 1 :])


def deck(rules):
    """D2: two packs and the jokers."""
    return in_order(PACK * 2 + (JOKER,) * rules.jokers)
