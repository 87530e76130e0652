"""Greed's own route: advice for a throw of real dice."""

from doorprize.config.rulebook import solution
from doorprize.games.greed.coach.advice import advise
from doorprize.games.greed.rules.house import preset
from doorprize.games.greed.rules.position import described
from doorprize.hall.jobs import Job

from .request import Request


def advice(request: Request) -> Job:
    text = request.message.text
    points = {key: text(key, "") or 0 for key in ("you", "them", "turn")}
    position = described(
        preset(text("rules", "greed")),
        text("dice"),
        seat=text("seat"),
        held=text("held", "") or None,
        **points,
    )
    return Job(
        lambda: advise(solution(position.rules), position), lambda given: {"page": given.page().as_json()}
    )
