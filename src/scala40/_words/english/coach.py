"""What the coach says. A statement gets its capital and its full stop when it is said."""

SENTENCES = {
    "and": " and ",
    "or": " or ",
    "a joker": "a joker",
    "yours": "your {}",
    "ranks": "aces twos threes fours fives sixes sevens eights nines tens jacks queens kings",
    # The moves, as orders. They serve as infinitives too.
    "deal": "deal: the round is over, and you are the next dealer",
    "draw": "draw",
    "take": "take {card}",
    "lay": "lay {meld}",
    "add": "add {card} to {on}",
    "swap": "swap {card} for the joker in {on}",
    "wait": "wait",
    "open": "open with {melds}",
    "keep": "keep {cards} in your hand",
    "discard": "discard {card}",
    # What two plans do differently.
    "advice": "{ours}",
    "advice.than": "{ours} rather than {theirs}",
    "alternative": "{moves}. The coach would rather {ours}",
    "best": "the coach sees nothing better",
    "good": "you chose well, but it was a little better to {ours}",
    "good.than": "you chose well, but it was a little better to {ours} than {theirs}",
    "better": "it was better to {ours}",
    "better.than": "it was better to {ours} than {theirs}",
    # Why. The better plan's figure is "ours", and the other's is "theirs". No statement begins
    # from the worse plan, so that a "then" in the next one cannot be taken to mean that plan.
    "closes": "you can play every card but {card}, and close",
    "closes.take": "it lets you close",
    "closes.discard": "it is your last card, so you close",
    "take.opens": "with {melds} it opens with {points}",
    "take.lay": "it makes {meld}",
    "take.add": "it goes on {on}",
    "take.swap": "it frees the joker in {on}",
    "take.joker": "it turns any pair into a meld",
    "take.pairs": "it pairs with {partners}, and you may keep it",
    "take.trades": "you may keep it, and throw {card} instead",
    "take.first": "you get there if you first {moves}",
    "joker.spent": "you avoid spending a joker, which in your hand can stand for any card",
    "jokers.spent": "you avoid spending {count} jokers, which in your hand can stand for any card",
    "joker.thrown": "you avoid throwing away a joker, which can stand for any card",
    "joker.freed": "you win a joker, which can stand for any card",
    "opens": "you open with {points}",
    "penalty.avoided": "you then no longer risk paying {points} for not opening",
    "penalty.risked": "by waiting to open you do risk paying {points}",
    "no_hurry": "but no opponent holds fewer than {count} cards",
    "in_hand": "by waiting you can still close in hand, which these rules reward",
    "limit": "paying {points} would take you to the limit",
    "limit.anyway": (
        "but even after opening you would hold {points} points, enough to reach the limit"
    ),
    "hurry": "an opponent is down to {count} cards",
    "hurry.1": "an opponent is down to one card",
    "points": "if an opponent closes, your cards then count {ours} instead of {theirs}",
    "breaks": "you avoid breaking up {meld}",
    "breaks.set": "you avoid breaking up {set}, {meld}",
    "two_cards": "you keep {count} cards, and with two you could not lay a meld and still discard",
    "draws.close": "you can then close with {ours} of the unseen cards, against {theirs}",
    "draws.open": "you can then open with {ours} of the unseen cards, against {theirs}",
    "draws.pair": (
        "you can then turn a pair into a meld with {ours} of the unseen cards, against {theirs}"
    ),
    "opening_points": "your melds are then worth {ours} towards the opening, against {theirs}",
    "loose": (
        "you then have fewer cards with no meld and no place on the table, {ours} against {theirs}"
    ),
    "pair": "{card} pairs with {partners}",
    "pair.held": "{card} pairs with {partners}, and you can add it later instead",
    "table": (
        "you give your opponents less to add to, since the table then has a place for {ours} of "
        "the unseen cards, against {theirs}"
    ),
    "table.0": (
        "you give your opponents nothing to add to, where {theirs} of the unseen cards would have "
        "had a place on the table"
    ),
    "table.partner": (
        "you give your partner more to add to, since the table then has a place for {ours} of "
        "the unseen cards, against {theirs}"
    ),
    "fits": "you keep {card}, which has a place in {on}",
    "twin": "you hold {card} twice, and a meld has room for only one",
    "near": "{card} is one card away from fitting {on}",
    "high": "{card} can count {more} towards your opening, and {other} only {less}",
    "ways": (
        "{card} is likelier to find a meld, since it goes with {more} of the pairs of unseen "
        "cards, against {less} for {other}"
    ),
    "shed": "your hand then goes down to {ours} instead of {theirs} cards",
    "at_once": "a draw closes at once with {count} of the unseen cards, and {card} does not",
    "idle": "{card} would have no meld in your hand and no place on the table",
    "offer.fits": "the next player does not get {card}, which fits {on}",
    "offer.frees": "the next player does not get {card}, which frees the joker in {on}",
    "offer.known": "{card} pairs with {held}, which the next player was seen to take",
    "offer.high": (
        "{card} could count {more} towards the next player's opening, and {other} only {less}"
    ),
    "offer.ways": (
        "{card} is likelier to help the next player, since it goes with {more} of the pairs of "
        "unseen cards, against {less} for {other}"
    ),
    "close": "the choice is close",
    "chances": "the better play gives you a chance of {ours}% to win the match, against {theirs}%",
    # What the rules ask, and what else a learner should know of a move.
    "no_take.not_opened": "at this table you may take {card} only after you have opened",
    "no_take.no_meld": "even with {card} you have no meld to open with",
    "no_take.opening_too_low": (
        "even with {card} your melds are worth {points}, and it takes {needed} to open"
    ),
    "no_take.unplayable": "a card that you take must be played at once, and {card} cannot be",
    "owed.taken": "the card that you took must be played in this turn",
    "owed.joker": "the joker that you freed must be played in this turn",
    "only": "it is the only card that you may throw",
    "gives_up": "you give up a pair with {partners}, which {count} of the unseen cards would meld",
    "outs.open": "you can open with {count} of the unseen cards: {outs}",
    "outs.open.many": "you can open with {count} of the unseen cards",
    "outs.close": "you can close with {count} of the unseen cards: {outs}",
    "outs.close.many": "you can close with {count} of the unseen cards",
    "stands_for": "the joker stands for {outs}",
    # A review and its summary.
    "grade.best": "Best",
    "grade.good": "Good",
    "grade.inaccuracy": "Inaccuracy",
    "grade.mistake": "Mistake",
    "grade.blunder": "Blunder",
    "summary.won": "you started with a chance of {start}%, and won",
    "summary.shared": "you started with a chance of {start}%, and shared the win",
    "summary.lost": "you started with a chance of {start}%, and lost",
    "summary.now": "you started with a chance of {start}% to win, and it is now {end}%",
    "summary.choices": "in percentage points, your choices cost you {lost}, and {luck}",
    "luck.good": "luck (the cards and the others' play) gave you {luck}",
    "luck.bad": "luck (the cards and the others' play) cost you {luck}",
    "summary.unopened": (
        "you lost by paying for not opening, which was {unopened} of the {paid} points that you "
        "paid"
    ),
    "summary.withdrew": "the chance that was given up by withdrawing is counted with the luck",
    "choice": "in your turn {turn}, {instead}",
    "dealt": "you were dealt {hand}",
    "drew": "you drew {card}",
    "drew.open": "you drew {card}, which let you open",
    "drew.close": "you drew {card}, which let you close",
    "turn.rival": "an opponent {did}",
    "turn.partner": "your partner {did}",
    "opened": "opened",
    "went_down": "went down to {count} cards",
    "went_down.1": "went down to one card",
    "discarded": "discarded {card}",
    "discarded.on_offer": "discarded {card}, which you could take",
    "closed.you": "you closed, and made the others pay {paid}",
    "closed.partner": "your partner closed, and made the others pay {paid}",
    "closed.rival": "an opponent closed, and you paid {paid}",
    "closed.unopened": "an opponent closed, and you paid {paid} for not opening",
    "void": "nobody closed, so the round was void",
    "withdrew.you": "you withdrew",
    "withdrew.partner": "your partner withdrew",
    "withdrew.rival": "an opponent withdrew",
}
