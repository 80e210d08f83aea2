"""Judging one decision, reviewing a match, and the review's graph."""

import pickle
import re
from itertools import repeat
from statistics import fmean
from xml.etree import ElementTree

import attrs
import pytest

from scala40 import (
    Add,
    Discard,
    Draw,
    Game,
    IllegalMoveError,
    Lay,
    NotationError,
    PositionError,
    Record,
    Rules,
    Take,
    parse_cards,
)
from scala40.bots import ExpertBot, GreedyBot, RandomBot
from scala40.coach import advise, chances, judge, review
from scala40.svg import render
from tests.bots.helpers import view_of

RUN = {"table": ["5D 6D 7D"], "opened": [0, 1]}


def recorded(bot, seed=3):
    record = Record(Game.new(2, Rules(rounds=3), seed=seed))
    while not (game := record.game).is_over:
        player = GreedyBot() if game.to_move else bot
        record = record.play(player.choose(game.view(game.to_move)))
    return record


@pytest.fixture(scope="module")
def record():
    return recorded(RandomBot())


@pytest.fixture(scope="module")
def judgements(record):
    return review(record, 0)


def test_the_coachs_own_advice_loses_nothing():
    for view in view_of("9D 9S 10S JS QS 2C 5D", pile="9H"), view_of("2C 2D KS", drawn=True):
        advice = advise(view)
        judgement = judge(view, advice.plan)
        assert (judgement.loss, judgement.grade) == (0, "best")
        assert judgement.played == judgement.best == advice.plan
        assert judgement.chances == advice.chances


def test_a_missed_close_is_a_blunder_and_the_close_is_shown():
    view = view_of("8D 2C", "KS", totals=[95, 95], drawn=True, turn_number=9, **RUN)
    judgement = judge(view, [Discard("8D")])
    assert judgement.grade == "blunder"
    assert judgement.best == (Add("8D", 0), Discard("2C"))
    assert judgement.loss == chances(view).winning - judgement.chances.winning
    assert (judgement.round_number, judgement.turn_number) == (1, 9)
    assert judgement.reason.startswith("It was better to add the 8♦ to 5♦ 6♦ 7♦ and discard the 2♣")
    assert "you can play every card but the 2♣, and close." in judgement.reason
    assert (judgement.view, judgement.label) == (view, "Blunder")
    assert judgement.cards == parse_cards("8D 2C")
    percents = round(100 * chances(view).winning), round(100 * judgement.chances.winning)
    for lang in "en", "it":
        reason = judge(view, "discard 8D", lang).reason
        assert tuple(map(int, re.findall(r"(\d+)%", reason))) == percents


def test_a_missed_close_is_never_the_best_however_far_ahead():
    view = view_of("8D 2C", totals=[-5000, 0], drawn=True, **RUN)
    assert judge(view, "discard 2C").grade == "good"


def test_the_draw_and_the_take_are_judged_against_each_other():
    view = view_of("9S", "KS 2C", pile="8D", **RUN)
    draw, take = judge(view, [Draw()]), judge(view, [Take()])
    assert (draw.best, take.best, take.loss) == ((Take(),), (Take(),), 0)
    assert draw.loss == take.chances.winning - draw.chances.winning > 0
    assert draw.reason.startswith("It was better to take the 8♦ than draw: it lets you close.")


def test_the_reason_tells_only_of_what_was_left_out():
    view = view_of("2H 3H 4H 8D KS", "2C", drawn=True, **RUN)
    judgement = judge(view, [Lay("2H 3H 4H"), Discard("KS")])
    assert "add the 8♦" in judgement.reason
    assert "2♥" not in judgement.reason


def test_a_thrown_joker_is_named():
    assert (
        "you avoid throwing away a joker"
        in judge(view_of("JK 2C 9H KS", drawn=True), "discard JK").reason
    )


def test_moves_may_be_text_or_one_move():
    view = view_of("8D 2C KS", drawn=True, **RUN)
    whole = judge(view, [Add("8D", 0), Discard("KS")])
    assert judge(view, "add 8D and discard the king") == whole
    assert judge(view, iter(["add 8D 0", "discard KS"])) == whole
    assert judge(view, Discard("KS")).played == (Discard("KS"),)
    assert pickle.loads(pickle.dumps(whole)) in {whole}


@pytest.mark.parametrize(
    ("drawn", "moves", "code"),
    [
        (True, [], "not_one_decision"),
        (True, ["add 8D 0"], "not_one_decision"),
        (True, repeat("discard KS"), "not_one_decision"),
        (False, ["draw", "discard KS"], "not_one_decision"),
        (False, ["take", "add 4D 0"], "not_one_decision"),
        (False, ["discard KS"], "must_draw"),
        (True, ["discard 9H"], "card_not_in_hand"),
    ],
)
def test_what_is_not_one_legal_decision_is_refused(drawn, moves, code):
    with pytest.raises(IllegalMoveError) as refusal:
        judge(view_of("8D 2C KS", pile="4D", drawn=drawn, **RUN), moves)
    assert refusal.value.code == code


def test_a_deal_is_no_decision():
    game = Game.from_position(["2C", "3C"], opened=[0, 1], drawn=True, seed=0).play("discard 2C")
    with pytest.raises(IllegalMoveError) as refusal:
        judge(game.view(game.to_move), ["deal"])
    assert refusal.value.code == "not_one_decision"


def test_bad_arguments_are_refused(record):
    view = view_of("2C KS")
    for call, error in [
        (lambda: judge(view, None), TypeError),
        (lambda: judge(view, {"draw"}), TypeError),
        (lambda: judge(view, "draw", "fr"), NotationError),
        (lambda: judge(Game.new().view(1), "draw"), IllegalMoveError),
        (lambda: review(record.game, 0), TypeError),
        (lambda: review(record, 2), PositionError),
        (lambda: review(record), TypeError),
        (lambda: review(record.transcript(0), 1), PositionError),
        (lambda: review(record.transcript(None)), IllegalMoveError),
        (lambda: review(Record(Game.new()), 0, "fr"), NotationError),
        (lambda: review(record, 0, progress=1), TypeError),
    ]:
        with pytest.raises(error):
            call()


def test_a_review_has_each_choice_of_the_seat_and_nothing_else():
    game = Game.from_position(["8D 2C", "KS 3H"], stock="9H QC JH", pile="4D", seed=0, **RUN)
    record = Record(game).play_all(["draw", "discard 9H", "draw", "discard QC", "draw"])
    calls = []
    found = review(record, 0, progress=lambda *counts: calls.append(counts))
    assert [each.played for each in found] == [(Draw(),), (Discard("9H"),)]
    assert calls == [(1, 2), (2, 2)]
    assert found[0] == judge(game.view(0), [Draw()])
    forced = Game.from_position(["2C", "3C"], opened=[0, 1], drawn=True, seed=0)
    assert review(Record(forced).play("discard 2C"), 0) == ()


def test_grades_follow_the_losses(judgements):
    least = {"good": 1e-9, "inaccuracy": 0.01, "mistake": 0.03, "blunder": 0.08}
    for each in judgements:
        reached = [grade for grade, loss in least.items() if each.loss >= loss]
        assert each.grade == ["best", *reached][-1]
        assert (each.played == each.best) == (each.loss == 0)
    assert len({each.grade for each in judgements}) >= 4
    places = [(each.round_number, each.turn_number) for each in judgements]
    assert places == sorted(places)


def test_the_expert_is_rated_above_greedy_and_greedy_above_random():
    expert, greedy, random = (
        fmean(each.loss for seed in range(seeds) for each in review(recorded(bot, seed), 0))
        for bot, seeds in [(ExpertBot(5), 1), (GreedyBot(), 3), (RandomBot(), 3)]
    )
    assert expert < greedy < random


def test_italian_judges_alike(record, judgements):
    for italian, english in zip(review(record, 0, "it"), judgements, strict=True):
        assert italian.reason != english.reason
        assert attrs.evolve(italian, reason=english.reason, label=english.label) == english


def test_the_graph_follows_the_chances_and_marks_each_mistake(judgements):
    picture = ElementTree.fromstring(render(judgements))
    points = picture.find("{*}polyline").get("points").split()[1:]
    heights = [float(point.split(",")[1]) for point in points]
    assert heights == pytest.approx([240 - 200 * j.chances.winning for j in judgements], abs=0.06)
    marked = [each for each in judgements if each.grade not in ("best", "good")]
    # A mark is a shape on its outline, and the key has three.
    assert len(picture.findall("{*}path")) == 2 * (len(marked) + 3)
    blunders = sum(each.grade == "blunder" for each in judgements)
    assert f"Blunders: {blunders}" in picture.find("{*}title").text
    assert f"Errori gravi: {blunders}" in render(iter(judgements), "it")


def test_a_graph_takes_one_judgement_but_nothing_mixed_in(judgements):
    assert "polyline" in render(judgements[:1])
    with pytest.raises(TypeError, match="Judgement"):
        render([judgements[0], "7H"])
