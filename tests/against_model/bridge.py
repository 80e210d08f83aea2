"""The library's values as the reference model's, read through public fields only."""

from tests.reference import basics, match, scoring, turn


def names(cards):
    return tuple(map(str, cards))


def rules_of(rules):
    return basics.Rules(*(getattr(rules, option) for option in basics.Rules._fields))


def board_of(scoreboard):
    return scoring.Board(
        scoreboard.totals,
        scoreboard.reentries,
        scoreboard.active,
        len(scoreboard.results),
        scoreboard.winners,
    )


def result_of(result):
    return scoring.Result(*(getattr(result, field) for field in scoring.Result._fields))


def turn_of(view):
    """The `Turn` of a view whose seat is to move, during a round."""
    now, drawn = view.turn, view.phase == "play"
    return turn.Turn(
        rules_of(view.rules),
        names(view.hand),
        tuple(names(meld.cards) for meld in view.table),
        top=None if drawn else str(view.pile[-1]),
        drawn=drawn,
        first=now.number <= len(view.scoreboard.active),
        opened=view.seat in view.opened,
        was_opened=now.was_opened,
        taken=now.taken and str(now.taken),
        points_laid=now.points_laid,
        jokers_owed=now.jokers_owed,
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
        table=tuple(names(meld.cards) for meld in game.table),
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
