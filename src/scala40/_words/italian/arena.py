"""Matches between bots."""

SENTENCES = {
    "bot_raised": "Errore di {bot} al posto {seat} nella partita con seed {seed!r}: {problem}",
    "bot_illegal_move": (
        "Mossa non valida di {bot} al posto {seat} nella partita con seed {seed!r}: {problem}"
    ),
    "match_stalled": "Nessuno ha chiuso in {moves} mosse della partita con seed {seed!r}.",
}
