"""What is said of rules files and saved data."""

PHRASES = {
    "entry": "Mossa {entry}: {message}",
    "line": "Riga {line}. {message}",
    "path": "In {path}: {message}",
    "expected.object": "un oggetto",
    "expected.list": "una lista",
    "expected.text": "un testo",
    "expected.flag": "true o false",
    "expected.number": "un numero intero",
    "expected.number_or_none": 'un numero intero o "none"',
    "option.True": "sì, si, vero",
    "option.False": "no, falso",
    "option.None": "nessuno",
}

ERRORS = {
    "unknown_option": 'L\'opzione "{word}" non esiste: la più simile è {nearest}.',
    "repeated_option": "L'opzione {option} compare due volte.",
    "bad_option_value": "{option} deve essere {expected}, non {word}.",
    "empty_file": 'Il file è vuoto. Per le regole normali scrivi preset = "standard".',
    "bad_toml": 'La riga {line}, "{word}", non si capisce: scrivi per esempio limit = 201.',
    "several_sections": 'Un file di regole può avere una sola sezione, e "{word}" è la seconda.',
    "empty_section": 'La sezione "{word}" non ha opzioni: aggiungi una riga come limit = 201.',
    "line_too_long": "La riga {line} è troppo lunga: il limite è di {limit} caratteri.",
    "data_too_large": "I dati sono troppo grandi: il limite è di {limit} byte.",
    "data_too_deep": "I dati sono troppo annidati: il limite è di {limit} livelli.",
    "too_many_parts": "I dati hanno troppi elementi: il limite è {limit}.",
    "bad_encoding": "Il byte {offset} non è testo valido: salva il file in UTF-8.",
    "bad_json": "Il JSON è danneggiato alla riga {line}, colonna {column}.",
    "newer_format": (
        "Questo è il formato {format}, e questa versione legge fino al formato {supported}: "
        "aggiorna scala40."
    ),
    "missing_mark": 'Il testo deve cominciare con "{mark}", non con "{word}".',
    "missing_mark.empty": 'Il testo è vuoto: deve cominciare con "{mark}".',
    "several_texts": (
        'Qui, con "{word}", comincia una seconda cronaca o posizione: mettila in un testo a parte.'
    ),
    "text_in_other_language": 'Da "{word}" si vede che è notazione {language}: usa lang="{lang}".',
    "missing_word": "Qui manca qualcosa: il testo si ferma troppo presto.",
    "extra_word": 'Qui "{word}" è di troppo.',
    "bad_escape": 'In "{word}" c\'è un codice rovinato: il segno di percento si scrive %25.',
    "missing_key": 'Manca la chiave "{key}".',
    "unknown_key": 'La chiave "{word}" qui non è prevista.',
    "duplicate_key": 'La chiave "{word}" compare due volte.',
    "wrong_kind": "Ci vuole {expected}, non {word}.",
    "bad_number": "Ci vuole un numero da {low} a {high}, non {word}.",
    "bad_word": 'Ci vuole {choices}, non "{word}".',
    "bad_length": "Gli elementi devono essere da {low} a {high}, non {count}.",
    "bad_length.exact": "Gli elementi devono essere {low}, non {count}.",
    "bad_seats": (
        "I posti vanno in ordine crescente, senza ripetizioni e, a coppie, con il compagno."
    ),
    "missing_cards": "Mancano delle carte: {count} in tutto, a cominciare da {card}.",
    "wrong_card_count": "In tutto le carte sono {count}, ma il mazzo ne ha {deck}.",
    "inconsistent": "Questo valore è in contrasto con {other}.",
}
