"""What is said of text that cannot be read."""

_DOUBT = 'Con "{word}" il senso resta in dubbio: scrivilo in modo diretto, senza.'
_UNKNOWN = 'La parola "{word}" non è tra quelle che si possono usare qui.'

PHRASES = {"nearest": '{message} Intendevi "{nearest}"?'}

ERRORS = {
    "unknown_language": 'La lingua "{word}" non esiste: usa "en" oppure "it".',
    "text_too_long": "Il testo è troppo lungo: il limite è di {limit} caratteri.",
    "too_many_cards": "Le carte sono troppe: il limite è {limit}.",
    "unknown_card": '"{word}" non è una carta: scrivi per esempio 10♥, QP, sette di cuori o JK.',
    "missing_suit": 'A "{word}" manca il seme: scrivi per esempio 10♥, QP o sette di cuori.',
    "missing_rank": 'A "{word}" manca il valore: scrivi per esempio 10♥, QP o sette di cuori.',
    "count_needed": '"{word}" non dice quante carte: scrivi il numero, o nominale una per una.',
    "no_knights": '"{word}" è un cavallo, che in questo mazzo non c\'è: usa fante, donna o re.',
    "other_language": '"{word}" è notazione {language}: qui scrivi {instead}.',
    "one_card_expected": 'Serve una carta sola, ma "{word}" ne contiene {count}.',
    "one_card_expected.empty": "Manca la carta: scrivi per esempio 10♥ o QP.",
    "unknown_move.empty": (
        "Scrivi una mossa: pesca, prendi, cala, attacca, scambia, scarta o distribuisci."
    ),
    "unknown_move.doubt": _DOUBT,
    "unknown_card.doubt": _DOUBT,
    "unknown_move.word": _UNKNOWN,
    "unknown_card.word": _UNKNOWN,
    "unknown_move": (
        '"{word}" non è una mossa della notazione: scrivi pesca, prendi, cala, attacca, scambia, '
        "scarta o distribuisci. Le frasi di tutti i giorni le legge View.parse_moves."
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
    "cannot_close": "Non puoi chiudere: oltre allo scarto ti resterebbero altre carte.",
    "cards_not_named": 'Quella mano è coperta, quindi "{word}" non basta: nomina ogni carta.',
    "search_too_long": "I modi di giocare queste carte sono troppi: giocane meno per volta.",
}
