"""Routes that only tell: reviews, tables, help and advice."""

from functools import partial

from doorprize.fronts.web import shapes
from doorprize.fronts.web.shapes import Json
from doorprize.games.concentration.digits import DIGITS
from doorprize.games.concentration.help import INSTRUCTIONS
from doorprize.games.errors import Refusal, unknown
from doorprize.games.greed.coach import advice as coach
from doorprize.games.greed.coach import review as greed_review
from doorprize.games.greed.game import Greed
from doorprize.games.greed.help import help_page
from doorprize.games.greed.rules.house import preset
from doorprize.games.greed.rules.position import described
from doorprize.games.words import percent
from doorprize.hall import solutions
from doorprize.hall.jobs import Job
from doorprize.hall.play import reviews
from doorprize.hall.play.sitting import Seat
from doorprize.hall.scores import career, pages

from .request import Ask

_TABS = {name.lower().replace(" ", "-"): page for name, page in pages.TABLES.items()}


def history(ask: Ask) -> Json:
    return {"games": [entry._asdict() for entry in career.history(ask.visit)]}


def review(ask: Ask) -> Job:
    if not ask.seat.table.game.over:
        raise Refusal("The review comes when the game is over.")
    return reviews.review_job(ask.seat.table, partial(_review, ask.seat, ask.message.has("brief")))


def dice_check(ask: Ask) -> Json:
    table = ask.seat.table
    return {"page": shapes.page(pages.dice_check(table)), "exportable": table.revealed is not None}


def record(ask: Ask) -> Json:
    return ask.seat.table.record()


def tables(ask: Ask) -> Json:
    if (tab := ask.message.text("tab")) not in _TABS:
        raise unknown("table", tab, _TABS)
    return {"page": shapes.page(_TABS[tab](ask.visit))}


def help_on(ask: Ask) -> Json:
    if (topic := ask.message.text("topic")) == "concentration":
        return {
            "page": shapes.page(INSTRUCTIONS),
            "digits": [list(map(shapes.part, parts)) for parts in DIGITS],
        }
    return {"page": shapes.page(help_page(preset(topic)))}


def advice(ask: Ask) -> Job:
    text = ask.message.text
    position = described(
        ask.rules,
        text("dice"),
        you=text("you", "") or 0,
        them=text("them", "") or 0,
        seat=text("seat"),
        turn=text("turn", "") or 0,
        held=text("held", "") or None,
    )
    return Job(
        lambda: coach.advise(solutions.solved(position.rules), position),
        lambda given: {"page": shapes.page(given.page())},
    )


def _review(seat: Seat, brief: bool, done: reviews.Review) -> Json:
    game, withhold = seat.table.game, seat.table.embargoed
    shape: Json = {"kind": game.kind, "own": seat.own, "verdict": done.verdict(seat.own), "notes": {}}
    if isinstance(done, greed_review.Review):
        shape |= {"chances": done.chances_of(seat.own), "grade": done.players[seat.own].grade}
        shape["notes"] = {
            mistake.number: {"own": number == seat.own, "text": f"Played: {mistake.played}. {mistake}"}
            for number, player in enumerate(done.players)
            for mistake in player.mistakes
        }
    if brief:
        return shape
    shape["words"] = [percent(chance) for chance in shape.get("chances", [])]
    numbers = range(len(game.moves) + 1)
    views = [
        game.view(n, (seat.own,)) if isinstance(game, Greed) else game.view(n, withhold=withhold)
        for n in numbers
    ]
    return shape | {"page": shapes.page(done.page(seat.own)), "views": list(map(shapes.view, views))}
