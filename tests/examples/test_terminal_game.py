import json
import os
import re
import string
from pathlib import Path

import pytest

from scala40 import Game, Record, Rules, from_dict, to_dict
from scala40.bots import GreedyBot, RandomBot
from scala40.coach import advise
from tests.examples.driver import load, run, run_script

FILE = Path("scala40-game.json")
OPENING = "9D 9H 9S 10C JC QC 2D 4S"
# A file as the first release wrote it. It must open in every later one.
FORMAT_1 = Path(__file__).with_name("saved") / "terminal_game_1.json"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def play(*lines, flags=""):
    return run("terminal_game", flags.split(), lines)


def saved(file=FILE):
    *_, game = from_dict(json.loads(file.read_bytes())["record"], Record).states()
    return game


def sit_down(hand, others=("5C 8S KD",), **position):
    game = Game.from_position([hand, *others], **{"drawn": True} | position)
    FILE.write_text(
        json.dumps(json.loads(FORMAT_1.read_bytes()) | {"record": to_dict(Record(game))})
    )
    return game


@pytest.mark.parametrize(
    ("lang", "flags", "players", "rules", "ending"),
    [
        ("it", "--bots 5 --rules club", 6, Rules.preset("club"), "Carte rimaste Paga Totale Tu"),
        ("en", "--rules pairs.toml", 4, Rules(pairs=True), "Carla (partner)"),
        ("en", "--level hard", 2, Rules(), "Cards left Pays Total You"),
    ],
)
def test_a_round_is_played_to_its_end(lang, flags, players, rules, ending):
    def player():
        while not (game := saved()).scoreboard.results:
            yield GreedyBot().choose(game.view(0)).notation(lang)

    Path("pairs.toml").write_text("pairs = true")
    result = run("terminal_game", f"--seed 7 --lang {lang} {flags}".split(), player())
    game = saved()
    assert (result.status, game.players, game.rules) == (0, players, rules)
    assert game.scoreboard.results[0].closer is not None
    assert ending in result.words
    for hand in game.hands:
        assert " ".join(card.notation("it") for card in hand) in result.words


def test_the_level_chooses_the_bot():
    game = sit_down("2C 3D", ["5S 8S KS"]).play("discard 2C")
    while game.to_move == 1:
        game = game.play(RandomBot(1).choose(game.view(1)))
    play("x 2C", flags="--level easy")
    assert saved() == game
    assert json.loads(FILE.read_bytes())["level"] == "easy"


def test_enter_deals_the_next_round_and_a_won_game_makes_way_for_a_new_one():
    sit_down("2C", opened=[0, 1])
    assert re.search("You close! .* 23 23 .* Round 2", play("x 2c", "").words)
    assert saved().to_move == 0
    sit_down("2C", opened=[0], totals=[0, 1])
    assert play("x 2c", "never read").words.endswith("not opened 100 out 101 You win the game!")
    assert "Round 1" in play().words
    assert saved().scoreboard.totals == (0, 0)


def test_the_game_ends_for_a_player_who_is_out():
    sit_down("KS QS", ["5H 6H 2C", "3D"], opened=[0, 1, 2], totals=[95, 0, 0], stock="7H")
    words = play("x KS").words
    assert "Bruno draws, lays 5♥ 6♥ 7♥, discards 2♣. Bruno closes." in words
    assert words.endswith("You are out. Better luck next time.")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("dicsard 2D", "Did you mean discard?"),
        ("2D", 'I do not know "2D"'),
        ("q of hearts", 'I do not know "q of hearts"'),
        ("draw", "You already have your card"),
        ("discard", "Name the card"),
        ("discard 2X", '"2X" is not a card'),
        ("discard 7F", "--lang it is for Italian"),
        ("discard KH", "You do not hold"),
        ("lay 9D 9H 2D", "neither of one rank nor of one suit"),
        ("lay 9D 9H 9S 2D 4S QC", "cannot all be put into melds"),
        ("add 2D", "no meld number 0"),
        ("add 2D 4S", "Name one card"),
        ("swap 2X", '"2X" is not a card'),
        ("undo", "nothing to take back"),
        ("undo 3", '"undo all"'),
        ("sort colour", '"sort rank"'),
        ("[/red]\x1b[2J{0}", '"[/red]?[2J{0}"'),
    ],
)
def test_a_mistake_gets_its_reason_and_changes_nothing(line, reason):
    game = sit_down(OPENING)
    result = play(line)
    assert reason in result.words
    assert result.out.count("lay, add, swap or discard?") == 2
    assert saved() == game


def test_an_opening_is_laid_at_once_and_taken_back_even_after_a_restart():
    game = sit_down(OPENING)
    play("open 9d 10c 9h jc 9s qc")
    assert saved().opened == (0,)
    assert "You have laid 30 of the 40 points" in play("undo").words
    play("l 9d 9h 9s", "undo all")
    assert saved() == game


def test_a_take_can_be_undone_but_not_a_draw_or_a_discard():
    game = sit_down("9D 9H 10C JC QC 2D", pile="9S", drawn=False)
    assert "You must play the 9♠" in play("take", "undo").words
    assert saved() == game
    play("draw", "undo all")
    assert saved() == game.play("draw")
    assert "nothing to take back" in play("x 2D", "undo").words


def test_the_player_chooses_among_several_ways():
    game = sit_down("8H 9H JK KC KD KS 2D")
    assert "Nothing was played" in play("lay 8H 9H JK KC KD KS", "7", "").words
    assert saved() == game
    play("lay 8H 9H JK KC KD KS", "2")
    assert set(map(str, saved().table)) == {"JK 8H 9H", "KC KD KS"}


def test_a_card_finds_its_meld():
    sit_down("8H 4S JK 2C KD", table=["5H 6H 7H", "4C 4D 4H JK"], opened=[0])
    words = play("a 2c", "s kd", "a 8h", "s 4s", "a jk", "2").words
    assert "2♣ fits no meld" in words
    assert "K♦ frees no joker" in words
    assert list(map(str, saved().table)) == ["5H 6H 7H 8H JK", "4C 4D 4H 4S"]
    sit_down("8H 2C", table=["4C 4D 4H", "5H 6H 7H"], opened=[1])
    assert "You must open" in play("add 8H").words


def test_the_order_of_the_hand_and_the_language_are_remembered():
    sit_down("KC 2D JK 2S")
    assert "Mano K♣ 2♦ 2♠ JK" in play("ordina per valore", flags="--lang it").words
    assert re.search("Mano 2♦ 2♠ K♣ JK .* Mano K♣ 2♦ 2♠ JK", play("ordina").words)


@pytest.mark.parametrize(("lang", "line"), [("en", "teach me"), ("it", "insegnami")])
def test_the_coach_advises_and_plays_nothing(lang, line):
    game = sit_down("9D 9H 9S 10C JC QC 2D")  # It closes, so the plan has several moves.
    advice, words = advise(game.view(0), lang), play(line, flags=f"--lang {lang}").words
    assert advice.reason in words
    assert ", ".join(move.notation(lang) for move in advice.plan) in words
    assert saved() == game


def test_no_hidden_card_is_shown():
    sit_down("2C 3D", ["5S 8S KS"], pile="4H", stock="QS")
    words = play("help", "rules", "save", "x 2C").words
    discarded = saved().pile[-1].notation("it")
    assert set(re.findall(r"\w+♠", words)) == {discarded}


@pytest.mark.parametrize("leave", [KeyboardInterrupt, None, "quit"])
def test_leaving_loses_nothing(leave):
    result = play("draw", leave, "never read", flags="--seed 7")
    assert result.status == 0
    assert result.words.endswith(f"discard? Saved in {FILE}, ready for next time.")
    assert "Resuming" in play(flags="--seed 7").words
    assert saved() == Game.new(seed=7).play("draw")


def test_ctrl_c_while_saving_leaves_the_last_save_whole(monkeypatch):
    def interrupt(handle):
        raise KeyboardInterrupt

    game = sit_down(OPENING)
    monkeypatch.setattr(os, "fsync", interrupt)
    assert play().status == 0
    assert (saved(), os.listdir()) == (game, [FILE.name])


def test_an_unfinished_game_is_replaced_only_on_request():
    game = sit_down(OPENING)
    assert play(flags="--bots 2").status == play(flags="--rules club").status == 1
    assert "Answer yes or no" in play("perhaps", "", flags="--new").words
    assert saved() == game
    play("y", flags="--new --bots 2")
    assert saved().players == 3


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        (lambda text: text.replace('"en"', "en"), "damaged at line 4"),
        (lambda text: "", "damaged"),
        (lambda text: "[" * 100_000, "damaged"),
        (lambda text: '{"shopping": []}', "not saved by this program"),
        (lambda text: text.replace("terminal_game", "score_keeper"), "not saved by this program"),
        (lambda text: text.replace('"format": 1', '"format": 2', 1), "newer release"),
        (lambda text: text.replace('"medium"', "[]"), "damaged"),
        (lambda text: text.replace("lay 9D 9H 9S", "lay 2C 3C 4C"), "You do not hold"),
    ],
)
@pytest.mark.parametrize("flags", ["", "--new"])
def test_a_damaged_or_foreign_file_is_left_alone(damage, reason, flags):
    text = damage(FORMAT_1.read_text("utf-8"))
    FILE.write_text(text)
    result = play("y", flags=flags)
    assert (result.status, FILE.read_text()) == (1, text)
    assert reason in result.words


def test_a_file_changed_meanwhile_is_left_alone_and_the_game_goes_on_in_another():
    def player():
        FILE.write_text("mine")
        yield "draw"

    words = run("terminal_game", ["--seed", 7], player()).words
    (spare,) = Path().glob("scala40-game-*.json")
    assert (FILE.read_text(), saved(spare)) == ("mine", Game.new(seed=7).play("draw"))
    assert spare.name in words


@pytest.mark.parametrize(
    ("flags", "reason"),
    [
        ("--rules clubb", "neither a file nor a preset"),
        ("--rules typo.toml", "Cannot use the rules in typo.toml"),
        ("--rules pairs.toml --bots 2", "Pairs need four players"),
        ("--file nowhere/game.json", "Cannot use"),
        ("--file .", "not saved by this program"),
    ],
)
def test_bad_flags(flags, reason):
    Path("typo.toml").write_text("limt = 201")
    Path("pairs.toml").write_text("pairs = true")
    result = play(flags=flags)
    assert (result.status, FILE.exists()) == (1, False)
    assert reason in result.words


def test_as_a_script_on_a_file_of_the_first_release():
    FILE.write_bytes(FORMAT_1.read_bytes())
    result = run_script("terminal_game", [], b"\xff\xfe\r\nlay 10c jc qc\r\n")
    assert result.status == 0
    assert "0: 9♦ 9♥ 9♠ 1: 10♣ J♣ Q♣" in result.words


def test_both_languages_have_the_same_phrases_with_the_same_facts():
    def outline(phrases):
        if isinstance(phrases, dict):
            return {key: outline(value) for key, value in phrases.items()}
        parts = string.Formatter().parse(phrases) if isinstance(phrases, str) else ()
        return {name for _, name, _, _ in parts if name}

    phrases = load("_console").PHRASES
    assert outline(phrases["en"]) == outline(phrases["it"])
