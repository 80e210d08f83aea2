"""Saved events. The file events-format2.jsonl is never edited, and loads in every release."""

import json
import random

import pytest
from jsonschema import Draft202012Validator

from scala40 import FormatError, Game, dumps, events, from_dict, json_schema, loads, to_dict
from scala40.events import Added, Dealt, Drew, Event, GameEnded, RoundEnded, Swapped, Took
from tests.kernel.rules.helpers import raised
from tests.match.stories import stories
from tests.storage.damage import damaged
from tests.storage.samples import FORMAT_1
from tests.storage.soundness import check_loading

VALIDATOR = Draft202012Validator(json_schema())
CLOSING = Game.from_position(
    ["2C", "AS", "JK 9D"], opened=[0, 1], drawn=True, totals=[0, 0, 50], seed=0
)
ENDED = RoundEnded(CLOSING.play("discard 2C").scoreboard.results[0])
EVENTS = [
    Drew(5),
    Took(0, "10H"),
    events.Laid(1, 0, "JK 8H 9H"),
    events.Opened(1, 42),
    Added(2, "JK", 3, "KC KD KH JK"),
    Swapped(2, "7H", 0, "7H 8H 9H"),
    events.Discarded(3, "JK"),
    events.Reshuffled("AS"),
    events.Withdrew(4),
    ENDED,
    GameEnded([0, 2]),
    Dealt(2, 0, "QD", [13, 0, 13]),
    Dealt(3, 1, None, [13, 14]),
]


def test_the_saved_events_load():
    lines = (FORMAT_1.parent / "events-format2.jsonl").read_text().splitlines()
    assert [loads(line, Event) for line in lines] == EVENTS
    for line in lines:
        VALIDATOR.validate(json.loads(line))


def test_every_kind_is_saved_with_every_field():
    kinds = {getattr(events, name) for name in events.__all__} - {Event}
    for event in EVENTS:
        assert tuple(to_dict(event)) == ("format", "type", "kind", *event.__match_args__)
    assert set(map(type, EVENTS)) == kinds


def test_the_events_of_random_matches_read_back():
    seen = {e for story in stories() for game, entry, _ in story for e in game.events_of(entry)}
    for event in seen:
        assert loads(dumps(event), Event) == from_dict(to_dict(event), type(event)) == event
    for event in sorted(seen, key=dumps)[::25]:
        VALIDATOR.validate(to_dict(event))


def test_a_class_reads_only_its_own_kind():
    assert raised(FormatError, from_dict, to_dict(Drew(0)), Took).details["path"] == "kind"
    assert raised(FormatError, from_dict, to_dict(Drew(0)), Game).details["path"] == "type"
    assert raised(FormatError, from_dict, to_dict(CLOSING), Event).details["path"] == "type"
    raised(TypeError, to_dict, Event())
    raised(TypeError, from_dict, to_dict(Drew(0)), Drew(0))


@pytest.mark.parametrize(
    ("event", "change", "code", "path", "schema_knows"),
    [
        (Drew(0), {"format": 4}, "newer_format", "format", True),
        (Drew(0), {"kind": "danced"}, "bad_word", "kind", True),
        (Drew(0), {"card": "7H"}, "unknown_key", "", True),
        (Drew(0), {"kind": "took"}, "missing_key", "", True),
        (Drew(0), {"seat": 6}, "bad_number", "seat", True),
        (Drew(0), {"seat": True}, "wrong_kind", "seat", True),
        (Took(0, "7H"), {"card": "1X"}, "unknown_card", "card", True),
        (EVENTS[2], {"target": -1}, "bad_number", "target", True),
        (EVENTS[2], {"meld": "2C 4C 9C"}, "gap_in_run", "meld", False),
        (EVENTS[4], {"card": "KS"}, "inconsistent", "card", False),
        (EVENTS[5], {"meld": "7H 8H JK"}, "inconsistent", "card", False),
        (EVENTS[7], {"turned": None}, "wrong_kind", "turned", True),
        (GameEnded([0]), {"winners": []}, "bad_length", "winners", True),
        (GameEnded([0]), {"winners": [2, 0]}, "bad_seats", "winners", False),
        (EVENTS[11], {"dealer": 3}, "bad_number", "dealer", False),
        (EVENTS[11], {"turned": None}, "inconsistent", "hand_sizes", False),
        (EVENTS[11], {"hand_sizes": [13, 5]}, "inconsistent", "hand_sizes", True),
        (
            ENDED,
            {"result": to_dict(ENDED)["result"] | {"closer": 3}},
            "bad_number",
            "result.closer",
            False,
        ),
        *(
            (ENDED, {"result": to_dict(ENDED)["result"] | change}, code, path, False)
            for change, code, path in [
                ({"closer": 1}, "closer_holds_cards", "result"),
                ({"void": "blocked"}, "void_with_closer", "result"),
                ({"closer": None}, "hands_without_closer", "result"),
                ({"came_back": [0]}, "inconsistent", "result.points"),
                ({"came_back": [2]}, "inconsistent", "result.points"),
            ]
        ),
    ],
)
def test_a_damaged_event_is_refused_at_its_place(event, change, code, path, schema_knows):
    data = to_dict(event) | change
    error = raised(FormatError, from_dict, data, Event)
    assert (error.code, error.details["path"]) == (code, path)
    assert VALIDATOR.is_valid(data) != schema_knows


def test_any_damage_gives_a_refusal_or_a_sound_event():
    rng = random.Random(2)
    for _ in range(1500):
        check_loading(damaged(to_dict(rng.choice([*EVENTS, *[ENDED] * 5])), rng), Event, rng)


def test_an_event_checks_the_types_of_its_fields():
    for cls, fields, name in [
        (events.Laid, (0, "1", "7H 8H 9H"), "target"),
        (events.Opened, (0, 4.5), "points"),
        (RoundEnded, (None,), "result"),
        (Dealt, ("2", 0, None, [14, 13]), "round_number"),
        (Dealt, (2, 0, None, "ab"), "hand_sizes"),
    ]:
        with pytest.raises(TypeError, match=name):
            cls(*fields)
