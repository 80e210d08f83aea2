"""Matches between bots. Only `scala40.arena` loads this."""

FAILURES = {
    "bot_raised": "{bot} failed at seat {seat} of the match with seed {seed!r}: {problem}",
    "bot_illegal_move": (
        "{bot} played illegally at seat {seat} of the match with seed {seed!r}: {problem}"
    ),
    "match_stalled": "Nobody closed in {moves} moves of the match with seed {seed!r}.",
}

# The standings print in English only.
HEADINGS = "bot", "wins", "win rate", "95% interval", "points a round"
INTERVAL = "{:.1%} to {:.1%}"
SUMMARY = "matches: {games}, rounds: {rounds}, void: {void} ({share:.2%})"
