import hashlib
import random
from collections import Counter

import pytest

from scala40 import JOKER, Add, Deal, Game, Lay, Meld, NotationError, Rules, parse_cards
from scala40._values.rules import OPTIONS
from tests.envs.support import NAMED, TABLES, random_games, require

np = require("numpy")
encoding = require("scala40.envs.encoding")

MOVES = [encoding.to_move(action) for action in range(encoding.NUM_ACTIONS)]
CARDS = [move.card for move in MOVES[6677:6730]]
MELDS = [move.meld for move in MOVES[:6730] if isinstance(move, Lay)]
# These feed a fingerprint, so they never change.
VERSION_1_OPTIONS = {
    "low_ace_points": 11,
    "high_ace_points": 10,
    "set_joker": "fourth",
    "discard_playable": "two_players_once_opened",
    "discard_joker": False,
    "reshuffle_keeps_top": True,
    "joker_points": 20,
    "unopened_doubles": False,
    "closing_bonus": 25,
    "rounds_to_win": 3,
    "ends_at_first_bust": True,
}
# A new option goes here, with a value other than its default, in the order of its place.
LATER_OPTIONS = {**VERSION_1_OPTIONS}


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


def fingerprint(data):
    return hashlib.sha256(data).hexdigest()[:16]


@pytest.mark.parametrize(
    ("count", "expected"), [(6730, "c5d26a03a648651e"), (6886, "45e53fdde7b1544d")]
)
def test_the_actions_of_each_version_never_change(count, expected):
    assert (encoding.VERSION, len(set(MOVES)), len(MELDS)) == (1, 6886, 2535)
    assert fingerprint("\n".join(map(str, MOVES[:count])).encode()) == expected


@pytest.mark.parametrize(
    ("size", "tables", "expected"),
    [
        (2168, TABLES.values(), "4b1f39881be1392e"),
        (2350, [(2, NAMED), (3, Rules(**VERSION_1_OPTIONS))], "3388988bb2e806a1"),
    ],
)
def test_the_observations_of_each_version_never_change(size, tables, expected):
    vectors = []
    for players, rules in tables:
        game = Game.new(players, rules, seed=1)
        for step in range(300):
            if moves := game.legal_moves():
                game = game.play(moves[0 if len(moves) > 2 else -1])
            vectors.append(encoding.observation(game.view(step % players))[:size])
    assert fingerprint(np.array(vectors, "<f4").tobytes()) == expected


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


def test_a_set_with_a_named_joker_has_an_action_for_each_name():
    view = Game.from_position(["7C 7S JK 2D", "5D"], rules=NAMED, drawn=True, seed=0).view(0)
    assert [str(MOVES[action]) for action in encoding.legal_actions(view)] == [
        *["discard 7C", "discard 2D", "discard 7S", "discard JK"],
        *["lay 7C 7S JK=7D", "lay 7C 7S JK=7H"],
    ]
    assert (str(MOVES[6730]), str(MOVES[-1])) == ("lay AC AD JK=AH", "lay KH KS JK=KD")


def test_the_name_of_a_joker_shows_beside_its_meld():
    table = ["7C 7S JK=7H", "2D 3D JK", "7C 7S JK=7D"]
    game = Game.from_position(["7H 2C", "5D"], rules=NAMED, table=table, opened=[0], seed=0)
    assert np.argwhere(parts(game.view(1))["joker_suits"]).tolist() == [[0, 2], [2, 1]]
    swapped = game.play("draw").play("swap 7H 0")
    assert np.argwhere(parts(swapped.view(1))["joker_suits"]).tolist() == [[2, 1]]


def test_rounds_closed_are_counted_from_the_observer():
    game = Game.from_position(["2C", "5D", "6D"], rules=Rules(limit=501), drawn=True, seed=0)
    game = game.play("discard 2C")
    assert list(parts(game.view(0))["rounds_won"]) == [0.5, 0, 0, 0, 0, 0]
    assert list(parts(game.view(1))["rounds_won"]) == [0, 0, 0.5, 0, 0, 0]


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
    for action in -1, 6886, 10**5000:
        with pytest.raises(NotationError, match="action must be from 0 to 6885"):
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


def observed_rules(rules):
    seen = parts(Game.new(4, rules, seed=0).view(0))
    return (*seen["rules"], *seen["more_rules"])


@pytest.mark.parametrize("name", OPTIONS)
def test_each_value_of_every_option_shows(name):
    """A new option fails here until it has a place in `more_rules`."""
    base, option = Rules(rounds=1, reentry=name == "max_reentries"), OPTIONS[name]
    values = {*option.listed, *(option.span or ())}
    assert len({observed_rules(base.evolve(**{name: value})) for value in values}) == len(values)


def test_no_two_options_share_a_place():
    standard = np.array(observed_rules(Rules()))
    changed = [observed_rules(Rules(**{name: value})) for name, value in LATER_OPTIONS.items()]
    places = [np.flatnonzero((seen != standard)[28:]).tolist() for seen in changed]
    assert places == [[0], [1], *([place] for place in range(3, len(LATER_OPTIONS) + 1))]


def test_later_options_are_zero_by_default_and_leave_room():
    assert observed_rules(Rules())[28:] == (0,) * 32
    assert observed_rules(Rules(**VERSION_1_OPTIONS))[28:] == pytest.approx(
        [1, 1, 0, 1, 1, 1, 1, -5 / 30, 1, 25 / 125, 3 / 4, 1, *[0] * 20]
    )


@pytest.mark.parametrize("name", [*TABLES, "named"])
def test_changing_hidden_cards_changes_no_observation(name):
    players, rules = TABLES.get(name, (3, NAMED))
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
    with pytest.raises(ValueError, match="2350 values"):
        encoding.observation_parts(batch[:, 1:])
