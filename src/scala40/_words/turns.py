"""The words of a typed turn, each with its role. One that could change the meaning is refused."""

from collections.abc import Sequence
from itertools import islice, takewhile

from scala40._words import languages
from scala40._words.doubts import UnreadableError
from scala40._words.fillers import without_fillers
from scala40._words.language import Lang
from scala40._words.lexicon import pieces_of, scan, seats_by_name
from scala40._words.messages import quote
from scala40._words.patterns import ENDS, VERBS, rewritten, tags
from scala40._words.reading import check_length, other_language, why_unknown
from scala40._words.tokens import Token, nth

#: How many cards a turn can name: a hand, and a freed joker for each card in it.
MAX_CARDS = 30
#: How many words that can take. A card and a listed phrase each count as one.
MAX_WORDS = 120
_OF_A_CARD = frozenset({"named", "article", "suit", "colour", "owner", "person", "is", "thing"})
_OF_A_MOVE = frozenset({*VERBS, *ENDS, "let", "leave"})
_KEYWORDS = {"open": "lay", "put": "add", "drop": "discard"}
_ROW_OF_RANKS = r"\b(?!.?jk)(?:10|[2-9ajqk]){3,}(?=[cdhsfp]?\b)|\b(?:aa|jj|kk)\b"
_IS = """
    joker [is] article|also:a? rank|card !listed        -> for      the joker is the 5
    [is]                                                -> -
"""
# The tags "drawn" and "telling" say that the player has drawn, and that a turn is being told.
_ROLES = """
    [aside]                                             -> -        hoping for a joker
    aside near+!verb* [near+!verb] near+!verb* break    -> -
    [took+drawn] article? joker break                   -> doubt    it may tell of a swap
    throws near+!verb* to [player|he] break             -> on pile  give the 8 to Bruno
    edge article? named [to] player|he break            -> doubt
    [drew|took+break+drawn]                             -> had      drew a 7, throw it
    break+person|have person|have* [drew|took+drawn]    -> had
    [drew+break]                                        -> draw
    break+person|have person|have* [drew]               -> draw     I drew
    [took+break]                                        -> take
    break+person|have person|have* [took]               -> take
    on|in|from|of person|have|the* [throws+near] !object -> pile     put it in discard
    place the [discard]                                 -> pile     to the discard
    take|want|took near+!verb|cut* have? i? [throws+near+!drawn] !object -> pile
    takes|spurn near+the|player|your|his i? [throws+!drawn] -> pile     the discarded king
    draw named|the* [discard+near] edge                 -> pile     pesco il 9 scartato
    take|want|took near+!verb* have [throws]            -> pile     che ha buttato Bruno
    the i? [discard] spurn+near                         -> pile     lo scarto non mi serve
    thing|that|one he|player|have have? [throws+near]   -> pile     the one he threw
    took near+!verb* he|player have? [throws+near] !object -> pile     the 9 you threw
    !article|place|owner [first] !shape|joker           -> when     first I take
    [low|high] on|of|have have|i? verb+near             -> when     after laying
    low|high [on|of] have|i? verb+near                  -> ,
    [low|high|last+break] person? verb+near             -> when     prima prendo
    lay|open [low|first] !shape                         -> when     calo prima i re
    [spurn] to? verb+near                               -> doubt    don't want to draw
    [have|want|put|go] to|of? verb|drew|took+near       -> -        want to draw
    edge [my] edge                                      -> take     mine!
    edge the [discard] edge                             -> pile
    [have] break|place|drew|took                        -> -        le fiori che ho
    draw !verb* [take|have+telling]                     -> -        I draw and get the 7
    [with+break] it                                     -> put      and use it
    the [with] with|place                               -> put      lo uso coi sei
    !of|place|the [player] i+near verb                  -> ,        grazie Bruno prendo
    edge [end] break                                    -> -        Right, I open
    !article|place|ordinal|owner [meld] near+named|the|my -> lay      take it meld 2 2 2
    throws|takes [also:a] listed !listed                -> a        discard A 7
    [that] !noun|article|colour|owner|person|have|throws|pile -> it       take that
    [that] break                                        -> it
    !place|of|the [player+!telling] break               -> -        thanks Bruno!
    [other] noun|colour|ordinal|one+near                -> -        the other king
    [pair] down|verb                                    -> -        both down
    [number+figure] with? article? joker                -> *        88 and a joker
    edge joker with? [number+figure]                    -> *
    [number+figure+break]                               -> -        kings (30)
    !place|card|joker|digit|meld|# [number+figure]      -> -        that is 40
    [of|with|for] figure|verb                           -> -
    [let] !verb* go                                     -> drop     let the ace go
    [let]                                               -> doubt
    the pile? [go|away] break                           -> doubt    the card was left out
    [remove] article|owner? joker                       -> swap     tolgo il jolly
    [remove]                                            -> drop
    place the [end+!also:rank] shape|suit|one break     -> doubt    on the top one
    draw article? [your]                                -> pile     draw your card
    [also:make] the also:make                           -> doubt    show me the table
    [also:make] !object|it|with                         -> put      "show" lays nothing
    go [for+near+!drawn]                                -> -        going for the deck
    edge all? [my] thing edge                           -> doubt
    !article|owner rank+"2"|"3"|"4"|"5" [to] go edge    -> doubt    kings down, 3 to go
    takes the? last [throws] thing                      -> pile     the last discarded card
    plural [it+break] break                             -> -        my nines, all four of them
    [have] article|my? figure                           -> -        got my 40
    [last+break] thing named break|close                -> discard  last card 3D
    my [last] thing the? named break|close              -> discard
    last [thing] the? named break|close                 -> -
    [my] last thing the? named break|close              -> -
    named i? have? [close+also:out+near]                -> away     the 8 goes out
    [have] rank+rank:2 edge                             -> -        bin one 8, got two
    have [rank+rank:2] edge                             -> -
    shape with all my [rank+rank:2] break               -> thing    tris coi miei due
    edge [have+!drawn] that                             -> take     have that ace
    edge from the [top] edge                            -> stock    off the top
    rank:K rank:A of? suit? [rank:A+break] high break   -> -        Q K A, ace high
    rank:K rank:A of? suit? rank:A+break [high] break   -> -
    !rank [times+"x"] edge                              -> -        a kiss
    edge [last] thing break                             -> discard *  last card, I'm out
    !digit [times] !digit                               -> for      asso x jolly
    drew|took [from|of] the? stock|pile                 -> -        presa dal mazzo
    drew|took from|of the? [stock|pile]                 -> -
"""


def words_of_a_turn(text: str, lang: Lang, names: Sequence[str], setting: str) -> list[Token]:
    check_length(text)
    tokens: list[Token] = []
    said = list(
        islice(
            scan(pieces_of(text, lang, _ROW_OF_RANKS), lang, seats_by_name(tuple(names))),
            MAX_WORDS + 1,
        )
    )
    if len(said) > MAX_WORDS:
        raise UnreadableError("too_many_cards", limit=MAX_CARDS)
    for token in without_fillers(said):
        # The words of the notation belong to one language, since they show how to read "7C".
        is_foreign = token.lang not in (None, lang) and token.kind in _OF_A_MOVE
        instead = languages()[lang].keywords.get(_KEYWORDS.get(token.kind, token.kind))
        if is_foreign and token.lang and instead:
            raise other_language(token.text, token.lang, instead)
        if token.kind == "unknown" and token.text.isdigit():
            token = token._replace(kind="number")
        elif token.kind == "is" and not tokens:  # It begins a question.
            raise why_unknown(token._replace(kind="doubt"), lang, is_first=True)
        elif is_foreign or token.kind in ("unknown", "doubt"):
            raise why_unknown(token, lang, is_first=not any(it.kind in VERBS for it in tokens))
        elif token.also and text.isupper():  # Then a capital A is no sign of an ace.
            token = token._replace(text=token.text.lower())
        tokens.append(token if tokens else token._replace(gap=","))
    # "King, please" may be a move, but "stupid king" is a remark.
    chat = [it for it in said if it.kind in ("filler", "is") and it.also != "please"]
    is_one_card = all(not tags(it).isdisjoint(_OF_A_CARD) and not it.plural for it in tokens)
    if chat and is_one_card and sum(it.names_a_card and not it.also for it in tokens) == 1:
        raise UnreadableError("unknown_move", word="")
    tokens = rewritten(rewritten(tokens, _IS), _ROLES, [setting])
    for token in tokens:
        if token.kind == "doubt":
            raise why_unknown(token, lang)
    return _without_results(tokens)


def _without_results(tokens: list[Token]) -> list[Token]:
    """In "add JC to meld 0, making JC QC KC JK", the last cards are no new meld.

    That is plain if they include the card that was played. Otherwise it is in doubt.
    """
    found: list[Token] = []
    result: list[Token] = []
    for at, token in enumerate(tokens):
        clause = list(takewhile(lambda it: it.kind not in VERBS, reversed(found)))
        verb = nth(found, len(found) - len(clause) - 1)
        if token.also == "result" and verb.kind in ("add", "put", "swap"):
            result = list(takewhile(lambda it: it.goes_on_the_list, tokens[at + 1 :]))
            played = {it.code for it in clause if it.kind in ("card", "joker")}
            cards = {it.code for it in result if it.kind == "card" or verb.kind != "swap"}
            if (
                len(result) < 3
                or played.isdisjoint(cards)
                or any(it.kind == "rank" for it in result)
            ):
                raise UnreadableError("unexpected_word", word=quote(token.text))
        elif result:
            del result[0]
        else:
            found.append(token)
    return found
