"""Damaged and impossible data is a FormatError that names the place."""

import json
import random
import re
from collections import Counter
from decimal import Decimal

import pytest

from scala40 import FormatError, Game, Rules, View, dumps, from_dict, loads, to_dict
from tests.storage.damage import CARDS, damaged
from tests.storage.samples import FORMAT_1, samples, walk
from tests.storage.soundness import check_error, check_loading

GONE = object()


def changed(data, path, value):
    *way, last = (int(key) if key.isdigit() else key for key in re.findall(r"\w+", path))
    for key in way:
        data = data[key]
    if value is GONE:
        del data[last]
    else:
        data[last] = value(data[last]) if callable(value) else value


def refusal(name, changes):
    value = samples()[name]
    data = json.loads((FORMAT_1 / f"{name}.json").read_text())
    for path, new in changes.items():
        changed(data, path, new)
    with pytest.raises(FormatError) as caught:
        from_dict(data, type(value))
    check_error(caught.value)
    return caught.value.code, caught.value.details["path"]


@pytest.mark.parametrize(
    ("path", "value", "code"),
    [
        ("format", 4, "newer_format"),
        ("format", 0, "bad_number"),
        ("format", "1", "wrong_kind"),
        ("format", True, "wrong_kind"),
        ("type", "view", "bad_word"),
        ("seed", 7, "wrong_kind"),
        ("seed", "x" * 1001, "seed_too_long"),
        ("rules.pairs", "false", "wrong_kind"),
        ("rules.pairs", 0, "wrong_kind"),
        ("rules.limit", "101", "wrong_kind"),
        ("rules.limit", 101.5, "wrong_kind"),
        ("rules.limit", Decimal("101.00000000000000000000000000000001"), "wrong_kind"),
        ("rules.limit", Decimal("sNaN"), "wrong_kind"),
        ("rules.limit", float("inf"), "wrong_kind"),
        ("rules.limit", Decimal("1e999999999"), "bad_number"),
        pytest.param("rules.limit", 10**5000, "bad_number", id="long-int"),
        ("rules.jokers", True, "wrong_kind"),
        ("rules.jokers", None, "wrong_kind"),
        ("rules.joker_swap", "Keep", "bad_choice"),
        ("rules.lone_ace_points", 2, "bad_choice"),
        ("rules.max_reentries", 1, "needs_option"),
        ("phase", "PLAY", "bad_word"),
        ("dealer", 3, "bad_number"),
        ("to_move", -1, "bad_number"),
        ("turn.number", 401, "bad_turn_number"),
        ("reshuffles", 2**53, "bad_number"),
        ("set_aside", 5, "bad_number"),
        ("hands", "2C", "wrong_kind"),
        ("hands", ["2C", "3C"], "bad_length"),
        ("hands[1]", ["5D", "6D"], "wrong_kind"),
        ("hands[1]", "5D 6X", "unknown_card"),
        ("table[0]", "KS KH QD", "mixed_suits"),
        ("drawn", "2C 4H", "one_card_expected"),
        ("opened", [1, 1], "bad_seats"),
        ("scoreboard.active", [], "bad_length"),
        ("scoreboard", [], "wrong_kind"),
        ("known", ["2C 2C 2C", "", ""], "too_many_copies"),
    ],
)
def test_a_wrong_value(path, value, code):
    assert refusal("game-half-laid", {path: value}) == (code, path)


def without(card):
    return lambda cards: " ".join(cards.replace(card, "", 1).split())


WHOLE_PILE = "4D " + to_dict(samples()["game-last-card-of-stock"])["pile"]
RESULT = "scoreboard.results[0]"
# A sample, the changes that make it impossible, and the code and place of the refusal.
IMPOSSIBLE = [
    ("game-dealt", {"rules.limit": GONE}, "missing_key rules"),
    ("game-dealt", {"turn.extra": 1}, "unknown_key turn"),
    ("game-dealt", {"extra": 1, "format": 4}, "newer_format format"),
    ("view-drawn", {"seed": "7"}, "unknown_key "),
    ("record", {"start.format": 1}, "unknown_key start"),
    ("record", {"moves[2]": "lay 9S 9D"}, "too_few_cards moves[2]"),
    ("record", {"start.to_move": 5}, "bad_number start.to_move"),
    ("game-dealt", {"rules.limit": None}, "endless_game rules"),
    ("game-dealt", {"rules.pairs": True}, "pairs_need_four scoreboard.totals"),
    # The cards
    ("game-half-laid", {"hands[1]": "5D 6D 5D"}, "too_many_copies "),
    ("game-half-laid", {"hands[1]": "5D"}, "missing_cards "),
    ("game-half-laid", {"hands[1]": "", "pile": "3C 5D 6D"}, "bad_hand_size hands[1]"),
    ("game-dealer-gets-14", {"to_move": 0}, "bad_hand_size hands[1]"),
    ("game-last-card-of-stock", {"stock": "", "hands[1]": "4D 5D"}, "empty_stock stock"),
    ("game-dealer-gets-14", {"phase": "draw"}, "bad_hand_size hands[1]"),
    ("game-dealt", {"scoreboard.active": [0, 2]}, "cards_when_out hands[1]"),
    ("game-half-laid", {"known[1]": "7D"}, "inconsistent known"),
    ("game-half-laid", {"known[1]": "5D 5D"}, "inconsistent known"),
    ("game-half-laid", {"drawn": "2C"}, "inconsistent drawn"),
    ("game-last-card-of-stock", {"pile": "", "stock": WHOLE_PILE}, "inconsistent pile"),
    ("game-dealt", {"drawn": "2C"}, "inconsistent drawn"),
    ("view-drawn", {"drawn": "3C"}, "inconsistent drawn"),
    # The turn
    ("game-half-laid", {"hands[0]": without("9S"), "pile": "9S 3C"}, "no_legal_move hands[0]"),
    (
        "game-duties",
        {"hands[0]": without("JK"), "pile": "JK", "known[0]": "4S"},
        "no_legal_move hands[0]",
    ),
    ("game-half-laid", {"turn.points_laid": 39}, "inconsistent turn.points_laid"),
    ("game-half-laid", {"opened": [0]}, "inconsistent turn.points_laid"),
    ("game-half-laid", {"turn.was_opened": True}, "inconsistent turn.was_opened"),
    ("game-half-laid", {"turn.taken": "QS"}, "inconsistent turn.taken"),
    ("game-half-laid", {"rules.take_to_open": False}, "inconsistent turn.taken"),
    ("game-half-laid", {"phase": "draw"}, "inconsistent turn"),
    ("game-duties", {"rules.joker_swap": "keep"}, "inconsistent turn.jokers_owed"),
    ("game-half-laid", {"laid_by": [1]}, "inconsistent laid_by"),
    ("game-half-laid", {"laid_by": []}, "nobody_opened laid_by"),
    ("game-duties", {"laid_by": [0]}, "inconsistent laid_by"),
    ("game-reshuffled", {"rules.joker_swap": "keep"}, "inconsistent set_aside"),
    ("game-reshuffled", {"opened": [0]}, "bad_seats opened"),
    ("game-reentry-declined", {"to_move": 3}, "seat_is_out to_move"),
    ("game-reentry-declined", {"opened": [3]}, "inconsistent opened"),
    # Between rounds
    ("game-dealt", {"phase": "game_over"}, "inconsistent phase"),
    ("game-dealt", {"phase": "round_over"}, "inconsistent phase"),
    ("game-over", {"phase": "round_over"}, "inconsistent phase"),
    ("game-round-over", {"to_move": 2}, "inconsistent to_move"),
    ("game-round-over", {"hands[2]": "QS", "hands[1]": "5C QD AS"}, "inconsistent hands[1]"),
    # Views
    ("view-of-a-rival", {"stock_size": lambda size: size + 1}, "wrong_card_count stock_size"),
    ("view-of-a-rival", {"hand": "5D"}, "inconsistent hand"),
    ("view-of-a-rival", {"seat": None}, "inconsistent hand"),
    ("view-of-a-rival", {"hand": "KS KS"}, "too_many_copies "),
    ("view-of-a-rival", {"hand": "9H 9H"}, "too_many_copies "),
    ("view-of-a-rival", {"known[2]": "2S 3S 4S"}, "inconsistent known"),
    ("view-of-a-rival", {"hand_sizes[2]": 14}, "bad_hand_size hand_sizes[2]"),
    ("view-of-a-rival", {"drawn": "5D"}, "inconsistent drawn"),
    ("view-half-laid", {"hand": "2C 4H 9D 9H 8S"}, "no_legal_move hand"),
    ("view-spectator", {"hand_sizes": [0, 2, 2, 2]}, "inconsistent hand_sizes[1]"),
    ("view-spectator", {"known[2]": "KS"}, "inconsistent known"),
    # Scores
    ("game-dealt", {"scoreboard.totals[1]": 101}, "inconsistent scoreboard.totals"),
    ("game-reshuffled", {"scoreboard.totals[1]": 5}, "partners_differ scoreboard.totals"),
    ("game-over", {"scoreboard.winners": []}, "inconsistent scoreboard.winners"),
    ("game-round-over", {"scoreboard.reentries[1]": 0}, "inconsistent scoreboard.reentries"),
    ("game-round-over", {"scoreboard.totals[1]": 50}, f"inconsistent {RESULT}.came_back"),
    ("game-round-over", {f"{RESULT}.points[1]": 26}, f"inconsistent {RESULT}.points"),
    ("game-round-over", {f"{RESULT}.hand_points[3]": 1}, f"inconsistent {RESULT}.hand_points"),
    ("game-round-over", {f"{RESULT}.closer": 2}, f"closer_holds_cards {RESULT}"),
    ("game-round-over", {f"{RESULT}.void": "blocked"}, f"void_with_closer {RESULT}"),
    ("game-round-over", {f"{RESULT}.went_out": [2]}, f"inconsistent {RESULT}.went_out"),
    ("game-over", {f"{RESULT}.in_hand": True}, f"in_hand_without_closer {RESULT}"),
    ("game-over", {f"{RESULT}.void": "blocked"}, f"needs_option {RESULT}"),
    ("scoreboard", {"results[1].hands[0]": " ".join(CARDS[:15])}, "bad_hand_size results[1]"),
    ("scoreboard", {"rules.rounds": 1}, "bad_length results"),
    ("scoreboard", {"results[0].hands[1]": "2C 2C 2C 8D"}, "too_many_copies results[0]"),
]


@pytest.mark.parametrize(("name", "changes", "expected"), IMPOSSIBLE)
def test_an_impossible_state(name, changes, expected):
    assert " ".join(refusal(name, changes)) == expected


def test_too_few_cards_to_go_on_drawing():
    runs = [
        f"{ranks} ".replace(" ", suit + " ")
        for suit in "CDHS" * 2
        for ranks in ["2 3 4 5 6 7 8 9 10 J Q K"]
    ]
    game = Game.from_position(
        ["AC AC AD AD AH AH JK JK", "JK"], table=runs, opened=[0], pile="JK", seed=0
    )
    data = to_dict(game) | {"stock": "AS", "hands": ["AC AC AD AD AH AH JK JK", "AS JK"]}
    with pytest.raises(FormatError, match="At stock: The stock and the pile need"):
        from_dict(data, Game)


@pytest.mark.parametrize(
    ("old", "new", "code", "path"),
    [
        ('"limit": 101', '"limit": 101, "limit": 101', "duplicate_key", "rules"),
        ('"format": 3', '"format": 3, "\\u0066ormat": 3', "duplicate_key", ""),
        ('"limit": 101', '"limit": NaN', "wrong_kind", "rules.limit"),
        ('"limit": 101', '"limit": -Infinity', "wrong_kind", "rules.limit"),
        ('"limit": 101', '"limit": 101.00000000000000001', "wrong_kind", "rules.limit"),
        ('"limit": 101', '"limit": 1e999999999999999999999', "wrong_kind", "rules.limit"),
        ('"limit": 101', '"limit": 1e-999999999', "wrong_kind", "rules.limit"),
        pytest.param(
            '"limit": 101', '"limit": ' + "9" * 10**5, "bad_number", "rules.limit", id="9s"
        ),
        ('"opened": []', '"opened": {"a": 1, "a": 1}', "wrong_kind", "opened"),
    ],
)
def test_what_a_json_parser_would_let_through(old, new, code, path):
    with pytest.raises(FormatError) as caught:
        loads(dumps(Game.new(seed=1)).replace(old, new), Game)
    assert (caught.value.code, caught.value.details["path"]) == (code, path)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "The JSON is damaged at line 1, column 1."),
        ('{\n"format": 1,}', "The JSON is damaged at line 2, column 1[23]."),
        ("[]", r"Expected an object, not \[…\]."),
        ("null", "Expected an object, not null."),
        ("{}", 'The key "format" is missing.'),
        (
            '{"format": 4}',
            "At format: The data is in format 4, but this release reads only up to format 3: "
            "upgrade scala40.",
        ),
        (dumps(Rules()), 'At type: Expected view, not "rules".'),
        (b'{"\xff": 1}', "Byte 2 is not valid text: save the file as UTF-8."),
    ],
    ids=range(8),
)
def test_text_that_is_no_saved_view(text, message):
    with pytest.raises(FormatError, match=f"^{message}$"):
        loads(text, View)


def test_a_file_cut_short_anywhere():
    text = dumps(samples()["game-over"])
    for end in range(len(text)):
        with pytest.raises(FormatError, match="damaged"):
            loads(text[:end], Game)


def test_damaged_data_is_refused_or_plays_on_soundly():
    rng, verdicts = random.Random(1), Counter()
    games = [game for _ in range(25) for game in walk(rng, 6)]
    for value in *[*samples().values()] * 60, *games * 2, *[g.view(g.to_move) for g in games] * 2:
        verdicts[check_loading(damaged(to_dict(value), rng), type(value), rng)] += 1
    assert min(verdicts[True], verdicts[False]) > 100


def test_damaged_text_is_refused_or_plays_on_soundly():
    rng, verdicts = random.Random(2), Counter()
    for value in [*samples().values()] * 60:
        text = bytearray(dumps(value).encode())
        at = rng.randrange(len(text))
        text[at : at + rng.randrange(3)] = rng.choices(
            b'01 ,"\\[]{}e.-CJK\x00\xff', k=rng.randrange(3)
        )
        verdicts[check_loading(bytes(text), type(value), rng)] += 1
    assert min(verdicts[True], verdicts[False]) > 50
