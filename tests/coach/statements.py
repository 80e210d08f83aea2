"""For each kind of statement, a check of it that uses only the public interface."""

from collections import Counter
from functools import cache, cached_property
from itertools import combinations

from scala40 import (
    JOKER,
    Add,
    Card,
    Discard,
    Draw,
    Game,
    Lay,
    Meld,
    Rank,
    Suit,
    Swap,
    Take,
    hand_points,
)
from scala40.coach import judge
from scala40.solver import best_melds, best_turn, melds_in

REAL = [Card(rank, suit) for suit in Suit for rank in Rank]


class Left:
    """What a plan leaves, found by playing it."""

    def __init__(self, view, plan):
        self.view, self.plan, self.rules, self.end = view, plan, view.rules, view
        #: Each lay, add and swap, with the meld that it went on and the meld that it made.
        self.plays = []
        for move in plan[:-1]:
            before, self.end = self.end, self.end.after(move)
            if isinstance(move, Add | Swap):
                self.plays.append((move, before.table[move.target], self.end.table[move.target]))
            elif isinstance(move, Lay):
                self.plays.append((move, None, move.meld))
        assert self.end.why_not(plan[-1]) is None
        self.discard = plan[-1].card if isinstance(plan[-1], Discard) else None
        self.kept = Counter(self.end.hand) - Counter([self.discard])
        self.played = Counter(card for move, _, _ in self.plays for card in cards_of(move))
        self.table, self.opened = self.end.table, view.seat in self.end.opened
        self.points = hand_points(list(self.kept.elements()), self.rules)
        active = view.scoreboard.active
        self.next = active[(active.index(view.seat) + 1) % len(active)]
        is_first = view.turn.number + (len(active) if self.discard else 0) <= len(active)
        self.must_keep = 2 if is_first and not self.rules.close_on_first_turn else 1

    def copies(self, cards):
        return sum(self.view.unseen[card] for card in set(cards))

    def worth(self, hand):
        """The most that these cards are worth towards an opening."""
        usable = [card for card in hand if self.rules.jokers_in_opening or card is not JOKER]
        keep = max(self.must_keep - len(hand) + len(usable), 0)
        return best_melds(usable, keep=keep, rules=self.rules).points

    @cached_property
    def outs(self):
        return [card for card, count in self.view.unseen.items() if count and self._is_out(card)]

    def _is_out(self, card):
        hand, rules = [*self.kept.elements(), card], self.rules
        if not self.opened and self.worth(hand) >= max(rules.opening_points, 1):
            return True
        if not (self.opened or rules.close_without_opening):
            return False
        other = next(c for c in REAL if c is not card and self.view.unseen[c])
        game = Game.from_position(
            [hand, [other]],
            table=self.table,
            opened=[0, 1] if self.opened else [1],
            drawn=True,
            turn_number=3 if self.must_keep == 1 else 1,
            rules=rules.evolve(pairs=False, dealer_gets_14=False, turn_limit=None),
            seed=0,
        )
        return not game.play_all(best_turn(game.view(0))).hands[0]

    def wanted(self):
        """The cards that fit a meld on the table, or that a joker there stands for."""
        swaps = self.rules.joker_swap != "forbidden"
        return [
            card
            for card in (*REAL, JOKER)
            if any(fits(card, meld) or (swaps and frees(card, meld)) for meld in self.table)
        ]

    def placed(self, hand):
        """Those of these cards that have a place on the table, in a run after one another."""
        found = {card for card in self.wanted() if card in hand} - {JOKER}
        runs = [meld for meld in self.table if meld.kind == "run"]
        for run in runs:
            for card in set(hand) - {JOKER}:
                for longer in lengthened(run, card):
                    found.add(card)
                    runs += [longer] * (longer not in runs)
        return found

    def loose(self, hand):
        """The fewest real cards that are left without a meld or a place."""
        hand = tuple(sorted(hand.elements()))
        return min(
            (Counter(rest) - Counter([*self.placed(hand), *[JOKER] * 4])).total()
            for rest in leftovers(hand)
        )

    def pair_outs(self):
        """The figure for each way to read the hand, since it may have several as tidy."""
        hand = tuple(sorted(card for card in self.kept.elements() if card is not JOKER))
        readings = [Counter(rest) - Counter(self.placed(hand)) for rest in leftovers(hand)]
        fewest = min(each.total() for each in readings)
        tidiest = (each for each in readings if each.total() == fewest)
        return {self.completing(combinations(each, 2)) for each in tidiest}

    def completing(self, pairs):
        return self.copies(card for pair in pairs for card in thirds(*pair))

    def ways(self, card):
        unseen = self.view.unseen
        pairs = (pair for pair in combinations(REAL, 2) if card in thirds(*pair))
        return sum(unseen[one] * unseen[other] for one, other in pairs)

    @property
    def winning(self):
        if self.plan[0] == Take():
            return judge(self.view.after(Take()), self.plan[1:]).chances.winning
        return judge(self.view, self.plan).chances.winning


def cards_of(move):
    return move.meld.cards if isinstance(move, Lay) else (move.card,)


@cache
def thirds(one, other):
    return {card for card in (*REAL, JOKER) if Meld.readings([one, other, card])}


@cache
def leftovers(hand):
    """All that can be left of a hand when melds are taken out of it."""
    found = {hand}
    for meld in melds_in(hand):
        if len(meld.cards) <= 5:
            found |= leftovers(tuple(sorted((Counter(hand) - Counter(meld.cards)).elements())))
    return found


@cache
def lengthened(meld, card):
    readings = Meld.readings([*meld.cards, card])
    if meld.kind == "set":
        is_named = len(meld.joker_stands_for) == 1 and len(meld.cards) == 3
        return () if is_named and card in meld.joker_stands_for else readings
    return [each for each in readings if meld.cards in (each.cards[1:], each.cards[:-1])]


def fits(card, meld):
    return bool(lengthened(meld, card))


def frees(card, meld):
    real = [card if each is JOKER else each for each in meld.cards]
    return card in meld.joker_stands_for and bool(Meld.readings(real))


def top_worth(card):
    return 11 if card.rank is Rank.ACE else min(card.rank, 10)


def opening(b):
    """What the first melds of the plan come to, one after the other."""
    worths = [move.meld.worth(b.rules) for move in b.plan if isinstance(move, Lay)]
    sums = [b.view.turn.points_laid + sum(worths[:n]) for n in range(1, len(worths) + 1)]
    return sums if b.view.seat not in b.view.opened and (b.opened or not b.kept) else []


def fewest_cards(b):
    side = next(side for side in b.view.scoreboard.sides if b.view.seat in side)
    return min(b.view.hand_sizes[s] for s in b.view.scoreboard.active if s not in side)


def room(b):
    return b.rules.limit - b.view.scoreboard.totals[b.view.seat]


def penalty(b):
    return min(b.rules.unopened_penalty, b.rules.round_cap or 10**6)


def top(b):
    return b.view.pile[-1]


def takes_for(b, kind, meld):
    return any(
        isinstance(move, kind) and top(b) in cards_of(move) and (on or made) == meld
        for move, on, made in b.plays
    )


def pairs(card, partners):
    return all(JOKER in thirds(card, partner) for partner in partners.items)


def refused(b, *codes):
    return b.view.why_not(Take()).code in codes


def too_low(b, points):
    return refused(b, "opening_too_low") and points == b.worth([*b.view.hand, top(b)])


def breaks(b, w, meld, **_):
    real = Counter(card for card in w.end.hand if card is not JOKER)
    is_held = Counter(meld.cards) <= real and w.discard in meld.cards
    is_whole = any({*meld.cards} <= {*cards} for cards in (b.kept, *(m.cards for m in b.table)))
    return is_held and is_whole and w.loose(real - Counter([w.discard])) > w.loose(real)


def before_the_taken_card(b):
    return next(at for at, (move, _, _) in enumerate(b.plays) if top(b) in cards_of(move))


def jokers_saved(b, w):
    return min(b.kept[JOKER] - w.kept[JOKER], w.played[JOKER] - b.played[JOKER])


def paid(w):
    return min(w.points, w.rules.round_cap or w.points)


def outs(b, w, count, outs):
    return (count, set(outs.items)) == (b.copies(b.outs), set(b.outs))


def draws(b, w, ours, theirs):
    return (ours, theirs) == (b.copies(b.outs), w.copies(w.outs)) and ours > theirs


def places(b, w, ours, theirs):
    return (ours, theirs) == (b.copies(b.wanted()), w.copies(w.wanted()))


def high(b, w, card, other, more, less):
    return (card, other, more, less) == (w.discard, b.discard, top_worth(card), top_worth(other))


def ways(b, w, card, other, more, less):
    return (card, other, more, less) == (w.discard, b.discard, b.ways(card), b.ways(other))


def offered(b, w, card, on):
    return card is w.discard and on in w.table and b.next in b.view.opened


# Each takes what the better and the worse plan leave, and then the statement's facts.
CHECKS = {
    "closes": lambda b, w, card: not b.kept and card is b.discard,
    "closes.take": lambda b, w: not b.kept and b.plan[0] == Take(),
    "closes.discard": lambda b, w: b.view.hand == (b.discard,),
    "take.opens": lambda b, w, melds, points: (
        points in opening(b) and all(Lay(meld) in b.plan for meld in melds.items[1:])
    ),
    "take.lay": lambda b, w, meld: takes_for(b, Lay, meld),
    "take.add": lambda b, w, on: takes_for(b, Add, on),
    "take.swap": lambda b, w, on: takes_for(b, Swap, on),
    "take.joker": lambda b, w: top(b) is JOKER and JOKER in b.kept,
    "take.pairs": lambda b, w, partners: (
        pairs(top(b), partners) and {top(b), *partners.items} <= set(b.kept)
    ),
    "take.trades": lambda b, w, card: top(b) in b.kept and card is b.discard,
    "take.first": lambda b, w, moves: (
        len(moves.items) == before_the_taken_card(b) > 0 and all(does(b, m) for m in moves.items)
    ),
    "joker.spent": lambda b, w, card, count: count == jokers_saved(b, w) == 1,
    "jokers.spent": lambda b, w, card, count: count == jokers_saved(b, w) > 1,
    "joker.thrown": lambda b, w, card: b.kept[JOKER] > w.kept[JOKER] and w.discard is JOKER,
    "joker.freed": lambda b, w, card: (
        b.kept[JOKER] > w.kept[JOKER] and any(isinstance(move, Swap) for move in b.plan)
    ),
    "opens": lambda b, w, points: points in opening(b) and points >= b.rules.opening_points,
    "penalty.avoided": lambda b, w, points: b.opened > w.opened and points == penalty(b),
    "penalty.risked": lambda b, w, points: b.opened < w.opened and points == penalty(b),
    "in_hand": lambda b, w: not b.opened and (b.rules.in_hand_doubles or b.rules.in_hand_bonus),
    "limit": lambda b, w, points: b.points < room(b) <= points == paid(w),
    "limit.anyway": lambda b, w, points: points == w.points and paid(w) >= room(b),
    "no_hurry": lambda b, w, count: count == fewest_cards(b),
    "hurry": lambda b, w, count: count == fewest_cards(b) > 1,
    "hurry.1": lambda b, w, count: fewest_cards(b) == 1,
    "points": lambda b, w, ours, theirs: (
        ours == b.points < w.points == theirs and (b.opened or b.rules.unopened_penalty is None)
    ),
    "breaks": lambda b, w, **facts: breaks(b, w, **facts) and facts["meld"].kind == "run",
    "breaks.set": lambda b, w, **facts: breaks(b, w, **facts) and facts["meld"].kind == "set",
    "two_cards": lambda b, w, count: count == b.kept.total() > w.kept.total() == 2,
    "draws.close": lambda b, w, **facts: b.opened and w.opened and draws(b, w, **facts),
    "draws.open": lambda b, w, **facts: not (b.opened or w.opened) and draws(b, w, **facts),
    "draws.pair": lambda b, w, ours, theirs: ours in b.pair_outs() and theirs in w.pair_outs(),
    "opening_points": lambda b, w, ours, theirs: (
        [ours, theirs] == [each.worth(list(each.kept.elements())) for each in (b, w)]
    ),
    "loose": lambda b, w, ours, theirs: ours == b.loose(b.kept) < w.loose(w.kept) == theirs,
    "pair": lambda b, w, card, partners: (
        pairs(card, partners) and {card, *partners.items} <= set(b.kept) and card not in w.kept
    ),
    "pair.held": lambda b, w, card, partners: (
        pairs(card, partners) and {card, *partners.items} <= set(b.kept) and card in b.wanted()
    ),
    "table": lambda b, w, ours, theirs: places(b, w, ours, theirs) and 0 < ours < theirs,
    "table.0": lambda b, w, ours, theirs: places(b, w, ours, theirs) and 0 == ours < theirs,
    "table.partner": lambda b, w, ours, theirs: places(b, w, ours, theirs) and b.rules.pairs,
    "fits": lambda b, w, card, on: (
        b.opened
        and card in b.kept - w.kept
        and on in b.table
        and (fits(card, on) or frees(card, on))
    ),
    "twin": lambda b, w, card: card is b.discard and w.kept[card] == 2,
    "near": lambda b, w, card, on: (
        on in b.table and any(fits(card, longer) for c in REAL for longer in lengthened(on, c))
    ),
    "high": lambda b, w, **facts: high(b, w, **facts) and not b.opened,
    "ways": ways,
    "shed": lambda b, w, ours, theirs: ours == b.kept.total() < w.kept.total() == theirs,
    "at_once": lambda b, w, card, count: b.opened and w.kept and count == b.copies(b.outs) > 0,
    "idle": lambda b, w, card: (
        card is top(b) and w.loose(w.kept - Counter([card])) < w.loose(w.kept)
    ),
    "offer.fits": lambda b, w, card, on: offered(b, w, card, on) and fits(card, on),
    "offer.frees": lambda b, w, card, on: offered(b, w, card, on) and frees(card, on),
    "offer.known": lambda b, w, card, held: (
        card is w.discard and pairs(card, held) and set(held.items) <= set(b.view.known[b.next])
    ),
    "offer.high": lambda b, w, **facts: high(b, w, **facts) and b.next not in b.view.opened,
    "offer.ways": ways,
    "close": lambda b, w: b.winning - w.winning < 0.01,
    "chances": lambda b, w, ours, theirs: (
        (ours, theirs) == (round(100 * b.winning), round(100 * w.winning))
    ),
    "no_take.not_opened": lambda b, w, **_: refused(b, "not_opened"),
    "no_take.no_meld": lambda b, w, **_: too_low(b, 0),
    "no_take.opening_too_low": lambda b, w, card, points, needed: (
        too_low(b, points) and points < needed == b.rules.opening_points
    ),
    "no_take.unplayable": lambda b, w, **_: refused(b, "taken_card_unplayed"),
    "owed.taken": lambda b, w: b.rules.must_play_taken and b.view.turn.taken in b.played,
    "owed.joker": lambda b, w: b.view.turn.jokers_owed and JOKER in b.played,
    "only": lambda b, w: sum(isinstance(move, Discard) for move in b.view.legal_moves()) == 1,
    "gives_up": lambda b, w, partners, count: (
        pairs(b.discard, partners) and count == b.completing((b.discard, p) for p in partners.items)
    ),
    "outs.open": lambda b, w, **facts: not b.opened and outs(b, w, **facts),
    "outs.open.many": lambda b, w, **facts: not b.opened and outs(b, w, **facts),
    "outs.close": lambda b, w, **facts: b.opened and outs(b, w, **facts),
    "outs.close.many": lambda b, w, **facts: b.opened and outs(b, w, **facts),
    "stands_for": lambda b, w, outs: any(
        JOKER in cards_of(move) and made.joker_stands_for == (outs,) for move, _, made in b.plays
    ),
}


def does(left, deed):
    """Whether a plan holds the move that a headline gives it."""
    verb, facts = deed.key.removeprefix("to."), deed.facts
    if verb == "keep":
        groups = (each if isinstance(each, tuple) else [each] for each in facts["cards"].items)
        return Counter(card for group in groups for card in group) <= left.kept
    if verb in ("add", "swap"):
        played = [(type(m).__name__.lower(), m.card, on) for m, on, _ in left.plays if on]
        return (verb, facts["card"], facts["on"]) in played
    if verb == "wait":
        return not (left.opened or left.played)
    if verb == "open":
        return bool(opening(left)) and all(Lay(meld) in left.plan for meld in facts["melds"].items)
    if verb == "lay":
        return Lay(facts["meld"]) in left.plan
    if verb == "take":
        return left.plan[0] == Take() and facts["card"] is top(left)
    return (Draw() if verb == "draw" else Discard(facts["card"])) in left.plan
