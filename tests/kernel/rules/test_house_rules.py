"""The aces' worth, more cards held back, the reshuffle, and two more ways for a match to end."""

import pytest

from scala40 import (
    Game,
    Meld,
    Rules,
    RulesError,
    Scoreboard,
    dumps,
    load_rules,
    loads,
    parse_cards,
    solver,
)
from scala40.events import Drew, Reshuffled
from tests.kernel.rules.helpers import at, facts, legal, play, raised, refusal, verdict


@pytest.mark.parametrize(
    ("meld", "worths"),
    [
        ("AH 2H 3H", (6, 16, 6)),
        ("JK 2H 3H", (6, 16, 6)),
        ("QH KH AH", (31, 31, 30)),
        ("QH KH JK", (31, 31, 30)),
        ("AC AD AH", (33, 33, 33)),
    ],
)
def test_m5_an_ace_in_a_run_has_the_tables_worth(meld, worths):
    tables = Rules(), Rules(low_ace_points=11), Rules(high_ace_points=10)
    assert tuple(map(Meld.parse(meld).worth, tables)) == worths
    assert (
        tuple(solver.best_melds(meld.replace("JK", "AH"), rules=r).points for r in tables) == worths
    )
    assert Meld.parse(meld).points == worths[0]


def test_m5_the_aces_worth_decides_an_opening():
    low, high = "AH 2H 3H 8C 8D 8S KD", "QH KH AH 3C 3D 3S KD"
    assert verdict(at(low), "lay AH 2H 3H") == "opening_too_low"
    half_laid = play(at(low, low_ace_points=11), "lay AH 2H 3H")
    assert half_laid.turn.points_laid == 16
    assert loads(dumps(half_laid), Game) == half_laid
    assert verdict(at(high), "lay QH KH AH") == "legal"
    error = refusal(at(high, high_ace_points=10), "lay QH KH AH")
    assert error.details == {"needed": 40, "reachable": 39, "laid": 30}


@pytest.mark.parametrize(
    ("totals", "opened", "expected"),
    [
        ([0, 0, 101], [0, 1], "legal"),
        ([0, 0, 101], [1], "discard_playable"),
        ([0, 0, 0], [0, 1], "discard_playable"),
    ],
)
def test_t7_a_card_that_fits_may_go_once_opened_with_two_players_left(totals, opened, expected):
    game = Game.from_position(
        ["8H 2C", "3D", "" if totals[2] else "4D"],
        table=["5H 6H 7H"],
        opened=opened,
        drawn=True,
        totals=totals,
        rules=Rules(discard_playable="two_players_once_opened"),
        seed=0,
    )
    assert verdict(game, "discard 8H") == expected


def test_t7_a_joker_is_held_back_unless_no_card_would_be_left():
    game = at("JK 2C", discard_joker=False)
    assert facts(refusal(game, "discard JK")) == ("discard_joker", {"card": "JK"})
    assert legal(at("JK JK", discard_joker=False)) == ["discard JK"]
    assert verdict(at("JK 2C"), "discard JK") == "legal"


def test_t7_the_joker_is_held_back_last():
    options = {"discard_joker": False, "discard_playable": "never"}
    assert legal(at("JK 8H", "5H JK 7H", **options)) == ["discard JK"]
    assert legal(at("JK 8H", "5H 6H 7H", **options)) == ["discard 8H"]
    assert verdict(at("JK 2C", "5H 6H 7H", **options), "discard JK") == "discard_playable"
    taken = at("JK", opened=True, pile="2C", must_play_taken=False, **options).play("take")
    assert legal(taken) == ["discard JK"]


def test_t1_the_piles_top_card_stays_at_a_reshuffle():
    def before(**options):
        position = {"pile": "9S 9H", "stock": "2C", "rest": "pile", "rules": Rules(**options)}
        return Game.from_position(["5H", "3D"], seed=0, **position)

    game = before(reshuffle_keeps_top=True)
    after = game.play("draw")
    assert after.pile == parse_cards("9H") != before().play("draw").pile
    assert sorted(after.stock) == sorted(game.pile[:-1])
    assert after.stock != game.pile[:-1]
    assert game.events_of("draw") == (Drew(0), Reshuffled("9H"))


def test_s6_enough_closed_rounds_win_whatever_the_totals():
    board = Scoreboard.new(3, Rules(rounds_to_win=2, reentry=True)).record(1, {0: 90, 2: 5})
    board = board.record(0, {1: 5, 2: 5}).record(None, {})
    assert not board.is_over
    board = board.record(0, {1: 5, 2: 100})
    assert (board.winners, board.totals, board.reentries) == ((0,), (90, 10, 110), (0, 0, 0))


def test_s6_rounds_to_win_are_enough_to_end_a_game():
    game = at("2C", opened=True, limit=None, rounds_to_win=1).play("discard 2C")
    assert game.winners == (0,)
    assert loads(dumps(game), Game) == game


def test_s5_the_first_bust_ends_the_game():
    def after(**options):
        return Scoreboard.new(3, Rules(**options), totals=[50, 0, 0]).record(0, {1: 20, 2: 101})

    assert (after().winners, after(ends_at_first_bust=True).winners) == ((), (1,))


@pytest.mark.parametrize(
    ("options", "needs"), [({"limit": None}, "limit"), ({"reentry": True}, "reentry=False")]
)
def test_ending_at_the_first_bust_needs_a_limit_and_no_reentry(options, needs):
    error = raised(RulesError, Rules, ends_at_first_bust=True, **options)
    assert facts(error) == ("needs_option", {"option": "ends_at_first_bust", "needs": needs})
    assert "_" not in error.message() + error.message("it")


def test_a_rules_file_has_them_all(tmp_path):
    path = tmp_path / "club.toml"
    path.write_text(
        "low-ace-points = 11\nhigh_ace_points = '10'\nset_joker = Named\ndiscard_joker = no\n"
        "discard_playable = two-players-once-opened\nreshuffle_keeps_top = true\n"
        "rounds_to_win = 3\nends_at_first_bust = yes\n"
    )
    assert load_rules(path) == Rules(
        low_ace_points=11,
        high_ace_points=10,
        set_joker="named",
        discard_joker=False,
        discard_playable="two_players_once_opened",
        reshuffle_keeps_top=True,
        rounds_to_win=3,
        ends_at_first_bust=True,
    )
