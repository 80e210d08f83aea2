"""Masked agents against GreedyBot, through PettingZoo. Put your own policy in their place.

python dev.py example pettingzoo_agents [EPISODES]
"""

import argparse
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from scala40 import Rules
from scala40.bots import GreedyBot
from scala40.envs import encoding
from scala40.envs.pettingzoo import env

Policy = Callable[[NDArray[Any], NDArray[Any]], int]

rng = np.random.default_rng(0)
DISCARDS = slice(encoding.to_action("discard AC"), encoding.to_action("discard JK") + 1)


def at_random(observation: NDArray[Any], mask: NDArray[Any]) -> int:
    return int(rng.choice(np.flatnonzero(mask)))


def by_scores(observation: NDArray[Any], mask: NDArray[Any]) -> int:
    """Score every action, as a network would, and take the best one that the mask allows."""
    hand = encoding.observation_parts(observation)["hand"][:52].reshape(4, 13) > 0
    neighbours = hand.sum(axis=0) + np.roll(hand, 1, axis=1) + np.roll(hand, -1, axis=1)
    scores = rng.random(encoding.NUM_ACTIONS)
    scores[encoding.to_action("draw")] = -1  # Take the discard whenever that is allowed.
    scores[DISCARDS] -= np.append(neighbours, 9)  # Play first, then throw the loneliest card.
    return int(np.where(mask, scores, -np.inf).argmax())


def average_return(policy: Policy, episodes: int) -> float:
    table, bot, total = env(players=2, rules=Rules(rounds=1)), GreedyBot(), 0.0
    for episode in range(episodes):
        table.reset(seed=episode // 2)  # Each deal is played from both seats.
        learner = table.possible_agents[episode % 2]
        for agent in table.agent_iter():
            seen, reward, terminated, truncated, _ = table.last()
            if agent == learner:
                total += reward
            if terminated or truncated:
                table.step(None)
            elif agent == learner:
                table.step(policy(seen["observation"], seen["action_mask"]))
            else:
                table.step(encoding.to_action(bot.choose(table.view(agent))))
    return total / episodes


def main() -> None:
    parser = argparse.ArgumentParser(description="Masked agents against GreedyBot.")
    parser.add_argument("episodes", type=int, nargs="?", default=100, help="rounds for each agent")
    episodes = parser.parse_args().episodes
    if episodes < 1:
        parser.error("episodes must be at least 1")
    print(f"Average return against GreedyBot over {episodes} rounds (a win is +1, a loss -1):")
    for policy in at_random, by_scores:
        print(f"  {policy.__name__:10} {average_return(policy, episodes):+.2f}")


if __name__ == "__main__":
    main()
