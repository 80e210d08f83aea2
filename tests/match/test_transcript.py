"""A transcript follows a match from one seat, without its deck."""

import pickle
import random

import pytest

from scala40 import (
    Card,
    FormatError,
    Game,
    IllegalMoveError,
    PositionError,
    Record,
    Rules,
    Scala40Error,
    Transcript,
    Withdrawal,
    events,
    from_text,
    to_text,
)
from tests.against_model.positions import random_deal
from tests.kernel.rules.helpers import raised
from tests.match.following import followed
from tests.match.stories import NAMES, stories

HAND = "2C 3C 4C 9D 9S JH QH KH 5S 5D 7H AC JK"


def watching(hands, seat=0, to_move=1, **position):
    game = Game.from_position(hands, to_move=to_move, seed=1, **position)
    return Transcript(game.view(seat))


def refusal(notes, move, **facts):
    return raised(Scala40Error, lambda: notes.see(move, **facts))


def test_it_has_the_view_of_the_true_game_in_every_state_and_equals_the_records():
    rng, kinds = random.Random(3), set()
    for story in stories():
        start = story[0][0]
        seat = rng.choice([None, start.to_move, *range(start.players)])
        for notes, game in followed(story, seat):
            assert notes.view == game.view(seat)
        record = Record(start, [entry for _, entry, _ in story])
        assert notes == record.transcript(seat)
        assert hash(notes) == hash(record.transcript(seat))
        assert notes.moves == record.moves
        assert notes.events_since() == record.events_since()
        kinds |= set(map(type, notes.events_since()))
    assert {kind.__name__ for kind in kinds} == set(events.__all__) - {"Event"}


def test_a_new_one_is_the_view_of_a_new_game():
    rng = random.Random(5)
    for _ in range(60):
        game = random_deal(rng)
        seat = rng.choice([None, *range(game.players)])
        notes = Transcript.new(
            game.players,
            game.rules,
            seat=seat,
            hand=iter(game.view(seat).hand),
            turned=game.pile[-1] if game.pile else None,
            dealer=game.dealer,
        )
        assert notes == Transcript(game.view(seat))
        assert notes.events_since() == (
            events.Dealt(1, game.dealer, (*game.pile, None)[0], game.view(None).hand_sizes),
        )


def test_undo_takes_back_any_entry():
    for story in stories()[:30]:
        earlier = Transcript(story[0][0].view(0))
        assert raised(IllegalMoveError, earlier.undo).code == "nothing_to_undo"
        for (before, entry, _), (notes, _) in zip(story, followed(story, 0), strict=True):
            assert notes.undo().view == earlier.view
            assert notes.events_since(earlier) == before.events_of(entry)
            earlier = notes


def test_it_is_a_value():
    notes = Transcript.new(2, seat=0, hand=HAND, turned="9H").see("draw", drawn="8H")
    assert pickle.loads(pickle.dumps(notes)) == notes
    assert notes != notes.undo().see("draw", drawn="8D")
    other = notes.undo().see("draw", drawn="8D").see("discard 8D")
    assert raised(PositionError, other.events_since, notes).code == "not_continued"
    assert raised(PositionError, notes.undo().events_since, notes).code == "not_continued"


def test_it_asks_for_each_fact_that_it_needs():
    def asked(call):
        error = raised(IllegalMoveError, call)
        assert error.code == "fact_needed"
        return error.details["fact"]

    assert asked(lambda: Transcript.new(2, seat=0, hand=None, turned="9H")) == "hand"
    assert asked(lambda: Transcript.new(2, seat=0, hand=HAND, turned=None)) == "turned"
    assert asked(lambda: watching(["2C", "5D"], to_move=0).see("draw")) == "drawn"
    last_card = watching(["2C", "5D"], stock="9H", rest="pile")
    assert asked(lambda: last_card.see("draw")) == "turned"
    closing = watching(["2C", "5D"], to_move=0, drawn=True, opened=[0, 1])
    assert asked(lambda: closing.see("discard 2C")) == "hands"
    closed = closing.see("discard 2C", hands={1: 5})
    assert asked(lambda: closed.see("deal", turned="9H")) == "hand"


def test_hands_may_be_cards_ranks_or_points_and_are_needed_only_if_they_count():
    notes = watching(["2C", "5D KS", "3D", "4D"], to_move=0, drawn=True, opened=[0, 1, 2])
    for hands in {1: "KS 5D", 2: "3D"}, {1: "K 5", 2: 3}, [0, 15, 3]:
        assert notes.see("discard 2C", hands=hands).view.scoreboard.totals == (0, 15, 3, 100)
    error = refusal(notes, "discard 2C", hands={1: 15})
    assert (error.code, error.details) == ("missing_hand", {"seat": 2})
    assert notes.see(Withdrawal(2)).view.scoreboard.results[-1].void == "abandoned"


def test_a_guess_at_hands_that_were_not_shown_keeps_the_cards_that_were_seen():
    rules = Rules(must_play_taken=False)
    notes = watching(["2C", "5D KS"], pile="9H", opened=[0, 1], rules=rules)
    view = notes.see("take").see("discard KS").see(Withdrawal(1)).view
    guess = Game.from_view(view, seed=1)
    assert [len(hand) for hand in guess.hands] == [1, 2]
    assert Card.parse("9H") in guess.hands[1]


@pytest.mark.parametrize(
    ("hands", "code", "details"),
    [
        ({1: "9H"}, "shown_count", {"seat": 1, "count": 1, "size": 2}),
        ({1: "5D 6D"}, "shown_lacks_card", {"seat": 1, "card": "9H"}),
        ({1: "K 5 2"}, "shown_count", {"seat": 1, "count": 3, "size": 2}),
        ({1: "K 5"}, "shown_lacks_card", {"seat": 1, "card": "9H"}),
        ({1: "9D 5D"}, "shown_lacks_card", {"seat": 1, "card": "9H"}),
        ({1: "9H KS"}, "too_many_copies", {"card": "KS", "count": 3, "limit": 2}),
        ({1: 10}, "shown_points", {"seat": 1, "count": 10, "low": 11, "high": 34}),
        ({1: 35}, "shown_points", {"seat": 1, "count": 35, "low": 11, "high": 34}),
        ({1: 14, 0: "4C"}, "shown_count", {"seat": 0, "count": 1, "size": 0}),
    ],
)
def test_hands_that_contradict_what_was_seen_say_how(hands, code, details):
    position = {"pile": "KS 9H", "table": ["2H 3H 4H"], "opened": [0, 1]}
    notes = watching(["2C", "5D KS"], rules=Rules(must_play_taken=False), **position)
    notes = notes.see("take").see("discard KS").see("draw", drawn="5H").see("add 5H 0")
    error = refusal(notes, "discard 2C", hands=hands)
    assert (type(error), error.code, error.details) == (PositionError, code, details)
    assert all("{" not in error.message(lang) for lang in ("en", "it"))


def test_a_lone_ace_may_be_worth_one_point():
    notes = watching(["2C", "AD"], 0, 0, drawn=True, opened=[0, 1], rules=Rules(lone_ace_points=1))
    assert notes.see("discard 2C", hands={1: 1}).view.scoreboard.totals == (0, 1)


def test_facts_that_cannot_be_true_are_refused():
    mine = watching(["2C 2C", "5D"], to_move=0, pile="9H")
    assert refusal(mine, "draw", drawn="2C").code == "too_many_copies"
    assert refusal(mine, "draw", drawn="3C", turned="4C").details == {"fact": "turned"}
    assert refusal(mine, "draw", drawn="3C", hand="3C").details == {"fact": "hand"}
    assert refusal(mine, "draw", drawn="3C", hands={1: 5}).details == {"fact": "hands"}
    assert refusal(watching(["2C", "5D"]), "draw", drawn="3C").details == {"fact": "drawn"}
    last_card = watching(["2C", "5D 5D"], stock="9H", rest="pile")
    assert refusal(last_card, "draw", turned="5D").code == "not_reshuffled"

    def new(rules, hand, turned):
        return raised(PositionError, Transcript.new, 2, rules, seat=0, hand=hand, turned=turned)

    assert new(Rules(), "2C 3C", "9H").code == "bad_hand_size"
    assert new(Rules(), HAND.replace("3C", "2C"), "2C").code == "too_many_copies"
    assert new(Rules(jokers=0), HAND, "2C").code == "too_many_copies"
    assert new(Rules(bury_joker_upcard=True), HAND, "JK").code == "joker_buried"
    assert new(Rules(dealer_gets_14=True), HAND, "9H").code == "fact_not_revealed"


def test_a_keyword_of_tell_is_never_ignored():
    mine = watching(["KS KH KD 2C", "5D"], to_move=0, pile="KC", opened=[0, 1])
    for text, facts in (
        ("I take", {"drawn": "3C"}),
        ("I take", {"turned": "3C"}),
        ("I take", {"hand": "3C"}),
        ("I draw the 3C and lay the kings", {"hands": {1: 5}}),
        ("I draw the 4C", {"drawn": "3C"}),
    ):
        error = raised(PositionError, mine.tell, text, **facts)
        assert (error.code, [error.details["fact"]]) == ("fact_not_revealed", [*facts])
    assert str(error) == "The text names one card, and drawn= names another."
    assert mine.tell("I draw the 3C and discard it", drawn="3C").view.to_move == 1


def test_ranks_that_are_shown_in_a_text_are_counted():
    text = to_text(watching(["2C", "5D KS JK"], to_move=0, drawn=True, opened=[0, 1]))
    text += "P1: discard 2C\nP2: shows "
    assert from_text(text + "K 5 JK", Transcript).view.scoreboard.totals == (0, 40)
    assert raised(FormatError, from_text, text + "K JK", Transcript).code == "shown_count"


def test_its_own_moves_are_judged_exactly():
    notes = watching(["9S 9D 2C KH", "5D"], to_move=0, pile="9H")
    assert refusal(notes, "take").details == {"needed": 40, "reachable": 27, "laid": 0}
    assert refusal(notes.see("draw", drawn="8H"), "discard KS").code == "card_not_in_hand"


def test_a_refusal_of_anothers_move_names_them_and_the_visible_fact():
    error = refusal(watching(["KS KS", "5D 6D"], drawn=True), "discard KS")
    assert error.details == {"card": "KS", "mover": 1}
    assert error.message(names=NAMES[:2]) == (
        "Bruno cannot have done that. A referee would say: "
        '"You cannot hold KS: every copy of it has been seen elsewhere."'
    )
    assert error.message("it", names=NAMES[:2]).startswith("Bruno non può averlo fatto.")
