"""Another's move is refused when the visible cards rule it out, and never if a hand allows it."""

import random
from collections import Counter
from itertools import combinations_with_replacement

import pytest

from scala40 import Add, Discard, Game, IllegalMoveError, Rules, Swap, Take, Transcript
from scala40._match.state import round_of
from scala40._values.cards import to_hand
from tests.against_model.positions import dense_position, one_turn
from tests.kernel.rules.helpers import raised

TABLE = ["5H 6H 7H", "KS KD JK"]
MANY = "2D 3D 4D 6D 7D 8D 9D 10D JD QD"


def case(code, hand, moves, opened=True, **options):
    return pytest.param(hand, moves.split(", "), opened, Rules(**options), code, id=code)


@pytest.mark.parametrize(
    ("hand", "moves", "opened", "rules", "code"),
    [
        case("must_draw", MANY, "discard 2D"),
        case("already_drawn", MANY, "draw, take"),
        case("round_not_over", MANY, "deal"),
        case("no_copy_left", MANY, "draw, discard AS"),
        case("no_copy_left", MANY, "draw, lay AS 2S 3S"),
        case("no_copy_left", MANY, "draw, discard JK", jokers=1),
        case("too_few_hidden", "2D 3D", "take, lay 2D 3D 4D", must_play_taken=False),
        case("too_few_hidden", "2D", "take, add 8H 0, discard 3C", must_play_taken=False),
        case("no_such_meld", MANY, "draw, add 8H 2"),
        case("does_not_fit", MANY, "draw, add 9H 0"),
        case("ambiguous_end", MANY, "draw, add JK 0"),
        case("does_not_free_joker", MANY, "draw, swap QH 1"),
        case("not_opened", MANY, "draw, add 8H 0", opened=False),
        case("not_opened", MANY, "take", opened=False, take_to_open=False),
        case("swap_forbidden", MANY, "draw, swap KH 1", joker_swap="forbidden"),
        case("set_not_full", MANY, "draw, swap KH 1", set_joker="fourth"),
        case("joker_in_opening", MANY, "draw, lay JC QC JK", False, jokers_in_opening=False),
        case(
            "opened_this_turn",
            MANY,
            "draw, lay JC QC KC AC, add 8H 0",
            opened=False,
            add_on_opening_turn=False,
        ),
        case("must_keep_a_card", "2D 3D", "draw, lay 2D 3D 4D"),
        case("opening_too_low", MANY, "draw, lay 2D 3D 4D, discard 9C", opened=False),
        case("opening_too_low", "2D 3D 4D 5D", "draw, lay 2D 3D 4D", opened=False),
        case("taken_card_unplayed", MANY, "take, discard 2D"),
        case("taken_card_unplayed", "2D", "take"),
        case("joker_unplayed", MANY, "draw, swap KH 1, discard 2D", joker_swap="play"),
        case("discard_just_taken", MANY, "take, discard 2C", must_play_taken=False),
        case("discard_playable", MANY + " 2S 3S 4S", "draw, discard 8H", discard_playable="never"),
        case("discard_joker", MANY, "draw, discard JK", discard_joker=False),
    ],
)
def test_each_kind_of_impossible_move_is_refused(hand, moves, opened, rules, code):
    game = Game.from_position(
        ["AS AS 2C", hand],
        table=TABLE,
        pile="2C",
        opened=[0, 1] if opened else [0],
        to_move=1,
        rules=rules,
        seed=1,
    )
    notes = Transcript(game.view(0))
    for move in moves[:-1]:
        notes = notes.see(move)
    assert raised(IllegalMoveError, notes.see, moves[-1]).code == code


def possible_games(game, view):
    """The game with each hand that the mover could have, for all that the view shows."""
    round, known = round_of(game), view.known[game.to_move]
    cards = [card for card, copies in view.unseen.items() if copies]
    for hidden in combinations_with_replacement(cards, len(game.hands[game.to_move]) - len(known)):
        if all(view.unseen[card] >= count for card, count in Counter(hidden).items()):
            hands = list(round.hands)
            hands[game.to_move] = to_hand(known + hidden)
            yield Game(round.with_cards(tuple(hands), round.piles), game.scoreboard, "0")


def verdicts(rng, count, most_hidden):
    """For moves in small positions: whether some hand allows it, and whether it is accepted."""
    while count:
        for game in one_turn(rng, dense_position(rng, most_cards=most_hidden + 1)):
            view = game.view(rng.choice([None, (game.to_move + 1) % game.players]))
            if len(game.hands[game.to_move]) - len(view.known[game.to_move]) > most_hidden:
                continue
            allowed = {move for each in possible_games(game, view) for move in each.legal_moves()}
            targets = range(len(game.table))
            tried = {Take(), *map(Discard, view.unseen)}
            tried |= {kind(c, at) for kind in (Add, Swap) for c in view.unseen for at in targets}
            # `legal_moves` names an end only where the card fits both.
            for move in allowed | tried:
                yield game, move, move in allowed, is_accepted(view, move)
            count = max(count - 1, 0)


def is_accepted(view, move):
    try:
        Transcript(view).see(move)
    except IllegalMoveError as error:
        return error.code == "fact_needed"
    return True


def check_verdicts(rng, positions):
    seen = Counter()
    for game, move, allowed, accepted in verdicts(rng, positions, most_hidden=2):
        assert accepted or not allowed, (game, move)
        # A discard is judged exactly. A lay, add or swap may count on too many unseen cards.
        assert allowed or not accepted or not isinstance(move, Discard), (game, move)
        seen[allowed, accepted] += 1
    return seen


def test_a_brute_force_over_the_hidden_hands_agrees_with_every_refusal():
    seen = check_verdicts(random.Random(8), 40)
    assert min(seen[True, True], seen[False, False]) > 500
