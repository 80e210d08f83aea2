"""Every state that play can reach is saved, loaded equal, and plays on alike."""

import json
import random
from collections import Counter
from decimal import Decimal

import attrs
import pytest

from scala40 import Game, Rules, Scoreboard, View, dumps, from_dict, loads, to_dict
from tests.against_model.positions import duties, random_rules
from tests.storage.samples import after, samples, walk


def again(value):
    loaded = loads(dumps(value), type(value))
    assert loaded == value
    assert hash(loaded) == hash(value)
    return loaded


def kinds_of(game):
    board = game.scoreboard
    kinds = {
        "empty pile": not game.pile,
        "set aside": game.set_aside,
        "half-laid": game.phase == "play" and set(game.laid_by) - set(game.opened),
        "out with cards": any(game.hands[s] for s in range(game.players) if s not in board.active),
        "came back": any(board.reentries),
    }
    voids = (result.void for result in board.results)
    return {str(game.phase), *duties(game), *voids, *(kind for kind in kinds if kinds[kind])}


def test_states_reached_by_play():
    rng, seen = random.Random(1), Counter()
    for _ in range(130):
        for game in walk(rng, 10):
            seen.update(kinds_of(game))
            assert again(game).legal_moves() == game.legal_moves()
            again(game.view(rng.choice((game.to_move, None, *range(game.players)))))
    assert seen.keys() >= {
        *("draw", "play", "round_over", "game_over", "abandoned", "turn_limit", "came back"),
        *("opening", "half-laid", "taken card", "joker owed", "empty pile", "set aside"),
        "out with cards",
    }


def test_a_taken_card_that_has_left_the_hand_but_is_not_played():
    game = Game.from_position(
        ["KS KH KD JK 2C 3D", "5D"],
        table=["5H 6H 7H"],
        opened=[1],
        pile="8H",
        rules=Rules(must_play_taken=False),
        seed=0,
    )
    game = after(game, "take", "lay KS KH KD JK", "add 8H 0")
    assert str(again(game).turn.taken) == "8H"
    again(game.view(1))


def test_previews():
    view = samples()["view-half-laid"]
    assert again(again(view).after("lay 9S 9D 9H")).opened == (0,)


def test_a_loaded_game_reshuffles_and_deals_alike():
    rules = Rules(turn_limit=14, limit=None, rounds=2)
    piled = Game.from_position(["2C 9D", "5D"], stock="3C", rest="pile", rules=rules, seed=5)
    game, rng = Game.new(6, rules.evolve(turn_limit=70), seed=3), random.Random(2)
    for start in piled, game:
        game, reshuffled = start, 0
        while not game.is_over:
            move = "draw" if game.phase == "draw" else rng.choice(game.legal_moves()[-2:])
            played = game.play(move)
            if len(played.stock) > len(game.stock):
                assert again(game).play(move) == played
                reshuffled += move == "draw"
            game = played
        assert reshuffled


def test_rules_write_out_every_option():
    rng = random.Random(3)
    for _ in range(50):
        again(random_rules(rng, 4))
    assert len(to_dict(Rules())) == 2 + len(attrs.fields(Rules))


def test_score_sheets_kept_at_a_real_table():
    rng = random.Random(4)
    for _ in range(150):
        players = rng.randint(2, 6)
        rules = random_rules(rng, players)
        board = Scoreboard.new(players, rules, totals=[rng.randint(-50, 0)] * players)
        while not board.is_over and len(board.results) < 12:
            seat, other = rng.sample(board.active, 2)
            hands = {s: rng.choice((0, 9, 40, 90, f"{s + 2}C")) for s in board.active if s != seat}
            if rng.random() < 0.15:
                board = board.withdraw(seat)
            elif rng.random() < 0.1:
                board = board.record(
                    None,
                    hands,
                    unopened=[other],
                    void="abandoned",
                    withdrawn=rng.choice((seat, None)),
                )
            else:
                in_hand = rng.random() < 0.3
                board = board.record(seat, hands, unopened=[other][:in_hand], in_hand=in_hand)
        again(board)


@pytest.mark.parametrize("rounds", [255, 256, 257])
def test_a_long_score_sheet_carries_on_alike(rounds):
    board = Scoreboard.new(2, Rules(limit=None))
    for _ in range(rounds):
        board = board.record(0, {1: 5})
    assert again(board).record(1, {0: 7}) == board.record(1, {0: 7})


@pytest.mark.parametrize("seed", ["é♥🃏", '"\\[{', "a\x00", "a\ud800", -5, 10**999, "[" * 1000])
def test_any_seed(seed):
    game = again(Game.new(seed=seed))
    assert to_dict(game)["seed"] == str(seed)
    assert dumps(game).isascii()


@pytest.mark.parametrize("seed", ["", " ", "\x00", "\ud800"])
def test_a_saved_game_may_have_a_blank_seed(seed):
    game = from_dict(to_dict(Game.new(seed=1)) | {"seed": seed}, Game)
    assert to_dict(again(game))["seed"] == seed


def test_a_seed_that_json_would_join_into_one_character():
    again(Game.new(seed="\ud83d" + "\ude00"))


@pytest.mark.parametrize("number", [float, Decimal, lambda text: Decimal(f"{text}.00")])
def test_whole_numbers_as_a_database_hands_them_back(number):
    for value in samples().values():
        loaded = from_dict(json.loads(dumps(value), parse_int=number), type(value))
        assert dumps(loaded) == dumps(value)


def test_keys_in_any_order_and_any_layout():
    view = samples()["view-spectator"]
    text = json.dumps(to_dict(view), sort_keys=True, indent="\t").replace("\n", "\r\n")
    assert loads("\ufeff" + text, View) == view
    for encoding in "utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32":
        assert loads(text.encode(encoding), View) == view


def test_the_data_is_plain_and_not_shared():
    for value in samples().values():
        data = to_dict(value)
        assert repr(data) == repr(json.loads(dumps(value)))
        loaded = from_dict(data, type(value))
        for part in data.values():
            if isinstance(part, list | dict):
                part.clear()
        assert loaded == value
        assert to_dict(value) == json.loads(dumps(loaded))


def test_arguments_of_a_wrong_type():
    for call in (
        lambda: dumps("2C"),
        lambda: loads(None, Game),
        lambda: loads("{}", "game"),
        lambda: from_dict({}, dict),
    ):
        with pytest.raises(TypeError):
            call()
