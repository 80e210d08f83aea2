"""Arguments as programs really pass them: enums, NumPy's numbers, sets and counters."""

import enum
from collections import Counter

import pytest

from scala40 import (
    Add,
    Card,
    Game,
    IllegalMoveError,
    Meld,
    MeldError,
    PositionError,
    Record,
    Rules,
    Scoreboard,
    Take,
    dumps,
    hand_points,
    loads,
    parse_cards,
    svg,
)


class Word(str, enum.Enum):  # noqa: UP042 (unlike a StrEnum, it prints as its name)
    LOW = "low"
    PLAY = "play"
    SEED = "7"
    BLOCKED = "blocked"


class Number:
    """Like NumPy's integers: no int, but it can be used as one."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


def test_an_enum_s_member_counts_as_its_value():
    assert str(Add("JK", 0, Word.LOW)) == "add JK 0 low"
    assert Rules(joker_swap=Word.PLAY).describe() == Rules(joker_swap="play").describe()
    assert Game.new(seed=Word.SEED) == Game.new(seed=7)
    assert type(Scoreboard.new(2).record(None, {}, void=Word.BLOCKED).results[0].void) is str


def test_numbers_of_other_types_become_plain_ints():
    def played(n):
        game = Game.new(n(3), Rules(limit=n(201), lone_ace_points=n(1)), seed=n(1), dealer=n(2))
        game = game.play("draw", seat=n(0))
        position = Game.from_position(
            ["2C", "3C"],
            opened=[n(0)],
            to_move=n(1),
            dealer=n(0),
            turn_number=n(5),
            totals=[n(1), n(2)],
            seed=0,
        )
        board = Scoreboard.new(n(3)).record(n(0), {n(1): n(5)}, unopened=[n(2)])
        record = Record(game, [Add("8H", n(0))])
        return game.view(n(0)), game.withdraw(n(1)), position, board.withdraw(n(1)), record

    assert list(map(dumps, played(Number))) == list(map(dumps, played(int)))


def test_a_set_of_cards_has_no_order_to_place_a_joker_by():
    assert str(Meld.of({"9H", "JK", "7H"})) == "7H JK 9H"
    with pytest.raises(MeldError) as caught:
        Meld.of(set(parse_cards("8H 9H JK")))
    assert caught.value.code == "ambiguous"


def test_a_card_a_meld_and_a_counter_stand_for_their_cards():
    meld = Meld.parse("JK 8H 9H")
    assert Meld.of(meld) is meld
    assert hand_points(meld) == 42
    assert hand_points(Card.parse("KS")) == 10
    assert hand_points(Counter(parse_cards("KS KS"))) == 20


@pytest.mark.parametrize(
    ("text", "cards"), [("J Q K di picche", "JS QS KS"), ("K Q J♥", "KH QH JH")]
)
def test_an_italian_queen_is_not_read_as_the_suit_of_the_card_before(text, cards):
    assert parse_cards(text, "it") == parse_cards(cards)


def test_a_result_s_hands_can_be_recorded_as_they_are():
    board = Scoreboard.new(3).record(0, {1: "KS 4D", 2: "JK"})
    result = board.results[0]
    assert Scoreboard.new(3).record(result.closer, result.hands) == board
    assert Scoreboard.new(3).record(result.closer, result.hand_points).totals == (0, 14, 25)
    assert loads(dumps(board), Scoreboard) == board


def test_refusals_are_equal_when_they_say_the_same():
    game = Game.new(seed=1)
    assert {game.why_not("deal"), game.view(0).why_not("deal")} == {
        IllegalMoveError("round_not_over")
    }
    assert game.why_not("deal") != game.why_not("discard 2C")
    assert game.why_not("deal") != "round_not_over"


def test_an_error_that_lacks_its_details_still_prints():
    assert str(IllegalMoveError("card_not_in_hand")) == "card_not_in_hand"


def test_values_pad_like_their_text():
    assert (
        f"{Card.parse('7H'):>4}|{Meld.parse('7H 8H 9H'):<9}|{Take():^6}" == "  7H|7H 8H 9H | take "
    )


def test_a_flood_of_wrong_seats_gives_a_short_message():
    with pytest.raises(PositionError) as caught:
        Game.from_position(["KS", "5D"], opened=range(20_000), seed=0)
    assert len(str(caught.value)) < 500


def test_only_a_view_can_describe_a_move():
    with pytest.raises(TypeError):
        Take().describe(view=3)


def test_melds_can_be_drawn_from_their_text():
    melds = ["5H 6H 7H", "5C 6C 7C"]
    assert svg.render(melds) == svg.render([Meld.parse(meld) for meld in melds])
