"""JSON and text as release 0.2.0 (commit f95ee1b) saved them, with what that release read in each.

release_2.jsonl.xz holds 2,000 of them, and never changes. With that commit's source on the path,
this prints any number more, for the test to read from the file named in SCALA40_RELEASE_2:

    PYTHONPATH=released/src:. python -m tests.storage.older.release_2 30000 SEED | xz > more.xz
"""

import json
import lzma
import random
import sys
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path

import scala40
from scala40 import Game, Record, Scala40Error, Scoreboard, View, Withdrawal
from scala40.bots import GreedyBot
from tests.storage.older import release_1

CLASSES = {cls.__name__.lower(): cls for cls in (Scoreboard, Game, View, Record)}


def opened(text, kind, lang):
    """The value in a text of this language, or in JSON if there is no language."""
    cls = CLASSES[kind]
    return scala40.from_text(text, cls, lang) if lang else scala40.loads(text, cls)


def sheet_in(value):
    state = value.start if isinstance(value, Record) else value
    return state if isinstance(state, Scoreboard) else state.scoreboard


def observed(value):
    """What a program can read of the value, as JSON data."""
    board = sheet_in(value)
    seen = {
        "first": release_1.observed(value),
        "rounds": [board.rounds_played, board.rounds_won],
        "hands": [[[*map(str, hand)] for hand in result.hands] for result in board.results],
        "absent": [result.absent for result in board.results],
        "rules": repr(board.rules),
        "rows": [[row.kind, row.changes] for row in board.rows()],
        "leaving": [board.withdraw(seat).totals for seat in board.active if not board.is_over],
    }
    if isinstance(value, Game | Record):
        data = scala40.to_dict(value)
        seen |= {"seed": data.get("start", data)["seed"], "moves": data.get("moves")}
    return json.loads(json.dumps(seen))


def is_worked_out(board):
    """Whether the release knew every line of the sheet, so that it could take them all back."""
    with suppress(Scala40Error):
        while True:
            board = board.undo()
    return not board.results


def sit_down(rng):
    players, rules, totals = release_1.sit_down(rng)
    if rng.random() < 0.5:
        rules = rules.evolve(rounds_to_win=rng.choice((2, 3, 4)), rounds=rng.choice((None, 2, 3)))
    if not rules.reentry and rng.random() < 0.5:
        rules = rules.evolve(ends_at_first_bust=True)
    return players, rules, totals


def one_more_line(rng, board):
    closer, other = rng.sample(board.active, 2)
    hands = {seat: rng.choice((0, 3, 30, 70, f"{seat + 2}C")) for seat in board.active}
    del hands[closer]
    chance = rng.random()
    if (seat := release_1.leaver(rng, board)) is not None:
        return board.withdraw(seat)
    if chance < 0.06:
        return board.finish()
    if chance < 0.12:
        return board.join(rng.choice((None, 40)))
    if chance < 0.22:
        return board.charge(dict.fromkeys(board.active, 120) if chance < 0.14 else {other: 45})
    if chance < 0.3:
        return board.record(None, rng.choice((hands, {})), withdrawn=rng.choice((None, other)))
    if chance < 0.38:
        return board.record(closer, hands | {other: 0}, absent=[other])
    return board.record(closer, hands, unopened=[other] * (chance < 0.5), in_hand=chance > 0.8)


def written_on(rng, board, lines):
    for _ in range(0 if board.is_over else lines):
        with suppress(Scala40Error):
            board = one_more_line(rng, board)
        if board.is_over or rng.random() < 0.25:
            yield board
        if board.is_over:
            return


def sheets(rng):
    players, rules, totals = sit_down(rng)
    played = rng.choice((None, None, 1))
    yield from written_on(
        rng, Scoreboard.new(players, rules, totals=totals, rounds_played=played), 9
    )


def played_on(rng, start, rounds):
    record, bot = Record(start), GreedyBot()
    while not (game := record.game).is_over and game.round_number < start.round_number + rounds:
        resting = game.phase == "round_over"
        seat = release_1.leaver(rng, game.scoreboard) if resting or rng.random() < 0.01 else None
        entry = bot.choose(game.view(game.to_move)) if seat is None else Withdrawal(seat)
        record = record.play(entry)
        if rng.random() < (0.6 if "over" in record.game.phase else 0.003):
            yield shown(rng, record.game)
    if rng.random() < 0.3:
        yield record


def shown(rng, game):
    return rng.choice((game, game.view(rng.choice((None, game.to_move))), Record(game)))


def games(rng):
    players, rules, totals = sit_down(rng)
    seed = rng.choice(("", " ", "\t\n", 7, 8, 9))
    dealt = Game.new(players, rules, seed=seed)
    if rng.random() < 0.15:
        yield from (dealt, Record(dealt, ["draw"]))
    hands = [hand[:3] * (total < 101) for hand, total in zip(dealt.hands, totals, strict=True)]
    start = Game.from_position(hands, opened=[0, 1], totals=totals, rules=rules, seed=seed)
    yield from played_on(rng, start, 3)


@cache
def first_documents():
    with lzma.open(Path(__file__).with_name("release_1.jsonl.xz"), "rt") as lines:
        return [json.loads(json.loads(line)[0]) for line in lines]


def saved_again(rng):
    """What release 0.1.0 saved, perhaps with its limit raised by a program, and then played on."""
    while True:
        data = rng.choice(first_documents())
        if "rules" in data and rng.random() < 0.5:
            data = data | {"rules": data["rules"] | {"limit": 501}}
        with suppress(Scala40Error):
            value = scala40.from_dict(data, CLASSES[data["type"]])
            if not is_worked_out(sheet_in(value)) or rng.random() < 0.05:
                break
    yield value
    yield from written_on(rng, sheet_in(value), 3)
    if isinstance(value, Game):
        yield Record(value)
        yield from played_on(rng, value, 1)


def from_one_line(rng):
    """Games that were read from one line of text, and then played on."""
    for value in games(rng):
        if isinstance(value, Game):
            game = scala40.from_text(scala40.to_text(value), Game)
            yield shown(rng, game)
            yield from played_on(rng, game, 1)


def unshown_leavers(rng):
    """Format 1 of sheets on which players paid nothing without closing, and then withdrew."""
    board = Scoreboard.new(rng.randint(4, 6), scala40.Rules(reentry=True, max_reentries=1))
    while not board.is_over and len(board.results) < 6:
        closer, other = rng.sample(board.active, 2)
        hands = {seat: rng.choice((0, 0, 0, 60, 90)) for seat in board.active if seat != closer}
        board = board.withdraw(other) if rng.random() < 0.3 else board.record(closer, hands)
    data = {key: part for key, part in scala40.to_dict(board).items() if key != "lines"}
    with suppress(Scala40Error):
        if not is_worked_out(board := scala40.from_dict(data | {"format": 1}, Scoreboard)):
            yield board
            yield from written_on(rng, board, 3)


def old_sheets_in_games(rng):
    """Games with a line that no game writes, so that their text holds the whole sheet."""
    if isinstance(game := next(saved_again(rng)), Game) and not game.is_over:
        sheet = scala40.to_dict(game.scoreboard.charge({game.to_move: -1}))
        scores = {key: sheet[key] for key in sheet if key not in ("format", "type", "rules")}
        game = scala40.from_dict(scala40.to_dict(game) | {"format": 2, "scoreboard": scores}, Game)
        yield from (shown(rng, game), Record(game))


def decided_on_totals(rng):
    """Matches in which the side that closed the only round has the higher total."""
    ending = rng.choice(({"rounds": 1}, {"ends_at_first_bust": True}))
    rules = scala40.Rules(rounds_to_win=3, **ending)
    totals = [rng.randint(50, 99), rng.randint(0, 60), 99]
    game = Game.from_position(
        ["2C", "5D", "KS"], opened=[0, 1], drawn=True, totals=totals, rules=rules
    )
    yield shown(rng, game.play("discard 2C"))


KINDS = (
    *(sheets, sheets, games, saved_again, from_one_line, decided_on_totals),
    *(unshown_leavers, old_sheets_in_games) * 6,
)


def documents(rng, kinds=KINDS):
    while True:
        with suppress(scala40.PositionError):  # Some starting totals have ended the match.
            for value in rng.choice(kinds)(rng):
                kind = type(value).__name__.lower()
                lang = None if kind == "scoreboard" else rng.choice((None, None, "en", "en", "it"))
                text = scala40.to_text(value, lang) if lang else scala40.dumps(value)
                read = opened(text, kind, lang)
                yield text, kind, lang, is_worked_out(sheet_in(read)), observed(read)


if __name__ == "__main__":
    for document in islice(documents(random.Random(sys.argv[2])), int(sys.argv[1])):
        print(json.dumps(document))
