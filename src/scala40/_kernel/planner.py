"""The turn that leaves the fewest points in hand.

Trying moves in every order would take seconds. The planner instead goes through the hand card
by card, and either keeps the card or chooses a build that plays it. Each finished choice is then
played through the ordinary rules, so the duties and the discard are not written here again.
"""

from __future__ import annotations

from typing import Final, final

from scala40._kernel.builds import (
    BORROWS,
    NEW,
    OPENS_WITH_JOKER,
    Build,
    builds,
    moves_for,
)
from scala40._kernel.cards import (
    ACES,
    COSTS,
    JOKER,
    REAL_CARDS,
    THE_JOKER,
    Card,
    CardSet,
    cost_of,
    first,
    has,
    just,
    listed,
)
from scala40._kernel.finishing import can_open, closing_melds, reaches_opening
from scala40._kernel.hand import Hand
from scala40._kernel.moves import DISCARDS, LAYS, Move
from scala40._kernel.packing import Packer, joined
from scala40._kernel.turn import Turn
from scala40._kernel.verdict import why_no_candidate

# A turn's cost is twice the points that it leaves, and one more if it throws a joker away.
_NOT_CLOSED: Final = 2
_ANY_COST: Final = 10_000


def best_turn(turn: Turn) -> list[Move]:
    """The rest of a turn that can be finished, with its discard."""
    if not turn.opened:
        melds = closing_melds(turn, just(turn.taken) if turn.owes_taken() else 0)
        if melds is not None:
            planner = Planner(turn, _ANY_COST)
            planner.consider([LAYS[meld] for meld in joined(melds)])
            return planner.best
    planner = Planner(turn, _ANY_COST)
    planner.consider([])
    if turn.opened or reaches_opening(turn):
        planner.plan()
    return planner.best


def outs(turn: Turn, cards: list[Card]) -> list[Card]:
    """Those of these cards whose draw would let the side open or, once opened, close."""
    drawn = [(card, turn.holding(turn.hand.plus(card))) for card in cards]
    return [
        card for card, after in drawn if (_can_close(after) if turn.opened else can_open(after))
    ]


def _can_close(turn: Turn) -> bool:
    planner = Planner(turn, _NOT_CLOSED)
    if turn.keep == 1:
        planner.plan()
    return len(planner.best) > 0


@final
class Plan:
    def __init__(
        self,
        rest: Hand,
        kept: Hand,
        touched: int,
        places: int,
        jokers: int,
        own: int,
        needed: int,
        marks: int,
        fits: CardSet,
    ) -> None:
        self.rest: Final = rest
        self.kept: Final = kept
        self.touched: Final = touched
        self.places: Final = places
        self.jokers: Final = jokers
        self.own: Final = own
        self.needed: Final = needed
        self.marks: Final = marks
        self.fits: Final = fits


@final
class Planner:
    def __init__(self, turn: Turn, to_beat: int) -> None:
        self.turn: Final = turn
        self.best: list[Move] = []
        self.cost = to_beat
        self.chosen: Final[list[Build]] = []
        self.by_card: Final[list[list[Build]]] = [[] for _ in range(JOKER + 1)]
        self.ahead: Final = [0] * (JOKER + 1)
        self.seen: Final[set[tuple[int, int, int, int, int, int, int, int, int, int, int]]] = set()
        self.packer: Final = Packer()
        self.watches: Final = turn.options.holds_back_playable(True)
        self.lenders = 0
        self.nodes = 0

    def consider(self, moves: list[Move]) -> None:
        turn = self.turn
        for move in moves:
            if why_no_candidate(turn, move) is not None:
                return
            turn = turn.after(move)
        if turn.spare() >= 0:
            for card in reversed(listed(turn.discardable())):
                points = cost_of(turn.hand.minus(card).listed(), turn.options.lone_ace_points)
                cost = 2 * points + (1 if card == JOKER else 0)
                if cost < self.cost:
                    self.best, self.cost = [*moves, DISCARDS[card]], cost

    def plan(self) -> None:
        turn, playable = self.turn, 0
        for build in sorted(builds(turn), key=_promise):
            card = first(build.cards) if build.cards else JOKER
            self.by_card[card].append(build)
            playable |= build.cards
            if build.target != NEW:
                if build.jokers > 0:
                    self.lenders |= 1 << build.target
                if build.cards:
                    self.ahead[card] |= 1 << build.target
                if (
                    self.watches
                    and (build.meld.fits | turn.table.melds[build.target].fits) & turn.hand.once
                ):
                    self.ahead[JOKER] |= 1 << build.target
        for card in range(JOKER - 1, -1, -1):
            self.ahead[card] |= self.ahead[card + 1]
        hand = turn.hand
        self.search(
            Plan(
                hand.only(playable),
                hand.only(REAL_CARDS & ~playable),
                0,
                turn.table.joker_places,
                hand.jokers,
                hand.jokers,
                turn.points_needed(),
                0,
                0,
            )
        )

    def floor(self, kept: Hand) -> int:
        points = highest = 0
        cards = kept.once
        while cards:
            card = first(cards)
            cards &= cards - 1
            points += COSTS[card] * kept.copies(card)
            highest = max(highest, COSTS[card])
        points -= highest
        if kept.size == 2 and kept.once & ACES:
            points = min(points, self.turn.options.lone_ace_points)
        return 2 * max(points, self.turn.keep - 1)

    def search(self, plan: Plan) -> None:
        rest, kept, turn = plan.rest, plan.kept, self.turn
        self.nodes += 1
        if self.floor(kept) >= self.cost:
            return
        card = first(rest.cards) if rest.size else JOKER
        if (
            plan.jokers < 0
            and plan.jokers + (self.lenders & self.ahead[card] & ~plan.touched).bit_count() < 0
        ):
            return
        key = (
            rest.once,
            rest.twice,
            kept.once,
            kept.twice,
            plan.touched & self.ahead[card],
            min(plan.places, 5),
            plan.jokers,
            plan.own,
            plan.needed,
            plan.marks,
            plan.fits & (rest.once | kept.once | THE_JOKER),
        )
        if key in self.seen:
            return
        self.seen.add(key)
        if plan.needed and not self.packer.reaches(
            rest.with_jokers(plan.own).only(turn.layable()), plan.needed, 14
        ):
            return
        if card == JOKER:
            self.consider(moves_for(self.chosen, len(turn.table.melds)))
            if plan.jokers <= 0:
                return
        for build in self.by_card[card]:
            if not rest.has_all(build.cards):
                continue
            if build.target != NEW and has(plan.touched, build.target):
                continue
            opens = build.marks & OPENS_WITH_JOKER != 0
            if opens and not (plan.needed and plan.own):
                continue
            if build.marks & plan.marks & BORROWS:
                continue
            touched, places = plan.touched, plan.places
            if build.target != NEW:
                touched |= 1 << build.target
                if turn.table.melds[build.target].fits & THE_JOKER:
                    places -= 1
            self.chosen.append(build)
            self.search(
                Plan(
                    rest.minus_all(build.cards, build.count),
                    kept,
                    touched,
                    places,
                    plan.jokers + build.jokers,
                    plan.own - (1 if opens else 0),
                    max(plan.needed - build.credit, 0),
                    plan.marks | build.marks & ~OPENS_WITH_JOKER,
                    plan.fits | build.meld.fits if self.watches else 0,
                )
            )
            self.chosen.pop()
        if card != JOKER:
            self.search(
                Plan(
                    rest.minus(card),
                    kept.plus(card),
                    plan.touched,
                    plan.places,
                    plan.jokers,
                    plan.own,
                    plan.needed,
                    plan.marks,
                    plan.fits,
                )
            )


def _promise(build: Build) -> tuple[int, int, int]:
    """The order in which builds are tried, which favours plain turns of few moves."""
    return -build.credit, len(build.moves) - build.count, -build.jokers
