"""A turn: all that decides which moves are legal, and what each move does to it (T2 to T7)."""

from __future__ import annotations

from typing import Final, final

from scala40._kernel.rules.cards import (
    ALL_CARDS,
    JOKER,
    NO_CARD,
    THE_JOKER,
    Card,
    CardSet,
    has,
    just,
)
from scala40._kernel.rules.hand import Hand
from scala40._kernel.rules.moves import ADD, LAY, Move
from scala40._kernel.rules.options import Options
from scala40._kernel.rules.table import Table
from scala40._kernel.rules.value import Value


@final
class Turn(Value):
    def __init__(
        self,
        options: Options,
        keep: int,
        was_opened: bool,
        table: Table,
        hand: Hand,
        taken: Card = NO_CARD,
        points_laid: int = 0,
        jokers_owed: int = 0,
    ) -> None:
        self.options: Final = options
        #: How many cards must be left when it comes to the discard (T5d).
        self.keep: Final = keep
        #: Whether the side had opened when the turn began.
        self.was_opened: Final = was_opened
        self.table: Final = table
        self.hand: Final = hand
        #: The card taken from the pile, until a copy of it is played.
        self.taken: Final = taken
        #: What has been laid towards the opening, up to and with the meld that opened.
        self.points_laid: Final = points_laid
        self.jokers_owed: Final = jokers_owed
        # Even at no points, it takes a meld to open.
        self.opened: Final = was_opened or points_laid >= max(options.opening_points, 1)

    def arguments(self) -> tuple[object, ...]:
        start = self.options, self.keep, self.was_opened
        return *start, self.table, self.hand, self.taken, self.points_laid, self.jokers_owed

    # What the house rules allow.

    def may_take(self) -> bool:
        """T2."""
        return self.opened or self.options.take_to_open

    def layable(self) -> CardSet:
        """T3: the cards that a new meld may hold."""
        return ALL_CARDS if self.opened else self.options.opening_cards

    def adds_once_opened(self) -> bool:
        """T4: whether cards may be added in this turn, as soon as the side has opened."""
        return self.was_opened or self.options.add_on_opening_turn

    def swaps_once_opened(self) -> bool:
        return self.options.swaps and self.adds_once_opened()

    # The duties.

    def must_open(self) -> bool:
        """T5a."""
        return not self.opened and (self.points_laid > 0 or self.taken != NO_CARD)

    def points_needed(self) -> int:
        return 0 if self.opened else max(self.options.opening_points - self.points_laid, 1)

    def owes_taken(self) -> bool:
        """T5b."""
        return self.taken != NO_CARD and self.options.must_play_taken

    def card_owed(self) -> CardSet:
        return just(self.taken) if self.owes_taken() else 0

    def plays_taken(self, kind: int, cards: CardSet) -> bool:
        """T5b: whether this kind of move, with these cards, plays the taken card."""
        return self.taken != NO_CARD and has(cards, self.taken) and (kind == LAY or self.was_opened)

    def spare(self) -> int:
        """T5d: how many more cards the hand may lose before the discard."""
        return self.hand.size - self.keep

    def unmet_duty(self) -> str:
        """T5a to T5c: the code of the first duty that stands in the way of a discard, if any."""
        if self.must_open() and not (self.options.close_without_opening and self.hand.size == 1):
            return "opening_too_low"
        if self.owes_taken():
            return "taken_card_unplayed"
        return "joker_unplayed" if self.jokers_owed else ""

    # The discard.

    def just_taken(self) -> CardSet:
        """T7: the taken card, if that is held back."""
        is_only_copy = self.taken != NO_CARD and self.hand.copies(self.taken) == 1
        return just(self.taken) if is_only_copy else 0

    def holds_back_playable(self) -> bool:
        return self.options.holds_back_playable(self.opened)

    def discardable(self) -> CardSet:
        """T5 and T7: the cards that may be discarded now."""
        return self.discardable_beside(self.table.fits)

    def discardable_beside(self, fits: CardSet, bans: int = 3) -> CardSet:
        """The same if these were the cards that fit the table, under the first so many bans."""
        if self.unmet_duty():
            return 0
        cards = _without(self.hand.cards, self.just_taken())
        if bans > 1 and self.holds_back_playable():
            cards = _without(cards, fits)
        return _without(cards, self.options.joker_held_back) if bans > 2 else cards

    # The moves.

    def holding(self, hand: Hand) -> Turn:
        """The same turn with another hand."""
        return self.later(self.table, hand, self.taken, self.points_laid, self.jokers_owed)

    def ended(self, hand: Hand, played_taken: bool) -> Turn:
        """As it would be if the side opened, paid its jokers and were left with this hand."""
        taken = NO_CARD if played_taken else self.taken
        return Turn(self.options, self.keep, True, self.table, hand, taken)

    def after_take(self, card: Card) -> Turn:
        return self.later(self.table, self.hand.plus(card), card, 0, 0)

    def after(self, move: Move) -> Turn:
        """After a lay, an add or a swap that the hand holds and the table takes."""
        options, table, cards = self.options, self.table, move.cards
        taken, points, owed = self.taken, self.points_laid, self.jokers_owed
        if move.meld is not None:
            table = table.plus(options.on_table(move.meld))
            hand = self.hand.minus_all(cards, move.size)
            points += 0 if self.opened else options.worth(move.meld)
        else:
            meld, hand = table.melds[move.target], self.hand.minus(move.card)
            if move.kind == ADD:
                table = table.changed(move.target, meld.added(move.card, move.end))
            else:
                table = table.changed(move.target, meld.swapped(move.card))
                hand = hand if options.swap_sets_aside else hand.plus(JOKER)
                owed += 1 if options.swap_owes_joker else 0
        if self.plays_taken(move.kind, cards):
            cards &= ~self.card_owed()  # One joker meets one duty.
            taken = NO_CARD
        if owed and cards & THE_JOKER:
            owed -= 1
        return self.later(table, hand, taken, points, owed)

    def after_all(self, moves: list[Move]) -> Turn:
        turn = self
        for move in moves:
            turn = turn.after(move)
        return turn

    def later(self, table: Table, hand: Hand, taken: Card, points: int, owed: int) -> Turn:
        """The same turn, once it has come this far."""
        return Turn(self.options, self.keep, self.was_opened, table, hand, taken, points, owed)


def _without(cards: CardSet, held: CardSet) -> CardSet:
    """T7: the cards without the held ones, unless no card would then be left."""
    return cards & ~held or cards
