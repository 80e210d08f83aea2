"""A view holds nothing hidden, and a game imagined from one is a fair guess."""

import gc
import pickle
import random
from collections import Counter

import pytest

from scala40 import Game, PositionError, Rules, View, dumps, from_dict, parse_cards, to_dict
from tests.storage.samples import after, samples, walk

PROBES = ("draw", "take", "deal", "discard JK", "add JK 0 low", "swap 8H 0", "lay 7H JK 9H")


def with_other_secrets(game, seat, rng):
    """The same to this seat, but with another seed and the unseen cards mixed."""
    data = to_dict(game)
    # A seat in the middle of its turn keeps its hand, which may have a duty to meet.
    keep = {seat, game.to_move if game.phase == "play" else None}
    rivals = [other for other in range(game.players) if other not in keep]
    known = {other: data["known"][other].split() for other in rivals}
    unseen = data["stock"].split()
    for other in rivals:
        unseen += (Counter(data["hands"][other].split()) - Counter(known[other])).elements()
    rng.shuffle(unseen)
    for other in rivals:
        fresh = [unseen.pop() for _ in range(len(game.hands[other]) - len(known[other]))]
        data["hands"][other] = " ".join(known[other] + fresh)
    drawn = data["drawn"] if seat == game.to_move else None
    secrets = {"stock": " ".join(unseen), "seed": "another", "reshuffles": 9, "drawn": drawn}
    return from_dict(data | secrets, Game)


def all_that_is_told(game, seat):
    view = game.view(seat)
    own_moves = game.legal_moves() if seat == game.to_move else ()
    probes = (*PROBES, *(f"discard {card}" for card in view.hand[:2]))
    refusals = [repr(game.why_not(move, seat=seat)) for move in probes]
    assert refusals == [repr(view.why_not(move)) for move in probes]
    assert view.legal_moves() == own_moves
    return view, hash(view), dumps(view), repr(view), repr(game), str(game), own_moves, refusals


def test_games_that_differ_only_in_hidden_cards_tell_the_same():
    rng, compared = random.Random(1), 0
    for _ in range(60):
        for game in walk(rng, 7):
            if game.phase in ("draw", "play"):
                seat = rng.choice((game.to_move, None, rng.randrange(game.players)))
                one, other = (with_other_secrets(game, seat, rng) for _ in range(2))
                assert one.stock != other.stock or len(game.stock) < 4
                assert all_that_is_told(game, seat) == all_that_is_told(other, seat)
                assert pickle.dumps(one.view(seat)) == pickle.dumps(other.view(seat))
                compared += 1
    assert compared > 250


def reachable_from(value):
    found, waiting = {}, [value]
    while waiting:
        part = waiting.pop()
        if id(part) not in found and not isinstance(part, type):
            found[id(part)] = part
            waiting += gc.get_referents(part)
    return list(found.values())


def test_nothing_hidden_can_be_reached_from_a_view_or_a_returned_refusal():
    game = Game.new(3, seed="the secret seed").play("draw")
    hands, piles = game._round.hands, game._round.piles
    secrets = [game, game._seed, piles, piles.stock, hands[0], hands[2], game._round.turn]
    assert all(secret in reachable_from(game) for secret in secrets)
    for told in game.view(1), game.view(None), game.why_not("draw", seat=1):
        assert not any(secret in reachable_from(told) for secret in secrets)
        assert b"secret" not in pickle.dumps(told)


def test_only_the_seat_that_drew_sees_the_card():
    game = Game.from_position(["2C", "5D"], stock="KH", seed=0).play("draw")
    assert [str(game.view(seat).drawn) for seat in (0, 1, None)] == ["KH", "None", "None"]
    assert "KH" not in repr(game) + dumps(game.view(1)) + dumps(game.view(None))
    assert game.play("discard 2C").view(0).drawn is None


def test_known_follows_what_was_seen_and_never_the_hand():
    rules = Rules(must_play_taken=False)
    game = Game.from_position(
        ["8H 4S 2C", "5D"], table=["7H JK 9H"], opened=[0], pile="4S", rules=rules, seed=0
    )
    game = after(game, "take", "swap 8H 0")
    assert game.view(1).known == (parse_cards("4S JK"), ())
    game = game.play("discard 4S")  # The other copy stays, and nobody has seen that.
    assert game.view(1).known == (parse_cards("JK"), ())
    assert game.hands[0] == parse_cards("2C 4S JK")


def test_an_imagined_game_gives_the_view_and_keeps_known_cards():
    rng, with_known = random.Random(2), 0
    for _ in range(60):
        for game in walk(rng, 8):
            view = game.view(rng.choice((None, *range(game.players))))
            if game.phase != "play" or view.seat == game.to_move:
                imagined = Game.from_view(view, seed=rng.getrandbits(16))
                assert imagined.view(view.seat) == view
                for known, hand in zip(view.known, imagined.hands, strict=True):
                    assert Counter(known) <= Counter(hand)
                with_known += any(view.known)
    assert with_known > 20


def test_a_rival_in_the_middle_of_a_duty_cannot_be_imagined():
    with pytest.raises(PositionError) as caught:
        Game.from_view(samples()["view-of-a-rival"], seed=1)
    assert caught.value.code == "unmet_duty"


def test_unseen_cards_are_placed_uniformly():
    unseen = ["2C", "3C", "4C", "5C"]
    game = Game.from_position(["9D", "KS 2C"], stock="3C 4C 5C", rest="pile", seed=0)
    view = from_dict(to_dict(game.view(0)) | {"known": ["", "KS"]}, View)
    orders = Counter()
    for seed in range(2400):
        imagined = Game.from_view(view, seed=seed)
        (card, king) = imagined.hands[1]
        assert str(king) == "KS"
        orders[tuple(map(str, (card, *imagined.stock)))] += 1
    assert {tuple(sorted(order)) for order in orders} == {tuple(unseen)}
    assert len(orders) == 24
    # Chi-squared with 23 degrees of freedom passes 49.7 once in a thousand times.
    assert sum((count - 100) ** 2 / 100 for count in orders.values()) < 49.7
