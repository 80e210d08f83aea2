"""The house rules, as the kernel asks them."""

from typing import Any, Final, final

from scala40._kernel.rules.cards import (
    ACES,
    ALL_CARDS,
    COSTS,
    JOKER,
    REAL_CARDS,
    THE_JOKER,
    Card,
    CardSet,
    has,
)
from scala40._kernel.rules.melds import HIGH_ACE, LOW_ACE, Meld
from scala40._kernel.rules.value import Value


@final
class Options(Value):
    """Made from each option's name and value, for a round that so many players are still in."""

    def __init__(self, chosen: tuple[tuple[str, Any], ...], players: int) -> None:
        rules = dict(chosen)
        self._chosen: Final = chosen
        self.players: Final = players

        # The deal, and the end of a round.
        self.pairs: Final[bool] = rules["pairs"]
        self.jokers: Final[int] = rules["jokers"]
        self.dealer_gets_14: Final[bool] = rules["dealer_gets_14"]
        self.bury_joker_upcard: Final[bool] = rules["bury_joker_upcard"]
        self.reshuffle_keeps_top: Final[bool] = rules["reshuffle_keeps_top"]
        self.turn_limit: Final[int] = rules["turn_limit"] or 0
        self.lone_ace_points: Final[int] = rules["lone_ace_points"]
        self._joker_points: Final[int] = rules["joker_points"]

        # The opening.
        self.opening_points: Final[int] = rules["opening_points"]
        self._low_ace_extra: Final[int] = rules["low_ace_points"] - 1
        self._high_ace_extra: Final[int] = rules["high_ace_points"] - 11
        self.opening_cards: Final = ALL_CARDS if rules["jokers_in_opening"] else REAL_CARDS
        self.add_on_opening_turn: Final[bool] = rules["add_on_opening_turn"]
        self.close_without_opening: Final[bool] = rules["close_without_opening"]

        # Taking and swapping.
        self.take_to_open: Final[bool] = rules["take_to_open"]
        self.must_play_taken: Final[bool] = rules["must_play_taken"]
        self.swaps: Final[bool] = rules["joker_swap"] != "forbidden"
        self.swap_owes_joker: Final[bool] = rules["joker_swap"] == "play"
        self.swap_sets_aside: Final[bool] = rules["joker_swap"] == "set_aside"
        self.names_set_joker: Final[bool] = rules["set_joker"] == "named"
        self._swaps_in_full_sets_only: Final[bool] = rules["set_joker"] == "fourth"

        # The discard.
        self.close_on_first_turn: Final[bool] = rules["close_on_first_turn"]
        who = rules["discard_playable"]
        opened_may = who != "never" and (who != "two_players_once_opened" or players == 2)
        self._unopened_hold_back: Final[bool] = who != "always"
        self._opened_hold_back: Final[bool] = not opened_may
        #: T7: the joker, if it is held back.
        self.joker_held_back: Final = 0 if rules["discard_joker"] else THE_JOKER

    def arguments(self) -> tuple[object, ...]:
        return self._chosen, self.players

    def worth(self, meld: Meld) -> int:
        """M5: what a meld counts towards the opening."""
        points = meld.points + self._low_ace_extra if meld.start == LOW_ACE else meld.points
        return points + self._high_ace_extra if meld.start + meld.size > HIGH_ACE else points

    def cost_of(self, cards: list[Card]) -> int:
        """S2: what these cards cost as a hand."""
        if len(cards) == 1 and has(ACES, cards[0]):
            return self.lone_ace_points
        return sum([self._joker_points if card == JOKER else COSTS[card] for card in cards])

    def forms_of(self, melds: list[Meld]) -> list[Meld]:
        """M8: these melds as they can be laid, which for a set may be with either name."""
        if not self.names_set_joker:
            return melds
        return [form for meld in melds for form in meld.namings or (meld,)]

    def lacks_name(self, meld: Meld) -> bool:
        return self.names_set_joker and len(meld.namings) > 0

    def on_table(self, meld: Meld) -> Meld:
        """M8: a name that is not needed is dropped."""
        return meld if self.names_set_joker else meld.unnamed()

    def freeing(self, meld: Meld) -> CardSet:
        """M7 and M8: the cards that free the meld's joker now. A set may have to be full first."""
        must_fill = self._swaps_in_full_sets_only and meld.size == 3 and not meld.is_run
        return 0 if must_fill else meld.frees

    def holds_back_playable(self, opened: bool) -> bool:
        """T7: whether a card that fits a meld on the table is held back from the discard."""
        return self._opened_hold_back if opened else self._unopened_hold_back

    def cards_to_keep(self, turn_number: int) -> int:
        """T5d: how many cards must be in the hand when it comes to the discard."""
        return 1 if self.close_on_first_turn or turn_number > self.players else 2
