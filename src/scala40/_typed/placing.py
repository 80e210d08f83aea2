"""Which words of a clause are the cards that are played, and which the meld that they go to."""

from collections.abc import Iterator

from scala40._typed.clauses import unexpected
from scala40._words.doubts import Choose, UnreadableError
from scala40._words.patterns import ENDS, rewritten
from scala40._words.tokens import Token

# The tags "add", "swap", "lay", "open", "put" and "go" name the clause's verb here.
_PLURALS_AND_RANGES = """
    [rank|7s+led:all+!counted] !listed                  -> ranks    i nove
    [shape|shapes+counted] break+!edge                  -> -        two sets, 8s and 6s
    [shape] shape colon                                 -> -        a set and a run: ...
    shape [shape] colon                                 -> -
    joker !verb* [joker+break|led] for|from rank|card   -> * / -    the joker as the 8
    [counted|led:a|plural]                              -> *
    shape [7s] !goes-on                                 -> * / ranks
    !named [7s+small|led] !goes-on                      -> * / ranks  my 9s
    [7s+small|led+!in-row] !listed                      -> * / ranks
    set|set.3|set.4 [rank+led|word|lay|open] !listed    -> ranks    tris di 9
    set|set.3|set.4 [rank+led]                          -> * / ranks
    edge [unchanged+!led+lay|open] edge                 -> ranks
    !shape [unchanged+!led|in-row|add|go] !listed       -> * / ranks  calo re
    [card+two-words+rank:3|rank:4|rank:5]               -> * / suits  three hearts
    !dashed+!in-row+rank [dashed+rank|card+lay|open|go] !dashed|goes-on -> to *     5-8
    !dashed+!in-row+rank|card [dashed+rank|card] !dashed|goes-on -> * / to *
    edge [top] of pile                                  -> -        top of the pile
    top [of] pile                                       -> -
    joker [from+lay|open|go] rank !to                   -> for      col jolly da 7
    [from] rank|card to rank|card                       -> -        from 5 to 9
    [to+also:range]                                     -> *
    from|shape|place rank|card [to] rank|card+!plural   -> *
    rank|card [to+lay|open] rank|card+!led|plural|counted -> *
    rank [to] card+!counted                             -> * / onto
    rank|card [to+!add] rank|card+!plural|counted       -> * / onto
    named|shape [in] suit|suit-first+!led               -> -        5 6 7 in hearts
    [in+!add|swap] shape+!led:the                       -> - / on   9 10 JK in scala
    [for] pile                                          -> on       six for the bin
    [set.4] on                                          -> thing    poker sui tuoi fanti
    [set.4] with all? player|your|his                   -> thing
    [place] end|place|for                               -> -        at the low end
    [of] edge                                           -> *
    [on|in|from] edge                                   -> -        tack the 8 on
    [for] shape                                         -> -        as a run
    [from] pile|stock                                   -> -        the 9 from the pile
    [to]                                                -> onto
    [in|from|of]                                        -> on
"""
_PLACES = """
    on|onto near+!on|onto* [with]                       -> *
    !edge [with+!swap] player|your|his plural|shape|suit -> on       with his fives
    !edge [with+!swap] owner? plural|shape|suit         -> * / on   the 5 with the fives
    edge [suit|plural|owner|ordinal+add] !place* with   -> on *     extend the hearts with 9
    edge [suit+go] named+colon                          -> * / on *  spades: 3 and 7
    edge [named+add] listed listed !place* with         -> on *
    on|onto near+!on|onto|number* [shape|#|owner|ordinal|suit] -> *
    end [near+led+!place]                               -> on *     dopo il 7
    !owner|ordinal|suit [owner|ordinal|suit+add|swap] owner|ordinal|suit* shape -> on *
    !owner|ordinal|suit|shape [shape+add|swap]          -> on *     extend the run
    named [plural+near+led+add]                         -> on *     the ten joins the tens
    !shape [#]                                          -> on *
    on|onto|shape|# [number]                            -> *
    [number]                                            -> on *     add 7H 0
    card|joker [digit+minus]                            -> on number
    # [digit]                                           -> number
    [digit+plural|counted]                              -> *
    meld|run [digit+near+!led+add|swap|put] !listed|to  -> number
    shape [digit+near+!led|lay|open] !listed|to         -> number / *  tris 2
    on|onto [digit] listed+rank                         -> *        4S to 5 6 7
    on|onto [digit] !listed                             -> number / *
    on|onto [digit]                                     -> number / *  4S to 2 7H to 3
    on|onto near+!on|onto|number* [digit+near]          -> *
    [digit+led|lay|open|go|down|drop|away]              -> *
    [digit] place|number                                -> *
    digit [digit+near] !listed                          -> on number / *  add 4 5
    rank [digit+near] !listed                           -> on number
    card|joker [digit+near+add] !listed                 -> on number
    card|joker [digit]                                  -> on number / *
"""


def placings(
    tokens: list[Token], verb: str, choose: Choose
) -> Iterator[tuple[list[Token], list[Token]]]:
    """The words for some cards, and those for their meld from its "on", if there are any.

    There are several in "the kings, the 8 on the run, and the 4 and the 5 on the spades".
    """
    spans: list[list[Token]] = [[]]
    tokens = rewritten(tokens, _PLURALS_AND_RANGES, [verb], choose)
    for token in rewritten(tokens, _PLACES, [verb], choose):
        if token.kind in ("on", "onto") and not (spans[1:] and _goes_on(spans[-1], token)):
            spans.append([])
        spans[-1].append(token)
    cards = spans[0]
    for at, span in enumerate(spans[1:], 1):
        if len(span) == 1:
            raise UnreadableError("bad_target", word="")
        if verb not in ("add", "swap"):  # New melds may come first.
            starts = [0, *(at for at, token in enumerate(cards) if at and token.begins_a_part)]
            if start := starts[choose(("lay", at), len(starts))]:
                yield cards[:start], []
            cards = cards[start:]
        idle = (*ENDS, "player", "for", "joker" if verb == "swap" else "")
        lacks_cards, is_last = all(it.kind in idle for it in cards), span is spans[-1]
        ends = _ends_of_target(span, lacks_cards, is_last)
        end = ends[choose(("target", at), len(ends))]
        if lacks_cards and at > 1 and end == len(span) and verb != "swap":
            raise unexpected(span[-1].text)
        is_after = lacks_cards and is_last  # "Add to the run the 8"
        yield cards + span[end:] * is_after, span[:end]
        cards = [] if is_after else span[end:]
    if cards or len(spans) == 1:
        yield cards, []


def _goes_on(span: list[Token], on: Token) -> bool:
    """In "before the 4 in Bruno's run", one meld is described twice."""
    is_open = len(span) == 2 or (span[-1].kind in ENDS and span[-1].follows_closely)
    return is_open and span[-1].kind != "number" and on.follows_closely


def _ends_of_target(span: list[Token], lacks_cards: bool, is_last: bool) -> list[int]:
    """Where the words for a meld may end, and those for the next cards begin."""
    cuts = [
        at for at, it in enumerate(span) if at > 1 and it.kind not in ENDS and it.article != "of"
    ]
    if number := next((at for at, token in enumerate(span) if token.kind == "number"), 0):
        return [min([at for at in cuts if at > number], default=len(span))]
    words = ("with", "for") if lacks_cards else ()
    marked = [at for at in cuts if span[at].begins_a_part or span[at].kind in words]
    if lacks_cards:
        return [*(marked or cuts), len(span)]
    return [len(span), *marked] if is_last else marked or cuts or [len(span)]
