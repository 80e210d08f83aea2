"""A saved game or view read back, and checked so that it plays on soundly.

A game is checked as the view of its seat to move, and then for what that seat cannot see.
"""

from collections import Counter
from collections.abc import Sequence

from scala40._game.game import Game
from scala40._game.public import DRAWING, GAME_OVER, PLAYING, Phase, Public, begin_turn
from scala40._game.scoreboard import Scoreboard, last_result
from scala40._game.scoring import HAND_SIZE
from scala40._game.seats import next_seat
from scala40._game.shuffle import as_seed, deck
from scala40._game.view import View
from scala40._referee.search import can_finish
from scala40._referee.turn import Table, TurnState
from scala40._storage import scores
from scala40._storage.node import MAX_NUMBER, Node
from scala40._storage.scores import check_copies
from scala40._values.cards import JOKER, Card, from_codes, spell, to_codes
from scala40._values.hand import pack, unpack
from scala40._values.meld import Meld
from scala40._values.rules import Rules

Cards = tuple[Card, ...]

_PUBLIC_KEYS = (
    *("phase", "dealer", "to_move", "turn", "opened", "table", "laid_by", "pile"),
    *("set_aside", "known", "scoreboard", "rules"),
)
GAME_KEYS = ("seed", "reshuffles", "hands", "drawn", "stock", *_PUBLIC_KEYS)
VIEW_KEYS = ("seat", "hand", "drawn", "hand_sizes", "stock_size", *_PUBLIC_KEYS)
_TURN_KEYS = ("number", "taken", "was_opened", "points_laid", "jokers_owed")

_MOST_MELDS = 108 // 3


def game(node: Node, rules: Rules) -> Game:
    public = _public(node, rules)
    places = node["hands"].per_seat(len(public.known))
    hands = [place.cards() for place in places]
    stock = node["stock"].cards()
    cards = [*_face_up(public), *stock, *(card for hand in hands for card in hand)]
    check_copies(node, cards, rules)
    if missing := Counter(deck(rules)) - Counter(to_codes(cards)):
        first = spell(from_codes([min(missing)]))
        raise node.error("missing_cards", count=missing.total(), card=first)
    for seat, (place, hand) in enumerate(zip(places, hands, strict=True)):
        _check_hand_size(place, public, seat, len(hand))
        _check_hand(node, place, public, seat, hand)
    _check_stock(node["stock"], public, len(stock))
    return Game(
        public,
        tuple(map(pack, hands)),
        to_codes(stock),
        node["seed"].read(as_seed),
        node["reshuffles"].number(),
        _drawn(node, public, hands[public.to_move]),
    )


def view(node: Node, rules: Rules) -> View:
    public = _public(node, rules)
    players = len(public.known)
    seat = None if node["seat"].value is None else node["seat"].seat(players)
    hand = node["hand"].cards()
    places = node["hand_sizes"].per_seat(players)
    sizes = tuple(place.number() for place in places)
    node["hand"].agrees(node["hand_sizes"], len(hand) == (0 if seat is None else sizes[seat]))

    known = list(map(unpack, public.known))
    seen = known if _under_way(public) else _shown_hands(public)
    held = [card for s, cards in enumerate(seen) for card in (hand if s == seat else cards)]
    face_up = _face_up(public)
    check_copies(node, [*face_up, *held], rules)
    for other, (place, count) in enumerate(zip(places, sizes, strict=True)):
        _check_hand_size(place, public, other, count)
        node["known"].agrees(place, len(known[other]) <= count)
        if not _under_way(public):
            node["known"].agrees(node["scoreboard"], _within(known[other], seen[other]))
    if seat is not None:
        _check_hand(node, node["hand"], public, seat, hand)

    stock_size = node["stock_size"].number()
    count, expected = len(face_up) + sum(sizes) + stock_size, len(deck(rules))
    if count != expected:
        raise node["stock_size"].error("wrong_card_count", count=count, deck=expected)
    _check_stock(node["stock_size"], public, stock_size)
    node["drawn"].agrees(node["seat"], node["drawn"].value is None or seat == public.to_move)
    return View(public, seat, pack(hand), _drawn(node, public, hand), sizes, stock_size)


def _public(node: Node, rules: Rules) -> Public:
    if rules.limit is None and rules.rounds is None:
        raise node["rules"].error("endless_game")
    board = scores.scoreboard(node["scoreboard"].only(scores.KEYS), rules)
    players = board.players
    phase = node["phase"].choice(Phase)
    node["phase"].agrees(node["scoreboard"], (phase is GAME_OVER) == board.is_over)
    to_move = node["to_move"].seat(players)
    opened = node["opened"].sides(players, rules)
    melds = tuple(item.read(Meld.parse) for item in node["table"].items(0, _MOST_MELDS))
    laid_by = tuple(item.seat(players) for item in node["laid_by"].items(0, _MOST_MELDS))
    node["laid_by"].agrees(node["table"], len(laid_by) == len(melds))
    known = [place.cards() for place in node["known"].per_seat(players)]
    check_copies(node["known"], (card for cards in known for card in cards), rules)
    pile = node["pile"].cards()
    set_aside = node["set_aside"].number(0, rules.jokers if rules.joker_swap == "set_aside" else 0)
    number = node["turn"].only(_TURN_KEYS)["number"].number(1, rules.turn_limit or MAX_NUMBER)
    public = Public(
        scoreboard=board,
        dealer=node["dealer"].seat(players),
        to_move=to_move,
        phase=phase,
        turn_number=number,
        turn=_turn(node, board, phase, number, Table(melds), to_move in opened),
        pile=to_codes(pile),
        known=tuple(map(pack, known)),
        opened=opened,
        laid_by=laid_by,
        set_aside=set_aside,
    )
    if _under_way(public):
        _check_round(node, public)
    else:
        _check_between_rounds(node, public)
    return public


def _turn(
    node: Node, board: Scoreboard, phase: Phase, number: int, table: Table, opened: bool
) -> TurnState:
    rules, saved = board.rules, node["turn"]
    was_opened, taken = saved["was_opened"].flag(), saved["taken"].card_or_none()
    laid, owed = saved["points_laid"].number(), saved["jokers_owed"].number(0, rules.jokers)
    if phase is not PLAYING:
        saved.agrees(node["phase"], taken is None and not laid and not owed)
        saved["was_opened"].agrees(node["opened"], was_opened == (opened and phase is DRAWING))
        if phase is DRAWING:
            return begin_turn(board, table, was_opened, number)
        return TurnState(rules, table, False, 1)
    turn = begin_turn(board, table, was_opened, number)
    turn.opened, turn.taken, turn.points_laid, turn.jokers_owed = opened, taken, laid, owed
    if was_opened:
        saved["was_opened"].agrees(node["opened"], opened)
        saved["points_laid"].agrees(saved["was_opened"], not laid)
    else:
        reached = laid > 0 and laid >= rules.opening_points
        saved["points_laid"].agrees(node["opened"], opened == reached)
        saved["taken"].agrees(node["rules"]["take_to_open"], taken is None or rules.take_to_open)
    if owed:
        saved["jokers_owed"].agrees(node["rules"]["joker_swap"], rules.joker_swap == "play")
        saved["jokers_owed"].agrees(node["opened"], opened and turn.swaps_once_opened)
    return turn


def _check_round(node: Node, public: Public) -> None:
    turn, mover, active = public.turn, public.to_move, public.scoreboard.active
    node["to_move"].agrees(node["scoreboard"]["active"], mover in active)
    node["opened"].agrees(node["scoreboard"]["active"], {*public.opened} <= {*active})
    node["pile"].agrees(node["phase"], public.pile or public.phase is PLAYING)

    # Only an opening under way is on the table before its side has opened: the last melds.
    early = [seat for seat in public.laid_by if seat not in public.opened]
    first = len(public.laid_by) - len(early)
    node["laid_by"].agrees(node["opened"], {*early, *public.laid_by[first:]} <= {mover})
    place = node["turn"]["points_laid"]
    if not turn.opened:
        opening = turn.table.melds[first:]
        place.agrees(node["table"], turn.points_laid == sum(meld.points for meld in opening))
        has_joker = any(JOKER in meld.cards for meld in opening)
        node["table"].agrees(node["rules"], turn.rules.jokers_in_opening or not has_joker)
    elif not turn.was_opened:
        melds = zip(turn.table.melds, public.laid_by, strict=True)
        place.agrees(
            node["table"], turn.points_laid <= sum(m.points for m, s in melds if s == mover)
        )

    # In the turn of the opening the taken card can be added to a meld and still be owed (T5b).
    if turn.taken is not None and turn.opened == turn.was_opened:
        node["turn"]["taken"].agrees(node["known"], turn.taken in unpack(public.known[mover]))


def _check_between_rounds(node: Node, public: Public) -> None:
    board = public.scoreboard
    node["phase"].agrees(node["scoreboard"]["results"], board.rounds_played)
    node["to_move"].agrees(node["dealer"], public.to_move == next_seat(public.dealer, board.active))


def _check_hand_size(place: Node, public: Public, seat: int, count: int) -> None:
    if not _under_way(public):
        place.agrees("scoreboard.results", count == len(_shown_hands(public)[seat]))
        return
    if seat not in public.scoreboard.active:
        low = high = 0
    elif seat == public.to_move and public.phase is PLAYING:
        low, high = public.turn.keep, HAND_SIZE + 1
    else:
        low, high = 1, HAND_SIZE
    if not low <= count <= high:
        code = "bad_hand_size" if high else "cards_when_out"
        raise place.error(code, seat=seat, count=count, low=low, high=high)


def _check_hand(node: Node, place: Node, public: Public, seat: int, hand: Cards) -> None:
    node["known"].agrees(place, _within(unpack(public.known[seat]), hand))
    if not _under_way(public):
        place.agrees(node["scoreboard"]["results"], _within(hand, _shown_hands(public)[seat]))
    has_drawn = seat == public.to_move and public.phase is PLAYING
    if has_drawn and not can_finish(public.turn, pack(hand)):
        raise place.error("no_legal_move", seat=seat)


def _check_stock(place: Node, public: Public, count: int) -> None:
    """T1 must always leave a card in the stock. Each turn takes one card and gives one back."""
    if not count:
        raise place.error("empty_stock")
    if count + len(public.pile) < (3 if public.phase is DRAWING else 2):
        raise place.error("too_few_to_draw")


def _drawn(node: Node, public: Public, hand: Cards) -> Card | None:
    place = node["drawn"]
    card = place.card_or_none()
    if card is not None:
        place.agrees(node["phase"], public.phase is PLAYING)
        place.agrees(node["turn"]["taken"], public.turn.taken is None)
        place.agrees(node["pile"], public.pile)
        place.agrees(node["table"], card in hand or card in _face_up(public)[len(public.pile) :])
    return card


def _under_way(public: Public) -> bool:
    return public.phase in (DRAWING, PLAYING)


def _shown_hands(public: Public) -> Sequence[Cards]:
    """E3: between rounds the hands are on the score sheet."""
    return last_result(public.scoreboard).hands


def _face_up(public: Public) -> list[Card]:
    """The pile, and then the table and the jokers set aside."""
    table = (card for meld in public.turn.table.melds for card in meld.cards)
    return [*from_codes(public.pile), *table, *[JOKER] * public.set_aside]


def _within(cards: Cards, hand: Cards) -> bool:
    return not cards or Counter(cards) <= Counter(hand)
