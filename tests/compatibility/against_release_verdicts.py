"""Whether an answer of the present library agrees with the release's.

Answers must be equal, with two exceptions. What is saved is compared by loading it, since formats
change. And with `rounds_to_win` the release ordered sides by their totals alone, where S6 puts
rounds closed first.
"""

from scala40 import Game, Scala40Error, View, from_text, loads
from tests.compatibility.against_release_answers import content, written

SAME, CORRECTED, DIFFERENT = "same", "rounds closed come first", "different"


def with_rounds_first(state):
    """The release's content, with the winners and the places that S6 gives."""
    active = state["active"]
    standing = {seat: (-state["rounds_won"][seat], state["totals"][seat]) for seat in active}
    places = [
        tuple(seat for seat in active if standing[seat] == place)
        for place in sorted(set(standing.values()))
    ]
    out = [place for place in state["ranking"] if place[0] not in active]
    return state | {"winners": state["winners"] and places[0], "ranking": (*places, *out)}


def _loaded(text, form, **seat):
    cls = View if seat else Game
    return loads(text, cls) if form == "json" else from_text(text, cls, form)


def _saved(ours, theirs, arguments, their_game):
    """What the release saved must load with the winners that it recorded, and then save as ours."""
    value = _loaded(theirs, **arguments)
    # A view lacks some of the game, and text lacks the history. Places are not saved.
    is_whole = arguments == {"form": "json"}
    kept = their_game.keys() - {"ranking"} if is_whole else {"winners", "totals", "table", "pile"}
    loaded = content(value)
    if any(loaded[key] != their_game[key] for key in kept):
        return DIFFERENT
    if written(value, arguments["form"]) == ours:
        return SAME
    present = content(_loaded(ours, **arguments))
    corrected = present["winners"] != loaded["winners"] and present == with_rounds_first(loaded)
    return CORRECTED if corrected else DIFFERENT


def _spiel_state(text):
    import pyspiel

    game, state = pyspiel.deserialize_game_and_state(text)
    return game.num_players(), game.rules, state.history(), str(state)


def verdict(step, ours, theirs, options, their_game):
    """`their_game` is the content of the release's game at this step."""
    name, arguments = step
    if isinstance(ours, str) and isinstance(theirs, str):
        if name == "saved":
            try:
                return _saved(ours, theirs, arguments, their_game)
            except Scala40Error:
                return DIFFERENT
        if name == "spiel_saved":
            ours, theirs = _spiel_state(ours), _spiel_state(theirs)
    if options["rounds_to_win"] and isinstance(theirs, dict):
        if ours != with_rounds_first(theirs):
            return DIFFERENT
        return SAME if ours == theirs else CORRECTED
    return SAME if ours == theirs else DIFFERENT
