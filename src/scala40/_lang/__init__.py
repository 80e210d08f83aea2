"""Floor 0: English, Italian, and text read into plain tokens. Knows no class from above."""

from scala40._lang import english, italian
from scala40._lang.words import Lang, Words

LANGUAGES: dict[Lang, Words] = {"en": english.WORDS, "it": italian.WORDS}
