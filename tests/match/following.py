"""A transcript that is told only what its seat sees of a true game."""

from scala40 import IllegalMoveError, Transcript


def told(notes, entry, after):
    """The transcript after this entry. It is given a fact only once it has asked for it."""
    # A void round asks for no hands, though they are shown.
    has_ended = after.scoreboard.rounds_played > notes.view.scoreboard.rounds_played
    facts = {"hands": after.hands} if has_ended and after.scoreboard.results[-1].void else {}
    while True:
        try:
            return notes.see(entry, **facts)
        except IllegalMoveError as error:
            if error.code != "fact_needed" or error.details["fact"] in facts:
                raise
            facts[error.details["fact"]] = revealed(error.details["fact"], after, notes.seat)


def revealed(fact, game, seat):
    if fact == "turned":
        return game.pile[-1]
    return game.hands if fact == "hands" else getattr(game.view(seat), fact)


def followed(story, seat):
    """Each transcript along the story, with the true game."""
    notes = Transcript(story[0][0].view(seat))
    for _, entry, after in story:
        notes = told(notes, entry, after)
        yield notes, after
