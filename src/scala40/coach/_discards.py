"""The facts behind a discard, in no language yet."""

from collections.abc import Iterator

from scala40 import JOKER, Card, Discard, View, hand_points
from scala40.bots._plans import Evaluator
from scala40.bots._questions import duties_of
from scala40.bots._weights import shipped
from scala40.coach import _questions as ask
from scala40.coach._sentences import Reason, Several

# A smaller difference in the chance of closing is no reason for anything.
_TELLING = 0.005


def discard_reasons(view: View, card: Card) -> Iterator[Reason]:
    allowed = [move.card for move in view.legal_moves() if isinstance(move, Discard)]
    if len(allowed) == 1:
        yield Reason("discard.only", card=card)
    elif card is JOKER or ask.breaks_a_meld(view, card):
        yield Reason("discard.forced", card=card)
    else:
        use = _little_use(view, card)
        yield use
        yield from _comparison(view, card, allowed, breaks_pair=use.key == "discard.pair")
    yield from _held_back(view, card)


def _little_use(view: View, card: Card) -> Reason:
    if ask.is_in_a_meld(view, card):
        return Reason("discard.spare", card=card)
    if view.hand.count(card) > 1:
        return Reason("discard.twin", card=card)
    partners, outs = ask.pairs_with(view, card)
    if not partners:
        return Reason("discard.single", card=card)
    unseen = view.unseen
    count = sum(unseen[out] for out in outs)
    key = f"discard.pair.{count}" if count < 2 else "discard.pair"
    return Reason(key, card=card, partners=Several("or", partners), count=count)


def _comparison(
    view: View, card: Card, allowed: list[Card], *, breaks_pair: bool
) -> Iterator[Reason]:
    """What outweighed the discard that would have left the best chance to close."""
    evaluator = Evaluator.of(view, shipped())
    nothing = evaluator.choices.play_of([])
    closing = {other: evaluator.weigh(nothing, other).prospect.closing for other in allowed}
    rival = max(evaluator.choices.discards(nothing), key=closing.__getitem__)
    points, less = hand_points([card]), hand_points([rival])
    if breaks_pair and closing[card] == max(closing.values()):
        yield Reason("least_missed")
    elif closing[rival] > closing[card] + _TELLING and points > less and _counts_cards(view):
        yield Reason("cheaper", card=rival, points=points, less=less)
    elif closing[rival] > closing[card] and _is_safer(view, card, rival):
        yield Reason("safer", card=rival)


def _is_safer(view: View, card: Card, other: Card) -> bool:
    return not view.rules.pairs and ask.table_takes(view, other) and not ask.table_takes(view, card)


def _counts_cards(view: View) -> bool:
    return view.to_move in view.opened or view.rules.unopened_penalty is None


def _held_back(view: View, discard: Card) -> Iterator[Reason]:
    duties, melds = duties_of(view), ask.melds_without(view, discard)
    melded = {discard, *(card for meld in melds for card in meld.cards)}
    waiting = Several("and", tuple(c for c in ask.cards_with_a_place(view) if c not in melded))
    is_short = sum(meld.worth(view.rules) for meld in melds) < duties.points_needed
    if not duties.opened and is_short:
        points = ask.most_points_without(view, discard)
        if waiting.items:
            yield Reason("waiting", cards=waiting)
        elif points:
            yield Reason("short", points=points, needed=duties.points_needed)
    elif melds:
        yield Reason("hold.melds" if duties.opened else "hold.opening", melds=Several("and", melds))
    elif waiting.items and duties.adds_once_opened:
        yield Reason("hold.spare", cards=waiting)
