"""Why a transcript refuses what it is told."""

PHRASES = {"mover": '{mover:start} cannot have done that. A referee would say: "{message}"'}

ERRORS = {
    "no_copy_left": "You cannot hold {card}: every copy of it has been seen elsewhere.",
    "too_few_hidden": "That takes {needed} cards that nobody has seen, and you hold only {count}.",
    "too_few_hidden.none": "Everybody has seen which cards you hold, and they are other ones.",
    "fact_needed": "Something that was revealed is missing: {fact}.",
    "fact_needed.drawn": "Which card did you draw?",
    "fact_needed.turned": "Which card was turned up to start the pile?",
    "fact_needed.hand": "Which cards were you dealt?",
    "fact_needed.hands": "The round is over. Which cards were left in the other hands?",
    "fact_not_revealed": "That move does not reveal this: {fact}.",
    "fact_not_revealed.drawn": "You see a drawn card only when you draw it yourself.",
    "fact_not_revealed.turned": "No card is turned up at this point.",
    "fact_not_revealed.hand": "You are dealt no cards at this point.",
    "fact_not_revealed.hands": "The hands are shown only when a round ends.",
    "fact_not_revealed.told": "The text names one card, and {fact}= names another.",
    "not_reshuffled": "The new stock is the old pile, and {card} was not in it.",
    "joker_buried": "At this table a joker goes under the stock. Name the card turned up next.",
    "shown_count": "{seat:start} was left with {size} cards, not {count}.",
    "shown_lacks_card": "{seat:start} must still hold {card}, which is not among those shown.",
    "shown_points": "The hand {seat:of} must be worth from {low} to {high} points, not {count}.",
    "shown_points.exact": "The hand {seat:of} is worth {low} points, not {count}.",
    "not_your_turn.told": (
        "One call tells one player's turn, and {to_move} is to move: leave out the other players."
    ),
    "not_your_turn.onlooker": "An onlooker makes no moves, so there is nothing to review.",
    "not_this_seat": "This transcript holds only what {seat} saw.",
    "not_continued": "These two histories are not the same match at an earlier and a later time.",
}
