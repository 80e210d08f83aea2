"""What is said of text that cannot be read."""

ERRORS = {
    "unknown_language": 'La lingua "{word}" non esiste: usa "en" oppure "it".',
    "text_too_long": "Il testo è troppo lungo: il limite è di {limit} caratteri.",
    "too_many_cards": "Le carte sono troppe: il limite è {limit}.",
    "unknown_card": '"{word}" non è una carta: scrivi per esempio 10♥, QP, sette di cuori o JK.',
    "missing_suit": 'A "{word}" manca il seme: scrivi per esempio 10♥, QP o sette di cuori.',
    "missing_rank": 'A "{word}" manca il valore: scrivi per esempio 10♥, QP o sette di cuori.',
    "no_knights": '"{word}" è un cavallo, che in questo mazzo non c\'è: usa fante, donna o re.',
    "other_language": '"{word}" è notazione {language} (lang="{lang}"): qui scrivi {instead}.',
    "one_card_expected": 'Serve una carta sola, ma "{word}" ne contiene {count}.',
    "one_card_expected.empty": "Manca la carta: scrivi per esempio 10♥ o QP.",
    "unknown_move": (
        '"{word}" non è una mossa: scrivi pesca, prendi, cala, attacca, scambia, scarta '
        "o distribuisci."
    ),
    "unknown_move.empty": (
        "Scrivi una mossa: pesca, prendi, cala, attacca, scambia, scarta o distribuisci."
    ),
    "unexpected_word": '"{word}" è di troppo: questa mossa è una parola sola.',
    "bad_target": (
        '"{word}" non è il numero di una combinazione: scrivi una carta e poi un numero '
        "da 0 in su, come in attacca 10♥ 0."
    ),
    "bad_target.empty": "Scrivi una carta e il numero della combinazione, come in attacca 10♥ 0.",
    "bad_end": '"{word}" non è un lato della scala: scrivi prima oppure dopo.',
}
