"""The words that players type, and what is said of text that cannot be read."""

WORDS = {
    "the": "the, an, my",
    "of": "of",
    "and": "and",
    "from": "from",
    "to": "to, through, thru",
    "draw": "draw",
    "take": "take, pick up, pick, grab",
    "deal": "deal, deal again, deal the next round, deal the cards",
    "lay": "lay, lay down, put down, open, open up",
    "add": "add, attach, append, lay off, layoff",
    "put": "put, play",
    "swap": "swap, exchange, replace, trade, take the joker with",
    "discard": "discard, throw, throw away, drop, toss",
    "low": "low, low end, left, bottom",
    "high": "high, high end, right, top",
    "pile": "pile, the discard, discards, discard pile, the discard pile",
    "stock": "stock, deck, draw pile, the draw pile, stock pile, stockpile",
    "meld": "meld, number, #",
    "set": "set, set of, group, group of",
    "set.3": "trio, triple, trips, three of a kind",
    "set.4": "quad, quads, four of a kind",
    "run": "run, run of, sequence, sequence of, straight",
    "ranks": (
        "aces, twos, threes, fours, fives, sixes, sevens, eights, nines, tens, jacks, queens, kings"
    ),
    "on": "on, onto, in, into, at, →",
    "with": "with, using, one of them",
    "for": "for, =",
    "then": "then, also, plus, &",
    "filler": (
        "i, i ll, i will, i want to, let s, please, pls, thanks, ok, now, it, "
        "card, a card, cards, top card, top of, the top of, on the table"
    ),
    # These are cards too.
    "card or filler": "a",
    "card or for": "as",
}

ERRORS = {
    "unknown_language": 'There is no language "{word}": use "en" or "it".',
    "text_too_long": "That text is too long: the limit is {limit} characters.",
    "too_many_cards": "That is too many cards: the limit is {limit}.",
    "unknown_card": '"{word}" is not a card: expected one like 10H, Q♠, seven of hearts or JK.',
    "missing_suit": '"{word}" has no suit: expected a card like 10H, Q♠ or seven of hearts.',
    "missing_rank": '"{word}" has no rank: expected a card like 10H, Q♠ or seven of hearts.',
    "no_knights": '"{word}" is a knight, which this deck lacks: expected a jack, queen or king.',
    "other_language": '"{word}" is {language} notation: here, write {instead}.',
    "one_card_expected": 'Expected one card, but "{word}" has {count}.',
    "one_card_expected.empty": "A card is missing: expected one like 10H or Q♠.",
    "unknown_move": '"{word}" is not a move: expected draw, take, lay, add, swap, discard or deal.',
    "unknown_move.empty": "Expected a move: draw, take, lay, add, swap, discard or deal.",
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
    "search_too_long": "There are too many ways to play that: play fewer cards at a time.",
}
