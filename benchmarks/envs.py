"""Steps a second through our PettingZoo environment and through RLCard's gin rummy.

Both play uniformly random legal actions for so many seconds of CPU time, resets included, and
both compute the observation and the legal actions at each step. Making the environment is not
timed. Run this file to compare the two alone.
"""

import random
from time import process_time


def pettingzoo_steps(seconds: float, seed: int) -> float:
    """Two players and the standard rules. The last ``step(None)`` is timed but not counted."""
    from scala40.envs.pettingzoo import env

    table, choose = env(), random.Random(seed).choice
    steps, start = 0, process_time()
    table.reset(seed=seed)
    while True:
        for _ in table.agent_iter():
            seen, _, terminated, _, _ = table.last()
            if terminated:
                table.step(None)
            else:
                table.step(choose(seen["action_mask"].view(bool).nonzero()[0].tolist()))
                steps += 1
        if (elapsed := process_time() - start) >= seconds:
            return steps / elapsed
        table.reset()


def rlcard_steps(seconds: float, seed: int) -> float:
    """RLCard's ``gin-rummy``, whose ``step`` returns the observation and the legal actions."""
    import rlcard

    table, choose = rlcard.make("gin-rummy", config={"seed": seed}), random.Random(seed).choice
    steps, start = 0, process_time()
    while True:
        seen, _ = table.reset()
        while not table.is_over():
            seen, _ = table.step(choose(seen["raw_legal_actions"]))
            steps += 1
        if (elapsed := process_time() - start) >= seconds:
            return steps / elapsed


if __name__ == "__main__":
    for run in range(5):
        ours, theirs = pettingzoo_steps(1, run), rlcard_steps(1, run)
        print(f"scala40 {ours:,.0f}/s, RLCard {theirs:,.0f}/s: {ours / theirs:.2f} times")
