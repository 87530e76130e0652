"""Concentration on the full screen: the boxes, the number under them, and the counts."""

from functools import cache

from doorprize.games.concentration.digits import DIGITS, Slice
from doorprize.games.concentration.grid import SIDE, column_of, row_of
from doorprize.games.concentration.state import LETTERS
from doorprize.games.concentration.view import View
from doorprize.games.listing import Review
from doorprize.terminal.kit.canvas import (
    BAD,
    BLACK,
    BLUE,
    BROWN,
    CYAN,
    DOUBLE,
    FAINT,
    GOLD,
    GOOD,
    GREEN,
    KEY,
    RED,
    SINGLE,
    STRONG,
    TEXT,
    WHITE,
    Canvas,
    style,
)
from doorprize.terminal.kit.pixels import half_blocks
from doorprize.terminal.kit.portraits import draw_portrait
from doorprize.terminal.kit.text import clip, wrap
from doorprize.terminal.kit.widgets import header

from ..ending import draw_feats, draw_in_a_panel
from ..looks import Scene
from .lines import rules_out_little

# The boxes are on the left.
LEFT = 3
TOP = 3
BOX_WIDTH = 9
BOX_HEIGHT = 3

# The panel on the right has the counts, and under them the guess or the verdict.
PANEL = 53
PANEL_END = 76
GUESS_ROW = 12
GUESS_WIDTH = 13
WRONG_GUESSES_SHOWN = 4
VERDICT_ROW = 11
VERDICT_WIDTH = 26
SHARE_ROW = 15
LONGEST_LABEL = 15
PORTRAIT_LEFT = 51
REMARK_LEFT = 63  # A remark is beside the portrait.
REMARK_WIDTH = 16

# The words are underneath.
HINT_ROW = TOP + SIDE * BOX_HEIGHT + 1
SAYS_ROW = 20
PROMPT_ROW = 21

CHART_DIGIT_WIDTH = 8

_INK_OF_EVENT = {"match": GOOD, "solved": GOOD, "wrong": BAD}
_INK_OF_PAIR = {"match": style(BLACK, GREEN), "miss": style(STRONG, RED)}
_INK_OF_OPEN_BOX = style(BLACK, WHITE)


def draw(canvas: Canvas, view: View, scene: Scene) -> None:
    _draw_boxes(canvas, view)
    if view.sums:
        _draw_sums(canvas, view)
    else:
        _draw_counts(canvas, view)
    _draw_words(canvas, view, scene)
    if not view.over:
        _draw_guesses(canvas, view)
    elif scene.ending.is_a_win:
        draw_in_a_panel(canvas, scene.ending, PANEL - 1, VERDICT_ROW, VERDICT_WIDTH, HINT_ROW - VERDICT_ROW)
    elif scene.review:
        _draw_verdict(canvas, scene.review, scene)
    draw_feats(canvas, scene.ending, TOP - 2)


@cache
def _as_text(part: Slice) -> tuple[str, ...]:
    return half_blocks(part.pixels)


def _draw_boxes(canvas: Canvas, view: View) -> None:
    canvas.frame(LEFT - 2, TOP - 1, SIDE * BOX_WIDTH + 4, SIDE * BOX_HEIGHT + 2, FAINT)
    values = view.open | view.pair
    open_ink = _INK_OF_PAIR[view.event] if view.pair else _INK_OF_OPEN_BOX
    for box, letter in enumerate(LETTERS):
        x = LEFT + column_of(box) * BOX_WIDTH
        y = TOP + row_of(box) * BOX_HEIGHT
        part = view.slices[box]
        has_cursor = box == view.cursor
        if box in values:
            _draw_open_box(canvas, x, y, letter, values[box], open_ink)
        elif part:
            # What is shown only because the player gave up has a colour of its own.
            earned = box in view.cleared or view.event == "solved"
            canvas.lines(x + 1, y, _as_text(part), GOLD if earned else CYAN)
        else:
            _draw_shut_box(canvas, x, y, letter, has_cursor)
        if has_cursor and (box in values or part):
            canvas.text(x, y + 1, "»", KEY)
            canvas.text(x + BOX_WIDTH - 1, y + 1, "«", KEY)
        canvas.spot(x, y, BOX_WIDTH, BOX_HEIGHT, f"tap {letter}")


def _draw_open_box(canvas: Canvas, x: int, y: int, letter: str, value: str, ink: int) -> None:
    canvas.frame(x, y, BOX_WIDTH, BOX_HEIGHT, ink)
    canvas.text(x + BOX_WIDTH // 2 - 1, y, f" {letter} ", ink)
    canvas.text(x + 1, y + 1, value.upper().center(BOX_WIDTH - 2), ink)


def _draw_shut_box(canvas: Canvas, x: int, y: int, letter: str, has_cursor: bool) -> None:
    ground = BLUE if canvas.colour else BLACK
    if has_cursor:
        canvas.frame(x, y, BOX_WIDTH, BOX_HEIGHT, style(GOLD, ground), DOUBLE)
    else:
        canvas.frame(x, y, BOX_WIDTH, BOX_HEIGHT, style(CYAN, ground), SINGLE)
    canvas.text(x + BOX_WIDTH // 2, y + 1, letter, style(STRONG, ground))


def _draw_counts(canvas: Canvas, view: View) -> None:
    for place, figure in enumerate(view.figures):
        y = TOP + 2 * place
        label = clip(figure.label, LONGEST_LABEL)
        if place == view.active:
            canvas.text(PANEL - 2, y, f"» {label}", GOLD)
        else:
            canvas.text(PANEL - 2, y, f"  {label}", TEXT)
        canvas.right(PANEL_END, y, figure.value, STRONG)
    if view.portrait:
        y = TOP + 3 if view.over else TOP + 4  # At the end it makes room for the verdict.
        draw_portrait(canvas, PORTRAIT_LEFT, y, view.portrait)
        if view.remark:
            canvas.lines(REMARK_LEFT, y, tuple(wrap(f'"{view.remark}"', REMARK_WIDTH)), CYAN)


def _draw_sums(canvas: Canvas, view: View) -> None:
    left = PANEL - 1
    right = PANEL_END + 2
    for place, line in enumerate(view.sums[:-1]):
        canvas.text(left, TOP + 2 * place, line.label)
        canvas.right(right, TOP + 2 * place, line.value, STRONG)
    total = view.sums[-1]
    canvas.text(left, TOP + 5, "─" * (right - left), FAINT)
    canvas.text(left, TOP + 6, total.label, GOLD)
    canvas.right(right, TOP + 6, total.value, GOLD)


def _draw_words(canvas: Canvas, view: View, scene: Scene) -> None:
    canvas.text(LEFT, SAYS_ROW, view.says, _INK_OF_EVENT.get(view.event, STRONG))
    if scene.alert:
        canvas.text(LEFT, PROMPT_ROW, f"! {scene.alert}", BAD)
    else:
        canvas.text(LEFT, PROMPT_ROW, view.prompt, TEXT)
    if view.fits:
        _draw_hint(canvas, view.fits)
    else:
        canvas.text(LEFT, HINT_ROW, scene.tip, KEY)


def _draw_hint(canvas: Canvas, fits: list[list[int]]) -> None:
    for column, digits in enumerate(fits):
        text = "any" if rules_out_little(digits) else "".join(map(str, digits))
        indent = (BOX_WIDTH - len(text)) // 2
        canvas.text(LEFT + column * BOX_WIDTH + indent, HINT_ROW, text, KEY)
    canvas.text(PANEL, HINT_ROW, "« digits that still fit", TEXT)


def _draw_guesses(canvas: Canvas, view: View) -> None:
    """Draw the guess that is being typed, if this viewer can type one, and the latest wrong guesses."""
    if view.can_type:
        left = PANEL_END - GUESS_WIDTH
        digits = " ".join(view.typed.ljust(SIDE, "_"))
        canvas.text(PANEL, GUESS_ROW, "Guess")
        canvas.frame(left, GUESS_ROW - 1, GUESS_WIDTH, 3, GOLD if view.typed else FAINT)
        canvas.text(left + 2, GUESS_ROW, digits, STRONG if view.typed else FAINT)
    newest_first = reversed(view.wrong[-WRONG_GUESSES_SHOWN:])
    for y, guess in enumerate(newest_first, GUESS_ROW + 2):
        canvas.right(PANEL_END - 2, y, f"not  {' '.join(guess)}")


def _draw_verdict(canvas: Canvas, review: Review, scene: Scene) -> None:
    verdict = wrap(review.verdict(scene.own), VERDICT_WIDTH)
    canvas.lines(PANEL - 1, VERDICT_ROW, tuple(verdict))
    if scene.share:
        title, result, marks = scene.share
        lines = (title, *wrap(result, VERDICT_WIDTH), marks[-VERDICT_WIDTH:])
        canvas.lines(PANEL - 1, SHARE_ROW, lines, GOLD)


def _draw_chart(canvas: Canvas) -> None:
    header(canvas, "The digits", "each is five boxes tall", "")
    canvas.centred(PROMPT_ROW, "Many digits have parts that look the same. Learn where they differ.")
    for digit, parts in enumerate(DIGITS):
        x = digit * CHART_DIGIT_WIDTH
        canvas.text(x + 3, TOP - 1, str(digit), STRONG)
        # The colours alternate, to show where one digit or box ends and the next begins.
        shades = (CYAN, KEY) if digit % 2 else (GOLD, BROWN)
        for row, part in enumerate(parts):
            canvas.lines(x, TOP + 1 + row * BOX_HEIGHT, _as_text(part), shades[row % 2])


PICTURE = _draw_chart
