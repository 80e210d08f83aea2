"""What keyboards, word processors and chat programs make of plain text, undone."""

import re
from unicodedata import normalize

_WRITTEN_AS = {
    # A soft hyphen, the two emoji selectors, and the frame of a keycap emoji.
    "": "\xad\ufe0e\ufe0f\u20e3",
    # Hard and zero-width spaces, and direction and byte-order marks.
    " ": "\xa0\u202f\u200b\u200c\u200d\u2060\u200e\u200f\ufeff",
    "'": "‘’ʼ´`‹›",
    '"': "“”„«»",
    "-": "‐‑‒–—―−",
    "10": "🔟",
}
# Bytes of Windows-1252, as "surrogateescape" leaves them. Other bytes match no word.
_ESCAPED = str.maketrans("\udc91\udc92\udc93\udc94\udc96\udca0\udcec\udccc", "''\"\"- ìÌ")
_TABLE = {ord(sign): meant for meant, signs in _WRITTEN_AS.items() for sign in signs} | _ESCAPED
# macOS may write an accent apart from its letter. Joining an endless row of them takes too long.
_LOOSE_ACCENTS = re.compile(r"\w[\u0300-\u036f]{1,3}")


def plain(text: str) -> str:
    """The text with straight quotes, hyphens, common spaces, and accents on their letters.

    Line ends and letter case stay as they are.
    """
    return _LOOSE_ACCENTS.sub(lambda found: normalize("NFC", found[0]), text.translate(_TABLE))
