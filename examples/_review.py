"""The review in a terminal: the summary, the chances round by round, and then each mistake."""

from collections import Counter
from itertools import groupby

from _screen import Screen
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from scala40 import Record, Transcript
from scala40.coach import Judgement, Summary, summarize

_BARS = "▁▂▃▄▅▆▇█"
_FAULTS = {"inaccuracy": "yellow", "mistake": "red", "blunder": "bold red"}


def show_review(screen: Screen, record: Record | Transcript, seat: int, sort: str) -> None:
    terminal = screen.terminal
    with Progress(console=terminal.console, transient=True) as bar:
        task = bar.add_task(terminal.phrase("reviewing"))

        def advance(done: int, total: int) -> None:
            bar.update(task, completed=done, total=total)

        summary = summarize(record, seat, terminal.lang, progress=advance)
    judgements = summary.judgements
    if not judgements:
        terminal.say("nothing_to_review")
        return
    terminal.console.print(Text(summary.text))
    terminal.say("turning_points", "bold")
    terminal.console.print(_turning_points(screen, summary))
    terminal.say("chances", "bold")
    terminal.console.print(_graph(screen, summary))
    grades = Counter[str](judgement.grade for judgement in judgements)
    terminal.say("grades", "bold", **{name: grades[name] for name in ("best", "good", *_FAULTS)})
    faults = sorted((j for j in judgements if j.grade in _FAULTS), key=lambda j: -j.loss)
    for number, fault in enumerate(faults, 1):
        if not terminal.confirm("ask_fault", default=True, number=number, count=len(faults)):
            break
        screen.table(fault.view, sort)
        terminal.say(
            "fault",
            _FAULTS[fault.grade],
            grade=fault.label,
            turn=(fault.turn_number - 1) // len(fault.view.scoreboard.active) + 1,
            played=screen.written(fault.played),
            best=screen.written(fault.best),
        )
        terminal.say("advice", "cyan", reason=fault.reason)


def _turning_points(screen: Screen, summary: Summary) -> Table:
    rows, costs = _grid(), {}
    for each in summary.judgements:  # A slip's figure must agree with the two in its reason.
        left = each.chances.winning
        costs[-each.loss] = round(100 * left) - round(100 * (left + each.loss))
    for point in summary.turning_points:
        percent = costs.get(point.change, round(100 * point.change))
        change = Text(f"{percent:+}%", "green" if point.change > 0 else "red")
        rows.add_row(screen.phrase("round", number=point.round_number), change, Text(point.text))
    return rows


def _graph(screen: Screen, summary: Summary) -> Table:
    """A line for each round, with a bar for each decision. The last runs to the match's end."""
    graph, judgements = _grid(), summary.judgements
    for number, group in groupby(judgements, lambda judgement: judgement.round_number):
        decisions = list(group)
        first, last = decisions[0].chances.winning, decisions[-1].chances.winning
        first = summary.start if decisions[0] is judgements[0] else first
        last = summary.end if decisions[-1] is judgements[-1] else last
        bars = Text().join(map(_bar, decisions))
        graph.add_row(screen.phrase("round", number=number), f"{first:.0%} → {last:4.0%}", bars)
    return graph


def _grid() -> Table:
    grid = Table.grid(padding=(0, 2))
    grid.add_column(no_wrap=True)
    grid.add_column(justify="right", no_wrap=True)
    grid.add_column(overflow="fold")
    return grid


def _bar(judgement: Judgement) -> Text:
    height = round(judgement.chances.winning * (len(_BARS) - 1))
    return Text(_BARS[height], _FAULTS.get(judgement.grade, "green"))
