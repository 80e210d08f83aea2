"""Under random rules, for two to six players: what is read is legal, and what is legal is read."""

import re
from collections import Counter
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from scala40 import (
    Add,
    Deal,
    Discard,
    Draw,
    Lay,
    Scala40Error,
    Swap,
    parse_cards,
    parse_move,
    testing,
)
from tests.storage.soundness import LANGUAGES
from tests.typed.turns import POSITIONS, check_turn, played
from tests.typed.wording import WORDS as WORDING
from tests.typed.wording import in_words
from tests.words.pieces import PIECES, WORDS

GAMES = testing.games().filter(lambda game: not game.is_over)
SEEDS = st.integers(0, 999)
PACK = parse_cards("JK, " + ", ".join(f"A to K{suit}" for suit in "CDHS"))
DESCRIBES = re.compile("run|set|scala|tris|poker")


def turns(game, rng, count=6):
    """Some of the next turns, each as its game and its moves, by a player who likes to meld."""
    while count and not game.is_over:
        start, moves = game, []
        while not (moves and isinstance(moves[-1], Draw | Discard | Deal)):
            legal = game.legal_moves()
            keen = [move for move in legal if not isinstance(move, Draw | Discard)]
            moves.append(rng.choice(keen if keen and rng.random() < 0.9 else legal))
            game = game.play(moves[-1])
        yield start, tuple(moves)
        count -= 1


@given(GAMES, SEEDS)
def test_every_legal_turn_can_be_typed(game, seed):
    rng = Random(seed)
    for start, moves in turns(game, rng):
        for lang, word in ("en", " and "), ("it", " e "):
            between = rng.choice([", ", "\n", "; ", ". ", " ", word])
            for some in moves, moves[: rng.randint(1, len(moves))]:
                text = between.join(move.notation(lang) for move in some)
                assert check_turn(start, text, lang) == some


def meanings(game, text, lang):
    """The games that the text can lead to. It must have a legal meaning."""
    found = check_turn(game, text, lang)
    if not isinstance(found, Scala40Error):
        return [played(game, found)]
    assert found.code == "ambiguous_move", (text, found)
    return [played(game, map(parse_move, way)) for way in found.details["ways"]]


@given(GAMES, SEEDS)
def test_a_move_can_be_typed_as_the_library_says_it(game, seed):
    for game_now, moves in turns(game, Random(seed)):
        for move in moves:
            after, view = game_now.play(move), game_now.view(game_now.to_move)
            for lang in LANGUAGES:
                for text in move.describe(lang), move.describe(lang, view=view):
                    assert after in meanings(game_now, text, lang), text
            game_now = after


def outcome(game):
    return sorted(map(str, game.table)), game.hands, game.pile


@given(GAMES, SEEDS)
def test_a_turn_in_everyday_words_is_read_back(game, seed):
    rng = Random(seed)
    for start, moves in turns(game, rng):
        for lang in LANGUAGES:
            text = in_words(start, moves, lang, rng)
            assert outcome(played(start, moves)) in map(outcome, meanings(start, text, lang)), text


def named_ranks(words, lang):
    ranks = set()
    for word in words:
        for card in PACK:
            forms = card.notation(lang), card.notation("it"), card.describe(lang).split()[0]
            forms += (str(card)[:-1],) * (word == str(card)[:-1])
            if any(form.lower() in word.lower() for form in forms):
                ranks.add(card.rank)
    return ranks


@given(GAMES, SEEDS)
def test_damaged_words_play_no_card_that_they_do_not_name(game, seed):
    """A swap may leave its card unsaid, since the joker tells which it is."""
    rng = Random(seed)
    for start, moves in turns(game, rng):
        lang = rng.choice(LANGUAGES)
        words = in_words(start, moves, lang, rng).split(" ")
        one, other = rng.randrange(len(words)), rng.randrange(len(words))
        negated = [*words[:one], rng.choice(WORDING[lang]["not"]), *words[one:]]
        assert isinstance(check_turn(start, " ".join(negated), lang), Scala40Error), negated
        swapped = list(words)
        swapped[one], swapped[other] = words[other], words[one]
        for damaged in swapped, words[:one] + words[one + 1 :]:
            found = check_turn(start, " ".join(damaged), lang)
            for move in () if isinstance(found, Scala40Error) else found:
                if isinstance(move, Add | Discard) and move.card.rank not in named_ranks(
                    damaged, lang
                ):
                    is_drawn = move.card == start.view(start.to_move).drawn  # It is "lo".
                    assert move in moves or (is_drawn and "lo" in damaged), damaged
                if isinstance(move, Lay) and move not in moves:
                    ranks = {card.rank for card in move.meld}
                    assert ranks & named_ranks(damaged, lang) or DESCRIBES.search(
                        " ".join(damaged)
                    ), damaged


def vaguely(move):
    """The verb and the ranks alone."""
    cards = move.meld.cards if isinstance(move, Lay) else [move.card]
    ranks = ("JK" if card.is_joker else str(card)[:-1] for card in cards)
    return f"{type(move).__name__} {', '.join(ranks)}"


@given(GAMES, SEEDS)
def test_vague_words_have_exactly_the_meanings_of_the_legal_moves(game, seed):
    for game_now, moves in turns(game, Random(seed)):
        for move in moves:
            legal = [m for m in game_now.legal_moves() if isinstance(m, Lay | Add | Swap | Discard)]
            for text in {vaguely(m) for m in legal}:
                meant = {game_now.play(m) for m in legal if vaguely(m) == text}
                found = meanings(game_now, text, "en")
                # A list of ranks may also be a run that is written downwards, or two melds.
                assert set(found) >= meant if text.startswith("Lay") else set(found) == meant
            game_now = game_now.play(move)


def test_arbitrary_words_are_refused_or_can_be_played():
    rng, answers = Random(1), Counter()
    for _ in range(4000):
        lang = rng.choice(LANGUAGES)
        verb = rng.choice(WORDS[:10] if lang == "en" else WORDS[12:20])
        words = rng.choices(rng.choice([WORDS[21:], WORDS[21:], PIECES]), k=rng.randint(0, 5))
        found = check_turn(rng.choice(POSITIONS), " ".join([verb, *words]), lang)
        answers[getattr(found, "code", "read")] += 1
    assert min(answers["read"], answers["ambiguous_move"], answers["unexpected_word"]) > 10
