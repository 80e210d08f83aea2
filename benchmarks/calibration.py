"""Whether the coach's chances come true when experts play each other, as in docs/bots.md.

python dev.py run bots tools/compiled.py -m benchmarks.calibration [--scale 0.1] [--plot FILE]
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

from scala40 import Game, Phase
from scala40.bots import ExpertBot
from scala40.coach import chances

# Nothing is trained or tuned on these deals.
SEED = "published/calibration"
MATCHES = {2: 2000, 4: 600}
KINDS = "closing", "winning"


def match(players: int, seed: str) -> np.ndarray:
    """For each seat at the start of every third turn: both chances, and whether each came true."""
    game, bot, said = Game.new(players, seed=seed), ExpertBot(), []
    while not game.is_over:
        board = game.scoreboard
        if game.phase is Phase.DRAW and (game.turn.number + board.rounds_played) % 3 == 0:
            said += [(chances(game.view(s)), s, board.rounds_played) for s in board.active]
        game = game.play(bot.choose(game.view(game.to_move)))
    results = game.scoreboard.results
    return np.array(
        [(c.closing, c.winning, results[at].closer == s, s in game.winners) for c, s, at in said]
    )


def bins(said: np.ndarray, true: np.ndarray, matches: np.ndarray, edges: np.ndarray) -> np.ndarray:
    """For each bin: the mean chance, how often it came true, and half of the 95% interval.

    The chances of one match share its luck, so the interval counts matches and not turns.
    """
    rows, places = [], np.searchsorted(edges, said, side="right")
    for place in np.unique(places):
        inside = places == place
        errors = true[inside] - said[inside]
        by_match = np.bincount(matches[inside], errors - errors.mean())
        reach = 1.96 * np.sqrt((by_match**2).sum()) / inside.sum()
        rows.append((said[inside].mean(), true[inside].mean(), reach))
    return 100 * np.array(rows)


def plot(deciles: dict[tuple[str, int], np.ndarray], path: Path) -> None:
    from matplotlib import pyplot

    pyplot.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "", "font.size": 10})
    # One above the other, so that a phone hardly shrinks them.
    figure, panels = pyplot.subplots(2, 1, figsize=(3.8, 7.6), layout="constrained")
    for panel, kind, title in zip(panels, KINDS, ("the round", "the match"), strict=True):
        panel.plot([0, 100], [0, 100], color="#8a929c", linewidth=1, label="exactly right")
        for players, style in zip(MATCHES, ("o", "s"), strict=True):
            said, true, reach = deciles[kind, players].T
            panel.errorbar(said, true, reach, fmt=style, markersize=4, label=f"{players} seats")
        panel.set(title=f"{kind.capitalize()} {title}", xlim=(0, 100), ylim=(0, 100), aspect=1)
        panel.set(xlabel="what the coach said, %", ylabel="how often it came true, %")
        panel.grid(alpha=0.3)
        panel.legend(loc="upper left")
    figure.savefig(path, metadata={"Date": None} if path.suffix == ".svg" else None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="a factor on the matches played")
    parser.add_argument("--seed", default=SEED)
    parser.add_argument("--plot", type=Path, help="where to draw the deciles")
    options = parser.parse_args()
    deciles = {}
    print("| chance | seats | matches | Brier score | worst decile | worst band of ten points |")
    print("| --- " * 6 + "|")
    for players, count in MATCHES.items():
        count = max(round(count * options.scale), 2)
        seeds = [f"{options.seed}/{players}/{number}" for number in range(count)]
        with ProcessPoolExecutor() as pool:
            played = list(pool.map(match, [players] * count, seeds))
        matches = np.repeat(range(count), [len(rows) for rows in played])
        for column, kind in enumerate(KINDS):
            said, true = np.concatenate(played).T[[column, column + 2]]
            tenths = np.arange(1, 10) / 10
            deciles[kind, players] = bins(said, true, matches, np.quantile(said, tenths))
            cells = [kind, str(players), str(count), f"{((said - true) ** 2).mean():.3f}"]
            for rows in deciles[kind, players], bins(said, true, matches, tenths):
                mean, happened, reach = rows[abs(rows[:, 1] - rows[:, 0]).argmax()]
                cells.append(f"{happened - mean:+.1f} ± {reach:.1f} at {mean:.0f}%")
            print("|", " | ".join(cells), "|", flush=True)
    if options.plot:
        plot(deciles, options.plot)


if __name__ == "__main__":
    main()
