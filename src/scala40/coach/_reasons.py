"""The facts behind a move, in no language yet."""

from collections.abc import Collection, Iterator

from scala40 import (
    JOKER,
    Add,
    Card,
    Discard,
    Draw,
    Lay,
    Meld,
    Move,
    Swap,
    Take,
    View,
    hand_points,
)
from scala40._values.seats import side_of
from scala40.bots._questions import duties_of
from scala40.coach._chances import evaluator_of, followed
from scala40.coach._discards import discard_reasons
from scala40.coach._questions import outs_after, pairs_with
from scala40.coach._sentences import Reason, Several, Yours
from scala40.solver import outs

_MOST_OUTS_NAMED = 6


def reasons(view: View, plan: tuple[Move, ...], *, best: bool) -> Iterator[Reason]:
    """Why to begin this plan. ``best`` says whether it is the expert's own choice."""
    end = _before_discard(view, plan)
    closes = isinstance(plan[-1], Discard) and len(end.hand) == 1
    match move := plan[0]:
        case Draw():
            yield _draw(view, best=best)
            yield from _outs(view, outs(view))
        case Take():
            yield Reason("take.closes", card=view.pile[-1]) if closes else _take(view, plan, end)
        case Discard(card) if closes:
            yield Reason("discard.closes", card=card)
        case Discard(card):
            yield from discard_reasons(view, card)
            yield from _outs(view, outs_after(view, card))
        case Lay() | Add() | Swap() if closes:
            yield Reason(f"{_verb(move)}.closes", last=end.hand[0], **_parts(view, move))
        case Lay() | Add() | Swap():
            yield from _play(view, move, plan)
    yield from _joker_named(view, plan)


def _before_discard(view: View, plan: tuple[Move, ...]) -> View:
    for move in plan[:-1]:
        view = view.after(move)
    return view


def _joker_named(view: View, plan: tuple[Move, ...]) -> Iterator[Reason]:
    """What the joker stands for, in the move to make now or in that which plays a taken card."""
    card = view.pile[-1] if plan[0] == Take() else None
    for move in plan[:-1] if card else plan[:-1][:1]:
        view = view.after(move)
        if isinstance(move, Lay | Add) and (card is None or card in _cards_of(move)):
            meld = view.table[move.target if isinstance(move, Add) else -1]
            if JOKER in _cards_of(move) and len(meld.joker_stands_for) == 1:
                yield Reason("joker.stands_for", card=meld.joker_stands_for[0])
            return


def _cards_of(move: Lay | Add) -> tuple[Card, ...]:
    return move.meld.cards if isinstance(move, Lay) else (move.card,)


def _worth(view: View, melds: Collection[Meld]) -> int:
    return sum(meld.worth(view.rules) for meld in melds)


def _verb(move: Move) -> str:
    return type(move).__name__.lower()


def _draw(view: View, *, best: bool) -> Reason:
    card, refusal = view.pile[-1], view.why_not(Take())
    if refusal is None:
        return _declined(view, card) if best else Reason("draw.instead", card=card)
    if refusal.code == "not_opened":
        return Reason("draw.not_opened")
    if refusal.code != "opening_too_low":
        return Reason("draw.unplayable", card=card)
    points, needed = refusal.details["reachable"], refusal.details["needed"]
    key = "draw.too_low" if points else "draw.no_meld"
    return Reason(key, card=card, points=points, needed=needed)


def _declined(view: View, card: Card) -> Reason:
    """The discard may be taken, so say what taking it would come to."""
    end = _before_discard(view, followed(evaluator_of(view), Take()))
    if end.turn.taken is not None:
        return Reason("draw.no_use", card=card)
    if end.hand.count(JOKER) < view.hand.count(JOKER):
        return Reason("draw.costs_joker", card=card)
    return Reason("draw.leaves_two" if len(end.hand) == 3 else "draw.promises_more", card=card)


def _take(view: View, plan: tuple[Move, ...], end: View) -> Reason:
    card = view.pile[-1]
    melds = [move.meld for move in plan if isinstance(move, Lay)]
    own = next((meld for meld in melds if card in meld.cards), None)
    if own and not view.turn.was_opened and own in (opening := _opening(view, plan[1:])):
        points = _worth(view, opening)
        opening.remove(own)
        parts = Several("and", (_others_in(own, card), *opening))
        return Reason("take.opens", card=card, melds=parts, points=points)
    if own:
        return Reason("take.lays", card=card, meld=own)
    ahead = view
    for move in plan[:-1]:
        if isinstance(move, Add | Swap) and move.card is card:
            return Reason(f"take.{_verb(move)}s", card=card, meld=ahead.table[move.target])
        ahead = ahead.after(move)
    if card is JOKER:
        return Reason("take.joker")
    last = plan[-1]
    assert isinstance(last, Discard)
    partners = tuple(other for other in pairs_with(end, card).partners if other != last.card)
    if partners:
        return Reason("take.pairs", card=card, partners=Several("and", partners))
    return Reason("take.trades", card=card, last=last.card)


def _opening(view: View, plan: tuple[Move, ...]) -> list[Meld]:
    """The melds with which the plan begins, as far as an opening may hold them."""
    melds = []
    for move in plan:
        if not isinstance(move, Lay):
            break
        if view.rules.jokers_in_opening or JOKER not in move.meld.cards:
            melds.append(move.meld)
    return melds


def _others_in(meld: Meld, card: Card) -> Yours | tuple[Card, ...]:
    others = tuple(other for other in meld.cards if other is not card)
    rank = others[0].rank
    return Yours(rank) if rank and meld.kind == "set" and JOKER not in others else others


def _parts(view: View, move: Lay | Add | Swap) -> dict[str, Card | Meld]:
    if isinstance(move, Lay):
        return {"meld": move.meld}
    return {"card": move.card, "meld": view.table[move.target]}


def _play(view: View, move: Lay | Add | Swap, plan: tuple[Move, ...]) -> Iterator[Reason]:
    parts, after = _parts(view, move), view.after(move)
    turn, duties = view.turn, duties_of(view)
    if isinstance(move, Swap):
        gone = view.rules.joker_swap == "set_aside"
        yield Reason("swap.sheds" if gone else "swap", **parts)
    elif not duties.opened:
        melds = tuple(_opening(view, plan))
        others, points = melds[1:], turn.points_laid + _worth(view, melds)
        key = "lay.opens_with" if others else "lay.completes" if turn.points_laid else "lay.opens"
        yield Reason(key, melds=Several("and", others), points=points, **parts)
        if view.rules.unopened_penalty and not duties.must_open:
            yield Reason("penalty", points=view.rules.unopened_penalty)
    elif duties.card_owed and after.turn.taken is None:
        yield Reason(f"{_verb(move)}.owed", **parts)
    elif after.turn.jokers_owed < turn.jokers_owed:
        yield Reason(f"{_verb(move)}.joker_owed", **parts)
    else:
        yield Reason(_verb(move), points=hand_points(_cards_of(move)), **parts)
        if (fewest := _fewest_cards(view)) <= 4:
            yield Reason("hurry.1" if fewest == 1 else "hurry", count=fewest)


def _fewest_cards(view: View) -> int:
    side = side_of(view.to_move, view.rules)
    return min(view.hand_sizes[seat] for seat in view.scoreboard.active if seat not in side)


def _outs(view: View, found: Collection[Card]) -> Iterator[Reason]:
    unseen = view.unseen
    count = sum(unseen[card] for card in found)
    # When every card would do, the hand is there already.
    if 0 < count < sum(unseen.values()):
        key = "outs.close" if view.to_move in view.opened else "outs.open"
        form = ".1" if count == 1 else ".many" if len(found) > _MOST_OUTS_NAMED else ""
        yield Reason(key + form, count=count, cards=Several("or", tuple(found)))
