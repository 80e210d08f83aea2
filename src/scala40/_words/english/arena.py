"""Matches between bots."""

SENTENCES = {
    "bot_raised": "{bot} failed at seat {seat} of the match with seed {seed!r}: {problem}",
    "bot_illegal_move": (
        "{bot} played illegally at seat {seat} of the match with seed {seed!r}: {problem}"
    ),
    "match_stalled": "Nobody closed in {moves} moves of the match with seed {seed!r}.",
    # The standings print in English only.
    "headings": "bot,wins,win rate,95% interval,points a round",
    "interval": "{:.1%} to {:.1%}",
    "summary": "matches: {games}, rounds: {rounds}, void: {void} ({share:.2%})",
}
