"""Views and pages as JSON. Only views go in, so nothing unseen can come out."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from doorprize.games.concentration import view as boxes
from doorprize.games.concentration.digits import Slice
from doorprize.games.concentration.state import LETTERS
from doorprize.games.errors import Refusal
from doorprize.games.greed import view as dice
from doorprize.games.greed.rules.draft import TAKES, Draft
from doorprize.games.greed.rules.position import Position
from doorprize.games.page import Page

Json = dict[str, Any]


def page(shown: Page) -> Json:
    blocks = [
        {"kind": "text", "text": block}
        if isinstance(block, str)
        else {"kind": type(block).__name__.lower(), **block._asdict()}
        for block in shown.blocks
    ]
    return {"title": shown.title, "blocks": blocks}


def view(seen: dice.View | boxes.View) -> Json:
    return _greed(seen) if isinstance(seen, dice.View) else _concentration(seen)


def part(uncovered: Slice) -> Json:
    return uncovered._asdict()


def drafts(position: Position) -> dict[str, Json]:
    """Every way of picking from a throw, by the places picked, with where each tap or key leads.

    The page walks this graph, and so needs no rule of its own.
    """
    # Of the scores, only having opened matters here, so many players can share one answer.
    return _drafts(replace(position, seat=0, you=min(position.you, 1), them=0))


@lru_cache(maxsize=1024)
def _drafts(position: Position) -> dict[str, Json]:
    found: dict[str, Json] = {}
    waiting = [Draft(position)]

    def lead(step: Callable[..., Draft], *arguments: object) -> Json:
        try:
            waiting.append(step(*arguments))
        except Refusal as refusal:
            return {"refusal": str(refusal)}
        return {"to": _key(waiting[-1])}

    while waiting:
        if _key(draft := waiting.pop()) in found:
            continue
        found[_key(draft)] = {
            "keep": "".join(map(str, draft.keep)),
            "points": draft.points,
            "total": draft.total,
            "left": draft.left,
            "banner": dice.ALL_SCORED if draft.all_scored else "",
            "reminder": draft.reminder,
            "offers": [
                {"key": offer.key, "name": offer.name, "points": offer.points} for offer in draft.offers
            ],
            "taps": [lead(draft.toggle, place) for place in range(len(draft.position.dice))],
            "keys": {key: lead(draft.take, key) for key in TAKES} | {"all": lead(draft.take_all)},
            "refusals": {"throw": draft.throw_refusal, "bank": draft.bank_refusal},
        }
    return found


def _key(draft: Draft) -> str:
    return "".join(map(str, sorted(draft.places)))


def _greed(seen: dice.View) -> Json:
    shape = {key: value for key, value in seen._asdict().items() if key not in ("rules", "position")}
    sides = [side._asdict() | {"to_open": 0 if side.score else seen.rules.opening} for side in seen.sides]
    return shape | {
        "taken": sorted(seen.taken),
        "sides": sides,
        "target": seen.rules.target,
        "over": seen.over,
    }


def _concentration(seen: boxes.View) -> Json:
    values = seen.open | seen.pair
    shape = {
        key: value
        for key, value in seen._asdict().items()
        if key not in ("slices", "cleared", "open", "pair")
    }
    shape["boxes"] = [
        {
            "letter": letter,
            "value": values.get(box),
            "part": under and part(under),
            "cleared": box in seen.cleared,
        }
        for box, (letter, under) in enumerate(zip(LETTERS, seen.slices, strict=True))
    ]
    return shape
