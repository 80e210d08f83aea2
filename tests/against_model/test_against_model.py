"""A sample of the long comparison with the reference model."""

import contextlib
import random
from itertools import islice

import attrs
import pytest

from scala40 import Game, Rules
from tests.against_model import aims, bridge, house_aims, long, positions, streams
from tests.against_model.compare import Comparison, DifferenceError
from tests.reference import basics, match, melds, turn


def compare(states, count, wanted):
    """Compare this many states, and a few times as many if all that is wanted has not come up."""
    comparison = Comparison(random.Random(0), samples=2, budget=80)
    for _ in range(6):
        for game in islice(states, count):
            comparison.state(game)
        missing = wanted - {name for (_, name), times in comparison.tally.items() if times}
        if not missing:
            break
    assert not missing


def test_the_model_has_the_same_options_and_presets():
    assert set(attrs.fields_dict(Rules)) == set(basics.Rules._fields)
    for name, rules in basics.PRESETS.items():
        assert bridge.rules_of(Rules.preset(name)) == rules


def test_random_rules_vary_every_option():
    rng = random.Random(0)
    found = [bridge.rules_of(positions.random_rules(rng, 4)) for _ in range(50)]
    for option in basics.Rules._fields:
        assert len({getattr(rules, option) for rules in found}) > 1, option


def test_dense_positions():
    wanted = {*turn.DUTIES, "discard_just_taken", "discard_playable", "ambiguous_end"}
    wanted |= {"closed", "closed in hand", "blocked", "turn_limit", "abandoned", "a re-entry"}
    wanted |= {"the top card stays", "enough rounds are won", "the first bust ends it"}
    wanted |= {"a re-entry is declined", "rounds closed outrank totals", "a closing bonus"}
    wanted |= {"a joker at another price"}
    compare(positions.dense_states(random.Random(1)), 1200, wanted)


@pytest.mark.parametrize(
    ("aim", "duties"),
    [
        (aims.along_a_run, {"taken card", "taken card and joker owed"}),
        (aims.after_the_opening, {"opening", "taken joker"}),
        (aims.jokers_to_place, {"several jokers owed", "taken joker"}),
        (aims.all_in_melds, {"opening", "closed in hand"}),
    ],
)
def test_aimed_positions(aim, duties):
    compare(streams.aimed_states(random.Random(2), aim=aim), 400, duties)


@pytest.mark.parametrize(
    ("aim", "cases"),
    [
        (
            house_aims.add_before_swap,
            {
                "set_not_full",
                "add, then swap, of the taken card",
                "add, then swap, with a joker owed",
                "legal only by add and swap: a take",
                "legal only by add and swap: a new set",
                "legal only by add and swap: opening",
            },
        ),
        (
            house_aims.a_name_to_choose,
            {"joker_not_named", "one name only: the joker is needed"},
        ),
        (
            house_aims.a_name_for_the_taken_card,
            {"one name only: the taken card fits", "one name only: the taken card frees"},
        ),
        (
            house_aims.little_to_discard,
            {
                "discard_joker",
                "3 kinds held back",
                "a card fits, two are in",
                "a card fits, more are in",
            },
        ),
        (
            house_aims.aces_at_the_threshold,
            {"low_ace_points decides a move", "high_ace_points decides a move"},
        ),
    ],
)
def test_positions_aimed_at_house_rules(aim, cases):
    compare(streams.aimed_states(random.Random(2), aim=aim), 400, cases)


@pytest.mark.parametrize("stream", streams.STREAMS.values())
def test_a_stream_can_keep_to_the_house_rules(stream):
    games = islice(stream(random.Random(4), house_rules=True), 700)
    assert all(positions.has_house_rule(game.rules) for game in games)


def test_dealt_matches():
    wanted = {"deal", "round_over", "game_over", "not_your_turn", "withdrawal"}
    compare(streams.dealt_states(random.Random(3)), 1000, wanted)


@pytest.mark.parametrize("points", [35, 36])
def test_an_opening_that_needs_the_taken_joker_in_a_run_of_five(points):
    # Too rare for the samples above, and no shorter meld will do.
    rules = Rules(opening_points=points)
    game = Game.from_position(["5H 6H 7H 8H KC", "2C"], pile="JK", rules=rules, seed=0)
    Comparison(random.Random(0)).state(game)
    assert (game.why_not("take") is None) == (points == 35)


def test_a_close_in_hand_under_every_option_of_scoring():
    options = {"joker_points": 50, "unopened_doubles": False, "closing_bonus": 10}
    rules = Rules(in_hand_doubles=True, in_hand_bonus=25, limit=501, **options)
    hands, table = ["KS KH KD KC 2C", "JK 2D", "3D"], ["5H 6H 7H"]
    game = Game.from_position(hands, table=table, opened=[1], drawn=True, rules=rules)
    comparison = Comparison(random.Random(0))
    comparison.state(game.play("lay KS KH KD KC"))
    for case in "a closing bonus", "a joker at another price", "a penalty is not doubled":
        assert comparison.tally["after a round", case]


@pytest.mark.parametrize(
    ("module", "name", "fault", "noticed_in"),
    [
        (turn, "cards_to_keep", lambda state: 2, "legal moves"),
        (turn, "worth", lambda meld, rules: melds.worth(meld, rules) + 1, "'reachable': 31"),
        (match, "next_seat", lambda board, seat: seat, "to_move after"),
    ],
)
def test_a_difference_is_noticed(monkeypatch, module, name, fault, noticed_in):
    game = Game.from_position(["KS KH KD KC 2C", "2D"], drawn=True, seed=0)
    Comparison(random.Random(0)).state(game)
    monkeypatch.setattr(module, name, fault)
    with pytest.raises(DifferenceError, match=noticed_in):
        Comparison(random.Random(0)).state(game)


def test_a_large_position_is_compared_too(monkeypatch):
    # The taken card fits nowhere, and the other cards can be played in countless orders.
    hand, table = "2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH", ["5H 6H 7H"]
    game = Game.from_position([hand, "2D"], table=table, pile="2C", opened=[0])
    comparison = Comparison(random.Random(0))
    comparison.state(game)
    assert comparison.tally["large states", "dense"] == 1
    assert comparison.tally["states", "dense"] == 0
    assert comparison.tally["refusals", "taken_card_unplayed"]
    monkeypatch.setattr(turn, "might_play_taken", lambda state: True)
    monkeypatch.setattr("tests.against_model.compare.LARGE_BUDGET", 300)
    with pytest.raises(turn.TooHard):
        comparison.state(game)


@pytest.mark.parametrize("stream", [streams.dense_states, streams.aimed_states])
def test_stopping_early_changes_no_verdict(stream):
    ruled_out = 0
    for game in islice(stream(random.Random(5), house_rules=True), 500):
        now = match.turn_of(bridge.match_of(game))
        moves = [*map(str, turn.table_moves(now))] if now.drawn else ["take"]
        plain, early = turn.Search(80), turn.Search(stops_early=True)
        with contextlib.suppress(turn.TooHard):
            for move in moves:
                assert turn.refusal(now, move, plain) == turn.refusal(now, move, early), (now, move)
            ruled_out += early.nodes < plain.nodes
    assert ruled_out >= 10


def test_the_long_run_reports_its_figures_and_fails_on_a_difference(monkeypatch, capsys):
    monkeypatch.setattr(long, "BATCH", 20)
    assert long.main(["--states", "50", "--seed", "x"]) == 0
    assert " ".join(capsys.readouterr().out.split()[:8]) == "states 50 aimed 20 dealt 10 dense 20"
    assert long.main(["--states", "40", "--house-rules"]) == 0
    with monkeypatch.context() as patch:
        patch.setattr("tests.against_model.compare.LARGE_BUDGET", 0)
        assert long.main(["--states", "50", "--budget", "1"]) == 1
    assert "too large for the model" in capsys.readouterr().out
    monkeypatch.setattr(turn, "discards", lambda state: set())
    assert long.main(["--states", "50"]) == 1
    assert "Batch 0 (dense): legal moves" in capsys.readouterr().out
