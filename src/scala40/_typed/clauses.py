"""A typed turn, cut into clauses of one verb each. `_words.patterns` explains the rules."""

from typing import NamedTuple

from scala40._words.doubts import UnreadableError
from scala40._words.messages import quote
from scala40._words.patterns import SHAPES, VERBS, rewritten
from scala40._words.tokens import Token, spelled

_LAYS, _DISCARDS = ("lay", "open", "down"), ("discard", "drop", "away")
_BESIDE_A_CARD = ("with", "on", "of", "the", "a", "my", "last")
_LEADS = """
    spurn !verb* [i] verb                               -> , subject  non mi serve pesco
    pile [he|player+near]                               -> -        che ha buttato lui
    !place|of [person] have|the|all|i|to* verb          -> subject
    edge [player] break                                 -> subject  Bruno: 5H 6H 7H
    take|swap|want !verb* joker !verb* [have] article? named -> with     swap it, I have the 6
    joker !verb* take|swap !verb* [have] article? named -> with
    edge [on] article? named away article? joker        -> -        dentro il 9, fuori il jolly
    the [low+also:rank] suit|shape                      -> lower
    the [high+also:rank] suit|shape                     -> higher
    place|add !verb* shape [lowest]                     -> lower
    place|add !verb* shape [highest]                    -> higher
    shape [lowest|highest]                              -> -
    takes !verb|joker* [for] !the|joker|owner           -> ,        take it for a set
    takes !verb|joker* [for] my plural                  -> ,
    [i|he]                                              -> -
    [to|have] verb|drew|took|pile+near                  -> -        four jacks to open
    [the|all|my] i|have* verb+near                      -> -
    [put] near+!verb* away !object                      -> drop     put the 5 away
    lay|open|put|add|down !verb* [down+near] !object    -> -        put 4, 5 and 6 down
    verb [down|away+near]                               -> -        butto via il 5
    verb near+!verb* [down|away|go+near] !object        -> -        throw the 5 away
    the|all i|have* [verb+near] !object                 -> * it     lo scarto
"""
_CUTS = """
    [have|had] object !verb* verb it|place|with         -> cut      I have 9 9 9, lay them
    [have|had] object !verb* lay|open|down !object      -> cut
    [have|had] object !verb* take|swap article|owner? joker -> cut
    [have|had] object !verb* joker take !object         -> cut      so that joker is mine
    lay|add !verb* [put|lay|down] it edge               -> -        make a set, put it down
    lay|add !verb* put|lay|down [it] edge               -> -
    put|add !verb* [put|add] it edge                    -> -        it fits there, add it
    put|add !verb* put|add [it] edge                    -> -
    break+place|with|for|end near+!verb* [verb+near]    -> *        on the run I put the 8
    [take|swap] article|owner? joker                    -> *        with my 8 take the joker
    [lay|open|take|have|had|spurn|keep] !object         -> *        three kings, I open
    [lay|open|add] article|owner|also:a? shape          -> *        K K K make a set
    close [colon]                                       -> cut *    going out: ...
    pile [close]                                        -> cut *
    [verb] object                                       -> cut *
    place !verb* [verb+break]                           -> cut *
    [verb+break] !it                                    -> cut *
    [verb]                                              -> *
    [break] near+!verb* throws|away|keep|spurn|close+near !object -> cut *    and the 5 goes
    verb|shape !verb* [break] near+!verb* verb+near !object -> cut *
    [with+break] near+!verb* take|swap+near             -> cut *    then use my 5 to take it
    keep !verb* [joined]                                -> *        keep the joker and the 9s
    spurn|had|keep !verb* [break]                       -> cut *
    for the? joker [break+named|the|shape]              -> cut *
    end [break+named|the]                               -> cut *    8 on top, 4 below
    [break] near+!verb* from the? pile|stock            -> *
    takes !verb|named* [break+article|named] named? verb|edge -> *        take the discard, the 9
    takes !verb* named [shape+near]                     -> split *  prendo 6 tris di 6
    edge the? top? of? the? pile [break]                -> cut *
    takes !verb* [break+!place|with|end|pile|stock] !pile|stock -> split *  take it, three 9s
    swap !verb* [break] article|named? shape|plural     -> split *
    swap !verb* [break+shape|plural]                    -> split *
    swap !verb* [break] named named                     -> split *
    swap !verb* [break+article|joker] joker? on|to      -> split *  swap 8H, joker on the kings
    named|lay|open !verb* [break] near+!verb|place* on|in|to article? pile break -> cut *
"""


class Clause(NamedTuple):
    verb: str  # "go" if none was said
    tokens: list[Token]
    word: str = ""  # the verb as it was typed

    @property
    def text(self) -> str:
        return quote(f"{self.word} {spelled(self.tokens)}".strip())

    def has(self, *kinds: str) -> bool:
        return any(token.kind in kinds for token in self.tokens)


def unexpected(word: str) -> UnreadableError:
    return UnreadableError("unexpected_word", word=quote(word))


def clauses(tokens: list[Token]) -> tuple[list[Clause], list[Token]]:
    """The clauses of a turn, and the words that say whose turn it is."""
    said = rewritten(tokens, _LEADS)
    found, gap = [Clause("go", [])], ""
    for token in rewritten(rewritten(said, "[subject] -> -\n[when] -> ,\n"), _CUTS):
        last, is_verb = found[-1], token.kind in VERBS
        is_split = token.kind == "split" and last.verb in ("draw", "take", "want", "swap")
        if token.kind == "cut" or is_split or (is_verb and last.word):
            found.append(last := Clause("go", []))
        if is_verb:
            found[-1] = Clause(token.kind, last.tokens, token.text)
            # In "on the run I put the 7, 6 and 5", the verb parts the meld from the cards.
            gap = token.gap + ("," if last.has("on", "to", "low") else " ") if last.tokens else ""
        elif token.kind == "it" and gap and not last.has("with", "on", "to"):
            continue  # "Il re lo scarto"
        elif token.kind not in ("cut", "split"):
            last.tokens.append(token._replace(gap=gap + token.gap))
            gap = ""
    if any(token.kind == "when" for token in said):  # "Discard the king after laying the 7s."
        found.sort(key=lambda it: (it.verb in _DISCARDS) - (it.verb == "take"))
    return _with_closing(_without_remarks(found)), [it for it in said if it.kind == "subject"]


def _without_remarks(found: list[Clause]) -> list[Clause]:
    """A card may be spurned before a draw or a discard. Any other remark may hide a move."""
    found = [clause for clause in found if clause.tokens or clause.verb != "go"]
    for at, clause in enumerate(found):
        near = found[at + 1 : at + 2] or found[at - 1 : at] * (not clause.has("to"))
        is_idle = any(it.verb in ("draw", *_DISCARDS) or it.has("stock") for it in near)
        cards = [it.kind for it in clause.tokens if it.names_a_card and not it.also]
        is_brief = len(cards) < 2 and not clause.has(*SHAPES, "on")
        is_allowed = {"have": False, "had": is_brief, "spurn": is_brief and is_idle}
        if clause.verb == "spurn" and cards == ["joker"] and not is_idle:
            found[at] = clause._replace(verb="keep")
        elif not is_allowed.get(clause.verb, True):
            raise unexpected(clause.word or clause.text)
        elif clause.verb in ("had", "spurn") and cards and _throws_it(found[at + 1 : at + 2]):
            found[at + 1] = Clause("discard", clause.tokens, found[at + 1].word)
    # In "I open, laying the kings" and "I need that 9, I take it", one verb adds nothing.
    is_taken = bool(found) and found[0].verb in ("take", "want")
    if is_taken and found[1:] and found[1].verb == "take" and not found[1].has("joker", "stock"):
        found[:2] = [found[1]._replace(tokens=found[0].tokens + found[1].tokens)]
    plays = [it for it in found if it.tokens and not _discards(it)]
    names_cards = any(it.verb in (*_LAYS, "put", "go") for it in plays)
    found = [it for it in found if it.tokens or not (names_cards and it.verb in _LAYS)]
    return [clause for clause in found if clause.verb not in ("had", "spurn")]


def _throws_it(clauses: list[Clause]) -> bool:
    """In "the 8 is useless, throw it", the card is that of the remark."""
    return any(it.verb in _DISCARDS and {t.kind for t in it.tokens} <= {"it"} for it in clauses)


def _discards(clause: Clause) -> bool:
    is_placed = clause.has("on", "in", "to")
    return clause.tokens[-1].kind == "pile" if is_placed else clause.verb in _DISCARDS


def _with_closing(found: list[Clause]) -> list[Clause]:
    """To "close with the 5" is to play all the other cards, and then to discard the 5."""
    close = next((it for it in found if it.verb == "close"), None)
    if close is None:
        return found
    ending = [it for it in found[-2:] if _discards(it)][-1:]
    cards = [it for it in close.tokens if it.kind not in _BESIDE_A_CARD]
    if not ending and len(cards) < 2 and not any(it.plural or it.kind == "rest" for it in cards):
        ending = [Clause("discard", cards, close.word)]
    elif cards:
        found = [it._replace(verb="put") if it is close else it for it in found]
    others = [it for it in found if it.verb != "close" and it not in ending]
    rest = Clause("put", [Token("rest", close.word, "")])
    return [*others, rest, *(ending or [Clause("discard", [], close.word)])]
