"""The options on which tables disagree."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, Literal, TypeAlias, TypedDict, Unpack, final, get_args

import attrs

from scala40._kernel.rules.options import Options as KernelOptions
from scala40._values.errors import RulesError, check_type, words_of
from scala40._values.option_kinds import Option, as_name, choice, flag, number
from scala40._values.printing import Printed
from scala40._words.language import Lang
from scala40._words.messages import quote

JokerSwap: TypeAlias = Literal["keep", "play", "set_aside", "forbidden"]
DiscardPlayable: TypeAlias = Literal["always", "once_opened", "never", "two_players_once_opened"]
SetJoker: TypeAlias = Literal["any", "named", "fourth"]
Preset: TypeAlias = Literal["standard", "traditional", "club"]


class Options(TypedDict, total=False):
    """The keywords of `Rules`, for the methods that take some of them."""

    pairs: bool
    jokers: int
    dealer_gets_14: bool
    bury_joker_upcard: bool
    opening_points: int
    low_ace_points: int
    high_ace_points: int
    jokers_in_opening: bool
    add_on_opening_turn: bool
    close_without_opening: bool
    take_to_open: bool
    must_play_taken: bool
    joker_swap: JokerSwap
    set_joker: SetJoker
    discard_playable: DiscardPlayable
    discard_joker: bool
    reshuffle_keeps_top: bool
    close_on_first_turn: bool
    turn_limit: int | None
    unopened_penalty: int | None
    lone_ace_points: int
    joker_points: int
    in_hand_doubles: bool
    unopened_doubles: bool
    in_hand_bonus: int
    closing_bonus: int
    round_cap: int | None
    limit: int | None
    reentry: bool
    max_reentries: int | None
    rounds: int | None
    rounds_to_win: int | None
    ends_at_first_bust: bool


PRESETS: dict[Preset, Options] = {
    "standard": {},
    "traditional": {
        "take_to_open": False,
        "must_play_taken": False,
        "unopened_penalty": None,
        "in_hand_doubles": True,
    },
    "club": {
        "take_to_open": False,
        "joker_swap": "play",
        "discard_playable": "never",
        "close_on_first_turn": False,
        "close_without_opening": True,
        "bury_joker_upcard": True,
        "unopened_penalty": None,
    },
}


@final
@attrs.frozen(kw_only=True, repr=False, cache_hash=True)  # The rules are a key in caches.
class Rules(Printed):
    """The house rules. Each option is a keyword, and the defaults are the game as played online.

    A *side* is one player, or two partners. A side *opens* by laying its first melds, and a player
    *closes* the round by discarding their last card. To close *in hand* is to open and close in the
    same turn.

    A value that is not allowed, or options that do not go together, raise `RulesError`.

    >>> from scala40 import Rules
    >>> Rules.preset("traditional", limit=201).in_hand_doubles
    True
    """

    #: Whether four players play as two sides, with seats 0 and 2 against seats 1 and 3.
    pairs: bool = flag(False)
    #: The number of jokers in the deck, from 0 to 4.
    jokers: int = number(4, usual=(0, 1, 2, 3), low=0, high=4)
    #: Whether the dealer gets 14 cards and plays first, without drawing.
    dealer_gets_14: bool = flag(False)
    #: Whether a joker that is turned up at the deal goes under the stock, and another card is
    #: turned in its place.
    bury_joker_upcard: bool = flag(False)
    #: What a side's first melds must be worth together, from 0 to 100. At 0 any meld opens.
    opening_points: int = number(40, usual=(0, 30, 51), low=0, high=100)
    #: What an ace below the 2 is worth towards the opening: 1 or 11.
    low_ace_points: int = choice(1, (1, 11))
    #: What an ace above the king is worth towards the opening: 11 or 10.
    high_ace_points: int = choice(11, (10, 11))
    #: Whether a side may lay a meld with a joker before it has opened.
    jokers_in_opening: bool = flag(True)
    #: Whether a player may add and swap in the turn in which their side opens.
    add_on_opening_turn: bool = flag(True)
    #: Whether a player who lays all their cards but the discard in one turn may do so without
    #: reaching `opening_points`.
    close_without_opening: bool = flag(False)
    #: Whether a player who has not opened may take the discard. They must then open in that turn.
    take_to_open: bool = flag(True)
    #: Whether a card that is taken from the pile must be played in the same turn.
    must_play_taken: bool = flag(True)
    #: What happens to a joker that a swap frees. It joins the hand (``"keep"``), must be played in
    #: the same turn (``"play"``), or leaves the round (``"set_aside"``). With ``"forbidden"``
    #: nobody may swap.
    joker_swap: JokerSwap = choice("keep", get_args(JokerSwap))
    #: Which card frees the joker from a set of three, where two suits are missing. Either card does
    #: (``"any"``), or only the one that was named when the set was laid (``"named"``), or one must
    #: be added first and then the other frees the joker (``"fourth"``).
    set_joker: SetJoker = choice("any", get_args(SetJoker))
    #: When a player may discard a card that fits a meld on the table: ``"always"``,
    #: ``"once_opened"`` or ``"never"``. With ``"two_players_once_opened"`` the player must have
    #: opened, and only two players may be left in the match.
    discard_playable: DiscardPlayable = choice("always", get_args(DiscardPlayable))
    #: Whether a player may discard a joker when they could discard another card.
    discard_joker: bool = flag(True)
    #: Whether the pile's top card stays where it is when the rest is shuffled into a new stock.
    reshuffle_keeps_top: bool = flag(False)
    #: Whether a player may close in their first turn of a round.
    close_on_first_turn: bool = flag(True)
    #: The number of turns, at least 10, after which a round ends and nobody pays. With ``None`` a
    #: round may last any number of turns.
    turn_limit: int | None = number(400, usual=(100, 200), low=10, or_none=True)
    #: What a side pays if it never opened. With ``None`` it pays for its cards like the others.
    unopened_penalty: int | None = number(100, usual=(50,), or_none=True)
    #: What an ace costs when it is the only card in a hand: 1 or 11.
    lone_ace_points: int = choice(11, (1, 11))
    #: What a joker costs when it is left in a hand.
    joker_points: int = number(25, usual=(20, 30))
    #: Whether closing in hand doubles what the others pay.
    in_hand_doubles: bool = flag(False)
    #: Whether `unopened_penalty` is doubled too, where `in_hand_doubles` applies.
    unopened_doubles: bool = flag(True)
    #: The points that are taken off the total of a side that closes in hand. Tables that have this
    #: bonus usually give 25.
    in_hand_bonus: int = number(0, usual=(25,), low=0)
    #: The points that any side which closes takes off its total. `in_hand_bonus` comes on top.
    closing_bonus: int = number(0, usual=(10, 20), low=0)
    #: The most that a side can pay in one round, or ``None`` for no maximum.
    round_cap: int | None = number(None, usual=(100,))
    #: The total at which a side goes *bust* and is out of the match. With ``None`` nobody does.
    limit: int | None = number(101, usual=(151, 201, 301, 501), or_none=True)
    #: Whether a side that goes bust comes back in, on the highest total still in play. At least two
    #: other sides must still be in, so this never happens in a match of two sides.
    reentry: bool = flag(False)
    #: How often each side may come back in, or ``None`` for any number of times.
    max_reentries: int | None = number(None, usual=(1, 2, 3))
    #: The number of rounds after which the match ends at the latest, or ``None`` for no maximum.
    rounds: int | None = number(None, usual=(1, 3, 5, 10))
    #: The number of rounds that a side must close to win whatever the totals are, or ``None``.
    rounds_to_win: int | None = number(None, usual=(2, 3, 5))
    #: Whether the match ends as soon as a side reaches the limit. The lowest total then wins.
    ends_at_first_bust: bool = flag(False)

    def __attrs_post_init__(self) -> None:
        for name, option in OPTIONS.items():
            object.__setattr__(self, name, option.checked(name, getattr(self, name)))
        if self.reentry and self.limit is None:
            raise RulesError("needs_option", option="reentry", needs="limit")
        if self.max_reentries is not None and not self.reentry:
            raise RulesError("needs_option", option="max_reentries", needs="reentry")
        if self.ends_at_first_bust and self.limit is None:
            raise RulesError("needs_option", option="ends_at_first_bust", needs="limit")
        if self.ends_at_first_bust and self.reentry:
            raise RulesError("needs_option", option="ends_at_first_bust", needs="reentry=False")

    @staticmethod
    def preset(name: Preset, **changes: Unpack[Options]) -> Rules:
        """The rules with this ``name``: ``"standard"``, ``"traditional"`` or ``"club"``.

        ``changes`` are options, given as keywords, that replace the preset's. An unknown name, or
        options that `Rules` does not allow, raise `RulesError`.
        """
        if check_type("name", name, str) not in PRESETS:
            raise RulesError("unknown_preset", word=quote(name), choices=list(PRESETS))
        return Rules(**PRESETS[name] | changes)

    def evolve(self, **changes: Unpack[Options]) -> Rules:
        """Return a copy of these rules with some options changed.

        Options that `Rules` does not allow raise `RulesError`.
        """
        return attrs.evolve(self, **changes)

    def describe(self, lang: Lang = "en") -> str:
        """The house rules, with one sentence on each line."""
        sentences = words_of(lang).rules
        lines = []
        for name in OPTIONS:
            value = getattr(self, name)
            lines.append(sentences.get(f"{name}={value}", sentences.get(name, "")).format(value))
        return "\n".join(filter(None, lines))

    def __repr__(self) -> str:
        changed = (name for name in OPTIONS if getattr(self, name) != getattr(STANDARD, name))
        return f"Rules({', '.join(f'{name}={getattr(self, name)!r}' for name in changed)})"


def rules_of(written: Iterable[tuple[str, str]]) -> Rules:
    """The rules with these settings. Each is a name and a value, as a person wrote them."""
    from difflib import get_close_matches

    options: dict[str, Any] = {}
    for key, text in written:
        if (name := as_name(key)) not in SETTINGS:
            (nearest,) = get_close_matches(name[:40], SETTINGS, n=1, cutoff=0)
            raise RulesError("unknown_option", word=quote(key), nearest=nearest)
        if name in options:
            raise RulesError("repeated_option", option=name)
        options[name] = OPTIONS[name].read(name, text) if name in OPTIONS else as_name(text)
    return Rules.preset(options.pop("preset", "standard"), **options)


def has_an_end(rules: Rules) -> bool:
    """A game needs an end. A scoreboard alone does not."""
    return (rules.limit, rules.rounds, rules.rounds_to_win) != (None, None, None)


@lru_cache(256)
def options_of(rules: Rules, players: int = 2) -> KernelOptions:
    """The kernel's form of the rules, for a round that so many players are in."""
    return KernelOptions(tuple((name, getattr(rules, name)) for name in OPTIONS), players)


#: The table of options. Checking, reading, the schema and the strategies all follow from it.
OPTIONS: dict[str, Option] = {field.name: field.metadata[Option] for field in attrs.fields(Rules)}
#: What a person may set in a rules file or a text.
SETTINGS = ("preset", *OPTIONS)
STANDARD = Rules()
