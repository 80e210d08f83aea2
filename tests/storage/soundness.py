"""What must hold of anything that is read from untrusted input. The fuzzers use it too."""

from collections import Counter

from scala40 import (
    Add,
    Card,
    FormatError,
    Game,
    Lay,
    Meld,
    PositionError,
    Record,
    Scala40Error,
    Scoreboard,
    Swap,
    Take,
    Transcript,
    View,
    dumps,
    from_dict,
    loads,
    parse_cards,
    parse_move,
    solver,
    to_dict,
)
from scala40.events import Event
from tests.reference.basics import deck

LANGUAGES = ("en", "it")


def check_error(error):
    for lang in LANGUAGES:
        message = error.message(lang)
        assert not message.startswith(f"{error.code} {{")
        assert message != error.code
        assert message.isprintable()
        assert len(message) < 400


def check_text(text, lang):
    """Each reader refuses the text, or reads something that it writes and reads back alike."""
    for read in parse_cards, Card.parse, Meld.parse, parse_move:
        try:
            value = read(text, lang)
        except Scala40Error as error:
            check_error(error)
            continue
        if isinstance(value, tuple):
            value = value[:1000]  # with spaces between, more might be past the limit on text
        parts = value if isinstance(value, tuple) else (value,)
        for other in LANGUAGES:
            assert read(" ".join(part.notation(other) for part in parts), other) == value
            assert all(part.describe(other) for part in parts)


def check_loading(data, cls, rng):
    """Whether the data or text was read. If so, it has been seen to play on."""
    try:
        value = loads(data, cls) if isinstance(data, str | bytes) else from_dict(data, cls)
    except FormatError as error:
        check_error(error)
        return False
    assert loads(dumps(value), cls) == value
    assert repr(value)
    if cls in _CHECKS:
        _CHECKS[cls](value, rng)
    return True


def _check_game(game, rng, steps=8):
    for _ in range(steps):
        places = (*game.hands, game.stock, game.pile, *(meld.cards for meld in game.table))
        cards = Counter(str(card) for place in places for card in place)
        assert cards + Counter(JK=game.set_aside) == Counter(deck(game.rules))
        moves = game.legal_moves()
        assert bool(moves) != game.is_over
        if game.is_over:
            break
        for text in "take", "discard 2C", "add JK 0", "swap 8H 0":
            if error := game.why_not(text):
                check_error(error)
        game = game.play(rng.choice(moves))
    _check_saves_again(game)
    _check_saves_again(game.view(rng.randrange(game.players)))
    if not game.is_over:
        _check_saves_again(game.withdraw(rng.choice(game.scoreboard.active)))


def _check_saves_again(value):
    data = to_dict(value)
    # A counter that was loaded at the very limit of the format may count past it.
    counters = (data["turn"]["number"], data.get("reshuffles", 0), *data["scoreboard"]["totals"])
    if max(map(abs, counters)) < 2**53:
        assert from_dict(data, type(value)) == value


def _check_view(view, rng):
    try:
        game = Game.from_view(view, seed=rng.randrange(4))
    except PositionError as error:
        if error.code == "unmet_duty" and view.seat != view.to_move:
            return
        raise
    assert game.view(view.seat) == view
    for move in view.legal_moves()[:4]:
        if isinstance(move, Take | Lay | Add | Swap):
            assert view.after(move) == game.play(move).view(view.seat)
    if view.seat == view.to_move and view.phase == "play":
        *_, last = Record(game, solver.best_turn(view)).states()
        assert last.phase != "play"
    _check_game(game, rng)


def _check_record(record, rng):
    game = record.start
    try:
        for state in record.states():
            game = state
    except Scala40Error as error:
        if error.details["entry"] not in range(len(record.moves)):
            raise
        check_error(error)
    _check_game(game, rng)


def _check_transcript(transcript, rng):
    assert all(event.describe() for event in transcript.events_since())
    _check_saves_again(transcript.view)
    _check_view(transcript.view, rng)


def _check_scoreboard(board, rng):
    for _ in range(3):
        if not board.is_over:
            closer = rng.choice(board.active)
            board = board.record(closer, {seat: 60 for seat in board.active if seat != closer})
    assert set(board.winners) <= set(board.active)
    if max(map(abs, board.totals)) < 2**53:
        assert loads(dumps(board), Scoreboard) == board


def _check_event(event, rng):
    assert event.describe().endswith(".")
    assert event.describe("it").endswith(".")


_CHECKS = {
    Event: _check_event,
    Game: _check_game,
    View: _check_view,
    Record: _check_record,
    Transcript: _check_transcript,
    Scoreboard: _check_scoreboard,
}
