"""How a reason begins: with a plan's *deeds*, which are its moves and the cards that it keeps."""

from collections import Counter

from scala40 import JOKER, Lay
from scala40.coach._questions import Outcome, Step
from scala40.coach._sentences import Reason, Several


def differing_deeds(better: Outcome, worse: Outcome) -> tuple[list[Reason], list[Reason]]:
    """What each plan does and the other does not. The better one also keeps cards."""
    if better.draws or worse.draws:
        # A take is told as far as the last move that plays its card or a joker.
        cards = {better.at.top(), JOKER}
        uses = [at for at, step in enumerate(worse.steps) if step.made and cards & {*step.cards}]
        return [deed_of(better.steps[0])], deeds_of(worse.steps[: max(uses, default=0) + 1])
    is_waiting = worse.has_opened and not (better.has_opened or better.played)
    ours, theirs = _waiting(worse) if is_waiting else _differing_plays(better, worse)
    if better.discard is not worse.discard:
        return [*ours, deed_of(better.steps[-1])], [*theirs, deed_of(worse.steps[-1])]
    return ours or deeds_of(better.steps[:-1]), theirs


def _waiting(worse: Outcome) -> tuple[list[Reason], list[Reason]]:
    melds = tuple(step.made for step in worse.steps if isinstance(step.move, Lay))
    return [Reason("wait")], [Reason("open", melds=Several("and", melds))]


def _differing_plays(better: Outcome, worse: Outcome) -> tuple[list[Reason], list[Reason]]:
    ours, theirs = _not_in(better, worse), _not_in(worse, better)
    telling = {*(better.played - worse.played), *(worse.played - better.played)}
    if telling or better.discard is not worse.discard:
        # Cards that both plans put down, in different melds, are beside the point.
        telling |= {c for step in ours + theirs if telling & {*step.cards} for c in step.cards}
        ours, theirs = ([s for s in steps if telling & {*s.cards}] for steps in (ours, theirs))
    kept, spare = Counter(better.kept) - Counter(worse.kept), []
    for step in list(theirs):
        if Counter(step.cards) <= kept:
            kept -= Counter(step.cards)
            theirs.remove(step)
            spare.append(step.cards if step.cards[1:] else step.cards[0])
    deeds = deeds_of(ours) + [Reason("keep", cards=Several("each", tuple(spare)))] * bool(spare)
    return deeds, [deed for deed in deeds_of(theirs) if deed not in deeds]


def _not_in(plan: Outcome, other: Outcome) -> list[Step]:
    """Its lays, adds and swaps that the other plan lacks. A meld's number may differ in each."""
    lacked, shared = [], [(step.cards, step.on, step.made) for step in other.steps]
    for step in plan.steps:
        if (step.cards, step.on, step.made) in shared:
            shared.remove((step.cards, step.on, step.made))
        elif step.made:
            lacked.append(step)
    return lacked


def deeds_of(steps: list[Step]) -> list[Reason]:
    return list(map(deed_of, steps))


def deed_of(step: Step) -> Reason:
    verb = type(step.move).__name__.lower()
    if isinstance(step.move, Lay):
        return Reason(verb, meld=step.made)
    return Reason(verb, card=step.cards[0], on=step.on) if step.cards else Reason(verb)


def infinitive(deed: Reason) -> Reason:
    return Reason(f"to.{deed.key}", **deed.facts)


def headline(key: str, ours: list[Reason], theirs: list[Reason]) -> Reason:
    deeds = Several("and", tuple(ours))
    if not theirs:
        return Reason(key, ours=deeds)
    if [deed.key.removeprefix("to.") for deed in ours + theirs] == ["discard", "discard"]:
        return Reason(f"{key}.than", ours=deeds, theirs=theirs[0].facts["card"])
    return Reason(f"{key}.than", ours=deeds, theirs=Several("and", (*map(infinitive, theirs),)))
