"""What the clauses of a typed turn can say, before the position is looked at.

Some words can be read in two ways: in ``add 4 5`` the 5 is a card or a meld's number. A clause
therefore has a list of readings, with the likeliest first.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from scala40._typed.clauses import ENDS, Clause, clauses, other_role
from scala40._words.language import Lang
from scala40._words.messages import quote
from scala40._words.reading import (
    UnreadableError,
    range_length,
    read_target,
    why_no_card,
    with_ranges,
    with_suits,
)
from scala40._words.tokens import Token, nth, spelled

_SHAPES = ("set", "set.3", "set.4", "run", "ranks")
_PREPOSITIONS = ("to", "on", "from")
_COUNTS = {2: 3, 3: 4}  # the ranks that can count a set's cards


class Group(NamedTuple):
    """One meld or several, given by their cards, by a name ("tris di re") or by both."""

    text: str
    cards: tuple[Token, ...] = ()
    kind: str | None = None  # "set" or "run"
    rank: int | None = None
    suit: int | None = None
    size: int | None = None
    joker: Token | None = None  # "with a joker", which has no place among the cards


class Step(NamedTuple):
    """A verb of the notation, with what was said of its cards and of their place."""

    verb: str
    cards: tuple[Token, ...] = ()
    groups: tuple[Group, ...] = ()  # of a lay
    target: int | Group | None = None
    end: Literal["low", "high"] | None = None


Reading: TypeAlias = list[Step]


def read_turn(text: str, lang: Lang) -> list[list[Reading]]:
    """The readings of each clause."""
    found: list[list[Reading]] = []
    for clause in clauses(text, lang):
        if found and found[-1][0][0].verb in ("draw", "discard", "deal"):
            raise UnreadableError(
                "must_be_last", word=quote(spelled([clause.verb, *clause.tokens]))
            )
        found.append(_readings(clause, lang))
    return found


def _readings(clause: Clause, lang: Lang) -> list[Reading]:
    """Each doubt that comes up is settled both ways, and alike throughout the clause."""
    found, errors = [], []
    choices = [frozenset[str]()]
    for chosen in choices:

        def is_so(doubt: str, chosen: frozenset[str] = chosen) -> bool:
            if chosen | {doubt} not in choices:
                choices.append(chosen | {doubt})
            return doubt in chosen

        try:
            found.append(_Reader(clause, lang, is_so).read())
        except UnreadableError as error:
            errors.append(error)
    if not found:
        raise errors[0]
    return found


class _Reader:
    """Reads one clause from left to right."""

    def __init__(self, clause: Clause, lang: Lang, is_so: Callable[[str], bool]) -> None:
        self.verb, self.tokens, self.at = clause.verb.kind, clause.tokens, 0
        self.lang, self.is_so, self.in_capitals = lang, is_so, clause.verb.text.isupper()

    def read(self) -> Reading:
        if self.verb == "put":
            self.verb = "lay" if len(self.tokens) > 1 and self.is_so("put lays") else "add"
        self.tokens = self._with_small_words()
        match self.verb:
            case "lay":
                steps = [self._lay()]
            case "add" | "swap":
                steps = self._adds()
            case "discard":
                steps = [self._discard()]
            case "draw" | "take":
                steps = [self._draw()]
            case _:
                steps = [Step(self.verb)]
        if self._next().kind:
            raise self._unexpected()
        return steps

    def _next(self, ahead: int = 0) -> Token:
        return nth(self.tokens, self.at + ahead)

    def _take(self, *kinds: str) -> Token | None:
        if self._next().kind not in kinds:
            return None
        self.at += 1
        return self._next(-1)

    def _unexpected(self) -> UnreadableError:
        token = self._next() if self._next().kind else self._next(-1)
        return UnreadableError("unexpected_word", word=quote(token.text))

    def _with_small_words(self) -> list[Token]:
        """The tokens, with "a" and "as" read as words where they can be."""
        found: list[Token] = []
        gap = ""  # before an article that was dropped
        for at, token in enumerate(self.tokens):
            role = other_role(token, self.lang)
            before, after = nth(self.tokens, at - 1), nth(self.tokens, at + 1)
            if role in ("", "ranks") or not self._is_word(role, before, token, after):
                found.append(token._replace(gap=gap or token.gap))
                gap = ""
            elif role != "filler":
                found.append(Token(role, token.text, token.gap))
            else:
                gap = token.gap
        return found

    def _is_word(self, role: str, before: Token, token: Token, after: Token) -> bool:
        if role == "for":
            return before.kind == "joker" and after.rank is not None and self.is_so("as")
        if not after.follows_closely or after.kind in (*_PREPOSITIONS, "with", *ENDS):
            return False
        if role == "on" and (self.verb == "lay" or not before.kind):
            return False
        if self.verb in ("draw", "take", "discard"):
            return True
        if not after.names_a_card:
            return after.kind != "number" or role == "on"
        is_small = token.text.islower() or self.in_capitals  # Otherwise a capital A is an ace.
        if self.verb == "lay":
            is_joined = before.kind == "with" or not token.follows_closely
            return after.kind == "joker" and is_joined and is_small
        return is_small and not self.is_so("ace")

    def _draw(self) -> Step:
        cards = self._cards()
        has_preposition = self._take(*_PREPOSITIONS)
        source = self._take("pile", "stock")
        if has_preposition and not source:
            raise self._unexpected()
        cards = cards or self._cards()
        verb = {"pile": "take", "stock": "draw"}[source.kind] if source else self.verb
        if extra := cards[verb == "take" :]:
            raise UnreadableError("unexpected_word", word=quote(extra[0].text))
        return Step(verb, cards)

    def _discard(self) -> Step:
        cards = self._cards()
        if self._next(1).kind == "pile" and self._take(*_PREPOSITIONS):
            self._take("pile")
        if len(cards) != 1 and not self._next().kind:
            word = quote(spelled(self.tokens))
            raise UnreadableError("one_card_expected", word=word, count=len(cards))
        return Step("discard", cards)

    def _lay(self) -> Step:
        self._take("with")
        groups = [self._group()]
        while self._next().kind:
            groups.append(self._group())
        return Step("lay", groups=tuple(groups))

    def _group(self, until: int | None = None) -> Group:
        start = self.at
        kind, rank, size = self._shape()
        suit = self._take("suit")
        cards = () if rank is not None else self._cards(until, suit.suit if suit else None)
        joker = self._loose_joker(named=not cards) if self.verb == "lay" else None
        if self.at == start:
            raise self._unexpected() if self._next().kind else _no_card()
        if suit and not cards and not kind and self.verb == "lay":
            raise why_no_card(suit, self.lang)
        text = quote(spelled(self.tokens[start : self.at]))
        return Group(text, cards, kind, rank, suit.suit if suit else None, size, joker)

    def _shape(self) -> tuple[str | None, int | None, int | None]:
        """The kind, rank and size in "a run", "tris di re", "three kings" or "the kings"."""
        if self._take("run"):
            return "run", None, None
        name = self._take("set", "set.3", "set.4")
        size = int(name.kind[-1]) if name and name.kind != "set" else None
        if self._counts_a_set(named=name is not None):
            size = _COUNTS[self._next().rank or 0]
            self.at += 1
        elif not self._is_plural() and not (name and self._is_lone_rank(0)):
            return "set" if name else None, None, size
        self.at += 1
        return "set", self._next(-1).rank, size

    def _is_plural(self) -> bool:
        """Italian's "i re" is the kings, if no other card goes with it."""
        token, after = self._next(), self._next(1)
        is_alone = (
            self.verb == "lay" and not after.names_a_card and after.kind not in ("to", "suit")
        )
        return token.kind == "ranks" or (is_alone and other_role(token, self.lang) == "ranks")

    def _counts_a_set(self, *, named: bool) -> bool:
        count, counted = self._next(), self._next(1)
        if count.kind != "rank" or count.rank not in _COUNTS or not counted.follows_closely:
            return False
        if counted.kind == "ranks":
            return True
        if not self._is_lone_rank(1):
            return False
        # "tre sette" is a set, but "tre quattro e cinque di cuori" is a run.
        might_be_run = abs((counted.rank or 0) - count.rank) <= 1 or counted.kind == "card"
        return not self.is_so("no count") if named or not might_be_run else self.is_so("count")

    def _is_lone_rank(self, ahead: int) -> bool:
        """Whether a set's rank stands here, and not the first of its cards."""
        token, after = self._next(ahead), self._next(ahead + 1)
        # In English, "7s" is the seven of spades and also the sevens.
        endings = "sS" if self.in_capitals else "s"
        is_plural = token.kind == "card" and token.text.isalnum() and token.text[-1] in endings
        is_listed = after.rank == token.rank or (after.kind == "joker" and after.follows_closely)
        if is_plural:
            return not (after.names_a_card and after.follows_closely) and not is_listed
        return token.kind == "rank" and not is_listed

    def _loose_joker(self, *, named: bool) -> Token | None:
        """The joker in "with a joker", or in "and a joker" after the name of a meld."""
        if self._next().kind == "with" and self._next(1).kind == "joker":
            self.at += 1
        elif not named or (self._next(1).names_a_card and self._next(1).follows_closely):
            return None
        return self._card() if self._next().kind == "joker" else None

    def _card(self) -> Token:
        token = self._next()
        self.at += 1
        if token.kind == "joker" and self.verb != "swap" and self._take("for"):
            if not (name := self._take("card", "rank")):
                raise self._unexpected()
            return token._replace(stands_for=name)
        return token

    def _cards(self, until: int | None = None, suit: int | None = None) -> tuple[Token, ...]:
        """The cards that stand here, with their suits as far as those are said."""
        said: list[Token] = []
        while self.at != until and not (said and until is None and self._ends_the_cards()):
            if length := self._range_length():
                said += with_ranges(self.tokens[self.at : self.at + length])
                self.at += length
            elif self._next().names_a_card:
                said.append(self._card())
            elif said and (another := self._take("suit")):
                # "The king of hearts, spades and clubs" says the rank once.
                is_card = said[-1].kind == "card"
                said.append(
                    another._replace(kind="card", rank=said[-1].rank) if is_card else another
                )
            else:
                break
        cards = with_suits([token.in_suit(suit) for token in said], self.lang)
        for card in cards:
            if card.kind == "suit" or (card.kind, card.text) == ("rank", "1"):
                raise why_no_card(card, self.lang)
        return tuple(cards)

    def _ends_the_cards(self) -> bool:
        if self.verb == "lay":
            return self._next().begins_a_part and self._counts_a_set(named=False)
        return self.verb in ("add", "swap") and self._is_number()

    def _range_length(self) -> int:
        """How many tokens "from five to nine" takes here, or 0."""
        length = range_length(self.tokens, self.at)
        if length != 3 or self.verb == "lay":
            return length
        # "Add 9 to jack of hearts" may also name the meld that holds the jack.
        might_be_range = (self._next().kind, self._next(2).kind) == ("rank", "card")
        return length if might_be_range and not self.is_so("no range") else 0

    def _is_number(self) -> bool:
        """Whether the digits here, after a card, are a meld's number and not one more card."""
        before, token, after = self._next(-1), self._next(), self._next(1)
        if token.kind != "rank" or not token.text.isdigit() or after.kind in ("to", "on", "number"):
            return False
        is_listed = after.names_a_card and after.follows_closely
        if before.kind == "rank":
            if is_listed or not token.follows_closely:
                return False
            return not (before.text.isdigit() and self.is_so("last rank"))
        is_plain = not is_listed and (token.follows_closely or not after.names_a_card)
        return is_plain or not self.is_so("ranks")

    def _adds(self) -> list[Step]:
        """Cards with their place, as often as the clause has them."""
        steps = [Step(self.verb)]
        while self._next().kind:
            step, start = steps[-1], self.at
            if self.verb == "add" and not step.end and (end := self._take(*ENDS)):
                steps[-1] = step._replace(end="low" if end.kind == "low" else "high")
            elif self._starts_a_target(step):
                if (target := self._target()) is not None and step.target is not None:
                    self.at = start
                    raise self._unexpected()
                steps[-1] = step if target is None else step._replace(target=target)
            elif not self._take_swap_word():
                cards = self._cards()
                if not cards:
                    raise self._unexpected()
                if step.cards and (step.target is not None or step.end):
                    steps.append(Step(self.verb, cards))
                else:
                    steps[-1] = step._replace(cards=step.cards + cards)
        if not steps[0].cards and self.verb == "add":
            raise _no_card()
        return steps

    def _take_swap_word(self) -> bool:
        """A swap frees the joker, however that is said: "for the joker", "the joker with"."""
        return self.verb == "swap" and bool(self._take("joker", "for", "with"))

    def _starts_a_target(self, step: Step) -> bool:
        if self._next().kind in (*_PREPOSITIONS, *_SHAPES, "meld", "number"):
            return not self._range_length()
        if not step.cards and self._next(-1).kind == "joker":  # as in "swap the joker 2"
            return self._stands_alone(0) and not self.is_so("rank")
        return bool(step.cards) and step.target is None and self._is_number()

    def _target(self) -> int | Group | None:
        """A meld's number or description. There is none in "at the low end"."""
        is_numbered = not self._take(*_PREPOSITIONS) and self._next().text.isdigit()
        if self._next().kind in ENDS:
            return None
        while self._take("meld") or (self._next(1).kind == "meld" and self._take(*_SHAPES)):
            is_numbered = True
        # "Tris 2" may be the set of twos too, and "tris di 2" is nothing else.
        name = self._next()
        is_one_word = name.kind in _SHAPES and " " not in name.text
        if is_one_word and self._stands_alone(1) and (name.kind == "run" or self.is_so("number")):
            self.at += 1
        token = self._next()
        is_numbered = is_numbered or token.kind == "number" or self._stands_alone(0)
        # In "4S to 2 7H to 3" the 2 is a number, and in "4S to 5 6 7♠" the 5 is a card.
        might_be = token.text.isdigit() and self._next(1).kind in ("card", "joker")
        if is_numbered or not token.kind or (might_be and self.is_so("number first")):
            self.at += 1
            # A minus sign is no separator.
            return read_target("-" * (token.gap[-2:] == " -") + token.text)
        return self._group(self._end_of_target())

    def _stands_alone(self, ahead: int) -> bool:
        """Whether a number stands here that begins no list of cards."""
        token, after = self._next(ahead), self._next(ahead + 1)
        return token.text.isdigit() and not (after.names_a_card and after.follows_closely)

    def _end_of_target(self) -> int:
        """In "4S to 5S 6S 7S and 8H to 2", the meld's cards end at the last "and"."""
        last_break = None
        for at in range(self.at + 1, len(self.tokens)):
            if self.tokens[at].kind in ("to", "on", "meld", "number"):
                return at if nth(self.tokens, at + 1).kind in ENDS else last_break or at
            if not self.tokens[at].follows_closely:
                last_break = at
        return len(self.tokens)


def _no_card() -> UnreadableError:
    return UnreadableError("one_card_expected", word="", count=0)
