"""The expert."""

from typing import final

import attrs

from scala40._game.shuffle import as_seed
from scala40._game.view import View
from scala40._melds.moves import Move
from scala40.bots._simple import GreedyBot


@final
@attrs.frozen
class ExpertBot:
    """The strongest player."""

    seed: str = attrs.field(default="0", converter=as_seed)

    def choose(self, view: View) -> Move:
        """The next move."""
        return GreedyBot().choose(view)
