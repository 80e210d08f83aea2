"""The three endless streams of states that are compared with the model.

With `house_rules`, every state has one of `positions.HOUSE_RULES` or more in force.
"""

from tests.against_model import aims, house_aims, positions

MOVES_PER_MATCH = 600


def _options(rng, house_rules):
    return positions.some_house_rules(rng) if house_rules else {}


def dense_states(rng, house_rules=False):
    """Every state of one turn from each dense position."""
    while True:
        game = positions.dense_position(rng, **_options(rng, house_rules))
        yield from positions.one_turn(rng, game)


def aimed_states(rng, house_rules=False, aim=None):
    """Every state of one turn from each aimed position."""
    while True:
        # The other aims meet the house rules too, since a short cut may fail only under them.
        share = 0.7 if house_rules else 0.3
        chosen = aim or rng.choice(house_aims.HOUSE_AIMS if rng.random() < share else aims.AIMS)
        game = aims.aimed_position(rng, chosen, **_options(rng, house_rules))
        if not house_rules or positions.has_house_rule(game.rules):
            yield from positions.one_turn(rng, game)


def dealt_states(rng, house_rules=False):
    """Every state of matches under random rules, with a rare withdrawal."""
    while True:
        game = positions.random_deal(rng, **_options(rng, house_rules))
        for _ in range(MOVES_PER_MATCH):
            yield game
            if game.is_over:
                break
            if rng.random() < 0.002:
                game = game.withdraw(rng.choice(game.scoreboard.active))
            else:
                game = game.play(positions.eager_move(rng, game))


STREAMS = {"dense": dense_states, "aimed": aimed_states, "dealt": dealt_states}
