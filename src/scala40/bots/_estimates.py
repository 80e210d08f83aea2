"""The numbers that the expert cannot count from a view."""

from typing import NamedTuple


class Estimates(NamedTuple):
    """Chances are for one turn. *Help* is a share of what is at stake in the round."""

    #: How often an unseen card is thrown to this seat, against how often it is drawn.
    low_card_thrown: float = 0.5
    high_card_thrown: float = 1.1
    #: For the later steps of a race: the chance of completing a given pair, of a partner for a
    #: given single card, and of a lay-off.
    pair_rate: float = 0.075
    partner_rate: float = 0.12
    lay_off_rate: float = 0.14
    #: The chance that somebody's new meld takes a loose card.
    new_meld_rate: float = 0.01
    #: How much of a step it is when the only single card finds a partner.
    spare_pair: float = 0.2
    #: What is lost from the chance of closing by a pair with no outs, and by each lay-off that
    #: is held back, since somebody may fill its place.
    weak_pair: float = 0.2
    place_lost: float = 0.025
    #: The chance of opening when one point short, and the shortfall that divides it by e.
    opening_rate: float = 0.35
    opening_scale: float = 30
    #: How much of the way to its meld a single card comes by finding a partner.
    partner_step: float = 0.09
    #: How much of its chance of closing a hand loses if it is slow to open.
    opening_drag: float = 0.4
    #: The share of its loose points that a hand still holds when somebody closes later.
    points_kept: float = 0.75

    #: The chance that a player who has not opened closes, averaged over the turns to come.
    unopened_pace: float = 0.045
    #: The chance that they have still not opened when this side closes.
    stays_unopened: float = 0.4
    #: Factors on the tables of pace and threat.
    pace: float = 1
    threat: float = 1
    #: The help that another player gets from a lay-off, a meld, a joker and an opening.
    lay_off_help: float = 0.06
    meld_help: float = 0.15
    joker_help: float = 0.25
    opening_help: float = 0.05
    #: How much of the help from a meld on the table is saved by holding it for a turn.
    holding_saves: float = 0.5

    #: The odds of winning a match from level scores. Above 1, they make for caution.
    odds: float = 2.5
    #: What a take must gain on a draw, in points. It keeps a card from going round and round.
    take_margin: float = 0.3
