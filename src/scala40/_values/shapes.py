"""Which cards make a meld (M1 to M4), on the cards' codes.

A run lies on *places* 1 to 14: the ace has both the first and the last.
"""

from collections.abc import Sequence

from scala40._lang.words import JOKER_CODE
from scala40._values.cards import CARDS, from_codes, spell
from scala40._values.errors import MeldError

LOW_ACE, HIGH_ACE = 1, 14


def card_at(suit: int, place: int) -> int:
    return 13 * suit + (place - 1) % 13


def worth_at(place: int) -> int:
    """M5."""
    return 11 if place == HIGH_ACE else min(place, 10)


def real_cards(codes: Sequence[int]) -> list[int]:
    return [code for code in codes if code != JOKER_CODE]


def is_set(codes: Sequence[int]) -> bool:
    return (
        _could_be_meld(codes)
        and len(codes) <= 4
        and len({code % 13 for code in real_cards(codes)}) == 1
    )


def run_start(codes: Sequence[int]) -> int | None:
    """The lowest place, if the cards are a run as written from low to high."""
    if not _could_be_meld(codes):
        return None
    # Of two real cards one is no ace, and so has only one place.
    for index, code in enumerate(codes):
        if code != JOKER_CODE and code % 13:
            start = code % 13 + 1 - index
            places = range(start, start + len(codes))
            fits = all(
                card in (JOKER_CODE, card_at(code // 13, place))
                for card, place in zip(codes, places, strict=True)
            )
            return start if fits and start >= LOW_ACE and places[-1] <= HIGH_ACE else None
    return None


def readings(codes: Sequence[int]) -> list[bytes]:
    """Every meld of exactly these cards, each as it prints, the lowest first."""
    if is_set(codes):
        return [bytes(sorted(codes))]
    if not _could_be_meld(codes):
        return []
    real = real_cards(codes)
    found = []
    for start in range(LOW_ACE, HIGH_ACE + 2 - len(codes)):
        cards = [card_at(real[0] // 13, place) for place in range(start, start + len(codes))]
        if len(real) == len(codes):
            runs = [cards]
        else:
            runs = [[*cards[:at], JOKER_CODE, *cards[at + 1 :]] for at in range(len(cards))]
        found += [bytes(run) for run in runs if sorted(run) == sorted(codes)]
    return found


def why_no_meld(codes: Sequence[int]) -> MeldError:
    """The first fault of cards that have no reading."""
    real = real_cards(codes)
    if len(codes) < 3:
        return MeldError("too_few_cards", count=len(codes))
    if len(codes) - len(real) > 1:
        return MeldError("too_many_jokers", count=len(codes) - len(real))
    for code in sorted(set(real)):
        if real.count(code) > 1:
            return MeldError("duplicate_card", card=str(CARDS[code]))
    cards = spell(from_codes(codes))
    if len({code % 13 for code in real}) == 1:
        return MeldError("set_too_long", cards=cards)
    if len({code // 13 for code in real}) > 1:
        return MeldError("mixed_suits", cards=cards)
    if any(all((code - start) % 13 < len(codes) for code in real) for start in range(13)):
        return MeldError("turns_the_corner", cards=cards)
    return MeldError("gap_in_run", cards=cards)


def _could_be_meld(codes: Sequence[int]) -> bool:
    # No card comes twice, and that goes for the joker (M1) and the ace (M3) too.
    return len(codes) >= 3 and len(set(codes)) == len(codes)
