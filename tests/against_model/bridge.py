"""The library's values as the reference model's, read through public fields only."""

from functools import cache, lru_cache

import attrs

from tests.reference import basics, match, melds, scoring, turn


def names(cards):
    return tuple(map(str, cards))


@cache
def meld_of(meld):
    """A set of three whose joker stands for just one card is a named set."""
    cards, stands_for = names(meld.cards), names(meld.joker_stands_for)
    if meld.kind == "set" and len(cards) == 3 and len(stands_for) == 1:
        return melds.with_name(cards, *stands_for)
    return cards


@lru_cache(maxsize=1)
def rules_of(rules):
    return basics.Rules(**attrs.asdict(rules))


def _bust_totals(scoreboard):
    """E4: the totals on which those who have just come back were bust. A game has no charges."""
    if not any(scoreboard.reentries):
        return ()
    rounds = [row for row in scoreboard.rows() if row.kind == "round"]
    return tuple(
        (seat, row.totals[seat] - row.changes[seat] + row.result.points[seat])
        for row in rounds[-1:]
        for seat in row.result.came_back
    )


def board_of(scoreboard):
    return scoring.Board(
        scoreboard.totals,
        scoreboard.reentries,
        scoreboard.rounds_won,
        scoreboard.active,
        scoreboard.rounds_played,
        scoreboard.winners,
        _bust_totals(scoreboard),
    )


def result_of(result):
    """Nobody is absent from a game."""
    return scoring.Result(
        result.closer, result.in_hand, result.void, result.points, result.went_out, result.came_back
    )


def turn_of(view):
    """The `Turn` of a view whose seat is to move, during a round."""
    now, drawn = view.turn, view.phase == "play"
    return turn.Turn(
        rules_of(view.rules),
        names(view.hand),
        tuple(map(meld_of, view.table)),
        top=None if drawn else str(view.pile[-1]),
        drawn=drawn,
        first=now.number <= len(view.scoreboard.active),
        opened=view.seat in view.opened,
        was_opened=now.was_opened,
        taken=now.taken and str(now.taken),
        points_laid=now.points_laid,
        jokers_owed=now.jokers_owed,
        two_players=len(view.scoreboard.active) == 2,
    )


def match_of(game):
    now, results = game.turn, game.scoreboard.results
    between_rounds = game.phase in ("round_over", "game_over")
    return match.Match(
        rules=rules_of(game.rules),
        board=board_of(game.scoreboard),
        hands=tuple(map(names, game.hands)),
        known=tuple(map(names, game.view(None).known)),
        pile=names(game.pile),
        stock=names(game.stock),
        dealer=game.dealer,
        to_move=game.to_move,
        phase=str(game.phase),
        table=tuple(map(meld_of, game.table)),
        laid_by=game.laid_by,
        opened=game.opened,
        set_aside=game.set_aside,
        number=now.number,
        taken=now.taken and str(now.taken),
        was_opened=now.was_opened,
        points_laid=now.points_laid,
        jokers_owed=now.jokers_owed,
        result=result_of(results[-1]) if between_rounds else None,
    )
