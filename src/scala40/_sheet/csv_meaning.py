"""What the rows of a spreadsheet mean: each is written on a ledger, and checked against it."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import pairwise

from scala40._sheet import paper
from scala40._sheet.csv_layout import Entry, Sheet, cell_at, sheet_in, words_for
from scala40._sheet.ledger import Ledger
from scala40._sheet.line_kinds import Finish, Join, Leave, check_active, check_not_over, leaving
from scala40._sheet.paper import Paid
from scala40._sheet.scoring import bonus
from scala40._sheet.standing import blank, check_figures, is_bust, starting
from scala40._values.errors import FormatError, PositionError, Scala40Error, about
from scala40._values.rules import Rules
from scala40._values.seats import check_players, side_of, with_partners
from scala40._words import languages
from scala40._words.messages import quote
from scala40._words.players import printable

_KINDS = {
    word: kind
    for kind in ("start", "charge", "join", "withdrawal", "finish")
    for word in words_for(f"sheet.{kind}")
}
_TOTALS = words_for("sheet.total")
_NOTES = {
    word.removesuffix(" {}"): note
    for note in (
        *("void", "closed", "in_hand", "unopened", "came_back", "out"),
        *("paid", "reentries", "closes", "played", "limit"),
    )
    for word in words_for(f"sheet.{note}")
}

#: For each kind of note in a row, the seats that it names, each with its number or 0.
Notes = dict[str, dict[int, int]]


def read_csv(text: str, rules: Rules, running: bool) -> tuple[Ledger, tuple[str, ...]]:
    reader = _Reader(sheet_in(text), rules, running)
    return reader.read(), reader.names()


class _Reader:
    def __init__(self, sheet: Sheet, rules: Rules, running: bool) -> None:
        self.sheet, self.rules, self.running = sheet, rules, running
        self.headings = [sheet.heading[column] for column in sheet.columns]
        with self._blamed(sheet.top):
            is_by_pair = rules.pairs and len(self.headings) == 2
            self.players = check_players(4 if is_by_pair else len(self.headings), rules)
        for seat, name in enumerate(self.headings):
            if name in self.headings[:seat]:
                raise sheet.cell(seat, sheet.top).error("repeated_name", word=quote(name))
        names = "|".join(re.escape(name[:200]) for name in sorted(self.headings, reverse=True))
        self.note = re.compile(
            rf"(?:^|; )(?:({names}): )?((?ai:{'|'.join(_NOTES)}))(?: ([0-9]{{1,15}}))?(?=; |$)"
        )
        self.rows = [(kind, entry) for entry in sheet.entries if (kind := self._kind(entry))]

    def names(self) -> tuple[str, ...]:
        if len(self.headings) == self.players:
            return tuple(map(printable, self.headings))
        # A name may hold another language's "and", so the sheet's own language is tried first.
        label = next(iter(self.sheet.heading.values()))
        by_fit = sorted(languages().values(), key=lambda w: w.phrases["sheet.round"] != label)
        joints = [*(words.phrases["sheet.and"] for words in by_fit), " - ", *"&+/,"]
        pairs = [
            next((pair.split(joint, 1) for joint in joints if joint in pair), [pair, pair])
            for pair in self.headings
        ]
        return tuple(printable(name) for names in zip(*pairs, strict=True) for name in names)

    def read(self) -> Ledger:
        if not self.running:
            self._refuse_running_totals()
        last_total = max((entry.number for kind, entry in self.rows if kind == "total"), default=0)
        joins = sum(kind == "join" for kind, _ in self.rows)
        with self._blamed(self.sheet.top):
            ledger = Ledger(self.rules, blank(check_players(self.players - joins, self.rules)))
        for kind, entry in self.rows:
            with self._blamed(entry.number):
                paid = paper.as_paid(entry.figures, self.players, self.rules)
                if kind == "total" or (kind == "row" and self._is_bare_total(entry, paid, ledger)):
                    self._check_totals(entry, paid, ledger)
                elif kind == "start" and entry is self.rows[0][1]:
                    ledger = self._start(paid, self._notes(entry), len(ledger.now.totals))
                elif kind == "row" and _is_stray(entry, last_total):
                    raise _unclear(entry)
                else:
                    check_not_over(ledger.now)
                    ledger = self._with_line(ledger, kind, entry, paid)
                    played = ledger.now.rounds_played
                    if kind in ("row", "void") and entry.round_number not in (None, played):
                        cell, word = cell_at(self.sheet.numbering, entry.number), entry.round_number
                        raise cell.error("wrong_round_number", word=quote(word), number=played)
        # Some tables leave the closer's cell empty. Their rounds must not all pass for charges.
        bare = [entry for kind, entry in self.rows if kind == "row" and None in entry.figures]
        if len(bare) > 1 and not ledger.now.rounds_played:
            raise self.sheet.cell(bare[0].figures.index(None), bare[0].number).error("no_closer")
        return ledger

    def _kind(self, entry: Entry) -> str | None:
        """``None`` for a row that says nothing, such as a round that has yet to be played."""
        words = re.findall(r"[^\W\d]+", entry.label.lower())
        is_total = _TOTALS.intersection([*words, *map(str.lower, entry.notes)])
        if kind := "total" if is_total else _KINDS.get(" ".join(words)):
            return kind
        if "void" in self._notes(entry):
            return "void"
        return "row" if any(figure is not None for figure in entry.figures) else None

    def _notes(self, entry: Entry) -> Notes:
        notes: Notes = {}
        for name, word, number in (
            note for cell in entry.notes for note in self.note.findall(cell)
        ):
            note = _NOTES[word.lower()]
            if name in self.headings or note in ("void", "played", "limit"):
                seat = self.headings.index(name) if name in self.headings else 0
                notes.setdefault(note, {})[seat] = int(number or 0)
        return notes

    def _start(self, paid: Paid, notes: Notes, players: int) -> Ledger:
        def for_each_seat(figures: Mapping[int, int | None]) -> list[int]:
            sides = (side_of(seat, self.rules) for seat in range(players))
            return [sum(figures.get(seat) or 0 for seat in side) for side in sides]

        first = next((e.round_number for _, e in self.rows if e.round_number), None)
        played = notes.get("played", {}).get(0, first and first - 1)
        totals = for_each_seat(paid)
        reentries, won = (for_each_seat(notes.get(note, {})) for note in ("reentries", "closes"))
        start = check_figures(players, self.rules, totals, reentries, won, played or None)
        return Ledger(self.rules, starting(start, self.rules))

    def _with_line(self, ledger: Ledger, kind: str, entry: Entry, figures: Paid) -> Ledger:
        now, notes = ledger.now, self._notes(entry)
        given = paper.figures_in(figures)
        changes = given if not self.running or kind == "join" else self._changes(given, ledger)
        if kind in ("row", "void", "charge"):
            for seat in changes:
                check_active(seat, now)
            paid = {seat: changes.get(seat) for seat in figures if seat in now.active}
            if self.running and self.rules.reentry and kind == "row":
                # A running total falls by a bonus for closing, or else by a re-entry.
                bonuses = bonus(False, self.rules), bonus(True, self.rules)
                fallen = {seat: 0 for seat, n in changes.items() if n < 0 and -n not in bonuses}
                notes["came_back"] = fallen | notes.get("came_back", {})
            ledger = self._with_figures(ledger, kind, entry, paid, notes)
            # A running total, or what a re-entry left, must be the total that the rules give.
            back, noted = dict(ledger.now.bust_totals), notes.get("came_back", {})
            for seat, change in changes.items():
                total = now.totals[seat] + change
                is_checked = seat in noted or (self.running and seat not in back)
                if is_checked and total != ledger.now.totals[seat]:
                    raise self._wrong_total(entry, seat, total, ledger)
            return ledger
        if kind == "join" and (start := given.get(len(now.totals))) is not None:
            highest = max(now.totals[seat] for seat in now.active)
            if self.running or len(given) == 1:
                return ledger.write(Join(None if start == highest else start))
        if kind == "withdrawal" and len(out := notes.get("out", {})) == 1 and not changes:
            return ledger.write(Leave(leaving(min(out), now, self.rules)))
        if kind == "finish" and not any(changes.values()):
            return ledger.write(Finish())
        raise _unclear(entry)

    def _changes(self, totals: dict[int, int], ledger: Ledger) -> dict[int, int]:
        """From running totals. Those of the seats that are out may be written again."""
        before = dict(enumerate(ledger.now.totals))
        changes = {seat: total - before.get(seat, 0) for seat, total in totals.items()}
        return {seat: n for seat, n in changes.items() if n or seat in ledger.now.active}

    def _with_figures(
        self, ledger: Ledger, kind: str, entry: Entry, paid: Paid, notes: Notes
    ) -> Ledger:
        rules, now = self.rules, ledger.now
        closers, in_hand = {*notes.get("closed", ()), *notes.get("in_hand", ())}, "in_hand" in notes
        back = {s: n for s, n in notes.get("came_back", {}).items() if s in now.active}
        for seat in back:
            # The figure is what the re-entry left. An older file does not say what was paid.
            least = (rules.limit or 0) - now.totals[seat]
            least += least % 2 * (in_hand and rules.in_hand_doubles and least != rules.round_cap)
            paid[seat] = max(least, notes.get("paid", {}).get(seat, least))
        if kind == "charge":
            return paper.with_charge(ledger, paper.figures_in(paid))
        if kind == "void":
            if len(out := notes.get("out", {})) > 1:
                raise _unclear(entry)
            side = with_partners(out, rules)
            line = paper.blank_round(ledger, None, False, ())._replace(withdrawn=side)
            return paper.with_payments(ledger, line, paid if paper.figures_in(paid) else {})
        if len(closers) == 1:
            # A side has one note, so going out or coming back hides that it never opened.
            hidden = {seat: paid.get(seat) for seat in (*back, *notes.get("out", ()))}
            unopened = (*notes.get("unopened", ()), *paper.not_opened(hidden, in_hand, rules))
            line = paper.blank_round(ledger, min(closers), in_hand, with_partners(unopened, rules))
            try:
                return paper.with_payments(ledger, line, paid)
            except PositionError as error:  # Somebody may have changed a figure but not its note.
                raise about("noted", error) from None
        if paper.closer_of(paid, ledger)[0] is None:
            if re.fullmatch(r"\D+", entry.label):  # such as "Average"
                raise _unclear(entry)
            for seat, total in enumerate(entry.figures):
                if self.running and total == 0 and paid.get(seat):
                    raise self.sheet.cell(seat, entry.number).error("not_running")
            if entry.round_number is not None:
                seat = next((seat for seat in paid if paid[seat] is None), 0)
                cell = self.sheet.cell(seat, entry.number)
                raise cell.error("round_without_closer", word=quote(entry.round_number))
        return paper.with_row(ledger, paid)

    def _check_totals(self, entry: Entry, paid: Paid, ledger: Ledger) -> None:
        limit = self._notes(entry).get("limit", {}).get(0, 0)
        for seat, reached in enumerate(ledger.now.totals):
            if is_bust(reached, self.rules) and reached < limit:
                cell = self.sheet.cell(seat, entry.number)
                raise cell.error("other_limit", word=quote(limit), limit=self.rules.limit)
        for seat, total in paid.items():
            if seat < len(ledger.now.totals) and total not in (None, ledger.now.totals[seat]):
                raise self._wrong_total(entry, seat, total, ledger)

    def _wrong_total(self, entry: Entry, seat: int, total: object, ledger: Ledger) -> FormatError:
        cell = self.sheet.cell(seat, entry.number)
        return cell.error("wrong_total", word=quote(total), total=ledger.now.totals[seat])

    def _is_bare_total(self, entry: Entry, paid: Paid, ledger: Ledger) -> bool:
        """Whether this is a row of totals, though no label says so."""
        totals = dict(enumerate(ledger.now.totals))
        agree = [figure == totals.get(seat) for seat, figure in paid.items() if figure is not None]
        if len(agree) < 2 or entry.round_number:
            return False
        if not ledger.steps.length:  # Running totals may begin with a row of zeros.
            return self.running and all(agree)
        is_last = entry is self.rows[-1][1] and not re.search("[0-9]", entry.label)
        is_apart = is_last and (bool(ledger.now.winners) or self.rows[-2][1].label.isdecimal())
        if self.running:
            return is_last and all(agree)
        if 0 not in paid.values():
            # As a charge, totals with a slip in them would be paid a second time.
            near = [n for s, n in paid.items() if n and abs(n - totals.get(s, 0)) <= n / 4]
            is_near = is_apart or (is_last and 2 * len(near) >= len(agree))
            return all(agree) or (is_near and not entry.label)
        if is_last and all(agree) and not is_apart:
            raise self.sheet.cell(0, entry.number).error("round_or_totals")
        return is_last and all(agree)

    def _refuse_running_totals(self) -> None:
        """Running totals rise, never come back to 0, and stand still for whoever closed."""
        rows = [entry for kind, entry in self.rows if kind == "row"]
        columns = [
            [(entry, figure) for entry in rows if (figure := entry.figures[seat]) is not None]
            for seat in range(len(self.headings))
        ]
        sums = [sum(figure for _, figure in column) for column in columns]
        if not rows or self.rows[-1][1].figures == sums or any(map(self._has_closer, rows)):
            return
        steps = [(e, old, new) for column in columns for (_, old), (e, new) in pairwise(column)]
        if any(old and not new for _, old, new in steps):
            return
        rises = [entry.number for entry, old, new in steps if new > old]
        falls = sum(new < old for _, old, new in steps)
        still = {e.number for e, old, new in steps if new == old and 0 not in e.figures}
        # A few rises are common enough by chance, when one player closes every round.
        is_long_rise = len(rows) > 2 and len(rises) > 3 and not falls
        if is_long_rise or (len(rises) > 2 * falls and still.intersection(rises)):
            raise self.sheet.cell(0, min(still or rises)).error("running_totals")

    def _has_closer(self, entry: Entry) -> bool:
        return not self._notes(entry).keys().isdisjoint(("closed", "in_hand"))

    @contextmanager
    def _blamed(self, row: int) -> Iterator[None]:
        """A refusal by the rules, as a fault of the cell of the seat that it names."""
        try:
            yield
        except FormatError:
            raise
        except Scala40Error as error:
            cell = self.sheet.cell(error.details.get("seat", 0), row)
            raise cell.blame(about("row", error) if error.code == "game_over" else error) from None


def _is_stray(entry: Entry, last_total: int) -> bool:
    """Whether the row is such as "Wins": it has words for its number, or is below the totals."""
    return entry.round_number is None and (bool(entry.numbered) or 0 < last_total < entry.number)


def _unclear(entry: Entry) -> FormatError:
    return cell_at(0, entry.number).error("unclear_row", word=quote(entry.label))
