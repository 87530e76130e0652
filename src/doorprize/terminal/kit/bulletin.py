"""Lays out the scores, or the news, on one screen, as lines that can be printed anywhere."""

from collections.abc import Sequence

from doorprize.hall.scores.news import NOTHING_YET, Edition
from doorprize.hall.scores.summary import Panel, Summary

from .canvas import BAR, BLUE, CYAN, FAINT, GOLD, KEY, STRONG, TEXT, WIDTH, style
from .text import clip, pad, width, wrap

PANELS_ACROSS = 3
PANEL_WIDTH = 24
PLACE_WIDTH = 2
MOST_ROWS = 22  # This leaves two rows of the screen for a host's prompt.

MARGIN = " "
GAP = "  "
BRAND = "  DOORPRIZE"
NO_SCORES = "No scores yet. Play a game, and yours could be the first name here!"

Row = list[tuple[str, int]]  # runs of text, each with its style


def bulletin(summary: Summary, board: str, foot: Sequence[str]) -> list[Row]:
    """Lay out a title bar, the score tables, and as many lines of the foot as fit."""
    sections = []
    for first in range(0, len(summary.panels), PANELS_ACROSS):
        sections.append(_side_by_side(summary.panels[first : first + PANELS_ACROSS]))
    if not sections:
        sections.append([[(MARGIN + NO_SCORES, STRONG)]])

    rows = [_title_bar(board, summary.title)]
    spare_rows = MOST_ROWS - len(rows) - sum(map(len, sections))
    foot_rows = _foot(summary, foot, room=spare_rows - 1)
    if foot_rows:
        sections.append(foot_rows)
        spare_rows -= len(foot_rows)

    # A blank row goes above each section. If there are too few to spare, the top sections do without.
    first_with_blank = len(sections) - spare_rows
    for number, section in enumerate(sections):
        if number >= first_with_blank:
            rows.append([])
        rows += section
    return rows[:MOST_ROWS]


def news_bulletin(edition: Edition, board: str) -> list[Row]:
    """Lay out as much of the latest news as fits."""
    rows = [_title_bar(board, "News")]
    if not edition.days:
        rows += [[], [(MARGIN + NOTHING_YET, STRONG)]]
    for day in edition.days:
        heading: list[Row] = [[], [(MARGIN + day.name, KEY)]]
        for line in day.lines:
            item = heading + [[(MARGIN + GAP + part, STRONG)] for part in wrap(line, WIDTH - 5)]
            if len(rows) + len(item) > MOST_ROWS:
                return rows
            rows += item
            heading = []
    return rows


def _title_bar(board: str, title: str) -> Row:
    right = title + GAP
    room = WIDTH - width(BRAND) - width(right)
    left = clip(GAP + board, room - width(GAP + MARGIN))
    return [(BRAND, style(GOLD, BLUE)), (pad(left, room) + right, BAR)]


def _foot(summary: Summary, foot: Sequence[str], room: int) -> list[Row]:
    """Put the tables' own notes above the foot, unless they would crowd some of it out."""
    notes = list(dict.fromkeys(panel.note for panel in summary.panels if panel.note))
    lines = [*notes, *foot]
    if len(lines) > room:
        lines = list(foot[: max(room, 0)])
    return [[(MARGIN + clip(line, WIDTH - 2), CYAN)] for line in lines]


def _side_by_side(panels: Sequence[Panel]) -> list[Row]:
    columns = [_panel_rows(panel) for panel in panels]
    rows = []
    for y in range(max(map(len, columns))):
        row = [(MARGIN, TEXT)]
        for column in columns:
            if y < len(column):
                row += column[y]
            else:
                row.append((" " * PANEL_WIDTH, TEXT))
            row.append((GAP, TEXT))
        rows.append(row)
    return rows


def _panel_rows(panel: Panel) -> list[Row]:
    """Lay out one table, with every row exactly as wide as a panel."""
    game = clip(panel.game, PANEL_WIDTH)
    title = clip(panel.title, PANEL_WIDTH - 2)
    rule = " " + "─" * (PANEL_WIDTH - width(title) - 1)
    rows = [[(pad(game, PANEL_WIDTH), KEY)], [(title, CYAN), (rule, FAINT)]]
    for place, name, figure in panel.rows:
        ink = GOLD if place == "1" else STRONG
        room = PANEL_WIDTH - PLACE_WIDTH - len(figure) - 1
        rows.append([(pad(place, PLACE_WIDTH) + pad(clip(name, room), room), ink), (f" {figure}", TEXT)])
    return rows
