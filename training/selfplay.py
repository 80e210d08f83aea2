"""Matches of the expert against itself, and what there is to learn from them."""

import random
from typing import NamedTuple

import numpy as np

from scala40 import Deal, Game, Phase, Rules
from scala40._values.seats import MAX_PLAYERS, side_of
from scala40.bots._expert import Strategy
from scala40.bots._match import sides_from, standing_of, terms
from scala40.bots._outcomes import PER_SIDE, outputs_for, payment_of
from training.quick import QuickEvaluator, QuickWeights

MOST_SIDES = MAX_PLAYERS
OUTPUTS = outputs_for(MOST_SIDES)

# How often a plan other than the best is tried, and how much worse it may look.
CURIOSITY, TOLERANCE = 0.05, 0.04
# How often a seat that is waiting looks at the table, so that its chances are learned too.
GLANCES = 0.2
# A narrower search than the expert's plays nearly the same moves in less time.
WIDTH = 3
# A long match is cut short: its rounds teach as much, but they would crowd out other tables.
MOST_ROUNDS = 20

TABLES = (
    *[(2, Rules())] * 16,
    *[(2, Rules.preset("traditional"))] * 2,
    *[(2, Rules.preset("club"))] * 2,
    *[(4, Rules(pairs=True))] * 3,
    *[(4, Rules())] * 2,
    *[None] * 2,  # Any seats and rules.
)
HOUSE_RULES = {
    "jokers": (0, 2),
    "dealer_gets_14": (True,),
    "opening_points": (0, 30, 51, 70),
    "jokers_in_opening": (False,),
    "add_on_opening_turn": (False,),
    "close_without_opening": (True,),
    "take_to_open": (False,),
    "must_play_taken": (False,),
    "joker_swap": ("play", "set_aside", "forbidden"),
    "discard_playable": ("once_opened", "never"),
    "turn_limit": (10, 20, 30),
    "unopened_penalty": (None,),
    "in_hand_doubles": (True,),
    "in_hand_bonus": (25,),
    "limit": (None, 201),
    "rounds": (2, 4, 6),
}


class Lessons(NamedTuple):
    """The positions that each seat met in each round, in order, with a row for each.

    A *story* is those of one seat, until the round ended or the seat tried an experiment.
    """

    counts: np.ndarray
    sides: np.ndarray
    #: How many more positions the seat met before its story ended.
    left: np.ndarray
    #: A row for each story's end: the outputs that came true, or none if it was broken off.
    ends: np.ndarray
    #: For each start of a round in a finished match: each side's terms, and its share of the win.
    standings: list
    rounds: int


def table_of(number, rng):
    if table := TABLES[number % len(TABLES)]:
        return table
    players = rng.choice((2, 3, 3, 4, 5, 6))
    chosen = {
        name: rng.choice(values) for name, values in HOUSE_RULES.items() if rng.random() < 0.25
    }
    if chosen.get("limit", 101) is None:
        chosen.setdefault("rounds", 5)
    return players, Rules(pairs=players == 4 and rng.random() < 0.5, **chosen)


def play(data, seed):
    """One match at each table, with these weights."""
    strategy = Strategy(QuickWeights(data), seed, WIDTH, may_be_unsound=True)
    rng, stories, standings, rounds = random.Random(seed), [], [], 0
    for number in range(len(TABLES)):
        players, rules = table_of(number, rng)
        game, boards = Game.new(players, rules, seed=f"{seed}/{number}"), []
        while not game.is_over and len(boards) < MOST_ROUNDS:
            game = game.play(Deal()) if boards else game
            boards.append(game.scoreboard)
            game = play_round(game, strategy, rng, stories)
        rounds += len(boards)
        if game.is_over:
            standings += [standing_lesson(board, game.winners) for board in boards[1:]]
    counts = b"".join(row for rows, _, _ in stories for row in rows)
    sides = np.array([sides for rows, sides, _ in stories for _ in rows])
    return Lessons(
        np.frombuffer(counts, np.uint8).reshape(len(sides), -1),
        sides,
        np.array([left for rows, _, _ in stories for left in reversed(range(len(rows)))]),
        np.array([end for _, _, end in stories]),
        standings,
        rounds,
    )


def play_round(game, strategy, rng, stories):
    active, rules = game.scoreboard.active, game.rules
    sides = len(sides_from(active[0], active, rules))
    met = {seat: [] for seat in active}

    def note(seat, prospect):
        met[seat].append(bytes(prospect.counts))

    while game.phase in (Phase.DRAW, Phase.PLAY):
        seat = game.to_move
        plan, *others = strategy.plans(QuickEvaluator.of(game.view(seat), strategy.weights))
        if others and rng.random() < CURIOSITY:
            least = plan.prospect.winning - TOLERANCE
            if others := [other for other in others if other.prospect.winning > least]:
                # What came before must not be judged by an experiment, so its story ends here.
                note(seat, plan.prospect)
                stories.append((met[seat], sides, np.zeros(OUTPUTS, np.uint8)))
                met[seat], plan = [], rng.choice(others)
        if rng.random() < GLANCES and (other := rng.choice(active)) != seat:
            note(other, QuickEvaluator.of(game.view(other), strategy.weights).now())
        for move in plan.moves:
            game = game.play(move)
        note(seat, plan.prospect)
    result = game.scoreboard.results[-1]
    for seat in filter(met.get, active):
        stories.append((met[seat], sides, outcome(result, sides_from(seat, active, rules), rules)))
    return game


def outcome(result, sides, rules):
    true = np.zeros(OUTPUTS, np.uint8)
    if result.closer is None:
        true[0] = 1
        return true
    for place, seat in enumerate(sides):
        closed = result.closer in side_of(seat, rules)
        kind = result.in_hand if closed else 2 + payment_of(result, seat, rules)
        true[1 + place * PER_SIDE + kind] = 1
    return true


def standing_lesson(board, winners):
    sides = sides_from(board.active[0], board.active, board.rules)
    won = np.array([seat in winners for seat in sides])
    return np.array([terms(standing_of(board), board.rules, s) for s in sides]), won / won.sum()
