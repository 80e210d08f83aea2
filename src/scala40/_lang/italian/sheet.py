"""The score sheet."""

ERRORS = {
    "ambiguous_hand": (
        "Può essere {readings}: scrivi il seme attaccato al valore, o separa le carte con virgole."
    ),
    "wrong_total_count": "Servono {players} punteggi, uno per giocatore, non {count}.",
    "partners_differ": "I compagni di coppia hanno lo stesso punteggio.",
    "missing_hand": "Mancano le carte o i punti del giocatore {seat}.",
    "closer_holds_cards": "Il giocatore {seat} ha chiuso, quindi non ha carte.",
    "closer_not_opened": "Il giocatore {seat} ha chiuso, quindi deve aver aperto.",
    "void_with_closer": "Una smazzata è chiusa oppure annullata, non entrambe le cose.",
    "in_hand_without_closer": "Nessuno ha chiuso, quindi nessuno ha chiuso in mano.",
}
