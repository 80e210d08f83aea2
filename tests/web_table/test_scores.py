"""The score sheet at the page, and what can be chosen between rounds."""

import pytest

from scala40 import Game, Rules
from scala40.bots import PassiveBot

from .pages import PHONE, SIDEWAYS, SMALL
from .serving import about_to_win, new_token


def ben_about_to_go_bust():
    hands = ["2C", "KS KH QD", "5D"]
    rules = Rules(reentry=True)
    return Game.from_position(
        hands, opened=range(3), drawn=True, totals=[9, 90, 40], rules=rules, seed=0
    )


def rows(player):
    cells = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
    return player.page.locator("tbody tr, tfoot tr").evaluate_all(cells)


def test_a_reentry_is_a_choice_and_the_sheet_adds_up(with_ben):
    _, anna, ben = with_ben(ben_about_to_go_bust(), "easy")
    anna.discard("2C")
    anna.sees(".next").to_have_text("Waiting for Ben to decide on a re-entry…")
    ben.press("text=Come back on 45")
    anna.sees("#go-on").to_have_text("Next round")
    assert rows(anna) == [
        ["Start", "9", "90", "40"],
        ["1", "✓", "30", "5"],
        ["Re-entry", "", "-75", ""],
        ["Total", "9", "45", "45"],
    ]
    anna.sees("dialog .note").to_contain_text("a re-entry brings you back")
    anna.sees("dialog .note").not_to_contain_text("out")
    anna.move("#go-on")
    ben.press("text=Back to the table")
    ben.sees("#hand .card").to_have_count(13)


def test_a_reentry_can_be_declined_but_not_by_a_stray_tap(server, sit_down):
    game = Game.from_position(
        ["KS KH QD", "2C", "5D"],
        opened=range(3),
        to_move=1,
        drawn=True,
        totals=[90, 9, 40],
        rules=Rules(reentry=True),
        seed=0,
    )
    table, anna = sit_down(game, **PHONE)
    anna.press("dialog .close")
    anna.press("#next")  # it does not deal, but asks again
    anna.press("#decline")
    anna.sees("dialog p").to_have_text("You will be out of this game for good. It counts as lost.")
    # However often that spot is tapped, it is never the button that agrees.
    agree = anna.box("#agree")
    anna.press("#cancel")
    decline = anna.box("#decline")
    assert decline["x"] + decline["width"] / 2 < agree["x"]
    assert server.stored(table).deciding == (0,)
    anna.press("#decline")
    anna.move("#agree")
    anna.sees("dialog h2").to_have_text("You are out")
    anna.sees(".leavers").to_have_text("Anna chose not to come back in. The others play on.")
    anna.sees("td.out").to_have_text("120")
    assert rows(anna)[1:] == [["1", "30", "✓", "5"], ["Total", "120", "9", "45"]]
    assert server.stored(table).game.scoreboard.active == (1, 2)


def test_no_deal_overtakes_the_choice_of_a_reentry(server, join):
    tokens = new_token(), new_token()
    table = server.set_table(ben_about_to_go_bust(), ("A", tokens[0]), ("B", tokens[1]), "easy")
    anna = join(table, tokens[0])
    assert anna.play("discard 2C")["deciding"] == [1]
    assert anna.state["to_move"] == 0
    anna.send("stay")
    assert anna.ask("deal")["code"] == "still_deciding"
    assert anna.ask("play", moves=["deal"])["code"] == "bad_message"
    # Ben is away, so the table need not wait for ever: his stand-in takes the re-entry.
    anna.send("bot", seat=1)
    assert anna.do("deal")["round"] == 2
    assert join(table, tokens[1]).ask("decline")["code"] == "too_late"


def test_a_player_resigns(server, sit_down):
    table, anna = sit_down(Game.new(seed=1))
    anna.press("#show-menu")
    anna.press("#resign")
    anna.sees("dialog p").to_contain_text("counts as lost")
    assert not server.stored(table).game.is_over
    anna.move("#agree")
    anna.sees("dialog h2").to_have_text("Bot 1 wins")
    anna.sees("dialog h3").to_have_text("Round 1 · void: abandoned by Anna")
    anna.sees("dialog .tally b").to_have_text(["0", "1", "0"])


def test_the_menu_opens_its_folds_and_the_sheet_waits_until_it_is_closed(join, sit_down):
    token = new_token()
    game = Game.from_position(["KS QH", "2C"], opened=[1], to_move=1, drawn=True, totals=[9, 0])
    table, anna = sit_down(game, ("Ben", token), **SMALL)
    anna.press("#show-menu")
    anna.sees("#resign").to_be_in_viewport(ratio=1)
    anna.press("#how-to summary")
    anna.press("#menu-rules summary")
    ben = join(table, token)
    ben.play("discard 2C")
    anna.sees("#resign").to_have_count(0)  # the game is over
    anna.sees("dialog h2").to_have_text("Menu")
    anna.sees("#how-to ul").to_be_hidden()
    anna.sees("#menu-rules ul").to_be_visible()
    ben.do("again")
    anna.sees("#resign").to_be_visible()
    anna.press("dialog .close")
    anna.sees("dialog h2").to_have_text("Ben wins")
    anna.press("text=Go to the latest game")
    anna.sees("dialog").to_be_hidden()


def test_pairs_are_two_sides(sit_down):
    hands, rules = ["2C", "KS 5D", "9H", "KH QH 10C 6S"], Rules(pairs=True)
    _, anna = sit_down(Game.from_position(hands, opened=range(4), drawn=True, rules=rules, seed=0))
    anna.discard("2C")
    anna.sees("th[scope=col]").to_have_text(["AnnaBot 2", "Bot 1Bot 3"])
    anna.sees(".paid").to_have_text(["+0", "15 + 36 = 51"])
    assert rows(anna) == [["1", "✓", "51"], ["Total", "0", "51"]]


@pytest.mark.parametrize("phone", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_a_long_sheet_opens_at_its_last_line_with_its_names_and_totals(sit_down, phone):
    game, bot = Game.new(rules=Rules(limit=None, rounds=20, turn_limit=10), seed=1), PassiveBot()
    while not game.is_over:
        game = game.play(bot.choose(game.view(game.to_move)))
    _, anna = sit_down(game, **phone)
    for part in "thead", "tbody tr:last-child", "tfoot", "#go-on":
        anna.sees(part).to_be_in_viewport(ratio=0.9)
    anna.sees("tbody tr:first-child").not_to_be_in_viewport()
    totals = anna.box("tfoot")
    assert totals["y"] + totals["height"] <= anna.box(".next")["y"]


def test_a_bonus_has_a_line_of_its_own(two):
    rules = Rules(in_hand_bonus=25, limit=201)
    _, anna, _ = two(Game.from_position(["KS KH KD JK 2C", "5D"], drawn=True, rules=rules, seed=0))
    sheet = anna.play("lay KS KH KD JK", "discard 2C")["sheet"]
    lines = [(line["kind"], line["cells"]) for line in sheet["lines"]]
    assert lines == [("round", [None, 100]), ("bonus", [-25, None])]
    assert [side["total"] for side in sheet["sides"]] == [-25, 100]


def test_the_final_sheet_outlasts_double_taps_and_the_next_game(server, with_ben):
    table, anna, ben = with_ben(about_to_win().play("lay KS KH KD JK"))
    anna.select("2C")
    anna.double_tap("#discard")
    anna.sees("dialog h2").to_have_text("You win!")
    anna.sees("dialog").to_be_visible()
    anna.double_tap("#go-on")
    anna.sees("#hand .card").to_have_count(13)
    anna.sees("#hand [aria-pressed=true], #toast:popover-open").to_have_count(0)
    assert (server.stored(table).game_number, server.stored(table).record.moves) == (2, ())

    ben.sees("#go-on").to_have_text("Go to the latest game")
    ben.sees("dialog h2").to_have_text("Anna wins")
    ben.press("#go-on")
    ben.press("#show-scores")
    ben.sees("tfoot td").to_have_text(["0", "0"])
    ben.press("#game-1")
    ben.sees("tfoot td").to_have_text(["0", "150"])

    anna.press("#logo")
    anna.sees(".tables .tag").to_have_text(["under way", "won"])
    anna.press(".tables a:has(.won)")
    anna.sees("dialog h2").to_have_text("You win!")
    anna.sees("tfoot td").to_have_text(["0", "150"])
