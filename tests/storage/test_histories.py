"""Transcripts, and the names and notes of records, as JSON and as text."""

import random
from collections import Counter

import pytest

from scala40 import (
    FormatError,
    Game,
    Record,
    Transcript,
    dumps,
    from_dict,
    from_text,
    hand_points,
    loads,
    to_dict,
    to_text,
)
from scala40._storage import saved_fields
from tests.kernel.rules.helpers import raised
from tests.match.following import same_for
from tests.match.stories import stories
from tests.storage.damage import damaged
from tests.storage.histories import EVENING, HAND, HISTORIES, NOTED
from tests.storage.soundness import LANGUAGES, check_loading
from tests.storage.text.texts import check_reading, check_round_trip, mistyped

BY_HAND = f"""Friday evening at Anna's

scala40/1 transcript P1
Players: 3
rules limit=201
hand {HAND.lower()}
turned 9h   # a lucky one

P1: take, lay JH QH KH, lay 9D 9H 9S
P1: discard 7H

# Bruno closes in hand.
P2: draw, lay 8S 7S 6S 5S 4S 3S 2S, lay 10C JC QC KC JK, add 10H 0, discard 2D.
P3: shows AD AD 2H 3H 4H 5H 6H 6H 8C 8C 9C KD KD
P1: deal
P1: hand {HAND}, turned KS
P2: draw, discard 4D
P3: withdraw
P2: shows 80
P2: deal, turned 2D, hand {HAND}
P1: Draw 6S
"""


def records(count):
    for story in stories()[:count]:
        yield Record(story[0][0], [entry for _, entry, _ in story])


def check_saved(value, lang):
    assert loads(dumps(value), type(value)) == value
    check_round_trip(value, lang)


def test_any_transcript_reads_back_equal():
    rng = random.Random(1)
    for record in records(90):
        seat = rng.choice([None, *range(record.start.players)])
        check_saved(record.transcript(seat), rng.choice(LANGUAGES))


def test_hands_that_were_only_counted_or_never_shown_read_back():
    rng, kinds = random.Random(2), Counter()
    for story in stories()[20:]:
        for before, entry, after in story:
            if after.scoreboard.rounds_played == before.scoreboard.rounds_played:
                continue
            result = after.scoreboard.results[-1]
            points = enumerate(hand_points(hand, after.rules) for hand in after.hands)
            hands = {seat: cost for seat, cost in points if not result.void or rng.random() < 0.5}
            notes = Transcript(before.view(rng.choice((0, None)))).see(entry, hands=hands)
            assert notes.view.scoreboard.totals == after.scoreboard.totals
            guess = Record(Game.from_view(notes.view, seed=1))
            for value in notes, notes.view, Transcript(notes.view), guess:
                check_saved(value, rng.choice(LANGUAGES))
            kinds[result.void] += 1
    assert min(kinds[None], kinds["abandoned"]) > 5


def test_games_that_differ_only_in_what_a_seat_never_saw_save_alike():
    rng, lengths = random.Random(3), Counter()
    for record in records(150):
        seat = rng.choice([None, *range(record.start.players)])
        ours, theirs = same_for(seat, record, rng)
        assert ours.start != theirs.start
        assert dumps(ours.transcript(seat)) == dumps(theirs.transcript(seat))
        assert to_text(ours.transcript(seat)) == to_text(theirs.transcript(seat))
        lengths[len(ours.moves) > 3] += 1
    assert lengths[True] > 30


def test_a_player_can_write_a_transcript_by_hand():
    assert from_text(BY_HAND, Transcript) == EVENING
    assert (
        from_text(BY_HAND.replace("shows 80", "shows K K Q Q J J 4 4 4 2 2 2 2"), Transcript)
        == EVENING
    )


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("Draw 6S", "draw", "fact_needed", 21),
        ("P2: draw, discard 4D", "P2: draw 4D, discard 4D", "fact_not_revealed", 17),
        ("P2: draw, discard 4D", "P3: draw, discard 4D", "not_your_turn", 17),
        ("P2: shows 80", "P2: shows 80, shows 81", "duplicate_key", 19),
        ("P2: shows 80", "P2: shows KS", "shown_count", 18),
        ("P1: take,", "P1: turned 9H, take,", "extra_word", 9),
        ("turned 9h", "", "fact_needed", 3),
        ("transcript P1", "transcript P4", "bad_word", 3),
        ("Friday evening at Anna's", "rules club", "missing_mark", 1),
    ],
)
def test_a_fault_names_its_line(old, new, code, line):
    error = raised(FormatError, from_text, BY_HAND.replace(old, new), Transcript)
    assert (error.code, error.details["line"]) == (code, line)


def test_a_fault_in_json_names_its_entry():
    data = to_dict(EVENING)
    data["moves"][-1]["drawn"] = "ZZ"
    assert raised(FormatError, from_dict, data, Transcript).details["path"] == "moves[14].drawn"
    del data["moves"][-1]["drawn"]
    assert raised(FormatError, from_dict, data, Transcript).details["path"] == "moves[14]"


def test_a_transcript_that_is_too_long_to_load_is_not_saved(monkeypatch):
    data = to_dict(EVENING) | {"moves": [None] * (saved_fields.MOST_SEEN + 1)}
    assert raised(FormatError, from_dict, data, Transcript).code == "bad_length"
    monkeypatch.setattr(saved_fields, "MOST_SEEN", 14)
    assert raised(FormatError, dumps, EVENING).code == "bad_length"


def test_a_players_comments_survive_reading_and_writing():
    text = "scala40/1 record # Friday\nplayers 2\nnames Anna, Bruno\nseed 7\n\n# round 1\n"
    record = from_text(text + "P1: draw, discard 2C  # a slow start\n## or not?\nP2: draw", Record)
    assert record.names == ("Anna", "Bruno")
    assert record.notes == {0: "Friday", 2: "a slow start\nor not?"}
    check_saved(record, "it")


@pytest.mark.parametrize(
    "text",
    [
        "totals 1 2",
        "ROUND 3",
        "smazzata 3",
        "#",
        "a, b; c",
        "%",
        "%41",
        "`x`",
        ":hearts:",
        "“é” ʼ",
        "e\u0301",
        "🃏",
        "scala40/1 record",
        "P1: draw",
        "round 2`",
    ],
)
@pytest.mark.parametrize("lang", LANGUAGES)
def test_any_name_and_any_note_read_back(text, lang):
    record = Record(NOTED.start, names=[text, ""]).noted(text).play("draw").noted(f"{text}\n{text}")
    check_saved(record, lang)


def test_notes_out_of_order_and_the_wrong_number_of_names_are_refused():
    data = to_dict(NOTED)
    for change in {"notes": data["notes"][::-1]}, {"notes": [{"after": 3, "text": "x"}]}:
        assert raised(FormatError, from_dict, data | change, Record).code == "bad_number"
    assert raised(FormatError, from_dict, data | {"names": ["A"] * 3}, Record).code == "bad_length"
    text = to_text(NOTED).replace("names ", "names Carla, ")
    assert raised(FormatError, from_text, text, Record).details["path"] == "names"


def test_damaged_histories_are_refused_or_go_on_soundly():
    rng, verdicts = random.Random(4), Counter()
    for value in [*HISTORIES.values()] * 100:
        verdicts[check_loading(damaged(to_dict(value), rng), type(value), rng)] += 1
        text = mistyped(to_text(value), BY_HAND, rng)
        verdicts[check_reading(text, type(value), "en", rng)] += 1
    assert min(verdicts[True], verdicts[False]) > 40
