"""Values to write as text, and what must hold of any text that is read. The fuzzer uses it too."""

from functools import cache
from pathlib import Path
from unittest.mock import patch

from scala40 import (
    FormatError,
    Game,
    Record,
    Rules,
    Transcript,
    View,
    Withdrawal,
    dumps,
    from_text,
    to_dict,
    to_text,
)
from scala40._words.italian.text import KEYS
from tests.against_model.positions import dense_position, eager_move, random_deal
from tests.storage.histories import HISTORIES
from tests.storage.samples import after, samples
from tests.storage.soundness import LANGUAGES, check_error, check_loading

TEXT_1 = Path(__file__).parent / "text1"


@cache
def named():
    """What the files in text1/ hold, by their names."""
    older = {n: v for n, v in samples().items() if isinstance(v, Game | View | Record)}
    blocked = Game.from_position(
        ["2C", "5D"], table=["KC KD KH KS"], opened=[0], stock="9H", seed=0
    )
    rules = Rules(turn_limit=10, take_to_open=False)
    with patch("scala40._match.game.as_seed", str):  # A new game may not have this seed.
        last_turn = Game.from_position(
            ["2C 3C 5C", "5D"], stock="9H", turn_number=10, rules=rules, seed=""
        )
    dealt = Game.new(3, Rules.preset("traditional", limit=201), seed="club night #1", dealer=0)
    entries = ["draw", f"discard {dealt.hands[1][0]}", "draw", Withdrawal(0), "deal", Withdrawal(2)]
    house = Rules(set_joker="named", low_ace_points=11, discard_joker=False, rounds_to_win=3)
    naming = Game.from_position(["KC KS JK AH 2H 3H 9D 5S", "5D"], pile="4H", rules=house, seed=0)
    named_set = Record(naming, ["take", "lay KC KS JK=KH", "lay AH 2H 3H 4H"])
    early = Rules(rounds=1, rounds_to_win=3)
    leading = Game.from_position(
        ["2C", "5D"], opened=[0, 1], drawn=True, totals=[50, 0], rules=early, seed=0
    )
    return (
        older
        | HISTORIES
        | {
            "view-won-on-rounds": leading.play("discard 2C").view(1),
            "record-named-set": named_set,
            "view-named-set": named_set.game.view(1),
            "view-blocked": after(blocked, "draw", "discard 9H").view(1),
            "game-turn-limit": after(last_turn, "draw", "discard 9H"),
            "record-dealt": Record(dealt, entries),
            "record-with-a-sheet": Record(older["game-reentry-declined"], ["draw"]),
        }
    )


def random_record(rng, steps):
    """From a deal or a dense position, with withdrawals during rounds and between them."""
    record = Record(dense_position(rng, most_cards=6) if rng.random() < 0.8 else random_deal(rng))
    for _ in range(steps):
        game = record.game
        if game.is_over:
            break
        leaves = rng.random() < (0.4 if game.phase == "round_over" else 0.02)
        seats = game.scoreboard.active
        record = record.play(Withdrawal(rng.choice(seats)) if leaves else eager_move(rng, game))
    return record


def kept(state):
    """All that one line promises to keep of a game or a view."""
    data, board = to_dict(state), state.scoreboard
    del data["format"], data["scoreboard"]
    last = None if state.phase in ("draw", "play") else board.results[-1]
    figures = board.totals, board.reentries, board.rounds_won, board.active, board.winners
    return data, figures, state.round_number, last


def check_round_trip(value, lang):
    text = to_text(value, lang)
    read = from_text(text, type(value), lang)
    assert read == value if isinstance(value, Record | Transcript) else kept(read) == kept(value)
    assert to_text(read, lang) == text
    return read


def check_reading(text, cls, lang, rng):
    """Whether the text was read. If so, it has been seen to save, to play on and to read back."""
    try:
        value = from_text(text, cls, lang)
    except FormatError as error:
        _check_refusal(error)
        return False
    assert check_loading(dumps(value), cls, rng)
    check_round_trip(value, rng.choice(LANGUAGES))
    return True


def _check_refusal(error):
    check_error(error)
    assert error.code == "bad_encoding" or error.details["line"] >= 1


_WORDS = (
    *KEYS,
    *KEYS.values(),
    *("P1", "P2", "P3", "P7", "G1", "G2", "P1:", "0", "1", "2", "14", "101", "-5", "9" * 30, "JK"),
    *("7H", "7♥", "JK=7H", ";", ",", "\n", "#", "%", "%ED%A0%80", "=", "draw", "play", "withdraw"),
    *("deal", "in-hand", "abandoned", "blocked", "spectator", "club", "pairs=yes", "limit=none"),
    *("reentry=yes", "rounds=1", "rounds_to_win=1", "set_joker=named", "{}", ""),
    *("shows", "mostra", "turned 9H", "draw 7H", "hand", "shows 27"),
)


def mistyped(text, other, rng):
    """The text with a word or a part dropped, moved, changed, or taken from another text."""
    for _ in range(1 + rng.randrange(2)):
        gap = rng.choice((" ", " ", "; ", "\n", ", "))
        pieces, lent = text.split(gap), other.split(gap)
        # Most of a long text is cards, and most of its syntax is near the start.
        at = rng.randrange(min(len(pieces), rng.choice((12, 40, 10_000))))
        new = rng.choice(([], [rng.choice(_WORDS)], [rng.choice(pieces)], [rng.choice(lent)]))
        pieces[at : at + rng.randrange(2)] = new
        text = gap.join(pieces)
    return text
