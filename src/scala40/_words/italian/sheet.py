"""The score sheet."""

PHRASES = {
    "sheet.title": "Segnapunti",
    "sheet.round": "Smazzata",
    "sheet.notes": "Note",
    "sheet.total": "Totale",
    "sheet.limit": "si esce a {}",
    "sheet.start": "Riporto",
    "sheet.charge": "Addebito",
    "sheet.join": "Ingresso",
    "sheet.withdrawal": "Ritiro",
    "sheet.finish": "Fine",
    "sheet.void": "annullata",
    "sheet.closed": "chiude",
    "sheet.in_hand": "chiude in mano",
    "sheet.unopened": "non ha aperto",
    "sheet.absent": "assente",
    "sheet.came_back": "rientra",
    "sheet.out": "fuori",
    "sheet.won": "vince",
    "sheet.and": " e ",
    "sheet.separator": ";",
}

ERRORS = {
    "ambiguous_hand": (
        "Può essere {readings}: scrivi il seme attaccato al valore, o separa le carte con virgole."
    ),
    "out_of_range.points": "I punti devono essere tra {low} e {high}, non {word}.",
    "out_of_range.total": "Un nuovo giocatore non può entrare con {word} punti.",
    "out_of_range.total.high": (
        "Un nuovo giocatore può entrare al massimo con {high} punti, non con {word}."
    ),
    "out_of_range.totals": "Un totale deve essere tra {low} e {high}, non {word}.",
    "out_of_range.reentries": "I rientri devono essere tra {low} e {high}, non {word}.",
    "out_of_range.reentries.none": "Queste regole non prevedono rientri.",
    "out_of_range.rounds_won": "Le smazzate vinte devono essere tra {low} e {high}, non {word}.",
    "out_of_range.rounds_played": (
        "Le smazzate giocate devono essere tra {low} e {high}, non {word}."
    ),
    "no_such_seat.joined_later": "In quella smazzata {seat} non era ancora in partita.",
    "wrong_total_count": "Servono {players} numeri, uno per giocatore, non {count}.",
    "partners_differ": "I compagni devono avere uguali il totale, i rientri e le smazzate vinte.",
    "missing_hand": "Mancano le carte o i punti {seat:of}.",
    "closer_holds_cards": "{seat:start} ha chiuso, quindi non ha carte.",
    "closer_not_opened": "{seat:start} ha chiuso, quindi deve aver aperto.",
    "void_with_closer": "Una smazzata è chiusa oppure annullata, non entrambe le cose.",
    "hands_without_closer": (
        "Se nessuno ha chiuso, nessuno paga. Usa charge per i punti da pagare, oppure passa void= "
        "per conservare le mani di una smazzata annullata."
    ),
    "in_hand_without_closer": "Se nessuno ha chiuso, non si può segnare una chiusura in mano.",
    "seat_is_absent": (
        "{seat:start} era assente: non può chiudere, avere carte o pagare la mancata apertura."
    ),
    "nothing_to_undo": "Non c'è niente da annullare.",
    "no_such_round": "La smazzata {word} non è su questo segnapunti.",
    "later_line_fails": (
        "Con questa correzione una riga successiva, alla smazzata {round_number}, non è più "
        "valida. {faults}"
    ),
    "impossible_scores": "Questi punteggi si contraddicono: nessuna partita può arrivarci.",
}
