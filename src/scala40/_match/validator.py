"""Whether a position is one that plays on soundly. Described and saved positions both come here."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from scala40._kernel.rules import turn as kernel
from scala40._kernel.rules.cards import FACE_DOWN, NO_CARD
from scala40._kernel.rules.dealing import DECKS, HAND_SIZE
from scala40._kernel.rules.finishing import can_finish
from scala40._kernel.rules.hand import face_down
from scala40._kernel.rules.piles import Piles
from scala40._kernel.rules.round import Round
from scala40._kernel.rules.seen import Seen
from scala40._kernel.rules.table import Table
from scala40._kernel.rules.verdict import why_not_on_table
from scala40._match.rounds import between_rounds, setup_of
from scala40._match.state import PHASES, Phase, Turn
from scala40._sheet.hand_points import Cards
from scala40._sheet.hindsight import results_backwards
from scala40._sheet.scoreboard import Scoreboard, last_result, ledger_of
from scala40._sheet.standing import decided
from scala40._values.cards import JOKER, Card, code_of, excess_copies, from_codes, to_codes, to_hand
from scala40._values.errors import FormatError, PositionError, Scala40Error
from scala40._values.kernel_facts import details_of
from scala40._values.meld import Meld, to_kernel
from scala40._values.rules import options_of
from scala40._values.seats import MAX_PLAYERS, Seats
from scala40._words.messages import quote

MAX_TURN = 10**12
_PHASE_NUMBERS = {phase: number for number, phase in PHASES.items()}

#: The field that is at fault, such as ``hands[1]``, and what is wrong with it. Only saved data can
#: have a fault that is a `FormatError`.
Fault = tuple[str, Scala40Error]
#: A field, another that it must agree with, and whether it does.
_Claim = tuple[str, str, object]


class Position(NamedTuple):
    """The fields of a game or a view, unchecked. Cards that are face down are only counted."""

    scoreboard: Scoreboard
    phase: Phase
    dealer: int
    to_move: int
    turn: Turn
    opened: Seats
    table: tuple[Meld, ...]
    laid_by: Seats
    pile: Cards
    known: Sequence[Cards]
    hands: Sequence[Cards | int]
    stock: Cards | int
    set_aside: int = 0
    drawn: Card | None = None
    reshuffles: int = 0

    @property
    def is_under_way(self) -> bool:
        return self.phase in (Phase.DRAW, Phase.PLAY)


def faults_of(position: Position) -> list[Fault]:
    """Every plain fault. If there is none, the first place where two fields disagree."""
    if faults := (
        _disagreement(_phase_claims(position))
        or [*_layout_faults(position), *_hand_faults(position)]
        or list(islice(_deck_faults(position), 1))
    ):
        return faults
    round = as_round(position)
    return _disagreement(_claims(position, round)) or list(_dead_end(position, round))


def as_round(position: Position) -> Round:
    """The kernel's round, for a position without plain faults."""
    turn, stock, mover = position.turn, position.stock, position.to_move
    setup = setup_of(position.scoreboard, position.dealer)
    options = setup.options
    hands = tuple([face_down(h) if isinstance(h, int) else to_hand(h) for h in position.hands])
    table = Table(tuple([options.on_table(to_kernel(meld)) for meld in position.table]))
    start = setup.begin_turn(turn.number, turn.was_opened, table, hands[mover])
    so_far = start.later(table, start.hand, _code(turn.taken), turn.points_laid, turn.jokers_owed)
    codes = bytes([FACE_DOWN]) * stock if isinstance(stock, int) else to_codes(stock)
    piles = Piles(codes, to_codes(position.pile), position.reshuffles, _code(position.drawn))
    known = tuple(map(to_hand, position.known))
    seen = Seen(position.opened, position.laid_by, known, position.set_aside)
    phase = _PHASE_NUMBERS[position.phase]
    round = Round(setup, mover, turn.number, phase, so_far, hands, piles, seen)
    return round if position.is_under_way else between_rounds(round, position.scoreboard)


def _phase_claims(position: Position) -> Iterator[_Claim]:
    board, ledger = position.scoreboard, ledger_of(position.scoreboard)
    is_decided = bool(decided(ledger.now, board.rules).winners)
    yield "phase", "scoreboard", (position.phase is Phase.GAME_OVER) == board.is_over == is_decided
    # Between rounds the hands are in the last result, so rounds played on paper will not do.
    yield "phase", "scoreboard.results", position.is_under_way or any(results_backwards(ledger))


def _layout_faults(position: Position) -> Iterator[Fault]:
    rules, seats = position.scoreboard.rules, range(len(position.hands))
    named = [("to_move", position.to_move), ("dealer", position.dealer)]
    named += [("opened", seat) for seat in position.opened]
    for place, seat in [(place, seat) for place, seat in named if seat not in seats][:MAX_PLAYERS]:
        yield place, PositionError("no_such_seat", word=quote(seat), last=seats[-1])
    yield from (("", fault) for fault in excess_copies(_placed(position), rules))
    # T1 must always leave a card in the stock. Each turn takes one card and gives one back.
    if not position.stock:
        yield "stock", PositionError("empty_stock")
    if _count(position.stock) + len(position.pile) < (3 if position.phase is Phase.DRAW else 2):
        yield "stock", PositionError("too_few_to_draw")
    if position.table and not position.laid_by and not {*position.opened} & {*seats}:
        yield "laid_by", PositionError("nobody_opened")
    number, last = position.turn.number, rules.turn_limit or MAX_TURN
    if not 1 <= number <= last:
        yield "turn.number", PositionError("bad_turn_number", word=quote(number), high=last)
    for at, meld in enumerate(position.table):
        if refusal := why_not_on_table(options_of(rules), to_kernel(meld)):
            yield f"table[{at}]", PositionError(refusal.code, **details_of(refusal))


def _hand_faults(position: Position) -> Iterator[Fault]:
    board, mover, sizes = position.scoreboard, position.to_move, list(map(_count, position.hands))
    has_drawn = mover if position.phase is Phase.PLAY else None
    for seat, count in enumerate(sizes):
        place, low, high = f"hands[{seat}]", 1, HAND_SIZE + (seat == has_drawn)
        if not position.is_under_way:
            low, high = 0, HAND_SIZE + 1
        elif seat not in board.active:
            if count:
                yield place, PositionError("cards_when_out", seat=seat)
            continue
        if not low <= count <= high:
            yield place, PositionError("bad_hand_size", seat=seat, count=count, low=low, high=high)
    if position.is_under_way and mover in range(len(sizes)):
        keep = options_of(board.rules, len(board.active)).cards_to_keep
        if mover not in board.active:
            yield "to_move", PositionError("seat_is_out", seat=mover)
        elif mover == has_drawn and 0 < sizes[mover] < keep(min(position.turn.number, MAX_TURN)):
            yield f"hands[{mover}]", PositionError("no_legal_move", seat=mover)


def _deck_faults(position: Position) -> Iterator[Fault]:
    rules = position.scoreboard.rules
    known = (card for cards in position.known for card in cards)
    yield from (("known", fault) for fault in excess_copies(known, rules))
    deck = DECKS[rules.jokers]
    count = len(_face_up(position)) + sum(map(_count, (*position.hands, position.stock)))
    if count != len(deck) and isinstance(position.stock, int):
        yield "stock", FormatError("wrong_card_count", count=count, deck=len(deck))
    elif count != len(deck):
        missing = Counter(from_codes(deck)) - Counter(_placed(position))
        yield "", FormatError("missing_cards", count=missing.total(), card=str(min(missing)))


def _claims(position: Position, round: Round) -> Iterator[_Claim]:
    rules = position.scoreboard.rules
    yield "laid_by", "table", len(position.laid_by) == len(position.table)
    for at, (meld, laid) in enumerate(zip(position.table, round.turn.table.melds, strict=True)):
        yield f"table[{at}]", "rules.set_joker", to_kernel(meld) is laid
    yield "set_aside", "rules.joker_swap", rules.joker_swap == "set_aside" or not position.set_aside
    for seat, (hand, known) in enumerate(zip(position.hands, position.known, strict=True)):
        is_held = len(known) <= hand if isinstance(hand, int) else _within(known, hand)
        yield "known", f"hands[{seat}]", is_held
    if position.phase is Phase.PLAY:
        yield from _turn_claims(position, round.turn)
    else:
        turn, opened = position.turn, position.to_move in position.opened
        yield "turn", "phase", turn.taken is None and not turn.points_laid and not turn.jokers_owed
        yield "turn.was_opened", "opened", turn.was_opened == (opened and position.is_under_way)
        yield "drawn", "phase", position.drawn is None
    if position.is_under_way:
        yield from _table_claims(position)
        return
    yield "to_move", "dealer", position.to_move == round.seat
    # E3: between rounds the hands are on the score sheet, but for those that nobody showed.
    result = last_result(position.scoreboard)
    for seat, (hand, shown) in enumerate(zip(position.hands, result.hands, strict=True)):
        if shown or seat == result.closer:
            is_shown = hand == len(shown) if isinstance(hand, int) else sorted(hand) == [*shown]
            yield f"hands[{seat}]", "scoreboard.results", is_shown
            yield "known", "scoreboard", _within(position.known[seat], shown)


def _turn_claims(position: Position, turn: kernel.Turn) -> Iterator[_Claim]:
    mover, taken, drawn = position.to_move, position.turn.taken, position.drawn
    opened, options = mover in position.opened, turn.options
    if turn.was_opened:
        yield "turn.was_opened", "opened", opened
        yield "turn.points_laid", "turn.was_opened", not turn.points_laid
    else:
        yield "turn.points_laid", "opened", opened == turn.opened
        yield "turn.taken", "rules.take_to_open", taken is None or options.take_to_open
    if turn.jokers_owed:
        yield "turn.jokers_owed", "rules.joker_swap", options.swap_owes_joker
        yield "turn.jokers_owed", "rules.jokers", turn.jokers_owed <= options.jokers
        yield "turn.jokers_owed", "opened", opened and turn.swaps_once_opened()
    # In the turn of the opening the taken card can be added to a meld and still be owed (T5b).
    if taken is not None and opened == turn.was_opened:
        yield "turn.taken", "known", taken in position.known[mover]
    if drawn is not None:
        hand, played = position.hands[mover], _face_up(position)[len(position.pile) :]
        yield "drawn", "turn.taken", taken is None
        yield "drawn", "pile", position.pile
        yield "drawn", f"hands[{mover}]", not isinstance(hand, int) and drawn in (*hand, *played)


def _table_claims(position: Position) -> Iterator[_Claim]:
    board, mover, laid = position.scoreboard, position.to_move, position.turn.points_laid
    yield "opened", "scoreboard.active", {*position.opened} <= {*board.active}
    yield "pile", "phase", position.pile or position.phase is Phase.PLAY
    # Only an opening under way is on the table before its side has opened: the last melds.
    early = [seat for seat in position.laid_by if seat not in position.opened]
    first = len(position.laid_by) - len(early)
    yield "laid_by", "opened", {*early, *position.laid_by[first:]} <= {mover}
    if mover not in position.opened:
        opening = position.table[first:]
        yield "turn.points_laid", "table", laid == sum(meld.worth(board.rules) for meld in opening)
        has_joker = any(JOKER in meld.cards for meld in opening)
        yield "table", "rules", board.rules.jokers_in_opening or not has_joker
    elif laid:
        melds = zip(position.table, position.laid_by, strict=True)
        most = sum(meld.worth(board.rules) for meld, seat in melds if seat == mover)
        yield "turn.points_laid", "table", laid <= most


def _dead_end(position: Position, round: Round) -> Iterator[Fault]:
    """T6, for a player who has drawn and whose cards are face up."""
    mover = position.to_move
    is_playing = position.phase is Phase.PLAY and not isinstance(position.hands[mover], int)
    if is_playing and not can_finish(round.turn):
        yield f"hands[{mover}]", PositionError("no_legal_move", seat=mover)


def _disagreement(claims: Iterator[_Claim]) -> list[Fault]:
    for place, other, holds in claims:
        if not holds:
            return [(place, FormatError("inconsistent", other=other))]
    return []


def _face_up(position: Position) -> list[Card]:
    """The pile, and then the table and the jokers set aside."""
    table = (card for meld in position.table for card in meld.cards)
    return [*position.pile, *table, *[JOKER] * position.set_aside]


def _placed(position: Position) -> list[Card]:
    """Every card whose place is known."""
    cards, seen = _face_up(position), position.known
    if not position.is_under_way:
        shown = last_result(position.scoreboard).hands
        seen = [hand or known for hand, known in zip(shown, seen, strict=True)]
    for held, sure in *zip(position.hands, seen, strict=True), (position.stock, ()):
        cards += sure if isinstance(held, int) else held
    return cards


def _count(cards: Cards | int) -> int:
    return cards if isinstance(cards, int) else len(cards)


def _code(card: Card | None) -> int:
    return NO_CARD if card is None else code_of(card)


def _within(cards: Cards, hand: Cards) -> bool:
    return not cards or Counter(cards) <= Counter(hand)
