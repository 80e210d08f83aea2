"""Scala 40 as an OpenSpiel game, ``scala40``, with explicit chance.

>>> import pyspiel
>>> from scala40.envs.openspiel import register
>>> register()
>>> game = pyspiel.load_game("scala40(players=3,opening_points=30)")
>>> state = game.new_initial_state()
>>> state.is_chance_node(), len(state.chance_outcomes())
(True, 53)
"""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, NoReturn

import attrs

from scala40 import Rules, RulesError, View, to_text
from scala40._extras import from_extra
from scala40._values.cards import CARDS, spell
from scala40._values.errors import as_int, check_number, check_type
from scala40._values.rules import OPTIONS, STANDARD
from scala40._values.seats import check_seat

with from_extra("openspiel"):
    import numpy as np
    import pyspiel

from scala40.envs import encoding
from scala40.envs._actions import actions_in, to_card
from scala40.envs._resample import resample
from scala40.envs._rewards import winnings
from scala40.envs._tree import Node

__all__ = ["Scala40Game", "Scala40State", "load", "register"]

#: A parameter has one type. 0 would not do: it reads as "no penalty" or "no re-entries".
_NONE = -1
_LONGEST_HISTORY = 2**31 - 1
_NO_TENSOR = "scala40 has no information-state tensor: use the observation tensor instead."
_PRIVATE_PARTS = ("hand", "drawn")
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


def register() -> None:
    """Make ``scala40`` known to ``pyspiel.load_game``. Calling it again does no harm."""
    pyspiel.register_game(_GAME_TYPE, Scala40Game)


def load(players: int = 2, rules: Rules = STANDARD) -> "Scala40Game":
    """Register the game, and load it with these players and rules.

    The game lasts one round unless the rules set ``rounds``. OpenSpiel must know the longest
    possible game, so rules without ``turn_limit``, or with ``rounds_to_win`` but no ``rounds``,
    raise `RulesError`. So does a number of players that the rules do not allow.
    """
    if check_type("rules", rules, Rules).turn_limit is None:
        raise RulesError("needs_option", option="OpenSpiel", needs="turn_limit")
    if rules.rounds_to_win is not None and rules.rounds is None:
        raise RulesError("needs_option", option="OpenSpiel", needs="rounds")
    return _load_parameters(_parameters(players, rules))


def _parameters(players: int, rules: Rules) -> dict[str, Any]:
    options = attrs.asdict(rules) | {
        "players": as_int("players", players),
        "rounds": rules.rounds or 1,
    }
    return {name: _NONE if value is None else value for name, value in options.items()}


_DEFAULTS = _parameters(2, STANDARD)
_GAME_TYPE = pyspiel.GameType(
    short_name="scala40",
    long_name="Scala 40",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    max_num_players=6,
    min_num_players=2,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_DEFAULTS,
)


class Scala40Game(pyspiel.Game):  # type: ignore[misc]
    """The game that `load` and ``pyspiel.load_game`` give.

    ``params`` may hold ``players`` and any option of `Rules`, with -1 for ``None``. Values that are
    not allowed raise `RulesError`.
    """

    def __init__(self, params: Mapping[str, Any] | None = None) -> None:
        params = {**_DEFAULTS, **(params or {})}
        players, rules = params["players"], _rules(params)
        root = Node.root(players, rules)
        decisions, chances = _longest_game(root)
        info = pyspiel.GameInfo(
            num_distinct_actions=encoding.NUM_ACTIONS,
            max_chance_outcomes=len(CARDS),
            num_players=players,
            min_utility=-1.0 if rules.pairs else -1 / (players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=decisions,
        )
        super().__init__(_GAME_TYPE, info, params)
        self._root, self._chances = root, chances

    @property
    def rules(self) -> Rules:
        """The house rules that the parameters describe."""
        return self._root.game.rules

    def new_initial_state(self) -> "Scala40State":
        """The state before the first card is dealt."""
        return Scala40State(self)

    def max_chance_nodes_in_history(self) -> int:
        """A bound on the cards that are dealt, drawn and turned in a game."""
        return self._chances

    def information_state_tensor_shape(self) -> NoReturn:
        """Raises ``pyspiel.SpielError``, as `Scala40State.information_state_tensor` does."""
        raise pyspiel.SpielError(_NO_TENSOR)

    def information_state_tensor_size(self) -> NoReturn:
        """Raises ``pyspiel.SpielError``, as `Scala40State.information_state_tensor` does."""
        raise pyspiel.SpielError(_NO_TENSOR)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Any:
        """An observer of the type ``iig_obs_type``: by default, of what one seat sees now.

        It may have the public information, one seat's private information or both, with or without
        perfect recall. Asking for every seat's, or giving any ``params``, raises ``ValueError``.
        """
        if isinstance(iig_obs_type, dict):  # From C++, a call without a type has only these.
            iig_obs_type, params = None, iig_obs_type
        if params:
            raise ValueError(f"scala40 has no observation parameters, but got {params}")
        return _Observer(iig_obs_type or pyspiel.IIGObservationType(perfect_recall=False))

    def __reduce__(self) -> tuple[object, ...]:
        # OpenSpiel's own pickle of a Python game loses its attributes.
        return _load_parameters, (self.get_parameters(),)


class Scala40State(pyspiel.State):  # type: ignore[misc]
    """A state of the `Scala40Game` ``game``, with OpenSpiel's methods and `view`."""

    def __init__(self, game: Scala40Game) -> None:
        super().__init__(game)
        self._node: Node = game._root  # noqa: SLF001

    def view(self, seat: int | None) -> View:
        """What ``seat`` may know, for a bot or the solver. Pass ``None`` for a spectator's view.

        At a chance node this raises ``RuntimeError``. A seat that is not at the table raises
        `PositionError`.
        """
        if self._node.due:
            raise RuntimeError("A chance node has no view: apply one of its outcomes first.")
        return self._node.game.view(seat)

    def current_player(self) -> int:
        """The seat to move, or OpenSpiel's number for chance or for the end."""
        node = self._node
        return _CHANCE if node.due else _TERMINAL if node.game.is_over else node.game.to_move

    def is_terminal(self) -> bool:
        """Whether the match is over."""
        return self._node.game.is_over

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """Each card that may come next, by its number, with its probability."""
        return self._node.chances() if self._node.due else []

    def returns(self) -> list[float]:
        """The reward of each seat. All are zero until the match is over."""
        game = self._node.game
        return winnings(game.scoreboard) if game.is_over else [0.0] * game.players

    def information_state_tensor(self, player: int | None = None) -> NoReturn:
        """Raises ``pyspiel.SpielError`` for any ``player``. Use ``observation_tensor`` instead.

        All that a seat has seen in a match is too long for a tensor of a useful size.
        """
        raise pyspiel.SpielError(_NO_TENSOR)

    def resample_from_infostate(
        self, player_id: int, probability_sampler: Callable[[], float]
    ) -> "Scala40State":
        """A state with another legal history, which looks the same to the seat ``player_id``.

        ``probability_sampler`` is called once, for the random number that decides the sample. If
        the search for other cards gives up, it raises `PositionError` with the code ``no_sample``,
        and another call may succeed. A seat that is not at the table raises `PositionError` too.
        """
        seat = check_seat(player_id, self._node.game.players)
        sample = resample(self._node, seat, Random(probability_sampler()))
        state = Scala40State(self.get_game())
        for _, after in sample.steps():
            state.apply_action(after.action)
        return state

    def _legal_actions(self, player: int) -> list[int]:
        return actions_in(self._node.game)

    def _apply_action(self, action: int) -> None:
        self._node = self._node.child(action)

    def _action_to_string(self, player: int, action: int) -> str:
        return str(to_card(action) if player == _CHANCE else encoding.to_move(action))

    def __str__(self) -> str:
        game = self._node.game
        hands = [f"seat {seat}: {spell(hand)}" for seat, hand in enumerate(game.hands)]
        due = ["chance names the next card"] if self._node.due else []
        return "\n".join([to_text(game.view(None)), *hands, *due])


class _Observer:
    """OpenSpiel's protocol: ``set_from`` fills ``tensor``, whose parts are in ``dict``."""

    def __init__(self, kind: Any) -> None:
        if kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise ValueError("scala40 is observed with the private_info of one player or of none")
        self._is_public = kind.public_info
        self._is_player = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self._recalls = kind.perfect_recall
        self.tensor = None if self._recalls else np.zeros(encoding.OBSERVATION_SIZE, np.float32)
        self.dict = {} if self.tensor is None else encoding.observation_parts(self.tensor)

    def set_from(self, state: Scala40State, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = encoding.observation(self._view(_node_of(state), player))
            if not self._is_public:
                for name in self.dict.keys() - _PRIVATE_PARTS:
                    self.dict[name].fill(0)

    def string_from(self, state: Scala40State, player: int) -> str:
        node = _node_of(state)
        view = self._view(node, player)
        if self._is_public and not self._recalls:
            return to_text(view)
        heading = "as a spectator" if view.seat is None else f"as seat {view.seat}"
        if not self._recalls:
            return f"{heading}\n{spell(view.hand)}" + (f"; drew {view.drawn}" if view.drawn else "")
        seen = node.recall(view.seat) if self._is_public else node.cards_given(view.seat)
        return "\n".join([heading, *seen])

    def _view(self, node: Node, player: int) -> View:
        return node.game.view(player if self._is_player else None)


def _node_of(state: Scala40State) -> Node:
    return state._node  # noqa: SLF001


def _load_parameters(params: Mapping[str, Any]) -> Scala40Game:
    """Pickled games name this function, so it keeps its name."""
    register()
    return Scala40Game(params)


def _rules(params: Mapping[str, Any]) -> Rules:
    options = {name: value for name, value in params.items() if name != "players"}
    # Without these two a game has no longest history, so -1 is out of their range.
    for name in OPTIONS.keys() - {"turn_limit", "rounds"}:
        if OPTIONS[name].or_none and options[name] == _NONE:
            options[name] = None
    return Rules(**options)


def _longest_game(root: Node) -> tuple[int, int]:
    """Bounds on the decisions and on the chance nodes of a game."""
    rules = root.game.rules
    dealt = 13 * root.game.players + 1
    assert rules.turn_limit is not None
    # A turn takes one card and gives one back, so hands and table never hold more than were
    # dealt. Each lay or add shrinks the hands, and each swap leaves a real card on the table.
    decisions = 2 * rules.turn_limit + 2 * dealt
    # A turn draws at most one card, and turns at most one after a reshuffle.
    chances = dealt + rules.jokers + 2 * rules.turn_limit
    most = _LONGEST_HISTORY // (decisions + chances)
    rounds = check_number("rounds", rules.rounds, 1, most, RulesError)
    return rounds * decisions, rounds * chances
