"""Greed on the full screen: the scores, the dice, and what is at stake."""

from collections.abc import Collection

from doorprize.games.greed.view import View, all_scored
from doorprize.games.words import percent
from doorprize.terminal.kit.canvas import (
    BAD,
    BLACK,
    BROWN,
    CYAN,
    FAINT,
    GOLD,
    GOOD,
    GREEN,
    KEY,
    RED,
    STRONG,
    WHITE,
    WIDTH,
    Canvas,
    stamped,
    style,
)
from doorprize.terminal.kit.layout import graph
from doorprize.terminal.kit.portraits import draw_portrait
from doorprize.terminal.kit.text import clip, width, wrap
from doorprize.terminal.kit.widgets import hint, hints

from ..looks import Scene
from .scores import draw_scores

PICTURE = None
BANNER_ROW, DICE_ROW, TRAY_ROW = 7, 8, 15
LONGEST_NAME = 20  # cells, in a sentence
DIE, PITCH = 9, 12

_TONES = {"good": style(BLACK, GREEN), "alarm": style(STRONG, RED), "final": style(BLACK, BROWN)}
_PIPS = {
    0: ("", "", ""),
    1: ("", "  ●  ", ""),
    2: ("    ●", "", "●    "),
    3: ("    ●", "  ●  ", "●    "),
    4: ("●   ●", "", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}


def draw(canvas: Canvas, view: View, scene: Scene) -> None:
    draw_scores(canvas, view, scene.own)
    for name in (name for name in view.names if width(name) > LONGEST_NAME):
        short = clip(name, LONGEST_NAME)
        words = {part: getattr(view, part).replace(name, short) for part in ("says", "prompt")}
        view = view._replace(banner=view.banner.replace(name.upper(), short.upper()), **words)
    if view.banner:
        banner = view.banner if view.banner == all_scored(view.rules) else f"   {clip(view.banner, 60)}   "
        banner = f" * * *{banner}* * * " if view.cheer else banner
        canvas.centred(BANNER_ROW, banner, _TONES[view.tone])
    if view.over and scene.resting:
        _draw_ending(canvas, view, scene)
        return
    chances = scene.review.chances_of(scene.own) if scene.review and view.typed is None else []
    draft, chance = view.draft, chances[view.number] if chances else view.chance
    if chance is not None:
        canvas.centred(6, f"{view.names[scene.own]}'s chance of winning: {percent(chance)}", CYAN)
    if view.dice:
        colour = RED if view.event == "bust" else WHITE
        _draw_dice(canvas, view.dice, draft.places if draft else view.taken, colour, numbered=bool(draft))
    else:
        _draw_dice(canvas, view.kept if view.event == "bank" else (0,) * view.left, (), GREEN, numbered=False)
    _draw_tray(canvas, view)
    _draw_talk(canvas, view, scene)
    if draft:
        _draw_offers(canvas, tuple(offer[:3] for offer in draft.offers))
    elif scene.resting:
        canvas.centred(20, view.prompt, GOLD)
        if view.typed is not None and view.mine:
            x = canvas.text(12, 21, "Type the dice or the turn's total, then Enter: ")
            canvas.text(x, 21, f"{view.typed}_", STRONG)
        elif view.mine and view.event != "marked":
            hints(
                canvas,
                [
                    ("Down/Space", "throw"),
                    *([("I", f"inherit {view.inheritance}")] if view.inheritance else []),
                ],
                21,
            )


def tumbled(view: View, frame: int) -> View:
    return view._replace(
        dice=tuple((view.number + frame * 5 + n * n * (frame + 1) + n) % 6 + 1 for n in range(len(view.dice)))
    )


def _draw_talk(canvas: Canvas, view: View, scene: Scene) -> None:
    tip = wrap(scene.tip, WIDTH - 2) if scene.tip else []
    if view.portrait and not scene.alert:
        if not tip:
            draw_portrait(canvas, 1, 16, view.portrait)
        canvas.text(max((WIDTH - len(view.remark)) // 2 - 1, 13), 18, f'"{view.remark}"', CYAN)
    canvas.centred(17, view.draft.reminder if view.draft else view.says, GOOD if view.draft else STRONG)
    canvas.centred(18, scene.alert and f"! {scene.alert}", BAD)
    for y, line in enumerate([] if scene.alert and len(tip) > 1 else tip, 20 - len(tip)):
        canvas.centred(y, line, KEY)


def _draw_ending(canvas: Canvas, view: View, scene: Scene) -> None:
    if scene.review and view.places and (chances := scene.review.chances_of(scene.own)):
        canvas.lines(2, 9, tuple(graph(chances, WIDTH - 4)), CYAN)
        canvas.centred(17, view.says if view.event == "resign" else "")
        canvas.centred(16, f"{view.names[scene.own]}'s chance of winning, move by move", FAINT)
        canvas.centred(19, scene.review.verdict(scene.own))
    else:
        canvas.centred(11, view.says, STRONG)
    canvas.centred(18, clip(view.prompt, WIDTH), GOLD)
    remark = view.remark and f'{view.speaker}: "{view.remark}"'
    canvas.centred(20, scene.alert or clip(remark, WIDTH), BAD if scene.alert else CYAN)


@stamped
def _draw_offers(canvas: Canvas, offers: tuple[tuple[str, str, int], ...]) -> None:
    """Each key keeps its place, so that taking a die moves nothing else."""
    words = {key: f"{name} {points:,}" for key, name, points in offers}
    for x, key, label, below in (
        (5, "up", "Up/T", ("Down/Space", "throw")),
        (32, "left", "Left/A", ("Enter/B", "bank")),
        (53, "right", "Right/F", ("E", "take everything")),
    ):
        hint(canvas, x, 20, label, words.get(key, "-"), STRONG)
        hint(canvas, x, 21, *below)


def _draw_die(canvas: Canvas, x: int, y: int, face: int, colour: int = WHITE) -> None:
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
            _draw_die(canvas, x, DICE_ROW, face, BROWN if place in picked else colour)
        else:
            canvas.frame(x, DICE_ROW, DIE, 5, FAINT)
        if place in picked:
            canvas.text(x + 2, DICE_ROW + 5, "kept", BROWN)
        elif numbered:
            canvas.text(x + 3, DICE_ROW + 5, f"({place + 1})", FAINT)
        canvas.spot(x, DICE_ROW, DIE, 6, str(place + 1) if numbered else "down")


def _draw_tray(canvas: Canvas, view: View) -> None:
    draft = view.draft
    x = canvas.text(5, TRAY_ROW, "Set aside ") + 1
    for face in view.kept if view.dice else ():
        x = canvas.text(x, TRAY_ROW, f" {face} ", style(BLACK, BROWN)) + 1
    canvas.right(50, TRAY_ROW, view.turn_label)
    canvas.text(51, TRAY_ROW, f"{draft.total if draft else view.turn:,}", STRONG)
    left = "-" if view.event in ("bust", "bank") else str(draft.left if draft else view.left)
    canvas.text(canvas.text(63, TRAY_ROW, "Dice left") + 1, TRAY_ROW, left, STRONG)
