"""Hold one state of the library against the reference model."""

import random
from collections import Counter
from functools import cache

from scala40 import IllegalMoveError, parse_move
from tests.against_model import bridge, positions
from tests.against_model.hard_cases import hard_cases
from tests.reference import match, melds, scoring, turn
from tests.reference.basics import CARDS, JOKER, RANKS, STANDARD, SUITS, in_order, rank, suit

BUDGET = 200  # A position is large if trying every move would expand more states than this.
LARGE_BUDGET = 500_000  # Only so that a run ends: no position is known to come near it.
ALL_MELDS = tuple(melds.MELDS)
VERBS = ("draw", "take", "deal", "lay", "add", "swap", "discard")

# A long run meets the same few thousand moves again and again.
as_move, as_text = cache(parse_move), cache(str)


class DifferenceError(AssertionError):
    """The library and the model disagree."""


def agree(what, library, model):
    if library != model:
        raise DifferenceError(f"{what}\n  library: {library}\n  model:   {model}")


@cache
def place_in_order(text):
    """The documented order of the legal moves, as a sort key."""
    verb, written, target, end = turn.parse(text)
    cards, name, family = melds.cards_of(written), melds.name_in(written), ()
    if verb == "lay":
        real = in_order(cards)[0]
        is_run = melds.kind(cards) == "run"
        family = (0, SUITS.index(suit(real))) if is_run else (1, RANKS.index(rank(real)))
    which = SUITS.index(suit(name)) if name else end == "high"
    return VERBS.index(verb), family, target or 0, [*map(CARDS.index, cards)], which


def _details(model, text, refusal):
    """What a refusal must tell, worked out from the model's state."""
    move, code = turn.parse(text), refusal.code
    if code == "not_your_turn":
        return {"to_move": model.to_move}
    if code == "card_not_in_hand":
        return {"card": in_order(set(move.cards) - set(model.hands[model.to_move]))[0]}
    if code == "no_such_meld":
        return {"target": move.target}
    if code == "joker_not_named":
        return {"meld": " ".join(move.written)}
    if code in ("does_not_fit", "ambiguous_end", "does_not_free_joker", "set_not_full"):
        facts = {"card": move.cards[0], "meld": " ".join(model.table[move.target])}
        return facts | {"end": move.end} if code == "does_not_fit" else facts
    if code == "opening_too_low":
        laid = model.points_laid + (
            melds.worth(move.written, model.rules) if move.verb == "lay" else 0
        )
        return {"needed": refusal.needed, "reachable": refusal.most, "laid": laid}
    if code == "taken_card_unplayed":
        return {"card": model.pile[-1] if move.verb == "take" else model.taken}
    if code == "joker_unplayed":
        return {"card": JOKER}
    return {"card": move.cards[0]} if code.startswith("discard_") else {}


def _wild_move(rng, model):
    """Any move at all, though mostly with cards that are in the hand."""
    hand = model.hands[model.to_move] or CARDS
    card = rng.choice(hand if rng.random() < 0.9 else CARDS)
    target = rng.randrange(len(model.table) + 1)
    verb = rng.choice((*VERBS, "add", "add", "swap", "discard"))
    if verb == "lay":
        meld = rng.choice(melds.melds_in(hand) or ALL_MELDS)
        if JOKER in meld and rng.random() < 0.6:  # A right name, whether or not one is needed.
            meld = melds.with_name(meld, rng.choice(melds.joker_stands_for(meld)))
        return " ".join((verb, *meld))
    if verb == "discard":
        return f"discard {card}"
    if verb not in ("add", "swap"):
        return verb
    if target < len(model.table) and rng.random() < 0.6:
        # Without its name, a set also offers the card that the name keeps out.
        takes = (melds.fits if verb == "add" else melds.frees)(melds.cards_of(model.table[target]))
        card = rng.choice([other for other in takes if other in hand] or [card])
    end = rng.choice(("", "", " low", " high")) if verb == "add" else ""
    return f"{verb} {card} {target}{end}"


def _near_misses(model, legal):
    """The moves that only a duty, M8, T6 or T7 forbids."""
    if model.phase != "play":
        return [] if "take" in legal else ["take"]
    now = match.turn_of(model)
    discards = [f"discard {card}" for card in turn.held_back(now) or now.hand[:1]]
    # The moves of a table that neither names a set's joker nor waits for the fourth card.
    table, rules = tuple(map(melds.cards_of, now.table)), now.rules._replace(set_joker="any")
    moves = [*turn.table_moves(now), *turn.table_moves(now._replace(rules=rules, table=table))]
    return [text for text in dict.fromkeys([*map(str, moves), *discards]) if text not in legal]


def _same_state(what, game, model):
    got = bridge.match_of(game)
    if model.phase in ("round_over", "game_over"):
        model = model._replace(taken=None, was_opened=False, points_laid=0, jokers_owed=0)
    if got != model:
        for field, library, wanted in zip(model._fields, got, model, strict=True):
            agree(f"{field} after {what}", library, wanted)


def _same_result(before, game, model):
    """The items of the round that has just ended, beyond those that the model keeps."""
    result = game.scoreboard.results[-1]
    agree("earlier results", game.scoreboard.results[:-1], before.scoreboard.results)
    agree("hands shown", tuple(map(bridge.names, result.hands)), model.hands)
    points = tuple(scoring.hand_points(model.rules, hand) for hand in model.hands)
    agree("hand points", result.hand_points, points)
    unopened = tuple(seat for seat in before.scoreboard.active if seat not in model.opened)
    agree("unopened", result.unopened, unopened)


def _round_end(model):
    """How the round ended, and which rules of scoring came into it."""
    rules, board, result = model.rules, model.board, model.result
    closed = result.closer is not None
    paying = [seat for seat, points in enumerate(result.points) if points]
    counted = [seat for seat in paying if scoring.pays_cards(rules, seat, model.opened)]
    doubled = result.in_hand and rules.in_hand_doubles
    least = min(board.totals[seat] for seat in board.active)
    cases = {
        "a re-entry": result.came_back,
        "the match is over": board.winners,
        "enough rounds are won": rules.rounds_to_win in board.rounds_won,
        "rounds closed outrank totals": rules.rounds_to_win not in board.rounds_won
        and any(board.totals[seat] > least for seat in board.winners),
        "the first bust ends it": rules.ends_at_first_bust and closed and result.went_out,
        "a closing bonus": closed and rules.closing_bonus,
        "a joker at another price": rules.joker_points != STANDARD.joker_points
        and any(JOKER in model.hands[seat] for seat in counted),
        "a penalty is not doubled": doubled and not rules.unopened_doubles and paying != counted,
    }
    how = result.void or ("closed in hand" if result.in_hand else "closed")
    return [("round ends", how), *(("after a round", case) for case in cases if cases[case])]


class _Fell:
    """How the cards fell in the library, read only when the model needs a shuffle."""

    def __init__(self, game):
        self.game = game

    hands = property(lambda self: tuple(map(bridge.names, self.game.hands)))
    pile = property(lambda self: bridge.names(self.game.pile))
    stock = property(lambda self: bridge.names(self.game.stock))


class Comparison:
    """Compares states, and counts in `tally` what it has compared.

    The legal moves of a state are always compared in full. `samples` limits how many of their
    effects, and how many of the near misses, are compared too; `None` is all of them. In a large
    position all of them are, by a search that stops early.
    """

    def __init__(self, rng, *, samples=None, budget=BUDGET):
        self.rng, self.samples, self.budget = rng, samples, budget
        self.tally, self.longest_search = Counter(), 0

    def state(self, game, kind="dense"):
        """Count the state, or raise `DifferenceError`. Past `LARGE_BUDGET` it is `TooHard`."""
        model, search, group = bridge.match_of(game), turn.Search(self.budget), "states"
        try:
            try:
                found = _State(game, model, search, self.rng, self.samples).compare()
            except turn.TooHard:
                search.budget, search.stops_early, group = LARGE_BUDGET, True, "large states"
                # Its own random numbers, so that what follows does not depend on it.
                found = _State(game, model, search, random.Random(repr(model)), None).compare()
        except (DifferenceError, turn.TooHard) as error:
            error.add_note(f"in {model}")
            raise
        self.tally.update([(group, kind), *found])
        self.longest_search = max(self.longest_search, search.nodes)


class _State:
    """The comparison of one state. `found` has a (group, name) for each thing that was compared."""

    def __init__(self, game, model, search, rng, samples):
        self.game, self.model, self.search = game, model, search
        self.rng, self.samples, self.found = rng, samples, []

    def compare(self):
        game, model, rng = self.game, self.model, self.rng
        legal = sorted(match.legal_moves(model, self.search), key=place_in_order)
        agree("legal moves", [*map(as_text, game.legal_moves())], legal)
        for text in self._some(_near_misses(model, legal)):
            self._verdict(text)
        for _ in range(self.samples or 8):
            self._verdict(_wild_move(rng, model))
        for text in self._some(legal):
            self._effect(text)
        if rng.random() < (0.03 if model.phase in ("draw", "play") else 1):
            seat = rng.randrange(game.players)
            self._withdrawal(game, model, seat)
            for sender in seat, None:
                self._verdict(_wild_move(rng, model), seat=sender)
        self.found += [("pending", duty) for duty in positions.duties(game)]
        # Telling the hard cases takes searches of its own, which a large state would exhaust.
        if model.phase in ("draw", "play") and not self.search.stops_early:
            self.found += [("hard cases", case) for case in hard_cases(match.turn_of(model), legal)]
        return self.found

    def _some(self, moves):
        if self.samples is None or len(moves) <= self.samples:
            return moves
        return self.rng.sample(moves, self.samples)

    def _verdict(self, text, **sender):
        refusal = match.refusal(self.model, text, self.search, **sender)
        error = self.game.why_not(as_move(text), **sender)
        wanted = refusal and (refusal.code, _details(self.model, text, refusal))
        agree(f"why_not({text!r}, **{sender})", error and (error.code, error.details), wanted)
        if refusal:
            self.found.append(("refusals", refusal.code))
        elif text.startswith(("add", "lay")) and not sender:
            self._effect(text)  # It may name an end or a joker needlessly.

    def _effect(self, text):
        model, after = self.model, self.game.play(as_move(text))
        wanted = match.play(model, text, _Fell(after), self.search)
        _same_state(text, after, wanted)
        self.found.append(("effects", text.split()[0]))
        if text == "draw" and len(model.stock) == 1 and model.rules.reshuffle_keeps_top:
            self.found.append(("hard cases", "the top card stays"))
        if wanted.result is not None:
            _same_result(self.game, after, wanted)
            self.found += _round_end(wanted)
            for seat in wanted.result.came_back:  # Chance alone would seldom decline a re-entry.
                self._withdrawal(after, wanted, seat)

    def _withdrawal(self, game, model, seat):
        try:
            wanted = match.withdraw(model, seat)
        except ValueError:
            wanted = "game_over" if model.phase == "game_over" else "already_out"
        try:
            after = game.withdraw(seat)
        except IllegalMoveError as error:
            agree(f"withdraw({seat})", error.code, wanted)
            return
        agree(f"withdraw({seat}) is allowed", True, isinstance(wanted, match.Match))
        if model.result is None:
            _same_result(game, after, wanted)
            self.found += _round_end(wanted)
        _same_state(f"withdraw({seat})", after, wanted)
        self.found.append(("effects", "withdrawal"))
        if wanted.board.reentries != model.board.reentries:
            self.found.append(("hard cases", "a re-entry is declined"))
