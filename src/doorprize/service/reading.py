"""Routes that only tell about a game: its help, its review, its check and its record."""

from doorprize.games.catalogue import listing
from doorprize.games.errors import Refusal
from doorprize.games.listing import Review
from doorprize.games.page import Json
from doorprize.games.words import percent
from doorprize.hall.jobs import Job

from .request import Request

MOST_SEAT_VIEWS = 800  # views times seats, in one answer; the page asks for more as it steps on


def review(request: Request) -> Json | Job:
    sitting = request.sitting
    game, own = sitting.game.as_played(), sitting.own
    if not game.over:
        raise Refusal("The review comes when the game is over.")

    if request.message.has("brief") and not sitting.game.solved:  # nobody has asked for it yet
        return {"verdict": ""}

    def answer(done: Review) -> Json:
        chances = done.chances_of(own)
        shape: Json = {
            "looks": sitting.table.listing.looks,
            "own": own,
            "verdict": done.verdict(own),
        }
        practice, topic = sitting.table.listing.practice, done.lesson(own) if sitting.viewer.seats else ""
        shape |= {
            "whose": "" if len(sitting.viewer.seats) == 1 else game.names[own],
            "lesson": {"topic": topic, "title": practice.lessons[topic].title}
            if practice and topic
            else None,
            "chances": chances or None,
            "notes": {n: each._asdict() for n, each in done.move_notes(own).items()},
        }
        if request.message.has("brief"):
            return shape
        viewer, first = sitting.viewer, request.message.number("first", 0)
        numbers = range(len(game.states))[first:][: MOST_SEAT_VIEWS // max(len(game.names), 2)]
        views = [game.view(number, viewer).as_json() for number in numbers]
        return shape | {
            "page": done.page(own, own=len(sitting.viewer.seats) == 1).as_json(),
            "words": list(map(percent, chances)),
            "views": views,
            "moves": len(game.moves),
        }

    return sitting.review(answer)


def dice_check(request: Request) -> Json:
    sitting = request.sitting
    return {"page": sitting.dice_check().as_json(), "exportable": sitting.table.revealed is not None}


def record(request: Request) -> Json:
    return request.sitting.table.record()


def help_with_a_game(request: Request) -> Json:
    sitting = request.sitting
    return {"page": sitting.game.help().as_json(), "keys": sitting.flow.keys_page.as_json()}


def study(request: Request) -> Json:
    return listing(request.message.text("kind")).study
