"""A player's own turn, at the page: undo, the prompt, the selection, the focus and advice."""

import pytest

from scala40 import Game

from .pages import SIDEWAYS
from .serving import about_to_win, new_token


def test_a_take_a_lay_an_add_and_a_swap_can_be_undone_until_the_discard(server, sit_down):
    hands, melds = ["2C 3C 4C 8H 9H KS QD", "5D"], ["5H 6H 7H", "9C 9D JK"]
    game = Game.from_position(hands, table=melds, pile="4H", opened=[0, 1], seed=0)
    table, anna = sit_down(game, ("Ben", new_token()))
    hand = anna.cards()
    anna.sees("#undo").to_be_disabled()
    anna.move("#pile")
    anna.sees("#prompt").to_have_text("You took the 4♥, so you must play it before you discard.")
    anna.sees("#news").to_have_text("Anna took the four of hearts from the pile.")
    anna.select("2C 3C 4C")
    anna.move("#lay")
    anna.select("4H")
    anna.move("#meld-0")
    anna.select("9H")
    anna.press("#meld-1")
    anna.move(".way:has-text('Swap')")
    for _ in range(4):
        anna.move("#undo")
    anna.sees("#undo").to_be_disabled()
    assert (anna.cards(), anna.cards("#melds")) == (hand, " ".join(melds))
    assert (server.stored(table).game, server.stored(table).events) == (game, ())

    anna.move("#stock")
    anna.sees("#undo").to_be_disabled()
    anna.select("8H")
    anna.move("#meld-0")
    anna.sees("#undo").to_be_enabled()
    anna.discard("KS")
    anna.sees("#undo").to_be_disabled()


def test_one_undo_takes_back_all_that_one_press_did(server, sit_down):
    game = Game.from_position(["KS KH KD 5H 6H 7H 8H 9H 2C 4S", "5D"], drawn=True, seed=0)
    table, anna = sit_down(game)
    anna.select("KS KH KD 5H 6H 7H")
    anna.move("#lay")
    anna.select("8H 9H")
    anna.move('.meld:has([data-card="5H"])')
    anna.page.reload()  # with nobody at the table, the server reads it from the database again
    anna.sees("#melds .card").to_have_count(8)
    anna.move("#undo")
    anna.sees("#melds .card").to_have_count(6)
    anna.move("#undo")
    anna.sees("#undo").to_be_disabled()
    assert (server.stored(table).game, server.stored(table).events) == (game, ())


def test_each_way_to_add_has_a_label_of_its_own(sit_down):
    melds = ["5S 6S 7S", "5C 6C 7C JK", "2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH"]
    game = Game.from_position(["JK 8C AH 2D", "5D"], table=melds, opened=[0], drawn=True, seed=0)
    _, anna = sit_down(game)
    swap = "Swap for the joker"
    for cards, meld, labels in [
        ("JK", "#meld-0", ["Add · Joker as 4♠", "Add · Joker as 8♠"]),
        ("JK 8C", "#meld-1", [f"{swap} · Joker as 4♣", f"{swap} · Joker as 9♣"]),
        ("AH", "#meld-2", ["Add · At the low end", "Add · At the high end"]),
    ]:
        anna.select(cards)
        anna.press(meld)
        anna.sees(".way b").to_have_text(labels)
        anna.press("dialog .close")
        anna.press("#clear")


def test_the_keyboard_plays_a_turn_and_clears_a_selection(sit_down):
    hands, melds = ["8H 2C KS", "5D 9S"], ["5H 6H 7H"]
    game = Game.from_position(hands, table=melds, stock="QD", opened=[0], seed=0)
    _, anna = sit_down(game, ("Ben", new_token()))
    keys = anna.page.keyboard
    anna.page.press("#stock", "Enter")
    anna.sees("#hand .fresh").to_be_focused()
    keys.press("Enter")
    anna.sees("#hand [aria-pressed=true]").to_have_count(1)
    keys.press("Escape")
    anna.sees("#hand [aria-pressed=true]").to_have_count(0)
    anna.select("2C KS")
    anna.press("#clear")
    anna.sees("#hand [aria-pressed=true]").to_have_count(0)

    anna.page.press('#hand [data-card="8H"]', "Enter")
    anna.page.press("#meld-0", "Enter")
    anna.sees("#meld-0 .card").to_have_count(4)
    anna.sees("#meld-0").to_be_focused()
    anna.page.press('#hand [data-card="KS"]', "Enter")
    anna.page.press("#discard", "Enter")
    anna.sees("#stock").to_be_focused()


def test_a_refusal_shows_a_joker_as_a_star_and_stays_at_its_table(sit_down):
    _, anna = sit_down(about_to_win())
    anna.select("KS JK 2C")
    anna.press("#lay")
    anna.sees("#toast").to_contain_text("★")
    anna.sees("#toast").not_to_contain_text("JK")
    anna.press("#logo")
    anna.sees("#home").to_be_visible()
    assert not anna.page.is_visible("#toast")
    anna.page.evaluate("() => (location.hash = 'nowhere')")
    anna.sees("#toast").to_have_text("There is no table at that link.")
    anna.sees("#home").to_be_visible()


def test_advice_lights_its_meld_covers_nothing_and_stays_on(sit_down):
    runs = "2 3 4", "5 6 7", "8 9 10", "J Q K"
    melds = [[rank + suit for rank in run.split()] for suit in "CDHS" for run in runs]
    game = Game.from_position(
        ["AD AH 3C", "5D 9S"], table=melds, pile="QS", stock="AS", opened=[0], seed=0
    )
    _, anna = sit_down(game, viewport={"width": 1366, "height": 640})
    anna.press("#teach")
    anna.press("#agree")
    anna.sees("#stock.lit").to_be_visible()
    anna.move("#follow")
    anna.sees("#reason").to_contain_text("Lay")
    anna.sees("#hand .lit").to_have_count(3)
    anna.select("AD")
    anna.move("#meld-7")

    anna.sees("#reason").to_contain_text("Add")
    meld = anna.cards(".meld.lit").translate(str.maketrans("CDHS", "♣♦♥♠"))
    assert meld
    anna.sees("#reason").to_contain_text(meld)
    anna.sees(".meld.lit").to_be_in_viewport(ratio=1)
    melds = anna.box("#melds")
    assert melds["y"] + melds["height"] <= anna.box("#advice")["y"]
    anna.press("#teach")
    anna.sees("#advice").to_be_hidden()
    anna.sees(".lit").to_have_count(0)


@pytest.mark.parametrize("locale", ["en-GB", "it-IT"])
def test_advice_on_a_phone_held_sideways_uses_the_width(sit_down, locale):
    hands, melds = ["2C 5C 9C JC 3D 7D QD 2S 6S 10S KS 4H 9H AH", "5D 9S"], ["5H 6H 7H", "8C 8D 8S"]
    game = Game.from_position(hands, table=melds, opened=[1], drawn=True, seed=0)
    _, anna = sit_down(game, locale=locale, **SIDEWAYS)
    anna.press("#teach")
    anna.press("#agree")
    anna.sees("#hand .lit").to_have_count(1)
    assert anna.box("#advice")["width"] > 500
    assert anna.box("#advice")["height"] < 80
    for part in "#meld-0", "#meld-1", "#sort", "#discard", "#hand .card >> nth=0":
        anna.sees(part).to_be_in_viewport(ratio=1)


def test_no_card_covers_the_label_of_a_new_one_which_covers_no_rank(sit_down):
    hands = ["2S 6S 9S 4H 10H QH KH AH 3C 7C JC 5D 8D", "5D 9S"]
    game = Game.from_position(hands, stock="JH", seed=0)
    _, anna = sit_down(game, locale="it-IT", **SIDEWAYS)
    anna.move("#stock")
    anna.select("JH QH")  # they rise, as they do when the coach lights them
    card_at = """([x, y]) => {
      const box = document.querySelector(".fresh").getBoundingClientRect();
      return document.elementFromPoint(box.x + x, box.y + y).closest(".card").dataset.card;
    }"""

    def both_have_risen(top):
        for card in "JH", "QH":
            anna.sees(f'#hand [data-card="{card}"]').to_have_css("top", top)

    both_have_risen("-9px")
    assert anna.page.evaluate(card_at, [28, 4]) == "QH"
    anna.page.set_viewport_size({"width": 720, "height": 900})
    both_have_risen("-18px")
    assert anna.page.evaluate(card_at, [43, 3]) == "JH"
    assert anna.page.evaluate(card_at, [43, 20]) == "QH"


def test_a_game_is_practice_from_the_confirmation_on(server, join, sit_down):
    token = new_token()
    game = Game.from_position(["KS QH", "2C"], opened=[1], to_move=1, drawn=True, totals=[9, 0])
    table, anna = sit_down(game, ("Ben", token))
    anna.press("#teach")
    anna.press("#agree")
    anna.sees("#practice").to_be_visible()
    join(table, token).play("discard 2C")
    anna.sees("dialog h2").to_have_text("Ben wins")
    anna.sees("dialog .tally b").to_have_text(["0", "0", "1"])


def test_practice_leaves_a_result_that_is_decided(with_ben):
    _, anna, ben = with_ben(Game.new(3, seed=1).withdraw(1).play("deal"), "easy")
    anna.press("#teach")
    anna.press("#agree")
    anna.sees("#practice").to_be_visible()
    anna.resign()
    anna.sees("dialog .tally b").to_have_text(["0", "0", "1"])
    ben.sees("dialog h2").to_have_text("Bot 2 wins")
    ben.sees("dialog .tally b").to_have_text(["0", "1", "0"])
    ben.sees("#practice").to_be_hidden()
    ben.page.evaluate("() => (location.hash = '')")
    ben.sees(".tables .tag").to_have_text(["lost"])
