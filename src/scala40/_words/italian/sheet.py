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
    "sheet.paid": "paga",
    "sheet.reentries": "rientri",
    "sheet.closes": "smazzate chiuse",
    "sheet.played": "smazzate giocate",
    "sheet.round.also": "smazzate, mano, mani, giro, turno, partita, n., n°, num",
    "sheet.date.also": "data, giorno, ora, quando",
    "sheet.notes.also": "nota, commento, commenti, mazziere, chiude, vincitore",
    "sheet.total.also": "totali, tot., somma, parziale",
    "sheet.charge.also": "penalità, multa",
    "sheet.and": " e ",
    "sheet.separator": ";",
}

ERRORS = {
    "ambiguous_hand": ("Può essere {readings}: scrivi le carte una per una, separate da virgole."),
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
    "partners_differ.row": (
        "I compagni pagano insieme: scrivi i loro punti una volta, o uguali per entrambi."
    ),
    "several_closers": "Due giocatori hanno 0 in questa smazzata, ma uno solo può chiudere.",
    "no_closer": "Nella smazzata non chiuderebbe nessuno: metti 0 a chi ha chiuso.",
    "cannot_pay": "Con queste regole {seat} non può pagare {word} in questa smazzata.",
    "cannot_pay.noted": "Con queste regole e le note di questa riga {seat} non può pagare {word}.",
    "other_sides": (
        "Un segnapunti già iniziato non può passare dalle coppie ai singoli, o viceversa."
    ),
    "game_over.row": (
        "Con queste regole la partita è finita prima di questa riga. Si giocava con altre?"
    ),
    "too_many_cells": "Il foglio è troppo grande: il limite è di {limit} celle non vuote.",
    "bad_csv": "La riga {line} non si legge: ha virgolette fuori posto, o una cella troppo lunga.",
    "no_names": "Serve una colonna per ogni giocatore, con il nome sopra i punti.",
    "repeated_name": 'Due colonne si chiamano "{word}": dai a ciascuna un nome diverso.',
    "unnamed_column": "Questa colonna ha dei punti, ma non ha un nome.",
    "unclear_column": (
        'La colonna "{word}" può essere un giocatore, oppure i numeri o le date delle smazzate. '
        'Chiamala "Smazzata" o "Data" o, se è un giocatore, mettile davanti una colonna che '
        "numeri le smazzate."
    ),
    "unclear_column.named": (
        'La colonna "{word}" può contenere date o punti. Eliminala o, se è un giocatore, dalle un '
        "altro nome."
    ),
    "round_without_closer": (
        "Nella smazzata {word} non chiude nessuno. Metti 0 a chi ha chiuso o, se la riga è un "
        'addebito, scrivi "Addebito" al posto del numero.'
    ),
    "wrong_round_number": (
        "Questa riga ha il numero {word}, ma è la smazzata {number} del foglio. Aggiungi le "
        "smazzate che mancano, o correggi i numeri."
    ),
    "rounds_out_of_order": (
        "La smazzata {word} viene dopo una successiva. Ordina le righe o, se la colonna è di un "
        "giocatore, dalle un altro nome."
    ),
    "bad_figure": (
        '"{word}" non è un numero intero. Scrivi i punti, o un trattino per chi è assente.'
    ),
    "unclear_row": (
        'La riga "{word}" non è una smazzata, un addebito né i totali. Dalle il numero della sua '
        'smazzata, scrivile davanti "Addebito", o cancellala.'
    ),
    "unclear_row.empty": (
        "Questa riga non dice che cos'è. Dalle il numero della sua smazzata, scrivile davanti "
        '"Addebito", o cancellala.'
    ),
    "wrong_total": (
        "Il foglio dà un totale di {word}, ma con queste regole le righe fanno {total}."
    ),
    "other_limit": (
        "Nel foglio si esce a {word}, ma con queste regole questo giocatore esce a {limit}. "
        "Leggilo con le regole con cui si è giocato."
    ),
    "round_or_totals": (
        "Questa riga può essere una smazzata o i totali. Aggiungi una prima colonna che numeri le"
        ' smazzate, con "Totale" per i totali.'
    ),
    "running_totals": (
        "Questi punti sembrano totali progressivi. Se lo sono, leggi il foglio come progressivo "
        '(running=True). Altrimenti aggiungi una riga "Totale" con le somme.'
    ),
    "not_running": (
        "Un totale progressivo non può tornare a 0. Questo sembra un foglio con i punti di ogni "
        "smazzata."
    ),
    "impossible_scores": "Questi punteggi si contraddicono: nessuna partita può arrivarci.",
}
