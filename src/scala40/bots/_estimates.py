"""The numbers that the expert cannot count from a view."""

from typing import NamedTuple


class Estimates(NamedTuple):
    """Chances are for one turn. *Help* is a share of what is at stake in the round.

    They were tuned together for winning (docs/bots.md), so each also makes up for what the
    model leaves out, and none is a measurement.
    """

    # The race to close.
    #: The weight of an out being thrown to this seat, against its being drawn: for cards below
    #: eight and for the others, before the previous player has opened and after.
    thrown: tuple[float, float] = 0.35, 1.45
    thrown_once_opened: tuple[float, float] = 1.0, 0.65
    #: In later steps: the chance of completing a given pair, and of a partner for a given card.
    pair_rate: float = 0.052
    partner_rate: float = 0.15
    #: The chance of a lay-off in later steps: a base, a part for each card that the next player
    #: holds, and a factor on today's chance.
    lay_off_rate: float = 0.047
    lay_offs_to_come: float = 0.006
    lay_offs_last: float = 1
    #: The share of the chance that is given up for each step still to be made.
    setback: float = 0.135
    #: The chance that somebody's new meld takes a loose card.
    new_meld_rate: float = 0.005
    #: How much of a step it is when the only single card finds a partner.
    spare_pair: float = 0.15

    # What makes a hand more or less promising than its race says, as shares of its chance.
    #: For the chance of drawing an out that makes a run, one that brings other loose cards
    #: down, and one that fits only what is held back.
    run_outs: float = 1.8
    other_outs: float = 1
    own_outs: float = 1
    #: For having a card to spare as the last discard, and for each playable card held back.
    spare_card: float = 0.055
    held_card: float = 0.009
    #: Against each loose card, second copy, and pair whose outs are gone.
    loose_card: float = 0.07
    twin: float = 0.16
    weak_pair: float = 0.15
    #: Against each lay-off that is held back, since somebody may fill its place.
    place_lost: float = 0.034

    # The race to open.
    #: The chance of opening when one point short, and the shortfall that divides it by e.
    opening_rate: float = 0.135
    opening_scale: float = 16
    #: The weight of the hand's other pairs, once a first one is a meld.
    second_pair: float = 0.6
    #: How much of the way to its meld a single card comes by finding a partner.
    partner_step: float = 0.052
    #: How much of its chance of closing a hand loses if it is slow to open.
    opening_drag: float = 0.54

    # The others.
    #: The chance that a player who has not opened closes, averaged over the turns to come.
    unopened_pace: float = 0.056
    #: The chance that they have still not opened when this side closes.
    stays_unopened: float = 0.46
    #: A factor on the pace of a player who has opened.
    pace: float = 2
    #: The help that another player gets from a lay-off, a meld, a joker and an opening.
    lay_off_help: float = 0.1
    meld_help: float = 0.23
    joker_help: float = 0.57
    opening_help: float = 0.068
    #: The factors on a meld's help for a player who holds three cards, and four.
    meld_help_late: tuple[float, float] = 2.7, 0.35
    #: The chance that a player with three cards closes in their next turn.
    three_card_threat: float = 0.18
    #: A factor on the help that is saved by holding a meld back for a turn.
    holding_saves: float = 1.1

    # The score.
    #: The share of its loose points that a hand still holds when somebody closes later.
    points_kept: float = 0.27
    #: A factor on what closing first is worth.
    ambition: float = 1.1
    #: What a take must gain on a draw, in points. It keeps a card from going round and round.
    take_margin: float = 1.5
