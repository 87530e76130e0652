"""A game's score sheet as a file: for a spreadsheet, as a picture, or to print."""

import csv
import io
import re
from html import escape

from doorprize.games.errors import Refusal
from doorprize.games.html import as_html
from doorprize.games.page import Page
from doorprize.games.score_sheet import Cell, ScoreSheet
from doorprize.games.sheet_picture import Picture, picture_of

from ..calendar import day_of
from ..table.table import Table

BYTE_ORDER_MARK = "\ufeff"
# A spreadsheet runs a cell that begins with one of these as a formula. Some also split a cell at a semicolon.
_START_OF_A_FORMULA = re.compile(r"(^|;)(?=[\s\"]*[-+=@\uff0d\uff0b\uff1d\uff20])")


def sheet_of(table: Table) -> ScoreSheet:
    sheet = None if table.practice else table.game.score_sheet(table.number)
    if not sheet:
        raise Refusal("That game has no score sheet. Only a game of dice has one.")
    return sheet


def as_csv(table: Table) -> str:
    """Write a row for each round, with each player's entry and then each running total, and last the scores."""
    sheet = sheet_of(table).whole()
    players = [_as_text(column.name) for column in sheet.columns]
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["Round", *players, *(f"{name} so far" for name in players)])
    for row in sheet.rows:
        totals = [cell.total if cell else "" for cell in row.cells]
        writer.writerow([row.round_number, *map(_entry, row.cells), *totals])
    scores = [column.score for column in sheet.columns]
    writer.writerow(["Total", *scores, *scores])
    written = text.getvalue()
    # Excel reads UTF-8 only with the mark.
    return written if written.isascii() else BYTE_ORDER_MARK + written


def _as_text(name: str) -> str:
    return _START_OF_A_FORMULA.sub(r"\1'", name)


def _entry(cell: Cell | None) -> int | str:
    if not cell or not cell.entry:
        return ""
    return cell.entry.points or "bust"


def as_a_picture(table: Table) -> Picture:
    sheet = sheet_of(table)
    return picture_of(sheet, sheet.result, about(table))


def to_print(table: Table) -> str:
    sheet = sheet_of(table)
    body = as_html(Page(sheet.result, [about(table), sheet.whole()]))
    head = f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{escape(about(table))}</title>'
    return f"{head}<body style='font-family: sans-serif'>{body}</body></html>\n"


def name_for(table: Table) -> str:
    """Suggest a file's name, without its ending."""
    return f"{table.game.kind}-{day_of(table.row.started)}-game-{table.id}"


def about(table: Table) -> str:
    game = f"{table.game.title}, {day_of(table.row.started)}"
    return f"{table.family_name}: {game}" if table.family_name else game
