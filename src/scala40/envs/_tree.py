"""A match as a game tree, in which each card that leaves the stock is a move of chance.

A node holds a `Game` without a seed, which waits whenever a card is due from the stock.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

import attrs

from scala40 import Deal, FormatError, Game, IllegalMoveError, Phase, Rules
from scala40._values.cards import CARDS, code_of, spell
from scala40._values.errors import check_number
from scala40.envs._actions import MOVES, play, to_card
from scala40.envs._questions import given, is_card_due, receiver_of, stock_of, undealt_game

_FORMAT = 1


@attrs.define(eq=False, repr=False)
class Node:
    """A history, and the game that it has led to. It never changes, so clones share it."""

    parent: Node | None
    action: int
    game: Game
    #: How many jokers lie under the stock, where everybody saw them go.
    buried: int = 0
    #: The round that this action ended, before the next deal swept it away.
    ended: Game | None = None
    #: Whether chance must name a card before anybody moves.
    due: bool = attrs.field(init=False)

    def __attrs_post_init__(self) -> None:
        self.due = is_card_due(self.game)

    @staticmethod
    def root(players: int, rules: Rules) -> Node:
        return Node(None, -1, undealt_game(players, rules))

    @property
    def receiver(self) -> int | None:
        """The seat that alone will see chance's next card."""
        return receiver_of(self.game)

    @property
    def shuffled(self) -> bytes:
        """The cards of the stock that are above the buried jokers."""
        stock = stock_of(self.game)
        return stock[: len(stock) - self.buried]

    def chances(self) -> list[tuple[int, float]]:
        cards = self.shuffled or stock_of(self.game)
        return [(code, count / len(cards)) for code, count in sorted(Counter(cards).items())]

    def child(self, action: int) -> Node:
        if self.due:
            return self._after_card(code_of(to_card(action)))
        game = play(self.game, action)
        if game.phase is Phase.ROUND_OVER:
            return Node(self, action, game.play(Deal()), ended=game)
        return Node(self, action, game, self.buried, ended=game if game.is_over else None)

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

    def cards_given(self, seat: int | None) -> Iterator[str]:
        """The part of `recall` that only this seat has seen."""
        for before, after in self.steps():
            if seat is not None and before.due and before.receiver == seat:
                yield f"{seat} gets {CARDS[after.action]}"

    def _after_card(self, code: int) -> Node:
        stock = stock_of(self.game)
        if code not in (cards := self.shuffled or stock):
            choices = [str(CARDS[card]) for card in sorted(set(cards))]
            raise IllegalMoveError(
                "bad_choice", option="card", word=str(CARDS[code]), choices=choices
            )
        game = given(self.game, code)
        went_back = self.receiver is None and len(stock_of(game)) == len(stock)
        buried = self.buried + 1 if went_back else min(self.buried, len(stock) - 1)
        return Node(self, code, game, buried)

    def __deepcopy__(self, memo: object) -> Node:
        return self

    def __reduce__(self) -> tuple[object, ...]:
        # Plain data only, so that a saved state does not depend on anything private to the core.
        actions = [after.action for _, after in self.steps()]
        return restore, (_FORMAT, self.game.players, attrs.asdict(self.game.rules), actions)


def restore(version: int, players: int, options: dict[str, Any], actions: list[int]) -> Node:
    """Saved states name this function, so it stays in this module under this name."""
    check_number("format", version, 1, _FORMAT, FormatError)
    return Node.root(players, Rules(**options)).after(actions)


@lru_cache(len(MOVES))
def _move_text(action: int) -> str:
    return str(MOVES[action])
