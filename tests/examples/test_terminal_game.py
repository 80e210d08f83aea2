import json
import re
import string
from pathlib import Path

import pytest

from scala40 import Discard, Game, Rules
from scala40.bots import GreedyBot, RandomBot
from scala40.coach import advise
from tests.examples.driver import load, run, run_script
from tests.examples.game import FILE, FORMAT_1, OPENING, play, save, saved, saved_record, sit_down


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
    assert "not opened 100 out 101 You win the game!" in play("x 2c", "").words
    assert "Round 1" in play().words
    assert saved().scoreboard.totals == (0, 0)


def test_the_game_ends_for_a_player_who_is_out():
    sit_down("KS QS", ["5H 6H 2C", "3D"], opened=[0, 1, 2], totals=[95, 0, 0], stock="7H")
    words = play("x KS").words
    assert (
        "Bruno drew from the stock. Bruno laid a run of hearts from five to seven. "
        "Bruno discarded the two of clubs. Bruno closes."
    ) in words
    assert "You are out. Better luck next time." in words


def go_bust():
    """Bruno closes, and the player comes back in on Carla's 33."""
    hands, rules = ["5H 6H 2C", "3D"], Rules(reentry=True)
    sit_down("KS QS", hands, opened=[0, 1, 2], totals=[95, 0, 30], stock="7H", rules=rules)
    assert "back in 33" in play("x KS").words


@pytest.mark.parametrize(
    ("lang", "answer"), [("en", "no"), ("en", "withdraw"), ("it", "n"), ("it", "abbandona")]
)
def test_a_reentry_is_declined_even_after_a_restart(lang, answer):
    go_bust()
    words = play(answer, flags=f"--lang {lang}").words
    board = saved().scoreboard
    assert (board.totals, board.active, board.reentries) == ((105, 0, 33), (1, 2), (0, 0, 0))
    assert re.search(r"(in on|Rientri a) 33\? .* (out|fuori) 105", words)


@pytest.mark.parametrize("answer", ["", "y", "deal"])
def test_a_reentry_is_taken(answer):
    go_bust()
    assert "The round is over" in play("draw", answer).words
    assert (saved().round_number, saved().scoreboard.reentries) == (2, (1, 0, 0))


def test_giving_up_is_confirmed_first():
    game = sit_down(OPENING)
    play("resign", "")
    assert saved() == game
    assert re.search("The round was abandoned.* Bruno won the game", play("resign", "y").words)


def test_partners_pay_once_for_both_hands_and_the_sheet_has_every_round():
    hands = ["5C KD", "3H", "JK AS"]
    sit_down("2C", hands, opened=[0, 1, 2, 3], rules=Rules(pairs=True))
    words = play("x 2C", "sheet").words
    assert "You 0 0 Carla (partner) 3♥ Bruno 5♣ K♦ 51 51 Dario A♠ JK" in words
    assert "You and Carla Bruno and Dario 1 closed 0 +51 51" in words


def test_the_player_is_told_of_a_reshuffle_by_their_own_draw():
    game = Game.new(rules=Rules(turn_limit=None), seed=7)
    while len(game.stock) > 1:
        game = game.play("draw")
        game = game.play(next(m for m in game.legal_moves() if isinstance(m, Discard)))
    save(game)
    assert re.search("You drew .* The stock ran out", play("draw").words)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("dicsard 2D", "Did you mean discard?"),
        ("reveiw", "Did you mean review?"),
        ("2X", 'The word "2X" is not one that can be read here. Type "help"'),
        ("the kign of hearts", '"kign" is not one that can be read here. Did you mean "king"?'),
        ("help me", 'Type "help" by itself'),
        ("draw", "You have already drawn"),
        ("discard", "A card is missing"),
        ("discard 2X", '"2X" is not a card'),
        ("discard 7F", "--lang it is for Italian"),
        ("discard KH", "You do not hold"),
        ("lay 9D 9H 2D", "neither of one rank nor of one suit"),
        ("lay 9D 9H 9S 2D 4S QC", "cannot all be put into melds"),
        ("add 2D", "You must open"),
        ("pesca", "here, write draw"),
        ("deal", "still under way"),
        ("open 9D 9H 9S, lay 10C JC QC and discard KH", "You do not hold"),
        ("discard 2D and draw", "Nothing can follow"),
        ("withdraw Bruno", 'Type "withdraw" by itself'),
        ("swap 2X", '"2X" is not a card'),
        ("undo", "nothing to take back"),
        ("undo 3", '"undo all"'),
        ("sort colour", '"sort rank"'),
        ("[/red]\x1b[2J{0}", r'"\x1b"'),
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
    game = sit_down("KC KS 2D")
    words = play("discard king", "7", "").words
    assert re.search(r"1\) discard KC 2\) discard KS .* Nothing was played", words)
    assert saved() == game
    play("discard king", "2")
    assert str(saved_record().moves[0]) == "discard KS"


@pytest.mark.parametrize(
    ("lang", "line"),
    [
        ("en", "Take, open three nines and 10 J Q of clubs, then discard the two."),
        ("en", "t 9S, lay 9D 9H 9S | 10C JC QC, discard 2D"),
        ("it", "prendo, calo il tris di 9 e 10 J Q di fiori e scarto il 2"),
    ],
)
def test_a_whole_turn_is_one_line(lang, line):
    sit_down("9D 9H 10C JC QC 2D 4S", pile="9S", drawn=False)
    play(line, flags=f"--lang {lang}")
    moves = saved_record().turns()[0].moves
    assert [*map(str, moves)] == ["take", "lay 9D 9H 9S", "lay 10C JC QC", "discard 2D"]


def test_the_joker_of_a_set_is_named_and_shown_where_the_rules_ask():
    sit_down("7C 7S JK 2D 4S", opened=[0], rules=Rules(set_joker="named"))
    words = play("lay 7C 7S JK", "2").words
    assert re.search(r"2\) lay 7C 7S JK=7H .* 0: 7♣ 7♠ JK=7♥", words)


def test_a_card_finds_its_meld():
    sit_down("8H 4S JK 2C KD", table=["5H 6H 7H", "4C 4D 4H JK"], opened=[0])
    words = play("a 2c", "s kd", "a 8h", "s 4s", "a jk", "2").words
    assert "2C does not fit" in words
    assert "KD does not free a joker" in words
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
    words = play("help", "rules", "sheet", "save", "x 2C").words
    discarded = saved().pile[-1]
    assert set(re.findall(r"\w+♠", words)) == {discarded.notation("it")}
    assert re.findall(r"\w+ of spades", words) == [discarded.describe()]


@pytest.mark.parametrize("leave", [KeyboardInterrupt, None, "quit"])
def test_leaving_loses_nothing(leave):
    result = play("draw", leave, "never read", flags="--seed 7")
    assert result.status == 0
    assert result.words.endswith(f"discard? Saved in {FILE}, ready for next time.")
    assert "Resuming" in play(flags="--seed 7").words
    assert saved() == Game.new(seed=7).play("draw")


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
        (lambda text: text.replace('"format": 1', '"format": 3', 1), "newer release"),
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
