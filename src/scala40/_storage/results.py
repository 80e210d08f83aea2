"""The saved results of rounds read back, and checked against the rules of scoring."""

from collections.abc import Iterable, Sequence

from scala40._kernel.rules.dealing import HAND_SIZE
from scala40._sheet.scoring import VOIDS, RoundResult, payments
from scala40._sheet.standing import Standing, is_bust
from scala40._storage.node import Node
from scala40._values.cards import Card, cost_of, excess_copies
from scala40._values.option_kinds import MAX_COUNT
from scala40._values.rules import STANDARD, Rules
from scala40._values.seats import MAX_PLAYERS, count_sides, side_of

_KEYS = (
    *("closer", "in_hand", "void", "unopened", "hands"),
    *("hand_points", "points", "went_out", "came_back", "absent"),
)


def check_copies(node: Node, cards: Iterable[Card], rules: Rules) -> None:
    if faults := excess_copies(cards, rules):
        raise node.blame(faults[0])


def read_result(node: Node, players: int, rules: Rules) -> RoundResult:
    result = _unscored(node, players, rules)
    for hand, points in zip(result.hands, result.hand_points, strict=True):
        node["hand_points"].agrees(node["hands"], not hand or points == cost_of(hand, rules))
    if result.closer is None:
        leavers = 1 if result.void == "abandoned" else 0
        node["went_out"].agrees(node["void"], count_sides(result.went_out, rules) <= leavers)
    paid = payments(result.closer, result.in_hand, result.unopened, result.hand_points, rules)
    node["points"].agrees(node["hand_points"], result.points == paid)
    return result


def read_lone_result(node: Node) -> RoundResult:
    """An event's result. It comes without its rules, so its points cannot be worked out again."""
    players = len(list(node["hands"].items(2, MAX_PLAYERS)))
    # These rules have every joker and no partners, so they refuse nothing that others allow.
    return _unscored(node, players, STANDARD)


def _unscored(node: Node, players: int, rules: Rules) -> RoundResult:
    absent = node.only(_KEYS).added("absent")
    result = RoundResult(
        closer=None if node["closer"].value is None else node["closer"].seat(players),
        in_hand=node["in_hand"].flag(),
        void=None if node["void"].value is None else node["void"].choice(VOIDS),
        unopened=node["unopened"].sides(players, rules),
        hands=tuple(tuple(sorted(item.cards())) for item in node["hands"].per_seat(players)),
        hand_points=tuple(i.number(0, MAX_COUNT) for i in node["hand_points"].per_seat(players)),
        points=tuple(item.number() for item in node["points"].per_seat(players)),
        went_out=node["went_out"].sides(players, rules),
        came_back=node["came_back"].sides(players, rules),
        absent=() if absent is None else absent.sides(players, rules),
    )
    check_copies(node["hands"], (card for hand in result.hands for card in hand), rules)
    for seat, hand in enumerate(result.hands):
        if (count := len(hand)) > HAND_SIZE + 1:
            raise node["hands"].error(
                "bad_hand_size", seat=seat, count=count, low=0, high=HAND_SIZE + 1
            )
    closer = result.closer
    for seat in result.absent:
        played = result.hand_points[seat] or seat == closer or seat in result.unopened
        node["absent"].agrees(node, not played)
    node["void"].agrees(node["closer"], (closer is None) != (result.void is None))
    if closer is None:
        node["in_hand"].agrees(node["closer"], not result.in_hand)
        node["came_back"].agrees(node["void"], not result.came_back)
    else:
        node["hand_points"].agrees(node["closer"], not result.hand_points[closer])
        node["unopened"].agrees(node["closer"], result.in_hand or closer not in result.unopened)
        for seat in *result.went_out, *result.came_back:
            node["points"].agrees(node["went_out"], result.points[seat])
        node["came_back"].agrees(node["went_out"], not {*result.came_back} & {*result.went_out})
    return result


def check_history(
    node: Node, end: Standing, lines: Sequence[Node], results: Sequence[RoundResult], rules: Rules
) -> None:
    """Check rounds that no lines would give, by undoing them from the last to the first.

    A re-entry hides the total before it, which is then unknown.
    """
    totals = dict(enumerate(end.totals))
    in_later = set(end.active)
    for line, result in zip(reversed(lines), reversed(results), strict=True):
        line["went_out"].agrees(node["active"], in_later.isdisjoint(result.went_out))
        winners = () if result.closer is None else side_of(result.closer, rules)
        playing = {*in_later, *winners, *result.unopened, *result.went_out, *result.came_back}
        playing.update(seat for seat, points in enumerate(result.hand_points) if points)
        bust = {seat for seat in playing & totals.keys() if is_bust(totals[seat], rules)}
        expected = {*result.went_out} & totals.keys() if winners else set()
        line["went_out"].agrees(node["totals"], bust == expected)
        safe = playing - {*result.went_out, *result.came_back}
        for seat in {*result.came_back} & totals.keys():
            total = totals.pop(seat)
            is_highest = all(totals[other] <= total for other in safe & totals.keys())
            line["came_back"].agrees(node["totals"], is_highest)
        for seat in playing & totals.keys():
            totals[seat] -= result.points[seat]
            if result.in_hand and seat in winners:
                totals[seat] += rules.in_hand_bonus
            line["points"].agrees(node["totals"], not is_bust(totals[seat], rules))
        in_later = playing
