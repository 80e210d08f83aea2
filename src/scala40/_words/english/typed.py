"""What is said of text that cannot be read."""

_DOUBT = '"{word}" leaves the meaning in doubt: say it plainly, without that.'
_UNKNOWN = 'The word "{word}" is not one that can be read here.'

PHRASES = {"nearest": '{message} Did you mean "{nearest}"?'}

ERRORS = {
    "unknown_language": 'There is no language "{word}": use "en" or "it".',
    "text_too_long": "That text is too long: the limit is {limit} characters.",
    "too_many_cards": "That is too many cards: the limit is {limit}.",
    "unknown_card": '"{word}" is not a card: expected one like 10H, Q♠, seven of hearts or JK.',
    "missing_suit": '"{word}" has no suit: expected a card like 10H, Q♠ or seven of hearts.',
    "missing_rank": '"{word}" has no rank: expected a card like 10H, Q♠ or seven of hearts.',
    "count_needed": '"{word}" does not say how many: give their number, or name each card.',
    "no_knights": '"{word}" is a knight, which this deck lacks: expected a jack, queen or king.',
    "other_language": '"{word}" is {language} notation: here, write {instead}.',
    "one_card_expected": 'Expected one card, but "{word}" has {count}.',
    "one_card_expected.empty": "A card is missing: expected one like 10H or Q♠.",
    "unknown_move.empty": "Expected a move: draw, take, lay, add, swap, discard or deal.",
    "unknown_move.doubt": _DOUBT,
    "unknown_card.doubt": _DOUBT,
    "unknown_move.word": _UNKNOWN,
    "unknown_card.word": _UNKNOWN,
    "unknown_move": (
        '"{word}" is not a move in the notation: expected draw, take, lay, add, swap, discard or '
        "deal. Everyday words are read by View.parse_moves."
    ),
    "unexpected_word": '"{word}" does not belong in this move.',
    "bad_target": (
        '"{word}" is not a meld\'s number: expected a card and then a number from 0, '
        "as in add 10H 0."
    ),
    "bad_target.empty": "Expected a card and then a meld's number, as in add 10H 0.",
    "bad_end": '"{word}" is not an end of a run: expected low or high.',
    "bad_range": '"{word}" is not a run: expected one suit, from the low card to the high one.',
    "must_be_last": 'Nothing can follow a draw, a discard or a deal: send "{word}" by itself.',
    "ambiguous_move": "That can mean {ways}: say which.",
    "cards_not_held": 'You do not hold the cards for "{word}".',
    "meld_not_found": 'No meld on the table matches "{word}".',
    "not_on_pile": 'The top card of the pile is {card}, not "{word}".',
    "joker_misnamed": 'The joker cannot stand for "{word}" there.',
    "cannot_close": "You cannot close: that would leave you more than the card to discard.",
    "cards_not_named": 'That hand is face down, so "{word}" is not enough: name each card.',
    "search_too_long": "There are too many ways to play that: play fewer cards at a time.",
}
