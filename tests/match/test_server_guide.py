"""The server guide's own functions, at tables that its examples do not reach."""

import random

from scala40 import Game, Record, Withdrawal
from tests.against_model.positions import dense_setup, eager_move
from tests.docs.pictures import BLOCK, DOCS
from tests.match.stories import NAMES


def pasted():
    guide = {}
    for block in BLOCK.findall((DOCS / "how-to/server.md").read_text("utf-8")):
        if not block.startswith(">>>"):
            exec(block, guide)
    return guide


def test_the_pasted_code_deals_from_a_secret_seed():
    assert pasted()["record"].game.hands != pasted()["record"].game.hands


def test_only_the_player_who_moved_can_undo():
    start = Record(Game.from_position(["KS KH KD KC 2C", "5D", "6D"], drawn=True, seed=0))
    laid, handle = start.play("lay KS KH KD KC"), pasted()["handle"]
    for seat in 1, 2, None:
        assert handle(laid, seat, "undo") == (laid, "It is not your turn: Anna is to move.")
    assert handle(laid, 0, " Undo")[0] == start


def test_a_leaver_is_played_for_until_the_round_ends_and_then_withdrawn():
    guide, rng, covered = pasted(), random.Random(4), 0
    for _ in range(40):
        record = Record(Game.from_position(**dense_setup(rng, most_cards=5)))
        guide.update(names=NAMES[: record.game.players], broadcast=[].append)
        leaver = record.game.to_move
        # The player leaves in the middle of a turn, perhaps with a duty.
        record = guide["cover_for"](record.play(eager_move(rng, record.game)), leaver)
        while record.game.phase in ("draw", "play") and len(record.moves) < 150:
            assert record.game.to_move != leaver
            record = guide["cover_for"](record.play(eager_move(rng, record.game)), leaver)
        if record.moves[-1] == Withdrawal(leaver):
            assert record.game.scoreboard.results[-1].void != "abandoned"
            covered += 1
        else:
            assert record.game.phase != "round_over" or leaver not in record.game.scoreboard.active
    assert covered >= 10
