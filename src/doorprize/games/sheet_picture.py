"""A score sheet laid out as a picture. The page paints it on a canvas, and a terminal saves it as SVG."""

from html import escape
from typing import Literal, NamedTuple

from .score_sheet import ScoreSheet
from .short_names import shortened

MOST_ROUNDS = 60  # A phone cannot make a much taller picture.
NAME_ROOM = 11  # letters

# All sizes are in pixels.
MARGIN = 24
ROUND_WIDTH = 44
COLUMN_WIDTH = 140
LEAST_WIDTH = 520
HEADING_HEIGHT = 84
ROW_HEIGHT = 44

PAPER = "#fffcf4"
STRIPE = "#f6f0e1"
NIGHT = "#141c42"
SOFT = "#535a78"
GOLD = "#ffcf4a"
RED = "#b3261e"


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    colour: str


class Label(NamedTuple):
    x: int
    y: int  # of the line that its letters stand on
    text: str
    size: int
    colour: str
    align: Literal["start", "end"] = "end"
    bold: bool = False


class Picture(NamedTuple):
    width: int
    height: int
    boxes: list[Box]
    labels: list[Label]  # These are drawn over the boxes.


def picture_of(sheet: ScoreSheet, title: str, subtitle: str) -> Picture:
    part = sheet.latest(MOST_ROUNDS)
    width = max(2 * MARGIN + ROUND_WIDTH + COLUMN_WIDTH * len(part.columns), LEAST_WIDTH)
    column_width = (width - 2 * MARGIN - ROUND_WIDTH) // len(part.columns)
    ends = [MARGIN + ROUND_WIDTH + column_width * place for place in range(1, len(part.columns) + 1)]
    rows_top = HEADING_HEIGHT + ROW_HEIGHT
    totals_top = rows_top + ROW_HEIGHT * len(part.rows)
    height = totals_top + ROW_HEIGHT + MARGIN

    boxes = [Box(0, 0, width, height, PAPER), Box(0, 0, width, HEADING_HEIGHT, NIGHT)]
    labels = [
        Label(MARGIN, 38, title, 22, GOLD, "start", bold=True),
        Label(MARGIN, 64, subtitle, 15, PAPER, "start"),
    ]
    for place, row in enumerate(part.rows):
        top = rows_top + ROW_HEIGHT * place
        if place % 2 == 0:
            boxes.append(Box(0, top, width, ROW_HEIGHT, STRIPE))
        labels.append(Label(MARGIN, top + 27, str(row.round_number), 13, SOFT, "start"))
        for end, cell in zip(ends, row.cells, strict=True):
            if cell:
                colour = RED if cell.entry and cell.entry.points <= 0 else NIGHT
                labels.append(Label(end, top + 20, str(cell), 17, colour, bold=True))
                labels.append(Label(end, top + 37, f"{cell.total:,}", 13, SOFT))

    short_names = shortened(tuple(column.name for column in part.columns), NAME_ROOM)
    for end, column, name in zip(ends, part.columns, short_names, strict=True):
        if column.place == 1:
            boxes.append(Box(end - COLUMN_WIDTH + 16, totals_top + 6, COLUMN_WIDTH - 8, ROW_HEIGHT, GOLD))
        labels.append(Label(end, HEADING_HEIGHT + 29, name, 16, NIGHT, bold=True))
        labels.append(Label(end, totals_top + 36, f"{column.score:,}", 22, NIGHT, bold=True))
    return Picture(width, height, boxes, labels)


def as_svg(picture: Picture) -> str:
    size = f'width="{picture.width}" height="{picture.height}"'
    lines = [f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif">']
    for x, y, width, height, colour in picture.boxes:
        lines.append(f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{colour}"/>')
    for label in picture.labels:
        weight = "bold" if label.bold else "normal"
        look = f'font-size="{label.size}" font-weight="{weight}" fill="{label.colour}" text-anchor="{label.align}"'
        lines.append(f'<text x="{label.x}" y="{label.y}" {look}>{escape(label.text)}</text>')
    return "\n".join([*lines, "</svg>\n"])
