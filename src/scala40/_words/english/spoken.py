"""The words that players type, by their role. `lexicon` explains the spelling."""

from scala40._words.english.small_talk import CANT, SMALL_TALK


def _verbs(regular: str, others: str = "") -> str:
    """Each form of some verbs, as a choice. A letter that doubles before "ing" is given twice."""
    forms = others.split()
    for stem in regular.split():
        verb = stem[:-1] if stem[-1] == stem[-2] and stem[-1] in "bgmnpt" else stem
        stem, third = stem.removesuffix("e"), "es" if verb.endswith(("h", "s", "x")) else "s"
        forms += [verb, verb + third, f"{stem}ed", f"{stem}ing", f"{stem}in"]
    return f"({'|'.join(forms)})"


_THROW = _verbs(
    "toss chuck dump ditch dropp binn pitch trash junk scrapp burn lose yeet sling fling "
    "turf piff muck flick bung sluff slough unload offload sacrifice axe cull lobb release",
    "throw throws throwing throwin threw thrown shed sheds shedding thro trow thrw",
)
_TAKE = _verbs(
    "grabb snagg nabb snatch scoop collect claim nick pinch swipe yoink bagg accept lift",
    "take takes taking takin tak tke",
)
_PICK = "(pick|picks|picking|pickin|pik)"
_LAY = "(lay|lays|laying|layin|laid|layed|lie)"
_PUT = _verbs(
    "place play popp slapp slot slide slipp plonk plopp whack shove hang move insert park tuck "
    "slam smack plant send",
    "try tries trying put puts putting puttin stick sticks sticking stuck do doing",
)
_ADD = _verbs(
    "add attach append tack tagg hook link join connect extend lengthen continue complete fitt "
    "fill grow stretch capp",
    "attatch atach",
)
_SWAP = _verbs("swapp swopp switch trade subb exchange replace substitute")
_STEAL = _verbs(
    "change rescue retrieve recover reclaim redeem liberate robb",
    "free frees freeing freed steal steals stealing stole buy buys buying",
)
_GO = "(go|goes|going|goin|went|come|comes|coming)"
_I_AM = "(im|i m|i am)"
_IT = "(it|that|this|them|that one|that card|this one|this card|one)"
_DONT = "(dont|don t|do not|doesnt|doesn t|does not|didnt|didn t)"

WORDS = {
    # Cards.
    "rank": "ace/bullet, two/deuce/duce, three/trey/thre, four, five, six, seven/sevn, "
    "eight/eigth/eigt, nine/nien, ten, jack/knave/jak, queen/lady/quen/qeen, king/cowboy/kng",
    "ranks": "aces/bullets/a's, twos/deuces/2's, threes/treys/3's, fours/4's, fives/5's, "
    "sixes/6's, sevens/7's, eights/8's, nines/9's, tens/10's, jacks/knaves/j's, "
    "queens/ladies/q's, kings/cowboys/k's",
    "suit": "clubs/club/clovers/clover/clbs, "
    "diamonds/diamond/dimonds/dimond/diamons/diams/dias/diam, "
    "hearts/heart/hrts/herts/haerts, spades/spade/spds/spaeds/spads",
    "joker": "joker, jkr, jokr, wild, wildcard, wildie, jester, clown",
    "jokers": "jokers, jkrs, jks, wilds, wildcards, wild cards",
    "the joker": "the joker in it",
    "face": "(face|picture|court) card, picture",
    "faces": "(face|picture|court) cards, faces, pictures",
    "red": "red",
    "black": "black",
    "thing": "card, cards, crd, ones, something, thing, guy, one more",
    "it": "it, (that|this) one, them, em, those ones, "
    "(all|both|the two|the three|all three|all four) of them",
    "drew": "drew, drawn, (picked|pulled|got) from the (deck|stock), just (got|pulled), pulled",
    "took": "took, taken, grabbed, picked, picked up",
    "highest": "highest, biggest, most expensive, priciest, largest, heaviest",
    "lowest": "lowest, smallest, cheapest",
    "rest": "everything, everything else, the rest, the lot, it all, all the rest, the others, "
    "(all my|all the|all of my|the remaining|my remaining|the other) cards, "
    "(my|the) (whole|entire) hand, the rest of (my hand|my cards|them|it), the whole lot",
    "leftover": "leftover, (whats|what is|whatever is|whatevers) (left|left over), "
    "(card|one) (left|thats left|i have left|left over), (remaining|only) (card|one)",
    "other": "other",
    "twin": "duplicate, dupe, dup, double, doubled",
    # Articles and counts.
    "the": "the, teh, tha",
    "that:asks": "what",
    "that": "that, this, whatever, those, these, dat",
    "a": "an, another, a single, single, a lone, lone",
    "one": "one",
    "any": "one of, 1 of, either of, either",
    "all": "all, all of, every",
    "pair": "pair, both, couple, two copies",
    "times": "×, x, times",
    # Melds, and places.
    "meld": "meld, combo, combination, row, lot, line",
    "melds": "melds, combos, combinations",
    "#": "number, num, nr, #",
    "set": "set, group, book",
    "sets": "sets, groups, books, trios, triples, triplets",
    "set.3": "trio, triple, triplet, trip, trips, tris, (three|3) of a kind, 3oak, 3 oak, prial",
    "set.4": "quad, quads, quartet, poker, (four|4) of a kind, 4oak, 4 oak",
    "run": "run, sequence, seq, straight, str8, (straight|running) flush, flush, ladder, "
    "scale, street, series, scala, staircase",
    "runs": "runs, sequences, straights",
    "on": "(on|at|to) (each|either|both) (end|ends|side|sides) of, on, onto, on to, into, in to, "
    "at, upon, next to, beside, alongside, →, in with, (straight|right) (on|onto|into|to)",
    "first": "first, 1st, firstly, first of all, first off",
    "second": "second, 2nd",
    "third": "third, 3rd",
    "fourth": "fourth, 4th",
    "fifth": "fifth, 5th",
    "last": "last, final, latest, newest",
    "longest": "long, longer, longest, bigger",
    "shortest": "short, shorter, shortest, smaller",
    "low:rank": "low",
    "high:rank": "high",
    "low": "(low|lower|left|bottom|front) (end|side), left, bottom, start, beginning, front",
    "high": "(high|higher|upper|top|right) (end|side), right",
    "top": "top, end, (back|far|tail) end, tail",
    "low on": "before, below, under, underneath, beneath",
    "high on": "after, above",
    "pile": "pile, piles, discards, "
    "(discard|discards|waste|trash|junk|throw|open) (pile|stack|heap), "
    "waste, the (trash|bin|dump|garbage|rubbish|heap), face up, faceup, upcard, up card, showing, "
    "(face up|faceup|visible|exposed|open|upturned) (card|one|pile)",
    "stock": "stock, deck, pack, stack, talon, stockpile, (stock|draw|drawing|closed|main) "
    "(pile|deck|stack), (face down|facedown|blind|hidden|covered|closed|mystery|fresh|random|"
    "unknown) (|card|one|pile), new (card|one)",
    # Players.
    "i": "i, im, ill, ive, id, i (m|ll|ve|d), imma, ima",
    "he": "you, u, him, he, she, hes, shes, they",
    "my": "my, mine, our, my own",
    "your": "your, yours, ur, yer, their, theirs, (the |my |)(opponent|opponents|bots|computers)",
    "his": "his, her, hers",
    # Verbs.
    "draw": "drwa, darw, (go|going) blind, (roll|rolling) the dice, top deck, topdeck, "
    "lucky dip, (test|testing|push|pushing) my luck, "
    "(dig|digging|dip|dipping) (in|into), gamble, "
    "(take|taking) (a gamble|a punt|pot luck), (flip|turn) me one, another one, one more card, "
    "one more please, draw, draw 1, next card, draws, drawing, drawin, drw, pull, pulls, "
    "pulling, hit me, hit, deal me (|in|one|a card|another), "
    "(gimme|give me) (a card|another card|one|another|another one), twist, go fish, go fishing, "
    "fish, (try|trying|chance) my luck, take (a chance|my chances)",
    "take": f"(may|can|could) i (have|get), {_TAKE}(| back), {_PICK}(| up), pickup, "
    f"{_PICK} {_IT} up, gimme, (give|hand|pass) me, (ill|i ll|i will|let me|lemme) have, "
    "(im|i m) having, (is|thats|its) mine, dibs(| on), (thanks|thank you|thx|ty|cheers|ta) for, "
    "come to (papa|mama|daddy|me)",
    "take:needy": "(get|gets|getting|gettin)(| back)",
    "want": "want, wants, wanna, need, needs, would like, (id|i d) like, fancy",
    "want:past": "needed, wanted",
    "deal": "deal, deals, dealing, dealt, redeal, deal (again|the next round|the cards), "
    "(next|new) (round|hand|deal)",
    "lay": "(put|puts|putting|set|setting|slap|bring|bringing) (out|forth), (set|setting) down, "
    f"plonk down, {_LAY}(| down| out), laydown, melding, melded",
    "lay:make": "table, tabling, tabled, (make|makes|making) it, made, build, builds, built, "
    f"{_verbs('make form create show spread reveal present declare')}",
    "lay:result": "making, forming, creating, to (make|form), (which|that) makes",
    "open": f"{_verbs('open')}(| up), {_GO} down, {_I_AM} down, (get|getting) (down|on the board)",
    "add": f"top up, topping up, {_ADD}, {_LAY} off, layoff, build on, "
    "(finish|finishing|finishes|round|top) off",
    "add on the": "(complete|completing|finish off|finishing off|round off|fill out) the",
    "put": _PUT,
    "go": "(theres|there is|got|have) (room|space|a spot|a place) for, sits, lives, works, "
    f"{_GO}, belongs, heres, here (is|are|come|comes|go|goes), theres, there (is|are), "
    "behold",
    "go on": "joins, (is|are) joining",
    "down": "(on|onto|to) the (felt|baize|mat|cloth|board|floor), (straight|right) down, down, "
    "(on|onto|to) (the |)(table|board)",
    "away": "(gets|get|is getting) (tossed|discarded|thrown|binned|dumped|chucked)(| away| out), "
    "away, out, outta here, gone, bye, bye bye, byebye, goodbye, so long, see ya, cya, farewell, "
    "adios, begone, (can|has to|must|gotta|needs to|has got to) go, there goes, for you, "
    "(out|away|off) (goes|with), good riddance, is toast, 🗑, 🚮",
    "away it": "(straight |)(back |)(out|away|off) (it goes|she goes|you go)",
    "swap": f"(buy|bail|break|spring|prise|pry) out, (cash|cashing) in, {_SWAP}(| out| in| back), "
    "free up",
    "swap:needy": f"{_STEAL}(| out| in| back)",
    "discard": "dicard, disard, (let|letting) (him|her|you) have, (passing|pass) with, "
    "(present|gift) for (you|ya|u),  (jettison|jettisoning|banish|evict|donate), "
    "(relinquish|eject), (u|ya) can have, "
    "(get|getting) (shut|shed) of, (wave|waving) bye to, (bid|bidding) farewell to, "
    "get shot of, getting shot of, (kick|kicking|boot|booting|knock) out, "
    "(wave|waving|kiss) goodbye to, (pass|passing|gift|gifting|hand|handing|leave|leaving) you, "
    "do away with, (be|being) rid of, (hand|handing) over, (cast|casting) (off|aside|away), "
    f"deep six, {_verbs('discard')}, disc, dis, dsc, {_THROW} (away|out|off|back), throwaway, "
    "(get|gets|getting|got) rid of, rid of, (let|letting) go of, (give|giving) (up|away|you), "
    "(dispose|disposing) of, (part|parting) with, (say|saying) (bye|goodbye) to, you can have, "
    "(end|ending|finish|finishing) (my |the |)(turn|go) with, (end|ending) with",
    "discard it": f"{_THROW} (it|that) (away|out|back), "
    "(put|putting|send) it (right |straight |)back",
    "drop": f"{_THROW}, give, giving, thorw, trhow",
    "let": "let, letting",
    "close": "out on, (thats|that is) (the |my |)(round|hand|win|ball game), "
    "(thats|that is) me (out|finished), "
    "(win|winning|take|taking) the (round|hand), (wrap|wrapping) it up, "
    f"(empty|emptying|clear|clearing) my hand, {_verbs('close finish')}(| out), {_GO} out, "
    f"{_I_AM} out, i win, ftw, for the win, to win, rummy, game over, thats game",
    "close:out": "(goes|went) out",
    "and close": "and out",
    "and away": "and out (goes|with)",
    "have": "have, has, ve, got, gotten, have got, hold, holding, had, having",
    "keep": "holding back, hold back, keep, keeps, keeping, save, saving, "
    "(hold|holding|hang|hanging) (on to|onto)",
    "spurn": "nothing (|good )(on|in) (the|that) pile, not (that|that one|this one), "
    "(you can|u can) keep, keep your, "
    "(dont|don t|do not) touch, (have|got) no use for, wont be needing, (is|are) no help, "
    "(am|im|i m) not (after|keen on), "
    f"{_DONT} (|really )(want|need|like|fancy|care for|care about|help|help me), {CANT} use, "
    "no (use|need) for, not (taking|interested in|interested|touching), pass on, leave, leaving, "
    "skip, skipping, ignore, (is |s |)(no good|no use|no help)(| to me| for me), "
    "is (useless|junk|rubbish|garbage)(| to me| for me), (wont|won t) (take|need)",
    "turn": f"{_verbs('turn flipp')} (up|over), {_verbs('flipp')}, turned, turns",
    # Small words.
    "and": "and, n, nd, &, +, plus, also, as well as, so, followed by, because, cos, coz, cuz",
    "and:but": "but",
    "then": "then, thn, comma, period, full stop, next, after that, afterwards, finally, lastly, "
    "after which",
    "of": "of, o",
    "in": "in, between",
    "from": "from, frm, off, off of, out of, starting (at|from)",
    "to": "to",
    "to:range": "through, thru, up to, till, til, until, through to, all the way to",
    "with": "(that|which) (ends|starts|begins|finishes) (in|with|at|on), "
    "(ending|starting|beginning) (in|with), (that|which) has, containing, with, w, wit, wth, "
    "using, use, uses, used, along with, together with, including",
    "among": "one of (them|which)",
    "for": "(playing|covering|filling) the (part|role|gap) of, covering, covers, doubling as, "
    "as my, takes the place of, taking the place of, pretending to be, for, =, "
    "in (exchange|return) (of|for), in the place of, as the, "
    "(standing in|stands in|standing|stands|filling in|fills in|subbing|subbing in) for, "
    "(acting|acts|counting|counts|playing) as, to be, being, representing",
    "for:instead": "instead of, in place of",
    "joker for": "jokers the",
    "with my": "between my",
    "for joker": "(for|in place of) the one, where (the|his|her|your|that) (joker|wild) (is|sits|"
    "was), in its (place|spot), where the joker (is|was), in the jokers (place|spot)",
    "except": "except, except for, but not, apart from, other than, without, minus, excluding, bar",
    "card or a": "a",
    "card or for": "as",
    "filler:please": "please, pls, plz, plse, thanks, thank (you|u), thanx, thx, thnx, tnx, ty, "
    "tysm",
    "is": "is, are, am",
    "filler:sorry": "sorry, soz, sry, oops, whoops, instead, actually, rather, better, um, umm, "
    "uh, er, erm, "
    "my bad, correction",
    "aside": "rather than, (hope|hoping|praying|fishing|wishing) for, in the hope of, in hopes of",
    "remove": "remove, removes, removing, (take|takes|taking|get|getting|pull) out",
    "middle": "middle, centre, center",
    "on set": "to the other (three|3)",
    "on middle meld": "in the middle (meld|one)",
    **SMALL_TALK,
    # What would make the move a wish, a question or its opposite.
    "doubt": "the hell i, not, no, dont, don, never, cant, cannot, wont, nor, neither, or, if, "
    "unless, "
    "whether, when, maybe, perhaps, might, could, should, would, can, may, shall, why, how, "
    "was, were, what (is|are|do|does|about|if|now), whats, "
    "i mean, i meant, next go, take (it|that) back, wait, undo, cancel, later, next (turn|time), "
    "last (turn|time), "
    "(do|did|will|must) i, ?",
}

#: The words that come with a hand to be counted. There they take the place of any other role.
IN_A_HAND = {
    "pair": "double",
    "filler:per": "for, total, pay, paying, make, makes, comes to, come to, worth",
    "filler:left": "left",
    "filler": "(|i )(was|were) (so|very|this) close, so close, (almost|nearly) (had it|made it), "
    "(|i )(was |)(one|a) (turn|go|move) (away|short|off|from going out|from closing), "
    "(|i )(never|didnt|didn t|couldnt|couldn t) (even |)(open|opened|go down|get down), "
    "(a |)(disaster|nightmare), (what|whats) (is |)the damage, my (score|total|count), "
    "(add|tot|count) (it|them|these|that|this) up for me, (im|i m) afraid, tally up, reckon up, "
    "w, (that |which |)(i |)never (got to|managed to|could) (lay|play|use|put down)(|"
    " down), (that|which) i (couldnt|couldn t|didnt|didn t|could not) (lay|play|use|get rid of)(|"
    " down), (got |)(burned|burnt|stung|hit|nailed|busted|landed|saddled)(| with| holding), "
    "down to, (my|the) (remaining|last|leftover) cards, the rest, everything, "
    "(the |my )cards (left|i have left|i had left|i was left with), "
    "(i was|was) (about|going) to (lay|play) (it|them), nothing else, no (joker|wilds|aces), "
    "on me, against me, to my name, to count, to score, to pay, unmelded, unlaid, dead wood, "
    "deadwood, sitting, stuck in my hand, here, it is, they are, "
    "left with, (left over|stuck|caught|ended|ended up|finished|end|lumbered)(| with), held, "
    "holds, carrying, got stuck, (ive|i ve) been, been, remain, remains, remaining, lost, lose, "
    "owe, owes, penalty, damage, charge, calculate, work out, tot up, tell me, give me, can you, "
    "could you, value, final, at the end, in the end, "
    "(this|the) round, "
    "hands, they, you, his, her, wife, husband, only just, nothing but, cost, costs, was, "
    "what (is|are|do|does), with, caught me, count, counting, add (up|these|it up|them up), "
    "add (this|these) up, on its own, stay with, (all |)different suits, "
    "tally, score, sum, my, mine, hand, how (much|many), what, whats, do, does, "
    "were, these, this, them, that, it, in (my |his |her |)hand, "
    "all i (have|had|got), no jokers, leftovers, leftover, ready(| to lay| to go), unplayed, "
    "sitting on, put me down for, mark, write, grandma, grandpa, granny, gran, nan, nana, "
    "grandad, mum, mom, dad, ?",
}
