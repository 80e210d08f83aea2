"""Three bots play a short match. Run it with: python dev.py example quickstart [--lang it]"""

import argparse
import io
import sys

from scala40 import Add, Game, Lang, Lay, Phase, Rules, Swap, Take
from scala40.bots import GreedyBot

NAMES = ("Anna", "Bruno", "Carla")
WORDS = {
    "en": {
        "round": "Round {}",
        "turn": "turn {}",
        "closes": "{} closes.",
        "void": "Nobody closes.",
        "pays": "{name:6} pays {points:3}, total {total:3} ",
        "unopened": "never opened",
        "winner": "The match goes to {}.",
    },
    "it": {
        "round": "Smazzata {}",
        "turn": "turno {}",
        "closes": "{} chiude.",
        "void": "Nessuno chiude.",
        "pays": "{name:6} paga {points:3}, totale {total:3} ",
        "unopened": "non ha aperto",
        "winner": "La partita va a {}.",
    },
}


def play(lang: Lang) -> None:
    words, bot = WORDS[lang], GreedyBot()
    game = Game.new(players=3, rules=Rules(rounds=2), seed=7)
    while not game.is_over:
        view = game.view(game.to_move)  # A bot sees only what its seat may know.
        move = bot.choose(view)
        game = game.play(move)  # The old game is unchanged; this is a new one.

        if view.phase is Phase.DRAW and view.turn.number == 1:
            print(words["round"].format(len(game.scoreboard.results) + 1))
        if isinstance(move, Take | Lay | Add | Swap):  # Draws and discards would fill the screen.
            turn = words["turn"].format(view.turn.number)
            print(f"  {turn:9} {NAMES[view.to_move]}: {move.describe(lang, view=view)}")
        if game.phase in (Phase.ROUND_OVER, Phase.GAME_OVER):
            result = game.scoreboard.results[-1]
            closer = result.closer
            print(words["void"] if closer is None else words["closes"].format(NAMES[closer]))
            for seat, name in enumerate(NAMES):
                cards = " ".join(card.notation(lang) for card in result.hands[seat])
                points, total = result.points[seat], game.scoreboard.totals[seat]
                why = words["unopened"] if seat in result.unopened else cards
                print(" ", words["pays"].format(name=name, points=points, total=total), why)
            print()
    print(words["winner"].format(", ".join(NAMES[seat] for seat in game.winners)))


if __name__ == "__main__":
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # A pipe on Windows would refuse the suit signs.
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", choices=["en", "it"], default="en")
    play(parser.parse_args().lang)
