"""Why a search found no way: the referee's reason for what the player most plainly meant."""

from collections.abc import Iterator

from scala40._kernel.rules import moves as kernel
from scala40._kernel.rules.cards import ALL_CARDS, JOKER, Card, has, listed
from scala40._kernel.rules.finding import melds_in
from scala40._kernel.rules.melds import LOW_END, Meld
from scala40._kernel.rules.moves import ADD, DEAL, DISCARD, DRAW, SWAP, TAKE, Move
from scala40._kernel.rules.round import DRAWING, PLAYING, ROUND_OVER
from scala40._typed.search import Moment, Search, Target, Wish
from scala40._values.cards import CARDS
from scala40._values.errors import IllegalMoveError, NotationError, Scala40Error
from scala40._values.refereeing import check_phase, refusal_of

# Refusals that show less of what the player meant, from the least. Any other shows more.
_VAGUE = ["cards_not_held", "card_not_in_hand", "no_such_meld", "meld_not_found", "swap_forbidden"]
_VAGUE += ["does_not_free_joker", "does_not_fit"]
_PHASES: dict[object, int] = {(DRAW,): DRAWING, (TAKE,): DRAWING, (DEAL,): ROUND_OVER}


def why_no_way(search: Search) -> Scala40Error:
    """The most telling refusal of the attempts that came furthest."""
    now, wish = search.stuck[0]
    check_phase(now.round, _PHASES.get(wish.kinds, PLAYING))
    errors = filter(None, (it for now, wish in search.stuck for it in _refusals(search, now, wish)))
    return max(
        errors,
        key=lambda it: [*_VAGUE, it.code].index(it.code) if type(it) is IllegalMoveError else 0.5,
    )


def _refusals(search: Search, now: Moment, wish: Wish) -> Iterator[Scala40Error | None]:
    round, held = now.round, search.held(now.round)
    cards = listed(wish.cards if wish.cards.bit_count() == 1 else wish.cards & held)

    def why_not(move: Move) -> IllegalMoveError | None:
        return refusal_of(round, move, search.viewer if search.is_hidden else None)

    yield wish.error
    if wish.goal and search.is_hidden:
        yield IllegalMoveError("cards_not_named", word=wish.word)
    elif wish.goal == "close":
        yield IllegalMoveError("cannot_close")
    elif wish.goal or wish.melds:
        is_exact = len({meld.cards for meld in wish.melds}) == 1
        melds = [it for it in wish.melds or melds_in(held) if is_exact or not it.cards & ~held]
        yield from (why_not(kernel.LAYS[meld]) for meld in melds[:4])
    elif TAKE in wish.kinds and round.phase == DRAWING:
        if not has(wish.cards, top := round.piles.top()):
            yield IllegalMoveError("not_on_pile", word=wish.word, card=str(CARDS[top]))
        yield why_not(kernel.THE_TAKE)
    elif DISCARD in wish.kinds and not wish.word:
        yield NotationError("one_card_expected", word="", count=0)
    elif DISCARD in wish.kinds:
        yield from (why_not(kernel.DISCARDS[card]) for card in cards)
    elif {ADD, SWAP} & {*wish.kinds}:
        table, targets = round.turn.table.melds, search.targets(now, wish)
        # If the card goes nowhere, the refusal names the meld that was likeliest meant.
        tries = sorted((_distance(card, table[at]), card, at) for card in cards for at in targets)
        for _, card, at in tries[:4]:
            end = wish.end or LOW_END * table[at].needs_end(card)
            yield from (why_not(kernel.aimed(it, card, at, end * (it == ADD))) for it in wish.kinds)
            if wish.joker_for != ALL_CARDS:
                yield IllegalMoveError("joker_misnamed", word=wish.word)
        yield None if targets or not wish.cards & held else _why_no_target(now, wish)
    if len(cards) == 1 and not wish.cards & held:
        yield IllegalMoveError("card_not_in_hand", card=str(CARDS[cards[0]]))
    yield None if wish.error else IllegalMoveError("cards_not_held", word=wish.word)


def _why_no_target(now: Moment, wish: Wish) -> IllegalMoveError:
    if wish.target is None and not now.round.turn.opened:
        return IllegalMoveError("not_opened")
    if isinstance(wish.target, Target):
        return IllegalMoveError("meld_not_found", word=wish.target.said.token.text)
    return IllegalMoveError("no_such_meld", target=wish.target or 0)


def _distance(card: Card, meld: Meld) -> int:
    """How far the card is from belonging to this meld."""
    if not has(meld.family, card):
        return 0 if card == JOKER else 13
    return min(abs(card - other) for other in meld.order if other != JOKER) if meld.is_run else 1
