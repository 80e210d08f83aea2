"""The words that players type, and what is said of text that cannot be read."""

WORDS = {
    "the": "il, lo, la, l, i, gli, le, un, uno, una",
    "of": "di",
    "and": "e, ed, è",  # Phones correct "e" to "è".
    "from": "da, dal, dall, dalla, dallo, dai, dagli, dalle",
    "to": "al, all, alla, allo, ai, agli, alle",
    "draw": "pesca, pesco, pescare",
    "take": "prendi, prendo, prendere, raccogli, raccolgo, raccogliere",
    "deal": (
        "distribuisci, distribuisco, distribuire, do le carte, dai le carte, "
        "distribuisci le carte per la prossima smazzata"
    ),
    "lay": "cala, calo, calare, apri, apro, aprire, scendi, scendo, metti giù, metto giù",
    "add": "attacca, attacco, attaccare, aggiungi, aggiungo, lega, lego, appoggia, appoggio",
    "put": "metti, metto, gioca, gioco",
    "swap": (
        "scambia, scambio, scambiare, cambia, cambio, sostituisci, sostituisco, togli, tolgo, "
        "prendi il jolly con, prendo il jolly con, prendi la matta con, prendo la matta con"
    ),
    "discard": "scarta, scarto, scartare, butta, butto, butto via, butta via",
    "low": "prima, basso, lato basso, sinistra, a sinistra, inizio",
    "high": "dopo, alto, lato alto, destra, a destra, fine",
    "pile": "pozzo, scarti, lo scarto, dallo scarto, monte degli scarti, terra",
    "stock": "tallone, mazzo",
    "meld": "combinazione, numero, n, nr, #",
    "set": "gruppo, gruppo di",
    "set.3": "tris, tris di, tris d",
    "set.4": "poker, poker di, poker d",
    "run": "scala, scala di, scala a, sequenza, sequenza di",
    "ranks": (
        "assi, due, tre, quattro, cinque, sei, sette, otto, nove, dieci, fanti, donne/regine, re"
    ),
    "on": "su, sul, sull, sulla, sullo, sui, sugli, sulle, in, nel, nella, del, della, →",
    "with": "con, col, e metti al suo posto, e metto al suo posto",
    "for": (
        "per, come, al posto di, al posto del, al posto dell, al posto della, che sostituisce, ="
    ),
    "then": "poi, quindi, anche, infine, più, &",
    "filler": (
        "io, voglio, per favore, grazie, ok, ora, adesso, allora, mio, mia, "
        "carta, carte, in cima, in tavola, sul tavolo"
    ),
    "card or on": "a",  # the ace too
}

ERRORS = {
    "unknown_language": 'La lingua "{word}" non esiste: usa "en" oppure "it".',
    "text_too_long": "Il testo è troppo lungo: il limite è di {limit} caratteri.",
    "too_many_cards": "Le carte sono troppe: il limite è {limit}.",
    "unknown_card": '"{word}" non è una carta: scrivi per esempio 10♥, QP, sette di cuori o JK.',
    "missing_suit": 'A "{word}" manca il seme: scrivi per esempio 10♥, QP o sette di cuori.',
    "missing_rank": 'A "{word}" manca il valore: scrivi per esempio 10♥, QP o sette di cuori.',
    "no_knights": '"{word}" è un cavallo, che in questo mazzo non c\'è: usa fante, donna o re.',
    "other_language": '"{word}" è notazione {language}: qui scrivi {instead}.',
    "one_card_expected": 'Serve una carta sola, ma "{word}" ne contiene {count}.',
    "one_card_expected.empty": "Manca la carta: scrivi per esempio 10♥ o QP.",
    "unknown_move": (
        '"{word}" non è una mossa: scrivi pesca, prendi, cala, attacca, scambia, scarta '
        "o distribuisci."
    ),
    "unknown_move.empty": (
        "Scrivi una mossa: pesca, prendi, cala, attacca, scambia, scarta o distribuisci."
    ),
    "unexpected_word": '"{word}" è di troppo in questa mossa.',
    "bad_target": (
        '"{word}" non è il numero di una combinazione: scrivi una carta e poi un numero '
        "da 0 in su, come in attacca 10♥ 0."
    ),
    "bad_target.empty": "Scrivi una carta e il numero della combinazione, come in attacca 10♥ 0.",
    "bad_end": '"{word}" non è un lato della scala: scrivi prima oppure dopo.',
    "bad_range": '"{word}" non è una scala: scrivi un solo seme, dalla carta bassa a quella alta.',
    "must_be_last": (
        "Dopo aver pescato, scartato o distribuito non si aggiunge altro: "
        'manda "{word}" in un altro messaggio.'
    ),
    "ambiguous_move": "Può voler dire {ways}: scrivi quale.",
    "cards_not_held": 'Non hai in mano le carte per "{word}".',
    "meld_not_found": 'In tavola nessuna combinazione corrisponde a "{word}".',
    "not_on_pile": 'In cima al pozzo c\'è {card}, non "{word}".',
    "joker_misnamed": 'Lì il jolly non può valere "{word}".',
    "search_too_long": "I modi di giocare queste carte sono troppi: giocane meno per volta.",
}
