"""Routes that hand the page a game's frames, and take its presses."""

from doorprize.games.errors import Refusal
from doorprize.games.flow import Coach, Effect, Prefer, Question
from doorprize.games.game import Unsolved
from doorprize.games.page import Json
from doorprize.hall.table.table import Stale

from .request import Request


def frame(request: Request) -> Json:
    sitting = request.sitting
    table, shown = sitting.table, sitting.frame()
    # These must answer at once, even with the network down, so the page is told now what they would ask.
    at_once = ["menu", "leave"]
    if sitting.flow.seated and not shown.view.over:
        at_once.append("resign")
    return sitting.flow.as_json(shown.view) | {
        "id": table.id,
        "looks": table.listing.looks,
        "title": sitting.title,
        "standing": sitting.terms_in_words,
        "own": sitting.own,
        "day": table.row.daily,
        "real_dice": table.real_dice,
        "practice": table.practice,
        "in_company": sitting.in_company,
        "types_ahead": sitting.flow.types_ahead,
        "view": shown.view.as_json(),
        "beats": [beat._asdict() | {"view": beat.view.as_json()} for beat in shown.beats],
        "question": _question(shown.question),
        "asks": {intent: _question(sitting.flow.decide(intent)) for intent in at_once},
        "actions": [action._asdict() for action in shown.actions],
        "keys": shown.keys,
        "notice": shown.notice,
        "tip": shown.tip,
        "study_first": shown.study_first,
        "check_label": table.game.check_label,
        "presence": str(sitting.presence),
        "share": sitting.daily_lines or None,
        "next": sitting.next_game,
    }


def press(request: Request) -> Json:
    """A "yes" is the same presses again, with the question that was `agreed` to. It answers no other."""
    sitting, message, effect, extra = request.sitting, request.message, None, Json()
    try:
        if message.number("seen") > sitting.table.number:
            raise Stale
        for intent in message.texts("intents"):
            effect = sitting.press(intent)
        if isinstance(effect, Question) and effect.about == message.text("agreed", ""):
            effect = sitting.press("yes")
    except Unsolved:
        raise
    except Refusal as refusal:
        # A message that is sent again, because its answer was lost, finds its own move played.
        if not (isinstance(refusal, Stale) and refusal.played and message.has("again")):
            extra["alert"] = str(refusal)
    if isinstance(effect, Prefer):
        extra["alert"] = str(effect)
    if isinstance(effect, Coach) and effect.advice:
        extra["advice"] = effect.advice().as_json()
    return frame(request) | extra


def share(request: Request) -> Json:
    if request.sitting.seat is None:
        raise Refusal("Only its players can share a game.")
    code, link = request.sitting.link()
    return {"code": code, "link": link}


def _question(asked: Effect) -> Json | None:
    if not isinstance(asked, Question):
        return None
    return {
        "text": asked.text,
        "about": asked.about,
        "lasting": asked.lasting,
        "choices": [each._asdict() for each in asked.choices],
    }
