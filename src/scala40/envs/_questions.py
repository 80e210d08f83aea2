"""What the environments ask the kernel. Cards are their numbers, from 0 to 52."""

from collections import Counter
from collections.abc import Callable, Sequence

from scala40 import Game, Move, Rules, View
from scala40._kernel.encoding import observation as sight
from scala40._kernel.rules import dealing
from scala40._kernel.rules.cards import JOKER, has
from scala40._kernel.rules.finishing import can_finish
from scala40._kernel.rules.hand import hand_of, whole_deck
from scala40._kernel.rules.moves import MOST_MELDS
from scala40._kernel.rules.piles import NOWHERE
from scala40._kernel.rules.round import NOBODY, PLAYING
from scala40._match import position
from scala40._match.state import round_of
from scala40._values.kernel_moves import kernel_move

# Chance. A game without a seed is played like any other, but chance must name each card that
# leaves the stock, and nobody may move while one is due.


def undealt_game(players: int, rules: Rules) -> Game:
    return Game(*position.first_deal(players, rules, None, None), None)


def given(game: Game, code: int) -> Game:
    """The game once this card of the stock has gone where a card is due."""
    return Game(dealing.given(round_of(game), code), game.scoreboard, None)


def is_card_due(game: Game) -> bool:
    return round_of(game).piles.due != NOWHERE


def receiver_of(game: Game) -> int | None:
    """The seat that alone will see the card that is due."""
    seat = dealing.receiver(round_of(game))
    return None if seat == NOBODY else seat


def stock_of(game: Game) -> bytes:
    return round_of(game).piles.stock


def reshuffles_of(game: Game) -> int:
    return round_of(game).piles.reshuffles


# Resampling.


def hidden_cards(game: Game, seat: int) -> Counter[int]:
    """The cards in this seat's hand that nobody else knows of."""
    round = round_of(game)
    return Counter(round.hands[seat].listed()) - Counter(round.seen.known[seat].listed())


def could_finish(game: Game, hidden: list[int]) -> bool:
    """Whether the seat to move could finish its turn, if these were its hidden cards."""
    round = round_of(game)
    hand = round.seen.known[round.seat].joined(hand_of(bytes(hidden)))
    return can_finish(round.turn.holding(hand))


def clue_of_discard(game: Game, discard: int) -> tuple[bool, frozenset[int] | None]:
    """What a discard that does not close tells of the rest of the hand, since T7 allowed it.

    The answer is whether the hand must hide another copy, and which cards it can hide at all.
    ``None`` is any card.
    """
    round = round_of(game)
    turn, hand = round.turn, round.seen.known[round.seat]
    hand = hand if hand.has(discard) else hand.plus(discard)
    hides_copy = has(turn.holding(hand).just_taken(), discard)
    # With two of every card in hand, no ban lapses for want of another discard.
    if has(turn.holding(whole_deck(2)).discardable(), discard):
        return hides_copy, None
    hand = hand.plus(discard) if hides_copy else hand
    cards = range(JOKER + 1)
    kept = [card for card in cards if has(turn.holding(hand.plus(card)).discardable(), discard)]
    return hides_copy, frozenset(kept)


# Actions and observations.

MAX_MELDS = MOST_MELDS
CARDS_WIDTH = sight.CARDS_WIDTH
MELD_WIDTH = sight.MELD_WIDTH
floats = sight.floats


def numbering(moves: Sequence[Move]) -> Callable[[Game | View], list[int]]:
    """A function that gives the places, in this list, of the legal moves of the seat to move."""
    number_of = {kernel_move(move): number for number, move in enumerate(moves)}.__getitem__

    def legal_numbers(state: Game | View) -> list[int]:
        round = round_of(state)
        return sorted(map(number_of, round.legal_moves())) if round.phase <= PLAYING else []

    return legal_numbers


def turn_of(state: Game | View) -> int:
    return round_of(state).turn_number


def sight_of(state: Game | View, seat: int | None, progress: bytes, rest: bytes) -> bytearray:
    """What this seat sees as 32-bit floats, with these parts of the match in their places."""
    seat = NOBODY if seat is None else seat
    return sight.sight(round_of(state).seen_by(seat), seat, progress, rest)
