"""What is said of a table, in its picture and in its plain text alike."""

from collections.abc import Sequence

from scala40._match.state import Phase, Visible, round_of
from scala40._sheet.scoreboard import last_result
from scala40._values.errors import words_of
from scala40._words.language import Lang
from scala40._words.players import Players


def is_under_way(table: Visible) -> bool:
    return table.phase in (Phase.DRAW, Phase.PLAY)


def when(table: Visible, lang: Lang) -> str:
    labels = words_of(lang).labels
    round = labels["round"].format(table.round_number)
    return f"{round}, {labels['turn'].format(table.turn.number)}" if is_under_way(table) else round


def status(table: Visible, names: Sequence[str], lang: Lang) -> str:
    """Who is to move, or how the round or the match ended."""
    if table.is_over:
        return who_won(table.winners, names, lang)
    if is_under_way(table):
        return said_of([table.to_move], table.phase, names, lang)
    result = last_result(table.scoreboard)
    if result.closer is None:
        return words_of(lang).labels["void_round"]
    return said_of([result.closer], "closed_in_hand" if result.in_hand else "closed", names, lang)


def who_won(winners: Sequence[int], names: Sequence[str], lang: Lang) -> str:
    return said_of(winners, "winner" if len(winners) == 1 else "winners", names, lang)


def said_of(seats: Sequence[int], label: str, names: Sequence[str], lang: Lang) -> str:
    return words_of(lang).labels[label].format(Players(seats, names, words_of(lang)))


def facts_of(table: Visible, seat: int, lang: Lang) -> list[str]:
    labels = words_of(lang).labels
    if seat not in table.scoreboard.active:
        return [labels["out"]]
    facts = [card_count(round_of(table).hands[seat].size, lang)]
    if seat in table.opened:
        facts.append(labels["opened"])
    if seat == table.dealer:
        facts.append(labels["dealer"])
    return facts


def card_count(number: int, lang: Lang) -> str:
    return words_of(lang).labels["card" if number == 1 else "cards"].format(number)
