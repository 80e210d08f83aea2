"""What holds for every bot, and the two baselines."""

import os
import pickle
import random
import subprocess
import sys
from collections import Counter

import attrs
import pytest

from scala40 import (
    JOKER,
    Add,
    Deal,
    Discard,
    Draw,
    Game,
    IllegalMoveError,
    Lay,
    Record,
    Rules,
    Take,
)
from scala40.bots import Bot, ExpertBot, GreedyBot, PassiveBot, RandomBot, play_turn
from scala40.solver import best_turn
from tests.against_model import positions
from tests.bots.helpers import round_of, turn_of, view_of

BOTS = RandomBot(1), GreedyBot(), ExpertBot(1), PassiveBot()
each_bot = pytest.mark.parametrize("bot", BOTS, ids=lambda bot: type(bot).__name__)
TRADITIONAL = Rules.preset("traditional")


@each_bot
def test_a_bot_is_a_value(bot):
    assert isinstance(bot, Bot)
    assert pickle.loads(pickle.dumps(bot)) == bot
    assert hash(attrs.evolve(bot)) == hash(bot)
    with pytest.raises(AttributeError):
        bot.seed = "2"


@pytest.mark.parametrize("kind", [RandomBot, ExpertBot])
def test_seeds_are_read_as_a_game_reads_them(kind):
    assert kind(7) == kind("7") != kind(8)
    assert kind() == kind(0)
    assert kind(None) != kind(None)
    with pytest.raises(TypeError):
        kind(1.5)


@each_bot
def test_a_seat_with_no_move_is_refused(bot):
    game = Game.new(seed=1)
    cases = [(game.view(1), "not_your_turn"), (game.view(None), "not_your_turn")]
    cases += [(game.withdraw(1).view(seat), "game_over") for seat in (0, 1)]
    for view, code in cases:
        with pytest.raises(IllegalMoveError) as refusal:
            bot.choose(view)
        assert refusal.value.code == code
    with pytest.raises(TypeError, match="view must be View"):
        bot.choose(game)


@each_bot
def test_the_next_dealer_deals(bot):
    game = Game.from_position(["2C", "3C"], opened=[0, 1], drawn=True, seed=0).play("discard 2C")
    assert bot.choose(game.view(game.to_move)) == Deal()


@each_bot
def test_turns_end_legally_from_dense_positions_under_any_rules(bot):
    states = positions.dense_states(random.Random(6))
    for _ in range(160):
        game = next(states)
        if game.phase in ("draw", "play"):
            after, _ = turn_of(bot, game)
            assert after.phase != "play"


@pytest.mark.parametrize("players", range(2, 7))
def test_whole_rounds_are_legal_under_any_rules(players):
    rng = random.Random(players)
    for seed in range(3):
        rules = positions.random_rules(rng, players, turn_limit=40)
        played = list(round_of([ExpertBot(), GreedyBot()], Game.new(players, rules, seed=seed)))
        assert all(view.why_not(move) is None for view, move in played)
        assert len(played) > 2


def test_choices_are_the_same_in_every_process():
    script = (
        "from scala40 import Game\n"
        "from scala40.bots import ExpertBot, GreedyBot, PassiveBot, RandomBot\n"
        "from tests.bots.helpers import round_of\n"
        f"BOTS = {BOTS!r}\n"
        "print([str(move) for _, move in round_of(BOTS, Game.new(4, seed=5))])"
    )
    here = [str(move) for _, move in round_of(BOTS, Game.new(4, seed=5))]
    environment = os.environ | {"PYTHONHASHSEED": "123", "PYTHONPATH": os.pathsep.join(sys.path)}
    there = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert there.strip() == str(here)


def test_random_is_uniform_over_seeds_and_over_views():
    view = view_of("2C 5D 9H KS", drawn=True)
    by_seed = Counter(RandomBot(seed).choose(view) for seed in range(2000))
    views = (view_of("2C 5D 9H KS", drawn=True, turn_number=n) for n in range(1, 401))
    by_view = Counter(RandomBot().choose(view) for view in views)
    for counts in by_seed, by_view:
        expected = counts.total() / 4
        assert set(counts) == set(view.legal_moves())
        # Chi-squared with three degrees of freedom, at one in a thousand.
        assert sum((count - expected) ** 2 / expected for count in counts.values()) < 16.3


@pytest.mark.parametrize(
    ("hand", "thrown"), [("2C 9D KS JK", "KS"), ("AC 9D KS", "AC"), ("JK JK", "JK")]
)
def test_greedy_throws_its_highest_card_but_no_joker(hand, thrown):
    assert GreedyBot().choose(view_of(hand, drawn=True)) == Discard(thrown)


def test_greedy_throws_the_highest_card_that_it_may():
    view = view_of(
        "2C 9D KS", table=["10S JS QS"], opened=[1], drawn=True, rules=Rules.preset("club")
    )
    assert GreedyBot().choose(view) == Discard("9D")


@pytest.mark.parametrize("rules", [Rules(), TRADITIONAL])
@pytest.mark.parametrize(("top", "move"), [("7H", Take()), ("8D", Take()), ("KH", Draw())])
def test_greedy_takes_only_what_it_plays(rules, top, move):
    view = view_of("5H 6H 2C KS", table=["5D 6D 7D"], pile=top, opened=[0], rules=rules)
    assert GreedyBot().choose(view) == move


def test_greedy_plays_the_solvers_moves_and_every_card_that_it_takes():
    kinds = Counter()
    for seed in range(6):
        for view, move in round_of([GreedyBot()], Game.new(2, TRADITIONAL, seed=seed)):
            kinds[type(move)] += 1
            if isinstance(move, Discard):
                assert view.turn.taken is None
                assert len(best_turn(view)) == 1
                assert move.card is not JOKER or set(view.hand) == {JOKER}
            elif view.phase == "play":
                assert move == best_turn(view)[0]
    assert min(kinds[Take], kinds[Lay], kinds[Add]) > 3


def test_play_turn_finishes_a_turn_or_deals_and_gives_the_same_kind_of_value():
    record = Record(Game.new(3, Rules(rounds=2), seed=7))
    while not record.game.is_over:
        before, record = record, play_turn(GreedyBot(), record)
        assert record.game == play_turn(GreedyBot(), before.game)
        kinds = [type(move).__name__ for move in record.moves[len(before.moves) :]]
        assert kinds == ["Deal"] or (kinds[-1], kinds.count("Discard")) == ("Discard", 1)
    assert len(record.game.scoreboard.results) == 2
    with pytest.raises(IllegalMoveError, match="over"):
        play_turn(GreedyBot(), record)
