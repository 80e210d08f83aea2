"""No bot's choice depends on a card that its seat cannot see.

A view holds no secret, so a bot could only cheat by reaching round it to the game. Each bot is
therefore asked as a program asks it, with the whole game alive beside the view, in games that
differ only in their hidden cards. Two bots that do cheat show that this catches them.
"""

import inspect

import pytest

from scala40 import Discard, Draw, Game, Take
from scala40.bots import ExpertBot, GreedyBot, PassiveBot, RandomBot
from scala40.coach import advise


@pytest.fixture(scope="module")
def twins():
    """Each state of a round, with one that looks the same to the seat to move."""
    game, found = Game.new(3, seed=4), []
    while game.phase in ("draw", "play"):
        view = game.view(game.to_move)
        twin = Game.from_view(view, seed=len(found))
        assert twin.view(game.to_move) == view
        assert twin.hands != game.hands
        found.append((game, twin))
        game = game.play(GreedyBot().choose(view))
    return found


def leaks(answer, twins):
    """The games in which other hidden cards change the answer."""

    def asked(game):
        return answer(game.view(game.to_move))

    return [game for game, twin in twins if asked(game) != asked(twin)]


def callers_game():
    frame = inspect.currentframe()
    while not (games := [one for one in frame.f_locals.values() if isinstance(one, Game)]):
        frame = frame.f_back
    return games[0]


def peeks_at_the_stock(view):
    """Plays as `GreedyBot`, but draws whenever the stock's next card is a high one."""
    move = GreedyBot().choose(view)
    if move == Take():
        drawn = callers_game().play(Draw()).view(view.seat).drawn
        return Draw() if drawn.is_joker or drawn.rank > 7 else move
    return move


def peeks_at_a_hand(view):
    """Plays as `GreedyBot`, but throws a card that the next player already holds, if it can."""
    move = GreedyBot().choose(view)
    if isinstance(move, Discard):
        theirs = map(Discard, callers_game().hands[(view.seat + 1) % view.players])
        return next((discard for discard in theirs if discard in view.legal_moves()), move)
    return move


@pytest.mark.parametrize(
    "bot",
    [RandomBot(1), PassiveBot(), GreedyBot(), ExpertBot(1)],
    ids=lambda bot: type(bot).__name__,
)
def test_hidden_cards_change_no_choice(bot, twins):
    assert leaks(bot.choose, twins) == []


def test_hidden_cards_change_no_advice(twins):
    assert leaks(advise, twins[::3]) == []


@pytest.mark.parametrize("cheat", [peeks_at_the_stock, peeks_at_a_hand])
def test_a_cheat_is_caught(cheat, twins):
    assert leaks(cheat, twins)
