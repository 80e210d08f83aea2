"""Seeded matches, their standings, and what happens when a bot fails."""

import pickle
import subprocess
import sys
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from runpy import run_path
from types import SimpleNamespace

import pytest

from scala40 import Game, Record, Rules, Scala40Error, arena, dumps, loads
from scala40.arena import BotError, Standing, Standings, run
from scala40.bots import ExpertBot, GreedyBot
from tests.bots.helpers import Faulty, Idle

ONE_ROUND = Rules(rounds=1)
PLAYERS = ExpertBot(), GreedyBot()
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


def test_results_and_failures_do_not_depend_on_the_executor(executor, caplog):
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
    assert [record for record in caplog.records if record.levelname == "ERROR"] == []


class Deferred:
    """An executor that finishes its first job and leaves the others waiting."""

    def __init__(self):
        self.futures, self.jobs = [], []

    def submit(self, function, *arguments):
        self.futures.append(Future())
        self.jobs.append(arguments)
        if len(self.futures) == 1:
            self.futures[0].set_result(function(*arguments))
        return self.futures[-1]


def test_many_matches_go_in_batches_and_a_failure_cancels_the_rest():
    executor = Deferred()
    with pytest.raises(BotError):
        run([Faulty(), GreedyBot()], games=1201, executor=executor)
    assert [job[-2:] for job in executor.jobs] == [(n, n + 3) for n in range(0, 24, 3)]
    assert all(future.cancelled() for future in executor.futures[1:])


class Cluster:
    """An executor whose workers take turns, and that counts the jobs which it holds at once."""

    def __init__(self, workers):
        self.workers, self.sent, self.held, self.most = workers, 0, 0, 0

    def submit(self, function, *arguments):
        self.sent, self.held = self.sent + 1, self.held + 1
        self.most, worker = max(self.most, self.held), self.sent % self.workers

        def result():
            self.held -= 1
            return worker, function(*arguments)[1]

        return SimpleNamespace(result=result)


@pytest.mark.parametrize(("workers", "most"), [(1, 10), (100, 208)])
def test_enough_batches_are_in_flight_for_the_workers_and_no_more(monkeypatch, workers, most):
    played = []

    def play(fixture, first, stop):
        played.extend(range(first, stop))
        return arena._Tally([0, 0], [0, 0], [1, 1], stop - first, 1)

    monkeypatch.setattr(arena._Fixture, "play", play)
    cluster = Cluster(workers)
    run(PLAYERS, games=1201, executor=cluster)
    assert (cluster.most, played) == (most, list(range(1201)))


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
    done = tournament("--games", "2", "--workers", "2", "--rules", "club", "[red]x.toml")
    assert done.returncode == 0
    assert done.stdout.count("[red]x.toml") == 2
    assert done.stdout.count("2/2") == 2
    assert done.stdout.count("50% (9% to 91%)") == 4

    missing = tournament("--rules", "club", "nowhere")
    assert missing.returncode == 1
    assert missing.stderr.startswith("'nowhere' is no preset")
