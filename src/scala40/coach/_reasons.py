"""A reason answers "why this, and not that?": it names what two plans do differently, and why."""

from collections.abc import Iterator
from itertools import islice

from scala40 import JOKER, Card, Discard, Draw, Lay, Move, Swap
from scala40.coach._chances import chances_after, plans_of
from scala40.coach._differences import closing, differences, opens
from scala40.coach._headlines import deed_of, deeds_of, differing_deeds, headline, infinitive
from scala40.coach._questions import Outcome, top_worth
from scala40.coach._sentences import Reason, Several

_MOST_OUTS_NAMED = 6
# How many other plans are searched for one that a fact tells from the best.
_MOST_CONTRASTS = 5
# Below this difference in the chance of winning, a choice is close.
_CLOSE = 0.01


def for_advice(best: Outcome) -> list[Reason]:
    """Why to begin the expert's plan, and not the one that a beginner would choose."""
    first = deed_of(best.steps[0])
    if best.closes:
        return [first, closing(best), *_joker_named(best)]
    other, facts = contrast_for(best)
    # The lays, adds and swaps of a turn make sense only together, so all of them are named.
    ours = deeds_of([step for step in best.steps if step.made and not best.takes]) or [first]
    theirs: list[Reason] = []
    if other and not best.takes:
        differing, theirs = differing_deeds(best, other)
        ours += [deed for deed in differing if deed not in ours]
    facts += [duty for duty in _duties(best) if duty not in facts]
    return [headline("advice", ours, theirs), *facts, *_aside(best), *_joker_named(best)]


def contrast_for(best: Outcome) -> tuple[Outcome | None, list[Reason]]:
    """The first other plan that some facts tell from the best. A duty needs no other plan."""
    others = [Outcome(best.at, plan) for plan in islice(_other_plans(best), _MOST_CONTRASTS)]
    for other in others:
        if facts := list(differences(best, other)):
            return other, facts
    if not others or any(_duties(best)):
        return None, []
    return others[0], [_estimate(best, others[0])]


def for_alternative(best: Outcome, other: Outcome) -> list[Reason]:
    """Why the expert's plan is better than this one."""
    first, (ours, theirs) = deed_of(other.steps[0]), differing_deeds(best, other)
    # The facts may be about any move of this plan, so those after the first are named too.
    deeds = [deed for deed in theirs if deed != first]
    if not any(deed.key == "open" for deed in deeds):  # An opening names the first meld itself.
        deeds.insert(0, first)
    moves = Several("and", tuple(deeds))
    head = Reason("alternative", moves=moves, ours=Several("and", (*map(infinitive, ours),)))
    facts = [*differences(best, other)] or [_estimate(best, other)]
    return [head, *facts]


def for_judgement(best: Outcome, played: Outcome, *, is_good: bool) -> list[Reason]:
    """What the player should have done differently, and why."""
    ours, theirs = differing_deeds(best, played)
    head = headline("good" if is_good else "better", [*map(infinitive, ours)], theirs)
    is_about_joker = (
        not best.takes and JOKER in best.steps[0].cards and deed_of(best.steps[0]) in ours
    )
    named = [*_joker_named(best)] if is_about_joker else []
    figures = [] if is_good else [_chances(best, played)]
    if facts := [*differences(best, played)]:
        return [head, *facts, *named, *figures]
    return [head, *(figures or [Reason("close")]), *named]


def _other_plans(best: Outcome) -> Iterator[tuple[Move, ...]]:
    """To lay all that can be laid, to lay nothing, or to throw the highest loose cards."""
    plans = [plan.moves for plan in plans_of(best.at.start)]
    if best.draws or best.takes:
        yield from plans[1:]
        return
    fullest = max(plans, key=_cards_shed)
    if _cards_shed(fullest) > _cards_shed(best.plan):
        yield (*fullest[:-1], _like_discard(Outcome(best.at, fullest), best))
    if not best.played:
        yield from ((Discard(card),) for card in _by_habit(best, best) if card is not best.discard)
    elif not best.at.has_duty:
        untouched = Outcome(best.at, (Draw(),))  # A draw leaves the hand as it is.
        yield (_like_discard(untouched, best),)


def _cards_shed(plan: tuple[Move, ...]) -> int:
    return sum(len(m.meld.cards) if isinstance(m, Lay) else not isinstance(m, Swap) for m in plan)


def _like_discard(other: Outcome, best: Outcome) -> Move:
    """The best plan's discard if it can be, so that the two plans differ in one thing only."""
    return best.plan[-1] if best.discard in other.discards() else Discard(_by_habit(other, best)[0])


def _by_habit(plan: Outcome, best: Outcome) -> list[Card]:
    """The cards that could be thrown, from the highest loose one."""
    assert best.discard
    # To throw the other half of a pair shows nothing of why the best plan gives that pair up.
    partners = best.pairs_of(best.discard)[0]
    cards = sorted(plan.discards(), key=lambda card: (-top_worth(card), -(card.rank or 0)))
    return sorted(cards, key=lambda c: (not plan.is_loose(c), c is JOKER, c in partners))


def _duties(best: Outcome) -> Iterator[Reason]:
    """What the rules ask for or forbid, and what an opening comes to."""
    at, cards = best.at, best.played
    if best.draws and (refusal := at.why_not_take()):
        points, needed = map(refusal.details.get, ("reachable", "needed"))
        key = "no_meld" if points == 0 else refusal.code
        key = key if points is not None or key == "not_opened" else "unplayable"
        yield Reason(f"no_take.{key}", card=at.top(), points=points, needed=needed)
    elif cards and not best.takes:
        if not at.has_opened:
            yield opens(best)
        elif at.card_owed in cards:
            yield Reason("owed.taken")
        elif at.jokers_owed and JOKER in cards:
            yield Reason("owed.joker")
    elif len(best.plan) == 1 and best.discard and len(best.discards()) == 1:
        yield Reason("only")


def _aside(best: Outcome) -> Iterator[Reason]:
    """What to hope for from a draw, or the pair that a discard gives up."""
    # When every card would do, the hand is there already.
    if best.draws and 0 < (count := best.out_copies) < best.at.unseen:
        key = "outs.close" if best.has_opened else "outs.open"
        form = ".many" if len(best.outs) > _MOST_OUTS_NAMED else ""
        yield Reason(key + form, count=count, outs=Several("or", best.outs))
    elif len(best.plan) == 1 and best.discard and best.discard not in best.kept:
        partners, count = best.pairs_of(best.discard)
        if partners:
            yield Reason("gives_up", partners=Several("or", partners), count=count)


def _joker_named(plan: Outcome) -> Iterator[Reason]:
    """What the joker stands for, in the move to make now or in that which plays a taken card."""
    card = plan.steps[0].cards[:1]
    step = next((s for s in plan.steps[plan.takes :] if {*card} <= {*s.cards}), None)
    if step and step.made and JOKER in step.cards and len(step.made.joker_stands_for) == 1:
        yield Reason("stands_for", outs=step.made.joker_stands_for[0])


def _estimate(better: Outcome, worse: Outcome) -> Reason:
    """For a choice that no fact explains."""
    ours, theirs = _winning(better), _winning(worse)
    return Reason("close") if ours - theirs < _CLOSE else _chances(better, worse)


def _chances(better: Outcome, worse: Outcome) -> Reason:
    return Reason(
        "chances", ours=round(100 * _winning(better)), theirs=round(100 * _winning(worse))
    )


def _winning(plan: Outcome) -> float:
    return chances_after(plan.at.start, plan.plan).winning
