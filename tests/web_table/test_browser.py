"""The page, in a browser."""

import json
import re

from scala40 import Game, Phase

from .pages import PHONE
from .serving import EXAMPLE, NEVER, new_token

CARD = re.compile(r"\b(?:(?:10|[2-9AJQK])[CDHS]|JK)\b")
LETTERS_IN_VIEW = """names => names.map(name => [...name.children].map(part => {
  const edge = Math.min(part.getBoundingClientRect().right, name.getBoundingClientRect().right);
  const ellipsis = part.scrollWidth > part.clientWidth ? 12 : -1;
  return [...part.textContent].filter((_, n) => {
    const letter = new Range();
    letter.setStart(part.firstChild, n);
    letter.setEnd(part.firstChild, n + 1);
    return letter.getBoundingClientRect().right <= edge - ellipsis;
  }).join("");
}).join(""))"""


def check_no_hidden_card(frames, seat, games):
    """Every card in every message is one that this seat had seen by the message's step."""
    seen, seen_by_step = set(), []
    for game in games:
        seen.update(game.pile, *(meld.cards for meld in game.table))
        seen.update(() if seat is None else game.hands[seat])
        if game.phase is Phase.ROUND_OVER:
            seen.update(*game.hands)
        seen_by_step.append({str(card) for card in seen})
    step = 0
    for frame in frames:
        step = json.loads(frame).get("step", step)
        # What a joker stands for follows from its meld, wherever the real card is.
        named = set(CARD.findall(re.sub(r'"joker":\[.*?\]', "", frame)))
        assert named <= seen_by_step[step], frame
        assert "the-secret-seed" not in frame
    assert step == len(games) - 1


def test_two_players_and_a_bot_finish_a_round_across_a_restart(own_server, visit):
    # The bot cannot open with these cards, so the round goes the same way whatever it discards.
    hands = [
        "KS KH KD 8C 9C JK 5H 6H 7H 4H 3H 2D JK",
        "QS QC AS AC AD 10C 6S 4D 9D",
        "2C 5C JC 3D 7D JD 2S 7S 10S 9H QH",
    ]
    start = Game.from_position(hands, pile="8S", stock="QD 4S 2H", seed="the-secret-seed")
    tokens = new_token(), new_token()
    table = own_server.set_table(start, ("Anna", tokens[0]), ("Ben", tokens[1]), "medium")
    link = f"{own_server.start(pause=NEVER).url}#{table}"
    anna = visit(link, tokens[0], keep_frames=True)
    ben = visit(link, tokens[1], keep_frames=True, locale="it-IT", **PHONE)
    watcher = visit(link, keep_frames=True)
    watcher.sees("#prompt").to_have_text("You are watching. Anna is playing…")
    ben.sees("#prompt").to_have_text("Gioca Anna…")

    anna.move("#stock")
    assert anna.page.get_attribute("#hand .fresh", "data-card") == "QD"
    anna.select("KS KH KD 8C 9C JK 5H 6H 7H")
    anna.press("#lay")
    anna.sees(".way b").to_have_text(["75 points", "72 points"])
    anna.move(".way")
    anna.discard("QD")
    hearts, clubs, kings = (f'.meld:has([data-card="{card}"])' for card in ("6H", "8C", "KS"))

    ben.wait_for_turn()
    ben.move("#pile")
    ben.select("QS QC QD AS AC AD")
    ben.move("#lay")
    ben.select("10C")
    ben.move(clubs)
    ben.select("JK")
    ben.press(hearts)
    ben.move(".way >> nth=1")
    assert ben.cards(hearts) == "5H 6H 7H JK"
    ben.discard("6S")

    # The server dies while the bot is to move.
    anna.sees("#seat-2.to-move").to_be_visible()
    own_server.kill()
    anna.sees("#offline").to_be_visible()
    own_server.start()
    ben.page.reload()
    ben.sees("#prompt").to_have_text("Gioca Anna…")
    watcher.sees("#prompt").to_have_text("You are watching. Anna is playing…")
    anna.wait_for_turn()
    assert ben.cards() == "4D 9D"
    bot_discard = anna.cards("#pile").split()[-1]

    anna.move("#stock")
    anna.select("2H 3H 4H")
    anna.move(hearts)
    anna.select("JK")
    anna.move(kings)
    anna.discard("2D")
    for player in anna, ben, watcher:
        player.sees("dialog tfoot td").to_have_text(["0", "13", "100"])
    ben.sees("dialog h3").to_have_text("Smazzata 1 · Anna ha chiuso")

    games = [start]
    laid = [str(meld) for meld in own_server.stored(table).game.table]
    heart_run, club_run, king_set = (
        next(n for n, meld in enumerate(laid) if card in meld) for card in ("6H", "8C", "KS")
    )
    opening = {heart_run: "5H 6H 7H", club_run: "8C 9C JK", king_set: "KS KH KD"}
    for move in [
        *("draw", *(f"lay {opening[n]}" for n in range(3)), "discard QD"),
        *("take", f"lay {laid[3]}", f"lay {laid[4]}", f"swap 10C {club_run}"),
        *(f"add JK {heart_run} high", "discard 6S", "draw", f"discard {bot_discard}", "draw"),
        *(f"add {card} {heart_run}" for card in ("4H", "3H", "2H")),
        *(f"add JK {king_set}", "discard 2D"),
    ]:
        games.append(games[-1].play(move))
    assert own_server.stored(table).game == games[-1]
    for player, seat in (anna, 0), (ben, 1), (watcher, None):
        check_no_hidden_card(player.frames, seat, games)

    anna.move("#go-on")
    anna.sees("#hand .card").to_have_count(13)
    own_server.kill()
    assert own_server.log.read_text() == ""  # so no token is in it


def test_setting_a_table_and_sharing_its_link(server, visit):
    name = "<img src=x> & <b>"
    anna = visit(server.url)
    anna.page.fill("[name=name]", name)
    anna.page.select_option("#players", "3")
    anna.page.select_option("#other-1", label="A friend")
    anna.page.select_option("#rule-limit", "201")
    anna.press("#home .main")
    link = anna.page.input_value("#link")
    assert re.fullmatch(re.escape(server.url) + "#[0-9a-f]{16}", link)
    assert server.stored(link[-16:]).game.rules.limit == 201

    ben = visit(link, **PHONE)
    ben.page.fill("[name=name]", "Ben")
    ben.press("text=Sit here")
    ben.press("#start")
    ben.sees("#seat-0 .name").to_have_text(name)
    ben.sees("img").to_have_count(0)
    ben.sees("#hand .card").to_have_count(13)
    ben.press("#stock")
    ben.sees("#toast").to_have_text("It is not your turn.")
    ben.press("#language")
    ben.sees("#prompt").to_have_text(f"Gioca {name}…")

    anna.page.close()
    ben.press("text=Fai giocare un bot")
    ben.sees("#seat-0 .tag.bot").to_be_visible()
    ben.sees("#seat-0 .tag.bot").to_have_text("bot")


def test_sorting_dragging_teaching_and_winning(sit_down):
    _, anna = sit_down(
        Game.from_position(["KS KH KD JK 2H", "5D 9S"], drawn=True, totals=[0, 50], seed=0)
    )
    anna.sees("#hand .card").to_have_count(5)
    assert anna.cards() == "KS 2H KH KD JK"
    anna.press("#sort")
    assert anna.cards() == "2H KS KH KD JK"
    anna.press("#sort")
    assert anna.cards() == "KD KH KS JK 2H"
    anna.press("#sort")
    anna.press("#sort")
    anna.drag("JK", '#hand [data-card="2H"]')
    anna.page.reload()
    anna.sees("#hand .card").to_have_count(5)
    assert anna.cards() == "JK 2H KS KH KD"

    anna.select("KS KH 2H")
    anna.press("#lay")
    anna.sees("#toast").to_contain_text("2♥")
    anna.press("#teach")
    anna.press("dialog .main")
    anna.sees("#practice").to_be_visible()
    anna.move("#follow:not([aria-disabled=true])")
    anna.drag("2H", "#pile")
    anna.sees("dialog h2").to_have_text("You win!")
    anna.sees("dialog .tally b").to_have_text(["0", "0", "1"])
    anna.page.evaluate("() => (location.hash = '')")
    anna.sees(".tables .tag").to_have_text(["practice"])
    anna.sees(".tables .who").to_have_text(
        re.compile(r"With Bot 1 \(easy bot\)\d+ \w+ 20\d\d, \d\d:\d\d · 0 – 150")
    )


def test_a_crowded_table_for_six_fits_the_screen_and_can_be_read(sit_down):
    runs = "2 3 4 5", "6 7 8", "9 10 J", "Q K A"
    melds = [[rank + suit for rank in run.split()] for suit in "CDHS" for run in runs]
    melds[0][1] = "JK"
    hands = ["2C 3C 4C 5C 6C 7C 8C 9C 10C JC QC KC AC JK", "2D", "3D", "4D", "5D", "6D"]
    game = Game.from_position(hands, table=melds, opened=range(6), drawn=True, seed=0)
    names = (
        "Maria Elena Francesca",
        "Maria Elena Giovanna",
        "Giocatore numero 1",
        "Giocatore numero 2",
    )
    _, anna = sit_down(game, *[(name, new_token()) for name in names], "easy")
    anna.sees(".meld").to_have_count(16)
    for width, height in (1280, 720), (800, 360), (360, 640):
        anna.page.set_viewport_size({"width": width, "height": height})
        anna.page.wait_for_function(f"() => innerWidth === {width}")
        anna.page.evaluate("() => new Promise(requestAnimationFrame)")  # resize events come first
        overflowing = anna.page.locator("html, #table, #melds").evaluate_all(
            "all => all.filter(e => e.scrollWidth > e.clientWidth"
            " || e.scrollHeight > e.clientHeight).map(e => e.id || e.tagName)"
        )
        assert overflowing == [], (width, height)

    # On that phone a joker's card is as large as its neighbours, and no two names look alike.
    assert anna.box(".stands-for text")["height"] == anna.box("#meld-0 text")["height"] >= 12
    shown = anna.page.locator("#others .name").evaluate_all(LETTERS_IN_VIEW)
    assert len(set(shown)) == 5, shown


def test_both_languages_have_every_phrase():
    def keys(name):
        text = (EXAMPLE / "page" / name).read_text("utf-8")
        return re.findall(r'^  "?([\w.]+)"?:', text, re.MULTILINE)

    assert keys("english.js") == keys("italian.js")
    server = "".join(path.read_text("utf-8") for path in (EXAMPLE / "server").glob("*.py"))
    codes = set(re.findall(r'RefusedError\("(\w+)"', server)) - {"stale"}
    assert codes
    assert {f"error.{code}" for code in codes} <= set(keys("english.js"))
