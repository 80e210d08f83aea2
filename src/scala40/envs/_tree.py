"""A match as a game tree, in which each card that leaves the stock is a move of chance.

A node holds an ordinary `Game` whose stock has no order yet. When chance names a card, that
card is brought to the top, and the core goes on from there.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

import attrs

from scala40 import JOKER, Deal, Draw, FormatError, Game, IllegalMoveError, Phase, Rules
from scala40._game.public import replaced
from scala40._game.shuffle import deck
from scala40._values.cards import CARDS, spell
from scala40._values.hand import ONE, Hand
from scala40.envs._actions import MOVES, check_number, play

# Where chance's next card goes, if it is not dealt to a seat.
DRAWN, TURNED_AT_DEAL, TURNED_AT_RESHUFFLE = -1, -2, -3

_FORMAT = 1


class Node:
    """A history, and the game that it has led to. It never changes, so clones share it."""

    __slots__ = ("action", "buried", "due", "ended", "game", "parent")

    def __init__(
        self,
        parent: Node | None,
        action: int,
        game: Game,
        due: tuple[int, ...] = (),
        buried: int = 0,
        ended: Game | None = None,
    ) -> None:
        self.parent = parent
        self.action = action
        self.game = game
        #: Where each card goes that chance must name before anybody moves.
        self.due = due
        #: How many jokers lie under the stock, where everybody saw them go.
        self.buried = buried
        #: The round that this action ended, before the next deal swept it away.
        self.ended = ended

    @staticmethod
    def root(players: int, rules: Rules) -> Node:
        return Node(None, -1, *_undealt(Game.new(players, rules, seed=0)))

    @property
    def receiver(self) -> int | None:
        """The seat that alone will see chance's next card."""
        place = self.due[0]
        return place if place >= 0 else self.game.to_move if place == DRAWN else None

    @property
    def shuffled(self) -> bytes:
        """The cards of the stock that are above the buried jokers."""
        stock = self.game._stock
        return stock[: len(stock) - self.buried]

    def chances(self) -> list[tuple[int, float]]:
        cards = self.shuffled or self.game._stock
        return [(code, count / len(cards)) for code, count in sorted(Counter(cards).items())]

    def child(self, action: int) -> Node:
        if self.due:
            return self._after_card(check_number("card", action, len(CARDS)))
        move = MOVES[check_number("action", action, len(MOVES))]
        if type(move) is Draw:
            if refusal := self.game.why_not(move):
                raise refusal
            return Node(self, action, self.game, (DRAWN,), self.buried)
        game = play(self.game, move)
        if game.scoreboard is self.game.scoreboard:
            return Node(self, action, game, (), self.buried)
        if game.phase is Phase.ROUND_OVER:
            return Node(self, action, *_undealt(game.play(Deal())), ended=game)
        return Node(self, action, game, (), self.buried, ended=game)

    def after(self, actions: Iterable[int]) -> Node:
        node = self
        for action in actions:
            node = node.child(action)
        return node

    def steps(self) -> list[tuple[Node, Node]]:
        """The nodes before and after each action so far."""
        steps, node = [], self
        while node.parent is not None:
            steps.append((node.parent, node))
            node = node.parent
        return steps[::-1]

    def recall(self, seat: int | None) -> Iterator[str]:
        """All that this seat has seen happen, in order."""
        for before, after in self.steps():
            if not before.due:
                yield f"{before.game.to_move} {_move_text(after.action)}"
            elif (receiver := before.receiver) is None:
                yield f"turned {CARDS[after.action]}"
            else:
                yield f"{receiver} gets {CARDS[after.action] if receiver == seat else '?'}"
            if after.ended is not None:
                for shown_by, hand in enumerate(after.ended.hands):
                    if hand:
                        yield f"{shown_by} shows {spell(hand)}"

    def _after_card(self, code: int) -> Node:
        game, place, due, buried = self.game, self.due[0], self.due[1:], self.buried
        if code not in (cards := self.shuffled or game._stock):
            choices = [str(CARDS[card]) for card in sorted(set(cards))]
            raise IllegalMoveError(
                "bad_choice", option="card", word=str(CARDS[code]), choices=choices
            )
        card = bytes((code,))
        rest = game._stock.replace(card, b"", 1)
        if place >= 0:
            game = _with(game, rest, replaced(game._hands, place, game._hands[place] + ONE[code]))
        elif place == DRAWN:
            game, buried = _with(game, card + rest).play(MOVES[0]), min(buried, len(rest))
            if not rest:
                # The core has reshuffled and turned a card; put that back for chance to name.
                game = _with(game, game._public.pile + game._stock, pile=b"")
                due = (TURNED_AT_RESHUFFLE,)
        elif place == TURNED_AT_DEAL and game.rules.bury_joker_upcard and CARDS[code] is JOKER:
            game, due, buried = _with(game, rest + card), self.due, buried + 1
        else:
            game = _with(game, rest, pile=card)
        return Node(self, code, game, due, buried)

    def __deepcopy__(self, memo: object) -> Node:
        return self

    def __reduce__(self) -> tuple[object, ...]:
        # Plain data only, so that a saved state does not depend on anything private to the core.
        actions = [after.action for _, after in self.steps()]
        return restore, (_FORMAT, self.game.players, attrs.asdict(self.game.rules), actions)


def restore(version: int, players: int, options: dict[str, Any], actions: list[int]) -> Node:
    """Saved states name this function, so it stays in this module under this name."""
    if version != _FORMAT:
        raise FormatError("out_of_range", option="format", word=str(version), low=1, high=_FORMAT)
    return Node.root(players, Rules(**options)).after(actions)


def with_hand(game: Game, hand: Hand) -> Game:
    """The game as it would be if the seat to move held this hand."""
    return _with(game, game._stock, replaced(game._hands, game.to_move, hand))


def _undealt(dealt: Game) -> tuple[Game, tuple[int, ...]]:
    """A round that the core has dealt, with its cards back in the stock; and where they went."""
    sizes, players = dealt.view(None).hand_sizes, dealt.players
    seats = [(dealt.dealer + step + 1) % players for step in range(players)]
    due = [seat for seat in seats for _ in range(sizes[seat])] + [TURNED_AT_DEAL] * len(dealt.pile)
    return _with(dealt, deck(dealt.rules), (0,) * players, b""), tuple(due)


def _with(
    game: Game, stock: bytes, hands: tuple[Hand, ...] | None = None, pile: bytes | None = None
) -> Game:
    public = game._public
    if pile is not None:
        public = public.copy()
        public.pile = pile
    return Game(public, hands or game._hands, stock, game._seed, game._reshuffles, game._drawn)


@lru_cache(len(MOVES))
def _move_text(action: int) -> str:
    return str(MOVES[action])
