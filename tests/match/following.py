"""A transcript that is told only what its seat sees of a true game."""

from scala40 import Game, IllegalMoveError, Record, Transcript, Withdrawal, from_dict, to_dict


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


def twin_of(game, seat, rng):
    """The game with another seed, and a card of each rival exchanged for one deep in the stock."""
    data = to_dict(game) | {"seed": "twin"}
    stock, hands = data["stock"].split(), [hand.split() for hand in data["hands"]]
    for rival in game.scoreboard.active:
        if rival != seat:
            at, deep = rng.randrange(len(hands[rival])), rng.randrange(len(stock) // 2, len(stock))
            hands[rival][at], stock[deep] = stock[deep], hands[rival][at]
    return from_dict(data | {"stock": " ".join(stock), "hands": [*map(" ".join, hands)]}, Game)


def same_for(seat, record, rng):
    """Two records with other hidden cards, for as long as the seat sees the same in both."""
    ours, theirs = Record(record.start), Record(twin_of(record.start, seat, rng))
    while not ours.game.is_over and len(ours.moves) < 60:
        moves = [move for move in ours.game.legal_moves() if not theirs.game.why_not(move)]
        leaver = Withdrawal(ours.game.to_move)
        for entry in *rng.sample(moves, len(moves)), leaver:
            one, other = ours.play(entry), theirs.play(entry)
            if one.game.view(seat) == other.game.view(seat):
                break
        else:
            break
        ours, theirs = one, other
    return ours, theirs
