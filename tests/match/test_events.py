"""The events of each move, and how they are told."""

import pickle
import subprocess
import sys

import attrs
import pytest

from scala40 import (
    Game,
    IllegalMoveError,
    NotationError,
    PositionError,
    Rules,
    Scoreboard,
    Withdrawal,
)
from scala40.events import (
    Added,
    Dealt,
    Discarded,
    Drew,
    Event,
    GameEnded,
    Laid,
    Opened,
    Reshuffled,
    RoundEnded,
    Swapped,
    Took,
    Withdrew,
)
from tests.kernel.rules.helpers import raised
from tests.match.stories import NAMES

THREE = Game.from_position(["9S 9D KS KH KD 8H 4S 2C", "5D", "AS"], pile="9H", stock="QC", seed=0)


def test_a_turn_that_opens_with_two_melds():
    game = Game.from_position(
        ["9S 9D KS KH KD 8H 4S 2C 3D 3H 3S", "5D"],
        table=["5H 6H 7H", "4C 4D 4H JK"],
        opened=[1],
        pile="9H",
        seed=0,
    )
    for move, events in [
        ("take", (Took(0, "9H"),)),
        ("lay KS KH KD", (Laid(0, 2, "KD KH KS"),)),
        ("lay 9S 9D 9H", (Laid(0, 3, "9D 9H 9S"), Opened(0, 57))),
        ("lay 3D 3H 3S", (Laid(0, 4, "3D 3H 3S"),)),
        ("add 8H 0", (Added(0, "8H", 0, "5H 6H 7H 8H"),)),
        ("swap 4S 1", (Swapped(0, "4S", 1, "4C 4D 4H 4S"),)),
        ("discard 2C", (Discarded(0, "2C"),)),
        ("draw", (Drew(1),)),
    ]:
        assert game.events_of(move, seat=game.to_move) == events
        game = game.play(move)


def test_the_last_card_of_the_stock_brings_a_reshuffle():
    game = Game.from_position(["2C", "5D"], stock="KH", rest="pile", seed=0)
    (turned,) = game.play("draw").pile
    assert game.events_of("draw") == (Drew(0), Reshuffled(turned))


def test_a_close_ends_the_round_and_perhaps_the_game():
    game = Game.from_position(["2C", "5D"], opened=[0, 1], drawn=True, seed=0)
    (result,) = game.play("discard 2C").scoreboard.results
    assert game.events_of("discard 2C") == (Discarded(0, "2C"), RoundEnded(result))
    game = Game.from_position(["2C", "5D"], opened=[0, 1], drawn=True, totals=[0, 100], seed=0)
    assert [type(event) for event in game.events_of("discard 2C")[:2]] == [Discarded, RoundEnded]
    assert game.events_of("discard 2C")[2:] == (GameEnded([0]),)


def test_a_close_without_opening_has_no_opened():
    rules = Rules(close_without_opening=True)
    game = Game.from_position(["2C 3C 4C 9D", "5D"], drawn=True, rules=rules, seed=0)
    assert game.events_of("lay 2C 3C 4C") == (Laid(0, 0, "2C 3C 4C"),)


def test_withdrawals_and_the_deal():
    left = THREE.withdraw(1)
    assert THREE.events_of(Withdrawal(1), seat=1) == (
        Withdrew(1),
        RoundEnded(left.scoreboard.results[0]),
    )
    assert left.events_of(Withdrawal(2)) == (Withdrew(2), GameEnded([0]))
    assert left.events_of("deal") == (Dealt(2, 0, left.play("deal").pile[0], [13, 0, 13]),)
    left = Game.new(3, Rules(dealer_gets_14=True), seed=1).withdraw(1)
    assert left.events_of("deal") == (Dealt(2, 0, None, [14, 0, 13]),)


@pytest.mark.parametrize(
    ("move", "seat"), [("draw", 1), ("draw", None), ("discard 2C", 0), ("deal", ...)]
)
def test_it_refuses_as_play_does(move, seat):
    assert raised(IllegalMoveError, THREE.events_of, move, seat=seat) == raised(
        IllegalMoveError, THREE.play, move, seat=seat
    )


def test_nobody_withdraws_a_rival_or_withdraws_by_text():
    for sender in 0, 2, None:
        error = raised(IllegalMoveError, THREE.events_of, Withdrawal(1), seat=sender)
        assert (error.code, error.details) == ("not_your_seat", {"seat": 1})
    raised(NotationError, THREE.events_of, "withdraw 1", seat=1)
    raised(TypeError, THREE.events_of, Withdrawal(1), seat=True)
    assert raised(PositionError, THREE.events_of, Withdrawal(4)).code == "no_such_seat"
    left = THREE.withdraw(1)
    assert raised(IllegalMoveError, left.events_of, Withdrawal(1), seat=1).code == "already_out"
    over = left.withdraw(2)
    assert raised(IllegalMoveError, over.events_of, Withdrawal(0), seat=1).code == "game_over"


def ended(*args, players=3, rules=Rules(), totals=None, **keywords):  # noqa: B008
    board = Scoreboard.new(players, rules, totals=totals).record(*args, **keywords)
    return RoundEnded(board.results[0])


TOLD = [
    (Drew(0), "Anna drew from the stock.", "Anna ha pescato dal tallone."),
    (
        Took(1, "8H"),
        "Bruno took the eight of hearts from the pile.",
        "Bruno ha preso l'otto di cuori dal pozzo.",
    ),
    (Discarded(2, "JK"), "Carla discarded the joker.", "Carla ha scartato il jolly."),
    (
        Laid(0, 1, "QS KS AS"),
        "Anna laid a run of spades from queen to ace.",
        "Anna ha calato una scala di picche dalla donna all'asso.",
    ),
    (Opened(0, 42), "Anna opened with 42 points.", "Anna ha aperto con 42 punti."),
    (
        Added(0, "QD", 2, "QC QD QH QS"),
        "Anna added the queen of diamonds to meld 2, making QC QD QH QS.",
        "Anna ha attaccato la donna di quadri alla combinazione 2, formando Q♣ Q♦ Q♥ Q♠.",
    ),
    (
        Swapped(0, "6H", 0, "5H 6H 7H"),
        "Anna swapped the six of hearts for the joker in meld 0, making 5H 6H 7H.",
        "Anna ha tolto il jolly dalla combinazione 0 e ha messo al suo posto il sei di cuori, "
        "formando 5♥ 6♥ 7♥.",
    ),
    (
        Reshuffled("AC"),
        "The stock ran out, and the discards were shuffled into a new one, leaving the ace of "
        "clubs on the pile.",
        "Il tallone è finito ed è stato rifatto mescolando gli scarti: nel pozzo c'è l'asso di "
        "fiori.",
    ),
    (Withdrew(2), "Carla left the game.", "Carla ha lasciato la partita."),
    (
        Dealt(2, 1, "KD", [13, 13, 13]),
        "Bruno dealt round 2 and turned up the king of diamonds.",
        "Bruno ha dato le carte per la smazzata 2 e ha scoperto il re di quadri.",
    ),
    (
        Dealt(3, 1, None, [13, 14, 13]),
        "Bruno dealt round 3.",
        "Bruno ha dato le carte per la smazzata 3.",
    ),
    (GameEnded([1]), "Bruno won the game.", "Bruno ha vinto la partita."),
    (GameEnded([0, 2]), "Anna and Carla won the game.", "Anna e Carla hanno vinto la partita."),
    (
        ended(0, {1: 1, 2: 110}),
        "Anna closed. Bruno paid 1 point. Carla paid 110 points. Carla reached the limit and was "
        "out of the game.",
        "Anna ha chiuso. Bruno ha pagato 1 punto. Carla ha pagato 110 punti. Carla ha sballato ed "
        "è fuori dalla partita.",
    ),
    (
        ended(1, {0: 5, 2: 120}, in_hand=True, rules=Rules(reentry=True)),
        "Bruno closed in hand. Anna paid 5 points. Carla paid 120 points. Carla reached the limit "
        "and came back in.",
        "Bruno ha chiuso in mano. Anna ha pagato 5 punti. Carla ha pagato 120 punti. Carla ha "
        "sballato e ha fatto il rientro.",
    ),
    (
        ended(0, {}, unopened=[1, 2]),
        "Anna closed. Bruno and Carla paid 100 points.",
        "Anna ha chiuso. Bruno e Carla hanno pagato 100 punti.",
    ),
    (
        ended(None, {}, withdrawn=1),
        "The round was abandoned, and nobody paid.",
        "La smazzata è stata interrotta e nessuno ha pagato.",
    ),
    (
        ended(None, {}, void="blocked"),
        "Nobody could close any more, so the round was void.",
        "Nessuno poteva più chiudere, quindi la smazzata è stata annullata.",
    ),
    (
        ended(None, {}, void="turn_limit"),
        "The round reached its limit of turns, so it was void.",
        "La smazzata ha raggiunto il limite di turni ed è stata annullata.",
    ),
]


@pytest.mark.parametrize(("event", "english", "italian"), TOLD)
def test_narration(event, english, italian):
    assert event.describe(names=NAMES[:3]) == english
    assert event.describe("it", names=NAMES[:3]) == italian


def test_without_names_players_are_counted_from_one():
    assert Drew(0).describe() == "Player 1 drew from the stock."
    assert GameEnded([0, 1, 5]).describe() == "Player 1, player 2 and player 6 won the game."
    assert GameEnded([0, 2]).describe("it") == (
        "Il giocatore 1 e il giocatore 3 hanno vinto la partita."
    )


@pytest.mark.parametrize("event", [event for event, *_ in TOLD])
def test_an_event_is_a_value(event):
    assert isinstance(event, Event)
    assert {pickle.loads(pickle.dumps(event))} == {event}
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        setattr(event, event.__match_args__[0], 0)


def test_events_of_different_kinds_differ_and_match_by_position():
    assert Drew(0) != Withdrew(0)
    match THREE.events_of("take")[0]:
        case Took(seat, card):
            assert (seat, str(card)) == (0, "9H")
        case other:
            pytest.fail(repr(other))


def test_only_those_who_ask_load_the_events():
    script = (
        "import sys, scala40; r = scala40.Record(scala40.Game.new()).play('draw'); r.turns();"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "scala40._match.history.record" in loaded
    assert [
        name for name in loaded if name.endswith(("scala40.events", ".kinds", ".happening"))
    ] == []
