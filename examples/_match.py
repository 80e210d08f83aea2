"""The terminal game's match, and which one the flags ask for: the saved one, or a new one."""

from argparse import Namespace
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from _console import Terminal, UserError
from _files import SaveFile, carried_over, read_rules

from scala40 import Game, Phase, Record, Rules, from_dict, to_dict
from scala40.bots import Bot, ExpertBot, GreedyBot, RandomBot

YOU = 0
LEVELS: dict[str, Callable[[int], Bot]] = {
    "easy": RandomBot,
    "medium": lambda seed: GreedyBot(),
    "hard": ExpertBot,
}


@dataclass
class Match:
    record: Record
    level: str
    sort: str = "suit"

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def is_finished(self) -> bool:
        return self.game.is_over or YOU not in self.game.scoreboard.active

    @property
    def is_mid_round(self) -> bool:
        return self.game.phase in (Phase.DRAW, Phase.PLAY)

    @property
    def offers_reentry(self) -> bool:
        """Whether the player has just come back in, and may still decline."""
        results = self.game.scoreboard.results
        return self.game.phase is Phase.ROUND_OVER and YOU in results[-1].came_back


def match_to_play(terminal: Terminal, file: SaveFile, flags: Namespace) -> Match:
    rules, saved = read_rules(flags.rules), file.load(_restore)
    if flags.seed is not None and not flags.seed.strip():
        raise UserError("blank_seed")
    if saved and not (saved.is_finished or (flags.new and file.may_start_again())):
        if not _fits(saved.game, rules, flags):
            raise UserError("another_saved", file=file.path)
        saved.level = flags.level or saved.level
        terminal.say("welcome_back", "bold", file=file.path)
        return saved
    rules = rules or (carried_over(terminal, saved.game.rules) if saved else Rules())
    bots, level, sort = (
        (saved.game.players - 1, saved.level, saved.sort) if saved else (1, "medium", "suit")
    )
    game = Game.new(1 + (flags.bots or (3 if rules.pairs else bots)), rules, seed=flags.seed)
    file.set_aside()
    terminal.say("welcome", "bold")
    return Match(Record(game), flags.level or level, sort)


def match_to_review(file: SaveFile, flags: Namespace) -> Match:
    rules, saved = read_rules(flags.rules), file.load(_restore)
    if saved is None:
        raise UserError("no_game", file=file.path)
    if flags.new or flags.level not in (None, saved.level) or not _fits(saved.game, rules, flags):
        raise UserError("review_only", file=file.path)
    return saved


def _fits(game: Game, rules: Rules | None, flags: Namespace) -> bool:
    """Whether each flag that was given is true of this game."""
    return (
        rules in (None, game.rules)
        and flags.bots in (None, game.players - 1)
        and flags.seed in (None, to_dict(game)["seed"])
    )


def _restore(data: dict[str, Any]) -> Match:
    if data["level"] not in LEVELS or data["sort"] not in ("suit", "rank"):
        raise ValueError("not a match")
    record = from_dict(data["record"], Record)
    _ = record.game  # This replays it, and refuses moves that cannot have been played.
    return Match(record, data["level"], data["sort"])
