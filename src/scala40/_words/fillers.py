"""Words that add nothing, and the places where such a word could change the meaning after all."""

from scala40._words.patterns import rewritten
from scala40._words.tokens import Token

# A correction, a refusal, a contrast, a report of the past, or a remark that is no move.
_DOUBTS = """
    noun|colour|end !edge* [also:sorry] !edge* noun|colour|ordinal|end -> doubt  a 6, sorry, a 7
    noun|verb+!spurn !edge* [also:no]                   -> doubt    throw the 3, nah
    verb+!have near+filler* [also:nothing+near]         -> doubt    lay nothing
    [also:nothing] near+filler* near+noun|article|place|with|for -> doubt  niente tris
    rest|all [also:but]                                 -> except   all but the kings
    [also:but] first|low                                -> *        but first I add the 8
    verb+!have|spurn !edge* [also:but] !edge* verb+!keep -> doubt   I can lay them, but I throw 3
    [also:tense] near+person|have|filler* verb+near     -> doubt    I already laid the kings
    [also:instead|aside] verb                           -> doubt    instead of laying the kings
    go|put [for+near] article|owner? shape|plural       -> doubt    going for a set
    rank [also:points+near]                             -> doubt    a king, 10 points
    named [also:points|also:per] rank+near              -> doubt    a king for 10
    verb|with|for near+!verb|and|then* [also:held+near] -> *
    noun [also:held+near] break|and|then                -> doubt    kings in hand
    drop near+!verb* [on|in|also:there] break|and|then  -> doubt    chuck the 8 on there
    verb near+!verb|and|then* [also:opinion+near]       -> *
    rank|place|with article|filler* [also:opinion+near] -> *        three lovely kings
    [also:opinion] near+shape|plural|pile|stock|verb near+filler|player* break|and|then -> doubt
    shape|plural|pile|stock is filler* [also:opinion]   -> doubt    the pile is bad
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
