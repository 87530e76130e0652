"""Draws the score pad on the full screen: the sheet, and under it whatever is being typed."""

from doorprize.games.entries import in_words
from doorprize.games.greed.view import Cursor, PadView, View
from doorprize.games.score_sheet import Cell, Column, Row, SheetPart
from doorprize.terminal.kit.canvas import (
    BAD,
    CHOSEN,
    CYAN,
    FAINT,
    GOLD,
    GOOD,
    KEY,
    STRONG,
    TEXT,
    WIDTH,
    Canvas,
)
from doorprize.terminal.kit.score_sheet import ROUND_WIDTH, Columns
from doorprize.terminal.kit.text import wrap

from ..looks import Scene

NAMES_ROW = 2
FIRST_ROUND_ROW = 3
ROWS_OF_ROUNDS = 12
RULE_ROW = 15
SCORES_ROW = 16  # A note under each score takes the next two.
SAYS_ROW = 19
PROMPT_ROW = 20
TYPING_ROW = 21


def draw_pad(canvas: Canvas, view: View, pad: PadView, scene: Scene) -> None:
    columns = Columns.for_sheet(pad.sheet.latest(0), WIDTH)
    sheet = _rounds_in_sight(pad, ROWS_OF_ROUNDS // columns.lines_in_a_round)
    left = _left_edge(sheet, columns)
    _draw_names(canvas, sheet, columns)
    for place, row in enumerate(sheet.rows):
        _draw_round(
            canvas, FIRST_ROUND_ROW + place * columns.lines_in_a_round, sheet, row, columns, pad.cursor
        )
    canvas.text(left, RULE_ROW, "─" * (ROUND_WIDTH + columns.width * len(sheet.columns)), FAINT)
    _draw_scores(canvas, SCORES_ROW, sheet, columns)

    if scene.alert:
        canvas.centred(SAYS_ROW, f"! {scene.alert}", BAD)
    else:
        says = wrap(view.says, WIDTH)[:2]
        for y, line in enumerate(says, SAYS_ROW + 1 - len(says)):
            canvas.text(0, y, " " * WIDTH)
            canvas.centred(y, line)
    if pad.cursor:
        _draw_correction(canvas, view, pad, pad.cursor)
    elif scene.resting:
        canvas.centred(PROMPT_ROW, wrap(view.prompt, WIDTH)[0], GOLD)
        if view.mine:
            _draw_typing(canvas, "Type the turn's total or the dice, then Enter:", pad.typed)


def draw_only_the_scores(canvas: Canvas, pad: PadView) -> None:
    """Draw the head and foot of the sheet, above dice that are being picked."""
    sheet = pad.sheet.latest(0)
    columns = Columns.for_sheet(sheet, WIDTH)
    _draw_names(canvas, sheet, columns)
    _draw_scores(canvas, NAMES_ROW + 1, sheet, columns)


def _rounds_in_sight(pad: PadView, most: int) -> SheetPart:
    """Take the latest rounds, or those around the entry that is being corrected."""
    last = pad.sheet.rounds
    if pad.cursor:
        last = min(last, max(pad.cursor.round_number + most - 2, most))
    return pad.sheet.part(last - most + 1, last)


def _left_edge(sheet: SheetPart, columns: Columns) -> int:
    return (WIDTH - ROUND_WIDTH - columns.width * len(sheet.columns)) // 2


def _starts(sheet: SheetPart, columns: Columns) -> range:
    first = _left_edge(sheet, columns) + ROUND_WIDTH
    return range(first, first + columns.width * len(sheet.columns), columns.width)


def _ink_of(column: Column) -> int:
    if column.has_left:
        return FAINT
    return GOLD if column.to_move or column.place == 1 else STRONG


def _draw_names(canvas: Canvas, sheet: SheetPart, columns: Columns) -> None:
    for x, column, name in zip(_starts(sheet, columns), sheet.columns, columns.names(sheet), strict=True):
        canvas.text(x, NAMES_ROW, columns.fit(f"»{name}" if column.to_move else name), _ink_of(column))


def _draw_scores(canvas: Canvas, y: int, sheet: SheetPart, columns: Columns) -> None:
    canvas.text(_left_edge(sheet, columns), y, "Total")
    for x, column in zip(_starts(sheet, columns), sheet.columns, strict=True):
        canvas.text(x, y, columns.fit(f"{column.score:,}"), _ink_of(column))
        canvas.lines(x, y + 1, columns.note_lines(column), GOOD if column.leads else CYAN)


def _draw_round(
    canvas: Canvas, y: int, sheet: SheetPart, row: Row, columns: Columns, cursor: Cursor | None
) -> None:
    canvas.text(_left_edge(sheet, columns), y, str(row.round_number), KEY)
    for x, column, cell in zip(_starts(sheet, columns), sheet.columns, row.cells, strict=True):
        if not cell:
            continue
        entry, total = columns.entry_and_total(cell)
        is_chosen = cursor == (row.round_number, column.seat)
        if is_chosen:  # The brackets show which it is where there is no colour.
            entry = f"[{entry.strip()}]".rjust(len(entry))[-len(entry) :]
        end = canvas.text(x, y, entry, CHOSEN if is_chosen else _ink_of_entry(cell))
        if columns.lines_in_a_round == 1:
            canvas.text(end, y, total, TEXT)
        else:
            canvas.text(x, y + 1, total, TEXT)
        canvas.spot(x, y, columns.width, columns.lines_in_a_round, f"cell {row.round_number} {column.seat}")


def _ink_of_entry(cell: Cell) -> int:
    if not cell.entry:
        return FAINT
    return STRONG if cell.entry.points > 0 else BAD


def _draw_correction(canvas: Canvas, view: View, pad: PadView, cursor: Cursor) -> None:
    entry = pad.sheet.entries.get(cursor.round_number, cursor.seat)
    had = in_words(entry)
    canvas.centred(PROMPT_ROW, f"In round {cursor.round_number}, {view.names[cursor.seat]} has {had}.", GOLD)
    _draw_typing(canvas, "Type the right total, or - for no turn:", pad.typed)


def _draw_typing(canvas: Canvas, words: str, typed: str) -> None:
    x = canvas.text(8, TYPING_ROW, words) + 1
    canvas.text(x, TYPING_ROW, f"{typed}_"[x - WIDTH :], STRONG)
