"""The routes that hand the page a game's frames, and take its presses."""

from typing import Any

from doorprize.games.errors import Refusal
from doorprize.games.flow import Beat, Coach, Effect, Prefer, Question
from doorprize.games.game import Unsolved
from doorprize.games.page import Json
from doorprize.hall.play.ending import Ending
from doorprize.hall.play.sitting import Sitting
from doorprize.hall.table.table import Stale

from . import talking
from .message import Message
from .request import Request


def frame(request: Request) -> Json:
    """Describe the game as it stands, with the beats since the move that the page has `seen`."""
    sitting = request.sitting
    table = sitting.table
    shown = sitting.frame()
    return sitting.flow.as_json(shown.view) | {
        "id": table.id,
        "looks": table.listing.looks,
        "title": sitting.title,
        "standing": sitting.terms_in_words,
        "own": sitting.own,
        "seated": bool(sitting.viewer.seats),
        "daily_title": table.listing.daily.title if table.row.daily and table.listing.daily else None,
        "real_dice": table.real_dice,
        "practice": table.practice,
        "in_company": sitting.in_company,
        "types_ahead": sitting.flow.types_ahead,
        "view": shown.view.as_json(),
        "beats": [_beat(beat) for beat in shown.beats],
        "question": _question(shown.question),
        "asks": _questions_in_advance(sitting, is_over=shown.view.over),
        "actions": [action._asdict() for action in shown.actions],
        "keys": shown.keys,
        "notice": shown.notice,
        "tip": shown.tip,
        "study_first": shown.study_first,
        "check_label": table.game.check_label,
        "presence": str(sitting.presence),
        "talk": talking.in_a_frame(sitting.talking),
        "live": table.live,
        "share": sitting.daily_lines or None,
        "ending": _ending(sitting.ending),
        "next": sitting.next_game,
        "next_to_follow": sitting.next_to_follow,
    }


def press(request: Request) -> Json:
    """Play the page's `intents`, and give the next frame, with any `alert` or `advice` that they brought."""
    sitting = request.sitting  # Being refused the game itself is an error, and not an alert.
    try:
        effect = _play(sitting, request.message)
    except Unsolved:
        raise
    except Refusal as refusal:
        if _was_only_sent_again(refusal, request.message):
            return frame(request)
        return frame(request) | {"alert": str(refusal)}
    brought = _words_for(effect)
    return frame(request) | brought


def share(request: Request) -> Json:
    """Give the code, and the link if there is one, with which others can watch the game."""
    if request.sitting.seat is None:
        raise Refusal("Only its players can share a game.")
    code, link = request.sitting.link()
    return {"code": code, "link": link}


def _play(sitting: Sitting, message: Message) -> Effect:
    """Press each intent in turn, and return what the last one called for.

    The page says "yes" by sending the same intents again, with the token of the question that was `agreed` to.
    So a "yes" can never answer another question than the one that was shown.
    """
    if message.number("seen") > sitting.table.number:
        raise Stale
    effect = None
    for intent in message.texts("intents"):
        effect = sitting.press(intent)
    if isinstance(effect, Question) and effect.about == message.text("agreed", ""):
        return sitting.press("yes")
    return effect


def _was_only_sent_again(refusal: Refusal, message: Message) -> bool:
    """Say whether the message was repeated because its answer was lost, and so found its own move played."""
    return isinstance(refusal, Stale) and refusal.played and message.has("again")


def _words_for(effect: Effect) -> Json:
    if isinstance(effect, Prefer):
        return {"alert": str(effect)}
    if isinstance(effect, Coach) and effect.advice:
        return {"advice": effect.advice().as_json()}
    return {}


def _ending(ending: Ending) -> Json:
    described = ending._asdict()
    described["feats"] = [{"title": feat.title, "how": feat.how} for feat in ending.feats]
    if rival := ending.next_rival:
        described["next_rival"] = rival._asdict() | {"portrait": rival.portrait._asdict()}
    return described


def _beat(beat: Beat[Any]) -> Json:
    return beat._asdict() | {"view": beat.view.as_json()}


def _questions_in_advance(sitting: Sitting, *, is_over: bool) -> Json:
    """Say now what some intents would ask, since the page must answer them even with the network down."""
    intents = ["menu", "leave"]
    if sitting.flow.seated and not is_over:
        intents.append("resign")
    return {intent: _question(sitting.flow.decide(intent)) for intent in intents}


def _question(asked: Effect) -> Json | None:
    if not isinstance(asked, Question):
        return None
    return {
        "text": asked.text,
        "about": asked.about,
        "lasting": asked.lasting,
        "choices": [choice._asdict() for choice in asked.choices],
    }
