"""Rules files as people save them."""

import random

import pytest

from scala40 import FormatError, Game, Rules, RulesError, dumps, load_rules
from tests.storage.soundness import check_error

TOML = '# Il giovedì\npreset = "club"\n\nlimit = 201  # lunga\nreentry = true\n'
JSON = '{\n  "preset": "club",\n  "limit": 201,\n  "reentry": true\n}\n'
OURS = Rules.preset("club", limit=201, reentry=True)


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "house rules.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_rules(path)

    return load


@pytest.mark.parametrize("text", [TOML, JSON], ids=["toml", "json"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\v", "\f"])
def test_encodings_and_line_ends(load, text, newline):
    text = text.replace("\n", newline)
    for encoding in "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252":
        assert load(text.encode(encoding)) == OURS
    assert load(("\ufeff" + text).encode("utf-16-be")) == OURS


@pytest.mark.parametrize("text", [TOML, JSON, "// ours\n" + JSON, "# ours\n" + JSON])
def test_rare_line_ends(load, text):
    for newline in "\u2028\u2029\x85\x1e":
        assert load(text.replace("\n", newline)) == OURS


def test_a_misspelt_option_is_given_one_suggestion(load):
    with pytest.raises(RulesError, match=r'"limite": the nearest is limit\.$'):
        load("limite = 201")


def test_a_file_from_an_older_windows_editor(load):
    text = "# perché… sì\npairs\xa0= SÌ\njoker_swap = “set–aside”\npreset = ‘club’"
    assert load(text.encode("cp1252")) == Rules.preset("club", pairs=True, joker_swap="set_aside")


@pytest.mark.parametrize(
    "text",
    [
        "[club]\nlimit = 201",
        "[ Club ]  # ours\nlimit = 201",
        '["club"]\nlimit = 201',
        "[rules.club]\nlimit = 201",
        "limit = 201\n[club]",
        "club.limit = 201",
        "club:\n  limit: 201",
        '{"club": {"limit": 201}}',
        '{"rules": {"CLUB": {"limit": 201}}}',
        "[club]\npreset = club\nlimit = 201",
        "[traditional]\npreset = club\nlimit = 201",
    ],
)
def test_a_section_named_for_a_preset_gives_that_game(load, text):
    assert load(text) == Rules.preset("club", limit=201)


@pytest.mark.parametrize("name", ["standard", "traditional", "club"])
def test_a_presets_section_needs_no_options(load, name):
    assert load(f"[{name}]") == load(f'{{"{name}": {{}}}}') == Rules.preset(name)


@pytest.mark.parametrize(
    "text",
    [
        "[rules]\nlimit = 201",
        "[Giovedì sera]  # ours\nlimit = 201",
        "[tool.scala40]\nlimit = 201",
        "[limit]\nlimit = 201",
        "preset = standard\n[changes]\nlimit = 201",
        "rules.limit = 201\nrules.jokers = 4",
        "; ours\n[rules]\nlimit=201 ; long",
        "[rules] ; note: ours\nlimit = 201",
        "limit: 201",
        "---\nrules:\n  limit: 201  # long\n  joker swap: keep",
        '// ours\n"limit": 201, // long',
        "limit = 201 # boh… forse".encode("cp1252"),
        '{"rules": {"limit": 201}}',
        '{"limit": 201,}',
        '/* ours,\n "long" */ {"limit": 201, // not 101\n}',
    ],
)
def test_sections_colons_comments_and_commas(load, text):
    assert load(text) == Rules(limit=201)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("# the usual", Rules()),
        ("{}", Rules()),
        ("LIMIT = 201", Rules(limit=201)),
        ('Opening-Points = " 51 "', Rules(opening_points=51)),
        ("limit = 201.0", Rules(limit=201)),
        ("limit = 1_001", Rules(limit=1001)),
        ('lone_ace_points = "1"', Rules(lone_ace_points=1)),
        ('joker-swap = "Set-Aside"', Rules(joker_swap="set_aside")),
        ("joker_swap = play # no quotes", Rules(joker_swap="play")),
        ("discard_playable = 'once opened'", Rules(discard_playable="once_opened")),
        ("discard_playable = “never”", Rules(discard_playable="never")),
        ("\xa0 limit\xa0=\t201", Rules(limit=201)),
        ('reentry = "yes"\ntake_to_open = "NO"', Rules(reentry=True, take_to_open=False)),
        ("reentry = True\npairs = sì", Rules(reentry=True, pairs=True)),
        ('limit = "none"', Rules(limit=None)),
        ("limit = null\nturn_limit = None", Rules(limit=None, turn_limit=None)),
        (
            '{"Limit": null, "rounds": "3", "pairs": "true"}',
            Rules(limit=None, rounds=3, pairs=True),
        ),
        ('take_to_open = true\nPreset = "CLUB"', Rules.preset("club", take_to_open=True)),
        pytest.param(dumps(OURS), OURS, id="dumps"),
    ],
)
def test_what_is_clear_is_read(load, text, expected):
    assert repr(load(text)) == repr(expected)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("limt = 201", 'There is no option "limt": the nearest is limit.'),
        ("Re-Entry = true", 'There is no option "Re-Entry": the nearest is reentry.'),
        ('{"openingPoints": 1}', 'no option "openingPoints": the nearest is opening_points.'),
        ("[rules]\nlimt = 201", 'There is no option "limt"'),
        ("# ours\u2028limt = 201", 'There is no option "limt"'),
        ('{"rules": {"limit": 1, "limit": 2}}', "limit is given twice."),
        ("limit = 1\n[rules]\nlimit = 2", "limit is given twice."),
        ("limit = 201\nLIMIT = 201", "limit is given twice."),
        ('{"limit": 1, "limit": 2}', "limit is given twice."),
        ("limit = true", 'limit must be a whole number or "none", not "true".'),
        ("limit = 20.5", 'limit must be a whole number or "none", not "20.5".'),
        ("limit = 1.000", 'not "1.000".'),
        ('limit = "1.000"', 'not "1.000".'),
        ('limit = "1,000"', 'not "1,000".'),
        ('limit = ""', 'not "".'),
        ("limit = [201]", 'not "[…]".'),
        ("limit.a = 1", 'not "{…}".'),
        ("limit = 2026-01-01", 'not "<date>".'),
        ('{"limit": NaN}', 'not "nan".'),
        ("limit = 0", "limit must be from 1 to 100000, not 0."),
        ("limit = -1e99", 'not "-1E+99".'),
        ("limit = 201." + "0" * 40 + "1", "limit must be a whole number"),
        ("[club.traditional]", "preset is given twice."),
        ('jokers = "none"', 'jokers must be a whole number, not "none".'),
        ("reentry = 1", 'reentry must be true or false, not "1".'),
        ('{"reentry": null}', 'reentry must be true or false, not "null".'),
        ("joker_swap = 1", "joker_swap must be keep, play, set_aside or forbidden"),
        ("joker_swap = false", "joker_swap must be keep, play, set_aside or forbidden"),
        ("lone_ace_points = 10", "lone_ace_points must be 1 or 11"),
        ('preset = "casa"', 'There is no preset "casa"'),
        ("max_reentries = 1", "first allow re-entry."),
    ],
)
def test_a_wrong_option_is_a_rules_error(load, text, message):
    with pytest.raises(RulesError) as caught:
        load(text)
    assert message in str(caught.value)
    check_error(caught.value)


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("", "empty_file"),
        ("\ufeff\r\n", "empty_file"),
        ("limit:", "bad_toml"),
        ("limt:\njokers: 2", "bad_toml"),
        ("limit = 1,000", "bad_toml"),
        ("limit = 201 ; see http://a.b\njokers = 2", "bad_toml"),
        ("limit = 201; jokers = 2", "bad_toml"),
        ("# ours\u2028limit 201", "bad_toml"),
        ("[home]\nlimit = 201\n[club]\njokers = 2", "several_sections"),
        ('{"home": {"limit": 201}, "club": {"jokers": 2}}', "several_sections"),
        ("[home]", "empty_section"),
        ('{"home": {}}', "empty_section"),
        ("limit =", "bad_toml"),
        ('limit = "201', "bad_toml"),
        ("limit = " + "[" * 490, "bad_toml"),
        ("a." * 9999 + "a = 1", "line_too_long"),
        ('{"limit": 201', "bad_json"),
        ('{"limit": ' + "[" * 65_000, "data_too_deep"),
        ("#\n" * 40_000, "data_too_large"),
        (b"\xff\xfel\x00i", "bad_encoding"),
        ('{"format": 4, "type": "rules"}', "newer_format"),
        (dumps(Game.new(seed=1)), "bad_word"),
    ],
    ids=lambda value: value[:14],
)
def test_unreadable_text_is_a_format_error(load, content, code):
    with pytest.raises(FormatError) as caught:
        load(content)
    assert caught.value.code == code
    check_error(caught.value)


def test_a_syntax_error_names_its_line(load):
    with pytest.raises(FormatError, match='line 3, "rounds 3"'):
        load("# ours\r\nlimit = 201\r\nrounds 3\r\n")


def test_the_path(tmp_path):
    with pytest.raises(FileNotFoundError):
        load_rules(str(tmp_path / "none.toml"))
    with pytest.raises(TypeError):
        load_rules(0)  # open() would read standard input


def test_damaged_files_give_rules_or_a_coded_error(load):
    rng, refusals = random.Random(1), []
    for _ in range(400):
        text = bytearray(rng.choice((TOML, JSON)).encode())
        at = rng.randrange(len(text))
        text[at : at + rng.randrange(4)] = rng.choices(
            b"01 \n=#.\"'[{e-\x00\xff", k=rng.randrange(3)
        )
        try:
            assert isinstance(load(bytes(text)), Rules)
        except (RulesError, FormatError) as error:
            refusals.append(error)
            check_error(error)
    assert {type(error) for error in refusals} == {RulesError, FormatError}
