"""Random scripts for the two libraries to play, under the options that the release has.

The present library chooses the moves. A move that it wrongly allows or forbids shows in the
answers, since the legal moves of every state are among them.
"""

from collections import defaultdict
from functools import cache
from importlib.util import find_spec

from scala40 import JOKER, Card, Rank, Suit, solver
from tests.against_model import aims, positions
from tests.compatibility.against_release_answers import Table, answer, as_text

RELEASED_OPTIONS = (
    *("pairs", "jokers", "dealer_gets_14", "bury_joker_upcard", "opening_points"),
    *("jokers_in_opening", "add_on_opening_turn", "close_without_opening", "take_to_open"),
    *("must_play_taken", "joker_swap", "discard_playable", "close_on_first_turn", "turn_limit"),
    *("unopened_penalty", "lone_ace_points", "in_hand_doubles", "in_hand_bonus", "round_cap"),
    *("limit", "reentry", "max_reentries", "rounds"),
)
RELEASED_DISCARD_RULES = ("always", "once_opened", "never")
CARDS = (*(Card(rank, suit) for suit in Suit for rank in Rank), JOKER)
MOST_STATES = 600  # in one match
HAS_NUMPY, HAS_OPENSPIEL = find_spec("numpy") is not None, find_spec("pyspiel") is not None

lay_offs = cache(lambda meld: meld.lay_offs())


class Script:
    """The steps, the present library's answers, and where a corrected result may show."""

    def __init__(self):
        self.table, self.steps, self.answers, self.states = Table(), [], [], 0
        # The number of the first step from which the sheet may be saved as format 2.
        self.format_2_from = None
        # (the step's number, a seat that declined a re-entry there, the total it was bust on)
        self.declined = []

    def add(self, name, **arguments):
        self.steps.append((name, arguments))
        self.answers.append(answer(self.table, name, arguments))

    def allow_format_2(self):
        if self.format_2_from is None:
            self.format_2_from = len(self.steps)


def released(rules):
    """The nearest options that the release accepts."""
    options = {name: getattr(rules, name) for name in RELEASED_OPTIONS}
    if options["discard_playable"] not in RELEASED_DISCARD_RULES:
        options["discard_playable"] = "once_opened"
    if options["limit"] is None:
        options["rounds"] = options["rounds"] or 2
    return options


def likely_move(rng, game):
    """A move that is seldom absurd, so that most refusals come from a duty or a dead end."""
    hand, table, kind = game.hands[game.to_move] or CARDS, game.table, rng.random()
    if game.phase != "play" and kind < 0.9:
        return "take"
    card = rng.choice(hand if rng.random() < 0.95 else CARDS)
    if kind < 0.35 and (melds := solver.melds_in(hand[:14] if hand is not CARDS else "7H 8H 9H")):
        return f"lay {as_text(rng.choice(melds))}"
    if kind < 0.7 and table:
        verb, target = rng.choice(("add", "add", "swap")), rng.randrange(len(table) + 1)
        fitting = [
            (card, target)
            for target, meld in enumerate(table)
            for card in (lay_offs(meld) if verb == "add" else meld.joker_stands_for)
            if card in hand
        ]
        if fitting and rng.random() < 0.8:
            card, target = rng.choice(fitting)
        end = rng.choice(("", "", " low", " high")) if verb == "add" else ""
        return f"{verb} {card} {target}{end}"
    if kind < 0.97:
        return f"discard {rng.choice((card, game.turn.taken or card))}"
    return rng.choice(("draw", "take", "deal"))


def ask(rng, game, script):
    """The questions about one state. The slow ones are asked of a sample."""
    script.states += 1
    script.add("legal_moves")
    script.add(rng.choice(("why_not", "why_not", "attempt")), move=likely_move(rng, game))
    seat = rng.choice((game.to_move, game.to_move, None, rng.randrange(game.players)))
    if rng.random() < 0.25:
        script.add("view", seat=seat)
    if rng.random() < 0.04:
        script.add("view_moves", seat=seat, move=likely_move(rng, game))
        script.add("preview", move=likely_move(rng, game))
        script.add("why_not", move=likely_move(rng, game), seat=seat)
    if rng.random() < 0.03 and game.phase == "play":
        script.add("best_turn")
    if rng.random() < 0.005 and game.phase != "play":
        script.add("outs", seat=seat)
    if rng.random() < 0.01:
        cards = [*game.hands[game.to_move], *(card for meld in game.table for card in meld.cards)]
        cards = cards[: rng.choice((8, 14, 14, 20, 26))]
        script.add("best_melds", cards=list(map(str, cards)), keep=rng.choice((0, 1, 1, 2, 5, 9)))
    # An observation holds the totals, which differ after a declined re-entry.
    if rng.random() < 0.02 and HAS_NUMPY and not script.declined:
        script.add("observation", seat=seat)


def withdraw(rng, game, script, totals_at_deal):
    sheet = game.scoreboard
    seat = rng.choice(sheet.active)
    if game.phase == "round_over":
        script.allow_format_2()
        result = sheet.results[-1]
        for member in {seat, seat ^ 2 if game.rules.pairs else seat}.intersection(result.came_back):
            bust_total = totals_at_deal[member] + result.points[member]
            script.declined.append((len(script.steps), member, bust_total))
    script.add("withdraw", seat=seat)


def play_on(rng, script, *, one_turn):
    """Play the match, or only this turn and what follows it if it ends the round."""
    start = script.table.game
    if start is None:  # The position needed a later option, and the release must refuse it alike.
        return script
    totals_at_deal = start.scoreboard.totals
    while True:
        game = script.table.game
        ask(rng, game, script)
        in_round = game.phase in ("draw", "play")
        if game.is_over or script.states == MOST_STATES:
            return script
        if in_round:
            totals_at_deal = game.scoreboard.totals
            if one_turn and game.turn.number != start.turn.number:
                return script
        if rng.random() < (0.002 if in_round else 0.2):
            withdraw(rng, game, script, totals_at_deal)
        else:
            script.add("play", move=as_text(positions.eager_move(rng, game)))


def dealt(rng):
    players, script = rng.randint(2, 6), Script()
    options = released(positions.random_rules(rng, players))
    start = {"seed": rng.getrandbits(32), "dealer": rng.choice((None, *range(players)))}
    script.add("new", players=players, rules=options, **start)
    return play_on(rng, script, one_turn=False)


def from_position(rng, setup):
    options, script = released(setup.pop("rules")), Script()
    if any(setup.get("totals", ())):
        script.allow_format_2()
    script.add("from_position", rules=options, **setup)
    return play_on(rng, script, one_turn=True)


def dense(rng):
    return from_position(rng, positions.dense_setup(rng, set_joker="any"))


def aimed(rng):
    game = aims.aimed_position(rng)
    setup = {
        "hands": [list(map(str, hand)) for hand in game.hands],
        "table": [list(map(str, meld.cards)) for meld in game.table],
        "pile": list(map(str, game.pile)),
        "opened": game.opened,
        "turn_number": game.turn.number,
        "rules": game.rules,
        "seed": rng.getrandbits(16),
    }
    return from_position(rng, setup)


def in_openspiel(rng):
    from scala40.envs import encoding

    players, script = rng.randint(2, 6), Script()
    options = released(positions.random_rules(rng, players))
    options["turn_limit"] = options["turn_limit"] or 400
    script.add("spiel_load", players=players, rules=options)
    state = script.table.state
    while not state.is_terminal() and script.states < MOST_STATES:
        # Each kind of move is as likely as another, or nearly all would be discards.
        kinds = defaultdict(list)
        for action in state.legal_actions():
            kinds[state.is_chance_node() or type(encoding.to_move(action))].append(action)
        action = rng.choice(rng.choice(list(kinds.values())))
        script.add("spiel_apply", action=action)
        script.states += 1
        if rng.random() < 0.05:
            script.add("spiel_strings", seat=rng.randrange(players))
        if rng.random() < 0.005:
            script.add("spiel_serialized")
    script.add("spiel_serialized")
    return script


# Each kind of script, with its share of the states.
KINDS = {"dense": (dense, 8), "aimed": (aimed, 5), "dealt": (dealt, 6)}
if HAS_OPENSPIEL:
    KINDS["OpenSpiel"] = (in_openspiel, 1)
