"""Views, games and records read back from their text, under random rules."""

import random
import re
import subprocess
import sys
from collections import Counter
from statistics import median

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scala40 import (
    FormatError,
    Game,
    Record,
    Rules,
    View,
    from_dict,
    from_text,
    testing,
    to_dict,
    to_text,
)
from scala40._values.rules import OPTIONS, STANDARD
from scala40.bots import GreedyBot
from tests.against_model.positions import HOUSE_RULES, duties, eager_move
from tests.kernel.rules.helpers import raised
from tests.storage.samples import samples
from tests.storage.soundness import LANGUAGES
from tests.storage.text.texts import (
    check_reading,
    check_round_trip,
    kept,
    mistyped,
    named,
    random_record,
)


@pytest.fixture(scope="module")
def records():
    rng = random.Random(13)
    return [random_record(rng, 24) for _ in range(150)]


@pytest.fixture(scope="module")
def games(records):
    """Every state with a duty or a result, and some of the others."""
    states = (game for record in records for game in record.states())
    return [g for at, g in enumerate(states) if at % 9 == 0 or duties(g) or "over" in g.phase]


def test_the_games_have_every_awkward_kind_and_every_option(games):
    seen = Counter()
    for game in games:
        seen.update([game.players, game.phase, *duties(game)])
        seen.update(
            name for name in OPTIONS if getattr(game.rules, name) != getattr(STANDARD, name)
        )
        seen.update((name, getattr(game.rules, name)) for name in OPTIONS)
        seen.update(named_set=any("=" in str(meld) for meld in game.table))
        if "over" in game.phase:
            last = game.scoreboard.results[-1]
            seen.update(last.void and [last.void], back=bool(last.came_back), in_hand=last.in_hand)
    wanted = {*range(2, 7), "draw", "play", "round_over", "game_over", *OPTIONS}
    wanted |= {"opening", "taken card", "joker owed", "back", "in_hand", "abandoned", "turn_limit"}
    wanted |= {"named_set", *HOUSE_RULES}
    assert wanted - set(+seen) == set()


def test_a_view_reads_back_with_its_legal_moves_and_can_be_saved(games):
    rng = random.Random(1)
    for game in games:
        view = game.view(rng.choice((game.to_move, game.to_move, None, *range(game.players))))
        read = check_round_trip(view, rng.choice(LANGUAGES))
        assert read.legal_moves() == view.legal_moves()
        assert from_dict(to_dict(read), View) == read
        assert re.fullmatch(r"[ -z]+", to_text(view))  # One line of ASCII, and no JSON.


def test_a_game_plays_on_identically(games):
    rng = random.Random(2)
    for game in games[::2]:
        read = check_round_trip(game, rng.choice(LANGUAGES))
        for _ in range(0 if game.is_over else 3):
            move = eager_move(rng, game)
            game, read = game.play(move), read.play(move)
            if game.is_over:
                break
        assert kept(read) == kept(game)


def test_between_rounds_a_withdrawal_and_the_next_deal_are_the_same(games):
    for game in (game for game in games if game.phase == "round_over"):
        read = from_text(to_text(game), Game)
        assert kept(read.play("deal")) == kept(game.play("deal"))
        for seat in game.scoreboard.active:
            assert kept(read.withdraw(seat)) == kept(game.withdraw(seat))


def test_a_declined_reentry_goes_out_on_its_own_total():
    read = from_text(to_text(samples()["game-round-over"]), Game)
    assert read.withdraw(1).withdraw(3).scoreboard.totals == (-25, 115, 51, 110)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_record_reads_back_equal_wherever_it_starts(records, lang):
    rng, with_sheets = random.Random(lang), 0
    for record in rng.sample(records, 70):
        assert check_round_trip(record, lang).game == record.game
        at = rng.randrange(len(record.moves) + 1)
        later = Record(list(record.states())[at], record.moves[at:])
        check_round_trip(later, lang)
        with_sheets += "{" in to_text(later)
    assert with_sheets


def with_seed(game, seed):
    """Only a saved game may have a blank one."""
    return from_dict(to_dict(game) | {"seed": seed}, Game)


@settings(max_examples=60)
@given(testing.rules(pairs=False), st.text(st.characters(), max_size=8), st.sampled_from(LANGUAGES))
def test_any_rules_and_any_seed_read_back(rules, seed, lang):
    game = with_seed(Game.new(3, rules, seed=1), seed)
    assert check_round_trip(game, lang) == game
    check_round_trip(Record(game), lang)


@pytest.mark.parametrize(
    "seed",
    ["", "%", "%41", " a ", "a;b#c,d", "a\nb", "\ud800", "-_.", "a--b", "pile", "=", "🂡" * 1000],
    ids=range(12),
)
def test_awkward_seeds(seed):
    game = with_seed(Game.new(seed=1), seed)
    assert check_round_trip(game, "en") == game
    assert to_text(game).isascii()


def test_a_view_holds_no_secret(games):
    """Games that differ in every hidden card, and in the seed, give a seat the same text."""
    rng, compared = random.Random(3), 0
    for game in games[::2]:
        seat = game.to_move if duties(game) else rng.choice((None, *range(game.players)))
        twin = Game.from_view(game.view(game.to_move if game.turn.taken else seat), seed="secret")
        if twin.view(seat) == game.view(seat):
            compared += twin.stock != game.stock
            assert to_text(twin.view(seat)) == to_text(game.view(seat))
        if game.phase in ("draw", "play"):
            view = game.view(seat)
            shown = [view.hand, view.pile, *view.table, *view.known, [view.drawn, view.turn.taken]]
            written = re.findall(r"(?<![=\w])(?:JK|(?:10|[2-9AJQK])[CDHS])\b", to_text(view))
            assert Counter(written) == Counter(str(c) for cards in shown for c in cards if c)
    assert compared > 100


def test_a_two_player_view_is_about_200_characters():
    game, bot, lengths = Game.new(2, seed=1), GreedyBot(), []
    while not game.is_over:
        lengths.append(len(to_text(game.view(game.to_move))))
        game = game.play(bot.choose(game.view(game.to_move)))
    assert median(lengths) < 240


def test_a_record_keeps_a_name_that_its_rules_drop():
    start = Game.from_position(["KC KS JK AH 2H", "5D"], drawn=True, opened=[0], seed=0)
    assert "JK=K♥" in to_text(check_round_trip(Record(start, ["lay KC KS JK=KH"]), "it"), "it")


def test_rules_are_written_from_the_nearest_preset():
    text = to_text(Record(Game.new(2, Rules.preset("club", limit=None, rounds=3), seed=7)))
    assert text == "scala40/1 record\nplayers 2\nrules club limit=none rounds=3\nseed 7\n"


def test_a_sheet_that_no_figures_give_is_written_whole():
    game = samples()["game-round-over"]
    sheet = to_dict(game.scoreboard.finish())
    sheet = {key: sheet[key] for key in sheet.keys() - {"format", "type", "rules"}}
    changes = {"phase": "game_over", "scoreboard": sheet}
    stopped = from_dict(to_dict(game) | changes, Game)
    assert check_round_trip(stopped, "it") == stopped
    assert check_round_trip(stopped.view(1), "en").winners == (0,)


def test_a_text_keeps_the_winners_that_it_was_saved_with():
    text = to_text(named()["view-won-on-rounds"])
    assert from_text(text, View).winners == (0,)
    older = from_text(text.replace("; winners P1", ""), View)
    assert older.winners == (1,)
    assert to_text(older) == text.replace("winners P1", "winners P2")
    assert check_round_trip(older, "it") == older
    both = text.replace("winners P1", "winners P1 P2")
    assert raised(FormatError, from_text, both, View).code == "impossible_scores"


def test_mistyped_text_is_refused_or_is_sound(records, games):
    rng, outcomes = random.Random(4), Counter()
    values = [*records[:40], *games[::12], *(game.view(game.to_move) for game in games[::6])]
    texts = {lang: [to_text(value, lang) for value in values] for lang in LANGUAGES}
    for _ in range(1500):
        at, lang = rng.randrange(len(values)), rng.choice(LANGUAGES)
        text = mistyped(texts[lang][at], rng.choice(texts[lang]), rng)
        outcomes[check_reading(text, type(values[at]), lang, rng)] += 1
    assert min(outcomes[True], outcomes[False]) > 50


def test_importing_the_library_does_not_load_the_reader():
    script = "import sys, scala40; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "scala40._storage.codec" in loaded
    assert [name for name in loaded if re.match(r"scala40\._storage\.(?!codec$)", name)] == []
