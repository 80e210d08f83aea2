"""Results that no lines would give, held as rounds whose figures are given.

Each round adds what was paid, and the start takes the rest. Whoever withdrew does so at the end.
"""

from scala40._sheet.ledger import Ledger
from scala40._sheet.line_kinds import Given, Leave, Line, line_of
from scala40._sheet.scoring import RoundResult
from scala40._sheet.standing import Standing, counted, is_bust
from scala40._storage.node import Node
from scala40._storage.older import inference
from scala40._values.rules import Rules


def ending_on(end: Standing, results: inference.Results, node: Node) -> Ledger:
    """Undo the rounds of the sheet in ``node`` from the last to the first, and write them again."""
    rules, places = node.seating.rules, node["results"]
    leavers, hidden = inference.leavers_of(end, results, rules), set[int]()
    backwards: list[tuple[Node, Line, Given]] = [
        (node["active"], Leave(side), Given((0,) * len(end.totals), side))
        for side in reversed(leavers)
    ]
    after = end._replace(active=tuple(sorted(sum(leavers, end.active))), winners=())
    for at, result in reversed(list(enumerate(results))):
        # S4, as far as it can be checked: a later re-entry hides a side's total.
        place, totals = places.item(at), after.totals
        bust = () if result.void else {*result.went_out} - hidden
        place["went_out"].agrees(node["totals"], all(is_bust(totals[s], rules) for s in bust))
        safe = {*end.active} - hidden - {*result.came_back}
        for seat in {*result.came_back} - hidden:
            is_highest = all(totals[other] <= totals[seat] for other in safe)
            place["came_back"].agrees(node["totals"], is_highest)
        hidden.update(result.came_back)
        before = _undone(after, result, hidden, rules)
        given = Given(inference.changes_between(before, after), result.went_out, result.came_back)
        backwards.append((place, line_of(result, len(totals)), given))
        after = before
    ledger = Ledger(rules, after if backwards else end)
    while backwards:
        place, line, given = backwards.pop()
        with place.blamed():
            ledger = ledger.write(
                line, None, given._replace(winners=() if backwards else end.winners)
            )
    return ledger


def _undone(after: Standing, result: RoundResult, hidden: set[int], rules: Rules) -> Standing:
    totals = [total - inference.change_of(result, s, rules) for s, total in enumerate(after.totals)]
    for seat in hidden:  # Undoing a bonus must not leave a total that was never known bust.
        totals[seat] = min(totals[seat], (rules.limit or 0) - 1)
    return Standing(
        tuple(totals),
        counted(after.reentries, result.came_back, -1),
        counted(after.rounds_won, inference.closers_of(result, rules), -1),
        after.rounds_played - 1,
        tuple(sorted({*after.active, *result.went_out})),
    )
