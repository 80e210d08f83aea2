"""OpenSpiel's information-set Monte Carlo tree search plays a round against GreedyBot.

python dev.py example openspiel_ismcts [--simulations N] [--seed N]
"""

import argparse
import math

import numpy as np
from open_spiel.python.algorithms.ismcts import ISMCTSBot

from scala40 import hand_points
from scala40.bots import GreedyBot
from scala40.envs import encoding, openspiel
from scala40.envs.openspiel import Scala40State
from scala40.solver import best_melds


class HandEvaluator:
    """Judges a leaf by the two hands. A random rollout takes hundreds of moves and says little."""

    def evaluate(self, state: Scala40State) -> list[float]:
        hands = [state.view(seat).hand for seat in (0, 1)]
        burdens = [hand_points(best_melds(hand).rest) + 5 * len(hand) for hand in hands]
        lead = math.tanh((burdens[1] - burdens[0]) / 100)
        return [lead, -lead]

    def prior(self, state: Scala40State) -> list[tuple[int, float]]:
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]


def main() -> None:
    parser = argparse.ArgumentParser(description="ISMCTS plays a round against GreedyBot.")
    parser.add_argument("--simulations", type=int, default=100, help="for each decision")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if options.simulations < 2 or not 0 <= options.seed < 2**32:
        parser.error("simulations must be at least 2, and the seed from 0 to 4294967295")

    game, rng = openspiel.load(players=2), np.random.RandomState(options.seed)
    searcher = ISMCTSBot(game, HandEvaluator(), 0.5, options.simulations, random_state=rng)
    # The bot's own sampler ignores its random state, so a run could not be repeated.
    searcher.set_resampler(lambda state, seat: state.resample_from_infostate(seat, rng.random))

    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            cards, chances = zip(*state.chance_outcomes(), strict=True)
            action = rng.choice(cards, p=chances)
        elif state.current_player() == 0:
            action = searcher.step(state)
            print(f"ISMCTS: {encoding.to_move(action)}")
        else:
            action = encoding.to_action(GreedyBot().choose(state.view(1)))
            print(f"Greedy: {encoding.to_move(action)}")
        state.apply_action(action)
    table = state.view(None).describe(names=["ISMCTS", "Greedy"])
    print(f"\n{table}\n\nReturns (ISMCTS, Greedy): {state.returns()}")


if __name__ == "__main__":
    main()
