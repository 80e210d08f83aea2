"""All that the library says or reads, with a folder for each language."""

from scala40._words import english, italian
from scala40._words.language import Lang, Words

LANGUAGES: dict[Lang, Words] = {"en": english.WORDS, "it": italian.WORDS}
