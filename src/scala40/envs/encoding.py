"""Moves as numbers and views as vectors, the same for PettingZoo and OpenSpiel.

Neither depends on the number of players or on the rules. A new version only adds actions and
values at the end, so a trained model keeps working on those that come first.

>>> from scala40 import Game
>>> from scala40.envs.encoding import action_mask, observation
>>> view = Game.new(seed=7).view(0)
>>> observation(view).shape, action_mask(view).shape
((2350,), (6886,))
"""

from typing import Final

from scala40 import View
from scala40._extras import from_extra

with from_extra("pettingzoo", "openspiel"):
    import numpy as np
    from numpy.typing import NDArray

from scala40.envs._actions import MOVES, legal_actions, to_action, to_move
from scala40.envs._observation import SIZE, mask_of, observation, observation_parts

__all__ = [
    "NUM_ACTIONS",
    "OBSERVATION_SIZE",
    "VERSION",
    "action_mask",
    "legal_actions",
    "observation",
    "observation_parts",
    "to_action",
    "to_move",
]

#: The encoding's version: the ``1`` of ``scala40_v1``.
VERSION: Final = 1
#: Actions are the numbers below this.
NUM_ACTIONS: Final = len(MOVES)
#: The length of an observation.
OBSERVATION_SIZE: Final = SIZE


def action_mask(view: View) -> NDArray[np.int8]:
    """A vector with 1 for each action that is legal in this ``view``, and 0 for all others."""
    return mask_of(legal_actions(view))
