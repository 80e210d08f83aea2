"""Seeded matches, their standings, and what happens when a bot fails."""

import os
import pickle
import subprocess
import sys
from concurrent import futures
from concurrent.futures import CancelledError, ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from runpy import run_path
from threading import Barrier, Event
from time import sleep

import pytest

from scala40 import COMPILED, Game, Phase, Record, Rules, Scala40Error, arena, dumps, loads
from scala40.arena import BotError, Standing, Standings, run
from scala40.bots import ExpertBot, GreedyBot
from tests.bots.helpers import Faulty, Idle

ONE_ROUND = Rules(rounds=1)
PLAYERS = ExpertBot(), GreedyBot()
#: The seconds after which a worker that waits for another gives up. Only a failing test waits.
PATIENCE = 30
SCRIPT = Path(__file__).parents[2] / "examples" / "tournament.py"


def test_standings_match_the_same_matches_played_by_hand():
    bots, rules = [GreedyBot(), GreedyBot(), Idle()], Rules(limit=30, turn_limit=25)
    wins, paid, rounds, void = [0] * 3, [[], [], []], 0, 0
    for number in range(4):
        seats = [(bot + number) % 3 for bot in range(3)]
        game = Game.new(3, rules, seed=f"x/{number // 3}")
        while not game.is_over:
            before = game.scoreboard
            game = game.play(bots[seats.index(game.to_move)].choose(game.view(game.to_move)))
            if game.scoreboard != before:
                result = game.scoreboard.results[-1]
                rounds, void = rounds + 1, void + bool(result.void)
                for seat in before.active:
                    paid[seats.index(seat)].append(result.points[seat])
        wins[seats.index(*game.winners)] += 1
    standings = run(bots, games=4, rules=rules, seed="x")
    assert (standings.games, standings.rounds, standings.void_rounds) == (4, rounds, void)
    assert void > 0
    assert len(paid[2]) < rounds
    assert [row.wins for row in standings.rows] == wins
    assert [row.win_rate for row in standings.rows] == [count / 4 for count in wins]
    assert [row.mean_points for row in standings.rows] == [sum(p) / len(p) for p in paid]


def test_equal_bots_win_equally_since_each_plays_every_seat():
    rows = run([GreedyBot()] * 3, games=3, rules=ONE_ROUND).rows
    assert [(row.name, row.wins) for row in rows] == [(f"GreedyBot {n}", 1) for n in (1, 2, 3)]


def test_partners_stay_partners():
    bots = {"north": GreedyBot(), "east": Idle(), "south": GreedyBot(), "west": Idle()}
    rows = run(bots, games=4, rules=Rules(pairs=True, rounds=1)).rows
    assert {row.name: row.wins for row in rows} == {"north": 4, "east": 0, "south": 4, "west": 0}


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))],
)
def test_the_interval_is_wilsons(wins, games, interval):
    assert arena._wilson(wins, games) == pytest.approx(interval, abs=1e-4)


def test_standings_print_as_a_table():
    row = Standing(name="Mine", wins=9, win_rate=0.9, interval=(0.596, 0.982), mean_points=5.25)
    assert str(Standings(rows=(row,), games=10, rounds=50, void_rounds=1)).splitlines() == [
        "bot   wins  win rate    95% interval  points a round",
        "Mine     9     90.0%  59.6% to 98.2%             5.2",
        "matches: 10, rounds: 50, void: 1 (2.00%)",
    ]


@pytest.fixture(params=["threads", "processes", "dask"])
def executor(request):
    if request.param == "threads":
        with ThreadPoolExecutor(2) as pool:
            yield pool
    elif request.param == "processes":
        if "WINEPREFIX" in os.environ and os.name == "nt":
            pytest.skip("under Wine, any process pool can hang while it is given jobs")
        with ProcessPoolExecutor(2, get_context("spawn")) as pool:
            yield pool
    else:
        distributed = pytest.importorskip("distributed")
        local = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 2}
        # The scheduler serves its status pages even without the dashboard.
        local["scheduler_kwargs"] = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
        with (
            distributed.LocalCluster(n_workers=1, **local) as cluster,
            distributed.Client(cluster) as client,
        ):
            yield client.get_executor()


def test_results_and_failures_do_not_depend_on_the_executor(executor):
    calls = []
    options = {"games": 4, "rules": ONE_ROUND, "seed": 3}
    standings = run(PLAYERS, **options, executor=executor, progress=lambda *n: calls.append(n))
    assert standings == run(PLAYERS, **options)
    assert calls == [(1, 4), (2, 4), (3, 4), (4, 4)]

    errors = []
    for where in None, executor:
        with pytest.raises(BotError) as failure:
            run([GreedyBot(), Faulty()], **options, executor=where)
        errors.append(vars(failure.value))
    assert errors[0] == errors[1]

    with pytest.raises(BotError):
        run([GreedyBot(), Faulty()], games=500, executor=executor)
    assert executor.submit(abs, -1).result() == 1


def test_subinterpreters_are_refused_at_once_if_the_kernel_is_compiled(monkeypatch):
    if sys.version_info < (3, 14):
        monkeypatch.setattr(futures, "InterpreterPoolExecutor", Watched, raising=False)
    with futures.InterpreterPoolExecutor(1) as pool:
        if not COMPILED:
            assert run([GreedyBot()] * 2, games=1, rules=ONE_ROUND, executor=pool).games == 1
    # The pool is shut down, so any job that was sent would raise another error.
    monkeypatch.setattr(arena, "COMPILED", True, raising=False)
    with pytest.raises(TypeError, match=r"compiled .* subinterpreter: use a ProcessPoolExecutor"):
        run(PLAYERS, games=1, executor=pool)


class Watched(ThreadPoolExecutor):
    """Keeps the futures of the batches, and the most that were unfinished at once."""

    def __init__(self, workers):
        super().__init__(workers)
        self.batches, self.most = [], 0

    def submit(self, function, *arguments):
        future = super().submit(function, *arguments)
        if function is not len:
            self.batches.append(future)
            self.most = max(self.most, sum(not batch.done() for batch in self.batches))
        return future


def with_batches(monkeypatch, before_each):
    """Batches play no matches, but call this with the numbers of those that they stand for."""

    def play(fixture, first, stop):
        failure = before_each(range(first, stop))
        return failure or {"games": stop - first, "rounds": 1, ("played", 0): 1, ("played", 1): 1}

    monkeypatch.setattr(arena._Fixture, "play", play)


def test_every_worker_has_a_match_before_any_is_finished():
    everybody = Barrier(64, timeout=PATIENCE)

    class Sleeper(Idle):
        def choose(self, view):
            if view.turn.number == 1 and view.phase is Phase.DRAW:
                everybody.wait()
            return super().choose(view)

    with ThreadPoolExecutor(64) as pool:
        rules = Rules(rounds=1, turn_limit=10)
        assert run([Sleeper()] * 2, games=128, rules=rules, executor=pool).games == 128


def test_one_slow_batch_keeps_no_other_waiting(monkeypatch):
    last_began = Event()

    def first_waits_for_last(matches):
        if 99 in matches:
            last_began.set()
        assert 0 not in matches or last_began.wait(PATIENCE)

    with_batches(monkeypatch, first_waits_for_last)
    with ThreadPoolExecutor(2) as pool:
        assert run(PLAYERS, games=100, executor=pool).games == 100


@pytest.mark.parametrize("workers", [1, 20])
def test_many_matches_go_in_batches_of_which_only_a_few_wait(monkeypatch, workers):
    played = []
    with_batches(monkeypatch, lambda matches: played.extend(matches) or sleep(0.001))
    with Watched(workers) as pool:
        run(PLAYERS, games=1201, executor=pool)
    assert (sorted(played), len(pool.batches)) == (list(range(1201)), 401)
    assert pool.most <= workers + 8


def test_a_failure_cancels_the_batches_that_have_not_started(monkeypatch):
    raised = Event()

    def first_fails(matches):
        if 0 in matches:
            return BotError("match_stalled", seed="", match=0, moves=1)
        assert raised.wait(PATIENCE)
        return None

    with_batches(monkeypatch, first_fails)
    with Watched(1) as pool:
        with pytest.raises(BotError):
            run(PLAYERS, games=500, executor=pool)
        raised.set()
    assert [batch.cancelled() for batch in pool.batches[2:]] == [True] * 6


def test_an_executor_that_is_shut_down_ends_the_run(monkeypatch):
    class Closing(Watched):
        def submit(self, function, *arguments):
            future = super().submit(function, *arguments)
            if function is len:
                self.shutdown(wait=False, cancel_futures=True)
                closed.set()
            return future

    closed = Event()
    with_batches(monkeypatch, lambda matches: not closed.wait(PATIENCE))
    with Closing(1) as pool, pytest.raises(CancelledError):
        run(PLAYERS, games=8, executor=pool)


def test_a_bot_that_raises_is_reported_with_what_reproduces_it():
    with pytest.raises(BotError) as failure:
        run({"good": GreedyBot(), "bad": Faulty()}, games=2, seed=9)
    error = pickle.loads(pickle.dumps(failure.value))
    assert (error.code, error.seed, error.details["seat"]) == ("bot_raised", "9/0", 1)
    assert str(error).startswith("bad failed at seat 1 of the match with seed '9/0': ZeroDivision")
    assert "ZeroDivision" in error.message("it") != str(error)
    assert "1 // 0" in error.__notes__[0]
    assert error.record.start == Game.new(seed=error.seed)
    *_, game = loads(dumps(error.record), Record).states()
    with pytest.raises(ZeroDivisionError):
        Faulty().choose(game.view(1))


@pytest.mark.parametrize("answer", ["deal", "dance", None, 7])
def test_a_bot_that_plays_illegally_is_reported(answer):
    with pytest.raises(BotError) as failure:
        run([Faulty(answer), GreedyBot()], games=1)
    assert failure.value.code == "bot_illegal_move"
    assert repr(answer) in str(failure.value)
    *_, game = failure.value.record.states()
    assert (game.turn.number, game.to_move) == (5, 0)


@pytest.mark.parametrize("turn_limit", [10, None])
def test_a_match_that_nobody_closes_is_given_up(monkeypatch, turn_limit):
    monkeypatch.setattr(arena, "_MOST_MOVES_WITHOUT_CLOSING", 300)
    with pytest.raises(BotError, match="Nobody closed in 300 moves") as failure:
        run([Idle(), Idle()], games=1, rules=Rules(turn_limit=turn_limit))
    assert failure.value.code == "match_stalled"


def test_a_long_match_is_not_given_up(monkeypatch):
    monkeypatch.setattr(arena, "_MOST_MOVES_WITHOUT_CLOSING", 300)
    assert run([GreedyBot()] * 2, games=1, rules=Rules(limit=None, rounds=8)).rounds == 8


@pytest.mark.parametrize(
    ("bots", "options", "code"),
    [
        ([], {}, "bad_player_count"),
        (range(10**12), {}, "bad_length"),
        ([GreedyBot()], {}, "bad_player_count"),
        ([GreedyBot()] * 7, {}, "bad_player_count"),
        (PLAYERS, {"rules": Rules(pairs=True)}, "pairs_need_four"),
        (PLAYERS, {"games": 0}, "out_of_range"),
    ],
)
def test_an_impossible_tournament_is_refused(bots, options, code):
    with pytest.raises(Scala40Error) as refusal:
        run(bots, **{"games": 1} | options)
    assert refusal.value.code == code


@pytest.mark.parametrize(
    "wrong",
    [
        {"bots": [GreedyBot, GreedyBot]},
        {"bots": ["expert", "greedy"]},
        {"bots": GreedyBot()},
        {"bots": {1: GreedyBot(), 2: GreedyBot()}},
        {"games": 2.0},
        {"rules": "club"},
        {"seed": 1.5},
        {"executor": 4},
        {"progress": True},
    ],
)
def test_a_wrong_type_is_a_type_error(wrong):
    with pytest.raises(TypeError, match="must be"):
        run(**{"bots": PLAYERS, "games": 1} | wrong)


def tournament(*arguments):
    command = [sys.executable, SCRIPT, "--bots", "greedy", "greedy", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)


def test_the_example_asks_windows_for_no_more_workers_than_it_allows(monkeypatch):
    pytest.importorskip("rich")
    count = run_path(str(SCRIPT))["count_workers"]
    monkeypatch.setattr("os.cpu_count", lambda: 128)
    for platform, expected in ("win32", [61, 61, 5]), ("linux", [128, 64, 5]):
        monkeypatch.setattr(sys, "platform", platform)
        assert [count(None, 500), count(64, 500), count(None, 5)] == expected


def test_the_example_compares_two_sets_of_rules(tmp_path, monkeypatch):
    pytest.importorskip("rich")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONUTF8", "1")
    Path("[red]x.toml").write_text("rounds = 1")
    done = tournament("--games", "2", "--workers", "2", "--rules", "Club", "[red]x.toml")
    assert done.returncode == 0
    assert done.stdout.count("[red]x.toml") == 2
    assert done.stdout.count("2/2") == 2
    assert done.stdout.count("50% (9% to 91%)") == 4

    missing = tournament("--rules", "club", "nowhere")
    assert missing.returncode == 1
    assert missing.stderr.startswith("'nowhere' is no preset")
