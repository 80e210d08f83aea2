"""The terminal game's review: the player's chances round by round, and then each mistake."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from _screen import Screen
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from scala40 import Discard, Phase, PlayedTurn, Record, View
from scala40.coach import Judgement, review

_BARS = "▁▂▃▄▅▆▇█"
_FAULTS = {"inaccuracy": "yellow", "mistake": "red", "blunder": "bold red"}


def show_review(screen: Screen, record: Record, seat: int, sort: str) -> None:
    terminal = screen.terminal
    with Progress(console=terminal.console, transient=True) as bar:
        task = bar.add_task(terminal.phrase("reviewing"))

        def advance(done: int, total: int) -> None:
            bar.update(task, completed=done, total=total)

        judgements = review(record, seat, terminal.lang, progress=advance)
    if not judgements:
        terminal.say("nothing_to_review")
        return
    terminal.say("chances", "bold")
    terminal.console.print(_graph(screen, judgements))
    grades = Counter[str](judgement.grade for judgement in judgements)
    terminal.say("grades", "bold", **{name: grades[name] for name in ("best", "good", *_FAULTS)})
    turns = {(turn.round_number, turn.before.turn.number): turn for turn in record.turns()}
    faults = sorted((j for j in judgements if j.grade in _FAULTS), key=lambda j: -j.loss)
    for number, fault in enumerate(faults, 1):
        if not terminal.confirm("ask_fault", default=True, number=number, count=len(faults)):
            break
        screen.table(_as_it_stood(fault, turns[fault.round_number, fault.turn_number]), sort)
        terminal.say(
            "fault",
            _FAULTS[fault.grade],
            grade=terminal.phrase(fault.grade),
            turn=fault.turn_number,
            played=screen.written(fault.played),
            best=screen.written(fault.best),
        )
        terminal.say("advice", "cyan", reason=fault.reason)


def _graph(screen: Screen, judgements: Sequence[Judgement]) -> Table:
    """A line for each round, with a bar for each decision."""
    graph = Table.grid(padding=(0, 2))
    graph.add_column(no_wrap=True)
    graph.add_column(justify="right", no_wrap=True)
    graph.add_column(overflow="fold")
    for number, group in groupby(judgements, lambda judgement: judgement.round_number):
        decisions = list(group)
        first, last = decisions[0].chances.winning, decisions[-1].chances.winning
        bars = Text().join(map(_bar, decisions))
        graph.add_row(screen.phrase("round", number=number), f"{first:.0%} → {last:4.0%}", bars)
    return graph


def _bar(judgement: Judgement) -> Text:
    height = round(judgement.chances.winning * (len(_BARS) - 1))
    return Text(_BARS[height], _FAULTS.get(judgement.grade, "green"))


def _as_it_stood(judgement: Judgement, turn: PlayedTurn) -> View:
    """A turn's second decision, which ends in the discard, came after its draw or take."""
    game = turn.before
    if game.phase is Phase.DRAW and isinstance(judgement.played[-1], Discard):
        game = game.play(turn.moves[0])
    return game.view(turn.seat)
