"""Short ways to set up a position and to ask for a verdict."""

import pytest

from scala40 import Game, IllegalMoveError, Rules, parse_cards, parse_move

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
PACK = tuple(rank + suit for suit in "CDHS" for rank in RANKS)
HEARTS = " ".join(PACK[26:39])


def text(cards):
    return " ".join(map(str, cards))


def texts(values):
    return [str(value) for value in values]


def unnamed(*named):
    """The real cards of the deck that these texts leave over."""
    rest = sorted(PACK * 2, key=PACK.index)
    for card in " ".join(named).split():
        if not card.startswith("JK"):
            rest.remove(card)
    return rest


def at(hand, *table, opened=False, pile=None, turn_number=None, **options):
    """Seat 0 to move, against an opponent who has opened and holds three cards.

    It has just drawn, unless a pile is given: then it is about to draw or take.
    """
    return Game.from_position(
        [hand, unnamed(hand, pile or "", *table)[:3]],
        table=table,
        pile=pile or "",
        opened=[0, 1] if opened else [1],
        drawn=pile is None,
        turn_number=turn_number,
        rules=Rules(**options),
        seed=0,
    )


def play(game, *moves):
    """The game after these moves, each of which must also be listed as legal."""
    for move in moves:
        assert parse_move(move) in game.legal_moves(), move
        game = game.play(move)
    return game


def pass_turn(game):
    """Draw, and make the last legal move, which is a discard."""
    game = game.play("draw")
    return game.play(game.legal_moves()[-1])


def legal(game, verb=""):
    return [move for move in texts(game.legal_moves()) if move.startswith(verb)]


def refusal(game, move):
    """Why the move is refused, once every way of asking has agreed on it."""
    with pytest.raises(IllegalMoveError) as caught:
        game.play(move)
    error = caught.value
    for same in game.why_not(move), game.view(game.to_move).why_not(move):
        assert (type(same), same.code, same.details) == (type(error), error.code, error.details)
    assert parse_move(move) not in game.legal_moves()
    assert error.message().endswith(".")
    return error


def verdict(game, move):
    """The code of the move's refusal, or "legal"."""
    if game.why_not(move):
        return refusal(game, move).code
    play(game, move)
    return "legal"


def raised(kind, call, *args, **keywords):
    """The error of this kind that the call raises."""
    with pytest.raises(kind) as caught:
        call(*args, **keywords)
    assert str(caught.value)
    return caught.value


def facts(error):
    return error.code, error.details


def every_card(game):
    on_table = (card for meld in game.table for card in meld.cards)
    held = (card for hand in game.hands for card in hand)
    aside = parse_cards("JK " * game.set_aside)
    return texts(sorted([*held, *on_table, *game.pile, *game.stock, *aside]))


def deck(jokers=4):
    return unnamed() + ["JK"] * jokers
