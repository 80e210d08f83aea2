"""Short ways to write the positions of the model's own tests."""

from tests.reference import match, scoring, turn
from tests.reference.basics import Rules, deck, in_order


def cards(text):
    return tuple(text.split())


def position(hand, *table, opened=False, top=None, first=False, **options):
    """Before the draw if the pile's top card is given, else after it."""
    hand, table = in_order(cards(hand)), tuple(map(cards, table))
    return turn.Turn(Rules(**options), hand, table, top, top is None, first, opened, opened)


def played(state, *moves):
    for move in moves:
        assert move in turn.legal_moves(state)
        state = turn.after(state, move)
    return state


def game(*hands, table=(), totals=None, rules=None, **fields):
    """Seat 0 has just drawn, and everybody has opened, unless `fields` says otherwise."""
    seats = len(hands)
    return match.Match(
        rules or Rules(),
        scoring.new_board(seats, totals),
        tuple(in_order(cards(hand)) for hand in hands),
        known=((),) * seats,
        pile=("3C",),
        stock=("4C", "5C"),
        dealer=seats - 1,
        to_move=0,
        phase="play",
        table=tuple(map(cards, table)),
        laid_by=(0,) * len(table),
        opened=tuple(range(seats)),
        number=9,
        was_opened=True,
    )._replace(**fields)


def dealt(rules, players, active, dealer, rng):
    stock = list(deck(rules))
    rng.shuffle(stock)
    sizes = [13 * (s in active) + (rules.dealer_gets_14 and s == dealer) for s in range(players)]
    hands = [[stock.pop() for _ in range(size)] for size in sizes]
    while rules.bury_joker_upcard and stock[0] == "JK":
        stock.append(stock.pop(0))
    turned = 0 if rules.dealer_gets_14 else 1
    return match.Layout(hands, stock[:turned], stock[turned:])
