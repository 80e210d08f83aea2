"""Random scripts for the two libraries to play, under the options that the release has.

The present library chooses the moves. A move that it wrongly allows or forbids shows in the
answers, since the legal moves of every state are among them.
"""

from collections import defaultdict
from functools import cache
from importlib.util import find_spec

import attrs

from scala40 import JOKER, Card, Rank, Suit, solver
from tests.against_model import aims, house_aims, positions
from tests.compatibility.against_release_answers import Table, answer, as_text

CARDS = (*(Card(rank, suit) for suit in Suit for rank in Rank), JOKER)
MOST_STATES = 600  # in one match
HAS_NUMPY, HAS_OPENSPIEL = find_spec("numpy") is not None, find_spec("pyspiel") is not None

lay_offs = cache(lambda meld: meld.lay_offs())


class Script:
    """The steps, and the present library's answers."""

    def __init__(self, options):
        self.options, self.table = options, Table()
        self.steps, self.answers, self.states = [], [], 0

    def add(self, name, **arguments):
        self.steps.append((name, arguments))
        self.answers.append(answer(self.table, name, arguments))


def released(rules):
    """The options that the release has."""
    options = attrs.asdict(rules)
    return {name: options[name] for name in options if name not in positions.LATER_OPTION_VALUES}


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
    # The release's encoding refuses a game with named jokers.
    if rng.random() < 0.02 and HAS_NUMPY and game.rules.set_joker != "named":
        script.add("observation", seat=seat)
        script.add("legal_actions", seat=seat)
    if rng.random() < (0.02 if game.phase in ("draw", "play") else 0.25):
        form = rng.choice(("json", "json", "json", "en", "it"))
        script.add("saved", form=form, **rng.choice(({}, {"seat": seat})))


def play_on(rng, script, *, one_turn):
    """Play the match, or only this turn and what follows it if it ends the round."""
    start = script.table.game
    while True:
        game = script.table.game
        ask(rng, game, script)
        in_round = game.phase in ("draw", "play")
        turn_is_over = in_round and game.turn.number != start.turn.number
        if game.is_over or script.states == MOST_STATES or (one_turn and turn_is_over):
            return script
        if rng.random() < (0.002 if in_round else 0.2):
            script.add("withdraw", seat=rng.choice(game.scoreboard.active))
        else:
            script.add("play", move=as_text(positions.eager_move(rng, game)))


def dealt(rng):
    players = rng.randint(2, 6)
    script = Script(released(positions.random_rules(rng, players)))
    start = {"seed": rng.getrandbits(32), "dealer": rng.choice((None, *range(players)))}
    script.add("new", players=players, rules=script.options, **start)
    return play_on(rng, script, one_turn=False)


def from_position(rng, setup):
    script = Script(released(setup.pop("rules")))
    script.add("from_position", rules=script.options, **setup)
    return play_on(rng, script, one_turn=True)


def dense(rng):
    return from_position(rng, positions.dense_setup(rng))


def aimed(rng):
    game = aims.aimed_position(rng, rng.choice((*aims.AIMS, *house_aims.HOUSE_AIMS)))
    setup = {
        "hands": [list(map(str, hand)) for hand in game.hands],
        "table": list(map(str, game.table)),
        "pile": list(map(str, game.pile)),
        "opened": game.opened,
        "totals": game.scoreboard.totals,
        "turn_number": game.turn.number,
        "rules": game.rules,
        "seed": rng.getrandbits(16),
    }
    return from_position(rng, setup)


def in_openspiel(rng):
    from scala40.envs import encoding

    players = rng.randint(2, 6)
    # The release refuses named jokers here, and with one round to win S6 cannot change a reward.
    fixed = {"set_joker": rng.choice(("any", "fourth")), "rounds_to_win": rng.choice((None, 1))}
    fixed |= {"turn_limit": rng.choice((10, 30, 400)), "rounds": rng.choice((1, 1, 2, 8))}
    script = Script(released(positions.random_rules(rng, players, **fixed)))
    script.add("spiel_load", players=players, rules=script.options)
    if rng.random() < 0.1:
        script.add("every_action")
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
            script.add("spiel_seen", seat=rng.randrange(players))
        if rng.random() < 0.005:
            script.add("spiel_saved")
    script.add("spiel_saved")
    return script


# Each kind of script, with its share of the states.
KINDS = {"dense": (dense, 8), "aimed": (aimed, 5), "dealt": (dealt, 6)}
if HAS_OPENSPIEL:
    KINDS["OpenSpiel"] = (in_openspiel, 1)
