"""An error's code and details, put into a sentence."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from scala40._words.language import CODES, Words
from scala40._words.players import Players

_QUOTED = 30
_WAYS_SHOWN = 4
_SEATS = ("seat", "to_move", "mover")


def quote(value: object) -> str:
    """A short piece of somebody's input, safe to print and to log."""
    if isinstance(value, int) and value.bit_length() > 64:
        return "…"  # Python refuses to print very long numbers.
    text = str(value)
    piece = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text[:_QUOTED])
    return piece if len(text) <= _QUOTED and len(piece) <= _QUOTED else piece[:_QUOTED] + "…"


def seats_in(details: Mapping[str, Any]) -> Iterator[int]:
    """The seats that a sentence with these details mentions. A program's own may hold anything."""
    yield from (details[name] for name in _SEATS if isinstance(details.get(name), int))
    if isinstance(faults := details.get("faults"), list):
        yield from (seat for fault in faults if isinstance(fault, dict) for seat in seats_in(fault))


def sentence(
    code: str,
    details: Mapping[str, Any],
    words: Words,
    names: Sequence[str],
    topic: str | None = None,
) -> str:
    if topic == "joined_later":
        details = {**details, "seat": int(details["word"])}
    try:
        keys = f"{code}.{topic}", f"{code}.{_variant(code, details)}"
        template = next(filter(None, map(words.errors.get, keys)), None) or words.errors[code]
        return _filled(template, details, words, names)
    except (KeyError, TypeError):
        # A later release's error, or a program's own, must still print.
        return f"{code} {dict(details)}" if details else code


def _filled(template: str, details: Mapping[str, Any], words: Words, names: Sequence[str]) -> str:
    facts = {name: _in_words(name, value, words) for name, value in details.items()}
    facts |= {name: Players([details[name]], names, words) for name in _SEATS if name in details}
    if "faults" in details:
        told = (sentence(fault["code"], fault, words, names) for fault in details["faults"])
        facts["faults"] = " ".join(told)
    if "lang" in details:
        facts["language"] = words.phrases[f"language.{details['lang']}"]
    message = template.format_map(facts)
    if "mover" in details:
        message = words.phrases["mover"].format(mover=facts["mover"], message=message)
    if "nearest" in details and "{nearest}" not in template:
        message = words.phrases["nearest"].format(nearest=details["nearest"], message=message)
    if details.get("path"):
        message = words.phrases["path"].format(path=details["path"], message=message)
    if "line" in details and "{line}" not in template:
        message = words.phrases["line"].format(line=details["line"], message=message)
    if "entry" in details:
        # People count moves from 1, as they do players.
        return words.phrases["entry"].format(entry=details["entry"] + 1, message=message)
    return message


def _variant(code: str, details: Mapping[str, Any]) -> str | None:
    if code == "opening_too_low":
        if not details["reachable"]:
            return "no_meld"
        return "unfinished" if details["reachable"] >= details["needed"] else None
    if code == "needs_option":
        return f"{details['option']}.{details['needs']}"
    if "fact" in details:
        return str(details["fact"])
    if code == "too_few_hidden" and not details["count"]:
        return "none"
    if code == "out_of_range":
        return _figure(details)
    if code in ("bad_length", "bad_hand_size"):
        is_exact = details["low"] == details["high"]
        if details.get("argument") == "names":
            return "exact_names" if is_exact else "names"
        return "exact" if is_exact else None
    return "empty" if details.get("word") == "" else details.get("end")


def _figure(details: Mapping[str, Any]) -> str:
    """Which number is out of range. Those of the score sheet have sentences for players."""
    figure = str(details["option"])
    if figure == "total" and str(details["word"]).isdigit():
        return "total.high"
    return "reentries.none" if figure == "reentries" and not details["high"] else figure


def _either(choices: list[str], words: Words) -> str:
    *others, last = choices
    return ", ".join(others) + words.phrases["or"] + last if others else last


def _translated(notation: str, words: Words) -> str:
    """English cards and moves in this language. A rank without its suit stays as it is."""

    def translated(found: re.Match[str]) -> str:
        word = found[0]
        return words.card_notation(CODES[word]) if word in CODES else words.keywords.get(word, word)

    return re.sub(r"\w+", translated, notation)


def _in_words(name: str, value: Any, words: Words) -> object:
    """Details hold cards in English notation, whatever the language of the sentence."""
    match name:
        case "card" | "cards" | "meld":
            return _translated(value, words)
        case "readings":
            return _either([str(_in_words("meld", meld, words)) for meld in value], words)
        case "ways":
            shown = ['"' + _translated(", ".join(way), words) + '"' for way in value[:_WAYS_SHOWN]]
            return _either(shown + ["…"] * (len(value) > _WAYS_SHOWN), words)
        case "choices":
            return _either(list(map(str, value)), words)
        case "expected":
            return words.phrases[f"expected.{value}"]
    return value
