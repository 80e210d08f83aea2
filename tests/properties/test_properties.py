"""What holds in every game, whatever the model says."""

import pickle
import random

from hypothesis import given, settings
from hypothesis import strategies as st

from scala40 import (
    Add,
    Card,
    Deal,
    Discard,
    Draw,
    Game,
    IllegalMoveError,
    Lay,
    Meld,
    Swap,
    Take,
    dumps,
    loads,
    parse_move,
)
from scala40.testing import cards, games, melds, rules
from tests.against_model import aims, bridge, positions
from tests.properties.invariants import check_cards, check_totals
from tests.reference.basics import JOKER, SUITS
from tests.reference.melds import fits, melds_in, namings

# A game is dear to make, so these take a share of the profile's examples.
fewer = settings(max_examples=settings().max_examples * 2 // 5)

rngs = st.integers(0, 2**32).map(random.Random)
languages = st.sampled_from(["en", "it"])
crowded = rngs.map(positions.dense_position) | rngs.map(aims.aimed_position)


@st.composite
def mid_turn(draw):
    return draw(st.sampled_from(list(positions.one_turn(draw(rngs), draw(crowded)))))


any_game = games() | mid_turn()


def moves():
    card, target = cards(), st.integers(0, 30)
    return st.one_of(
        st.sampled_from([Draw(), Take(), Deal()]),
        st.builds(Lay, melds()),
        st.builds(Add, card, target, st.sampled_from([None, "low", "high"])),
        st.builds(Swap, card, target),
        st.builds(Discard, card),
    )


def moves_with_the_hand(game):
    """Every move that can be spelled with the cards in hand, and one target too many."""
    hand = game.hands[game.to_move]
    found = [Draw(), Take(), Deal()]
    for meld in melds_in(bridge.names(hand)):
        found += [Lay(" ".join(one)) for one in dict.fromkeys((meld, *namings(meld, game.rules)))]
    for card in dict.fromkeys(hand):
        found.append(Discard(card))
        for target in range(len(game.table) + 1):
            found += [Swap(card, target), *(Add(card, target, e) for e in (None, "low", "high"))]
    return found


def as_generated(move, game):
    """The move without an end that is right but not needed."""
    if not isinstance(move, Add) or move.target >= len(game.table):
        return move
    ends = fits(bridge.meld_of(game.table[move.target])).get(str(move.card), ())
    return Add(move.card, move.target) if [*ends] == [move.end] else move


def accepts(game, move):
    try:
        game.play(move)
    except IllegalMoveError as error:
        return error.code, error.details
    return True


@fewer
@given(any_game)
def test_every_legal_move_conserves_the_cards(game):
    check_cards(game)
    for move in game.legal_moves()[:40]:
        check_cards(game.play(move))


@given(any_game, rngs)
def test_there_are_no_dead_ends(game, rng):
    # A hand has at most 14 real cards to play, and a joker comes back only for one of them.
    for _ in range(30):
        legal = game.legal_moves()
        assert bool(legal) != game.is_over
        for move in legal:
            if isinstance(move, Draw | Take | Lay | Add | Swap):
                assert game.play(move).legal_moves(), move
        if not legal or isinstance(move := rng.choice(legal), Discard):
            return
        game = game.play(move)
    raise AssertionError("the turn does not end")


@fewer
@given(any_game, st.lists(moves(), max_size=4))
def test_play_accepts_a_move_exactly_when_it_is_legal(game, others):
    legal, view = game.legal_moves(), game.view(game.to_move)
    assert len(set(legal)) == len(legal)
    assert view.legal_moves() == legal
    for move in (*legal, *moves_with_the_hand(game), *others):
        verdict = accepts(game, move)
        assert (verdict is True) == (as_generated(move, game) in legal), move
        for error in game.why_not(move), view.why_not(move):
            assert (error is None or (error.code, error.details)) == verdict, move


@fewer
@given(any_game, rngs)
def test_earlier_states_never_change(game, rng):
    kept = []
    while len(kept) < 8 and not game.is_over:
        kept.append((game, bridge.match_of(game), game.legal_moves(), hash(game)))
        game.withdraw(rng.choice(game.scoreboard.active))
        accepts(game, rng.choice(moves_with_the_hand(game)))
        game = game.play(positions.eager_move(rng, game))
    for game, *then in kept:
        assert [bridge.match_of(game), game.legal_moves(), hash(game)] == then


@fewer
@given(any_game)
def test_equal_states_hash_alike(game):
    for twin in pickle.loads(pickle.dumps(game)), loads(dumps(game), Game):
        pairs = [(game, twin), (game.view(0), twin.view(0)), (game.scoreboard, twin.scoreboard)]
        for move in game.legal_moves()[:2]:
            pairs.append((game.play(move), twin.play(str(move))))
            assert game.play(move) != game
        for one, other in pairs:
            assert (one, hash(one)) == (other, hash(other))


def test_two_orders_of_the_same_moves_give_one_state():
    game = Game.from_position(
        ["4H 8H 2C", "KS"], table=["5H 6H 7H"], opened=[0], drawn=True, seed=0
    )
    low, high = "add 4H 0", "add 8H 0"
    assert len({game.play(low).play(high), game.play(high).play(low)}) == 1


@given(cards(), melds(), moves(), languages)
def test_notation_round_trips(card, meld, move, lang):
    assert Card.parse(card.notation(lang), lang) == Card.parse(str(card)) == card
    assert Meld.parse(meld.notation(lang), lang) == Meld.parse(str(meld)) == meld
    assert parse_move(move.notation(lang), lang) == parse_move(str(move)) == move


def relabelled(value, suits):
    """The text of a card, meld or move, with its suits changed."""
    new = dict(zip(SUITS, suits, strict=True))
    words = str(value).split()
    return " ".join(w[:-1] + new[w[-1]] if w != JOKER and w[-1] in new else w for w in words)


def rewritten(meld, rng):
    """A set in any order; a run up or down."""
    if meld.kind == "set":
        return rng.sample(bridge.meld_of(meld), len(meld.cards))
    return meld.cards[:: rng.choice((1, -1))]


@fewer
@given(rngs, st.permutations(SUITS))
def test_card_order_and_suits_change_no_verdict(rng, suits):
    def changed(some_cards):
        return [relabelled(card, suits) for card in some_cards]

    def verdict(game, move):
        error = game.why_not(move)
        return error and (error.code, error.details.get("reachable"))

    setup = positions.dense_setup(rng)
    game = Game.from_position(**setup)
    mirror = {
        "hands": [changed(rng.sample(hand, len(hand))) for hand in game.hands],
        "table": [" ".join(changed(rewritten(meld, rng))) for meld in game.table],
        "pile": changed(game.pile),
        "stock": changed(game.stock),
    }
    twin = Game.from_position(**setup | mirror)
    while game.phase in ("draw", "play") and game.to_move == setup["to_move"]:
        expected = {parse_move(relabelled(move, suits)) for move in game.legal_moves()}
        assert set(twin.legal_moves()) == expected
        for move in rng.choices(moves_with_the_hand(game), k=20):
            assert verdict(twin, relabelled(move, suits)) == verdict(game, move), move
        move = positions.eager_move(rng, game)
        game, twin = game.play(move), twin.play(relabelled(move, suits))
    assert (twin.phase, twin.scoreboard.totals) == (game.phase, game.scoreboard.totals)


@fewer
@given(games(rules=rules(opening_points=0)) | games())
def test_totals_follow_from_the_results(game):
    check_totals(game.scoreboard)


@fewer
@given(rules(), st.integers(2, 6), rngs)
def test_random_play_never_raises_never_runs_dry_and_conserves_cards(house_rules, players, rng):
    game = Game.new(4 if house_rules.pairs else players, house_rules, seed=rng.getrandbits(32))
    for number in range(500):
        if game.is_over:
            break
        game = game.play(rng.choice(game.legal_moves()))
        assert game.stock
        if number % 10 == 0:
            check_cards(game)
    check_cards(game)
    check_totals(game.scoreboard)
