"""The house rules, as the kernel asks them."""

from typing import Any, Final, final

from scala40._kernel.cards import ALL_CARDS, REAL_CARDS
from scala40._kernel.value import Value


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
        self.turn_limit: Final[int] = rules["turn_limit"] or 0
        self.lone_ace_points: Final[int] = rules["lone_ace_points"]

        # The opening.
        self.opening_points: Final[int] = rules["opening_points"]
        self.opening_cards: Final = ALL_CARDS if rules["jokers_in_opening"] else REAL_CARDS
        self.add_on_opening_turn: Final[bool] = rules["add_on_opening_turn"]
        self.close_without_opening: Final[bool] = rules["close_without_opening"]

        # Taking and swapping.
        self.take_to_open: Final[bool] = rules["take_to_open"]
        self.must_play_taken: Final[bool] = rules["must_play_taken"]
        self.swaps: Final[bool] = rules["joker_swap"] != "forbidden"
        self.swap_owes_joker: Final[bool] = rules["joker_swap"] == "play"
        self.swap_sets_aside: Final[bool] = rules["joker_swap"] == "set_aside"

        # The discard.
        self.close_on_first_turn: Final[bool] = rules["close_on_first_turn"]
        self._unopened_hold_back: Final[bool] = rules["discard_playable"] != "always"
        self._opened_hold_back: Final[bool] = rules["discard_playable"] == "never"

    def parts(self) -> tuple[object, ...]:
        return self._chosen, self.players

    def holds_back_playable(self, opened: bool) -> bool:
        """T7: whether a card that fits a meld on the table is held back from the discard."""
        return self._opened_hold_back if opened else self._unopened_hold_back

    def cards_to_keep(self, turn_number: int) -> int:
        """T5d: how many cards must be in the hand when it comes to the discard."""
        return 1 if self.close_on_first_turn or turn_number > self.players else 2
