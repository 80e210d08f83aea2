"""What a language must supply."""

from typing import Literal, NamedTuple, TypeAlias

Lang: TypeAlias = Literal["en", "it"]

#: Cards travel through this room as numbers: 13 * suit + rank - 1, and this for the joker.
JOKER_CODE = 52
RANK_LETTERS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
#: Each card's number, by its English notation.
CODES = {
    rank + suit: 13 * row + column
    for row, suit in enumerate("CDHS")
    for column, rank in enumerate(RANK_LETTERS)
} | {"JK": JOKER_CODE}


class Words(NamedTuple):
    """One language. Suits go clubs, diamonds, hearts, spades; ranks from the ace up."""

    suit_letters: str  # as typed
    suit_signs: str  # as printed
    suits: tuple[str, ...]
    ranks: tuple[str, ...]
    keywords: dict[str, str]  # the words of the notation, by their English name
    spoken: dict[str, str]  # the words that players type, by their role: see `lexicon`
    verbs: dict[str, str]  # more of them, where a language makes its verbs' forms by rule
    in_a_hand: dict[str, str]  # more of them, for a hand that is to be counted
    phrases: dict[str, str]  # templates for cards, melds and moves in words
    rules: dict[str, str]  # a sentence for each "option" or "option=value"
    errors: dict[str, str]  # a sentence for each "code" or "code.variant"
    events: dict[str, str]  # what happened at the table, in the past tense
    labels: dict[str, str]  # the words of the pictures, and of a view as text
    coach: dict[str, str]  # a sentence for each of the coach's reasons
    arena: dict[str, str]  # why a match between bots failed, and the standings
    text_keys: dict[str, str]  # the word that begins each part of a saved text
    text_words: dict[str, str]  # the other words of a saved text

    def card_notation(self, code: int) -> str:
        if code == JOKER_CODE:
            return "JK"
        return RANK_LETTERS[code % 13] + self.suit_signs[code // 13]

    def card_name(self, code: int) -> str:
        if code == JOKER_CODE:
            return self.phrases["joker"]
        return self.phrases["card"].format(rank=self.ranks[code % 13], suit=self.suits[code // 13])

    def run_name(self, suit: int, low: int, high: int) -> str:
        return self.phrases["run"].format(
            suit=self.suits[suit],
            low=self._rank_after("from", low),
            high=self._rank_after("to", high),
        )

    def the_card(self, code: int) -> str:
        """The card's name with its article."""
        article = self.phrases["the"] if code == JOKER_CODE else self._before("the", code % 13)
        return article.format(self.card_name(code))

    def _rank_after(self, word: str, rank: int) -> str:
        return self._before(word, rank).format(self.ranks[rank])

    def _before(self, word: str, rank: int) -> str:
        """In Italian an article, and a preposition with it, depends on the rank."""
        return self.phrases.get(f"{word}.{RANK_LETTERS[rank]}", self.phrases[word])
