"""The words that players type, by their role. `lexicon` explains the spelling."""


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
    "flick bung sluff slough unload offload sacrifice axe cull lobb release",
    "throw throws throwing throwin threw thrown shed sheds shedding thro trow thrw",
)
_TAKE = _verbs(
    "grabb snagg nabb snatch scoop collect claim nick pinch swipe yoink bagg accept lift",
    "take takes taking takin tak tke get gets getting gettin",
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
_SWAP = _verbs(
    "swapp swopp switch trade subb exchange replace substitute change rescue retrieve recover "
    "reclaim redeem liberate",
    "free frees freeing freed steal steals stealing stole buy buys buying rob",
)
_GO = "(go|goes|going|goin|went|come|comes|coming)"
_I_AM = "(im|i m|i am)"
_IT = "(it|that|this|them|that one|that card|this one|this card|one)"
_CANT = "(cant|can t|cannot|can not|couldnt|couldn t)"
_DONT = "(dont|don t|do not|doesnt|doesn t|does not|didnt|didn t)"
_PLAY = "(play|lay|lay down|add|do|put down|meld|open|open with|go down|lay off)"

# Words that change no move: politeness, noises and feelings, then what is said of a card or of the
# manner of playing it, then whole remarks.
_NOISES = (
    "mwahaha, muahaha, hehehe, hahah, lolol, woot, oh snap, snap, welp then, okie dokie, okey "
    "doke, right o, alright then, very good, splendid stuff, gracious, goodness (me|gracious), "
    "(oh|ah) bother, flip sake, for (gods|goodness|heavens|petes) sake, holy "
    "(cow|moly|crap|smokes), sheesh, oh wow, dearest, sweet pea, petal, comrade, amigo, homie, "
    "dawg, sonny, young (man|lady), granny, gran, nana, grandad, (good|nice) (one|game|try|move), "
    "well played, (sorry|soz) not sorry, mic drop, too good, (this|my) hand is "
    "(awful|terrible|rubbish|trash|garbage|bad|a mess|hopeless), (awful|terrible|rubbish|trash) "
    "(hand|cards), (what|such) (rotten|bad|awful) luck, story of my life, (thats|that is) "
    "(better|handy|lucky|life), just what i (needed|wanted), (nice|easy) does it, slow and "
    "steady, better late than never, nothing ventured, (playing|play) it safe, no "
    "(rush|pressure), just a (sec|moment), let me think, thinking, decisions decisions, "
    "(sorry|soz) (im|i m) slow, "
    "wp, gl, hf, glhf, ikr, irl, lolz, lmaoo, omfg, oml, bruv, innit, blud, fella, fellas, chap, "
    "chaps, duck, ducky, poppet, lass, lad, laddie, gang, squad, peeps, kiddo, son, mister, "
    "missus, maam, ma am, kill me, rip, fml, woe is me, poor me, lucky me, go me, silly me, "
    "dear me, deary me, good (grief|heavens|lord|stuff|one), (oh|my) lord, lord, heavens, mercy, "
    "crumbs, fiddlesticks, shucks, rats, nuts, bummer, oy, och, ay, aye aye, arr, ooft, wahey, "
    "whee, weee, yeehaw, booyah, shazam, presto, hey presto, eureka, bravo, encore, tick, "
    "job done, done and dusted, bobs your uncle, happy days, get in, come on, cmon, c mon, "
    "here we are, off we go, on we go, onwards, moving on, right you are, there now, now then, "
    "well then, very well then, so be it, fair play, "
    "no (biggie|big deal|offence|offense|mercy|joy|dice|cap|doubt|matter), "
    "oh (joy|great|yes|yeah), (what|such) (luck|rubbish|a draw|a card|a gift|a beauty|"
    "a surprise), just my luck, (thank|bless) you kindly, bless you, bless, "
    "you (beauty|shouldnt have|legend), too (kind|easy|slow), easy peasy, piece of cake, "
    "like a (boss|glove|pro), for the record, by the way, to be (honest|fair|safe), "
    "just (in case|to be safe), (i|we) (guess|suppose|think) so, "
    "(sorry|apologies) for the (wait|delay), (im|i m) back, (where|whose turn) was i, "
    "(my|is it my) (go|turn) ?, me ?, my (go|turn) (again|now|then), "
    "(its|it s) (me|my turn|my go), at it again, tonight, of the (night|day|game|evening), "
    "(first|1st) (meld|play|move) of the (night|day|game|evening), all (day|night|game|round), "
    "so far, in the meantime, meanwhile, "
    "for (once|a change|a start|the moment|the time being|good measure|luck|fun), "
    "while (im|i m) at it, on top of that, as planned, as expected, as promised, "
    "as you (do|wish|like), (with|without) (pleasure|regret|further ado|a heavy heart), "
    "if (i must|you insist|thats ok|thats okay|thats alright|its all the same), "
    "(i|id|i d) better, ive decided, "
    "i (swear|say|declare|feel|fear|know|see|bet|promise|insist), you (see|guys|lot), mind you, "
    "believe it or not, (guess|know) what, surprise, finally some luck, ta, cheers, ok, okay, "
    "okey, oki, okie, okey dokey, alright, alrighty, aight, ight, all right, righto, righty, "
    "right then, well, welp, oh, ooh, oo, ohh, ahh, aha, aww, aw, um, umm, uh, er, erm, hm, hmm, "
    "mm, ugh, argh, meh, bah, eh, oi, oof, ouch, yes, yess, yeah, yea, yeh, yep, yup, ya, aye, "
    "yay, sure, fine, good, great, nice, cool, lovely, perfect, sweet, brilliant, excellent, "
    "awesome, splendid, wonderful, beautiful, grand, super, boom, bam, bang, bingo, wow, whoa, "
    "woo, woohoo, hooray, hurray, phew, lol, lmao, lmfao, rofl, haha, hahaha, hah, hehe, heh, "
    "xd, omg, smh, tbh, ngl, fr, imo, idk, btw, rn, asap, gg, ez, ggs, hey, hi, hiya, hello, yo, "
    "good (morning|afternoon|evening|game), morning, evening, damn, dammit, damn it, dang, darn, "
    "drat, blast, bother, bugger, crap, shoot, gosh, golly, blimey, crikey, jeez, geez, god, "
    "goodness, oh (well|dear|boy|my), mate, m8, man, dude, bro, bruh, buddy, bud, pal, friend, "
    "dear, dearie, darling, love, luv, hun, honey, pet, baby, babe, boss, chief, fam, guys, "
    "folks, everyone, everybody, yall, y all, lads, boys, people, sir, madam, suckers, sucker, "
    "losers, bot, dealer, (very|so) much, a lot, kindly, at (long |)last, of course, obviously, "
    "obv, obvs, easy, voila, ta da, tada, sigh, alas, sadly, luckily, unfortunately, "
    "thank (god|goodness|heavens), why not, enjoy, (good|bad|tough) luck, "
    "(if|would) you (please|would|will|be so kind), if (i may|you dont mind|you don t mind), "
    "yippee, yahoo, hallelujah, huzzah, jackpot, kaboom, pow, bosh, sorted, epic, lit, sick, "
    "dope, bet, bestie, sis, legend, champ, old (chap|boy|bean|friend), "
    "my (friend|friends|dear|love|dude|man|word|goodness|god), ladies and gentlemen, gentlemen, "
    "kids, team, partner, sweetheart, sweetie, grandma, grandpa, nan, mum, mom, dad, howdy, "
    "ahem, yikes, eek, ew, eww, yuck, boo, grr, pfft, wtf, ffs, bloody hell, hell, heck, "
    "what the (heck|hell), oh (crap|god|man), gah, huh, mhm, uh huh, yas, yesss, np, yw, brb, "
    "fab, fantastic, marvellous, marvelous, terrific, smashing, amazing, neat, fair enough, "
    "very (well|good|nice|kind), much (obliged|appreciated), appreciate it, "
    "my (pleasure|apologies), apologies, pardon me, excuse me, (im|i m) afraid, about time, "
    "at least, in that case, as usual, as always, once (more|again), "
    "(lets|let me) (see|go|do this), lets gooo, lets goo, lfg, (dont|don t) mind if i do, "
    "no (brainer|regrets|hard feelings), you know, "
    "(what|such) (a|an) (pity|shame|hand|mess|day), too bad, shame, typical, figures, "
    "thank heaven, fingers crossed, wish me luck, no (worries|problem), oh no, never mind, "
    "whatever then"
)
_MANNERS = (
    "(that|which) i (have|hold|am holding), for the (minute|present), (on|in) (the|my) first "
    "(go|turn), in style, in a line, back to back, (nice|lovely) and (snug|clean), snugly, "
    "cleanly, eventually, naturally, clearly, plainly, frankly, seriously, regretfully, "
    "regrettably, thankfully, mercifully, gleefully, lame, crummy, trashy, rubbishy, dreadful, "
    "hopeless, dodgy, naff, manky, stinking, stinky, flipping, blooming, ruddy, dinky, fabulous, "
    "elegant, delightful, unloved, homeless, dangling, "
    "any (more|longer), anymore, either way, regardless, somehow, indeed, truly, quite, "
    "pretty much, kinda, sorta, sort of, kind of, obvi, defo, def, deffo, legit, straightaway, "
    "forthwith, at once, first thing, in one go, all (together|at once|in one go), "
    "in (one|a single) (move|turn|meld), one by one, in sequence, neat and tidy, "
    "nice and (easy|neat|tidy), carefully, boldly, bravely, sadly enough, grudgingly, "
    "cheerfully, casually, quietly, slowly, wisely, smugly, duly, merely, purely, solely, "
    "freshly, newly, recently, on (there|here), down (there|here), up (there|here), "
    "(thats|that is|which is) (there|down|already there), sitting (there|here), "
    "lying (there|here), in the (gap|hole), "
    "(fill|fills|filling|plug|plugs|plugging) the (gap|hole), that (is |)missing, thats missing, "
    "sweet little, good old, trusty, beloved, favourite, favorite, handsome, nasty, evil, "
    "cursed, unlucky, sad, sorry looking, miserable, pathetic, boring, random old, lonesome, "
    "orphan, orphaned, isolated, unmatched, stranded, stubborn, pricey, costly, hefty, chunky, "
    "massive, huge, monster, whopping, mini, modest, decent, solid, tidy, cute, tasty, golden, "
    "magic, magical, bonus, free of charge, same suit, in the same suit, "
    "(of|in) different suits, all different, lets, let (me|us), lemme, will, ll, be, "
    "(that|which) (is|was), its, thats, gonna, "
    "(going|have|has|got|time|ready|about|happy|decided|choose|wish|like) to, gotta, "
    "go ahead(| and), guess, think, reckon, suppose, believe, (may|might) as well, i can, "
    "i shall, i must, must, and can, can now, by, me, now, just, jus, only, simply, again, too, "
    "as well, here, there, already, still, back, up, straight (away|off|up|back), "
    "right (away|now|back|there|here), immediately, quickly, quick, directly, for now, "
    "for starters, this (time|turn|round|go), today, anyway, anyways, anyhow, myself, for me, "
    "together, over there, same, in a row, in order, consecutive, suit, suited, worth, exactly, "
    "really, definitely, honestly, basically, literally, totally, happily, gladly, nicely, "
    "neatly, perfectly, reluctantly, surely, certainly, absolutely, politely, proudly, gently, "
    "swiftly, promptly, prefer to, intend to, plan to, planning to, aim to, am able to, opt to, "
    "elect to, proceed to, very, such, spare, extra, new, own, lonely, stray, odd, loose, "
    "solitary, useless, stupid, dumb, silly, annoying, pesky, rotten, lousy, bloody, measly, "
    "blasted, damned, darned, freaking, frickin, effing, crappy, horrible, awful, terrible, "
    "worthless, pointless, unwanted, unneeded, surplus, redundant, heavy, expensive, dangerous, "
    "risky, safe, safely, precious, gorgeous, glorious, mighty, humble, tiny, cheeky, sneaky, "
    "simple, plain, clean, genuine, true, wretched, ugly, poor, dead, bad, little, wee, lil, "
    "old, ol, ole, big, fat, juicy, lucky, pretty, shiny, handy, real, actual, proper, natural, "
    "matching, whole, full, entire, existing, missing, remaining, freed up, "
    "(from|in|out of) (my |)hand, which, for (good|sure)"
)
_REMARKS = (
    "(that |)should (do|do it|be plenty|be 40|be forty|cover it), (thatll|that ll|that will) do, "
    "(thats|that is) (me out of moves|about it), (come|no matter) what (may|comes|it is), "
    "(your|ur) (turn|go) (now|again|then), (ball|its) in your court, (cant|can t) (complain|be "
    "helped), (nothing|nowt) (i can|to) (use|put on), (no|out of) (options|other choice|other "
    "option), (more|the rest) (next time|later|next turn), "
    "where it is, should be enough, loads, "
    "hopefully, whatever (it is|comes|i get|happens), in the middle, in between, "
    "not (bad|great|good|much|too bad), (finish|finishing|end|ending) by, (from|off) the table, "
    "(cant|can t|cannot) do a thing, shall we, (can|could|would|will) (you|u), "
    "(its|it s|thats) (worth too much|too expensive|too risky|no loss), "
    "no interest(| in that| in it), "
    "no (swap|swaps|swapping|adds|lays|sets|runs|opening|open|joy yet), "
    "still (cant|can t|cannot) (open|go down), (cant|can t) (go|do it|get down) yet, "
    "not (open|opened|down) yet, not (much|a lot) (to do|i can do|here|going on), "
    "not enough (points|to open|yet), still (short|stuck|waiting), "
    "(thats|that is) (all i can do|all i have|all i got|the lot|me done|it for me|it for now), "
    "(im|i m) (done|finished|through|good|stuck), turn (over|done), finished here, "
    "(go|over to you) (ahead|on), you (next|go), (for|to get) (|the )opening, for my opening, "
    "(thats|that is|its) (enough|plenty), enough to open, on the (nose|dot), in total, total, "
    "altogether, (over|past) forty, forty, nothing (to do|i can do|works|matches|goes), "
    "(thats|that is) (my turn|everything), (end|ends|ending) (my|the) (turn|go), "
    "call it a (day|turn), back to you, all you, (for|on) this turn, where it belongs, "
    "see what (happens|i get|comes), hope for the best, hoping for the best, "
    "(need|want) something (better|new|else), (my|your|ur) (turn|go|move), over to you, "
    "(you re|youre) up, done, all done, thats it, thats all, thats me, pass, end (|my |of )turn, "
    "to (finish|end)(| my turn| the turn), (no|nah) (thanks|thx|thank you), nah, nope, "
    "no (luck|moves|melds|play|plays|choice), "
    "(nothing|nowt|nada|nothin)(| else| more)(| for me| doing| good| useful| fits| yet), "
    f"(nothing|nowt)(| else| more) to {_PLAY}, (got|have) nothing(| else| yet), "
    f"(got|have) nothing(| else) to {_PLAY}, {_CANT} {_PLAY}(| anything| much)(| yet| else), "
    "here we go, there (you|we) go, here goes nothing, points, pts, more (coming|to come), "
    "to (start|begin)(| with), (start|begin|starting) with, (one|1) (at|on) (each|either) end, "
    "(on|at) (each|either|both) (end|ends|side|sides), (all|its) yours, read em and weep, "
    "(watch|check|look at) this, beat that, how about that"
)

WORDS = {
    # Cards.
    "rank": "ace/bullet, two/deuce/duce, three/trey/thre, four, five, six, seven/sevn, "
    "eight/eigth/eigt, nine/nien, ten, jack/knave/jak, queen/lady/quen/qeen, king/cowboy/kng",
    "ranks": "aces/bullets/a's, twos/deuces/2's, threes/treys/3's, fours/4's, fives/5's, "
    "sixes/6's, sevens/7's, eights/8's, nines/9's, tens/10's, jacks/knaves/j's, "
    "queens/ladies/q's, kings/cowboys/k's",
    "suit": "clubs/club/clovers/clover/clbs, diamonds/diamond/dimonds/diamons/diams/dias/diam, "
    "hearts/heart/hrts/herts/haerts, spades/spade/spds/spaeds/spads",
    "joker": "joker, jkr, jokr, wild, wildcard, wildie, jester, clown",
    "jokers": "jokers, jkrs, jks, wilds, wildcards, wild cards",
    "face": "(face|picture|court) card, picture",
    "faces": "(face|picture|court) cards, faces, pictures",
    "red": "red",
    "black": "black",
    "thing": "card, cards, crd, ones, something, thing, guy, one more",
    "it": "it, them, em, those ones, (all|both|the two|the three|all three|all four) of them",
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
    "that": "that, this, what, whatever, those, these, dat",
    "a": "an, another, a single, single, a lone, lone",
    "one": "one",
    "any": "one of, either of, either",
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
    "scale, series, scala, staircase",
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
    "low": "low, (low|lower|left|bottom|front) (end|side), left, bottom, start, beginning, front",
    "high": "high, (high|higher|upper|top|right) (end|side), right",
    "top": "top, end, (back|far|tail) end, tail",
    "low on": "before, below, under, underneath, beneath",
    "high on": "after, above",
    "pile": "pile, discards, (discard|discards|waste|trash|junk|throw|open) (pile|stack|heap), "
    "waste, the (trash|bin|dump|garbage|rubbish|heap), face up, faceup, upcard, up card, showing, "
    "(face up|faceup|visible|exposed|open|upturned) (card|one|pile)",
    "stock": "stock, deck, pack, talon, stockpile, (stock|draw|drawing|closed|main) "
    "(pile|deck|stack), (face down|facedown|blind|hidden|covered|closed|mystery|fresh|random|"
    "unknown) (|card|one|pile), new (card|one)",
    # Players.
    "i": "i, im, ill, ive, id, i (m|ll|ve|d), imma, ima",
    "he": "you, u, he, she, hes, shes, they",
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
    "want": "want, wants, wanna, need, needs, needed, wanted, would like, (id|i d) like, fancy",
    "deal": "deal, deals, dealing, dealt, redeal, deal (again|the next round|the cards), "
    "(next|new) (round|hand|deal)",
    "lay": "table, make it, makes it, making it, "
    "(put|puts|putting|set|setting|slap|bring|bringing) (out|forth), (set|setting) down, "
    f"plonk down, {_LAY}(| down| out), laydown, melding, melded, tabling, tabled, made, built, "
    f"{_verbs('make form build create show spread reveal present declare')}",
    "making": "making, forming, creating, to (make|form), (which|that) makes",
    "open": f"{_verbs('open')}(| up), {_GO} down, {_I_AM} down, (get|getting) (down|on the board)",
    "add": f"top up, topping up, {_ADD}, {_LAY} off, layoff, build on, "
    "(finish|finishing|finishes|round|top) off",
    "put": _PUT,
    "go": "(theres|there is|got|have) (room|space|a spot|a place) for, sits, lives, works, "
    f"{_GO}(| for), belongs, heres, here (is|are|come|comes|go|goes), theres, there (is|are), "
    "behold",
    "go on": "joins, (is|are) joining",
    "down": "(on|onto|to) the (felt|baize|mat|cloth|board|floor), (straight|right) down, down, "
    "(on|onto|to) (the |)(table|board)",
    "away": "(gets|get|is getting) (tossed|discarded|thrown|binned|dumped|chucked)(| away| out), "
    "away, out, outta here, gone, bye, bye bye, byebye, goodbye, so long, see ya, cya, farewell, "
    "adios, begone, (can|has to|must|gotta|needs to|has got to) go, there goes, for you, "
    "(out|away|off) (goes|with|you go|it goes), good riddance, is toast, 🗑, 🚮",
    "swap": f"(buy|bail|break|spring|prise|pry) out, (cash|cashing) in, {_SWAP}(| out| in| back), "
    "free up",
    "discard": "dicard, disard, (jettison|jettisoning|banish|evict|donate), "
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
    "close": "out on, (thats|that is) (the |my |)(round|hand|win), "
    "(win|winning|take|taking) the (round|hand), (wrap|wrapping) it up, "
    f"(empty|emptying|clear|clearing) my hand, {_verbs('close finish')}(| out), {_GO} out, "
    f"{_I_AM} out, i win, ftw, for the win, to win, rummy, game over, thats game",
    "and close": "and out",
    "and away": "and out (goes|with)",
    "have": "have, has, ve, got, gotten, have got, hold, holding, had, having",
    "keep": "holding back, hold back, keep, keeps, keeping, save, saving, "
    "(hold|holding|hang|hanging) (on to|onto)",
    "spurn": "not (that|that one|this one), (you can|u can) keep, keep your, "
    "(dont|don t|do not) touch, (have|got) no use for, wont be needing, (is|are) no help, "
    "(am|im|i m) not (after|keen on), "
    f"{_DONT} (|really )(want|need|like|fancy|care for|care about|help|help me), {_CANT} use, "
    "no (use|need) for, not (taking|interested in|interested|touching), pass on, leave, leaving, "
    "skip, skipping, ignore, (is |s |)(no good|no use|no help)(| to me| for me), "
    "is (useless|junk|rubbish|garbage)(| to me| for me), (wont|won t) (take|need)",
    "turn": f"{_verbs('turn flipp')} (up|over), {_verbs('flipp')}, turned, turns",
    # Small words.
    "and": "and, n, nd, &, +, plus, also, as well as, but, so, followed by, because, cos, coz, cuz",
    "then": "then, thn, next, after that, afterwards, finally, lastly, after which",
    "of": "of, o",
    "in": "in, between",
    "from": "from, frm, off, off of, out of, starting (at|from)",
    "to": "to",
    "through": "through, thru, up to, till, til, until, through to, all the way to",
    "with": "(that|which) (ends|starts|begins|finishes) (in|with|at|on), "
    "(ending|starting|beginning) (in|with), (that|which) has, containing, with, w, wit, wth, "
    "using, use, uses, used, along with, together with, including",
    "among": "one of (them|which)",
    "for": "(playing|covering|filling) the (part|role|gap) of, covering, covers, doubling as, "
    "as my, takes the place of, taking the place of, pretending to be, for, =, "
    "in (place|exchange|return) (of|for), in the place of, instead of, as the, "
    "(standing in|stands in|standing|stands|filling in|fills in|subbing|subbing in) for, "
    "(acting|acts|counting|counts|playing) as, to be, being, representing",
    "for joker": "(for|in place of) the one, where (the|his|her|your|that) (joker|wild) (is|sits|"
    "was), in its (place|spot), where the joker (is|was), in the jokers (place|spot)",
    "except": "except, except for, but not, apart from, other than, without, minus, excluding, bar",
    "card or a": "a",
    "card or for": "as",
    "please": "please, pls, plz, plse, thanks, thank (you|u), thanx, thx, thnx, tnx, ty, tysm",
    "is": "is, are, am",
    "sorry": "sorry, soz, sry, oops, whoops, instead, actually, rather, better, i mean, i meant, "
    "my bad, correction",
    "aside": "rather than, (hope|hoping|praying|fishing|wishing) for, in the hope of, in hopes of",
    "remove": "remove, removes, removing, (take|takes|taking|get|getting|pull) out",
    "middle": "middle, centre, center",
    "on set": "to the other (three|3)",
    "on middle meld": "in the middle (meld|one)",
    "filler": f"{_NOISES}, {_MANNERS}, {_REMARKS}",
    # What would make the move a wish, a question or its opposite.
    "doubt": "not, no, dont, don, never, cant, cannot, wont, nor, neither, or, if, unless, "
    "whether, when, maybe, perhaps, might, could, should, would, can, may, shall, why, how, "
    "was, were, what (is|are|do|does|about|if|now), whats, "
    "wait, undo, cancel, later, next (turn|time), last (turn|time), (do|did|will|must) i, ?",
}

#: The words that come with a hand to be counted. There they take the place of any other role.
IN_A_HAND = {
    "pair": "double",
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
    "deadwood, sitting, stuck in my hand, here, it is, they are, (he|she) (has|had), "
    "(left|left over|stuck|caught|ended|ended up|finished|end|down|lumbered)(| with), held, "
    "holds, carrying, got stuck, (ive|i ve) been, been, remain, remains, remaining, lost, lose, "
    "owe, owes, penalty, damage, charge, calculate, work out, tot up, tell me, give me, can you, "
    "could you, come to, comes to, make, makes, value, final, at the end, in the end, round, "
    "hands, they, you, his, her, wife, husband, only just, nothing but, cost, costs, was, "
    "what (is|are|do|does), with, caught me, count, counting, add (up|these|it up|them up), "
    "total, tally, score, sum, my, mine, hand, how (much|many), what, whats, for, do, does, pay, "
    "paying, were, these, this, them, that, it, worth, in (my |his |her |)hand, "
    "all i (have|had|got), no jokers, leftovers, leftover, ready(| to lay| to go), unplayed, "
    "sitting on, put me down for, mark, write, grandma, grandpa, granny, gran, nan, nana, "
    "grandad, mum, mom, dad, ?",
}
