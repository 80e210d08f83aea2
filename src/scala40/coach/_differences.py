"""What sets a better plan apart from a worse one: facts, in no language yet.

A joker, an opening and a close are always told. Any other fact is told only if it belongs to a
cause to which the network gives weight, so that no fact stands in for a cause that it is not.
"""

from collections.abc import Callable, Iterator
from itertools import chain, islice, takewhile
from math import inf

from scala40 import JOKER, Add, Lay, Meld
from scala40.bots._outcomes import typical_points
from scala40.coach._chances import prospect_after
from scala40.coach._headlines import deeds_of, infinitive
from scala40.coach._questions import Outcome, Position, top_worth, with_offer_of
from scala40.coach._sentences import Reason, Several, Yours

_Cause = Callable[[Outcome, Outcome], Iterator[Reason]]

# A cause is worth telling if it makes up this share of the gap between two plans.
_TELLING = 0.25
# An opponent with no more cards than this may well close soon.
_FEW_CARDS = 3
# One with at least this many seldom closes in the next turn.
_MANY_CARDS = 7
# A larger hand is not compared by the draws that close it, which are few and slow to count.
_LARGEST_NEAR_HAND = 8


def differences(better: Outcome, worse: Outcome) -> Iterator[Reason]:
    """The weightiest first. There are none if no fact explains the choice."""
    if better.closes:
        yield closing(better)
        return
    if better.takes:
        yield from _taking(better)
        if better.at.top() in (*better.played, JOKER):
            return
    if better.jokers > worse.jokers:
        if worse.discard is JOKER and better.discard is not JOKER:
            yield Reason("joker.thrown", card=JOKER)
        elif (spent := worse.played[JOKER] - better.played[JOKER]) < 1:
            yield Reason("joker.freed", card=JOKER)
        else:
            count = min(spent, better.jokers - worse.jokers)
            yield Reason("joker.spent" if count == 1 else "jokers.spent", card=JOKER, count=count)
    if better.has_opened != worse.has_opened:
        yield from _opening(better) if better.has_opened else _waiting(better, worse)
        return
    weights = _weights(better, worse)
    least = _TELLING * max(sum(weights.values()), 0)
    told = []
    for cause in sorted(weights, key=lambda cause: -weights[cause]):
        for reason in cause(better, worse) if weights[cause] > least else ():
            # What makes a card useful to its owner makes it so to the next player too.
            if "card" not in reason.facts or reason.facts not in told:
                told.append(reason.facts)
                yield reason


def _weights(better: Outcome, worse: Outcome) -> dict[_Cause, float]:
    """How much of the gap each cause closes, if the worse plan is given that part of the better."""
    start, rules, weights = better.at.start, better.at.rules, dict[_Cause, float]()
    good, bad = (prospect_after(start, each.plan) for each in (better, worse))
    winning, saved = start.stakes.winning, worse.points - better.points
    if saved > 0 and (better.has_opened or rules.unopened_penalty is None):
        ours, theirs = start.forecast(good.counts), start.forecast(bad.counts)
        paying = winning(theirs._replace(pays=[ours.pays[0], *theirs.pays[1:]])) - bad.winning
        # A hand also pays less for the cards that it will shed later, which is another cause.
        typical = [100 * sum(kind) // len(kind) for kind in typical_points(rules)]
        expected = (theirs.expected(0, typical) - ours.expected(0, typical)) / 100
        weights[_points] = paying * saved / max(expected, saved)
    if better.discard and worse.discard:
        offered = start.forecast(with_offer_of(bad.counts, good.counts))
        weights[_offer] = winning(offered) - bad.winning
    return weights | {_own_cards: good.winning - bad.winning - sum(weights.values())}


def closing(plan: Outcome) -> Reason:
    if plan.takes:
        return Reason("closes.take")
    return Reason("closes", card=plan.discard) if plan.played else Reason("closes.discard")


def opens(plan: Outcome) -> Reason:
    return Reason("opens", points=_worth(plan.at, _opening_melds(plan)))


def _taking(plan: Outcome) -> list[Reason]:
    card, opening = plan.at.top(), [] if plan.at.has_opened else _opening_melds(plan)
    if own := next((meld for meld in opening if card in meld.cards), None):
        points, others = _worth(plan.at, opening), tuple(c for c in own.cards if c is not card)
        opening.remove(own)
        first = Yours(others) if own.kind == "set" and JOKER not in others else others
        return [Reason("take.opens", melds=Several("and", (first, *opening)), points=points)]
    for place, step in enumerate(plan.steps):
        if step.made and card in step.cards:
            meld = {"on": step.on} if step.on else {"meld": step.made}
            use = Reason(f"take.{type(step.move).__name__.lower()}", **meld)
            earlier = Several("and", tuple(map(infinitive, deeds_of(plan.steps[1:place]))))
            return [use] if plan.at.is_ready(step) else [use, Reason("take.first", moves=earlier)]
    if card is JOKER:
        return [Reason("take.joker")]
    if partners := plan.pairs_of(card)[0]:
        return [Reason("take.pairs", partners=Several("and", partners))]
    return [Reason("take.trades", card=plan.discard)]


def _opening_melds(plan: Outcome) -> list[Meld]:
    """The melds with which the plan begins, as far as an opening may hold them."""
    lays = takewhile(lambda step: isinstance(step.move, Lay), plan.steps[plan.takes :])
    melds = [step.made for step in lays if step.made]
    return [m for m in melds if plan.at.rules.jokers_in_opening or JOKER not in m.cards]


def _worth(at: Position, melds: list[Meld]) -> int:
    return at.points_laid + sum(meld.worth(at.rules) for meld in melds)


def _opening(better: Outcome) -> Iterator[Reason]:
    yield opens(better)
    if penalty := _penalty(better.at):
        yield Reason("penalty.avoided", points=penalty)
    yield from _hurry(better.at)


def _waiting(better: Outcome, worse: Outcome) -> Iterator[Reason]:
    """What it gains to put off an opening, and what it risks."""
    rules = better.at.rules
    yield from _table(better, worse)
    if rules.in_hand_doubles or rules.in_hand_bonus:
        yield Reason("in_hand")
    if penalty := _penalty(better.at):
        yield Reason("penalty.risked", points=penalty)
        yield from _hurry(better.at)
        if worse.points >= _room(better.at):
            yield Reason("limit.anyway", points=worse.points)
        elif (count := better.at.start.choices.fewest_cards) >= _MANY_CARDS:
            yield Reason("no_hurry", count=count)


def _points(better: Outcome, worse: Outcome) -> Iterator[Reason]:
    """What the hand would cost if an opponent closed."""
    at = better.at
    yield Reason("points", ours=better.points, theirs=worse.points)
    if better.points < _room(at) <= worse.points:
        yield Reason("limit", points=min(worse.points, at.rules.round_cap or worse.points))
    yield from _hurry(at)


def _offer(better: Outcome, worse: Outcome) -> Iterator[Reason]:
    """What the discard could be to the next player."""
    at, safe, card = better.at, better.discard, worse.discard
    assert safe
    assert card
    if JOKER in (safe, card) or safe is card or not (at.next_has_opened or at.rules.take_to_open):
        return
    if at.next_has_opened and (place := worse.meld_for(card)) and not better.meld_for(safe):
        yield Reason("offer.frees" if place[1] else "offer.fits", card=card, on=place[0])
    elif (held := at.known_partners(card)) and not at.known_partners(safe):
        yield Reason("offer.known", card=card, held=Several("and", held))
    elif not at.next_has_opened and (less := top_worth(safe)) < (more := top_worth(card)):
        yield Reason("offer.high", card=card, other=safe, more=more, less=less)
    elif (less := at.ways_to_meld(safe)) < (more := at.ways_to_meld(card)):
        yield Reason("offer.ways", card=card, other=safe, more=more, less=less)


def _own_cards(better: Outcome, worse: Outcome) -> Iterator[Reason]:
    """How near the hand is to opening or closing: what the worse plan spoils, and one figure."""
    progress = [*islice(_progress(better, worse), 1)]
    spoiled = [*islice(_spoiled(better, worse, is_slower=bool(progress)), 1)]
    lesser = _table(better, worse), _singles(better, worse), _tempo(better, worse)
    yield from spoiled + progress or islice(chain(*lesser), 1)


def _spoiled(better: Outcome, worse: Outcome, *, is_slower: bool) -> Iterator[Reason]:
    card, other = worse.discard, better.discard
    meld = worse.broken_meld()
    if meld and better.keeps_whole(meld) and not better.broken_meld():
        key = "breaks.set" if meld.kind == "set" else "breaks"
        yield Reason(key, meld=meld, set=Yours(meld.cards))
    if len(worse.kept) == 2 < len(better.kept):
        yield Reason("two_cards", count=len(better.kept))
    for added in (move.card for move in worse.plan if isinstance(move, Add)):
        is_held = added is not JOKER and added in better.kept and added not in worse.kept
        if is_held and better.meld_for(added) and (partners := better.pairs_of(added)[0]):
            yield Reason("pair.held", card=added, partners=Several("and", partners))
    if not card or not other or card is other or JOKER in (card, other) or card not in better.kept:
        return
    place = better.has_opened and better.meld_for(card)
    if place and card not in worse.kept and not worse.meld_for(other):
        yield Reason("fits", card=card, on=place[0])
    if other in better.kept and worse.kept.count(other) == 2 and card not in worse.kept:
        yield Reason("twin", card=other)
    partners = better.pairs_of(card)[0] if better.is_loose(card) else ()
    if partners and card not in worse.kept and (is_slower or not worse.pairs_of(other)[0]):
        yield Reason("pair", card=card, partners=Several("and", partners))


def _progress(better: Outcome, worse: Outcome) -> Iterator[Reason]:
    is_near = not better.has_opened or max(len(better.kept), len(worse.kept)) <= _LARGEST_NEAR_HAND
    if is_near and (ours := better.out_copies) > (theirs := worse.out_copies):
        yield Reason("draws.close" if better.has_opened else "draws.open", ours=ours, theirs=theirs)
    if not better.has_opened and (ours := better.opening_points) > (theirs := worse.opening_points):
        yield Reason("opening_points", ours=ours, theirs=theirs)
    if (fewer := better.loose) is not None and fewer < (more := worse.loose or 0):
        yield Reason("loose", ours=fewer, theirs=more)
    if (ours := better.pair_outs) > (theirs := worse.pair_outs):
        yield Reason("draws.pair", ours=ours, theirs=theirs)


def _table(better: Outcome, worse: Outcome) -> Iterator[Reason]:
    ours, theirs, more = better.places, worse.places, better.played.total() - worse.played.total()
    # A place for one card more or less explains nothing.
    if ours + 1 < theirs and more <= 0:
        yield Reason("table" if ours else "table.0", ours=ours, theirs=theirs)
    elif ours > theirs + 1 and more > 0 and better.at.rules.pairs:
        yield Reason("table.partner", ours=ours, theirs=theirs)


def _singles(better: Outcome, worse: Outcome) -> Iterator[Reason]:
    """Why the card that the worse plan throws is worth more than the one that the better does."""
    at, card, other = better.at, worse.discard, better.discard
    if not card or not other or card is other or JOKER in (card, other) or card not in better.kept:
        return
    if (run := better.run_near(card)) and not (worse.run_near(other) or worse.meld_for(other)):
        yield Reason("near", card=card, on=run)
    if not better.has_opened and (more := top_worth(card)) > (less := top_worth(other)):
        yield Reason("high", card=card, other=other, more=more, less=less)
    if (more := at.ways_to_meld(card)) > (less := at.ways_to_meld(other)):
        yield Reason("ways", card=card, other=other, more=more, less=less)


def _tempo(better: Outcome, worse: Outcome) -> Iterator[Reason]:
    """How the worse plan wastes the turn."""
    if (ours := len(better.kept)) < (theirs := len(worse.kept)):
        yield Reason("shed", ours=ours, theirs=theirs)
    if better.draws:
        card = better.at.top()
        if better.has_opened and better.outs:
            yield Reason("at_once", card=card, count=better.out_copies)
        if worse.is_loose(card) and not worse.jokers:
            yield Reason("idle", card=card)


def _penalty(at: Position) -> int | None:
    penalty = at.rules.unopened_penalty
    return penalty and min(penalty, at.rules.round_cap or penalty)


def _room(at: Position) -> float:
    """The points that would take the side to the limit, if one round can cost so many."""
    room = at.rules.limit - at.start.board.totals[at.seat] if at.rules.limit else inf
    return room if room <= (at.rules.round_cap or inf) else inf


def _hurry(at: Position) -> Iterator[Reason]:
    if (count := at.start.choices.fewest_cards) <= _FEW_CARDS:
        yield Reason("hurry.1" if count == 1 else "hurry", count=count)
