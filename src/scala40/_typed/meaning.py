"""Typed turns and clicked cards, read in the light of the position."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext, suppress
from itertools import groupby, islice, pairwise, product, takewhile
from math import prod
from typing import cast

from scala40._kernel.rules.cards import first, just
from scala40._kernel.rules.moves import ADD, DEAL, DISCARD, DRAW, SWAP, TAKE
from scala40._kernel.rules.round import DRAWING, PLAYING, Round
from scala40._typed.clauses import Clause, clauses, unexpected
from scala40._typed.refusing import why_no_way
from scala40._typed.search import Part, Search, Wish
from scala40._typed.wishes import Wisher, check_subjects
from scala40._values.cards import CARDS, Card, code_of
from scala40._values.errors import IllegalMoveError, NotationError, Scala40Error
from scala40._values.kernel_moves import public_moves
from scala40._values.moves import Add, Lay, Move, Swap, Take, parse_move
from scala40._values.refereeing import check_sender
from scala40._words.doubts import UnreadableError
from scala40._words.language import Lang
from scala40._words.patterns import PLACES
from scala40._words.turns import MAX_CARDS, words_of_a_turn

#: How many meanings `ambiguous_move` lists.
MAX_WAYS = 20
# The kinds of the wishes that keep their place in a turn. Nothing follows the first three.
_FIXED = ((DRAW,), (DISCARD,), (DEAL,), (TAKE,), ())
_Names = Sequence[str]
_Moves = tuple[Move, ...]
_See = Callable[[Move, dict[str, Card]], Round]


def parse_moves(round: Round, seat: int | None, names: _Names, text: str, lang: Lang) -> _Moves:
    """See `View.parse_moves`."""
    with suppress(Scala40Error):
        move = parse_move(text if len(text) < 80 and seat == round.seat else "", lang)
        # The notation does not heed how six cards or more are grouped.
        is_plain = not isinstance(move, Lay) or len(move.meld) < 6
        if is_plain and move in public_moves(round.legal_moves()):
            return (move,)
    setting = "drawn" if round.phase == PLAYING else ""
    said, subjects = clauses(words_of_a_turn(text, lang, names, setting))
    check_sender(round, seat)
    check_subjects(search := Search(round, round.seat, MAX_WAYS), subjects)
    moves = _only_way(search, said, lang)
    for cards in search.revealed.values():
        raise unexpected(cards[0][1] if cards else text)
    return moves


def tell(round: Round, viewer: int, names: _Names, see: _See, text: str, lang: Lang) -> None:
    """See `Transcript.tell`. Each move goes to ``see``, with the cards that the words reveal."""
    said, subjects = clauses(words_of_a_turn(text, lang, names, "telling"))
    check_subjects(search := Search(round, viewer, MAX_WAYS), subjects)
    # What follows a draw can be read only once its card is known.
    start = said[:1] + [it for it in said[1:] if it.verb == "turn"]
    is_apart = round.phase != PLAYING and _only_way(search, start, lang) != (Take(),)
    for some in (start, [it for it in said[1:] if it.verb != "turn"]) if is_apart else (said,):
        search = Search(round, viewer, MAX_WAYS)
        for move in _only_way(search, some, lang) if some or not is_apart else ():
            round = see(move, {fact: _exactly(it) for fact, it in search.revealed.items()})


def ways_to_add(
    round: Round, seat: int | None, cards: tuple[Card, ...], target: int | None
) -> tuple[tuple[Add | Swap, ...], ...]:
    """See `solver.ways_to_add`."""
    if not cards:
        raise NotationError("one_card_expected", word="", count=0)
    if len(cards) > MAX_CARDS:
        raise NotationError("too_many_cards", limit=MAX_CARDS)
    check_sender(round, seat)
    search = Search(round, round.seat)
    search.run([[tuple(Wish((ADD, SWAP), just(code_of(it)), target=target) for it in cards)]])
    if not search.ways:
        raise why_no_way(search)
    ways = tuple(public_moves([*way]) for way in search.ways)
    return cast("tuple[tuple[Add | Swap, ...], ...]", ways)


def _exactly(cards: list[tuple[int, str]]) -> Card:
    word = " ".join(word for _, word in cards)
    if len(cards) != 1:
        raise UnreadableError("one_card_expected", word=word, count=len(cards))
    if cards[0][0].bit_count() != 1:
        raise UnreadableError("missing_suit", word=word)
    return CARDS[first(cards[0][0])]


def _only_way(search: Search, said: list[Clause], lang: Lang) -> _Moves:
    """The one turn that the clauses mean."""
    try:
        for variant in islice(_as_one_swap(said), 2):
            with suppress(UnreadableError):
                search.run(_parts(search, variant, lang))
        with suppress(UnreadableError) if search.ways else nullcontext():
            search.run(parts := _parts(search, said, lang))
        if not search.ways and len(freely := _in_any_order(parts, search)) < len(parts):
            search.run(freely)
    except IllegalMoveError as error:
        # Two meanings are an answer, though the search was cut short.
        if error.code != "search_too_long" or len(search.ways) < 2:
            raise
    ways = [public_moves([*way]) for way in search.ways]
    if len(ways) > 1:
        raise IllegalMoveError("ambiguous_move", ways=[[*map(str, way)] for way in ways])
    if not ways:
        raise why_no_way(search) if search.stuck else UnreadableError("unknown_move", word="")
    return ways[0]


def _parts(search: Search, said: list[Clause], lang: Lang) -> list[Part]:
    wisher, parts = Wisher(search, lang), list[Part]()
    for clause in said:
        is_last = clause is said[-1] and (len(said) == 1 or bool(clause.word))
        if not (bundles := wisher.bundles(clause, is_last)):
            continue
        is_play = search.start.phase == DRAWING and bundles[0][0].kinds not in _FIXED[:-1]
        if not parts and is_play and clause.has("pile", "took"):
            parts.append([(Wish((TAKE,)),)])  # "The top of the pile goes on the nines."
        parts[-1:] = [_with_endings(part, 0) for part in parts[-1:]]
        parts.append(_with_endings(bundles, 1))
        if not all(parts):
            raise UnreadableError("must_be_last", word=clause.text)
    return parts


def _with_endings(part: Part, most: int) -> Part:
    return [it for it in part if sum(wish.kinds in _FIXED[:3] for wish in it) <= most]


def _as_one_swap(said: list[Clause]) -> Iterator[list[Clause]]:
    """The words "put the 8 in the run and take the joker" may tell of one swap."""
    for at, pair in enumerate(pairwise(said)):
        for joker, card in pair, pair[::-1]:
            objects = takewhile(lambda token: token.kind not in PLACES, joker.tokens)
            named = [token.kind for token in objects if token.names_a_card]
            is_swap = joker.verb in ("take", "swap", "away") and named == ["joker"]
            is_free = card.has("for") or not card.has("joker", "it" if joker is pair[0] else "")
            if is_swap and is_free and card.verb in ("put", "add", "swap", "go", "drop"):
                others = [it._replace(gap=" ") for it in joker.tokens if it.kind != "it"]
                yield [*said[:at], Clause("swap", card.tokens + others), *said[at + 2 :]]


def _in_any_order(parts: list[Part], search: Search) -> list[Part]:
    """The parts, with those between the take and the discard made one."""
    merged: list[Part] = []
    for is_fixed, (*some,) in groupby(parts, lambda part: part[0][0].kinds in _FIXED):
        search.spend(0 if is_fixed else prod(map(len, some)) * len(some))
        merged += some if is_fixed else [[sum(choice, ()) for choice in product(*some)]]
    return merged
