"""Players who resign, go away and come back, and the next game at their table."""

from scala40 import Game, Rules

from .serving import about_to_win, new_token

WHO = ".seats .who :first-child"


def between_rounds():
    return Game.from_position(["2C", "5D"], opened=[0, 1], drawn=True, seed=0).play("discard 2C")


def test_a_resignation_between_rounds_is_told(with_ben):
    _, anna, ben = with_ben(between_rounds(), locale="it-IT")
    ben.press("dialog .close")
    ben.resign()
    anna.sees("dialog h2").to_have_text("You win!")
    anna.sees(".leavers").to_have_text("Ben resigned. That ended the game.")
    ben.sees(".leavers").to_have_text("Ben ha abbandonato. Così la partita è finita.")


def test_only_the_partner_who_resigned_is_named_for_it(with_ben):
    _, anna, ben = with_ben(Game.new(4, Rules(pairs=True), seed=1), "easy", "easy")
    ben.resign()
    anna.sees("dialog h3").to_have_text("Round 1 · void: abandoned by Ben")
    anna.sees(".leavers").to_have_text(
        "Ben resigned. Their partner, Bot 3, is out too. That ended the game."
    )


def test_a_lost_game_opens_on_its_result_while_the_others_play_on(sit_down):
    _, anna = sit_down(Game.new(4, seed=1), *[(name, new_token()) for name in "BCD"])
    anna.resign()
    anna.move("#go-on")
    anna.press("#logo")
    anna.press(".tables a:has(.lost)")
    anna.sees("dialog h2").to_have_text("You are out")
    anna.sees(".leavers").to_have_text("Anna resigned. The others play on.")
    anna.sees("dialog .tally b").to_have_text(["0", "1", "0"])


def test_a_player_who_returns_is_told_of_the_bot_in_their_seat(server, join, visit):
    for game in Game.new(seed=1), between_rounds():
        tokens = new_token(), new_token()
        table = server.set_table(game, ("Anna", tokens[0]), ("Ben", tokens[1]))
        anna = join(table, tokens[0])
        anna.send("bot", seat=1)
        anna.until(lambda state: state["seats"][1]["bot"])
        ben = visit(f"{server.url}#{table}", tokens[1])
        ben.sees("dialog").to_contain_text("A bot")
        box, height = ben.box("dialog"), ben.page.viewport_size["height"]
        assert abs(box["y"] + box["height"] / 2 - height / 2) < 2
        ben.press("#take-back")
        anna.until(lambda state: not state["seats"][1]["bot"])
        ben.sees("#take-back").to_be_hidden()


def test_the_next_game_frees_the_seat_of_one_who_left_and_the_last_stays_theirs(server, with_ben):
    table, anna, ben = with_ben(about_to_win())
    ben.resign()
    ben.sees(".leavers").to_be_visible()
    ben.press("dialog .close")
    ben.press("#logo")
    ben.sees(".tables .tag").to_have_text(["lost"])  # so his page has left the table
    anna.press("#go-on")
    anna.sees(WHO).to_have_text(["Anna", "Free seat"])

    # The first game is still his to read, both before and after the second starts without him.
    ben.press(".tables a")
    ben.sees("dialog h2").to_have_text("Anna wins")
    anna.page.select_option("#fill-1", label="Hard bot")
    anna.press("#start:enabled")
    anna.sees("#hand .card").to_have_count(13)
    ben.page.goto(f"{server.url}#{table}/1")
    ben.sees("th[scope=col]").to_have_text(["Anna", "Ben"])
    ben.press("#review")
    ben.sees("dialog p").to_have_text("This game holds no decision of yours to review.")
    assert [seat.name for seat in server.stored(table).seats] == ["Anna", "Bruno"]


def test_a_stand_in_does_not_play_the_next_game(server, with_ben):
    table, anna, ben = with_ben(about_to_win().play("lay KS KH KD JK"))
    ben.press("#show-menu")
    ben.press("#leave")
    ben.sees("#back").to_be_visible()
    ben.sees("dialog").to_be_hidden()  # he asked for the bot, so he needs no telling
    anna.discard("2C")
    anna.press("#go-on")
    anna.sees(WHO).to_have_text(["Anna", "Ben"])
    ben.press("text=Go to the latest game")
    ben.press("#start")
    ben.sees("#hand .card").to_have_count(13)
    assert [seat.bot for seat in server.stored(table).seats] == [None, None]


def test_seats_can_be_changed_for_the_next_game(server, sit_down):
    table, anna = sit_down(Game.new().withdraw(0))
    anna.press("#reseat")
    anna.page.select_option("#fill-1", label="Hard bot")
    anna.press("#move-1")
    anna.sees(WHO).to_have_text(["Alba", "Anna"])
    anna.press("#start")
    anna.wait_for_turn()
    assert [seat.bot for seat in server.stored(table).seats] == ["hard", None]
    assert [seat.bot for seat in server.stored(table, 1).seats] == [None, "easy"]
