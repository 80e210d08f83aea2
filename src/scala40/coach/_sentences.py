"""The coach's reasons, put into sentences."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import attrs

from scala40 import JOKER, Card, Lang, Meld, Rank
from scala40._values.errors import words_of
from scala40._words.language import RANK_LETTERS

# The facts of these names are cards that lie elsewhere than in the hand or on top of the pile.
_ELSEWHERE = ("on", "outs", "held")


@attrs.frozen(init=False)
class Reason:
    """The key of a statement, and the facts that go into it."""

    key: str
    facts: dict[str, object]

    def __init__(self, key: str, **facts: object) -> None:
        self.__attrs_init__(key, facts)


class Several(NamedTuple):
    """Cards, melds or moves, joined by "and" or "or". With "each", every card has its article."""

    joiner: str
    items: tuple[object, ...]


class Yours(NamedTuple):
    """The player's cards of one rank."""

    cards: tuple[Card, ...]


def say(reasons: Sequence[Reason], lang: Lang) -> str:
    """The first statement leads to the second with a colon, and each other one is a sentence."""
    first, *others = (in_words(reason, lang) for reason in reasons)
    return sentences([": ".join([first, *others[:1]]), *others[1:]])


def sentences(statements: Iterable[str]) -> str:
    return " ".join(f"{each[0].upper()}{each[1:]}." for each in statements)


def cards_of(reasons: Iterable[Reason]) -> tuple[Card, ...]:
    """The cards of the hand or the pile that these reasons name, each once."""
    return tuple(dict.fromkeys(_cards_in(tuple(reasons))))


def _cards_in(fact: object) -> Iterator[Card]:
    match fact:
        case Card():
            yield fact
        case Meld():
            yield from fact.cards
        case Reason():
            yield from _cards_in(tuple(v for k, v in fact.facts.items() if k not in _ELSEWHERE))
        case tuple():
            for item in fact:
                yield from _cards_in(item)


def in_words(fact: object, lang: Lang) -> str:
    words, phrases = words_of(lang).coach, words_of(lang).phrases
    match fact:
        case Reason():
            # A language has its own words for an infinitive only if that differs from an order.
            statement = words.get(fact.key) or words[fact.key.removeprefix("to.")]
            return statement.format_map({k: in_words(v, lang) for k, v in fact.facts.items()})
        case Card():
            if fact.rank is None:
                return phrases["the"].format(phrases["joker"])
            return _by_rank("the", fact.rank, phrases).format(_signs([fact]))
        case Meld():
            return _signs(fact.cards)
        case Yours((Card(rank=Rank() as rank), *_)):
            return _by_rank("yours", rank, words).format(words["ranks"].split()[rank - 1])
        case Several(joiner, items):
            names = [(in_words if joiner == "each" else _listed)(item, lang) for item in items]
            last = words["or" if joiner == "or" else "and"]
            return last.join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
        case tuple():
            return _signs(fact)
    return str(fact)


def _listed(item: object, lang: Lang) -> str:
    if isinstance(item, Card):
        return words_of(lang).coach["a joker"] if item is JOKER else _signs([item])
    return in_words(item, lang)


def _by_rank(key: str, rank: Rank, words: dict[str, str]) -> str:
    return words.get(f"{key}.{RANK_LETTERS[rank - 1]}", words[key])


def _signs(cards: Iterable[Card]) -> str:
    """With suit signs, which read the same in both languages."""
    return " ".join(card.notation("it") for card in cards)
