"""A whole match as a state machine: moves, undo, saving and withdrawals in any order."""

import contextlib
import random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from scala40 import Game, IllegalMoveError, dumps, loads
from scala40.testing import cards, games
from tests.against_model import bridge, positions
from tests.against_model.compare import Comparison
from tests.properties.invariants import check_cards, check_totals

indices = st.integers(0, 255)


class Match(RuleBasedStateMachine):
    @initialize(game=games())
    def sit_down(self, game):
        self.game, self.left_after, self.history = game, {}, []

    def go_to(self, game):
        self.history.append((self.game, self.left_after, bridge.match_of(self.game)))
        self.game = game

    @rule(index=indices)
    def move(self, index):
        if legal := self.game.legal_moves():
            self.go_to(self.game.play(legal[index % len(legal)], seat=self.game.to_move))

    @rule(seed=indices, count=st.integers(1, 150))
    def play_on(self, seed, count):
        game, rng = self.game, random.Random(seed)
        for _ in range(count):
            if not game.is_over:
                game = game.play(positions.eager_move(rng, game))
        self.go_to(game)

    @rule(card=cards(), seat=st.none() | st.integers(0, 5))
    def discard_out_of_turn(self, card, seat):
        if seat != self.game.to_move:
            with pytest.raises(IllegalMoveError) as refused:
                self.game.play(f"discard {card}", seat=seat)
            assert refused.value.code == ("game_over" if self.game.is_over else "not_your_turn")

    @rule(index=indices)
    def withdraw(self, index):
        before = self.game
        with contextlib.suppress(IllegalMoveError):  # The comparison checks who may.
            self.go_to(before.withdraw(index % before.players))
        if before.phase == "round_over":
            left = set(before.scoreboard.active) - set(self.game.scoreboard.active)
            self.left_after = self.left_after | dict.fromkeys(left, len(before.scoreboard.results))

    @rule()
    def undo(self):
        if self.history:
            self.game, self.left_after, as_it_was = self.history.pop()
            assert bridge.match_of(self.game) == as_it_was

    @rule()
    def save_and_load(self):
        loaded = loads(dumps(self.game), Game)
        assert (loaded, hash(loaded)) == (self.game, hash(self.game))
        self.game = loaded

    @invariant()
    def all_is_well(self):
        game = self.game
        check_cards(game)
        check_totals(game.scoreboard, self.left_after)
        assert game.is_over == bool(game.winners) != bool(game.legal_moves())
        Comparison(random.Random(len(self.history)), samples=2).state(game)


TestMatch = Match.TestCase
TestMatch.settings = settings(max_examples=settings().max_examples // 5, stateful_step_count=20)
