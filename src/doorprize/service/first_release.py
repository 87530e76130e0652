"""The routes by which the first release's page played. They keep their keys, over the same flows."""

from doorprize.games.errors import Refusal
from doorprize.games.flow import Coach, Effect, Question
from doorprize.games.page import Json
from doorprize.hall.table.table import Stale

from .playing import game_json
from .request import Request


def look(request: Request) -> Json:
    sitting = request.sitting
    shown, table = sitting.frame(), sitting.table
    if table.game.hides:  # only a pair is a step, and only the latest
        steps, opening = [beat.view for beat in shown.beats if request.message.has("seen")], False
    else:
        steps = [step for step in shown.steps if step.number]
        opening = any(step.number <= 1 for step in shown.steps) or (
            request.message.has("seen") and not table.number
        )
    offer = request.service.invitations.rematch_of(table) if table.shared else None
    return game_json(sitting, shown, sitting.flow.view.settled()) | {
        "steps": [step.as_json() for step in steps],
        "opening": table.game.view(0, sitting.viewer).as_json() if opening else None,
        "company": {"says": str(sitting.presence), "rematch": offer and offer.game} if table.shared else None,
        "hash": table.commitment,
        "secret": table.revealed,
    }


def move(request: Request) -> Json:
    message, sitting = request.message, request.sitting
    if (verb := message.text("do")) not in ("throw", "bank", "open", "guess", "resign"):
        raise Refusal("There is no such move in this game.")
    try:
        if message.number("seen") != sitting.table.number:
            raise Stale
        if keep := message.text("keep", ""):
            sitting.press(f"keep {keep}")
        effect = _press(
            request, f"{verb} {message.text('what', '')}", sure=verb == "resign" or message.has("sure")
        )
    except Stale:
        return look(request) | {"stale": True}
    return {"question": effect.text} if isinstance(effect, Question) else look(request)


def hint(request: Request) -> Json:
    if isinstance(effect := _press(request, "hint on", sure=True), Coach) and effect.advice:
        return {"page": effect.advice().as_json(), "unranked": request.sitting.table.unranked}
    return look(request)


def rematch(request: Request) -> Json:
    if not request.sitting.table.shared or not request.sitting.game.over:
        raise Refusal("A rematch follows a finished game between two people.")
    request.sitting.press("again")
    return look(request)


def _press(request: Request, intent: str, *, sure: bool) -> Effect:
    """That page asked some of its questions itself."""
    effect = request.sitting.press(intent)
    return request.sitting.press("yes") if sure and isinstance(effect, Question) else effect
