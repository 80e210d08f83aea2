import hashlib
import random
from collections import Counter

import pytest

from scala40 import JOKER, Add, Deal, Game, Lay, Meld, NotationError, Rules, parse_cards
from scala40._storage.writing import FORMAT_1_OPTIONS
from tests.envs.support import TABLES, random_games, require

np = require("numpy")
encoding = require("scala40.envs.encoding")

MOVES = [encoding.to_move(action) for action in range(encoding.NUM_ACTIONS)]
CARDS = [move.card for move in MOVES[-53:]]
MELDS = [move.meld for move in MOVES if isinstance(move, Lay)]


def parts(view):
    return encoding.observation_parts(encoding.observation(view))


def cards_in(plane):
    return [
        card for card, share in zip(CARDS, plane, strict=True) for _ in range(copies(card, share))
    ]


def copies(card, share):
    return round(share * (4 if card is JOKER else 2))


def marked(plane):
    return [CARDS[index] for index in np.flatnonzero(plane == 1)]


def test_the_actions_of_version_0_never_change():
    text = "\n".join(map(str, MOVES))
    assert (encoding.VERSION, len(MOVES), len(set(MELDS))) == (0, 6730, 2535)
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == "c5d26a03a648651e"


def test_the_observations_of_version_0_never_change():
    digest = hashlib.sha256()
    for players, rules in TABLES.values():
        game = Game.new(players, rules, seed=1)
        for step in range(300):
            if moves := game.legal_moves():
                game = game.play(moves[0 if len(moves) > 2 else -1])
            digest.update(encoding.observation(game.view(step % players)).astype("<f4").tobytes())
    assert digest.hexdigest()[:16] == "4b1f39881be1392e"


def test_each_number_has_its_own_move():
    assert [encoding.to_action(move) for move in MOVES] == list(range(encoding.NUM_ACTIONS))


def test_every_card_that_fits_both_ends_has_a_number_for_each():
    two_ended = set()
    for meld in MELDS:
        for card in meld.lay_offs():
            try:
                meld.add(card)
            except ValueError:
                two_ended.add(card)
    assert two_ended == {move.card for move in MOVES if isinstance(move, Add) and move.end}


def test_an_end_that_is_never_needed_is_dropped():
    assert encoding.to_action("add 10H 3 high") == encoding.to_action("add 10H 3")


@pytest.mark.parametrize("name", TABLES)
def test_the_mask_is_the_legal_moves_in_order(name):
    players, rules = TABLES[name]
    for game in random_games(players, rules, random.Random(name), 700):
        mask = encoding.action_mask(game.view(game.to_move))
        expected = [move for move in game.legal_moves() if move != Deal()]
        assert [MOVES[action] for action in np.flatnonzero(mask)] == expected
        assert not encoding.action_mask(game.view((game.to_move + 1) % players)).any()
    assert mask.dtype == np.int8


def test_the_fullest_table_fits():
    runs = [f"{a}{s} {b}{s} {c}{s}" for s in "CDHS" for a, b, c in ("A23", "456", "789", "TJQ")]
    table = [*runs, *runs, "KC KD JK", "KH KS JK"]
    game = Game.from_position(["KD JK", "KH"], table=table, opened=[0], seed=0)
    view = game.play("draw").view(0)
    assert len(view.table) == 34
    assert Add("KD", 33) in view.legal_moves()
    assert [MOVES[action] for action in encoding.legal_actions(view)] == list(view.legal_moves())
    assert parts(view)["melds"].any(axis=1).sum() == 34


@pytest.mark.parametrize(
    ("move", "code"),
    [("deal", "bad_choice"), ("swap JK 0", "bad_choice"), ("add 2C 36", "out_of_range")],
)
def test_a_move_that_is_never_a_decision_has_no_number(move, code):
    with pytest.raises(NotationError) as refusal:
        encoding.to_action(move)
    assert refusal.value.code == code
    assert refusal.value.message("it") != str(refusal.value)


def test_only_whole_numbers_in_range_are_actions():
    assert encoding.to_move(np.int32(1)) == encoding.to_move(np.array(1)) == MOVES[1]
    for action in -1, 6730, 10**5000:
        with pytest.raises(NotationError, match="action must be from 0 to 6729"):
            encoding.to_move(action)
    for action in 1.0, "1", True, None:
        with pytest.raises(TypeError, match="action must be int"):
            encoding.to_move(action)


@pytest.mark.parametrize("name", TABLES)
def test_an_observation_holds_what_the_view_holds(name):
    players, rules = TABLES[name]
    rng = random.Random(name)
    for game in list(random_games(players, rules, rng, 900))[::15]:
        me = rng.randrange(players)
        view, seats = game.view(me), [(me + step) % players for step in range(players)]
        vector = encoding.observation(view)
        seen = encoding.observation_parts(vector)
        assert vector.dtype == np.float32
        assert abs(vector).max() <= 1
        assert cards_in(seen["hand"]) == list(view.hand)
        assert marked(seen["drawn"]) == [view.drawn] * bool(view.drawn)
        assert marked(seen["taken"]) == [view.turn.taken] * bool(view.turn.taken)
        assert cards_in(seen["pile"]) == sorted(view.pile)
        assert marked(seen["pile_top"]) == marked(seen["pile_recent"]) == list(view.pile[-1:])
        assert cards_in(seen["table"]) == sorted(c for meld in view.table for c in meld.cards)
        assert marked(seen["fits"]) == sorted({c for m in view.table for c in m.lay_offs()})
        hidden = Counter(game.stock)
        for row, seat in enumerate(seats):
            assert cards_in(seen["known"][row]) == list(view.known[seat])
            assert round(14 * seen["hand_sizes"][row]) == len(game.hands[seat])
            total = view.scoreboard.totals[seat]
            assert seen["totals"][row] == pytest.approx(total / (abs(total) + 100))
            assert list(seen["seats"][row]) == [
                1,
                seat in view.scoreboard.active,
                seat == me or (rules.pairs and seat % 2 == me % 2),
                seat in view.opened,
                seat == view.dealer,
                seat == view.to_move,
            ]
            if seat != me:
                hidden += Counter(game.hands[seat]) - Counter(view.known[seat])
        assert cards_in(seen["unseen"]) == sorted(hidden.elements())
        assert not seen["seats"][players:].any()


def test_a_turn_under_way_is_described():
    game = Game.from_position(
        ["KS KH 5C 6C 7C 2D 9S", "4D"], pile="3S 9D 3S KD", table=["JH JK KH"], opened=[1], seed=0
    )
    seen = parts(game.play("take").play("lay 5C 6C 7C").view(1))
    assert list(seen["phase"]) == [0, 1, 0, 0]
    assert seen["turn"] == pytest.approx([0, 1, 0.22, 0])
    assert seen["sizes"] == pytest.approx([93 / 108, 3 / 108, 0])
    assert seen["progress"] == pytest.approx([3 / 23, 397 / 417, 1])
    assert marked(seen["frees"]) == list(parse_cards("QH"))
    assert seen["pile_recent"][seen["pile_recent"] > 0] == pytest.approx([11 / 12, 1])
    # A run; hearts; the jack and the king; the joker as the queen.
    assert list(np.flatnonzero(seen["melds"][0])) == [0, 2 + 2, 6 + 10, 6 + 12, 20 + 11]


def test_melds_that_differ_look_different():
    hard = [m for m in MELDS if {card.rank for card in m.cards} <= {1, 2, 3, 12, 13, None}]
    melds = [*hard, *(m for m in MELDS if len(m.cards) > 12 and m.cards[3].suit == "H")]
    games = [Game.from_position(["7C", "7D"], table=[meld], opened=[0], seed=0) for meld in melds]
    assert Meld.parse("AH AS JK") in melds
    assert len({parts(game.view(0))["melds"].tobytes() for game in games}) == len(melds)


def test_every_option_of_the_first_release_shows():
    base = Rules(reentry=True)
    other = {"joker_swap": "play", "discard_playable": "never", "lone_ace_points": 1}
    seen = {parts(Game.new(4, base, seed=0).view(0))["rules"].tobytes()}
    for name in FORMAT_1_OPTIONS:
        value = getattr(base, name)
        changed = other.get(name) or (not value if isinstance(value, bool) else (value or 6) - 1)
        rules = base.evolve(**{name: changed})
        seen.add(parts(Game.new(4, rules, seed=0).view(0))["rules"].tobytes())
    assert len(seen) == 1 + 23


@pytest.mark.parametrize("name", TABLES)
def test_changing_hidden_cards_changes_no_observation(name):
    players, rules = TABLES[name]
    rng, changed = random.Random(name), 0
    for game in list(random_games(players, rules, rng, 900))[::9]:
        seat = rng.choice([None, *range(players)])
        if game.turn.taken or game.turn.points_laid or game.turn.jokers_owed:
            seat = game.to_move  # Another seat cannot imagine a half-finished turn.
        twin = Game.from_view(game.view(seat), seed=rng.getrandbits(32))
        changed += twin.hands != game.hands and twin.stock != game.stock
        for encode in encoding.observation, encoding.action_mask:
            assert np.array_equal(encode(twin.view(seat)), encode(game.view(seat)))
    assert changed > 70


def test_an_observation_is_its_owners_to_change():
    view = Game.new(seed=1).view(0)
    for encode in encoding.observation, encoding.action_mask:
        expected = encode(view).copy()
        encode(view)[:] = 7
        assert np.array_equal(encode(view), expected)


def test_parts_cover_a_batch_and_share_its_memory():
    batch = np.zeros((5, encoding.OBSERVATION_SIZE), np.float32)
    named = encoding.observation_parts(batch)
    for part in named.values():
        part += 1
    assert named["known"].shape == (5, 6, 53)
    assert (batch == 1).all()
    with pytest.raises(ValueError, match="2168 values"):
        encoding.observation_parts(batch[:, 1:])
