"""Values cross processes by pickle, and threads share them as they are."""

import copy
import json
import pickle
import random
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from scala40 import JOKER, Card, Game, Meld, Rules, Scala40Error, dumps, loads, parse_move
from tests.against_model.positions import dense_position
from tests.storage.samples import samples

PROTOCOLS = range(pickle.HIGHEST_PROTOCOL + 1)


def test_every_kind_of_value_pickles_and_copies():
    game, record = samples()["game-round-over"], samples()["record"]
    parts = [JOKER, Card.parse("7H"), Meld.parse("JK 8H 9H"), game.turn, game.phase]
    parts += [*record.moves, *map(parse_move, ["add JK 0 low", "swap 8H 0"])]
    for value in *samples().values(), *parts, *game.scoreboard.results:
        copies = [pickle.loads(pickle.dumps(value, protocol)) for protocol in PROTOCOLS]
        assert {*copies, copy.copy(value), copy.deepcopy(value)} == {value}


def test_an_unpickled_game_plays_on_alike():
    game = samples()["game-duties"]
    unpickled = pickle.loads(pickle.dumps(game))
    assert unpickled.legal_moves() == game.legal_moves()
    for move in game.legal_moves():
        assert unpickled.play(move) == game.play(move)


@pytest.mark.parametrize(
    "fail",
    [
        lambda: Card.parse("7F"),
        lambda: Meld.parse("9H JK 8H"),
        lambda: Rules(lone_ace_points=2),
        lambda: Game.new(seed=1).play("deal"),
        lambda: Game.from_position(["2C 2C 2C", ""], seed=0),
        lambda: loads('{"format": 1.5}', Game),
    ],
)
def test_errors_pickle_and_their_details_are_json(fail):
    with pytest.raises(Scala40Error) as caught:
        fail()
    error = caught.value
    assert json.loads(json.dumps(error.details)) == error.details
    for protocol in PROTOCOLS:
        copied = pickle.loads(pickle.dumps(error, protocol))
        assert (repr(copied), copied.message("it")) == (repr(error), error.message("it"))


def test_many_threads_use_the_same_states_at_once():
    rng, threads = random.Random(99), 6
    games = [dense_position(rng, most_cards=10) for _ in range(25)]
    saved = list(map(dumps, games))
    together = Barrier(threads)

    def explore(wait):
        found = []
        for game in games:
            wait()  # so that they race to fill the same caches
            for _ in range(4):
                moves = game.view(game.to_move).legal_moves()
                found.append((moves, repr(game.why_not("take")), loads(dumps(game), Game)))
                game = game.play(moves[0]) if moves else game
        return found

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(threads) as pool:
            results = list(pool.map(explore, [lambda: together.wait(60)] * threads))
    finally:
        sys.setswitchinterval(interval)
    assert results == [explore(lambda: None)] * threads
    assert list(map(dumps, games)) == saved
