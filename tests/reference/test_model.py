"""The reference model itself, held to rulings that were worked out without it."""

import random
from itertools import chain

import pytest

from tests.reference import easier, match, melds, solver, turn
from tests.reference.basics import CARDS, PRESETS, Rules, deck, in_order, without
from tests.reference.examples import cards, dealt, game, played, position
from tests.reference.turn import Refusal, Search, TooHard

HEARTS = "2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH"


def test_there_are_2535_melds_and_each_reads_as_itself():
    assert len(melds.MELDS) == 2535
    assert solver.melds_in(CARDS) == set(melds.MELDS)
    assert all(melds.meld_of(meld[::-1]) == meld for meld in melds.MELDS)


@pytest.mark.parametrize(
    ("written", "printed", "points"),
    [
        ("KS KH KD JK", "KD KH KS JK", 40),
        ("KS KH JK", "KH KS JK", 30),
        ("AH 2H 3H", "AH 2H 3H", 6),
        ("AH JK 3H", "AH JK 3H", 6),
        ("JH QH KH JK", "JH QH KH JK", 41),
        ("AH QH KH", "QH KH AH", 31),
        ("JK AD QD", "QD JK AD", 31),
        ("9H 8H JK", "JK 8H 9H", 24),
        (f"JK {HEARTS} AH", f"JK {HEARTS} AH", 96),
    ],
)
def test_reading_and_worth(written, printed, points):
    assert melds.meld_of(cards(written)) == cards(printed)
    assert melds.worth(cards(printed)) == points


@pytest.mark.parametrize(
    ("written", "code"),
    [
        ("JK JK", "too_few_cards"),
        ("JK JK 5H", "too_many_jokers"),
        ("QH QD QS QS", "duplicate_card"),
        (f"AH {HEARTS} AH", "duplicate_card"),
        ("QC QH QD QS JK", "set_too_long"),
        ("5H 6H 7S", "mixed_suits"),
        ("KH AH 2H", "turns_the_corner"),
        ("KH JK 2H", "turns_the_corner"),
        ("KH JK 3H", "gap_in_run"),
        ("9H JK 8H", "ambiguous"),
    ],
)
def test_non_melds(written, code):
    with pytest.raises(melds.NotAMeld, match=code):
        melds.meld_of(cards(written))


def test_fitting_and_freeing():
    assert set(melds.fits(cards("5H 6H 7H"))) == {"4H", "8H", "JK"}
    assert melds.added(cards("JS QS JK"), "AS") == cards("JS QS JK AS")
    assert set(melds.fits(cards(HEARTS))["AH"]) == {"low", "high"}
    assert set(melds.fits(cards(f"AH {HEARTS}"))) == {"JK"}
    assert melds.frees(cards(f"AH {HEARTS} JK")) == {}
    assert melds.frees(cards("9D 9H JK")) == {"9C": cards("9C 9D 9H"), "9S": cards("9D 9H 9S")}


@pytest.mark.parametrize(
    ("hand", "keep", "points"),
    [
        ("AH 2H 3H KS KD KC", 0, 36),
        ("KS KH JK 5C 5D JK", 0, 45),
        ("KS KH JK 5C 5D JK", 1, 30),
        ("5S 6S 7S 7H 8H 9H 7C", 0, 42),
        ("8H 9H 10H JH QH JS JC", 0, 57),
        ("2H 4H 4S 5C 6C 6C 6D 9D 9H 9S 10H JH QH KC", 1, 57),
        ("JK JK JK QH KH 2C", 0, 31),
    ],
)
def test_best_points(hand, keep, points):
    assert solver.best_points(cards(hand), keep) == points


KINGS = "lay KD KH KS JK"
RUN = "5H 6H 7H"


@pytest.mark.parametrize(
    ("state", "move", "verdict"),
    [
        (position("KS KH KD JK 2C"), KINGS, None),
        (position("KS KH KD JK 2C", jokers_in_opening=False), KINGS, "joker_in_opening"),
        (position("KS KH KD JK 2C", first=True), KINGS, None),
        (
            position("KS KH KD JK 2C", first=True, close_on_first_turn=False),
            KINGS,
            "too_early_to_close",
        ),
        (position("KS KH JK 5C 5D JK 9S"), "lay 5C 5D JK", None),
        (position("AH 2H 3H KS KD KC 7C"), "lay AH 2H 3H", ("opening_too_low", 40, 36)),
        (position("AH 2H 3H KS KD KC 7C", close_without_opening=True), "lay AH 2H 3H", None),
        (position("9S 9D 2C", top="9H"), "take", ("opening_too_low", 40, 27)),
        (position("9S 9D 2C", top="9H", take_to_open=False), "take", "not_opened"),
        (position("9S 9D 2C", top="9H"), "discard KS", "must_draw"),
        (position("KS KH KD KC 2C", top="9H"), "take", "taken_card_unplayed"),
        (position("KS KH KD KC 2C", RUN, top="8H"), "take", "taken_card_unplayed"),
        (position("8H 2C", RUN, opened=True, top="9H"), "take", None),
        (position("8H", RUN, opened=True, top="9H"), "take", "taken_card_unplayed"),
        (position("4S 5S 6S", opened=True), "lay 4S 5S 6S", "must_keep_a_card"),
        (position("JK 2C", RUN, opened=True), "add JK 0", "ambiguous_end"),
        (position("8H 2C", RUN, opened=True), "add 8H 0 high", None),
        (position("8H 2C", RUN, opened=True), "add 8H 0 low", "does_not_fit"),
        (position("8H 2C", RUN), "add 8H 0", "not_opened"),
        (position("8H 2C", RUN), "add 8H 1", "no_such_meld"),
        (position("8H 2C", RUN), "add 9H 1", "card_not_in_hand"),
        (position("AH 2C", "JK KH AH", opened=True), "swap AH 0", "does_not_free_joker"),
        (
            position("9S 2H 6S", "9C 9D 9H JK", opened=True, joker_swap="play"),
            "swap 9S 0",
            "joker_unplayed",
        ),
        (position("4H 8H", RUN, discard_playable="never"), "discard 4H", None),
        (position("4H 2C", RUN, discard_playable="never"), "discard 4H", "discard_playable"),
        (position("4H 2C", RUN, discard_playable="once_opened"), "discard 4H", "discard_playable"),
        (position("4H 2C", RUN, opened=True, discard_playable="once_opened"), "discard 4H", None),
    ],
)
def test_verdicts(state, move, verdict):
    if verdict:
        verdict = Refusal(verdict) if isinstance(verdict, str) else Refusal(*verdict)
    assert turn.refusal(state, move) == verdict


def test_the_taken_card_is_held_back_even_if_all_others_fit():
    options = {"must_play_taken": False, "discard_playable": "never"}
    state = played(position("4H 8H", RUN, opened=True, top="KC", **options), "take")
    assert turn.discards(state) == {"4H", "8H"}
    assert turn.refusal(state, "discard KC").code == "discard_just_taken"


@pytest.mark.parametrize(("must_play_taken", "owed"), [(True, 1), (False, 0)])
def test_one_joker_meets_one_duty(must_play_taken, owed):
    options = {"must_play_taken": must_play_taken, "joker_swap": "play"}
    state = position("9S 2C", "9C 9D JK", RUN, opened=True, top="JK", **options)
    state = played(state, "take", "swap 9S 0", "add JK 0")
    assert (state.taken, state.jokers_owed) == (None, owed)


def test_solver():
    state = position("8D 9D 2C", "8C 8H 8S", "5D 6D 7D", opened=True)
    assert solver.fewest_points(state) == 0
    assert solver.fewest_points(played(state, "add 8D 0")) == 2
    assert solver.fewest_points(position("AH 2C", lone_ace_points=1)) == 1
    assert solver.outs(position("2C", RUN, opened=True, top="KS")) == {"4H", "8H", "JK"}
    assert solver.outs(position("KC KD KH 2C", top="5S")) == {"KS", "JK"}
    state = position("KS KH JK 5C 5D JK 9S")
    both = (cards("5C 5D JK"), cards("KH KS JK"))
    assert solver.ways_to_lay(state, cards("KS KH JK 5C 5D JK")) == {both}
    assert solver.ways_to_lay(state, cards("KS KH JK")) == set()


def test_a_search_gives_up_at_its_budget():
    state = position(HEARTS, opened=True, top="2C")
    with pytest.raises(TooHard):
        turn.legal_moves(state, Search(50))
    assert turn.legal_moves(state) == {"draw"}


@pytest.mark.parametrize(
    ("hand", "table", "options", "might"),
    [
        ("2C 9S", [RUN], {}, False),
        ("8H 9H 2C", [RUN], {}, True),
        ("2C 3D", ["7H 8H 9H"], {}, True),
        ("2C 3D", ["7H 8H 9H"], {"opened": False}, False),  # It must then be laid.
        ("JK 2C", [RUN], {}, False),
        ("JK 8H 2C", [RUN], {}, True),
        ("10S 2C 3D", ["2D 2H JK"], {}, True),
        ("10S 2C 3D", ["2D 2H JK"], {"joker_swap": "set_aside"}, False),
        ("2C 3D", ["8H 9H JK"], {}, True),
    ],
)
def test_whether_a_taken_ten_might_be_played(hand, table, options, might):
    state = position(hand, *table, top="10H", **{"opened": True} | options)
    assert easier.might_play_taken(turn.after(state, "take")) == might


def test_the_last_card_of_the_stock():
    state = game("KS", "KD", phase="draw", stock=("2C",), pile=cards("3C 4C 5C"))
    drawn = match.play(state, "draw", match.Layout((), ("4C",), ("5C", "3C")))
    assert (drawn.hands[0], drawn.pile, drawn.stock) == (("2C", "KS"), ("4C",), ("5C", "3C"))
    with pytest.raises(match.WrongCards):
        match.play(state, "draw", match.Layout((), ("4C",), ("5C", "2C")))


@pytest.mark.parametrize(
    ("rules", "void"),
    [
        (Rules(turn_limit=10), "blocked"),
        (Rules(turn_limit=10, joker_swap="set_aside"), "turn_limit"),
    ],
)
def test_void_rounds(rules, void):
    state = game("2C KS", "KD", table=["9C 9D 9H JK"], rules=rules, number=10)
    state = match.play(state, "discard KS")
    assert (state.result.void, state.board.totals, state.board.rounds_played) == (void, (0, 0), 1)


@pytest.mark.parametrize(
    ("rules", "before", "after", "winners"),
    [
        (Rules(reentry=True), (30, 75, 94, 100), (30, 85, 85, 85), ()),
        (Rules(reentry=True), (30, 91, 100), (30, 101, 110), (0,)),
        (Rules(reentry=True, rounds=1), (90, 75, 94), (90, 85, 104), (1,)),
        (Rules(limit=None, rounds=1), (40, 30, 80), (40, 40, 90), (0, 1)),
        (Rules(pairs=True), (0, 0, 0, 0), (0, 20, 0, 20), ()),
    ],
)
def test_scores(rules, before, after, winners):
    state = game("2C", *["KD", "KH", "KS"][: len(before) - 1], totals=before, rules=rules)
    board = match.play(state, "discard 2C").board
    assert (board.totals, board.winners) == (after, winners)


def test_closing_in_hand():
    rules = Rules(in_hand_doubles=True, in_hand_bonus=25, round_cap=150, limit=501)
    state = game("2C", "JK AS", "3D", rules=rules, opened=(0, 1), was_opened=False)
    assert match.play(state, "discard 2C").board.totals == (-25, 72, 150)


def test_the_dealer_goes_out():
    state = match.play(game("2C", "KD", "3D", "4D", totals=(0, 99, 0, 0), dealer=1), "discard 2C")
    assert (state.board.active, state.to_move) == ((0, 2, 3), 2)
    state = match.play(state, "deal", dealt(Rules(), 4, (0, 2, 3), 2, random.Random(1)))
    assert (state.dealer, state.to_move) == (2, 3)


def test_withdrawal():
    state = match.withdraw(game("2C", "KD", "3D"), 0)
    assert (state.result.void, state.to_move, state.phase) == ("abandoned", 1, "round_over")
    assert match.refusal(state, "deal", seat=None).code == "not_your_turn"
    board = match.withdraw(state, 1).board
    assert (board.winners, board.rounds_played) == ((2,), 1)


def test_a_reentry_is_declined_between_rounds_only():
    rules = Rules(reentry=True)
    state = match.play(game("2C", "KD", "3D", totals=(0, 20, 99), rules=rules), "discard 2C")
    left = match.withdraw(state, 2)
    assert (left.board.totals, left.board.reentries) == ((0, 30, 102), (0, 0, 0))
    assert (left.result.went_out, left.result.came_back) == ((2,), ())
    state = match.play(state, "deal", dealt(rules, 3, (0, 1, 2), 0, random.Random(1)))
    board = match.withdraw(state, 2).board
    assert (board.totals, board.reentries) == ((0, 30, 30), (0, 0, 1))


def test_known_cards():
    state = game("9S 2C", "KD", table=["9C 9D JK"], phase="draw", pile=("9H",))
    known = []
    for move in ("take", "swap 9H 0", "add 9S 0", "discard JK"):
        state = match.play(state, move)
        known.append(state.known[0])
    assert known == [("9H",), ("JK",), ("JK",), ()]


@pytest.mark.parametrize(
    "rules",
    [
        *PRESETS.values(),
        Rules(pairs=True, dealer_gets_14=True, joker_swap="set_aside"),
        Rules(set_joker="named", discard_joker=False, low_ace_points=11, rounds_to_win=1),
        Rules(set_joker="fourth", discard_playable="two_players_once_opened", joker_swap="play"),
    ],
)
def test_random_matches_keep_their_cards_and_never_stick(rules):
    rng, rules = random.Random(3), rules._replace(rounds=2, turn_limit=120)
    state = match.new(rules, dealt(rules, 4, range(4), 3, rng))
    while state.phase != "game_over":
        legal = sorted(match.legal_moves(state))
        for move in {"take", *legal, *(f"discard {c}" for c in state.hands[state.to_move])}:
            assert (match.refusal(state, move) is None) == (move in legal)
        move = rng.choice(legal)
        fell = match.Layout((), state.pile[:1], state.pile[1:])
        if move == "deal":
            fell = dealt(rules, 4, state.board.active, state.to_move, rng)
        state = match.play(state, move, fell)
        everywhere = chain(*state.hands, *map(melds.cards_of, state.table), state.pile, state.stock)
        assert in_order([*everywhere, *["JK"] * state.set_aside]) == deck(rules)
        assert not any(map(without, state.known, state.hands))
    assert state.board.winners
