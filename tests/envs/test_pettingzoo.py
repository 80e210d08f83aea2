import copy
import pickle
import random
from collections import Counter

import pytest

from scala40 import Game, IllegalMoveError, NotationError, Rules, RulesError
from tests.envs.support import NAMED, TABLES, eager_move, random_table, require

np = require("numpy")
conformance = require("pettingzoo.test")
wrappers = require("pettingzoo.utils.wrappers")
encoding = require("scala40.envs.encoding")
env = require("scala40.envs.pettingzoo").env


def started(players=2, rules=None, seed=7, **keywords):
    table = env(players, rules or Rules(), **keywords)
    table.reset(seed=seed)
    return table


def eager_step(table):
    agent = table.agent_selection
    done = table.terminations[agent]
    table.step(None if done else encoding.to_action(eager_move(table.view(agent))))


# PettingZoo says these of every environment with a mask, unless it is one of its own.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", [*TABLES, *range(4)])
@pytest.mark.parametrize("end_together", [False, True])
def test_api(name, end_together, capsys):
    players, rules = TABLES.get(name) or random_table(name)
    table = env(players, rules.evolve(turn_limit=40, rounds=2), end_together=end_together)
    for seed, agent in enumerate(table.possible_agents):
        table.action_space(agent).seed(seed)
    conformance.api_test(table, num_cycles=500)
    assert "Passed API test" in capsys.readouterr().out


@pytest.mark.parametrize("table", [*TABLES.values(), *map(random_table, range(4))])
def test_seeding(table):
    conformance.seed_test(lambda: env(*table), num_cycles=30)


@pytest.mark.parametrize("name", TABLES)
def test_every_agent_observes_its_view_and_no_more(name):
    table = started(*TABLES[name])
    for _ in table.agent_iter(150):
        for agent in table.agents:
            seen, view = table.observe(agent), table.view(agent)
            assert np.array_equal(seen["observation"], encoding.observation(view))
            assert np.array_equal(seen["action_mask"], encoding.action_mask(view))
        eager_step(table)


def test_ending_together_changes_only_when_a_seat_that_is_out_is_terminated():
    def episode(end_together):
        table = started(4, Rules(limit=60), seed=0, end_together=end_together)
        returns, endings = Counter(), []
        for agent in table.agent_iter():
            _, reward, terminated, _, _ = table.last(observe=False)
            returns[agent] += reward
            if terminated:
                endings.append(table.game.is_over and all(table.terminations.values()))
            eager_step(table)
        return table.game, returns, endings

    (game, returns, endings), together = episode(False), episode(True)
    assert not endings[0]
    assert together == (game, pytest.approx(returns), [True] * 4)
    with pytest.raises(TypeError, match="end_together"):
        env(end_together="no")


@pytest.mark.parametrize("make", [env, require("scala40.envs.pettingzoo").Scala40Env])
def test_a_learner_that_stops_at_the_first_termination_sees_the_whole_match(make):
    table, returns, went_out = make(3), Counter(), False
    table.reset(seed=0)
    while not any(table.terminations.values()):
        went_out |= len(table.game.scoreboard.active) < 3
        eager_step(table)
        assert list(table.rewards) == table.agents == table.possible_agents
        returns.update(table.rewards)
    assert went_out
    assert table.game.is_over
    assert sorted(returns.values()) == pytest.approx([-0.5, -0.5, 1])


def test_rendering_conforms():
    conformance.render_test(env)


def test_a_seed_deals_as_the_library_does_and_decides_later_resets():
    rules = Rules(jokers=1)

    def three_matches(table, seed):
        games = []
        for given in seed, None, None:
            table.reset(seed=given, options={"anything": 1})
            games.append(table.game)
        return games

    table = env(3, rules)
    games = three_matches(table, 7)
    assert games[0] == Game.new(3, rules, seed=7)
    assert games == three_matches(table, np.int64(7)) == three_matches(env(3, rules), 7)
    assert len({game.hands for game in games + three_matches(table, 8)}) == 6
    assert {game.rules for game in games} == {rules}
    assert started(seed=0).game == Game.new(seed=0)
    assert started(seed=None).game != started(seed=None).game


@pytest.mark.parametrize("name", TABLES)
def test_rewards_and_terminations_follow_the_scoreboard(name):
    players, rules = TABLES[name]
    table, returns, left_early = started(players, rules, 0, end_together=False), Counter(), set()
    for agent in table.agent_iter():
        _, reward, terminated, truncated, _ = table.last(observe=False)
        seat, board = int(agent[-1]), table.game.scoreboard
        returns[seat] += reward
        assert terminated == (board.is_over or seat not in board.active)
        assert not truncated
        if terminated and not board.is_over:
            left_early.add(seat)
        eager_step(table)
        assert sum(table.rewards.values()) == pytest.approx(0)
    lost = -1 if rules.pairs else -1 / (players - 1)
    assert returns == pytest.approx({s: 1 if s in board.winners else lost for s in range(players)})
    if name == "reentry":
        assert any(result.came_back for result in board.results)
        assert left_early


def test_a_void_round_is_a_draw():
    table, rng = started(3, Rules(turn_limit=10, rounds=1)), random.Random(1)
    while not table.game.is_over:
        table.step(rng.choice(encoding.legal_actions(table.view(table.agent_selection))))
    assert table.game.winners == (0, 1, 2)
    assert list(table.rewards.values()) == [0, 0, 0]
    assert all(table.terminations.values())


@pytest.mark.parametrize(
    ("action", "error", "words"),
    [
        (6729, IllegalMoveError, "[Dd]raw"),
        (6886, NotationError, "from 0 to 6885"),
        (-1, NotationError, "from 0 to 6885"),
        (0.0, TypeError, "must be int"),
        (None, TypeError, "player_0 is still playing"),
    ],
)
def test_a_bad_action_is_refused_and_changes_nothing(action, error, words):
    table = started()
    with pytest.raises(error, match=words):
        table.step(action)
    assert (table.game, table.agent_selection) == (Game.new(seed=7), "player_0")


def test_a_second_spelling_of_a_legal_move_is_outside_the_mask_and_refused():
    table = started()
    table._game = Game.from_position(
        ["JK 5D", "2C"], table=["AH 2H 3H"], opened=[0], drawn=True, seed=0
    )
    right = encoding.to_action("add JK 0")
    assert table.game.why_not("add JK 0 high") is None
    with pytest.raises(IllegalMoveError, match=f"must be {right},"):
        table.step(encoding.to_action("add JK 0 high"))
    table.step(right)
    assert str(table.game.table[0]) == "AH 2H 3H JK"


@pytest.mark.parametrize(
    ("rules", "right", "wrong", "words"),
    [
        (NAMED, "7C 7S JK=7H", "7C 7S JK", "[Nn]ame|which card"),
        (Rules(opening_points=0), "7C 7S JK", "7C 7S JK=7H", "action must be"),
    ],
)
def test_a_joker_is_named_just_where_the_rules_ask(rules, right, wrong, words):
    table = started(2, rules)
    table._game = Game.from_position(["7C 7S JK 2D", "5D"], rules=rules, drawn=True, seed=0)
    right_action, wrong_action = (encoding.to_action(f"lay {meld}") for meld in (right, wrong))
    assert list(table.last()[0]["action_mask"][[right_action, wrong_action]]) == [1, 0]
    with pytest.raises(IllegalMoveError, match=words):
        table.step(wrong_action)
    table.step(right_action)
    assert str(table.game.table[0]) == right


def test_pettingzoos_wrapper_can_punish_an_illegal_action_instead():
    table = wrappers.TerminateIllegalWrapper(env(), illegal_reward=-1)
    table.reset(seed=7)
    table.step(6729)
    assert table.rewards == {"player_0": -1, "player_1": 0}
    for _ in table.agent_iter():
        table.step(None)
    table.reset(seed=7)
    assert table.agents == ["player_0", "player_1"]


def test_calls_out_of_order_say_so():
    table = env(2, Rules(rounds=1))
    for call in table.last, table.agent_iter, table.render, lambda: table.step(0):
        with pytest.raises(RuntimeError, match=r"call reset\(\) first"):
            call()
    table.reset(seed=1)
    for _ in table.agent_iter():
        eager_step(table)
    with pytest.raises(IllegalMoveError, match="over"):
        table.step(None)


def test_bad_arguments_are_refused_at_once():
    with pytest.raises(RulesError):
        env(7)
    with pytest.raises(RulesError, match="never end"):
        env(2, Rules(limit=None))
    with pytest.raises(NotationError, match="ansi or human"):
        env(render_mode="rgb_array")
    with pytest.raises(NotationError, match="player_0 or player_1"):
        started().observe("player_2")


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda t: pickle.loads(pickle.dumps(t))]
)
def test_a_copy_in_mid_game_goes_its_own_way(clone):
    table = started(3, Rules(rounds=1))
    for _ in range(25):
        eager_step(table)
    twin, before = clone(table), table.game
    for _ in twin.agent_iter():
        eager_step(twin)
    assert (table.game, len(table.agents)) == (before, 3)
    for _ in table.agent_iter():
        eager_step(table)
    assert table.game == twin.game != before
    table.reset()
    twin.reset()
    assert table.game == twin.game


def test_render_gives_or_prints_the_table(capsys):
    text = started().render()
    assert text == started(render_mode="ansi").render()
    game = Game.new(seed=7)
    assert text.startswith("Round 1, turn 1. player_0 to draw.\n")
    assert f"{game.pile[0]} on top" in text
    assert text.endswith(
        "\n".join(f"player_{s}: {' '.join(map(str, game.hands[s]))}" for s in (0, 1))
    )
    assert not capsys.readouterr().out
    started(render_mode="human").step(0)
    assert capsys.readouterr().out.startswith(f"{text}\n\nRound 1, turn 1. player_0 to play.")
