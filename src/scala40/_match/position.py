"""Where a game starts: its first deal, a described position, or one imagined from a view."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal

import attrs

from scala40._kernel.rules.dealing import DECKS
from scala40._kernel.rules.hand import hand_of
from scala40._kernel.rules.round import PLAYING, Round
from scala40._kernel.rules.shuffle import shuffled
from scala40._match.rounds import deal
from scala40._match.state import Phase, Turn, round_of
from scala40._match.validator import Position, as_round, faults_of
from scala40._match.view import View
from scala40._sheet.hand_points import Cards
from scala40._sheet.scoreboard import Scoreboard, last_result
from scala40._values.cards import Card, from_codes, to_codes
from scala40._values.errors import PositionError, RulesError, Scala40Error, check_type
from scala40._values.meld import Meld, from_kernel, to_kernel
from scala40._values.rules import Rules, has_an_end, options_of
from scala40._values.seats import check_seat, with_partners


def new_scoreboard(players: int, rules: Rules, totals: Sequence[int] | None = None) -> Scoreboard:
    """A game's scoreboard, which unlike one on its own must come to an end."""
    if not has_an_end(check_type("rules", rules, Rules)):
        raise RulesError("endless_game")
    return Scoreboard.new(players, rules, totals=totals)


def first_deal(
    players: int, rules: Rules, dealer: int | None, seed: str | None
) -> tuple[Round, Scoreboard]:
    """D4. Without a seed, the cards are left for chance to name."""
    board = new_scoreboard(players, rules)
    dealer = board.players - 1 if dealer is None else check_seat(dealer, board.players)
    return deal(board, dealer, seed), board


def described(
    hands: list[Cards],
    table: tuple[Meld, ...],
    pile: Cards,
    stock: Cards,
    rest: Literal["stock", "pile"],
    opened: Sequence[int],
    to_move: int,
    drawn: bool,
    turn_number: int | None,
    dealer: int | None,
    totals: Sequence[int] | None,
    rules: Rules,
    seed: str,
) -> tuple[Round, Scoreboard]:
    """See `Game.from_position`."""
    players = len(hands)
    faults: list[Scala40Error] = []
    try:
        board = new_scoreboard(players, rules, totals)
    except PositionError as fault:
        # Without sound totals, the hands are the best word on who is still in.
        faults.append(fault)
        board = new_scoreboard(players, rules)
        holders = tuple(seat for seat, hand in enumerate(hands) if hand)
        board = attrs.evolve(board, active=holders or board.active)
    strangers = tuple(seat for seat in opened if seat not in range(players))
    opened = tuple(seat for seat in with_partners(opened, rules) if seat in board.active)
    named = [*pile, *stock, *(c for cards in (*hands, *(m.cards for m in table)) for c in cards)]
    unnamed = from_codes(shuffled(_deck_without(named, rules), seed, 1, 0))
    stock, pile = _piles(stock, pile, unnamed, rest)
    number = len(board.active) + 1 if turn_number is None else turn_number
    position = Position(
        scoreboard=board,
        phase=Phase.PLAY if drawn else Phase.DRAW,
        dealer=board.active[-1] if dealer is None else dealer,
        to_move=to_move,
        turn=Turn(
            number=number, taken=None, was_opened=to_move in opened, points_laid=0, jokers_owed=0
        ),
        opened=opened + strangers,
        table=tuple(from_kernel(options_of(rules).on_table(to_kernel(meld))) for meld in table),
        laid_by=opened[:1] * len(table),
        pile=pile,
        known=[()] * players,
        hands=hands,
        stock=stock,
    )
    if faults := faults + [fault for _, fault in faults_of(position)]:
        raise PositionError(
            "invalid_position", faults=[{"code": f.code} | f.details for f in faults]
        )
    return as_round(position), board


def imagined(view: View, seed: str) -> Round:
    """See `Game.from_view`."""
    round = round_of(view)
    if view.seat != view.to_move and round.turn.unmet_duty():
        raise PositionError("unmet_duty", seat=view.to_move)
    sure = [view.hand if seat == view.seat else known for seat, known in enumerate(view.known)]
    if round.phase > PLAYING:
        sure = [shown or sure[at] for at, shown in enumerate(last_result(view.scoreboard).hands)]
    # Round 0 is no real round, so this order has nothing to do with any later deal.
    unseen = shuffled(to_codes(Counter(view.unseen).elements()), seed, 0, 0)
    hands = []
    for cards, count in zip(sure, view.hand_sizes, strict=True):
        missing = count - len(cards)
        hands.append(hand_of(to_codes(cards) + unseen[:missing]))
        unseen = unseen[missing:]
    return round.with_cards(tuple(hands), round.piles.with_stock(unseen))


def _deck_without(cards: Iterable[Card], rules: Rules) -> bytes:
    return bytes((Counter(DECKS[rules.jokers]) - Counter(to_codes(cards))).elements())


def _piles(stock: Cards, pile: Cards, unnamed: Cards, rest: str) -> tuple[Cards, Cards]:
    if rest == "stock":
        stock += unnamed
    else:
        pile = unnamed + pile
    # Turning the bottom card leaves those that were named for the stock where they are.
    return (stock, pile) if pile else (stock[:-1], stock[-1:])
