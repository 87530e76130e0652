"""Routes that start games, hand the page its frames, and take its presses."""

from typing import Any

from doorprize.games.catalogue import listing
from doorprize.games.errors import Refusal
from doorprize.games.flow import Coach, Effect, Frame, Prefer, Question
from doorprize.games.game import Unsolved, View
from doorprize.games.page import Json
from doorprize.hall.jobs import Job
from doorprize.hall.people import house_rules
from doorprize.hall.play import starting
from doorprize.hall.play.sitting import Sitting
from doorprize.hall.practice import drills
from doorprize.hall.table import seating
from doorprize.hall.table.table import Stale

from .request import Request


def start(request: Request) -> Json:
    visit, message = request.visit, request.message
    if message.has("id"):
        if (seat := request.sitting.seat) is None:
            raise Refusal("You are only watching this game.")
        return {"id": starting.again(visit, request.sitting.table, seat)}
    if (kind := message.text("game")) == "daily":
        return {"id": starting.daily(visit).id}
    others = [seating.computer(listing(kind), message.text("opponent"))] if message.has("opponent") else []
    started = starting.start(
        visit,
        kind,
        others + seating.by_name(listing(kind), message.texts("players", [])),
        rules=house_rules.to_play(visit, listing(kind), request.preset),
        aids=message.texts("aids") if message.has("aids") else None,
        real_dice=message.has("real_dice"),
        name=message.text("name", ""),
    )
    return {"id": started.id, "notice": started.notice}


def practise(request: Request) -> Job:
    return drills.begin(request.visit, request.message.text("topic"), lambda game: {"id": game})


def frame(request: Request) -> Json:
    sitting = request.sitting
    shown = sitting.frame()
    beats = [beat._asdict() | {"view": beat.view.as_json()} for beat in shown.beats]
    ready = ("menu", "leave", "resign") if sitting.flow.seated and not shown.view.over else ("menu", "leave")
    return game_json(sitting, shown) | {
        "beats": beats,
        "question": _question(shown.question),
        "actions": [action._asdict() for action in shown.actions],
        "keys": shown.keys,
        "notice": shown.notice,
        "tip": shown.tip,
        "looks": sitting.table.listing.looks,
        "standing": sitting.terms_in_words,
        "in_company": sitting.in_company,
        "real_dice": sitting.table.real_dice,
        "practice": sitting.table.practice,
        "presence": str(sitting.presence),
        "next": sitting.next_game,
        "types_ahead": sitting.flow.types_ahead,
        # These must answer at once, even with the network down, so the page is told now what they would ask.
        "asks": {intent: _question(sitting.flow.decide(intent)) for intent in ready},
    }


def press(request: Request) -> Json:
    """A "yes" is the same presses again, with the question that was `agreed` to. It answers no other."""
    sitting, message, effect, extra = request.sitting, request.message, None, Json()
    try:
        if message.number("seen") > sitting.table.number:
            raise Stale
        for intent in message.texts("intents"):
            effect = sitting.press(intent)
        if isinstance(effect, Question) and effect.text == message.text("agreed", ""):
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


def game_json(sitting: Sitting, shown: Frame[Any], view: View | None = None) -> Json:
    table = sitting.table
    return sitting.flow.as_json(shown.view) | {
        "id": table.id,
        "kind": table.game.kind,
        "title": sitting.title,
        "own": sitting.own,
        "view": (view or shown.view).as_json(),
        "fresh": shown.fresh,
        "unranked": table.unranked,
        "day": table.row.daily,
        "share": sitting.daily_lines or None,
    }


def _question(asked: Effect) -> Json | None:
    if not isinstance(asked, Question):
        return None
    return {
        "text": asked.text,
        "lasting": asked.lasting,
        "choices": [each._asdict() for each in asked.choices],
    }
