"""Setting a table, and taking and changing seats until the start."""

from scala40 import Game

from .pages import PHONE
from .serving import new_token


def names(state):
    return [seat["name"] for seat in state["seats"]]


def set_table(host, name, *others):
    host.send("create", key=new_token(), name=name, others=others, rules={})
    return host.reply()["table"]


def test_a_double_tap_is_one_action_and_seats_change_until_the_start(server, join, visit):
    token = new_token()
    anna = visit(server.url, token)
    anna.page.fill("[name=name]", "Anna")
    anna.page.select_option("#players", "3")
    for seat in "#other-1", "#other-2":
        anna.page.select_option(seat, label="A friend")
    anna.double_tap("#create")
    link = anna.page.input_value("#link")
    assert len(join(None, token).greeting["games"]) == 1

    ben = visit(link, **PHONE)
    ben.page.fill("[name=name]", "Ben")
    ben.double_tap("#sit-1")
    anna.sees(".seats .who :first-child").to_have_text(["Anna", "Ben", "Free seat"])
    anna.sees("#start").to_be_disabled()
    anna.page.select_option("#fill-2", label="Hard bot")
    ben.sees("h1:visible").to_have_text("Every seat is taken")
    ben.page.select_option("#fill-2", label="A friend")
    ben.sees("h1:visible").to_have_text("Waiting for your friends")
    ben.double_tap("#move-2")
    anna.sees(".seats .who :first-child").to_have_text(["Anna", "Free seat", "Ben"])
    anna.page.select_option("#fill-1", label="Easy bot")
    anna.press("#start:enabled")
    ben.sees("#hand .card").to_have_count(13)
    seats = server.stored(link[-16:]).seats
    assert [(seat.name, seat.bot) for seat in seats] == [
        ("Anna", None),
        ("Bruno", "easy"),
        ("Ben", None),
    ]


def test_the_lobby_keeps_its_fold_and_forgets_an_error_with_its_name(server, join, visit):
    host = join(None)
    table = set_table(host, "Anna", None)
    anna, ben = join(table, host.token), visit(f"{server.url}#{table}")
    ben.press("#lobby summary")
    ben.page.fill("#guest-name", "anna")
    ben.page.keyboard.press("Enter")
    ben.sees("#toast").to_contain_text("already has that name")
    ben.page.fill("#guest-name", "Ben")
    assert not ben.page.is_visible("#toast")  # it would go by itself after a while

    anna.send("fill", seat=1, level="easy")
    ben.sees("h1:visible").to_have_text("Every seat is taken")
    ben.sees("#lobby details ul").to_be_visible()
    ben.page.press("#guest-name", "Enter")
    ben.sees("#toast").to_contain_text("No seat is free")


def test_a_form_sent_twice_sets_one_table(join):
    anna, key = join(None), new_token()
    for _ in range(2):
        anna.send("create", key=key, name="Anna", others=["easy"], rules={})
    assert anna.reply() == anna.reply()
    assert len(join(None, anna.token).greeting["games"]) == 1


def test_who_may_change_a_seat(join):
    anna = join(None)
    table = set_table(anna, "Anna", None)
    anna, ben = join(table, anna.token), join(table)
    assert anna.ask("start")["code"] == "seat_is_free"
    assert ben.ask("fill", seat=1, level="easy")["code"] == "spectator"
    ben.send("sit", seat=1, name="Ben")
    anna.until(lambda state: names(state) == ["Anna", "Ben"])
    assert anna.ask("fill", seat=1, level=None)["code"] == "seat_taken"
    ben.send("stand")
    anna.until(lambda state: names(state) == ["Anna", ""])
    ben.send("sit", seat=1, name="Ben")
    anna.until(lambda state: names(state) == ["Anna", "Ben"])
    ben.socket.close()
    anna.until(lambda state: state["seats"][1]["away"])
    for bad in {"seat": 2, "level": None}, {"seat": 1, "level": "genius"}, {"seat": 1, "level": []}:
        assert anna.ask("fill", **bad)["code"] == "bad_message"
    anna.send("fill", seat=1, level="easy")
    anna.send("start")
    assert names(anna.until(lambda state: state["started"])) == ["Anna", "Bruno"]
    for kind in "move", "stand", "fill":
        assert anna.ask(kind, seat=1, level=None)["code"] == "already_started"


def test_nobody_shares_a_name(join):
    host = join(None)
    table = set_table(host, "bruno", "easy", "easy", None, "easy", "easy")
    guest = join(table)
    assert guest.ask("sit", seat=3, name="BRUNO")["code"] == "name_taken"
    guest.send("sit", seat=3, name="Carla")
    state = guest.until(lambda state: state["you"] == 3)
    assert names(state) == ["bruno", "Fabio", "Elsa", "Carla", "Dino", "Alba"]


def test_the_home_screen_tells_the_state_of_each_game(server, join):
    token = new_token()

    def status(game):
        table = server.set_table(game, ("Anna", token), ("Ben", new_token()))
        return table, join(None, token).greeting["games"][0]["status"]

    closing = Game.from_position(["2C", "5D"], opened=[0, 1], drawn=True, seed=0)
    assert status(Game.new(dealer=0))[1] == "playing"
    assert closing.play("discard 2C").to_move == 0
    assert status(closing.play("discard 2C"))[1] == "round_over"
    assert status(closing.withdraw(0))[1] == "lost"
    assert status(closing.withdraw(1))[1] == "won"
    table, state = status(Game.new())
    assert state == "your_turn"
    anna = join(table, token)
    anna.send("bot", seat=0)
    anna.until(lambda state: state["to_move"] == 1)
    assert join(None, token).greeting["games"][0]["status"] == "bot_plays"
    set_table(join(None, token), "Anna", None)
    assert join(None, token).greeting["games"][0]["status"] == "waiting"
