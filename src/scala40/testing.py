"""Hypothesis strategies, for testing a program against real cards, rules and games.

They need the extra ``testing``. Which values they give may change between releases.

>>> from hypothesis import given
>>> from scala40.testing import games
>>> @given(games(players=3))
... def test_a_spectator_holds_no_cards(game):
...     assert game.view(None).hand == ()
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from random import Random
from typing import Any, Literal, Unpack

import attrs

from scala40._extras import from_extra
from scala40._values.errors import check_choice

with from_extra("testing"):
    from hypothesis import note, reject
    from hypothesis import strategies as st

from scala40 import (
    JOKER,
    Card,
    Discard,
    Draw,
    Game,
    Meld,
    Move,
    Phase,
    Rank,
    Rules,
    RulesError,
    Suit,
    Swap,
    to_dict,
)
from scala40._values.errors import check_type, wrong_type
from scala40._values.rules import OPTIONS, STANDARD, Options
from scala40._values.seats import MAX_PLAYERS
from scala40.solver import melds_in

__all__ = ["cards", "games", "melds", "rules"]

# Play runs to one of these. Unlike a number of moves, a milestone is still reached when the
# rules, the players or the seed shrink, so a failure that needs one survives their shrinking.
_MILESTONES: tuple[Callable[[Game], bool], ...] = (
    lambda game: True,
    lambda game: bool(game.table),
    lambda game: game.turn.points_laid > 0 and game.to_move not in game.opened,
    lambda game: game.turn.taken is not None,
    lambda game: game.turn.jokers_owed > 0 or game.set_aside > 0,
    lambda game: game.phase is Phase.PLAY and Swap in map(type, game.legal_moves()),
    lambda game: len(game.table) >= 5,
    lambda game: 0 < len(game.hands[game.to_move]) <= 2,
    lambda game: bool(game.scoreboard.results),
    lambda game: len(game.scoreboard.active) < game.players,
)
_MOST_MOVES = 600  # on the way to a milestone, which some rules never reach
_SEEDS = 1000  # A wider range only makes shrinking slower.


def cards(*, jokers: bool = True) -> st.SearchStrategy[Card]:
    """A strategy for any card. With ``jokers=False`` it never gives the joker.

    It shrinks towards the ace of clubs.
    """
    real = [Card(rank, suit) for suit in Suit for rank in Rank]
    return st.sampled_from([*real, JOKER] if check_type("jokers", jokers, bool) else real)


def melds(
    *, kind: Literal["set", "run"] | None = None, jokers: bool = True
) -> st.SearchStrategy[Meld]:
    """A strategy for any meld, or only for the ``kind`` ``"set"`` or ``"run"``.

    With ``jokers=False`` no meld holds a joker. It shrinks towards three low cards without one. An
    unknown kind raises `PositionError`.
    """
    check_type("jokers", jokers, bool)
    if kind is None:
        return _melds_of("run", jokers) | _melds_of("set", jokers)
    return _melds_of(check_choice("kind", check_type("kind", kind, str), ("set", "run")), jokers)


def rules(**fixed: Unpack[Options]) -> st.SearchStrategy[Rules]:
    """A strategy for house rules, in which the options given as keywords are ``fixed``.

    The other options vary, but always go with the fixed ones and let a game end. It shrinks towards
    ``Rules()``. Options that `Rules` does not allow raise `RulesError`.
    """
    needed: Options = {"reentry": fixed.get("max_reentries") is not None}
    base = Rules(**needed | fixed)  # A wrong option fails here, not in the middle of a test.
    free = {name: _values_of(name) for name in OPTIONS if name not in fixed}
    return st.fixed_dictionaries(free).map(lambda chosen: _changed(base, chosen))


_RULES_FOR_FOUR = st.deferred(rules)
_RULES_FOR_OTHERS = st.deferred(lambda: rules(pairs=False))


def games(
    *,
    players: int | None = None,
    rules: Rules | st.SearchStrategy[Rules] | None = None,
    phase: Phase | None = None,
) -> st.SearchStrategy[Game]:
    """A strategy for games that legal play has reached, from a fresh deal to a finished match.

    They include unfinished openings, taken cards, freed jokers that must be played, and seats that
    are out. ``players`` fixes the number of seats, ``rules`` gives the house rules or a strategy
    for them, and ``phase`` fixes what the game is waiting for. An argument that is left out takes
    any value.

    It shrinks towards two players, the default rules and the first deal. A failing test's report
    has an expression that makes the game again. A number of players that the rules do not allow
    raises `RulesError`.
    """
    if phase is not None:
        check_type("phase", phase, Phase)
    if players is not None:
        Game.new(players, rules if isinstance(rules, Rules) else STANDARD, seed=0)
    if isinstance(rules, Rules):
        rules = st.just(rules)
    elif not isinstance(rules, st.SearchStrategy | None):
        raise wrong_type("rules", "Rules or a strategy", rules)
    elif rules is not None and players not in (None, 4):
        rules = rules.filter(lambda drawn: not drawn.pairs)
    return _games(players, rules, phase)


@cache
def _melds_of(kind: str, jokers: bool) -> st.SearchStrategy[Meld]:
    """Most melds are long runs with a joker, so each shape gets a turn of its own."""
    by_suit = [[Card(rank, suit) for rank in Rank] for suit in Suit]
    families = by_suit if kind == "run" else zip(*by_suit, strict=True)
    shapes = defaultdict[tuple[bool, int], list[Meld]](list)
    for family in families:
        for meld in melds_in([*family, JOKER] if jokers else family):
            shapes[JOKER in meld.cards, min(len(meld), 6)].append(meld)
    return st.one_of([st.sampled_from(shapes[shape]) for shape in sorted(shapes)])


def _values_of(name: str) -> st.SearchStrategy[object]:
    """An option's values, with the default first so that it is what they shrink to."""
    option, default = OPTIONS[name], getattr(STANDARD, name)
    lowest = option.span[:1] if option.span else ()
    usual = st.sampled_from(list(dict.fromkeys((default, *option.listed, *lowest))))
    # The lowest value and those that tables really use come up more often than the rest of a range.
    return usual | st.integers(*option.span) if option.span else usual


def _changed(found: Rules, chosen: dict[str, Any]) -> Rules:
    """These rules with each of the chosen options that goes with them, and with an end."""
    for name, value in chosen.items():
        if value != getattr(found, name):
            with suppress(RulesError):
                found = attrs.evolve(found, **{name: value})
    if found.limit is not None or found.rounds is not None:
        return found
    if "rounds" in chosen:
        return found.evolve(rounds=1)
    return found.evolve(limit=STANDARD.limit) if "limit" in chosen else found


@st.composite
def _games(
    draw: st.DrawFn,
    players: int | None,
    rules: st.SearchStrategy[Rules] | None,
    phase: Phase | None,
) -> Game:
    seats = players or draw(st.integers(2, MAX_PLAYERS))
    if rules is None:
        rules = _RULES_FOR_FOUR if seats == 4 else _RULES_FOR_OTHERS
    house_rules = draw(rules)
    seats = 4 if house_rules.pairs else seats
    # Counted back from the last seat, which is the default.
    dealer = seats - 1 - draw(st.integers(0, MAX_PLAYERS - 1)) % seats
    seed = draw(st.integers(0, _SEEDS - 1))
    dealt, rng = Game.new(seats, house_rules, seed=seed, dealer=dealer), Random(seed)

    # Drawn late, so that it holds still while the rules shrink.
    reached = _MILESTONES[draw(st.sampled_from(range(len(_MILESTONES))))]
    latest = {}
    for game in _played_on(dealt, rng):
        latest[game.phase] = game
        if reached(game):
            break
    # Most games stop at the milestone, since one more move would leave it behind.
    further = draw(st.sampled_from((0, 0, 0, 0, 1, 3, 12)))
    for choice in draw(st.lists(st.integers(0, 63), max_size=further)):
        if moves := game.legal_moves():
            game = game.play(moves[choice % len(moves)])
            latest[game.phase] = game
    if phase is not None:
        game = latest.get(phase) or _on_to(phase, game, rng)
    # A game's repr hides its cards, so a failing test is told how to get this one back.
    note(f"games() gave scala40.loads({json.dumps(to_dict(game))!r}, scala40.Game)")
    return game


def _played_on(game: Game, rng: Random) -> Iterator[Game]:
    """This game and those that follow it, by players who meld whenever they can."""
    for _ in range(_MOST_MOVES):
        yield game
        if game.is_over:
            return
        game = game.play(_keen_move(game, rng))


def _keen_move(game: Game, rng: Random) -> Move:
    moves = game.legal_moves()
    if len(moves) == 2 and game.phase is Phase.DRAW and not game.rules.must_play_taken:
        return rng.choice(moves)  # Players who always took would never see the stock.
    return rng.choice([move for move in moves if not isinstance(move, Draw | Discard)] or moves)


def _on_to(phase: Phase, start: Game, rng: Random) -> Game:
    """The next game in this phase. If play is slow to get there, players withdraw (E4)."""
    for game in _played_on(start, rng):
        if game.phase is phase:
            return game
    while not game.is_over:
        game = game.withdraw(rng.choice(game.scoreboard.active))
        if game.phase is phase:
            return game
    return reject()
