"""The facts behind a move, in no language yet."""

from collections.abc import Collection, Iterator

from scala40 import JOKER, Add, Card, Deal, Discard, Draw, Lay, Meld, Move, Swap, Take, View
from scala40._game.seats import side_of
from scala40.bots._cards import COSTS, Hand, cost, neighbours, pairs_in, without
from scala40.bots._expert import Strategy
from scala40.bots._holdings import worth
from scala40.bots._outlook import unseen_cards
from scala40.bots._plans import Plan
from scala40.bots._questions import duties_of
from scala40.bots._table import Table
from scala40.coach._questions import most_points_without, outs_after
from scala40.coach._sentences import Reason, Several, Yours
from scala40.solver import outs

_MOST_OUTS_NAMED = 6


def reasons(
    view: View, plan: tuple[Move, ...], weighed: list[Plan], *, best: bool
) -> Iterator[Reason]:
    """Why to begin this plan. ``weighed`` has the expert's plans for the view, the best first."""
    end = view
    for move in plan[:-1]:
        assert not isinstance(move, Draw | Discard | Deal)
        end = end.after(move)
    closes = isinstance(plan[-1], Discard) and len(end.hand) == 1
    match move := plan[0]:
        case Deal():
            yield Reason("deal")
        case Draw():
            yield _draw(view, best=best)
            yield from _outs(view, outs(view))
        case Take():
            yield Reason("take.closes", card=view.pile[-1]) if closes else _take(view, plan, end)
        case Discard(card) if closes:
            yield Reason("discard.closes", card=card)
        case Discard(card):
            yield from _discard(view, card, weighed)
            yield from _outs(view, outs_after(view, card, sorted(unseen_cards(view))))
        case _ if closes:
            yield Reason(f"{_verb(move)}.closes", last=end.hand[0], **_parts(view, move))
        case _:
            yield from _play(view, move, plan)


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
    end = view.after(Take())
    for move in Strategy().decide(end).moves[:-1]:
        end = end.after(move)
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
        points = worth(opening)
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
    partners = tuple(sorted(neighbours(card).intersection(without(end.hand, [last.card]))))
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
        others, points = melds[1:], turn.points_laid + worth(melds)
        key = "lay.opens_with" if others else "lay.completes" if turn.points_laid else "lay.opens"
        yield Reason(key, melds=Several("and", others), points=points, **parts)
        if view.rules.unopened_penalty and not duties.must_open:
            yield Reason("penalty", points=view.rules.unopened_penalty)
    elif duties.card_owed and after.turn.taken is None:
        yield Reason(f"{_verb(move)}.owed", **parts)
    elif after.turn.jokers_owed < turn.jokers_owed:
        yield Reason(f"{_verb(move)}.joker_owed", **parts)
    else:
        cards = move.meld.cards if isinstance(move, Lay) else (move.card,)
        yield Reason(_verb(move), points=cost(cards), **parts)
        if (fewest := _fewest_cards(view)) <= 4:
            yield Reason("hurry.1" if fewest == 1 else "hurry", count=fewest)


def _fewest_cards(view: View) -> int:
    side = side_of(view.to_move, view.rules)
    return min(view.hand_sizes[seat] for seat in view.scoreboard.active if seat not in side)


def _discard(view: View, card: Card, weighed: list[Plan]) -> Iterator[Reason]:
    staying = [plan for plan in weighed if not plan.play.moves]
    plan = next((plan for plan in staying if plan.discard == card), None)
    if plan is None:
        yield Reason("discard.forced", card=card)
        return
    use = _little_use(view, card, plan.holding.loose)
    yield use
    # What outweighed the discard that would have done most for the hand itself.
    rival = max(staying, key=lambda other: other.closing)
    other = rival.discard
    if rival.closing > plan.closing and other is not None and other != card:
        if plan.play.opened and COSTS[card] > COSTS[other]:
            yield Reason("cheaper", card=other, points=COSTS[card], less=COSTS[other])
        elif rival.feeding > plan.feeding + 0.01 and not view.rules.pairs:
            yield Reason("safer", card=other)
    elif use.key == "discard.pair" and rival.closing <= plan.closing:
        yield Reason("least_missed")
    yield from _held_back(view, plan, card)


def _little_use(view: View, card: Card, loose: Hand) -> Reason:
    if view.hand.count(card) > 1:
        return Reason("discard.twin", card=card)
    pairs = [pair for pair in pairs_in(loose) if card in pair.cards]
    if not pairs:
        return Reason("discard.single", card=card)
    partners = tuple(sorted({other for pair in pairs for other in pair.cards} - {card}))
    unseen = unseen_cards(view)
    count = sum(unseen[out] for out in {pair.out for pair in pairs})
    key = f"discard.pair.{count}" if count < 2 else "discard.pair"
    return Reason(key, card=card, partners=Several("or", partners), count=count)


def _held_back(view: View, plan: Plan, discard: Card) -> Iterator[Reason]:
    holding, duties = plan.holding, duties_of(view)
    melds = Several("and", holding.melds)
    waiting = tuple(sorted(Table.of(view.table).fits.intersection(holding.lay_offs) - {discard}))
    if not duties.opened and holding.points < duties.points_needed:
        points = most_points_without(view, discard)
        if waiting:
            yield Reason("waiting", cards=Several("and", waiting))
        elif 0 < points < duties.points_needed:
            yield Reason("short", points=points, needed=duties.points_needed)
    elif holding.melds:
        yield Reason("hold.melds" if duties.opened else "hold.opening", melds=melds)
    elif waiting and duties.adds_once_opened:
        yield Reason("hold.spare", cards=Several("and", waiting))


def _outs(view: View, found: Collection[Card]) -> Iterator[Reason]:
    unseen = unseen_cards(view)
    count = sum(unseen[card] for card in found)
    # When every card would do, the hand is there already.
    if 0 < count < unseen.total():
        key = "outs.close" if view.to_move in view.opened else "outs.open"
        form = ".1" if count == 1 else ".many" if len(found) > _MOST_OUTS_NAMED else ""
        yield Reason(key + form, count=count, cards=Several("or", tuple(found)))
