"""Small rules that give a word its role by the roles of its neighbours.

A rule is a line such as ``on the? [discard] !object -> pile``. The token in brackets becomes what
stands after the arrow, if the others around it match. The first rule that matches a token counts,
and all rules see the tokens as they were before.

- In a pattern, ``a|b`` is either tag, ``a+b`` both, and ``!a|b`` neither. ``?`` makes a token
  optional, and ``*`` repeats it. `tags` says which tags a token has.
- In a result, ``*`` is the token itself, ``-`` is nothing, and ``,`` is a comma. ``a / b`` is a
  doubt, which is read in both ways.
- An example may follow the result after two spaces, and a line with no arrow is a remark.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from scala40._words.doubts import Choose
from scala40._words.language import RANK_LETTERS
from scala40._words.tokens import Token, vocabulary

#: Of several articles in a row, the last in this list counts.
ARTICLES = ("of", "the", "that", "one", "a", "all", "any")
SHAPES = ("meld", "set", "set.3", "set.4", "run")
ORDINALS = ("first", "second", "third", "fourth", "fifth", "last")
OWNERS = ("my", "your", "his", "player")
PLACES = ("on", "onto", "to", "in", "from")
ENDS = ("low", "high", "top")
#: Words that describe a card by what the position says of it.
DESCRIPTIONS = ("it", "drew", "took", "twin", "highest", "lowest", "other")
VERBS = (
    *("draw", "take", "want", "deal", "turn", "lay", "open", "add", "put", "go", "swap"),
    *("discard", "drop", "close", "keep", "down", "away", "have", "had", "spurn"),
)
_NAMED = ("card", "joker", "rank")
_SHAPES = ("melds", "sets", "runs")
_CLASSES: dict[str, tuple[str, ...]] = {
    "named": _NAMED,
    "article": ARTICLES,
    "shape": SHAPES,
    "shapes": _SHAPES,
    "ordinal": (*ORDINALS, "longest", "shortest", "middle", "lower", "higher"),
    "owner": OWNERS,
    "person": ("i", "he", "player"),
    "place": PLACES,
    "end": ENDS,
    "verb": VERBS,
    "takes": ("draw", "take", "want"),
    "throws": ("discard", "drop"),
    "colour": ("red", "black", "red.after", "black.after"),
    "noun": (*_NAMED, *SHAPES, *_SHAPES, *DESCRIPTIONS, "suit", "number", "#", "pair", "thing"),
}
_CLASSES["noun"] += ("pile", "stock", "face", "leftover", "rest")
_NO_OBJECTS = (*VERBS, *PLACES, *ENDS, "with", "for", "it", "i", "he", "cut", "when")
_EDGE = frozenset({"edge", "break"})
_RESULTS: dict[str, dict[str, Any]] = {
    "ranks": {"kind": "rank", "suit": None, "plural": True},
    "ace": {"kind": "rank", "rank": 0},
    "suits": {"kind": "suits"},
}


class _Atom(NamedTuple):
    needed: tuple[frozenset[str], ...]  # one tag of each
    denied: frozenset[str]
    times: str


class _Rule(NamedTuple):
    before: list[_Atom]  # from the nearest on
    token: _Atom
    after: list[_Atom]
    results: list[list[str]]


def is_word(token: Token) -> bool:
    """Whether a card is spelt out, as "king" and "re" are and "K" is not."""
    first = token.text.partition(" ")[0]
    return first.isalpha() and (len(first) > 2 or first.lower() in vocabulary("en").plurals)


def may_be_plural(token: Token) -> bool:
    """In English, "7s" is the seven of spades and also the sevens."""
    is_spelt_so = token.text[-1:] in ("s", "S") and token.text[:-1].upper() in RANK_LETTERS
    return token.kind == "card" and is_spelt_so


@lru_cache(maxsize=1024)
def tags(token: Token) -> frozenset[str]:
    """A token's role, the classes of that role, and what else a pattern can ask of it."""
    words = token.text.lower().split()
    facts = {
        "break" if token.begins_a_part and token.gap != "-" else "near": True,
        "object": token.kind not in _NO_OBJECTS and token.gap.strip() in ("", ":"),
        "listed": token.goes_on_the_list,
        "goes-on": token.goes_on_the_list and token.kind != "joker",
        "coloured": token.colour,
        "figure": token.text.isdigit() and len(token.text) == 2 and token.text >= "20",
        "joined": re.fullmatch(r"[\w\s&+]*[\w&+][\w\s&+]*", token.gap[:20]),
        "colon": ":" in token.gap,
        "minus": token.gap.endswith(" -"),
        "dashed": token.gap.strip() == "-",
        "led": token.article,
        f"led:{token.article}": True,
        f"also:{token.also}": True,
        f"rank:{RANK_LETTERS[token.rank or 0]}": token.rank is not None,
        f'"{token.text}"': len(token.text) < 3,
        "suit-first": token.suit_first,
        "plural": token.plural,
        "counted": token.copies,
        "word": is_word(token),
        "digit": token.kind == "rank" and token.text.isdigit(),
        "7s": may_be_plural(token),
        "small": token.text[-1:].islower(),
        "unchanged": token.text.lower() in vocabulary("en").plurals and not token.plural,
        "spelt": len(words) > 1 and len(words[-1]) > 3,
        "two-words": len(words) == 2 and len(words[1]) > 3 and not token.suit_first,
        "a-suit": len(words) == 2 and words[0] == "a" and len(words[1]) > 3,
    }
    classes = (name for name, kinds in _CLASSES.items() if token.kind in kinds)
    return frozenset({token.kind, *classes, *filter(facts.__getitem__, facts)})


def rewritten(
    tokens: Sequence[Token], rules: str, setting: Iterable[str] = (), choose: Choose | None = None
) -> list[Token]:
    """The tokens after these rules. Every token has the tags of the ``setting`` too."""
    row = [_EDGE, *(tags(token).union(setting) for token in tokens), _EDGE]
    for at in range(2, len(row)):
        if "listed" in row[at] and "named" in row[at - 1]:
            row[at] |= {"in-row"}
    found, gap = [], ""
    for at, token in enumerate(tokens, 1):
        result = ["*"]
        for before, _, after, results in _rules_for(row[at], rules):
            if _matches(before, row, at - 1, -1) and _matches(after, row, at + 1, 1):
                is_doubt = choose and len(results) > 1
                result = results[
                    choose((id(rules), at), len(results)) if choose and is_doubt else 0
                ]
                break
        gap += token.gap
        for kind in result:
            if kind in ("-", ","):
                gap += kind.strip("-")
            elif kind == "*":
                found.append(token if gap == token.gap else token._replace(gap=gap))
            elif "*" in result:
                found.append(Token(kind, token.text, gap))
            else:
                changes = _RESULTS.get(kind) or {"kind": kind, "rank": None}
                found.append(token._replace(gap=gap, **changes))
            gap = gap if kind in ("-", ",", "cut", "split") else ""
    return found


@lru_cache(maxsize=4096)
def _rules_for(token: frozenset[str], rules: str) -> list[_Rule]:
    return [rule for rule in _parsed(rules) if _has(token, rule.token)]


@cache
def _parsed(rules: str) -> list[_Rule]:
    found = []
    for before, token, after, results in re.findall(
        r"(.*)\[(\S+)\](.*?)-> (.*?)(?:  .*)?\n", rules
    ):
        context = [[*map(_atom, atoms.split())] for atoms in (before, after)]
        ways = [way.split() for way in results.split(" / ")]
        found.append(_Rule(context[0][::-1], _atom(token), context[1], ways))
    return found


def _atom(text: str) -> _Atom:
    terms = text.rstrip("?*").split("+")
    needed = tuple(frozenset(term.split("|")) for term in terms if term[0] != "!")
    denied = frozenset(tag for term in terms if term[0] == "!" for tag in term[1:].split("|"))
    return _Atom(needed, denied, text[-1] if text[-1] in "?*" else "")


def _has(token: frozenset[str], atom: _Atom) -> bool:
    needed, denied, _ = atom
    return token.isdisjoint(denied) and not any(map(token.isdisjoint, needed))


def _matches(atoms: list[_Atom], row: list[frozenset[str]], at: int, step: int) -> bool:
    if not atoms:
        return True
    atom, rest = atoms[0], atoms[1:]
    while not (atom.times and _matches(rest, row, at, step)):
        if not (0 <= at < len(row) and _has(row[at], atom)):
            return False
        at += step
        if atom.times != "*":
            return _matches(rest, row, at, step)
    return True
