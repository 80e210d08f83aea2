"""What the bots ask the kernel. A `Play` is the kernel's own, and is only ever handed back."""

from collections.abc import Iterable

from scala40 import JOKER, Card, Move, View
from scala40._kernel.expert import choices
from scala40._kernel.expert.choices import Play
from scala40._kernel.expert.network import WEIGHT_BITS, WHOLE, Layer, Weigher, mean, softmax
from scala40._kernel.expert.outlook import Outlook
from scala40._kernel.rules.cards import has
from scala40._kernel.rules.moves import THE_TAKE
from scala40._kernel.rules.round import PLAYING, Round
from scala40._kernel.rules.seats import side_of
from scala40._kernel.rules.shuffle import shuffled
from scala40._match.state import round_of
from scala40._values.cards import CARDS, code_of, from_codes, to_codes
from scala40._values.errors import check_type
from scala40._values.kernel_moves import kernel_move, public_moves
from scala40._values.refereeing import check_sender

__all__ = ["WEIGHT_BITS", "WHOLE", "Layer", "Play", "Weigher", "mean", "softmax"]


def check_to_move(view: View) -> None:
    """Refuse a view whose seat has no move to make."""
    check_sender(round_of(check_type("view", view, View)), view.seat)


def duties_of(view: View) -> tuple[bool, int]:
    """Whether the taken card must still be played (T5b), and what the opening still lacks."""
    turn = round_of(view).turn
    return turn.owes_taken(), turn.points_needed()


class Choices:
    """What one seat can see of a round: its choices, and the counts that describe each."""

    def __init__(self, round: Round, seat: int) -> None:
        self.round, self.seat, self._outlook = round, seat, Outlook(round, seat)
        self.has_drawn, self.opened = round.phase == PLAYING, round.seen.opened
        side = side_of(seat, round.setup.options.pairs)
        sizes = {other: round.hands[other].size for other in round.setup.active if other != seat}
        #: The fewest cards that a rival holds, and whether a partner holds just one.
        self.fewest_cards = min(size for other, size in sizes.items() if other not in side)
        self._partner_waits = any(sizes.get(other) == 1 for other in side)

    @staticmethod
    def of(view: View) -> "Choices":
        assert view.seat is not None
        return Choices(round_of(view), view.seat)

    def after(self, move: Move) -> "Choices":
        """For a legal take, lay, add or swap."""
        return Choices(self.round.after(kernel_move(move)), self.seat)

    def may_take(self) -> bool:
        return self.round.why_not(THE_TAKE) is None

    def closing_play(self) -> Play | None:
        """A play that leaves only the discard, if there is one."""
        return choices.closing_play(self.round.turn)

    def plays(self, width: int) -> list[Play]:
        """The lays, adds and swaps that are worth weighing: up to ``width`` of each length."""
        return choices.plays(self.round.turn, self._outlook.reader, width)

    def play_of(self, moves: Iterable[Move]) -> Play:
        """For legal lays, adds and swaps."""
        play = Play([], self.round.turn)
        for move in moves:
            play = play.then(kernel_move(move))
        return play

    def discards(self, play: Play) -> list[Card]:
        """The discards that are worth weighing after this play."""
        return [CARDS[code] for code in choices.discards(play.turn, self._outlook.reader)]

    def is_unsound(self, play: Play, discard: Card, *, must_open: bool) -> bool:
        """Whether this end of the turn is a plain mistake that the network does not always see."""
        kept = choices.worth_keeping(play.turn, self._outlook.reader, self._outlook.odds.live)
        return (
            (must_open and not play.turn.opened)
            # Such a partner can close only on what is on the table.
            or (self._partner_waits and choices.may_lay(play.turn))
            # It breaks a pair, although an idle card costs as much.
            or has(kept, code_of(discard))
        )

    def setting(self, *, ends_turn: bool) -> list[int]:
        """The counts that no choice changes: as they are now, or after this seat's discard."""
        return self._outlook.setting(ends_turn)

    def counts_now(self) -> list[int]:
        return self._outlook.now()

    def counts_after(self, play: Play, discard: Card) -> list[int]:
        return self._outlook.after(play.turn, code_of(discard))


def closes(play: Play) -> bool:
    return play.turn.hand.size == 1


def moves_of(play: Play) -> tuple[Move, ...]:
    return public_moves(play.moves)


def shuffled_pack(seed: str) -> tuple[Card, ...]:
    """The 52 real cards in an order that depends on the seed alone, and then the joker."""
    real = to_codes(card for card in CARDS if card is not JOKER)
    return (*from_codes(shuffled(real, seed, 0, 0)), JOKER)
