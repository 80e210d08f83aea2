"""How the mentions in a lay divide into melds."""

import re
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import pairwise, permutations, product
from operator import or_
from typing import TypeAlias

from scala40._kernel.rules.cards import ALL_CARDS, JOKER, THE_JOKER, CardSet, first, has
from scala40._kernel.rules.finding import melds_in
from scala40._kernel.rules.hand import hand_of
from scala40._kernel.rules.melds import LONGEST_RUN, MELDS, Meld
from scala40._kernel.rules.moves import LAY
from scala40._kernel.rules.packing import whole_packings
from scala40._typed.mentions import Mention, joined, text_of
from scala40._typed.search import Bundle, Search, Wish
from scala40._values.cards import from_codes, spell
from scala40._values.errors import IllegalMoveError, MeldError, NotationError, Scala40Error
from scala40._values.non_melds import why_no_meld
from scala40._words.messages import quote

_Parts: TypeAlias = tuple[Mention, ...]
# What may stand between two melds.
_BAR, _COMMA, _SPACE, _AND = r"[|+/;()\[\]{}]", r"[\S\n\r\x85\u2028]", r"\s", r"[\w&+|/;]"


class Layer:
    """Finds new melds. Those that are only named are looked for among the cards ``at_hand``."""

    def __init__(self, search: Search, at_hand: CardSet) -> None:
        self._options, self._spend, self._at_hand = search.start.turn.options, search.spend, at_hand
        self._known: dict[_Parts, Wish | None] = {}

    def bundles(self, parts: Sequence[Mention]) -> Iterator[Bundle]:
        """Each list of new melds that the mentions can mean."""
        for choice in product(*map(self._divisions, _pieces(tuple(parts)))):
            self._spend(len(choice))
            yield sum(choice, ())

    def _divisions(self, parts: _Parts) -> list[Bundle]:
        """Melds in the order written, or failing that in any order. No run is cut in two."""
        found = list(self._in_order(parts)) or self._in_any_order(parts)
        fewest = min(map(len, found), default=0)
        if fewest == 1 or _are_named(parts):
            found = [bundle for bundle in found if len(bundle) == fewest]
        found = [it for it in found if _are_named(parts) or not _cuts_a_run(it)] or found
        return found or [(Wish(error=self._why_no_melds(parts)),)]

    def _in_order(self, parts: _Parts) -> Iterator[Bundle]:
        if not parts:
            yield ()
        for size in range(min(len(parts), LONGEST_RUN + 3), 0, -1):
            self._spend(1)
            if size == len(parts) or not _belong_together(*parts[size - 1 : size + 1]):
                if (group := parts[:size]) not in self._known:
                    self._known[group] = self._wish(group)
                if wish := self._known[group]:
                    yield from ((wish, *rest) for rest in self._in_order(parts[size:]))

    def _in_any_order(self, parts: _Parts) -> list[Bundle]:
        cards = [first(it.cards[0]) for it in parts if _is_exact(it) and it.joker_for == ALL_CARDS]
        too_many = any(cards.count(card) > 2 for card in cards if card != JOKER)
        if too_many or not len(parts) == len(cards) <= LONGEST_RUN:
            return []
        packings = whole_packings(self._options, hand_of(bytes(cards)))
        self._spend(len(packings))
        return [tuple(Wish((LAY,), melds=(meld,)) for meld in melds) for melds in packings]

    def _wish(self, parts: _Parts) -> Wish | None:
        """The wish for one meld that has all these mentions, if there can be one."""
        said = joined(parts)
        if said is None or not (said.names or len(said.cards) > 2) or _are_two_melds(parts):
            return None
        if len(said.cards) > 2:
            melds = self._listed(said, any(not (it.token.text or it.token.copies) for it in parts))
            return Wish((LAY,), word=said.token.text, melds=tuple(melds)) if melds else None
        # "Tris di re con il jolly" may be three kings and the joker too.
        extra = THE_JOKER in said.cards and said.loose != "among"
        melds = self._fitting(said, said.family & self._at_hand)
        melds = [meld for meld in melds if said.size in (0, meld.size, meld.size - extra)]
        if said.size and said.shape == "meld":  # So must "three kings and a joker", if it can.
            melds = [meld for meld in melds if meld.size > said.size] or melds
        whole = said.family if not said.size and said.token.article != "a" else 0
        wish = Wish((LAY,), ALL_CARDS, said.token.text, tuple(melds), whole)
        return wish._replace(spares_joker=THE_JOKER not in said.cards) if melds else None

    def _fitting(self, said: Mention, cards: CardSet, size: int = 0) -> list[Meld]:
        melds = melds_in(cards)
        sized = self._options.forms_of([meld for meld in melds if size in (0, meld.size)])
        self._spend(len(melds) // 200 + len(sized) // 10)
        return [meld for meld in sized if said.fits(meld)]

    def _listed(self, said: Mention, has_range: bool) -> list[Meld]:
        """As in `Meld.of`, a run's order places its joker, unless that comes "with" the others."""
        size, cards = len(said.cards), reduce(or_, said.cards)
        found = self._fitting(said, cards, size) if said.size in (0, size, size - 1) else []
        if said.loose and has_range and THE_JOKER in said.cards:
            # In "five to nine with a joker", the joker may be one of the five.
            for meld in self._fitting(said._replace(cards=(THE_JOKER,)), cards, size - 1):
                if meld.is_run and all(it & (meld.cards | meld.stands_for) for it in said.cards):
                    found.append(meld)
        orders = ((it, order) for it in found if it.is_run for order in (it.order, it.order[::-1]))
        written = {meld: 0 for meld, order in orders if all(map(has, said.cards, order))}
        return found if said.loose or not written else [*written]

    def _why_no_melds(self, parts: _Parts) -> Scala40Error:
        names = [part.token.stands_for for part in parts if part.token.stands_for]
        if names and self._wish(tuple(part._replace(joker_for=ALL_CARDS) for part in parts)):
            return IllegalMoveError("joker_misnamed", word=quote(names[0].text))
        if _are_named(parts):
            return IllegalMoveError("cards_not_held", word=text_of(parts))
        if len(parts) > 2 and (vague := [part for part in parts if not _is_exact(part)]):
            return NotationError("missing_suit", word=text_of(vague[:1]))
        cards = from_codes(first(part.cards[0]) for part in parts)
        if len(cards) < 6 or len({card.suit for card in cards} - {None}) == 1:
            return why_no_meld(cards)
        return MeldError("not_all_in_melds", cards=spell(cards))


def _is_exact(part: Mention) -> bool:
    return len(part.cards) == 1 and part.cards[0].bit_count() == 1


def _are_named(parts: _Parts) -> bool:
    return any(part.names for part in parts)


def _cut(parts: _Parts, mark: str) -> list[_Parts]:
    starts = [at for at, part in enumerate(parts) if not at or re.search(mark, part.token.gap)]
    return [parts[start:end] for start, end in pairwise([*starts, len(parts)])]


def _pieces(parts: _Parts) -> list[_Parts]:
    """The cards as the player has grouped them: by bars, else by commas, else by spaces."""
    # In "7H + 8H + 9H" and "7H 8H + JK" the bars stand between cards, and not between melds.
    if _are_named(parts):
        return [parts]
    if len(pieces := _cut(parts, _BAR)) > 1 and any(len(piece) > 2 for piece in pieces):
        return [part for piece in pieces for part in _pieces(piece)]
    cuts = (_cut(parts, mark) for mark in (_COMMA, _SPACE))
    return next((it for it in cuts if len(it) > 1 and min(map(len, it)) > 2), [parts])


def _belong_together(part: Mention, following: Mention) -> bool:
    """Whether no meld can end between these two, as in "set | of kings" and "two | eights"."""
    token = following.token
    is_linked = "noun" in part.names or token.article == "of" or following.loose == "with"
    is_linked &= token.follows_closely and "noun" not in following.names
    return is_linked or not (token.text or token.gap)


def _are_two_melds(parts: _Parts) -> bool:
    """Beside a name, a comma between two lists of cards parts them, and so does an "and"."""
    lists = [it for it in _cut(parts, _COMMA) if sum(len(part.cards) for part in it) > 2]
    wholes = [it for it in _cut(parts, _AND) if len(it) > 2 or _are_named(it)]
    return _are_named(parts) and max(len(lists), len(wholes)) > 1


def _cuts_a_run(bundle: Bundle) -> bool:
    pairs = (it for one, other in permutations(bundle, 2) for it in product(one.melds, other.melds))
    return any(low.is_run and low.order + high.order in MELDS for low, high in pairs)
