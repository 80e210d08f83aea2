"""How the cards that follow "lay" divide into melds."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, permutations, product

from scala40._typed.grammar import Group
from scala40._typed.search import Budget, Bundle
from scala40._typed.spoken_melds import cards_meant, melds_among, melds_of, melds_written
from scala40._typed.wishes import Impossible, Laying
from scala40._values.cards import Card, spell
from scala40._values.errors import IllegalMoveError, MeldError, NotationError, Scala40Error
from scala40._values.meld import Meld
from scala40._values.rules import Rules
from scala40._words.messages import quote
from scala40._words.tokens import Token, spelled

_BARS = set("|+/;()[]{}")

#: Melds to be laid, each as the melds that it may be.
_Division = tuple[tuple[Meld, ...], ...]


def lays(groups: Sequence[Group], rules: Rules, budget: Budget) -> Iterator[Bundle]:
    """Each list of new melds that the groups can mean."""
    choices = [choice for group in groups for choice in _choices(group, rules, budget)]
    for bundles in product(*choices):
        budget.spend(len(bundles))
        yield tuple(wish for bundle in bundles for wish in bundle)


def _choices(group: Group, rules: Rules, budget: Budget) -> Iterator[list[Bundle]]:
    """For each piece of the group, what it can mean."""
    if not group.cards:
        yield [(Laying((), group),)]
        return
    pieces = _pieces(list(group.cards))
    for piece in pieces:
        joker = group.joker if piece is pieces[-1] else None
        said = group._replace(text=quote(spelled(piece)))
        divisions = [
            division
            for tokens in _with_joker(piece, joker)
            for division in _divisions(tokens, rules, budget)
        ]
        if divisions:
            yield [tuple(Laying(melds, said) for melds in found) for found in divisions]
        else:
            yield [(Impossible(_why_no_melds(next(_with_joker(piece, joker)), rules)),)]


def _pieces(tokens: list[Token]) -> list[list[Token]]:
    """The cards as the player has grouped them: by bars, else by commas, else by spaces."""
    barred = _cut(tokens, [not _BARS.isdisjoint(token.gap) for token in tokens])
    # In "7H + 8H + 9H" and "7H 8H + JK" the bars stand between cards, and not between melds.
    if len(barred) > 1 and any(len(piece) >= 3 for piece in barred):
        return [part for piece in barred for part in _pieces(piece)]
    commas = [token.begins_a_part for token in tokens]
    for marks in commas, [any(map(str.isspace, token.gap)) for token in tokens]:
        pieces = _cut(tokens, marks)
        if len(pieces) > 1 and all(len(piece) >= 3 for piece in pieces):
            return pieces
    return [tokens]


def _cut(tokens: list[Token], marks: list[bool]) -> list[list[Token]]:
    starts = [at for at, is_marked in enumerate(marks) if is_marked or not at]
    return [tokens[start:end] for start, end in pairwise([*starts, len(tokens)])]


def _with_joker(tokens: list[Token], joker: Token | None) -> Iterator[list[Token]]:
    """The words "with a joker" add one. In a range ("five to nine") it may also replace a card."""
    if joker is None:
        yield tokens
        return
    yield [*tokens, joker._replace(text="")]
    if any(not token.text for token in tokens):
        for at in range(len(tokens)):
            if not joker.stands_for or joker.stands_for.rank == tokens[at].rank:
                yield [*tokens[:at], joker, *tokens[at + 1 :]]


def _divisions(tokens: list[Token], rules: Rules, budget: Budget) -> list[_Division]:
    """Melds in the order written, or failing that in any order. No run is cut in two."""
    found = list(_in_order(tokens, rules, budget))
    if not found and not any(token.kind == "rank" or token.stands_for for token in tokens):
        cards = Counter(cards_meant(token)[0] for token in tokens)
        found = list(_in_any_order(cards, melds_among(cards, rules), budget))
    whole = [division for division in found if not _cuts_a_run(division, rules)]
    return [division for division in found if len(division) == 1] or whole or found


def _in_order(tokens: list[Token], rules: Rules, budget: Budget) -> Iterator[_Division]:
    if not tokens:
        yield ()
    for size in range(len(tokens), 2, -1):
        budget.spend()
        if melds := tuple(melds_written(tokens[:size], rules)):
            yield from ((melds, *rest) for rest in _in_order(tokens[size:], rules, budget))


def _in_any_order(cards: Counter[Card], melds: list[Meld], budget: Budget) -> Iterator[_Division]:
    if not cards:
        yield ()
        return
    budget.spend()
    lowest, held = min(cards), set(cards)
    melds = [meld for meld in melds if held.issuperset(meld.cards)]
    for meld in melds:
        if lowest in meld.cards:
            rests = _in_any_order(cards - Counter(meld.cards), melds, budget)
            yield from (((meld,), *rest) for rest in rests)


def _cuts_a_run(division: _Division, rules: Rules) -> bool:
    for ones, others in permutations(division, 2):
        for one, other in product(ones, others):
            cards = one.cards + other.cards
            if any(meld.cards == cards for meld in melds_of(cards, rules)):
                return True
    return False


def _why_no_melds(tokens: list[Token], rules: Rules) -> Scala40Error:
    names = [token.stands_for for token in tokens if token.stands_for]
    if names and melds_written([token._replace(stands_for=None) for token in tokens], rules):
        return IllegalMoveError("joker_misnamed", word=quote(names[0].text))
    if len(tokens) < 3:
        return MeldError("too_few_cards", count=len(tokens))
    for token in tokens:
        if token.kind == "rank":
            return NotationError("missing_suit", word=quote(token.text))
    cards = [cards_meant(token)[0] for token in tokens]
    if len(cards) < 6 or len({card.suit for card in cards} - {None}) == 1:
        try:
            Meld.of(cards)
        except MeldError as error:
            return error
    return MeldError("not_all_in_melds", cards=spell(cards))
