"""What is said of text that cannot be read."""

ERRORS = {
    "unknown_language": 'There is no language "{word}": use "en" or "it".',
    "text_too_long": "That text is too long: the limit is {limit} characters.",
    "too_many_cards": "That is too many cards: the limit is {limit}.",
    "unknown_card": '"{word}" is not a card: expected one like 10H, Q♠, seven of hearts or JK.',
    "missing_suit": '"{word}" has no suit: expected a card like 10H, Q♠ or seven of hearts.',
    "missing_rank": '"{word}" has no rank: expected a card like 10H, Q♠ or seven of hearts.',
    "no_knights": '"{word}" is a knight, which this deck lacks: expected a jack, queen or king.',
    "other_language": '"{word}" is {language} notation (lang="{lang}"): here, write {instead}.',
    "one_card_expected": 'Expected one card, but "{word}" has {count}.',
    "one_card_expected.empty": "A card is missing: expected one like 10H or Q♠.",
    "unknown_move": '"{word}" is not a move: expected draw, take, lay, add, swap, discard or deal.',
    "unknown_move.empty": "Expected a move: draw, take, lay, add, swap, discard or deal.",
    "unexpected_word": 'Did not expect "{word}": this move is a single word.',
    "bad_target": (
        '"{word}" is not a meld\'s number: expected a card and then a number from 0, '
        "as in add 10H 0."
    ),
    "bad_target.empty": "Expected a card and then a meld's number, as in add 10H 0.",
    "bad_end": '"{word}" is not an end of a run: expected low or high.',
}
