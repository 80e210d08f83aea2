"""Seeded matches between bots, in this process or on any executor.

>>> from scala40.arena import run
>>> from scala40.bots import GreedyBot, RandomBot
>>> standings = run([GreedyBot(), RandomBot(1)], games=2, seed=7)
>>> [row.name for row in standings.rows], sum(row.wins for row in standings.rows)
(['GreedyBot', 'RandomBot'], 2)
"""

import traceback
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from concurrent import futures
from concurrent.futures import Executor
from contextlib import closing
from math import sqrt
from typing import final

import attrs

from scala40 import COMPILED, Deal, Game, Lang, Move, Record, Rules, Scala40Error
from scala40._batches import in_batches
from scala40._match.seeds import as_seed
from scala40._values.errors import check_number, check_type, names_up_to, words_of, wrong_type
from scala40._values.lists import at_most
from scala40._values.moves import as_move
from scala40._values.rules import STANDARD
from scala40._values.seats import check_players
from scala40._words.columns import in_columns
from scala40._words.messages import seats_in
from scala40.bots import Bot

__all__ = ["BotError", "Standing", "Standings", "run"]

_MOST_GAMES = 10**9
# Bots that never close would play void rounds for ever. Random bots close within thousands.
_MOST_MOVES_WITHOUT_CLOSING = 100_000
_Z = 1.959964

#: Figures by their name, and a bot's own by its number too. They are whole numbers only, so that
#: sums do not depend on how the matches were shared out.
_Tally = Counter[str | tuple[str, int]]


class BotError(Scala40Error):
    """A match that could not be finished, with all that is needed to reproduce it.

    The code is ``bot_raised``, ``bot_illegal_move`` or ``match_stalled``. A bot's own
    traceback is attached as a note.
    """

    #: The seed of the match, for `Game.new`.
    seed: str
    #: The match so far. Its last state is the one in which the bot failed.
    record: Record

    def message(self, lang: Lang = "en", *, names: Sequence[str] | None = None) -> str:
        """What went wrong, in a sentence for the bot's author.

        The sentence always gives the seat's number, with its name beside it if you pass names.
        """
        facts, shown = dict(self.details), names_up_to(names, seats_in(self.details), lang)
        if names is not None and "seat" in facts:
            facts["seat"] = f"{facts['seat']} ({shown[facts['seat']]})"
        return words_of(lang).arena[self.code].format_map(facts)


@final
@attrs.frozen(kw_only=True)
class Standing:
    """How one bot did. In pairs, partners share their wins and points."""

    #: The bot's name: its key in the mapping of bots, or else the name of its class.
    name: str
    #: The matches that it won. A shared win counts for each winner.
    wins: int
    #: Its wins as a share of the matches.
    win_rate: float
    #: The range in which its true win rate probably lies: the 95% Wilson interval.
    interval: tuple[float, float]
    #: What it paid, on average, in a round that it played.
    mean_points: float


@final
@attrs.frozen(kw_only=True)
class Standings:
    """The outcome of `run`. It prints as a table."""

    #: A `Standing` for each bot, in the order in which the bots were given.
    rows: tuple[Standing, ...]
    #: The number of matches played.
    games: int
    #: The number of rounds played, including void ones.
    rounds: int
    #: The number of rounds that nobody closed.
    void_rounds: int

    def __str__(self) -> str:
        words = words_of("en").arena
        table = [words["headings"].split(",")]
        for row in self.rows:
            rate, interval = f"{row.win_rate:.1%}", words["interval"].format(*row.interval)
            table.append([row.name, str(row.wins), rate, interval, f"{row.mean_points:.1f}"])
        void, rounds = self.void_rounds, self.rounds
        end = words["summary"].format(
            games=self.games, rounds=rounds, void=void, share=void / rounds
        )
        return f"{in_columns(table, '<>>>>')}\n{end}"


def run(
    bots: Sequence[Bot] | Mapping[str, Bot],
    *,
    games: int,
    rules: Rules = STANDARD,
    seed: int | str | None = 0,
    executor: Executor | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Standings:
    """Play ``games`` whole matches, and return the standings.

    ``bots`` has one bot for each seat, as a list or as a mapping from their names. ``seed`` decides
    the deals. With *n* bots, match *i* has the seed ``f"{seed}/{i // n}"`` and bot *b* sits at seat
    ``(b + i) % n``, so every bot plays each deal from every seat. In pairs, the first and third
    bots are partners.

    An ``executor`` shares out the matches among its workers, and does not change the results.
    ``progress`` is called in the calling thread with the number of finished matches and their
    total.

    The first match that fails raises `BotError`. A number of bots that the rules do not allow, or
    rules under which a match could never end, raise `RulesError`. Fewer than one game, or a seed
    that is too long, raises `PositionError`. The compiled kernel cannot load in a subinterpreter,
    so with it an ``InterpreterPoolExecutor`` raises `TypeError`.
    """
    names, players = _entrants(bots)
    games = check_number("games", games, 1, _MOST_GAMES)
    if executor is not None and not hasattr(executor, "submit"):
        raise wrong_type("executor", "Executor or None", executor)
    if COMPILED and isinstance(executor, getattr(futures, "InterpreterPoolExecutor", ())):
        raise TypeError(
            "executor cannot be an InterpreterPoolExecutor, because scala40's compiled kernel does "
            "not load in a subinterpreter: use a ProcessPoolExecutor"
        )
    if progress is not None and not callable(progress):
        raise wrong_type("progress", "callable or None", progress)
    check_players(len(players), rules)
    fixture = _Fixture(names, players, rules, as_seed(seed))
    fixture.start(games - 1)  # Refuses the rules or the seed here rather than on a worker.

    total = _Tally()
    with closing(in_batches(fixture.play, games, executor)) as batches:
        for batch in batches:
            if isinstance(batch, BotError):
                raise batch
            total.update(batch)
            if progress is not None:
                progress(total["games"], games)
    rows = tuple(
        Standing(
            name=name,
            wins=total["wins", bot],
            win_rate=total["wins", bot] / games,
            interval=_wilson(total["wins", bot], games),
            mean_points=total["points", bot] / total["played", bot],
        )
        for bot, name in enumerate(names)
    )
    return Standings(rows=rows, games=games, rounds=total["rounds"], void_rounds=total["void"])


def _count(game: Game, bot_at: list[int], tally: _Tally) -> None:
    tally["games"] += 1
    playing = set(range(game.players))
    for result in game.scoreboard.results:
        tally["rounds"] += 1
        tally["void"] += result.void is not None
        for seat in playing:
            tally["points", bot_at[seat]] += result.points[seat]
            tally["played", bot_at[seat]] += 1
        playing -= set(result.went_out)
    for seat in game.winners:
        tally["wins", bot_at[seat]] += 1


@attrs.frozen(eq=False)
class _Fixture:
    """All that a worker needs to play any of the matches."""

    names: tuple[str, ...]
    bots: tuple[Bot, ...]
    rules: Rules
    seed: str

    def seed_of(self, number: int) -> str:
        return f"{self.seed}/{number // len(self.bots)}"

    def start(self, number: int) -> Game:
        return Game.new(len(self.bots), self.rules, seed=self.seed_of(number))

    def play(self, first: int, stop: int) -> _Tally | BotError:
        """A failure is returned, since each executor has its own way with exceptions."""
        tally = _Tally()
        for number in range(first, stop):
            bot_at = [(seat - number) % len(self.bots) for seat in range(len(self.bots))]
            end = self._match(number, bot_at)
            if isinstance(end, BotError):
                return end
            _count(end, bot_at, tally)
        return tally

    def _match(self, number: int, bot_at: list[int]) -> Game | BotError:
        start = game = self.start(number)
        moves: list[Move] = []
        last_closing = 0

        def failure(code: str, **details: object) -> BotError:
            error = BotError(code, seed=self.seed_of(number), match=number, **details)
            error.seed, error.record = self.seed_of(number), Record(start, moves)
            return error

        while not game.is_over:
            seat = game.to_move
            name, bot = self.names[bot_at[seat]], self.bots[bot_at[seat]]
            try:
                choice = bot.choose(game.view(seat))
            except Exception as cause:
                problem = "".join(traceback.format_exception_only(cause)).strip()
                error = failure("bot_raised", bot=name, seat=seat, problem=problem)
                error.add_note("".join(traceback.format_exception(cause)).rstrip())
                return error
            try:
                move = as_move(choice)
                game = game.play(move)
            except Exception as cause:
                problem = f"{choice!r}: {cause}"
                return failure("bot_illegal_move", bot=name, seat=seat, problem=problem)
            moves.append(move)
            if type(move) is Deal and game.scoreboard.results[-1].void is None:
                last_closing = len(moves)
            if len(moves) - last_closing >= _MOST_MOVES_WITHOUT_CLOSING and not game.is_over:
                return failure("match_stalled", moves=_MOST_MOVES_WITHOUT_CLOSING)
        return game


def _entrants(bots: Sequence[Bot] | Mapping[str, Bot]) -> tuple[tuple[str, ...], tuple[Bot, ...]]:
    if isinstance(bots, Mapping):
        names, players = [check_type("a name", name, str) for name in bots], tuple(bots.values())
    else:
        players = tuple(at_most("bots", check_type("bots", bots, Sequence)))
        kinds = [type(bot).__name__ for bot in players]
        names = [
            f"{kind} {kinds[:index].count(kind) + 1}" if kinds.count(kind) > 1 else kind
            for index, kind in enumerate(kinds)
        ]
    for bot in players:
        if isinstance(bot, type) or not isinstance(bot, Bot):
            raise wrong_type("a bot", "an instance with a choose method", bot)
    return tuple(names), players


def _wilson(wins: int, games: int) -> tuple[float, float]:
    middle = wins + _Z**2 / 2
    reach = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    low, high = (middle - reach) / (games + _Z**2), (middle + reach) / (games + _Z**2)
    return low if wins else 0.0, high if wins < games else 1.0
