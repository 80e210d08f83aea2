"""Words that add nothing, and the places where such a word could change the meaning after all."""

from scala40._words.patterns import rewritten
from scala40._words.tokens import Token

_DOUBTS = """
    # A move that is corrected, taken back or denied.
    noun|colour|end !edge* [also:sorry] !edge* noun|colour|ordinal|end -> doubt    a 6, sorry, a 7
    noun|verb+!spurn !edge* [also:no]                   -> doubt    throw the 3, nah
    verb+!have near+filler* [also:nothing+near]         -> doubt    lay nothing
    [also:nothing|also:apart|also:no] near+filler* near+noun|article|place|with|for|also:a -> doubt
    rest|all [also:but]                                 -> except   all but the kings
    [also:but] first|low                                -> *        but first I add the 8
    verb+!have|spurn !edge* [also:but] !edge* verb+!keep -> doubt    I can lay them, but I throw 3
    [also:instead|aside] verb                           -> doubt    instead of laying the kings
    # A question, a wish, or another time.
    edge [also:asks] near                               -> doubt    what to discard
    [also:tense] near+person|have|filler|to* verb|drew+near -> doubt    I already laid the kings
    [also:aux] for                                      -> doubt    sta per pescare
    [also:aux] verb+near                                -> -        sto pescando
    go|put [for+near] article|owner? shape|plural       -> doubt    going for a set
    [want] a|also:a named                               -> doubt    I need a joker
    [want] the other                                    -> doubt
    edge !take* [also:past] !take* edge                 -> doubt    I wanted that 9
    add|put [high+near] break                           -> doubt    l'8 lo attacco dopo
    # A number that is no card.
    rank [also:points+near]                             -> doubt    a king, 10 points
    named !edge* [also:per] rank+near near+filler* break|and|then -> doubt    a king, that's 10
    !named|article|also:a|and digit [also:left] !named* edge -> doubt    I have 3 left
    # A verb whose object would be skipped, or could be taken for another.
    edge !noun|article* [want|also:needy] !noun|verb* edge -> doubt    I'm free
    edge !noun* take article|filler* [filler+near+!also:please] !noun|verb|article* edge -> doubt
    throws that is? [filler|other+near+!also:please] near+filler|thing* break|spurn -> doubt
    drop near+!verb* [on|in|also:there] break|and|then  -> doubt    chuck the 8 on there
    add|place !edge* also:make|and|is [set.4] break|and|then -> doubt    attacco e faccio poker
    # A remark on a card, a meld or a move.
    noun is filler* [also:opinion]                      -> doubt    the pile is bad
    [also:opinion] to verb                              -> doubt    too risky to throw it
    is|and [also:opinion] verb+near                     -> doubt
    verb|with|for near+!verb|and|then* [also:held|also:opinion+near] -> *
    noun [also:held+near] break|and|then                -> doubt    kings in hand
    edge article? pile|stock [also:opinion+near] edge   -> doubt
    rank|place article|filler* [also:opinion+near]      -> *        three lovely kings
    [also:opinion] that? near+shape|plural|pile|stock|verb filler|owner* break|and|then -> doubt
"""


def without_fillers(tokens: list[Token]) -> list[Token]:
    """The tokens less the words that add nothing. An "and" or a "then" goes into the next gap."""
    kept, gap = [], ""
    for token in rewritten(tokens, _DOUBTS):
        gap += token.gap
        if token.kind in ("and", "then"):
            gap += token.text
        elif token.kind != "filler":
            kept.append(token._replace(gap=gap))
            gap = ""
    return kept
