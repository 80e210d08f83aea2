"""A view or a game written as the parts of one line."""

from collections.abc import Iterator, Sequence

from scala40._match.captions import is_under_way
from scala40._match.game import Game, seed_of
from scala40._match.state import round_of
from scala40._match.view import View
from scala40._sheet.hand_points import Cards
from scala40._sheet.scoreboard import last_result
from scala40._storage.text.score_parts import write_sheet
from scala40._storage.text.settings import write_dealer, write_rules, write_seed
from scala40._storage.text.wording import Said, Wording, figures

# The stock comes last and is checked against the deck, so a line that is cut short is refused.


def view_line(view: View, wording: Wording) -> str:
    head = f"{wording.mark('view')} {wording.viewer(view.seat)}"
    return "; ".join([head, *wording.parts(view_parts(view, wording, whole=False))])


def view_parts(view: View, wording: Wording, whole: bool) -> Said:
    """With ``whole``, nothing of the sheet is lost."""
    shown = [view.hand if seat == view.seat else () for seat in range(view.players)]
    if not is_under_way(view):
        shown = list(last_result(view.scoreboard).hands)
    return _public(view, shown, wording, whole) | {"stock": str(view.stock_size)}


def game_line(game: Game, wording: Wording) -> str:
    return "; ".join([wording.mark("game"), *wording.parts(game_parts(game, wording, whole=False))])


def game_parts(game: Game, wording: Wording, whole: bool) -> Said:
    return _public(game.view(game.to_move), game.hands, wording, whole) | {
        "seed": write_seed(seed_of(game)),
        "reshuffles": figures(round_of(game).piles.reshuffles),
        "stock": wording.cards(game.stock),
    }


def _public(view: View, shown: Sequence[Cards], wording: Wording, whole: bool) -> Said:
    """A hand that is not among those ``shown`` is written as its size."""
    hands = (wording.cards(h) or str(n) for h, n in zip(shown, view.hand_sizes, strict=True))
    turn, under_way = view.turn, is_under_way(view)
    mover = f" {wording.seat(view.to_move)} {wording.words[view.phase]}" if under_way else ""
    known = (
        f"{wording.seat(at)} {wording.cards(held)}" for at, held in enumerate(view.known) if held
    )
    return {
        "rules": write_rules(view.rules, wording),
        **write_sheet(view.scoreboard, shown, under_way, wording, whole),
        "dealer": write_dealer(view.dealer, view.players, wording),
        "turn": f"{turn.number}{mover}",
        "drawn": wording.cards([view.drawn]),
        "taken": wording.cards([turn.taken]),
        "laid": figures(turn.points_laid),
        "owed": figures(turn.jokers_owed),
        "hands": ", ".join(hands),
        "known": ", ".join(known),
        "opened": wording.seats(view.opened),
        "table": ", ".join(_melds(view, wording)),
        "aside": figures(view.set_aside),
        "pile": wording.cards(view.pile),
    }


def _melds(view: View, wording: Wording) -> Iterator[str]:
    """Each meld, with its player unless the same one laid the meld before."""
    for meld, seat, before in zip(view.table, view.laid_by, (None, *view.laid_by), strict=False):
        cards = meld.notation(wording.lang)
        yield cards if seat == before else f"{wording.seat(seat)} {cards}"
