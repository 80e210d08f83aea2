"""What a clause asks for, in the light of the position."""

from collections.abc import Iterator
from itertools import pairwise, product

from scala40._kernel.rules.cards import (
    ACES,
    ALL_CARDS,
    JOKER,
    REAL_CARDS,
    THE_JOKER,
    CardSet,
    rank_of,
)
from scala40._kernel.rules.melds import HIGH_END, LOW_END, NO_END
from scala40._kernel.rules.moves import ADD, DEAL, DISCARD, DRAW, SWAP, TAKE
from scala40._kernel.rules.round import DRAWING
from scala40._typed.clauses import Clause, unexpected
from scala40._typed.laying import Layer
from scala40._typed.mentions import Mention, joined, mentions, text_of
from scala40._typed.placing import placings
from scala40._typed.search import Bundle, Search, Target, Wish
from scala40._values.errors import IllegalMoveError
from scala40._words.counts import counted
from scala40._words.doubts import Choose, UnreadableError, readings
from scala40._words.language import Lang
from scala40._words.messages import quote
from scala40._words.patterns import ENDS, ORDINALS, OWNERS, PLACES, SHAPES, tags
from scala40._words.reading import read_target
from scala40._words.tokens import Token, spelled
from scala40._words.turns import MAX_CARDS

_Words = list[Token]
_SOURCES = ("stock", "pile", "top", "of", "first", "last")
_CARDS = ("card", "joker", "rank", "face")
_ENDS = {"low": LOW_END, "high": HIGH_END, "top": HIGH_END}
_ORDINALS = {name: at for at, name in enumerate(ORDINALS)} | {"last": -1}


def check_subjects(search: Search, subjects: _Words) -> None:
    """Whoever is said to play must be the seat to move."""
    if not all(_seats(search, token) >> search.start.seat & 1 for token in subjects):
        raise IllegalMoveError("not_your_turn", to_move=search.start.seat)


def _seats(search: Search, token: Token) -> int:
    own = 1 << search.viewer if search.viewer >= 0 else 0
    return token.seats or (own if token.also == "own" else ~own)


def _without(tokens: list[Token], *kinds: str) -> list[Token]:
    return [token for token in tokens if token.kind not in kinds]


class Wisher:
    """Reads the clauses of one turn in their order, and remembers what "it" is."""

    def __init__(self, search: Search, lang: Lang) -> None:
        self._search, self._lang, self._turn, round = search, lang, search.start.turn, search.start
        self._may_take, held = round.phase == DRAWING, search.held(round)
        card = round.piles.top() if self._may_take else max(round.piles.drawn, round.turn.taken)
        new = 1 << card & ALL_CARDS if card >= 0 else 0
        self._layer = Layer(search, held | new | THE_JOKER)
        # An ace may be the highest card or the lowest.
        ranks = [rank_of(rank) | ACES for rank in range(1, 13) if held & rank_of(rank)] or [ACES]
        meant = {"highest": ranks[-1], "lowest": ranks[0], "twin": round.turn.hand.twice}
        self._meant = dict.fromkeys(meant, ALL_CARDS) if search.is_hidden else meant
        self._meant |= dict.fromkeys(("it", "drew", "took", "pile", "stock"), new)
        self._meant["other"] = ALL_CARDS

    def bundles(self, clause: Clause, is_last: bool) -> list[Bundle]:
        """Each list of wishes that the clause can mean."""

        def read(choose: Choose) -> list[Bundle]:
            self._search.spend((len(clause.tokens) + 12) ** 2 // 12)
            tokens = counted(clause.tokens, self._lang, choose, "turn")
            return list(self._read(clause._replace(tokens=tokens), is_last, choose))

        found = list(dict.fromkeys(bundle for bundles in readings(read) for bundle in bundles))
        for wish in found[0] if found else ():
            keeps_it = self._search.start.phase == DRAWING and self._meant["it"] != THE_JOKER
            it = self._meant["it"] if keeps_it or wish.kinds == (TAKE,) else 0
            self._meant["it"], self._may_take = THE_JOKER if wish.kinds == (SWAP,) else it, False
            self._remember(wish.cards)
        return found

    def _remember(self, cards: CardSet) -> None:
        """After one of two kings, "the other" and "the red one" are kings too."""
        rank = rank_of((cards.bit_length() - 1) % 13)
        has_other = not cards & ~rank and self._turn.hand.only(rank).size > 1
        self._meant["other"] = self._meant["thing"] = rank if has_other else ALL_CARDS

    def _read(self, clause: Clause, is_last: bool, choose: Choose) -> Iterator[Bundle]:
        verb, tokens, _ = clause
        is_on_top = self._may_take and self._meant["it"] == THE_JOKER and not clause.has("with")
        takes = verb in ("take", "want") or (verb == "draw" and clause.has("with"))
        takes_joker = takes and clause.has("joker") and not is_on_top
        if takes_joker or ("for", "joker") in pairwise(it.kind for it in _without(tokens, *OWNERS)):
            verb = "swap"
        is_vague = self._may_take and verb in ("go", "put", "drop") and not clause.has("on", "to")
        is_vague &= clause.has("stock", "pile", "thing")
        if verb == "keep":
            # "The other one" is whichever was not played.
            kept = [] if {it.kind for it in tokens} <= {"thing", "other"} else self._cards(tokens)
            for cards, _ in kept:
                self._search.kept |= cards
                self._remember(ALL_CARDS if any(it.copies or it.plural for it in tokens) else cards)
        elif verb == "turn":
            self._search.revealed["turned"] = self._cards(tokens)
        elif verb == "deal" and tokens:
            raise unexpected(tokens[0].text)
        elif verb == "deal":
            yield (Wish((DEAL,)),)
        elif verb in ("draw", "take", "want") or is_vague:
            yield from self._draws(clause)
        else:
            found = list(placings(tokens, "add" if verb == "discard" else verb, choose))
            is_alone, clause = is_last and len(found) == 1, clause._replace(verb=verb)
            for choice in product(*(self._placed(clause, *it, is_alone) for it in found)):
                self._search.spend(1)
                yield sum(choice, ())

    def _draws(self, clause: Clause) -> Iterator[Bundle]:
        said = _without(clause.tokens, *PLACES, *OWNERS, *_SOURCES)
        things = [it for it in said if it.kind == "thing" and not (it.copies or it.colour)]
        cards = self._cards([it for it in _without(said, "it", "with") if it not in things])
        from_stock, from_pile = clause.has("stock"), clause.has("pile")
        if len(cards) > 1 or (from_stock and from_pile):
            raise unexpected(clause.tokens[-1].text)
        is_any = not cards and any(it.article not in ("the", "that") for it in things)
        is_pointed = clause.has("it") or any(it.article == "that" for it in things)
        if from_stock or (not from_pile and (is_any or (clause.verb == "draw" and not is_pointed))):
            self._search.revealed |= {"drawn": cards} if cards else {}
            yield (Wish((DRAW,)),)
        if from_pile or not (from_stock or (clause.verb in ("draw", "go") and not is_pointed)):
            yield (Wish((TAKE,), *(cards[0] if cards else ())),)

    def _mentions(self, tokens: list[Token]) -> list[Mention]:
        check_subjects(self._search, [token for token in tokens if token.kind == "player"])
        parts = mentions(_without(tokens, *OWNERS), self._lang, self._meant)
        if sum(len(part.cards) or 3 for part in parts) > MAX_CARDS:
            raise UnreadableError("too_many_cards", limit=MAX_CARDS)
        return parts

    def _singly(self, parts: list[Mention], *, is_one: bool = False) -> Iterator[Mention]:
        """Each card by itself. "The kings" and "the hearts" are all those in the hand."""
        for part in parts:
            if part.names not in ((), ("ranks",), ("suit",)):
                raise unexpected(part.token.text)
            held = 0 if is_one else self._turn.hand.only(part.family).size
            count = part.size or max(held, 1 + part.token.plural) if part.names else 1
            yield from [part._replace(cards=part.cards or (part.family & REAL_CARDS,))] * count

    def _cards(self, tokens: list[Token]) -> list[tuple[CardSet, str]]:
        """For each card that the words mention, what it may be, and how it was said."""
        parts = self._singly(self._mentions(tokens), is_one=True)
        return [(part.cards[0], text_of([part])) for part in parts]

    def _placed(self, clause: Clause, said: _Words, target: _Words, is_alone: bool) -> list[Bundle]:
        verb, ends = clause.verb, [it for it in (*said, *target) if it.kind in ENDS]
        at = next((at for at, it in enumerate(target) if it.kind == "for"), len(target))
        said, target = _without(said + target[at:], *ENDS), _without(target[:at], *ENDS)
        kinds, is_on_pile = [it.kind for it in said], [it.kind for it in target[1:]] == ["pile"]
        is_few = sum(it.copies or 3 * it.plural or 1 for it in said if it.kind in _CARDS) < 3
        is_thrown = verb in ("discard", "away") or (verb == "drop" and is_few)
        if is_on_pile or (is_thrown and not (target or ends)):
            return [self._discard(said)]
        if verb == "discard" or (
            ends and (verb == "swap" or len({_ENDS[it.kind] for it in ends}) > 1)
        ):
            raise unexpected((ends or target)[0].text)
        if verb == "swap":  # It frees the joker, however that is said.
            owners = [it for it in said if it.kind in ("player", "your", "his")]
            cards = self._cards(_without(said, "joker", "for", "with", "thing", *OWNERS))
            place = self._target([*(target or owners[:1]), *owners])
            return [tuple(Wish((SWAP,), *it, target=place) for it in cards or [(REAL_CARDS, "")])]
        if kinds[:2] in (["rest"], ["rest", "except"]) and not target:
            kept = sum({cards for cards, _ in self._cards(said[2:])})
            return [(Wish((), ALL_CARDS & ~kept, clause.text, goal="close"),)]
        if kinds[:-1] == ["fourth"] and not target:  # "The fourth jack"
            said, target = said[1:], [said[0], Token("set", said[0].text, "")]
        if len(ends) == 1 and not (is_few or target[1:] or verb == "add"):
            return self._with_joker_at(_ENDS[ends[0].kind], clause, said)
        if target or ends or verb == "add":
            return [self._adds(verb, self._mentions(said), target, ends)]
        return self._lays(clause, self._mentions(said), is_alone)

    def _lays(self, clause: Clause, parts: list[Mention], is_alone: bool) -> list[Bundle]:
        """Cards that are put down with no place for them. A few may still be meant as adds."""
        verb, are_cards = clause.verb, bool(parts) and not any(part.names for part in parts)
        if not parts and verb not in ("lay", "open"):
            raise unexpected(clause.text)
        if not parts and (verb == "open" or not self._turn.opened):
            return [(Wish(goal="open", word=clause.text),)]
        if are_cards and len(parts) == 1 and verb in ("go", "down") and not parts[0].loose:
            # With no verb at all, only a card that is named in full is played.
            is_named = clause.word or self._may_take or parts[0].token.kind in ("card", "joker")
            if not (is_alone and is_named):
                raise unexpected(parts[0].token.text)
            kinds = (TAKE,) if self._may_take else (DISCARD, ADD)
            return [(Wish((kind,), parts[0].cards[0], text_of(parts)),) for kind in kinds]
        any_meld = Mention(Token("meld", clause.word, ""), names=("noun",))
        found = list(self._layer.bundles(parts or [any_meld]))
        said = joined(parts or [any_meld])
        is_held = any(wish.melds for bundle in found for wish in bundle)
        if said and said.size == 4 and len(said.cards) < 2 and not is_held:
            on_set = Target(Mention(said.token, (), said.family, shape="set"), -1, None)
            cards = said.cards[0] if said.cards else REAL_CARDS  # To "make four" may be to add one.
            found.append((Wish((ADD,), cards, said.token.text, target=on_set),))
        may_add = are_cards and len(parts) <= {"put": MAX_CARDS, "go": 2, "open": 0}.get(verb, 1)
        may_add &= not (len(parts) == 1 and tags(parts[0].token) >= {"rank", "word", "led:"})
        return [self._adds(verb, parts, [], []), *found] if may_add else found

    def _with_joker_at(self, end: int, clause: Clause, said: _Words) -> list[Bundle]:
        """A new run, as in "5 and 6 of clubs with a joker at the low end"."""
        parts = [it._replace(loose="with") for it in self._mentions(said)]
        if parts[-1].cards == (THE_JOKER,):
            for *others, run in self._layer.bundles(parts):
                melds = [it for it in run.melds if it.order[0 if end == LOW_END else -1] == JOKER]
                if melds:
                    return [(*others, run._replace(melds=tuple(melds)))]
        raise unexpected(clause.text)

    def _discard(self, said: _Words) -> Bundle:
        if any(token.kind in ("last", "leftover", "rest") for token in said):
            said = _without(said, "last", "leftover", "rest", "thing", *OWNERS)
        if len(cards := self._cards(said)) > 1:
            raise UnreadableError("one_card_expected", word=quote(spelled(said)), count=len(cards))
        return (Wish((DISCARD,), *(cards[0] if cards else ())),)  # The last card needs no name.

    def _adds(self, verb: str, parts: list[Mention], target: _Words, ends: _Words) -> Bundle:
        if not parts and not (target and verb == "add"):
            raise UnreadableError("one_card_expected", word="", count=0)
        # A card that is put on a meld, and does not fit it, may still free its joker.
        kinds = (ADD, SWAP) if verb != "add" and target and not ends else (ADD,)
        place, found = self._target(target), []
        for part in list(self._singly(parts)) or [Mention(target[-1], (REAL_CARDS,))]:
            if any("shapes" in tags(it) for it in target):  # Each card has its own of "the runs".
                place = self._target(target)
            cards, word = part.cards[0], quote((part.token.stands_for or part.token).text)
            # "On top" tells only a joker where to go.
            has_end = ends and (ends[0].kind != "top" or cards == THE_JOKER)
            end = _ENDS[ends[0].kind] if has_end else NO_END
            found.append(Wish(kinds, cards, word, (), 0, True, place, end, part.joker_for))
        return tuple(found)

    def _target(self, tokens: _Words) -> int | Target | None:
        """The meld that these words mean. The first of them is their "on"."""
        if numbers := [token for token in tokens if token.kind == "number"]:
            if others := _without(tokens[1:], *SHAPES, "#")[1:]:
                raise unexpected(others[-1].text)
            return read_target("-" * tokens[0].gap.endswith(" -") + numbers[0].text)
        if len(tokens) < 2:
            return None
        on, noun, *_ = tokens
        seen, seats, ordinal, nouns = self._search.start.seen, -1, None, []
        # "To 2" and "al 2" mean the meld with that number, if there is one.
        is_bare = on.kind == "onto" and len(tokens) == 2 and not (noun.article and noun.gap)
        if is_bare and noun.text in map(str, range(len(seen.laid_by))) and not noun.plural:
            raise unexpected(noun.text)
        for token in _without(tokens[1:], "on", "onto", "it", "other"):
            if token.kind in OWNERS:
                # A position that was set up does not tell who laid the melds of a seat that opened.
                owners = _seats(self._search, token)
                has_laid = any(owners >> seat & 1 for seat in seen.laid_by)
                has_opened = any(owners >> seat & 1 for seat in seen.opened)
                seats &= owners if has_laid or (token.seats and not has_opened) else -1
            elif "ordinal" in tags(token) and ordinal is None:
                ordinal = _ORDINALS.get(token.kind, token.kind)
            elif token.kind != "thing" or token.copies:
                is_plural = "shapes" in tags(token)
                nouns.append(token._replace(kind=token.kind[:-1]) if is_plural else token)
        if said := joined(mentions(nouns, self._lang, self._meant) or [Mention(tokens[-1])]):
            return Target(said, seats, ordinal)
        raise unexpected(tokens[-1].text)
