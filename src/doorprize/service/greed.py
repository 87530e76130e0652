"""Greed's own route: advice for a throw of real dice."""

from doorprize.config.solution_cache import DISK
from doorprize.games.greed.coach.advice import advise
from doorprize.games.greed.game import Greed
from doorprize.games.greed.rules.house import preset
from doorprize.games.greed.rules.position import parse_position
from doorprize.games.page import Json

from .request import Request


def advice(request: Request) -> Json:
    text = request.message.text
    points = {key: text(key, "") or 0 for key in ("you", "them", "turn")}
    position = parse_position(
        preset(text("rules", "greed")),
        text("dice"),
        seat=text("seat"),
        held=text("held", "") or None,
        **points,
    )
    game = Greed(("", ""), position.rules, solution_cache=DISK)
    return {"page": advise(game.solution, position).page().as_json()}
