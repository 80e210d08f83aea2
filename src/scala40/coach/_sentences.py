"""The coach's reasons, put into sentences."""

from collections.abc import Iterable
from typing import NamedTuple

from scala40 import JOKER, Card, Lang, Meld, Rank
from scala40._values.errors import words_of
from scala40._words.language import RANK_LETTERS


class Reason:
    """The key of a sentence, and the facts that go into it."""

    def __init__(self, key: str, **facts: object) -> None:
        self.key, self.facts = key, facts


class Several(NamedTuple):
    """Cards or melds, joined by "and" or "or"."""

    joiner: str
    items: tuple[object, ...]


class Yours(NamedTuple):
    """The player's cards of one rank."""

    rank: Rank


def say(reasons: Iterable[Reason], lang: Lang) -> str:
    words = words_of(lang).coach
    return " ".join(
        words[reason.key].format_map({k: _in_words(v, words) for k, v in reason.facts.items()})
        for reason in reasons
    )


def _in_words(fact: object, words: dict[str, str]) -> str:
    match fact:
        case Card():
            if fact.rank is None:
                return words["the"].format(words["joker"])
            return _by_rank("the", fact.rank, words).format(_signs([fact]))
        case Meld():
            return _signs(fact.cards)
        case Yours(rank):
            return _by_rank("yours", rank, words).format(words["ranks"].split()[rank - 1])
        case Several(joiner, items):
            names = [_listed(item, words) for item in items]
            return words[joiner].join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
        case tuple():
            return _signs(fact)
    return str(fact)


def _listed(item: object, words: dict[str, str]) -> str:
    if isinstance(item, Card):
        return words["a joker"] if item is JOKER else _signs([item])
    return _in_words(item, words)


def _by_rank(key: str, rank: Rank, words: dict[str, str]) -> str:
    return words.get(f"{key}.{RANK_LETTERS[rank - 1]}", words[key])


def _signs(cards: Iterable[Card]) -> str:
    """With suit signs, which read the same in both languages."""
    return " ".join(card.notation("it") for card in cards)
