"""The server, through its socket."""

import json
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosedError, InvalidStatus

from scala40 import Game, Rules, dumps
from scala40.coach import advise

from .serving import EXAMPLE, PATIENCE, about_to_win, new_token


def hand(state):
    return sorted(card for group in state["groups"] for card in group)


def test_friends_sit_down_by_the_link(server, join):
    anna = join(None)
    rules = anna.greeting["form"]["presets"]["club"] | {"limit": 201}
    anna.send(
        "create", key=new_token(), name=" Anna  B. ", others=[None, "hard", None], rules=rules
    )
    table = anna.reply()["table"]
    assert server.stored(table).game.rules == Rules.preset("club", limit=201)

    anna, ben = join(table, anna.token), join(table)
    assert (anna.state["you"], anna.state["groups"], ben.state["you"]) == (0, [], None)
    assert anna.ask("play", moves=["draw"])["code"] == "not_started"
    assert anna.ask("teach")["code"] == "not_started"
    assert anna.ask("sit", seat=1, name="Twice")["code"] == "seat_taken"
    for taken in 0, 2:
        assert ben.ask("sit", seat=taken, name="Ben")["code"] == "seat_taken"
    for name in "", " ", "x" * 21, "a\x00", "\ud800", "\u202eneB", "\u200d":
        assert ben.ask("sit", seat=1, name=name)["code"] == "bad_name"
    ben.send("sit", seat=3, name="'); DROP TABLE x;--")
    anna.until(lambda state: state["seats"][3]["name"])
    anna.send("fill", seat=1, level="medium")
    anna.send("start")
    state = ben.until(lambda state: state["started"])
    names = [seat["name"] for seat in state["seats"]]
    assert names == ["Anna B.", "Bruno", "Carla", "'); DROP TABLE x;--"]
    assert hand(state) == sorted(map(str, server.stored(table).game.hands[3]))

    seed = json.loads(dumps(server.stored(table).game))["seed"]
    assert seed not in json.dumps(anna.messages + ben.messages)
    on_disk = b"".join(path.read_bytes() for path in server.db.parent.glob("tables.db*"))
    assert seed.encode() in on_disk
    assert anna.token.encode() not in on_disk


def test_hidden_cards_change_no_message(two, join):
    def heard(hand, stock, seed):
        hands = ["KS KH KD 8C 9C JK 2D 3S", hand]
        table, anna, ben = two(Game.from_position(hands, pile="4H", stock=stock, seed=seed))
        watcher = join(table)
        anna.play("draw")
        assert anna.ask("teach")["type"] == "advice"
        assert anna.ask("put", cards=["KS", "KH", "KD", "8C", "9C", "JK"], target=None)["ways"]
        anna.play("discard 2D")
        ben.until(lambda state: state["step"] == 2)
        ben.ask("play", moves=["take"])
        ben.play("draw")
        anna.catch_up()
        watcher.catch_up()
        return anna.messages, watcher.messages

    assert heard("5D 9S QH", "7H AS", seed=1) == heard("JK 6C 10D", "7H 4C", seed=2)


def test_a_spectator_sees_no_hand_and_cannot_move(server, two, join):
    table, _, _ = two(about_to_win())
    before, watcher = server.stored(table), join(table)
    assert (watcher.state["you"], hand(watcher.state), watcher.state["legal"]) == (None, [], [])
    for kind in "play", "put", "deal", "again", "teach", "bot", "back", "undo", "stay", "resign":
        reply = watcher.ask(kind, moves=["discard 2C"], cards=["2C"], target=None, seat=0, game=1)
        assert reply["code"] == "spectator"
    assert server.stored(table) == before


def test_refusals_and_advice_go_to_their_player_alone(two):
    _, anna, ben = two(about_to_win(), lang="it")
    assert anna.ask("play", moves=["discard 9H"])["message"] == "Non hai 9♥ in mano."
    assert ben.ask("play", moves=["discard 5D"])["code"] == "not_your_turn"
    assert ben.ask("teach")["code"] == "not_your_turn"
    assert not ben.state["practice"]
    ben.messages.clear()
    assert anna.ask("teach")["reason"] == advise(about_to_win().view(0), "it").reason
    ben.catch_up()
    assert [(message["type"], message["practice"]) for message in ben.messages] == [("state", True)]


def test_a_move_sent_twice_is_played_once(server, two):
    # With two of each card, the second sending would be a legal move too.
    game = Game.from_position(["5H 6H 7H 5H 6H 7H 2C", "9S"], opened=[0], drawn=True, seed=0)
    table, anna, _ = two(game)
    anna.send("play", step=0, moves=["lay 5H 6H 7H"])
    anna.send("play", step=0, moves=["lay 5H 6H 7H"])
    assert anna.reply()["code"] == "stale"
    assert server.stored(table).game == game.play("lay 5H 6H 7H")


def test_only_the_player_to_move_can_undo(server, two):
    table, anna, ben = two(about_to_win())
    assert anna.play("lay KS KH KD JK")["can_undo"]
    assert not ben.until(lambda state: state["melds"])["can_undo"]
    assert ben.ask("undo")["code"] == "not_your_turn"
    anna.do("undo")
    assert ben.until(lambda state: not state["melds"])["events"] == []
    assert server.stored(table).game == about_to_win()


def test_moves_sent_together_are_played_all_or_not_at_all(server, two):
    table, anna, _ = two(about_to_win())
    assert anna.ask("play", moves=["lay KS KH KD JK", "discard 9H"])["code"] == "card_not_in_hand"
    assert server.stored(table).game == about_to_win()


@pytest.mark.parametrize(
    ("cards", "target", "expected"),
    [
        ("9H 8H", 0, "5H 6H 7H 8H 9H"),
        ("2C 3C 4C 5C 6C 7C", None, "2C 3C 4C 5C 6C 7C"),
        ("JK", 0, ["JK 5H 6H 7H", "5H 6H 7H JK"]),
        ("9H", 1, ["9C 9D 9H JK", "9C 9D 9H"]),
        ("JK 8H", 0, ["JK 5H 6H 7H 8H", "5H 6H 7H 8H JK"]),  # and no swap: the meld has no joker
        ("8H 9H JK", None, ["8H 9H JK", "JK 8H 9H"]),
        ("8H 2C", 0, {"code": "does_not_fit"}),
        ("8H", 2, {"code": "no_such_meld"}),
        ("8H 8H", 0, {"code": "card_not_in_hand"}),
        ("2C 3C 5C", None, {"code": "gap_in_run"}),
    ],
)
def test_putting_cards_down(two, cards, target, expected):
    hands, melds = ["2C 3C 4C 5C 6C 7C 8H 9H JK KS", "2S"], ["5H 6H 7H", "9C 9D JK"]
    _, anna, _ = two(Game.from_position(hands, table=melds, opened=[0], drawn=True, seed=0))
    request = {"cards": cards.split(), "target": target}
    if isinstance(expected, str):
        assert expected.split() in [meld["cards"] for meld in anna.do("put", **request)["melds"]]
    elif isinstance(expected, list):
        ways = anna.ask("put", **request)["ways"]
        assert [" ".join(way["melds"][0]["cards"]) for way in ways] == expected
    else:
        assert anna.ask("put", **request)["code"] == expected["code"]


def test_a_hand_worth_less_than_the_opening_can_close_meld_by_meld(two):
    rules = Rules(close_without_opening=True)
    _, anna, _ = two(
        Game.from_position(["2C 3C 4C 2H 3H 4H KS", "2S"], drawn=True, rules=rules, seed=0)
    )
    for cards in "2C 3C 4C", "2H 3H 4H":
        (way,) = anna.ask("put", cards=cards.split(), target=None)["ways"]
        anna.play(*way["moves"])
    assert anna.play("discard KS")["sheet"]["last"]["closer"] == 0


def test_wins_losses_and_practice_are_counted(two, join):
    def tally(player):
        return list(join(None, player.token).greeting["tally"].values())

    _, anna, ben = two(about_to_win())
    assert anna.ask("again")["code"] == "not_over"
    assert anna.play("lay KS KH KD JK", "discard 2C")["sheet"]["winners"] == [0]
    assert (tally(anna), tally(ben)) == ([1, 0, 0], [0, 1, 0])
    state = anna.do("again")
    assert (state["sheet"]["game_number"], state["sheet"]["lines"], len(hand(state))) == (2, [], 13)
    assert (tally(anna), tally(ben)) == ([1, 0, 0], [0, 1, 0])

    _, anna, ben = two(about_to_win())
    anna.ask("teach")
    anna.play("lay KS KH KD JK", "discard 2C")
    assert tally(anna) == tally(ben) == [0, 0, 1]
    assert not anna.do("again")["practice"]


def test_a_bot_takes_over_a_seat_that_was_left_until_its_owner_is_back(two, join):
    table, anna, ben = two(Game.from_position(["2C 9H KS", "3D 8S QC"], to_move=1, seed=0))
    assert anna.ask("bot", seat=1)["code"] == "seat_taken"
    ben.socket.close()
    anna.until(lambda state: state["seats"][1]["away"])
    anna.send("bot", seat=1)
    assert anna.until(lambda state: state["to_move"] == 0)["step"] == 2

    ben = join(table, ben.token)
    assert ben.ask("play", moves=["draw"])["code"] == "bot_is_playing"
    ben.send("back")
    anna.until(lambda state: not state["seats"][1]["bot"])
    anna.play("draw", "discard 2C")
    ben.until(lambda state: state["to_move"] == 1)
    assert ben.play("draw")["drawn"]


BAD = [
    *("", "{", "null", "[]", "7", "[" * 4000, b"\xff", '{"type": "dance"}', '{"step": 0}'),
    {"type": "hello", "token": "0" * 64, "lang": "en", "table": None},
    {"type": "play", "moves": ["discard 2C"]},
    *({"type": "play", "step": 0, "moves": bad} for bad in ("draw", [], [7], ["fly"], ["\ud800"])),
    *({"type": "put", "step": 0, "cards": bad, "target": 0} for bad in ([], [""], [None], "2C")),
    *({"type": "put", "step": 0, "cards": ["2C"], "target": n} for n in (-1, 10**30, True, "0")),
    *({"type": "sheet", "game": n} for n in (0, 2, 10**30, "1", None)),
    *({"type": kind, "game": n} for kind in ("resign", "practise") for n in (2, "1", None)),
    {"type": "decline"},
    {"type": "undo", "step": 0},
    {"type": "create", "key": "\ud800", "name": "A", "others": [None], "rules": {}},
    *({"type": "bot", "seat": seat} for seat in (-1, 2, "1", None)),
    *(
        {"type": "create", "key": "1" * 64, "name": "A", "others": others, "rules": {}}
        for others in ([], [None] * 6, ["genius"], [[]], 3)
    ),
    *(
        {"type": "create", "key": "1" * 64, "name": "A", "others": [None], "rules": rules}
        for rules in (None, {"seed": 1}, {"jokers": 9}, {"jokers": "4"}, {"pairs": True})
    ),
]


def test_bad_messages_get_an_error_and_change_nothing(server, two):
    table, anna, _ = two(about_to_win())
    before = server.stored(table)
    for message in BAD:
        anna.socket.send(json.dumps(message) if isinstance(message, dict) else message)
        reply = anna.reply()
        assert reply["type"] == "error", message
        assert reply["code"] != "server_fault", message
    assert server.stored(table) == before
    assert anna.play("discard 2C")["to_move"] == 1


def test_a_bad_hello_gets_an_error(join):
    assert join(None, token="1234").greeting["code"] == "bad_message"
    assert join(None, lang="fr").greeting["code"] == "bad_message"
    for table in "nowhere", "\ud800", "' OR ''='":
        assert join(table).greeting["code"] == "no_such_table"


def test_a_long_message_closes_the_socket(join):
    client = join(None)
    client.socket.send(" " * 4097)
    with pytest.raises(ConnectionClosedError, match="1009"):
        client.read()


@pytest.mark.parametrize("options", [{"origin": "http://example.test"}, {"path": "elsewhere"}])
def test_other_sites_and_paths_get_no_socket(server, options):
    with pytest.raises(InvalidStatus, match="403"):
        server.socket(**options).__enter__()


@pytest.mark.parametrize(
    ("method", "path", "status"),
    [("GET", "/", 200), ("GET", "/../server/app.py", 404), ("POST", "/", 405)],
)
def test_only_the_page_is_served(server, method, path, status):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)) as connection:
        connection.request(method, path)
        assert connection.getresponse().status == status


def test_a_port_in_use_is_reported_in_a_line(server, tmp_path):
    command = [sys.executable, EXAMPLE, "--port", str(server.port), "--db", tmp_path / "a.db"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert result.returncode == 1
    assert result.stderr.startswith("Cannot listen on 127.0.0.1")


def test_a_blank_host_does_not_open_the_table_to_the_network(tmp_path):
    # No server can start on this port, so the test ends either way.
    command = [sys.executable, EXAMPLE, "--host", "", "--port", "-1", "--db", tmp_path / "a.db"]
    result = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert result.returncode == 2
    assert "--host must name an address" in result.stderr
