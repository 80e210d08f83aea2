"""The three endless streams of states that are compared with the model."""

from tests.against_model import aims, positions

MOVES_PER_MATCH = 600


def aimed_states(rng, aim=None):
    """Every state of one turn from each aimed position."""
    while True:
        yield from positions.one_turn(rng, aims.aimed_position(rng, aim))


def dealt_states(rng):
    """Every state of matches under random rules, with a rare withdrawal."""
    while True:
        game = positions.random_deal(rng)
        for _ in range(MOVES_PER_MATCH):
            yield game
            if game.is_over:
                break
            if rng.random() < 0.002:
                game = game.withdraw(rng.choice(game.scoreboard.active))
            else:
                game = game.play(positions.eager_move(rng, game))


STREAMS = {"dense": positions.dense_states, "aimed": aimed_states, "dealt": dealt_states}
