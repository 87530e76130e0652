"""Every way of picking from a throw, and where each tap leads. The page walks this, and needs no rule."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from ..errors import Refusal
from ..page import Json
from .rules.draft import TAKES, Draft
from .rules.position import Position
from .rules.scoring import packed
from .view import all_scored


def graph(position: Position) -> dict[str, Json]:
    """By the places picked."""
    # Of the scores, only having opened matters here, so many players can share one answer.
    return _graph(
        replace(position, seat=0, you=int(position.you > 0), them=0, busts=0, their_busts=0, _rest=None)
    )


@lru_cache(maxsize=1024)
def _graph(position: Position) -> dict[str, Json]:
    found: dict[str, Json] = {}
    waiting = [Draft(position)]

    def lead(step: Callable[..., Draft], *arguments: object) -> Json:
        try:
            waiting.append(step(*arguments))
        except Refusal as refusal:
            return {"refusal": str(refusal)}
        return {"to": packed(sorted(waiting[-1].places))}

    while waiting:
        if (key := packed(sorted((draft := waiting.pop()).places))) in found:
            continue
        found[key] = {
            "keep": packed(draft.keep),
            "points": draft.points,
            "total": draft.total,
            "left": draft.left,
            "banner": all_scored(position.rules) if draft.all_scored else "",
            "reminder": draft.reminder,
            "offers": [{"key": each.key, "name": each.name, "points": each.points} for each in draft.offers],
            "taps": [lead(draft.toggle, place) for place in range(len(position.dice))],
            "keys": {key: lead(draft.take, key) for key in TAKES} | {"all": lead(draft.take_all)},
            "refusals": {"throw": draft.throw_refusal, "bank": draft.bank_refusal},
        }
    return found
