"""Draws Greed on the full screen: the scores, the dice, and what is at stake."""

from doorprize.games.greed.view import View
from doorprize.games.short_names import shortened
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
from doorprize.terminal.kit.text import clip, wrap
from doorprize.terminal.kit.widgets import hint, hints

from ..ending import draw_feats, draw_next_rival
from ..looks import Scene
from .dice import NOT_THROWN, draw_dice
from .pad_drawing import draw_only_the_scores, draw_pad
from .results import draw_places
from .scores import draw_scores

PICTURE = None

# The rows of a game in play, from the top. The scores and the dice have their own modules.
METER_ROW = 6
BANNER_ROW = 7
TRAY_ROW = 15
PORTRAIT_ROW = 16
SAYS_ROW = 17
REMARK_ROW = 18  # An alert takes this row from the remark.
PROMPT_ROW = 20  # A tip ends just above it.
KEYS_ROW = 21

# The rows of a finished game.
RESULTS_BANNER_ROW = 2
GRAPH_ROW = 9
LAST_MOVE_ROW = 11  # This is used only if there is no graph.
CAPTION_ROW = 16
RESULT_ROW = 18
VERDICT_ROW = 19
LAST_REMARK_ROW = 20

# The rows of a game for two that the player has won.
WINNING_SCORE_ROW = 8
LOSERS_REMARK_ROW = 9
CHEER_ROW = 11
MOMENT_ROW = 12
FEATS_ROW = 14
NEXT_RIVAL_ROW = 17

PORTRAIT_END = 13
LONGEST_NAME = 20  # cells, in a sentence
LONGEST_BANNER = 60

_TONES = {"good": style(BLACK, GREEN), "alarm": style(STRONG, RED), "final": style(BLACK, BROWN)}
_THROW_HINT = ("Down/Space", "throw")
# Each column has its position, a key that takes dice, that key as it is printed, and the hint below it.
_OFFER_COLUMNS = (
    (5, "up", "Up/T", _THROW_HINT),
    (32, "left", "Left/A", ("Enter/B", "bank")),
    (53, "right", "Right/F", ("E", "take everything")),
)


def draw(canvas: Canvas, view: View, scene: Scene) -> None:
    is_ending = view.over and scene.resting
    pad = view.pad
    is_being_corrected = pad and pad.cursor
    lists_the_places = view.places and (len(view.sides) > 2 or pad)
    if is_ending and lists_the_places and not is_being_corrected:
        _draw_results(canvas, _with_short_names(view), scene)
        return
    dice_are_done_with = scene.resting and (view.mine or view.over)
    has_dice_to_show = view.draft or (view.dice and not dice_are_done_with)
    if pad and not has_dice_to_show:
        draw_pad(canvas, _with_short_names(view), pad, scene)
        return

    if pad:
        draw_only_the_scores(canvas, pad)
    else:
        draw_scores(canvas, view, scene.own)
    view = _with_short_names(view)
    _draw_banner(canvas, view)
    if is_ending and scene.ending.is_a_win:
        _draw_win(canvas, view, scene)
        return
    if is_ending:
        _draw_ending(canvas, view, scene)
        return
    _draw_meter(canvas, view, scene)
    _draw_table(canvas, view)
    _draw_tray(canvas, view)
    _draw_messages(canvas, view, scene)
    if view.draft:
        offers = tuple((offer.key, offer.name, offer.points) for offer in view.draft.offers)
        _draw_offers(canvas, offers)
    elif scene.resting:
        _draw_prompt(canvas, view)


def tumbled(view: View, frame: int) -> View:
    """Return one frame of the dice as they roll. The faces only look random, and tell nothing of the throw."""
    faces = []
    for place in range(len(view.dice)):
        jumble = view.number + frame * 5 + place * place * (frame + 1) + place
        faces.append(jumble % 6 + 1)
    return view._replace(dice=tuple(faces))


def _with_short_names(view: View) -> View:
    """Shorten any very long name in the view's sentences, to leave room for what happened."""
    short_names = zip(view.names, shortened(view.names, LONGEST_NAME), strict=True)
    for name, short in sorted(short_names, key=lambda pair: -len(pair[0])):  # One may begin with another.
        if short != name:
            view = view._replace(
                banner=view.banner.replace(name.upper(), short.upper()),
                says=view.says.replace(name, short),
                prompt=view.prompt.replace(name, short),
            )
    return view


def _draw_results(canvas: Canvas, view: View, scene: Scene) -> None:
    _draw_banner(canvas, view, RESULTS_BANNER_ROW)
    draw_places(canvas, view)
    canvas.centred(SAYS_ROW, clip(view.says, WIDTH))
    canvas.centred(RESULT_ROW, clip(view.prompt, WIDTH), GOLD)
    if scene.ending.is_a_win:
        canvas.centred(VERDICT_ROW, scene.ending.moment, STRONG)
    elif scene.review:
        canvas.centred(VERDICT_ROW, scene.review.verdict(scene.own))
    draw_feats(canvas, scene.ending, CAPTION_ROW)
    _draw_last_remark(canvas, view, scene)


def _draw_banner(canvas: Canvas, view: View, y: int = BANNER_ROW) -> None:
    if not view.banner:
        return
    banner = f"   {clip(view.banner, LONGEST_BANNER)}   "
    if view.cheer:
        banner = f" * * *{banner}* * * "
    canvas.centred(y, banner, _TONES[view.tone])


def _draw_meter(canvas: Canvas, view: View, scene: Scene) -> None:
    odds = view.odds
    if scene.review and (chances := scene.review.chances_of(scene.own)):
        odds = scene.review.chance_in_words(chances[view.number])
    if odds and scene.own < len(view.names):
        canvas.centred(
            METER_ROW, f"{clip(view.names[scene.own], LONGEST_BANNER // 2)}'s chance of winning: {odds}", CYAN
        )


def _draw_table(canvas: Canvas, view: View) -> None:
    if view.dice:
        colour = RED if view.event == "bust" else WHITE
        picked = view.draft.places if view.draft else view.taken
        draw_dice(canvas, view.dice, picked, colour, numbered=view.draft is not None)
    elif view.event == "bank":
        draw_dice(canvas, view.kept, (), GREEN, numbered=False)
    else:
        draw_dice(canvas, (NOT_THROWN,) * view.left, (), GREEN, numbered=False)


def _draw_tray(canvas: Canvas, view: View) -> None:
    """Draw the row under the dice: those set aside, the turn's points, and how many dice are left."""
    x = canvas.text(5, TRAY_ROW, "Set aside ") + 1
    if view.dice:
        for face in view.kept:
            x = canvas.text(x, TRAY_ROW, f" {face} ", style(BLACK, BROWN)) + 1

    total = view.draft.total if view.draft else view.turn
    canvas.right(50, TRAY_ROW, view.turn_label)
    canvas.text(51, TRAY_ROW, f"{total:,}", STRONG)

    left = view.draft.left if view.draft else view.left
    turn_is_over = view.event in ("bust", "bank")
    x = canvas.text(63, TRAY_ROW, "Dice left") + 1
    canvas.text(x, TRAY_ROW, "-" if turn_is_over else str(left), STRONG)


def _draw_messages(canvas: Canvas, view: View, scene: Scene) -> None:
    tip = wrap(scene.tip, WIDTH - 2) if scene.tip else []
    if view.portrait and not scene.alert:
        if not tip:
            draw_portrait(canvas, 1, PORTRAIT_ROW, view.portrait)
        centred = (WIDTH - len(view.remark)) // 2 - 1
        canvas.text(max(centred, PORTRAIT_END), REMARK_ROW, f'"{view.remark}"', CYAN)
    if view.draft:
        canvas.centred(SAYS_ROW, view.draft.reminder, GOOD)
    else:
        canvas.centred(SAYS_ROW, view.says, STRONG)
    if scene.alert:
        canvas.centred(REMARK_ROW, f"! {scene.alert}", BAD)
        if len(tip) > 1:
            return  # So long a tip would cover the alert.
    for y, line in enumerate(tip, PROMPT_ROW - len(tip)):
        canvas.centred(y, line, KEY)


@stamped
def _draw_offers(canvas: Canvas, offers: tuple[tuple[str, str, int], ...]) -> None:
    """Draw what each key would take. Each key keeps its place, so that taking a die moves nothing else."""
    words = {key: f"{name} {points:,}" for key, name, points in offers}
    for x, key, printed, hint_below in _OFFER_COLUMNS:
        hint(canvas, x, PROMPT_ROW, printed, words.get(key, "-"), STRONG)
        hint(canvas, x, KEYS_ROW, *hint_below)


def _draw_prompt(canvas: Canvas, view: View) -> None:
    canvas.centred(PROMPT_ROW, view.prompt, GOLD)
    if not view.mine or view.event == "marked":
        return
    keys = [_THROW_HINT]
    if view.inheritance:
        keys.append(("I", f"inherit {view.inheritance}"))
    hints(canvas, keys, KEYS_ROW)


def _draw_win(canvas: Canvas, view: View, scene: Scene) -> None:
    ending = scene.ending
    result = f"{view.says} {view.prompt}" if view.event == "resign" else view.prompt
    canvas.centred(WINNING_SCORE_ROW, clip(result, WIDTH))
    _draw_last_remark(canvas, view, scene, LOSERS_REMARK_ROW)
    canvas.centred(CHEER_ROW, ending.cheer, GOLD)
    canvas.centred(MOMENT_ROW, ending.moment, STRONG)
    draw_feats(canvas, ending, FEATS_ROW, rows=2)
    if ending.next_rival:
        draw_next_rival(canvas, ending.next_rival, NEXT_RIVAL_ROW)


def _draw_ending(canvas: Canvas, view: View, scene: Scene) -> None:
    draw_feats(canvas, scene.ending, GRAPH_ROW - 1)
    review = scene.review
    chances = review.chances_of(scene.own) if review and view.places else []
    if review and chances:
        canvas.lines(2, GRAPH_ROW, tuple(graph(chances, WIDTH - 4, of_two=len(view.sides) == 2)), CYAN)
        canvas.centred(CAPTION_ROW, f"{view.names[scene.own]}'s chance of winning, move by move", FAINT)
        if view.event == "resign":
            canvas.centred(SAYS_ROW, view.says)
        canvas.centred(VERDICT_ROW, review.verdict(scene.own))
    else:
        canvas.centred(LAST_MOVE_ROW, view.says, STRONG)
        for y, line in enumerate(scene.share, LAST_MOVE_ROW + 2):
            canvas.centred(y, line, GOLD)
        if review and view.turns_in_all:
            canvas.centred(VERDICT_ROW, review.verdict(scene.own))
    canvas.centred(RESULT_ROW, clip(view.prompt, WIDTH), GOLD)
    _draw_last_remark(canvas, view, scene)


def _draw_last_remark(canvas: Canvas, view: View, scene: Scene, y: int = LAST_REMARK_ROW) -> None:
    if scene.alert:
        canvas.centred(y, scene.alert, BAD)
    elif view.remark:
        canvas.centred(y, clip(f'{view.speaker}: "{view.remark}"', WIDTH), CYAN)
