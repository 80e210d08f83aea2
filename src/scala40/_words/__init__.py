"""All that the library says or reads, with a folder for each language."""

from functools import cache

from scala40._words.language import Lang, Words


@cache
def languages() -> dict[Lang, Words]:
    """The words of each language. A program that only plays moves never loads them."""
    from scala40._words import english, italian

    return {"en": english.WORDS, "it": italian.WORDS}
