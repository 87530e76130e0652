"""Drawing a view of Greed: the scores, the dice, and what is at stake."""

from collections.abc import Collection

from doorprize.games.greed.rules.draft import Draft
from doorprize.games.greed.rules.ruleset import Rules
from doorprize.games.greed.rules.state import Side
from doorprize.games.greed.view import ALL_SCORED, View
from doorprize.terminal.kit.canvas import (
    BLACK,
    BROWN,
    CYAN,
    FAINT,
    GOLD,
    GREEN,
    RED,
    STRONG,
    TEXT,
    WHITE,
    WIDTH,
    Canvas,
    stamped,
    style,
)
from doorprize.terminal.kit.pixels import big_number
from doorprize.terminal.kit.text import clip
from doorprize.terminal.screens.widgets import hint

BANNER_ROW, DICE_ROW, TRAY_ROW = 7, 8, 15
DIE, PITCH, CARD = 9, 12, 35

_PIPS = {
    0: ("", "", ""),
    1: ("", "  ●  ", ""),
    2: ("    ●", "", "●    "),
    3: ("    ●", "  ●  ", "●    "),
    4: ("●   ●", "", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}


def draw_table(canvas: Canvas, view: View, own: int, draft: Draft | None = None) -> None:
    draw_scores(canvas, view, own)
    picked = draft.places if draft else view.taken
    draw_banner(canvas, view, ALL_SCORED if draft and draft.all_scored else view.banner)
    if view.dice:
        _draw_dice(
            canvas, view.dice, picked, RED if view.event == "bust" else WHITE, numbered=draft is not None
        )
    elif view.event == "bank":
        _draw_dice(canvas, view.kept, (), GREEN, numbered=False)
    else:
        _draw_dice(canvas, (0,) * 6, (), WHITE, numbered=False)
    _draw_tray(canvas, view, draft)


def draw_scores(canvas: Canvas, view: View, own: int) -> None:
    throwing = view.actor if view.event in ("throw", "keep") else view.to_move
    for seat, x in ((own, 2), (1 - own, WIDTH - 2 - CARD)):
        name = "You" if seat == own and view.names[0] == view.names[1] else view.names[seat]
        _draw_card(
            canvas,
            x,
            name,
            view.sides[seat],
            view.rules,
            starter=seat == 0,
            active=seat in (throwing, view.winner),
        )


@stamped
def _draw_card(
    canvas: Canvas, x: int, name: str, side: Side, rules: Rules, *, starter: bool, active: bool
) -> None:
    score = big_number(side.score)
    name = clip(name, CARD - len(score[0]) - 4) + "*" * starter
    canvas.text(x, 2, ("» " if active else "  ") + name, GOLD if active else STRONG)
    if side.turns:
        canvas.text(x + 2, 3, f"+{side.last_turn:,}" if side.last_turn else "bust")
    if not side.score and rules.opening:
        canvas.text(x + 2, 4, f"{rules.opening:,} to open")
    canvas.lines(x + CARD - len(score[0]), 2, score, GOLD if active else TEXT)
    filled = min(CARD * side.score // rules.target, CARD)
    canvas.text(canvas.text(x, 5, "■" * filled, GOLD if active else CYAN), 5, "·" * (CARD - filled), FAINT)
    canvas.right(x + CARD, 5, f" {side.score:,}")  # the big numerals are only a picture to a screen reader


def draw_banner(canvas: Canvas, view: View, banner: str) -> None:
    if banner:
        alarm = banner.startswith(("BUST", "LAST"))
        ink = style(STRONG, RED) if alarm else style(BLACK, BROWN if view.over else GREEN)
        canvas.centred(BANNER_ROW, banner if banner == ALL_SCORED else f"   {clip(banner, 60)}   ", ink)


@stamped
def draw_offers(canvas: Canvas, offers: tuple[tuple[str, str, int], ...]) -> None:
    """Each key keeps its place, so that taking a die moves nothing else."""
    words = {key: f"{name} {points:,}" for key, name, points in offers}
    for x, key, label, below in (
        (5, "up", "Up/T", ("Down/Space", "throw")),
        (32, "left", "Left/A", ("Enter/B", "bank")),
        (53, "right", "Right/F", ("E", "take everything")),
    ):
        hint(canvas, x, 20, label, words.get(key, "-"), STRONG)
        hint(canvas, x, 21, *below)


def draw_die(canvas: Canvas, x: int, y: int, face: int, colour: int = WHITE) -> None:
    canvas.text(x, y, "▄" * DIE, colour)
    canvas.lines(
        x,
        y + 1,
        tuple(f"  {row:5}  " for row in _PIPS[face]),
        style(STRONG if colour == RED else BLACK, colour),
    )
    canvas.text(x, y + 4, "▀" * DIE, colour)


@stamped
def _draw_dice(
    canvas: Canvas, dice: tuple[int, ...], picked: Collection[int], colour: int, *, numbered: bool
) -> None:
    left = (WIDTH - PITCH * len(dice) + PITCH - DIE) // 2
    for place, face in enumerate(dice):
        x = left + place * PITCH
        if face:
            draw_die(canvas, x, DICE_ROW, face, BROWN if place in picked else colour)
        else:
            canvas.frame(x, DICE_ROW, DIE, 5, FAINT)
        if place in picked:
            canvas.text(x + 2, DICE_ROW + 5, "kept", BROWN)
        elif numbered:
            canvas.text(x + 3, DICE_ROW + 5, f"({place + 1})", FAINT)
        canvas.spot(x, DICE_ROW, DIE, 6, str(place + 1) if numbered else "down")


def _draw_tray(canvas: Canvas, view: View, draft: Draft | None) -> None:
    x = canvas.text(5, TRAY_ROW, "Set aside ") + 1
    for face in view.kept if view.dice else ():
        x = canvas.text(x, TRAY_ROW, f" {face} ", style(BLACK, BROWN)) + 1
    label = {"bust": "Lost", "bank": "Banked"}.get(view.event, "This turn")
    canvas.right(50, TRAY_ROW, label)
    canvas.text(51, TRAY_ROW, f"{draft.total if draft else view.turn:,}", STRONG)
    left = "-" if view.event in ("bust", "bank") else str(draft.left if draft else view.left)
    canvas.text(canvas.text(63, TRAY_ROW, "Dice left") + 1, TRAY_ROW, left, STRONG)
