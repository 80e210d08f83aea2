import pickle
import random
import re
from xml.etree import ElementTree

import pytest

from scala40 import JOKER, Card, Game, Meld, NotationError, Rank, Rules, Scoreboard, Suit
from scala40.svg import render

SVG = "{http://www.w3.org/2000/svg}"
LONGEST_RUN = "AH 2H 3H 4H 5H 6H 7H 8H 9H 10H JH QH KH JK"
NAMES = ["Anna", "Bruno", "Carla"]


def words(picture):
    return [element.text for element in ElementTree.fromstring(picture).iter(SVG + "text")]


def title(picture):
    return ElementTree.fromstring(picture)[0].text


def cards_in(picture):
    """The left, top, right and bottom of each card."""

    def walk(element, x, y, scale):
        if element.tag == SVG + "g":
            dx, dy, *factor = map(float, re.findall(r"-?[\d.]+", element.get("transform")))
            x, y, scale = x + dx * scale, y + dy * scale, scale * (factor or [1])[0]
        if (element.get("width"), element.get("height")) == ("60", "84"):
            yield x, y, x + 60 * scale, y + 84 * scale
        for child in element:
            yield from walk(child, x, y, scale)

    return list(walk(ElementTree.fromstring(picture), 0, 0, 1))


def assert_no_card_is_cut_off_or_hidden(picture):
    root, cards = ElementTree.fromstring(picture), cards_in(picture)
    for at, (left, top, right, bottom) in enumerate(cards):
        assert 0 <= left < right <= float(root.get("width"))
        assert 0 <= top < bottom <= float(root.get("height"))
        corner = left + (right - left) * 0.4, top + (bottom - top) * 0.3
        for later in cards[at + 1 :]:
            assert not (later[0] < corner[0] < later[2] and later[1] < corner[1] < later[3])


def crowded():
    table = [LONGEST_RUN, "AC AD AS", "2S 3S 4S 5S 6S", "JC JD JS JK", "10C JC QC KC AC"]
    table += ["5D 5H 5S", "8C 8H 8S 8D", "6C 6H JK", "7S 8S 9S 10S JS", "2C 3C 4C", "KC KD KH"]
    hands = ["2C 5C 9C 10D QD KD 3H 10H JH AS 4S QS KS JK", "2D 3D", "4D", "9D 9S", "8D", "7D"]
    return Game.from_position(hands, table=table, opened=range(6), drawn=True, seed=0)


def test_every_card_has_its_own_face():
    deck = [JOKER, *(Card(rank, suit) for suit in Suit for rank in Rank)]
    assert len({render(card).split("</title>")[1] for card in deck}) == 53
    assert [title(render(card, "it")) for card in deck] == [card.describe("it") for card in deck]


def test_cards_are_drawn_in_the_order_given_however_they_are_given():
    picture = render("KS 10H JK")
    assert words(picture) == ["K", "10", "JK"]
    assert title(picture) == "king of spades, ten of hearts, joker"
    assert render(["KS", "10H", JOKER]) == render(iter(["KS", "10H", "JK"])) == picture
    assert title(render("7C", "it")) == "sette di fiori"
    assert title(render([])) == "no cards"


def test_a_joker_shows_the_card_that_it_stands_for_when_there_is_only_one():
    assert words(render(Meld.parse("7H JK 9H"))) == ["7", "JK", "8", "9"]
    assert words(render(Meld.parse("7H 7S JK"))) == ["7", "7", "JK"]


@pytest.mark.parametrize(
    ("value", "count"),
    [
        (Meld.parse(LONGEST_RUN), 14),
        (crowded().table, 52),
        (Game.new(seed=1).stock, 81),
        (crowded().view(None), 52 + 21 + 2),
        (crowded().view(0), 52 + 21 + 2 + 14),
    ],
)
def test_every_card_can_be_seen(value, count):
    assert len(cards_in(render(value))) == count
    assert_no_card_is_cut_off_or_hidden(render(value))


@pytest.mark.parametrize("lang", ["en", "it"])
@pytest.mark.parametrize(
    ("value", "pixels"),
    [
        (crowded().view(0), 11),
        (crowded().table, 11),
        (Game.new(seed=1).stock, 11),
        (Scoreboard.new(4).record(0, {1: 5, 2: 5}, unopened=[3], in_hand=True), 11),
        (Scoreboard.new(6).record(0, {1: 5}, unopened=[2, 3, 4, 5], in_hand=True), 9),
    ],
)
def test_labels_can_be_read_on_a_phone(value, pixels, lang):
    root = ElementTree.fromstring(render(value, lang))
    scale = 358 / float(root.get("width"))  # A screen of 390 pixels, less its margins.
    assert min(float(text.get("font-size")) for text in root.iter(SVG + "text")) * scale >= pixels


@pytest.mark.parametrize("lang", ["en", "it"])
@pytest.mark.parametrize("value", [JOKER, crowded().view(0), Scoreboard.new(2)])
def test_a_picture_stands_alone(value, lang):
    picture = render(value, lang)
    root = ElementTree.fromstring(picture)
    assert (root.get("role"), root.get("lang"), root[0].tag) == ("img", lang, SVG + "title")
    assert {e.tag.removeprefix(SVG) for e in root.iter()} <= {
        *("svg", "title", "g", "rect", "path", "text")
    }
    assert not re.search(r"\bid=|class=|href|url\(|[♣♦♥♠]", picture)
    assert type(picture._repr_svg_()) is str
    assert picture._repr_svg_() == picture == pickle.loads(pickle.dumps(picture))


def test_a_view_in_words():
    game = Game.from_position(
        ["2C", "5D 9S", "KS"], table=["5H 6H 7H"], pile="QD", opened=[0], seed=0
    )
    assert title(render(game.view(1), names=NAMES)) == (
        "Round 1, turn 4. Anna to draw. Anna: 0 pts, 1 card, opened. Bruno: 0 pts, 2 cards. "
        "Carla: 0 pts, 1 card, dealer. Stock: 100 cards. Pile: queen of diamonds. "
        "Table: 0, a run of hearts from five to seven. Hand: five of diamonds, nine of spades."
    )


def test_hidden_cards_leave_no_trace():
    one = Game.from_position(["2C 3C", "5D 9S"], pile="QD", seed=1)
    other = Game.from_position(["2C 3C", "JK AH"], pile="QD", seed=2)
    assert render(one.view(0)) == render(other.view(0))
    assert render(one.play("draw").view(None)) == render(other.play("draw").view(None))
    assert render(one.view(1)) != render(other.view(1))


def test_the_new_card_is_marked_for_its_holder():
    game = Game.from_position(["5H 6H 2C", "7H"], pile="7H", opened=[0], seed=0)
    assert "just drawn" in words(render(game.play("draw").view(0)))
    assert "just taken" in words(render(game.play("take").view(0)))
    assert "just taken" not in words(render(game.play("take").view(1)))


def test_hands_are_shown_once_the_round_is_over():
    game = Game.from_position(["2C", "9S", "KS"], opened=[0, 1], drawn=True, seed=0).play(
        "discard 2C"
    )
    assert {"Anna closed", "9", "K"} <= set(words(render(game.view(None), names=NAMES)))


@pytest.mark.parametrize(
    ("players", "rules"),
    [(6, Rules(turn_limit=30, rounds=2)), (4, Rules(pairs=True, dealer_gets_14=True, rounds=1))],
)
def test_any_moment_of_a_match_can_be_drawn(players, rules):
    rng, game = random.Random(1), Game.new(players, rules, seed=1)
    games = [game, game.withdraw(1)]
    while not game.is_over:
        game = game.play(rng.choice(game.legal_moves()))
        if game.phase not in ("draw", "play") or rng.random() < 0.04:
            games.append(game)
    for game in games:
        assert_no_card_is_cut_off_or_hidden(render(game.view(1), "it"))
        assert str(game.scoreboard.totals[0]) in words(render(game.scoreboard))


def test_the_columns_of_a_sheet_add_up():
    board = Scoreboard.new(3, Rules(reentry=True, max_reentries=1, in_hand_bonus=25))
    board = board.record(0, {1: 30}, unopened=[2]).record(1, {0: 20, 2: 40}, in_hand=True)
    board = board.record(None, {}).record(0, {1: 9, 2: 90})
    assert " | ".join(words(render(board, names=NAMES))) == (
        "Round | Anna | Bruno | Carla | 1 | – | closed | 30 | 100 | not opened | "
        "2 | 20 | −25 | closed in hand | −80 | back in | 3 | void | – | – | – | "
        "4 | – | closed | 9 | 90 | out | "
        "Total | out at 101 | 20 | 14 | 110 | out"
    )
    assert "Riporto" in words(render(Scoreboard.new(2, totals=[5, 0]), "it"))


def test_narrow_columns_still_tell_the_players_apart():
    heads = words(render(Scoreboard.new(6), "it"))[1:13]
    assert " ".join(heads) == " ".join(f"giocatore {number}" for number in range(1, 7))


def test_partners_share_a_column():
    board = Scoreboard.new(4, Rules(pairs=True)).record(0, {1: 60, 3: 50})
    assert title(render(board, names=[*NAMES, "Dario"])) == (
        "Score sheet: Anna and Carla 0, Bruno and Dario 110 (out). Anna and Carla win."
    )


@pytest.mark.parametrize("value", [Game.new(3, seed=1).view(0), Scoreboard.new(3)])
def test_names_stay_text(value):
    picture = render(value, names=["<i>&{0}", "a\x00\x1b\ud800\uffff\u202e\nb", "W" * 500])
    assert {"<i>&{0}", "a b"} <= set(words(picture))
    assert any(re.fullmatch("W{3,12}…", word) for word in words(picture))


def test_a_game_is_refused_with_advice():
    with pytest.raises(TypeError, match=r"pass a view, such as game\.view\(0\)"):
        render(Game.new(seed=1))


@pytest.mark.parametrize(
    ("value", "options", "error"),
    [
        (7, {}, TypeError),
        ([Meld.parse("5H 6H 7H"), JOKER], {}, TypeError),
        ("7X", {}, NotationError),
        (JOKER, {"lang": "fr"}, NotationError),
        (Scoreboard.new(2), {"names": "ab"}, TypeError),
        (Scoreboard.new(2), {"names": ["a", 1]}, TypeError),
        (Scoreboard.new(2), {"names": NAMES}, ValueError),
    ],
)
def test_bad_arguments(value, options, error):
    with pytest.raises(error):
        render(value, **options)


def lit_cards(picture):
    """The letter in the corner of each card that is lit."""
    return re.findall(r'<rect [^>]*fill="#ffeaa0"[^>]*/><text[^>]*>(\w+)<', picture)


def test_highlight_lights_the_cards_wherever_they_are_face_up():
    game = Game.from_position(["2C 9D JK", "9D 4S"], table=["5H 6H 7H"], pile="KS", opened=[0])
    assert lit_cards(render(game.view(0))) == []
    assert lit_cards(render(game.view(0), highlight="9D 6H KS JK 4S")) == ["K", "6", "9", "JK"]
    assert lit_cards(render(game.table[0], highlight=[Card.parse("7H")])) == ["7"]
    assert lit_cards(render("2C 3C", highlight="3C")) == ["3"]


def test_a_game_is_drawn_only_with_open_hands():
    game = Game.from_position(["2C 9D", "QH 4S"], pile="KS")
    with pytest.raises(TypeError, match="open_hands=True"):
        render(game)
    picture = render(game, names=NAMES[:2], open_hands=True, highlight="2C 4S")
    assert lit_cards(picture) == ["2", "4"]
    assert "Bruno: 0 pts, 2 cards, dealer: queen of hearts, four of spades." in title(picture)
    assert_no_card_is_cut_off_or_hidden(render(crowded(), open_hands=True))
