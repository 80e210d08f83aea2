"""The files in text1/ never change, and keep their meaning as editors and chats mangle them."""

import re
import textwrap
import unicodedata

import pytest

from scala40 import Record, Transcript, from_text, to_text
from scala40._storage.text.wording import wording_of
from tests.storage.soundness import LANGUAGES
from tests.storage.text.texts import TEXT_1, kept, named

FILES = [(name, lang) for name in named() for lang in LANGUAGES]


def saved(name, lang):
    return (TEXT_1 / f"{name}.{lang}.txt").read_text("utf-8")


@pytest.mark.parametrize(("name", "lang"), FILES)
def test_each_file_holds_its_value_and_is_still_written_so(name, lang):
    value, text = named()[name], saved(name, lang)
    read = from_text(text, type(value), lang)
    assert read == value if isinstance(value, Record | Transcript) else kept(read) == kept(value)
    # A whole sheet is JSON, which is written in its newest format.
    assert to_text(value, lang).replace('"format":3,', "").rstrip() == text.rstrip()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_files_use_every_word(lang):
    used = set(re.findall(r"[\w-]+", " ".join(saved(name, lang) for name in named())))
    _, keys, words = wording_of(lang)
    assert {*keys.values(), *words.values()} - used == {words["player"]}
    assert len(list(TEXT_1.glob(f"*.{lang}.txt"))) == len(named())


def by_line(change):
    return lambda text: "\n".join(map(change, text.splitlines()))


MANGLINGS = {
    **{
        f"line ends {end!r}": lambda text, end=end: text.replace("\n", end)
        for end in ("\r\n", "\r", "\r\r\n", "\n\n", "\x85", "\u2028", "\v")
    },
    **{
        encoding: lambda text, encoding=encoding: text.encode(encoding)
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32")
    },
    "byte-order mark": lambda text: "\ufeff" + text,
    "comments": lambda text: "# ours; P1: draw\n\n" + by_line("{} # why?".format)(text),
    "indented": by_line("\t  {}  ".format),
    "quoted": by_line("> > {}".format),
    "in backticks": by_line("`{}`".format),
    "fenced": "```text\n{}\n```\n".format,
    "hard spaces": lambda text: text.replace(" ", "\xa0"),
    "double spaces": lambda text: text.replace(" ", "  "),
    "no spaces": lambda text: re.sub("([;,:]) ", r"\1", text),
    "French spaces": lambda text: re.sub("([;:=])", r" \1 ", text),
    "accents apart": lambda text: unicodedata.normalize("NFD", text),
    "dashes": lambda text: text.replace("-", "–"),
    "curly quotes": lambda text: re.sub('"(.*?)"', r"“\1”", text),
    "capitals": by_line(lambda line: line[:1].upper() + line[1:]),
    "emoji": lambda text: re.sub("([♣♦♥♠])", "\\1\ufe0f", text),
    "emoji by name": lambda text: text.replace("♥", ":hearts:").replace("♠", ":spades:"),
    "direction marks": by_line("\u200e{}\u200f".format),
    "a part to a line": lambda text: text.replace("; ", "\n"),
}


@pytest.mark.parametrize("how", MANGLINGS)
def test_mangled_files_mean_the_same(how):
    for name, lang in FILES:
        cls, text = type(named()[name]), saved(name, lang)
        read, clean = from_text(MANGLINGS[how](text), cls, lang), from_text(text, cls, lang)
        if cls is Record and how == "comments":  # A record keeps them, as its notes.
            assert read.notes[0].startswith("ours; P1: draw\nwhy?")
            read, clean = (
                Record(each.start, each.moves, names=each.names) for each in (read, clean)
            )
        elif cls is Record and clean.notes:  # Mangled words are other words.
            read, clean = (
                (each.start, each.moves, each.names, [*each.notes]) for each in (read, clean)
            )
        assert read == clean, name


@pytest.mark.parametrize("width", [20, 33, 72])
def test_a_position_may_be_wrapped(width):
    for name, lang in FILES:
        cls, text = type(named()[name]), saved(name, lang)
        wrapped = textwrap.fill(text, width, break_long_words=False, break_on_hyphens=False)
        if cls not in (Record, Transcript):
            assert from_text(wrapped, cls, lang) == from_text(text, cls, lang), name
