"""Events tell all that is public and nothing else, under random rules for two to six players."""

import random
from collections import Counter

from scala40 import JOKER, Draw, Withdrawal, events
from tests.match.stories import NAMES, stories
from tests.properties.test_secrets import with_other_secrets


class Spectator:
    """Sits down with a view, and from then on hears only events."""

    def __init__(self, view):
        self.rules, self.board = view.rules, view.scoreboard
        self.round_number, self.dealer, self.to_move = view.round_number, view.dealer, view.to_move
        self.phase, self.turn_number, self.winners = view.phase, view.turn.number, view.winners
        self.table, self.laid_by, self.pile = [*view.table], [*view.laid_by], [*view.pile]
        self.hand_sizes, self.stock_size = [*view.hand_sizes], view.stock_size
        self.opened, self.set_aside = set(view.opened), view.set_aside
        self.known = [Counter(cards) for cards in view.known]
        self.leaver = None

    def hear(self, event):
        match event:
            case events.Drew(seat):
                self.hand_sizes[seat] += 1
                self.stock_size, self.phase = self.stock_size - 1, "play"
            case events.Reshuffled(turned):
                assert self.stock_size == 0
                self.stock_size, self.pile = len(self.pile) - 1, [turned]
            case events.Took(seat, card):
                assert self.pile.pop() == card
                self.gains(seat, card)
                self.phase = "play"
            case events.Laid(seat, target, meld):
                assert target == len(self.table)
                self.table.append(meld)
                self.laid_by.append(seat)
                self.loses(seat, *meld)
            case events.Opened(seat, points):
                assert points >= self.rules.opening_points
                self.opened.update(*(side for side in self.board.sides if seat in side))
            case events.Added(seat, card, target, meld) | events.Swapped(seat, card, target, meld):
                self.table[target] = meld
                self.loses(seat, card)
                if isinstance(event, events.Swapped) and self.rules.joker_swap == "set_aside":
                    self.set_aside += 1
                elif isinstance(event, events.Swapped):
                    self.gains(seat, JOKER)
            case events.Discarded(seat, card):
                self.loses(seat, card)
                self.pile.append(card)
                self.to_move, self.phase = self.next_to(seat), "draw"
                self.turn_number += 1
            case events.Withdrew(seat) if self.phase == "round_over":
                self.board = self.board.withdraw(seat)
                self.to_move = self.next_to(self.dealer)
            case events.Withdrew(seat):
                self.leaver = seat
            case events.RoundEnded(result):
                self.score(result)
            case events.GameEnded(winners):
                self.winners, self.phase = winners, "game_over"
            case events.Dealt():
                self.deal(event)

    def gains(self, seat, card):
        self.hand_sizes[seat] += 1
        self.known[seat][card] += 1

    def loses(self, seat, *cards):
        self.hand_sizes[seat] -= len(cards)
        self.known[seat] -= Counter(cards)

    def next_to(self, seat):
        return min(self.board.active, key=lambda other: (other - seat - 1) % self.board.players)

    def score(self, result):
        self.turn_number -= self.leaver is None
        self.board = self.board.record(
            result.closer,
            result.hands,
            unopened=result.unopened,
            in_hand=result.in_hand,
            void=result.void,
            withdrawn=self.leaver,
        )
        self.to_move, self.phase, self.leaver = self.next_to(self.dealer), "round_over", None

    def deal(self, event):
        self.round_number, self.dealer, self.turn_number = event.round_number, event.dealer, 1
        self.table, self.laid_by, self.opened, self.set_aside = [], [], set(), 0
        self.pile = [event.turned] if event.turned else []
        self.hand_sizes, self.known = [*event.hand_sizes], [Counter() for _ in event.hand_sizes]
        self.stock_size = 104 + self.rules.jokers - sum(event.hand_sizes) - len(self.pile)
        self.to_move = self.next_to(self.dealer) if event.turned else self.dealer
        self.phase = "draw" if event.turned else "play"


def test_a_spectator_follows_the_game_from_its_events_alone():
    heard, tables = Counter(), set()
    for story in stories():
        spectator = Spectator(story[0][0].view(None))
        for before, entry, game in story:
            for event in before.events_of(entry):
                spectator.hear(event)
                heard[type(event).__name__] += 1
            assert vars(spectator) == vars(Spectator(game.view(None)))
        tables.add(game.players)
    assert tables == {2, 3, 4, 5, 6}
    assert {kind for kind in heard if heard[kind] >= 10} == {*events.__all__} - {"Event"}


def test_games_that_differ_only_in_hidden_cards_give_equal_events():
    rng, compared = random.Random(1), Counter()
    for game, entry, _ in (step for story in stories() for step in story[:45:3]):
        if game.phase == "round_over":
            continue
        # The mover's own cards may differ too, where the entry does not depend on them.
        is_blind = game.phase == "draw" and isinstance(entry, Draw | Withdrawal)
        twin = with_other_secrets(game, None if is_blind else game.to_move, rng)
        for ours, theirs in zip(game.events_of(entry), twin.events_of(entry), strict=False):
            assert type(ours) is type(theirs)
            # These two show everybody cards that were hidden, and the scores follow from them.
            if isinstance(ours, events.RoundEnded | events.Reshuffled):
                break
            assert ours == theirs
            compared[type(ours)] += twin.hands != game.hands
        else:
            assert len(game.events_of(entry)) == len(twin.events_of(entry))
    assert len(+compared) == 8


def test_every_event_is_told_in_whole_sentences():
    for game, entry, _ in (step for story in stories() for step in story[:60]):
        for event in game.events_of(entry):
            for text in event.describe("it"), event.describe(names=NAMES[: game.players]):
                assert text[0].isupper(), text
                assert text.endswith("."), text
