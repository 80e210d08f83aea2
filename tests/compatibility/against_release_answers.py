"""Play a script with whichever scala40 is imported, and answer its questions in plain data.

A script is a list of steps, and a step is the name of a method of `Table` with its arguments. The
present library imports this file, and the release runs it as a program, so it uses only what the
release made public.
"""

import pickle
import sys
from functools import cache

import scala40
from scala40 import Game, Rules, Scala40Error, solver

# A long run meets the same few thousand moves again and again.
as_move, as_text = cache(scala40.parse_move), cache(str)
# The release's encoding. A later one begins with the same values and the same actions.
OBSERVED_VALUES, ACTIONS = 2168, 6730
ROUND = ("dealer", "to_move", "laid_by", "opened", "set_aside", "round_number")
SHEET = ("totals", "reentries", "rounds_won", "rounds_played", "active", "winners", "ranking")


def words(cards):
    return " ".join(map(str, cards))


def content(value):
    """All that a game or a view says, through its public fields."""
    sheet, is_game = value.scoreboard, isinstance(value, Game)
    between_rounds = value.phase in ("round_over", "game_over")
    return {
        "hands": [*map(words, value.hands if is_game else (value.hand, *value.known))],
        "hidden": words(value.stock) if is_game else (value.hand_sizes, value.stock_size),
        "pile": words(value.pile),
        "table": [*map(as_text, value.table)],
        "phase": str(value.phase),
        "turn": repr(value.turn),
        "results": repr(sheet.results) if between_rounds else None,
        **{name: getattr(value, name) for name in ROUND},
        **{name: getattr(sheet, name) for name in SHEET},
    }


def written(value, form):
    return scala40.dumps(value) if form == "json" else scala40.to_text(value, form)


def refusal(error):
    return error and (type(error).__name__, error.code, dict(error.details))


class Table:
    """The steps. Those that change the game answer with its content."""

    game = state = None  # The second is OpenSpiel's.

    def new(self, players, rules, **arguments):
        return self._become(Game.new(players, Rules(**rules), **arguments))

    def from_position(self, rules, **arguments):
        return self._become(Game.from_position(rules=Rules(**rules), **arguments))

    def play(self, move):
        return self._become(self.game.play(as_move(move)))

    def withdraw(self, seat):
        return self._become(self.game.withdraw(seat))

    def _become(self, game):
        self.game = game
        return content(game)

    def legal_moves(self):
        return ", ".join(map(as_text, self.game.legal_moves()))

    def why_not(self, move, **sender):
        return refusal(self.game.why_not(as_move(move), **sender))

    def attempt(self, move):
        """`play`, on a move that may be refused. The game stays as it is."""
        return content(self.game.play(as_move(move)))

    def view(self, seat):
        return content(self.game.view(seat))

    def saved(self, form, **seat):
        """The game, or a seat's view, as "json" or as text in a language."""
        return written(self.game.view(**seat) if seat else self.game, form)

    def view_moves(self, seat, move):
        view = self.game.view(seat)
        return [*map(as_text, view.legal_moves())], refusal(view.why_not(as_move(move)))

    def preview(self, move):
        return content(self.game.view(self.game.to_move).after(as_move(move)))

    def best_turn(self):
        """The points left in hand. Which of several equally good turns is given is not promised."""
        game, seat = self.game, self.game.to_move
        for move in solver.best_turn(game.view(seat)):
            game = game.play(move)
        return game.phase != "play", scala40.hand_points(game.hands[seat], game.rules)

    def outs(self, seat):
        return [(str(card), copies) for card, copies in solver.outs(self.game.view(seat)).items()]

    def best_melds(self, cards, keep):
        return solver.best_melds(cards, keep=keep).points

    def observation(self, seat):
        from scala40.envs import encoding

        numbers = encoding.observation(self.game.view(seat))[:OBSERVED_VALUES]
        places = numbers.nonzero()[0]
        return str(numbers.dtype), dict(zip(places.tolist(), numbers[places].tolist(), strict=True))

    def legal_actions(self, seat):
        from scala40.envs import encoding

        return list(encoding.legal_actions(self.game.view(seat)))

    def every_action(self):
        from scala40.envs import encoding

        return [str(encoding.to_move(action)) for action in range(ACTIONS)]

    def spiel_load(self, players, rules):
        from scala40.envs import openspiel

        self.state = openspiel.load(players, Rules(**rules)).new_initial_state()
        return self.spiel_choices()

    def spiel_apply(self, action):
        name = self.state.action_to_string(action)
        self.state.apply_action(action)
        return name, self.spiel_choices()

    def spiel_choices(self):
        state = self.state
        choices = state.chance_outcomes() if state.is_chance_node() else state.legal_actions()
        return int(state.current_player()), choices, state.returns()

    def spiel_seen(self, seat):
        numbers = self.state.observation_tensor(seat)[:OBSERVED_VALUES]
        return numbers, self.state.information_state_string(seat)

    def spiel_saved(self):
        import pyspiel

        return pyspiel.serialize_game_and_state(self.state.get_game(), self.state)


def answer(table, name, arguments):
    try:
        return getattr(table, name)(**arguments)
    except Scala40Error as error:
        return refusal(error)


def answers(script):
    table = Table()
    return [answer(table, name, arguments) for name, arguments in script]


def serve():
    """Answer each list of scripts that arrives on the standard input, until it is closed."""
    reply = scala40.__file__
    while True:
        pickle.dump(reply, sys.stdout.buffer)
        sys.stdout.flush()
        if not sys.stdin.buffer.peek():
            return
        reply = [answers(script) for script in pickle.load(sys.stdin.buffer)]


if __name__ == "__main__":
    serve()
