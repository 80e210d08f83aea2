"""The network in whole numbers, and the training that makes its weights."""

import math
import random
from concurrent.futures import ThreadPoolExecutor
from importlib.resources import files

import pytest

from scala40 import Game, Rules
from scala40._kernel.expert.network import (
    UNIT_BITS,
    WEIGHT_BITS,
    WHOLE,
    Layer,
    Weigher,
    mean,
    softmax,
)
from scala40.bots import GreedyBot
from scala40.bots._expert import Strategy
from scala40.bots._plans import Evaluator
from scala40.bots._weights import shipped

SHIPPED = files("scala40.bots") / "weights.bin"


def test_it_gives_what_the_plain_sums_give():
    rng = random.Random(1)
    layers = [
        [[rng.randint(-3000, 3000) for _ in range(units)] for _ in range(1 + inputs)]
        for inputs, units in [(9, 7), (7, 5), (5, 4)]
    ]
    weigher = Weigher([Layer(rows, is_first=rows is layers[0]) for rows in layers])
    for _ in range(50):
        units = counts = [rng.choice([0, 1, 2, 30]) for _ in range(9)]
        for rows in layers:
            inputs = [1, *(max(unit, 0) for unit in units)]
            units = [
                sum(map(math.prod, zip(inputs, column, strict=True))) / (1 << WEIGHT_BITS)
                for column in zip(*rows, strict=True)
            ]
        outputs = weigher.outputs(counts)
        assert [output / (1 << UNIT_BITS) for output in outputs] == pytest.approx(units, abs=0.01)


def test_weights_for_other_counts_are_refused():
    with pytest.raises(AssertionError, match="other counts"):
        Weigher(shipped().network(2)).outputs([0] * 10)


def test_softmax_follows_the_exponential():
    powers = [math.exp(output) for output in (-30, -3, 0, 2)]
    shares = softmax([output << UNIT_BITS for output in (-30, -3, 0, 2)])
    expected = [power / sum(powers) for power in powers]
    assert [share / WHOLE for share in shares] == pytest.approx(expected, abs=1e-5)


def test_a_mean_is_weighed_by_the_shares():
    assert mean([1 << 36, 0, 4], [WHOLE // 4, WHOLE // 4, WHOLE // 2]) == (1 << 34) + 2


@pytest.mark.parametrize(
    ("players", "rules"),
    [(2, Rules()), (4, Rules(pairs=True, in_hand_bonus=25)), (5, Rules(ends_at_first_bust=True))],
)
def test_training_weighs_plans_as_the_library_does(players, rules):
    pytest.importorskip("numpy")
    from training.quick import QuickEvaluator, QuickWeights

    quick, strategy = QuickWeights(SHIPPED.read_bytes()), Strategy(shipped())
    game = Game.new(players, rules, seed=2)
    for _ in range(30):
        view = game.view(game.to_move)
        both = Evaluator.of(view, shipped()), QuickEvaluator.of(view, quick)
        ours, theirs = (strategy.plans(each)[0].prospect.winning for each in both)
        assert theirs == pytest.approx(ours, abs=0.003)
        game = game.play(GreedyBot().choose(view))
        if game.phase not in ("draw", "play"):
            break


def test_training_gives_the_same_weights_on_any_executor(monkeypatch):
    pytest.importorskip("numpy")
    from training import generations, selfplay

    monkeypatch.setattr(selfplay, "TABLES", [(2, Rules(rounds=2, turn_limit=14))])
    monkeypatch.setattr(generations, "REPLAYS", 2)
    alone = list(generations.train("a", 2, sets=2))
    with ThreadPoolExecutor(2) as pool:
        assert list(generations.train("a", 2, pool, sets=2)) == alone
    assert alone[0][1] != alone[1][1]
    assert next(generations.train("b", 2, sets=2)) != alone[0]


@pytest.mark.parametrize(
    "arguments", [["--generations=1"], ["--seed=mine"], ["--out=missing/w.bin"], ["--out=."]]
)
def test_a_trial_run_neither_replaces_the_expert_nor_loses_its_result(monkeypatch, arguments):
    pytest.importorskip("numpy")
    monkeypatch.setattr("os.environ", {})  # The program sets its threads there.
    from training import __main__ as program

    monkeypatch.setattr(program, "train", lambda *_: pytest.fail("it began to train"))
    monkeypatch.setattr("sys.argv", ["training", *arguments])
    with pytest.raises(SystemExit, match="2"):
        program.main()
