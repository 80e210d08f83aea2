"""Articles, colours and counts, joined to what they are said of.

A number may be a count or a rank, and "a" an article or an ace. Where the spelling and the
neighbouring words do not tell which, that is a doubt, and the text is read in both ways.
"""

from functools import cache
from typing import Literal, TypeAlias

from scala40._words import languages
from scala40._words.doubts import Choose
from scala40._words.language import Lang
from scala40._words.patterns import ARTICLES, SHAPES, is_word, may_be_plural, rewritten, tags
from scala40._words.tokens import Token, nth, spelled

#: A list of cards with their suits, one without, such a list among other words, or part of a turn.
Setting: TypeAlias = Literal["cards", "hand", "sentence", "turn"]

_ACE, _TWO, _FOUR, _EIGHT = 0, 1, 3, 7
_MAY_BE_LED = frozenset({"noun", "article", "colour", "owner", "ordinal", "end"})
_WORD_OR_CARD = """
    ["da"] rank "a"|"A" rank|card                   -> from     da 5 a 9, in either language
    from|"da" the? rank|card ["a"|"A"] rank|card    -> to
    [one] rank:2 listed                             -> ace      one two three of hearts
    rank:K|rank:2 [a-suit+turn]                     -> * / suit
    pair|rank [of] my|the plural|suit               -> -        both of my kings
    pair|of [my] plural|suit|shapes                 -> -
    !rank rank [a-suit+turn]                        -> suit / on suit  il 3 a cuori
    named|shape [a-suit+turn]                       -> suit     scala a fiori
    [a-suit+turn]                                   -> a suit   discard a spade
    [also:for+turn] article|also:a|shape            -> for      as a run
    joker|it|shape|suit|plural [also:for+turn] rank|card -> for / *  the joker as 7
    the|all|one|a [also:a|also:to]                  -> *
    [also:to] near+noun|owner|article|ordinal+!named|suit -> to
    !edge [also:to+turn+near] listed+!rank:A        -> to / *   7c a 2
    [also:a] near+noun|colour|ordinal+!named|suit|number -> a
    [also:a] !listed                                -> *
    [also:a] rank:2|rank:K+!word listed+!also:a     -> *        a 2 3 4
    [also:a] word listed+!also:a                    -> * / a    a joker 3 of hearts
    named [also:a+near+!turn|sentence] word         -> * / a
    [also:a] word                                   -> a        a king
    [also:a+"A"+turn+near]                          -> *        add A 7
    [also:a+"A"+turn] listed listed                 -> *
    [also:a+turn] listed                            -> a / *    add a 7
    named [also:a+near]                             -> *        K a 7
    [also:a] listed listed+!also:a                  -> *
    [also:a+"A"+!articles]                          -> *        A 7
    [also:a+sentence] listed                        -> a        a 7 and a 9
    [also:a] listed                                 -> * / a
"""


def counted(tokens: list[Token], lang: Lang, choose: Choose, setting: Setting) -> list[Token]:
    """The tokens, with each article, colour and count made part of its noun."""
    # A phone makes a capital of the first "a", but not of the others.
    style = ["articles"] * any(token.also == "a" == token.text for token in tokens)
    tokens = _with_articles(rewritten(tokens, _WORD_OR_CARD, [setting, *style], choose))
    found: list[Token] = []
    at = 0
    while at < len(tokens):
        before = nth(found, len(found) - 1)
        token, second, third = (nth(tokens, at + step) for step in range(3))
        number = second if token.kind == "times" else token
        has_times = "times" in (token.kind, second.kind) and _is_small(number)
        is_postfix = number is second or not (third.names_a_card and third.follows_closely)
        if has_times and is_postfix and before.names_a_card:  # "king x2", "il 6 due volte"
            found[-1], at = _with_count(before, number), at + 2
            continue
        # In "2x king" and "2 x 7" the count comes first, and in "4 x2" it does not.
        is_times = second.kind == "times" and (bool(third.gap) or not second.gap)
        length = 2 if is_times and has_times and not is_postfix else 0
        if not length:
            verdict = _is_count(before, token, second, third, lang, setting, len(tokens) > 2)
            length = choose(("count", at), 2) if verdict is None else verdict
        if length:
            noun, text = _with_count(tokens[at + length], token), spelled(tokens[at:][: length + 1])
            token = noun._replace(text=text, gap=token.gap, article=token.article)
        if token.article == "any":  # "one of the two sevens"
            token = _with_count(token, token)._replace(copies=0, plural=False)
        found.append(token)
        at += length + 1
    return found


def _with_count(noun: Token, number: Token) -> Token:
    noun = noun._replace(kind="rank", suit=None) if may_be_plural(noun) else noun
    return noun._replace(copies=2 if number.rank is None else number.rank + 1)


def _is_small(token: Token) -> bool:
    """Whether this is a number that could count cards of one rank."""
    is_number = _TWO <= (token.rank or 0) <= _FOUR or token.text == "1"
    return token.kind == "rank" and is_number and not token.plural


def _is_count(
    before: Token,
    number: Token,
    noun: Token,
    after: Token,
    lang: Lang,
    setting: Setting,
    many: bool,
) -> bool | None:
    """Whether the number counts the noun, or ``None`` if it may. ``many``: more is said."""
    if not noun.follows_closely or (number.article == "a" and number.kind != "pair"):
        return False
    is_group = not tags(noun).isdisjoint(("shape", "shapes", "thing", "face", "suit"))
    if number.kind == "pair":
        return noun.names_a_card or is_group
    is_led = before.names_a_card and not before.copies and number.goes_on_the_list
    is_parted = noun.article and not (noun.plural or number.article == noun.article == "all")
    if number.kind != "rank" or number.plural or is_parted:
        return False
    if noun.plural or noun.kind in ("thing", "face"):
        is_number = _TWO <= (number.rank or 0) <= _EIGHT or number.text == "1"
        return is_number and (not is_led or (noun.plural and _is_small(number)))
    if not _is_small(number):
        return False
    if is_group:
        return not is_led and before.kind not in SHAPES and noun.kind not in ("run", "suit")
    has_two_copies = noun.kind != "card" or may_be_plural(noun) or number.rank in (_ACE, _TWO)
    if not (noun.names_a_card and has_two_copies) or noun.text == "1":
        return False
    is_alone = not is_led and not after.goes_on_the_list and before.kind not in SHAPES
    if number.rank == _ACE:
        is_clear = is_word(noun) and (noun.rank or 0) > _TWO
        return is_clear or (is_alone and (is_word(noun) or setting == "sentence"))
    rank, in_words = number.rank or 0, is_word(number)
    step = 1 if noun.rank is None else noun.rank - rank
    is_row = before.rank == rank - step or (after.rank == rank + 2 * step and not after.article)
    if abs(step) == 1 and is_row:  # "due tre quattro", "2 jolly 4"
        is_alike = in_words == is_word(noun) and (noun.kind != "joker" or not in_words)
        return False if is_alike or setting == "cards" else None
    if number.article == "all":  # "i due 3"
        return True
    if not is_word(noun):
        if in_words:  # "two 7s", "due 7"
            is_whole = noun.kind == "card" and " " not in noun.text
            return True if may_be_plural(noun) or (is_alone and not is_whole) else None
        if may_be_plural(noun) and noun.text[-1] == "s":  # "2 7s"
            return True if is_alone and setting == "sentence" else None
        may_count = noun.kind == "rank" and (noun.text.isalpha() or _unchanged(lang))
        return None if may_count and is_alone and setting in ("sentence", "turn") else False
    spoken = (it for it, words in languages().items() if number.text.lower() in words.ranks)
    unchanged = _unchanged(next(spoken, lang))
    if noun.kind != "joker" and not unchanged:  # "two king"
        return None if setting == "turn" and is_alone else False
    if noun.kind == "card" and abs(step) == 1 and setting != "turn":  # "due tre di cuori"
        return False
    if setting == "turn":
        is_clear = in_words and abs(step) > 2
    else:
        is_clear = noun.rank is None or abs(step) > 1 if in_words else many or setting == "sentence"
    is_plural = noun.kind == "joker" or noun.text.lower() in unchanged
    return True if is_alone and is_plural and is_clear else None


@cache
def _unchanged(lang: Lang) -> frozenset[str]:
    """The names of ranks that this language does not change in the plural."""
    lists = (languages()[lang].spoken[role].replace("/", ", ") for role in ("rank", "ranks"))
    return frozenset.intersection(*(frozenset(names.split(", ")) for names in lists))


def _with_articles(tokens: list[Token]) -> list[Token]:
    """An article or a colour that has no noun after it stands for a card: "the red one"."""
    found: list[Token] = []
    lead = None  # what has been said of the noun that is coming
    for at, token in enumerate(tokens):
        before, after = nth(found, len(found) - 1), nth(tokens, at + 1)
        colour = token.kind.removesuffix(".after") if "colour" in tags(token) else ""
        if colour and colour != token.kind and before.names_a_card and not lead:
            found[-1] = before._replace(colour=colour)
            continue
        article = token.kind if token.kind in ARTICLES else ""
        if lead:
            article = max(lead.article, article, key=("", *ARTICLES).index)
            token = token._replace(gap=lead.gap, colour=lead.colour)
        token, lead = token._replace(article=article, colour=colour or token.colour), None
        has_noun = after.follows_closely and not tags(after).isdisjoint(_MAY_BE_LED)
        # In "the joker of the run" and "the end of the run", the "of" tells a place.
        tells_place = not tags(before).isdisjoint(("joker", "end")) and after.kind != "suit"
        if token.kind == "of" and (tells_place or not has_noun):
            found.append(token._replace(article=""))
        elif not (token.kind in ARTICLES or colour):
            found.append(token)
            lead = token._replace(gap=" ") if token.kind in ("my", "your", "his") else None
        elif has_noun:
            lead = token
        elif token.kind not in ("the", "all") or token.colour:
            found.append(token._replace(kind="thing"))
    return found
