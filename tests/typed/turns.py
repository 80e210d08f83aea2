"""What must hold of any text that is read as a turn. The fuzzer uses it too."""

from functools import partial

from scala40 import Game, Lay, Rules, Scala40Error, Transcript, hand_points, parse_move
from tests.storage.soundness import check_error

NAMES = ("Anna", "Bruno")
_HANDS = ["4S 5S 9S 7H 8H 9H KH KC KD AS JK JK", "2C 3C"]
_TABLE = ["6S 7S 8S", "7H JK 9H", "7C 7D 7S", "KC KS JK"]
_STRICT = Rules(joker_swap="play", jokers_in_opening=False, discard_playable="never")
POSITIONS = [
    Game.from_position(
        _HANDS, table=_TABLE, pile="8H", opened=opened, drawn=drawn, rules=rules, seed=0
    )
    for opened in ([0, 1], [1])
    for drawn in (True, False)
    for rules in (Rules(), _STRICT)
]


def played(game, moves):
    for move in moves:
        assert move in game.legal_moves(), move
        game = game.play(move)
    return game


def check_turn(game, text, lang):
    """The moves that the text gives, which can be played, or its refusal, which can be shown."""
    try:
        moves = game.view(game.to_move).parse_moves(text, lang)
    except Scala40Error as error:
        _check_refusal(error, game, lang)
        assert _as_notation(game, text, lang) is None
        return error
    after = played(game, moves)
    assert moves
    assert _as_notation(game, text, lang) in (None, after)
    return moves


def check_told(game, text, lang):
    """A hand that is counted, and a turn that a rival is told, are read or plainly refused."""
    notes = Transcript(game.view(1))
    for read in partial(hand_points, lang=lang), partial(notes.tell, lang=lang, names=NAMES):
        try:
            read(text)
        except Scala40Error as error:
            _check_message(error, lang)


def _check_message(error, lang):
    assert error.message(lang).isprintable()
    assert not error.message(lang).startswith(error.code)


def _check_refusal(error, game, lang):
    if error.code != "ambiguous_move":
        check_error(error)
        return
    ways = [tuple(map(parse_move, way)) for way in error.details["ways"]]
    assert len({played(game, way) for way in ways}) == len(ways) > 1
    for way in ways:
        assert game.view(game.to_move).parse_moves(", ".join(map(str, way))) == way
    assert error.message(lang).isprintable()


def _as_notation(game, text, lang):
    """The game after the text, if it is a legal move in the notation, whose meaning must hold."""
    try:
        move = parse_move(text, lang)
        # Six cards or more may be grouped as two runs, which the notation does not heed.
        return None if isinstance(move, Lay) and len(move.meld.cards) >= 6 else game.play(move)
    except Scala40Error:
        return None
