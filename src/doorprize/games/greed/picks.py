"""Every way of picking from a throw, and where each tap leads. The page walks this graph, and needs no rule."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial

from ..errors import Refusal
from ..page import Json
from ..words import listed
from .rules.draft import TAKES, Draft
from .rules.position import Position
from .rules.scoring import packed
from .view import all_scored_banner


def graph(position: Position) -> dict[str, Json]:
    """Describe every draft that can be reached. The key of each is the places of its dice, such as "025"."""
    # Of the scores, only having opened matters here, and once a turn is worth banking its points change only the
    # totals. So many players can share one cached answer.
    opened = int(position.you > 0)
    turn = min(position.turn, position.rules.least_bank(opened))
    shared = _graph(
        replace(position, seat=0, you=opened, them=0, turn=turn, busts=0, their_busts=0, _rest=None)
    )
    return {key: draft | {"total": draft["total"] + position.turn - turn} for key, draft in shared.items()}


@lru_cache(maxsize=1024)
def _graph(position: Position) -> dict[str, Json]:
    found: dict[str, Json] = {}
    waiting = [Draft(position)]

    def link(pick: Callable[[], Draft]) -> Json:
        """Say where a pick leads or why it is refused, and queue the draft that it leads to."""
        try:
            picked = pick()
        except Refusal as refusal:
            return {"refusal": str(refusal)}
        waiting.append(picked)
        return {"to": _key(picked)}

    while waiting:
        draft = waiting.pop()
        if _key(draft) in found:
            continue
        taps = [link(partial(draft.toggle, place)) for place in range(len(position.dice))]
        keys: Json = {key: link(partial(draft.take, key)) for key in TAKES}
        keys["all"] = link(draft.take_all)
        found[_key(draft)] = {
            "keep": packed(draft.keep),
            "total": draft.total,
            "left": draft.left,
            "banner": all_scored_banner(position.rules) if draft.all_scored else "",
            "reminder": draft.reminder,
            "offers": [{"key": each.key, "name": each.name, "points": each.points} for each in draft.offers],
            "taps": taps,
            "keys": keys,
            "refusals": {"throw": draft.throw_refusal, "bank": draft.bank_refusal},
        }
    # A screen reader is told this once, before any pick, so the other drafts do without it.
    found[""]["on_the_table"] = _on_the_table(Draft(position))
    return found


def _on_the_table(draft: Draft) -> str:
    scorers = draft.scorers
    return f"On the table: {listed(scorers)}." if scorers else ""


def _key(draft: Draft) -> str:
    return packed(sorted(draft.places))
