"""Every statement of the coach is true of the position, and a mistake's reason names its cards.

SCALA40_COACH_ROUNDS sets how many rounds are played for positions.
"""

import os
import random
import re
from collections import Counter
from itertools import islice

import pytest

from scala40 import JOKER, Card, Discard, Draw, Game, Phase, Rules, Take, View, from_text
from scala40._words.english.coach import SENTENCES
from scala40.bots import GreedyBot, RandomBot
from scala40.coach import advise, judge
from scala40.coach._chances import after_taking, evaluator_of, followed
from scala40.coach._questions import Outcome, Position
from scala40.coach._reasons import contrast_for, for_advice, for_judgement
from scala40.coach._sentences import Reason, say
from tests.against_model import positions
from tests.bots.helpers import round_of
from tests.coach.statements import CHECKS, Left, does

ROUNDS = int(os.environ.get("SCALA40_COACH_ROUNDS", "3"))
# Counting outs move by move is slow, so only so many statements of each kind are checked.
MOST_OUTS = 2 * ROUNDS


# Positions for the statements that play seldom brings.
KEEP, BOTH = "rules must_play_taken=no; turn 9 P1 draw", "opened P1 P2"
RARE = [
    f"{KEEP}; hands 2C 9H KS, 9; {BOTH}; pile JK",
    f"{KEEP}; hands 2C 9H 10H KS, 9; {BOTH}; pile 8H",
    f"{KEEP}; hands 5H 5S 9C KD, 9; {BOTH}; pile 6H",
    f"{KEEP}; totals 85 0; hands KD AS, 1; {BOTH}; table P2 9C 9D 9H; pile 2C",
    f"{KEEP}; hands 4C, 4; {BOTH}; table P2 5D 6D 7D; pile KH",
    f"{KEEP}; hands 2C 3C 4H 4D 9S, 4; {BOTH}; pile KH",
    "turn 9 P1 draw; hands 9D 9S 10S JS QS 2C 5D, 13; pile 9H",
    "turn 9 P1 draw; hands 9S 2D, 13; pile QH",
    f"turn 9 P1 draw; hands 9S, 4; {BOTH}; table P2 5D 6D 7D; pile 8D",
    f"turn 9 P1 draw; hands 9S 2C 4H KH, 4; {BOTH}; table P2 5D JK 7D; pile 6D",
    f"turn 9 P1 draw; hands 8C 2D 6D 6S KH, 3; {BOTH}; table P2 6C 7C JK 9C; pile 4D",
    f"turn 9 P1 play; hands 2C 2D 7H JH 5S 6S 10S, 7; {BOTH}; table P1 2C 2H 2S; pile JC",
    "turn 1 P1 play; hands 3C 5C 5C 7C 2D 4D 8D AH QH KH 8S 9S 10S JS, 13; pile 3H",
    f"turn 9 P1 play; hands 9S, 4; {BOTH}; pile 8D",
    f"turn 9 P1 play; hands 6D 9S 2C 4H KH, 4; {BOTH}; table P2 5D JK 7D; pile 8C",
    f"turn 9 P1 play; hands 8D 2H 9C KS, 4; {BOTH}; table P2 5D 6D 7D; pile 8C",
    f"turn 9 P1 play; hands JK 9S 2C, 4; {BOTH}; pile 8C",
    f"turn 9 P1 play; totals 90 0; hands 2C 4D KH, 1; {BOTH}; pile 8C",
    f"turn 9 P1 play; hands 2H 2H 4S, 4; {BOTH}; table P2 4C 4D 4H; pile 8C",
    f"turn 9 P1 play; hands 2C 5D KH KS, 3; known P2 QH JH; {BOTH}; pile 8C",
    f"turn 9 P1 play; hands 2C 5D 10S KH, 3; known P2 QH JH; {BOTH}; pile 8C",
    "rules joker_swap=play; turn 9 P1 play; owed 1; hands 3H 2S 5S 9C JK, 2; known P1 JK; "
    f"{BOTH}; table P1 2D 3D 4D; pile 6D",
    "turn 1 P1 play; hands 4C 8C 2D 2D 4D 5D 9D 4H 4H 5H 6H JS JK JK, 13; pile 10H",
    "totals 95 0; turn 13 P1 play; hands 10S JS QS KS 2C 3C 5D 5H 7S 8S 9H 2D 4H 6C, 2; "
    "opened P2; table P2 5C 6C 7C; pile AD",
]


def rare_views():
    for text in RARE:
        mine, theirs = re.search(r"hands ([^,]*), (\d+)", text).groups()
        shown = re.findall(r"(?:table P\d|pile) ([^;]*)", text)
        stock = 108 - len(" ".join([mine, *shown]).split()) - int(theirs)
        yield from_text(f"scala40/1 view P1; {text}; stock {stock}", View)


def played_views():
    tables = [(2, Rules()), (4, Rules(pairs=True)), (2, Rules.preset("traditional"))]
    tables.append((3, Rules.preset("club")))
    for seed in range(ROUNDS):
        rng = random.Random(seed)
        players = rng.randrange(2, 7)
        table = tables[seed] if seed < 4 else (players, positions.random_rules(rng, players))
        steps = round_of([GreedyBot()], Game.new(*table, seed=seed))
        yield from (view for view, _ in islice(steps, 100))
    states = positions.dense_states(random.Random(3), most_cards=8)
    yield from (g.view(g.to_move) for g in islice(states, 15 * ROUNDS))


def decision_of(bot, view):
    moves = [bot.choose(view)]
    while not isinstance(moves[-1], Draw | Take | Discard):
        view = view.after(moves[-1])
        moves.append(bot.choose(view))
    return tuple(moves)


@pytest.fixture(scope="module")
def lessons():
    """Each reason, with its judgement if it has one, and what its two plans leave."""
    found = []
    for number, view in enumerate((*rare_views(), *played_views())):
        if view.phase not in (Phase.DRAW, Phase.PLAY):
            continue
        start = evaluator_of(view)
        best = Outcome(Position(start), followed(start))
        left, other = Left(view, best.plan), None if best.closes else contrast_for(best)[0]
        found.append((for_advice(best), None, left, other and Left(view, other.plan)))
        bots = [GreedyBot(), *map(RandomBot, range(6 if number < len(RARE) else 1))]
        for moves in dict.fromkeys(decision_of(bot, view) for bot in bots):
            if (judgement := judge(view, moves)).loss:
                plan = after_taking(start) if moves == (Take(),) else moves
                why = for_judgement(best, Outcome(best.at, plan), is_good=judgement.grade == "good")
                assert say(why, "en") == judgement.reason
                found.append((why, judgement, left, Left(view, plan)))
    return found


def test_every_kind_of_statement_has_a_check():
    keys = list(SENTENCES)
    assert set(keys[keys.index("closes") : keys.index("grade.best")]) == set(CHECKS)


def test_every_statement_is_true_of_the_position(lessons):
    checked = Counter()
    for (_, *statements), _, better, worse in lessons:
        for each in statements:
            checked[each.key] += 1
            if each.key.startswith(("outs", "draws", "at_once")) and checked[each.key] > MOST_OUTS:
                continue
            assert CHECKS[each.key](better, worse, **each.facts), (better.view, better.plan, each)
    assert set(CHECKS) - set(checked) == set()


def test_a_headline_gives_each_plan_its_own_moves_and_always_has_a_why(lessons):
    for why, _, better, worse in lessons:
        head, facts = why[0], why[0].facts
        assert why[1:], say(why, "en")
        ours = facts["ours"].items if "ours" in facts else [head]
        assert ours
        assert all(does(better, deed) for deed in ours), say(why, "en")
        if theirs := facts.get("theirs"):
            deeds = [Reason("discard", card=theirs)] if isinstance(theirs, Card) else theirs.items
            assert all(does(worse, deed) for deed in deeds), say(why, "en")


def treated_differently(better, worse):
    """The cards that go elsewhere or, if there are none, that lie elsewhere on the table."""
    cards = {*(better.kept - worse.kept), *(worse.kept - better.kept)}
    cards |= {better.discard, worse.discard} if better.discard is not worse.discard else set()
    cards |= {better.view.pile[-1]} if Take() in better.plan + worse.plan else set()
    return cards - {None} or {c for m in {*better.table} ^ {*worse.table} for c in m.cards}


def test_a_mistake_names_a_card_that_the_plans_treat_differently_and_any_joker_spent(lessons):
    mistakes = spent = 0
    for _, judgement, better, worse in lessons:
        if judgement:
            mistakes += 1
            named = treated_differently(better, worse) & set(judgement.cards)
            signs = ["joker" if card is JOKER else card.notation("it") for card in named]
            assert any(sign in judgement.reason.replace("JK", "joker") for sign in signs)
            if worse.kept[JOKER] < better.kept[JOKER] and worse.plan != (Draw(),):
                spent += 1
                assert "joker" in judgement.reason
                assert JOKER in judgement.cards
    assert mistakes > 100
    assert spent > 10


def test_the_cards_to_light_are_in_the_hand_or_on_the_pile(lessons):
    for _, judgement, better, _ in lessons[::9]:
        view = better.view
        cards = (judgement or advise(view)).cards
        assert set(cards) <= {*view.hand, *view.pile[-1:], JOKER}
