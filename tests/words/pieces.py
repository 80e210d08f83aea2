"""Words and signs that, strung together at random, come close to cards and moves."""

PIECES = (
    *("draw", "take", "deal", "lay ", "add ", "swap ", "discard ", " low", " high"),
    *("pesca", "prendi", "distribuisci", "cala ", "attacca ", "scambia ", "scarta "),
    *(" prima", " dopo", "seven", "sette", "ace", "re", " of ", " di ", "hearts", "cuori"),
    *("7H ", "8H ", "9H ", "7♥", "8♥", "7♠", "7♦", "A♥", "K♥", "2♥", "7C ", "JK", "jolly", "*"),
    *("10", "0", "1", "7", " 0", " 100001", "A", "J", "Q", "K", "t", "C", "H", "F", "P"),
    *("♥", "♠", "♡", "❤", "🃏", "🂡", "🂬", "🂠", "\ufe0f", "\ufeff", "\u200e", "\u212a", "İ"),
    *(" ", " ", " ", " ", ",", ";", "-", "(", "]", "\n", "\xa0", "\x00", "\ud800", "²", "٣", "{}"),
)

#: The same for whole turns. They name the cards of the positions in `turns.py`.
WORDS = (
    *("take", "draw", "lay", "lay", "add", "add", "swap", "discard", "open", "put", "low", "high"),
    *("prendo", "calo", "calo", "attacco", "attacco", "scambio", "scarto", "metto", "dopo"),
    *(
        "to",
        "al",
        "from",
        "dal",
        "and",
        "e",
        "with",
        "con",
        "for",
        "a",
        "A",
        "as",
        "of",
        "di",
        "l'",
    ),
    *("set", "tris di", "poker", "run", "scala", "kings", "re", "three", "tre", "pile", "mazzo"),
    *("4♠", "5♠", "9♠", "7♥", "8♥", "9♥", "K♥", "K♣", "K♦", "A♠", "JK", "JK", "jolly", "7s", "Q"),
    *("4", "5", "7", "8", "9", "K", "0", "1", "2", "3", "♠", "♥", "cuori", "picche"),
    *("it", "lo", "the", "i", "two", "due", "pair", "x", "my", "Anna", "drew", "pescata", "one"),
    *("close", "chiudo", "everything", "except", "down", "via", "on", "sul", "after", "keep"),
    *("have", "non mi serve", "throw", "first", "other", "red", "card", "not", "please", "turn up"),
    *("#", "=", "|", "+", ",", ",", ".", "\n", "-", "“", "😀"),
)
