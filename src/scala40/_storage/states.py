"""A saved game or view read back, and checked so that it plays on soundly.

A game is checked as the view of its seat to move, and then for what that seat cannot see.
"""

from collections import Counter
from collections.abc import Sequence

from scala40._kernel.rules.cards import NO_CARD
from scala40._kernel.rules.dealing import DECKS, HAND_SIZE
from scala40._kernel.rules.finishing import can_finish
from scala40._kernel.rules.hand import NO_HAND, face_down
from scala40._kernel.rules.moves import MOST_MELDS
from scala40._kernel.rules.piles import Piles
from scala40._kernel.rules.round import NOBODY, Round
from scala40._kernel.rules.seen import Seen
from scala40._kernel.rules.table import Table
from scala40._kernel.rules.turn import Turn
from scala40._match.game import Game
from scala40._match.position import face_up
from scala40._match.rounds import between_rounds, setup_of
from scala40._match.seeds import as_any_seed
from scala40._match.state import PHASES, Phase, round_of
from scala40._match.view import View
from scala40._sheet.scoreboard import last_result
from scala40._storage import scores
from scala40._storage.node import MAX_NUMBER, Node
from scala40._storage.scores import check_copies
from scala40._values.cards import JOKER, Card, code_of, from_codes, spell, to_codes, to_hand
from scala40._values.meld import Meld, to_kernel
from scala40._values.rules import Rules, has_an_end, options_of

Cards = tuple[Card, ...]

_PUBLIC_KEYS = (
    *("phase", "dealer", "to_move", "turn", "opened", "table", "laid_by", "pile"),
    *("set_aside", "known", "scoreboard", "rules"),
)
GAME_KEYS = ("seed", "reshuffles", "hands", "drawn", "stock", *_PUBLIC_KEYS)
VIEW_KEYS = ("seat", "hand", "drawn", "hand_sizes", "stock_size", *_PUBLIC_KEYS)
_TURN_KEYS = ("number", "taken", "was_opened", "points_laid", "jokers_owed")

_PHASE_NUMBERS = {phase: number for number, phase in PHASES.items()}


def game(node: Node, rules: Rules) -> Game:
    public = _public(node, rules)
    places = node["hands"].per_seat(public.players)
    hands = [place.cards() for place in places]
    stock = node["stock"].cards()
    cards = [*face_up(public), *stock, *(card for hand in hands for card in hand)]
    check_copies(node, cards, rules)
    if missing := Counter(DECKS[rules.jokers]) - Counter(to_codes(cards)):
        first = spell(from_codes([min(missing)]))
        raise node.error("missing_cards", count=missing.total(), card=first)
    for seat, (place, hand) in enumerate(zip(places, hands, strict=True)):
        _check_hand_size(place, public, seat, len(hand))
        _check_hand(node, place, public, seat, hand)
    _check_stock(node["stock"], public, len(stock))
    seed, reshuffles = node["seed"].read(as_any_seed), node["reshuffles"].number()
    drawn = _drawn(node, public, hands[public.to_move])
    piles = Piles(to_codes(stock), to_codes(public.pile), reshuffles, drawn)
    round = round_of(public).with_cards(tuple(map(to_hand, hands)), piles)
    return Game(round, public.scoreboard, seed)


def view(node: Node, rules: Rules) -> View:
    public = _public(node, rules)
    players = public.players
    seat = None if node["seat"].value is None else node["seat"].seat(players)
    hand = node["hand"].cards()
    places = node["hand_sizes"].per_seat(players)
    sizes = tuple(place.number() for place in places)
    node["hand"].agrees(node["hand_sizes"], len(hand) == (0 if seat is None else sizes[seat]))

    known = public.known
    seen = known if _under_way(public) else _shown_hands(public)
    held = [card for s, cards in enumerate(seen) for card in (hand if s == seat else cards)]
    shown = face_up(public)
    check_copies(node, [*shown, *held], rules)
    for other, (place, count) in enumerate(zip(places, sizes, strict=True)):
        _check_hand_size(place, public, other, count)
        node["known"].agrees(place, len(known[other]) <= count)
        if not _under_way(public):
            node["known"].agrees(node["scoreboard"], _within(known[other], seen[other]))
    if seat is not None:
        _check_hand(node, node["hand"], public, seat, hand)

    stock_size = node["stock_size"].number()
    count, expected = len(shown) + sum(sizes) + stock_size, len(DECKS[rules.jokers])
    if count != expected:
        raise node["stock_size"].error("wrong_card_count", count=count, deck=expected)
    _check_stock(node["stock_size"], public, stock_size)
    node["drawn"].agrees(node["seat"], node["drawn"].value is None or seat == public.to_move)
    hands = [to_hand(hand) if at == seat else face_down(size) for at, size in enumerate(sizes)]
    piles = Piles(bytes(stock_size), to_codes(public.pile), 0, _drawn(node, public, hand))
    round = round_of(public).with_cards(tuple(hands), piles)
    return View(round.seen_by(NOBODY if seat is None else seat), public.scoreboard, seat)


def _public(node: Node, rules: Rules) -> View:
    """What everybody sees, as a spectator's view whose hands and stock are still empty."""
    if not has_an_end(rules):
        raise node["rules"].error("endless_game")
    board = scores.scoreboard(node["scoreboard"].only(scores.KEYS), rules)
    players = board.players
    phase = node["phase"].choice(Phase)
    node["phase"].agrees(node["scoreboard"], (phase is Phase.GAME_OVER) == board.is_over)
    to_move = node["to_move"].seat(players)
    opened = node["opened"].sides(players, rules)
    melds = tuple(_meld(item, rules) for item in node["table"].items(0, MOST_MELDS))
    laid_by = tuple(item.seat(players) for item in node["laid_by"].items(0, MOST_MELDS))
    node["laid_by"].agrees(node["table"], len(laid_by) == len(melds))
    known = [place.cards() for place in node["known"].per_seat(players)]
    check_copies(node["known"], (card for cards in known for card in cards), rules)
    pile = node["pile"].cards()
    set_aside = node["set_aside"].number(0, rules.jokers if rules.joker_swap == "set_aside" else 0)
    number = node["turn"].only(_TURN_KEYS)["number"].number(1, rules.turn_limit or MAX_NUMBER)
    setup = setup_of(board, node["dealer"].seat(players))
    was_opened = node["turn"]["was_opened"].flag()
    start = setup.begin_turn(number, was_opened, Table(tuple(map(to_kernel, melds))), NO_HAND)
    turn = _turn(node, start, phase, to_move in opened)
    seen = Seen(opened, laid_by, tuple(map(to_hand, known)), set_aside)
    hands, piles = (NO_HAND,) * players, Piles(b"", to_codes(pile))
    round = Round(setup, to_move, number, _PHASE_NUMBERS[phase], turn, hands, piles, seen)
    public = View(round, board, None)
    if _under_way(public):
        _check_round(node, public)
        return public
    node["phase"].agrees(node["scoreboard"]["results"], board.rounds_played)
    round = between_rounds(round, board)
    node["to_move"].agrees(node["dealer"], to_move == round.seat)
    return View(round, board, None)


def _meld(node: Node, rules: Rules) -> Meld:
    meld, options = node.read(Meld.parse), options_of(rules)
    inner = to_kernel(meld)
    node.agrees(
        "rules.set_joker", options.on_table(inner) is inner and not options.lacks_name(inner)
    )
    return meld


def _turn(node: Node, start: Turn, phase: Phase, opened: bool) -> Turn:
    options, saved, was_opened = start.options, node["turn"], start.was_opened
    taken = saved["taken"].card_or_none()
    laid, owed = saved["points_laid"].number(), saved["jokers_owed"].number(0, options.jokers)
    if phase is not Phase.PLAY:
        saved.agrees(node["phase"], taken is None and not laid and not owed)
        saved["was_opened"].agrees(node["opened"], was_opened == (opened and phase is Phase.DRAW))
        return start
    code = NO_CARD if taken is None else code_of(taken)
    turn = Turn(options, start.keep, was_opened, start.table, NO_HAND, code, laid, owed)
    if was_opened:
        saved["was_opened"].agrees(node["opened"], opened)
        saved["points_laid"].agrees(saved["was_opened"], not laid)
    else:
        saved["points_laid"].agrees(node["opened"], opened == turn.opened)
        saved["taken"].agrees(node["rules"]["take_to_open"], taken is None or start.may_take())
    if owed:
        saved["jokers_owed"].agrees(node["rules"]["joker_swap"], options.swap_owes_joker)
        saved["jokers_owed"].agrees(node["opened"], opened and turn.swaps_once_opened())
    return turn


def _check_round(node: Node, public: View) -> None:
    turn, mover, active = public.turn, public.to_move, public.scoreboard.active
    opened = mover in public.opened
    node["to_move"].agrees(node["scoreboard"]["active"], mover in active)
    node["opened"].agrees(node["scoreboard"]["active"], {*public.opened} <= {*active})
    node["pile"].agrees(node["phase"], public.pile or public.phase is Phase.PLAY)

    # Only an opening under way is on the table before its side has opened: the last melds.
    early = [seat for seat in public.laid_by if seat not in public.opened]
    first = len(public.laid_by) - len(early)
    node["laid_by"].agrees(node["opened"], {*early, *public.laid_by[first:]} <= {mover})
    place = node["turn"]["points_laid"]
    if not opened:
        opening = public.table[first:]
        place.agrees(
            node["table"], turn.points_laid == sum(meld.worth(public.rules) for meld in opening)
        )
        has_joker = any(JOKER in meld.cards for meld in opening)
        node["table"].agrees(node["rules"], public.rules.jokers_in_opening or not has_joker)
    elif not turn.was_opened:
        melds = zip(public.table, public.laid_by, strict=True)
        place.agrees(
            node["table"],
            turn.points_laid <= sum(m.worth(public.rules) for m, s in melds if s == mover),
        )

    # In the turn of the opening the taken card can be added to a meld and still be owed (T5b).
    if turn.taken is not None and opened == turn.was_opened:
        node["turn"]["taken"].agrees(node["known"], turn.taken in public.known[mover])


def _check_hand_size(place: Node, public: View, seat: int, count: int) -> None:
    if not _under_way(public):
        place.agrees("scoreboard.results", count == len(_shown_hands(public)[seat]))
        return
    if seat not in public.scoreboard.active:
        low = high = 0
    elif seat == public.to_move and public.phase is Phase.PLAY:
        low, high = round_of(public).turn.keep, HAND_SIZE + 1
    else:
        low, high = 1, HAND_SIZE
    if not low <= count <= high:
        code = "bad_hand_size" if high else "cards_when_out"
        raise place.error(code, seat=seat, count=count, low=low, high=high)


def _check_hand(node: Node, place: Node, public: View, seat: int, hand: Cards) -> None:
    node["known"].agrees(place, _within(public.known[seat], hand))
    if not _under_way(public):
        place.agrees(node["scoreboard"]["results"], _within(hand, _shown_hands(public)[seat]))
    has_drawn = seat == public.to_move and public.phase is Phase.PLAY
    if has_drawn and not can_finish(round_of(public).turn.holding(to_hand(hand))):
        raise place.error("no_legal_move", seat=seat)


def _check_stock(place: Node, public: View, count: int) -> None:
    """T1 must always leave a card in the stock. Each turn takes one card and gives one back."""
    if not count:
        raise place.error("empty_stock")
    if count + len(public.pile) < (3 if public.phase is Phase.DRAW else 2):
        raise place.error("too_few_to_draw")


def _drawn(node: Node, public: View, hand: Cards) -> int:
    place = node["drawn"]
    card = place.card_or_none()
    if card is not None:
        place.agrees(node["phase"], public.phase is Phase.PLAY)
        place.agrees(node["turn"]["taken"], public.turn.taken is None)
        place.agrees(node["pile"], public.pile)
        place.agrees(node["table"], card in hand or card in face_up(public)[len(public.pile) :])
    return NO_CARD if card is None else code_of(card)


def _under_way(public: View) -> bool:
    return public.phase in (Phase.DRAW, Phase.PLAY)


def _shown_hands(public: View) -> Sequence[Cards]:
    """E3: between rounds the hands are on the score sheet."""
    return last_result(public.scoreboard).hands


def _within(cards: Cards, hand: Cards) -> bool:
    return not cards or Counter(cards) <= Counter(hand)
