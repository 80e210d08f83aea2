"""What is said of rules files and saved data."""

PHRASES = {
    "entry": "Move {entry}: {message}",
    "line": "Line {line}. {message}",
    "path": "At {path}: {message}",
    "expected.object": "an object",
    "expected.list": "a list",
    "expected.text": "text",
    "expected.flag": "true or false",
    "expected.number": "a whole number",
    "expected.number_or_none": 'a whole number or "none"',
    # What a person may write for these three values of an option.
    "option.True": "true, yes, on",
    "option.False": "false, no, off",
    "option.None": "none, null",
}

ERRORS = {
    "unknown_option": 'There is no option "{word}": the nearest is {nearest}.',
    "repeated_option": "{option} is given twice.",
    "bad_option_value": "{option} must be {expected}, not {word}.",
    "empty_file": 'The file is empty. For the default rules, write preset = "standard".',
    "bad_toml": 'Cannot read line {line}, "{word}": expected a line like limit = 201.',
    "several_sections": 'A rules file can have only one section, and "{word}" is a second one.',
    "empty_section": 'The section "{word}" has no options: add a line like limit = 201.',
    "line_too_long": "Line {line} is too long: the limit is {limit} characters.",
    "data_too_large": "The data is too large: the limit is {limit} bytes.",
    "data_too_deep": "The data is nested too deeply: the limit is {limit} levels.",
    "too_many_parts": "The data has too many parts: the limit is {limit}.",
    "bad_encoding": "Byte {offset} is not valid text: save the file as UTF-8.",
    "bad_json": "The JSON is damaged at line {line}, column {column}.",
    "newer_format": (
        "The data is in format {format}, but this release reads only up to format {supported}: "
        "upgrade scala40."
    ),
    "missing_mark": 'The text must begin with "{mark}", not with "{word}".',
    "missing_mark.empty": 'The text is empty: it must begin with "{mark}".',
    "several_texts": (
        'A second record or position begins here, with "{word}": give each a text of its own.'
    ),
    "text_in_other_language": '"{word}" shows that this is {language} notation: use lang="{lang}".',
    "missing_word": "This part of the text stops too early: a word is missing.",
    "extra_word": 'Did not expect "{word}" here.',
    "bad_escape": '"{word}" has a damaged escape: write a percent sign as %25.',
    "missing_key": 'The key "{key}" is missing.',
    "unknown_key": 'The key "{word}" does not belong here.',
    "duplicate_key": 'The key "{word}" is given twice.',
    "wrong_kind": "Expected {expected}, not {word}.",
    "bad_number": "Expected a number from {low} to {high}, not {word}.",
    "bad_word": 'Expected {choices}, not "{word}".',
    "bad_length": "Expected from {low} to {high} entries, not {count}.",
    "bad_length.exact": "Expected {low} entries, not {count}.",
    "bad_seats": "List the seats in rising order, each once. In pairs, list both partners.",
    "missing_cards": "Cards are missing: {count} in all, starting with {card}.",
    "wrong_card_count": "The cards add up to {count}, but the deck has {deck}.",
    "inconsistent": "This value contradicts the one at {other}.",
}
