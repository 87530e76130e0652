"""Lays out a score sheet in columns, or reads it out in words."""

from typing import NamedTuple

from doorprize.games.score_sheet import Cell, Column, Row, SheetPart
from doorprize.games.short_names import shortened

from .text import clip, pad

ROUND_WIDTH = 5  # columns, for a round's number or the word Total
WIDEST_COLUMN = 24
ONE_LINE_WIDTH = 15  # A column this wide has an entry and its running total side by side.
TOTAL_WIDTH = 8
CORRECTED = "*"


class Columns(NamedTuple):
    """The measures of a sheet, and the text of each of its parts at those measures."""

    width: int  # of each player's column

    @classmethod
    def for_sheet(cls, sheet: SheetPart, room: int) -> "Columns":
        return cls(min((room - ROUND_WIDTH) // len(sheet.columns), WIDEST_COLUMN))

    @property
    def lines_in_a_round(self) -> int:
        return 1 if self.width >= ONE_LINE_WIDTH else 2

    def fit(self, text: str) -> str:
        return pad(clip(text, self.width - 1), self.width, ">")

    def names(self, sheet: SheetPart) -> tuple[str, ...]:
        """Shorten the names, leaving room for a mark before each."""
        return shortened(tuple(column.name for column in sheet.columns), max(self.width - 2, 4))

    def note_lines(self, column: Column) -> tuple[str, str]:
        """Give the note under a score, on two lines if it is too wide for one."""
        note = note_on(column)
        if len(note) < self.width:
            return self.fit(note), self.fit("")
        first, _, rest = note.removesuffix(f" {column.odds}").partition(" ")
        return self.fit(first), self.fit(rest)

    def entry_and_total(self, cell: Cell | None) -> tuple[str, str]:
        """Give a cell's two parts, which are to stand side by side or one above the other."""
        entry = entry_in_figures(cell) if cell else ""
        total = f"{cell.total:,}" if cell else ""
        if self.lines_in_a_round == 2:
            return self.fit(entry), self.fit(total)
        total_width = max(TOTAL_WIDTH, self.width // 2 - 1)
        return Columns(self.width - total_width).fit(entry), Columns(total_width).fit(total)


def entry_in_figures(cell: Cell) -> str:
    return f"{CORRECTED}{cell}" if cell.entry and cell.entry.corrected else str(cell)


def note_on(column: Column) -> str:
    """Give the few words under a player's score."""
    if column.place and not column.has_left:
        return "winner" if column.place == 1 else f"place {column.place}"
    return column.note or ("leads" if column.leads else "")


def in_columns(sheet: SheetPart, room: int) -> tuple[str, list[str], list[str]]:
    """Return the line of names, the lines of the rounds, and the lines of the scores."""
    columns = Columns.for_sheet(sheet, room)
    blank = " " * ROUND_WIDTH
    rounds = []
    for row in sheet.rows:
        parts = [columns.entry_and_total(cell) for cell in row.cells]
        number = pad(str(row.round_number), ROUND_WIDTH)
        if columns.lines_in_a_round == 1:
            rounds.append(number + "".join(entry + total for entry, total in parts))
        else:
            rounds.append(number + "".join(entry for entry, _ in parts))
            rounds.append(blank + "".join(total for _, total in parts))
    names = "Round" + "".join(map(columns.fit, columns.names(sheet)))
    scores = "Total" + "".join(columns.fit(f"{column.score:,}") for column in sheet.columns)
    notes = [blank + "".join(line) for line in zip(*map(columns.note_lines, sheet.columns), strict=True)]
    return names, rounds, [scores, *(line for line in notes if line.strip())]


def in_words(sheet: SheetPart) -> list[str]:
    """Read the sheet out, with a line for each round that has an entry, and then the scores."""
    lines = [_round_in_words(sheet, row) for row in sheet.rows if any(row.cells)]
    scores = []
    for column in sheet.columns:
        note = note_on(column)
        scores.append(f"{column.name} {column.score:,}" + (f" ({note})" if note else ""))
    return [*(lines or ["Nothing is written yet."]), f"Totals: {', '.join(scores)}."]


def _round_in_words(sheet: SheetPart, row: Row) -> str:
    entries = []
    for column, cell in zip(sheet.columns, row.cells, strict=True):
        if cell and not cell.entry:
            entries.append(f"{column.name} no turn")
        elif cell and cell.entry and cell.entry.bust and cell.entry.points:
            entries.append(f"{column.name} bust, which cost {-cell.entry.points:,}, making {cell.total:,}")
        elif cell and cell.entry and cell.entry.points not in (0, cell.total):
            entries.append(f"{column.name} {cell}, making {cell.total:,}")
        elif cell:
            entries.append(f"{column.name} {cell}")
    return f"Round {row.round_number}: {'; '.join(entries)}."
