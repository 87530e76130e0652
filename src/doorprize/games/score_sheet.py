"""A score sheet: rounds down the side, and players across. Any game that is played in rounds can give one."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from .entries import Entries, Entry
from .short_names import in_every_room
from .words import listed

MOST_ROUNDS_SHOWN = 100  # in a page to read; a file has them all
NO_TURN = "-"  # stands in a round that a player missed


class Column(NamedTuple):
    """One player, and how they stand."""

    seat: int
    name: str
    score: int
    rounds_past: int  # how many of the sheet's rounds they have played or missed
    has_left: bool = False
    to_move: bool = False
    leads: bool = False
    needs: int = 0  # to take the lead, if their last turn is yet to come
    place: int | None = None  # once the game is over
    odds: str = ""  # their chance of winning, if the meter is on
    original_name: str = ""  # that they sat down with, if they have been renamed

    @property
    def note(self) -> str:
        """What to write under their score."""
        if self.has_left:
            return "left"
        needs = f"needs {self.needs:,}" if self.needs else ""
        return f"{needs} {self.odds}".strip()


class Cell(NamedTuple):
    entry: Entry | None  # None if the player missed that round
    total: int  # their score after it

    def __str__(self) -> str:
        return NO_TURN if self.entry is None else str(self.entry)


class Row(NamedTuple):
    round_number: int
    cells: Sequence[Cell | None]  # one for each column; None until that player's turn is past


class Figures(NamedTuple):
    """One player's game, added up."""

    turns: int
    busts: int
    best_turn: int


class SheetPart(NamedTuple):
    """Some rounds of a sheet, ready to draw."""

    columns: Sequence[Column]
    rows: Sequence[Row]
    edition: int = 0

    def as_json(self) -> dict[str, Any]:
        names = in_every_room(tuple(column.name for column in self.columns))
        return {
            "edition": self.edition,
            "columns": [
                {**column._asdict(), "names": forms, "note": column.note}
                for column, forms in zip(self.columns, names, strict=True)
            ],
            "rows": [self._row_as_json(row) for row in self.rows],
        }

    def _row_as_json(self, row: Row) -> dict[str, Any]:
        """Give the cells by seat, so that a row which the page has kept is still right after a change of order."""
        cells = {}
        for column, cell in zip(self.columns, row.cells, strict=True):
            if cell:
                corrected = bool(cell.entry and cell.entry.corrected)
                cells[column.seat] = {"entry": str(cell), "total": cell.total, "corrected": corrected}
        return {"round": row.round_number, "cells": cells}


class ScoreSheet(NamedTuple):
    columns: Sequence[Column]  # in the order of play
    entries: Entries
    rounds: int  # the one in progress included
    target: int  # 0 if the players will say when the game is over
    checks_totals: bool = True  # A total that the rules would not allow is questioned.
    discarded: bool = False
    edition: int = 0  # It rises whenever an earlier round may have been changed.

    def part(self, first: int, last: int) -> SheetPart:
        """Set out the rounds from `first` to `last`, or those of them that the sheet has.

        The totals are counted back from the scores, so the latest rounds cost the same however long the game is.
        """
        totals = {column.seat: column.score for column in self.columns}
        rows = []
        for round_number in range(self.rounds, max(first, 1) - 1, -1):
            entries = dict(enumerate(self.entries.of_round(round_number)))
            if round_number <= last:
                rows.append(self._row(round_number, entries, totals))
            for seat, entry in entries.items():
                if entry:
                    totals[seat] -= entry.points
        return SheetPart(self.columns, rows[::-1], self.edition)

    def _row(self, round_number: int, entries: Mapping[int, Entry | None], totals: Mapping[int, int]) -> Row:
        cells: list[Cell | None] = []
        for column in self.columns:
            if round_number <= column.rounds_past:
                cells.append(Cell(entries.get(column.seat), totals[column.seat]))
            else:
                cells.append(None)
        return Row(round_number, cells)

    def latest(self, rounds: int = MOST_ROUNDS_SHOWN) -> SheetPart:
        return self.part(self.rounds - rounds + 1, self.rounds)

    def whole(self) -> SheetPart:
        """Set out every round in which anything has been played."""
        part = self.part(1, self.rounds)
        return part._replace(rows=[row for row in part.rows if any(row.cells)])

    def column_of(self, seat: int) -> Column | None:
        return next((column for column in self.columns if column.seat == seat), None)

    @property
    def result(self) -> str:
        """Who has won, in a few words."""
        winners = [column for column in self.columns if column.place == 1]
        if self.discarded:
            return "Discarded"
        if not winners:
            return "Not finished"
        return result_in_words([column.name for column in winners], winners[0].score)

    def figures(self) -> dict[int, Figures]:
        """Add up each seat's entries."""
        by_seat: dict[int, list[Entry]] = {column.seat: [] for column in self.columns}
        for round_number in range(1, self.rounds + 1):
            for seat, entry in enumerate(self.entries.of_round(round_number)):
                if entry:
                    by_seat[seat].append(entry)
        return {
            seat: Figures(
                turns=len(entries),
                busts=sum(entry.bust for entry in entries),
                best_turn=max([0, *(entry.points for entry in entries)]),
            )
            for seat, entries in by_seat.items()
        }


def result_in_words(winners: Sequence[str], score: int) -> str:
    verb = "won" if len(winners) == 1 else "shared first place"
    return f"{listed(winners)} {verb} with {score:,}"
