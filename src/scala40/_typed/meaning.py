"""Typed turns and clicked cards, read in the light of the position."""

from collections.abc import Iterable, Iterator
from itertools import groupby, product
from typing import cast

from scala40._typed.grammar import Reading, read_turn
from scala40._typed.laying import lays
from scala40._typed.search import Budget, Bundle, Part, Search, Way
from scala40._typed.spoken_melds import cards_meant
from scala40._typed.wishes import Discarding, Placing, Plain, Player, Wanted
from scala40._values.cards import Card, from_codes
from scala40._values.errors import IllegalMoveError, NotationError, read
from scala40._values.moves import Add, Deal, Draw, Move, Swap, Take
from scala40._values.rules import Rules
from scala40._words.language import Lang
from scala40._words.messages import quote
from scala40._words.tokens import Token

#: How many meanings `ambiguous_move` lists.
MAX_WAYS = 20
#: How many cards a turn can name: a hand, and a freed joker for each card in it.
MAX_CARDS = 30

_PLAIN: dict[str, Move] = {"draw": Draw(), "take": Take(), "deal": Deal()}


def parse_moves(view: Player, text: str, lang: Lang) -> Way:
    """See `View.parse_moves`."""
    clauses, budget = read(read_turn, text, lang), Budget()
    _check_count(sum(min(map(_card_count, readings)) for readings in clauses))
    parts = [
        [
            bundle
            for reading in readings
            if _card_count(reading) <= MAX_CARDS
            for bundle in _bundles(reading, view.rules, budget)
        ]
        for readings in clauses
    ]
    search = Search(view, budget, MAX_WAYS)
    try:
        search.run(parts)
        if not search.ways and len(freely := _in_any_order(parts, budget)) < len(parts):
            search.run(freely)
    except IllegalMoveError:
        if len(search.ways) < 2:  # Two meanings are an answer, though the search was cut short.
            raise
    if len(search.ways) > 1:
        raise IllegalMoveError("ambiguous_move", ways=[[*map(str, way)] for way in search.ways])
    if not search.ways:
        raise search.refusal()
    return search.ways[0]


def ways_to_add(
    view: Player, cards: tuple[Card, ...], target: int | None
) -> tuple[tuple[Add | Swap, ...], ...]:
    """See `solver.ways_to_add`."""
    if not cards:
        raise NotationError("one_card_expected", word="", count=0)
    _check_count(len(cards))
    wanted = (Wanted(frozenset([card]), str(card)) for card in cards)
    search = Search(view, Budget())
    search.run([[tuple(Placing((Add, Swap), card, target) for card in wanted)]])
    if not search.ways:
        raise search.refusal()
    return cast("tuple[tuple[Add | Swap, ...], ...]", search.ways)


def _card_count(reading: Reading) -> int:
    """A meld that is only named counts as three cards, and any other move as at least one."""
    in_melds = sum(len(group.cards) or 3 for step in reading for group in step.groups)
    return in_melds or sum(len(step.cards) or 1 for step in reading)


def _check_count(count: int) -> None:
    if count > MAX_CARDS:
        raise NotationError("too_many_cards", limit=MAX_CARDS)


def _bundles(reading: Reading, rules: Rules, budget: Budget) -> Iterable[Bundle]:
    step = reading[0]
    if step.verb == "lay":
        return lays(step.groups, rules, budget)
    if step.verb in _PLAIN:
        return [(Plain(_PLAIN[step.verb], *map(_wanted, step.cards)),)]
    if step.verb == "discard":
        return [(Discarding(_wanted(step.cards[0])),)]
    return [tuple(_placings(reading))]


def _placings(reading: Reading) -> Iterator[Placing]:
    for step in reading:
        kind = Add if step.verb == "add" else Swap
        for card in step.cards:
            yield Placing((kind,), _wanted(card), step.target, step.end, card.stands_for)
        if not step.cards:  # "swap the joker"
            yield Placing((kind,), Wanted(frozenset(from_codes(range(52))), ""), step.target)


def _wanted(token: Token) -> Wanted:
    return Wanted(frozenset(cards_meant(token)), quote(token.text))


def _in_any_order(parts: list[list[Bundle]], budget: Budget) -> list[Part]:
    """The parts, with those between the take and the discard made one."""
    merged: list[Part] = []
    for is_fixed, some in groupby(parts, lambda part: isinstance(part[0][0], Plain | Discarding)):
        if is_fixed:
            merged += some
            continue
        bundles = []
        for choice in product(*some):
            bundles.append(tuple(wish for bundle in choice for wish in bundle))
            budget.spend(len(bundles[-1]))
        merged.append(bundles)
    return merged
