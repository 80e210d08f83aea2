"""Scala 40 as a PettingZoo AEC environment, ``scala40_v1``. An episode is a whole match.

>>> from scala40.envs.pettingzoo import env
>>> table = env(players=3)
>>> table.reset(seed=7)
>>> table.step(0)  # draw
>>> table.agent_selection, table.game.phase
('player_0', <Phase.PLAY: 'play'>)
"""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from operator import index
from typing import Any, Literal, SupportsIndex, TypeAlias

from scala40 import Deal, Game, IllegalMoveError, NotationError, Phase, Rules, View
from scala40._extras import from_extra
from scala40._values.cards import spell
from scala40._values.errors import check_choice, check_type
from scala40._values.rules import STANDARD

with from_extra("pettingzoo"):
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv

from scala40.envs import encoding
from scala40.envs._actions import actions_in, play
from scala40.envs._observation import mask_of, observed
from scala40.envs._rewards import winnings

__all__ = ["Scala40Env", "env"]

_RenderMode: TypeAlias = Literal["ansi", "human"] | None


def env(
    players: int = 2,
    rules: Rules = STANDARD,
    *,
    render_mode: _RenderMode = None,
    end_together: bool = True,
) -> "Scala40Env":
    """Make a new environment.

    With ``render_mode="human"`` it prints the table after each move. An agent that is out of the
    match makes no more moves, and is terminated with all the others when the match ends. With
    ``end_together=False`` it is terminated as soon as it is out.

    It checks its own input, so it comes without wrappers. Players or rules that it cannot play
    raise `RulesError`, and an unknown ``render_mode`` raises `NotationError`.
    """
    return Scala40Env(players, rules, render_mode=render_mode, end_together=end_together)


class Scala40Env(AECEnv):  # type: ignore[misc]
    """The environment that `env` makes. Seat 0 is the agent ``player_0``, and so on.

    The arguments are as in `env`, and so are the errors. Call `reset` first: until then, whatever
    needs a match raises ``RuntimeError``.
    """

    metadata = {  # noqa: RUF012 (PettingZoo's own convention)
        "name": f"scala40_v{encoding.VERSION}",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        players: int = 2,
        rules: Rules = STANDARD,
        *,
        render_mode: _RenderMode = None,
        end_together: bool = True,
    ) -> None:
        super().__init__()
        players = Game.new(players, rules, seed=0).players  # Refuses now, not later.
        if render_mode is not None:
            check_choice("render_mode", render_mode, ("ansi", "human"), NotationError)
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.agent_selection = self.possible_agents[0]
        # Each agent has spaces of its own, so that each can be seeded.
        self.observation_spaces = {agent: _observation_space() for agent in self.possible_agents}
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(encoding.NUM_ACTIONS) for agent in self.possible_agents
        }
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._rules = rules
        self._end_together = check_type("end_together", end_together, bool)
        self._game: Game | None = None
        self._seed: int | None = None
        self._episode = 0

    @property
    def game(self) -> Game:
        """The match as it stands. It holds every secret, so give agents their `view`."""
        if self._game is None:
            raise RuntimeError("There is no game yet: call reset() first.")
        return self._game

    def view(self, agent: str) -> View:
        """What this ``agent`` may know, for a bot or the solver.

        An unknown agent raises `NotationError`.
        """
        return self.game.view(self._seat_of(agent))

    def observation_space(self, agent: str) -> spaces.Dict:
        """The space of what ``agent`` observes: ``observation`` and ``action_mask``.

        An unknown agent raises ``KeyError``.
        """
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The space of what ``agent`` can do: the numbers below `encoding.NUM_ACTIONS`.

        An unknown agent raises ``KeyError``.
        """
        return self.action_spaces[agent]

    def reset(
        self, seed: SupportsIndex | None = None, options: Mapping[str, Any] | None = None
    ) -> None:
        """Start a match, dealt as `Game.new` deals it with this ``seed``. ``options`` are ignored.

        The seed also decides the matches of all later resets that have no seed of their own.
        """
        first, episode = (self._seed, self._episode + 1) if seed is None else (index(seed), 0)
        game_seed = f"{first}/{episode}" if episode and first is not None else first
        self._game = Game.new(len(self._seats), self._rules, seed=game_seed)
        self._seed, self._episode = first, episode
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.possible_agents[self._game.to_move]
        self._skip_agent_selection = None
        if self.render_mode == "human":
            self.render()

    def agent_iter(self, max_iter: int = 2**63) -> Iterable[str]:
        """Yield the agent that must step next, until all have left or ``max_iter`` is reached."""
        _ = self.game  # Says so if there has been no reset.
        agents: Iterable[str] = super().agent_iter(max_iter)
        return agents

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """A dictionary with the ``observation`` and the ``action_mask`` of this ``agent``.

        The mask is all zero when it is not the agent's turn. An unknown agent raises
        `NotationError`.
        """
        seat, game = self._seat_of(agent), self.game
        actions = actions_in(game) if seat == game.to_move else []
        return {"observation": observed(game, seat), "action_mask": mask_of(actions)}

    def step(self, action: SupportsIndex | None) -> None:
        """Play ``action`` for the selected agent. A terminated agent must step with ``None``.

        An action that the mask forbids raises `IllegalMoveError`, and a number that is not an
        action raises `NotationError`. Neither changes the match.
        """
        before, agent = self.game, self.agent_selection
        if not self.agents:
            raise IllegalMoveError("game_over")
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise TypeError(f"{agent} is still playing, so its action must be int, not None")
        self._game = game = play(before, action)
        self._cumulative_rewards[agent] = 0.0
        self.rewards = dict.fromkeys(self.agents, 0.0)
        if game.scoreboard is before.scoreboard:
            self.agent_selection = self.possible_agents[game.to_move]
        else:
            self._end_round(before, game)
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The table as text, every hand included. In ``"human"`` mode it is printed instead."""
        hands = [f"{agent}: {spell(self.game.hands[seat])}" for agent, seat in self._seats.items()]
        text = "\n".join([self.game.view(None).describe(names=self.possible_agents), *hands])
        if self.render_mode != "human":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """Do nothing, since the environment holds no resources."""

    def __copy__(self) -> "Scala40Env":
        # A shallow copy would share the agents and their rewards, and spoil both episodes.
        return deepcopy(self, {id(self._game): self._game})

    def _seat_of(self, agent: str) -> int:
        return self._seats[check_choice("agent", agent, self.possible_agents, NotationError)]

    def _end_round(self, before: Game, game: Game) -> None:
        had, has = winnings(before.scoreboard), winnings(game.scoreboard)
        for agent in self.agents:
            seat = self._seats[agent]
            self.rewards[agent] = has[seat] - had[seat]
            leaves = not self._end_together and seat not in game.scoreboard.active
            self.terminations[agent] = game.is_over or leaves
        self._accumulate_rewards()
        if game.phase is Phase.ROUND_OVER:
            self._game = game = game.play(Deal())
        self.agent_selection = self.possible_agents[game.to_move]
        self._deads_step_first()


def _observation_space() -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(-1, 1, (encoding.OBSERVATION_SIZE,), np.float32),
        action_mask=spaces.Box(0, 1, (encoding.NUM_ACTIONS,), np.int8),
    )
