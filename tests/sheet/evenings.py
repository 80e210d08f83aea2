"""Random evenings at a real table: the reference model's lines, and the calls that write them."""

import contextlib

from scala40 import Scala40Error, Scoreboard
from tests.against_model.positions import NO_HOUSE_RULES, random_rules
from tests.reference import sheet


def random_start(rng):
    """Rules, and a `Start` that can stand under them."""
    while True:
        players = rng.randint(2, 6)
        rules = random_rules(rng, players, **rng.choice(({}, NO_HOUSE_RULES, NO_HOUSE_RULES)))
        rules = rules.evolve(rounds=rng.choice((None, None, rules.rounds, 6)))
        sides = 2 if rules.pairs else players

        def by_seat(*choices, sides=sides, players=players):
            return tuple(rng.choices(choices, k=sides)) * (players // sides)

        start = sheet.Start(by_seat(0))
        if rng.random() < 0.5:
            start = sheet.Start(by_seat(0, -25, 10, 55, 90, 100, 101))
        if rng.random() < 0.2:
            won = by_seat(0, 0, 1)
            played = sum(won[:sides]) + rng.randrange(2)
            start = sheet.Start(start.totals, by_seat(0, int(rules.reentry)), played, won)
        with contextlib.suppress(Scala40Error):
            begin(rules, start)
            return rules, start


def with_any_scoring(rules, rng):
    return rules.evolve(
        joker_points=rng.choice((25, 1, 50, 100_000)),
        unopened_doubles=rng.random() < 0.5,
        in_hand_bonus=rng.choice((0, 25)),
        closing_bonus=rng.choice((0, 10, 200)),
    )


def begin(rules, start):
    return Scoreboard.new(len(start.totals), rules, **start._asdict())


def random_round(rng, active, players):
    """Mostly a round that the seats still in could have played."""
    seats = active if rng.random() < 0.93 else range(players)
    closer, other = rng.choice(seats), rng.choice(seats)
    hands = {
        seat: rng.choice((0, 3, 9, 21, 40, 90, 110, (f"{seat + 2}C", f"{seat + 2}D")))
        for seat in seats
        if seat != closer and rng.random() < 0.99
    }
    chance = rng.random()
    if chance < 0.08:
        hands, withdrawn = rng.choice((hands, {})), rng.choice((None, other))
        void = "abandoned" if chance < 0.06 else None
        return sheet.Round(None, hands, void=void, withdrawn=withdrawn)
    if chance < 0.2:
        return sheet.Round(closer, {s: h for s, h in hands.items() if s != other}, absent=(other,))
    return sheet.Round(closer, hands, (other,) * (chance < 0.4), rng.random() < 0.2)


def random_line(rng, board):
    seats = board.active if rng.random() < 0.9 else range(board.players)
    back = board.results[-1].came_back if board.results else ()
    chance = rng.random()
    if chance < (0.35 if back else 0.06):
        return sheet.Withdrawal(rng.choice((*back, *back, rng.choice(seats))))
    if chance > 0.98:
        return sheet.Finish()
    if chance > 0.9:
        return sheet.Join(rng.choice((None, None, 0, 70, 101)))
    if chance > 0.78:
        charged = rng.sample(seats, rng.randint(1, len(seats)))
        return sheet.Charge({seat: rng.choice((-30, 7, 21, 60, 120)) for seat in charged})
    return random_round(rng, board.active, board.players)


def arguments(line):
    return line._asdict()


def write(board, line):
    if line.kind == "round":
        return board.record(**arguments(line))
    return getattr(board, "withdraw" if line.kind == "withdrawal" else line.kind)(*line)


def random_sheets(rng, lines=10):
    """Each state of one evening's sheet."""
    board = begin(*random_start(rng))
    yield board
    for _ in range(lines):
        with contextlib.suppress(Scala40Error):
            board = write(board, random_line(rng, board))
            yield board
