"""What the coach asks the kernel: the facts that a plan leaves, which its player can check."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from scala40 import JOKER, Add, Card, Discard, Draw, IllegalMoveError, Lay, Meld, Move, Swap, Take
from scala40._kernel.expert.choices import placed_cards, swappable
from scala40._kernel.expert.odds import Odds
from scala40._kernel.expert.outlook import with_offer_of
from scala40._kernel.expert.shape import Reader, next_in_line
from scala40._kernel.rules.cards import THE_JOKER, TOP_WORTH, CardSet, has, just, listed
from scala40._kernel.rules.finding import melds_in
from scala40._kernel.rules.finishing import most_points
from scala40._kernel.rules.seats import next_seat
from scala40._kernel.rules.table import Table
from scala40._kernel.solver.pairs import PAIRS, pairing_with, pairs_in
from scala40._kernel.solver.planner import outs
from scala40._values.cards import CARDS, code_of, from_codes, from_hand
from scala40._values.kernel_moves import kernel_move
from scala40._values.meld import from_kernel
from scala40._values.refereeing import why_not
from scala40.bots._plans import Evaluator

__all__ = ["with_offer_of"]


class Step(NamedTuple):
    """One move of a plan, with the cards that it takes or plays."""

    move: Move
    cards: tuple[Card, ...]
    #: For an add or a swap: the meld before it. For a lay too: the meld that it makes.
    on: Meld | None = None
    made: Meld | None = None


class Position:
    """What a seat knows at one decision, whichever plan it follows."""

    def __init__(self, start: Evaluator) -> None:
        self.start, self.rules = start, start.board.rules
        self.round, self.seat = round, seat = start.choices.round, start.choices.seat
        self.reader, self._odds = Reader(), Odds(round, seat)
        self.has_opened, self.points_laid = round.turn.opened, round.turn.points_laid
        self.has_duty, self.jokers_owed = bool(round.turn.unmet_duty()), round.turn.jokers_owed
        self.card_owed = CARDS[round.turn.taken] if round.turn.owes_taken() else None
        #: The cards whose copies the seat has not all seen, and how many copies those are.
        self.live = self._odds.live | (THE_JOKER if self._odds.jokers else 0)
        self.unseen = self._odds.size
        self._next = next_seat(seat, round.setup.active)
        self.next_has_opened = self._next in round.seen.opened

    def why_not_take(self) -> IllegalMoveError | None:
        return why_not(self.round, Take(), ...)

    def is_ready(self, step: Step) -> bool:
        """Whether a move that plays the pile's top card could come straight after the take."""
        turn = self.round.turn
        has_cards = Counter(step.cards) <= Counter((*from_hand(turn.hand), self.top()))
        has_meld = step.on in (None, *map(from_kernel, turn.table.melds))
        return self.has_opened and has_cards and has_meld

    def top(self) -> Card:
        return CARDS[self.round.piles.top()]

    def copies(self, cards: CardSet) -> int:
        return self._odds.count(cards) + (self._odds.jokers if cards & THE_JOKER else 0)

    def ways_to_meld(self, card: Card) -> int:
        """How many pairs of unseen real cards make a meld with this real card."""
        return self._odds.ways_to_meld(code_of(card))

    def known_partners(self, card: Card) -> tuple[Card, ...]:
        """The cards that pair with this one, and that the next player was seen to take."""
        return _cards(pairing_with(just(code_of(card))) & self.round.seen.known[self._next].once)


class Outcome:
    """What a plan leaves. The plan is a draw, or legal moves up to a discard."""

    def __init__(self, at: Position, plan: tuple[Move, ...]) -> None:
        self.at, self.plan, self.steps = at, plan, list[Step]()
        round = at.round
        for move in plan[:-1]:
            before, round = round.turn.table.melds, round.after(kernel_move(move))
            if isinstance(move, Add | Swap):
                on, made = before[move.target], round.turn.table.melds[move.target]
                self.steps.append(Step(move, (move.card,), from_kernel(on), from_kernel(made)))
            elif isinstance(move, Lay):
                self.steps.append(Step(move, move.meld.cards, made=move.meld))
            else:
                self.steps.append(Step(move, (at.top(),)))
        last, self._last_turn = plan[-1], round.turn
        self.discard = last.card if isinstance(last, Discard) else None
        self.steps.append(Step(last, (self.discard,) if self.discard else ()))
        hand = round.turn.hand.minus(code_of(self.discard)) if self.discard else round.turn.hand
        self._next_turn = round.coming_turn(at.seat).holding(hand)
        self.kept, self.has_opened = from_hand(hand), round.turn.opened
        self.draws, self.takes, self.closes = last == Draw(), plan[0] == Take(), not self.kept
        self.played = Counter(card for step in self.steps if step.made for card in step.cards)
        self.ending = self.kept, self.discard, Counter(round.turn.table.melds)
        self.jokers, self.points = hand.jokers, round.turn.options.cost_of(hand.listed())

    @cached_property
    def outs(self) -> tuple[Card, ...]:
        """The unseen cards whose draw would let the side open or, once it has opened, close."""
        return from_codes(outs(self._next_turn, listed(self.at.live)))

    @property
    def out_copies(self) -> int:
        return sum(self.at.copies(just(code_of(card))) for card in self.outs)

    @property
    def opening_points(self) -> int:
        """What the melds in the hand are worth towards an opening."""
        return most_points(self._next_turn)

    @property
    def loose(self) -> int | None:
        """How many real cards have neither a meld in the hand nor a place on the table.

        It is unknown if a card's place depends on another card, which a meld may need as well.
        """
        turn, loose = self._next_turn, self.at.reader.loose
        placed = placed_cards(turn, turn.hand)
        count = loose(turn.hand, placed & (turn.table.fits | swappable(turn))).size
        return count if count == loose(turn.hand, placed).size else None

    @property
    def pair_outs(self) -> int:
        """How many unseen cards would complete a pair of loose cards."""
        return self._completing(pairs_in(self._unmelded))

    def pairs_of(self, card: Card) -> tuple[tuple[Card, ...], int]:
        """The loose cards that pair with this one, and how many unseen cards would meld it."""
        own = just(code_of(card))
        partners = pairing_with(own) & self._unmelded
        return _cards(partners), self._completing([own | just(each) for each in listed(partners)])

    def is_loose(self, card: Card) -> bool:
        return has(self._unmelded, code_of(card))

    def keeps_whole(self, meld: Meld) -> bool:
        """Whether its cards stay together, in the hand or on the table."""
        groups = self.kept, *(step.made.cards for step in self.steps if step.made)
        return any({*meld.cards} <= {*group} for group in groups)

    def broken_meld(self) -> Meld | None:
        """The meld without a joker whose other cards the discard leaves loose."""
        if self.discard in (None, JOKER):
            return None
        assert self.discard
        turn, code, loose = self._last_turn, code_of(self.discard), self.at.reader.loose
        hand, placed = turn.hand.with_jokers(0), placed_cards(turn, turn.hand)
        if loose(hand.minus(code), placed).size <= loose(hand, placed).size:
            return None
        melds = [meld for meld in melds_in(hand.cards) if has(meld.cards, code)]
        return from_kernel(max(melds, key=lambda meld: meld.size)) if melds else None

    def discards(self) -> tuple[Card, ...]:
        """Every card that could have been the discard."""
        return _cards(self._last_turn.discardable())

    @property
    def places(self) -> int:
        """How many unseen cards fit a meld on the table, or are what a joker there stands for."""
        return self.at.copies(self._last_turn.table.fits | swappable(self._last_turn))

    def meld_for(self, card: Card) -> tuple[Meld, bool] | None:
        """A meld on the table that this card fits, and whether it would free a joker there."""
        options, code = self._last_turn.options, code_of(card)
        for meld in self._last_turn.table.melds:
            frees = options.swaps and has(options.freeing(meld), code)
            if frees or has(meld.fits, code):
                return from_kernel(meld), frees
        return None

    def run_near(self, card: Card) -> Meld | None:
        """A run on the table that this card would fit after one other card."""
        runs = self._last_turn.table.melds
        near = (run for run in runs if has(next_in_line(Table((run,))), code_of(card)))
        return next(map(from_kernel, near), None)

    @cached_property
    def _unmelded(self) -> CardSet:
        """The loose cards, if the jokers are left out of the melds."""
        turn = self._next_turn
        return self.at.reader.loose(turn.hand.with_jokers(0), placed_cards(turn, turn.hand)).once

    def _completing(self, pairs: list[CardSet]) -> int:
        cards = 0
        for pair in pairs:
            cards |= PAIRS[pair] | THE_JOKER
        return self.at.copies(cards)


def top_worth(card: Card) -> int:
    """The most that this card can count towards an opening."""
    return TOP_WORTH[code_of(card)]


def _cards(cards: CardSet) -> tuple[Card, ...]:
    return from_codes(listed(cards))
