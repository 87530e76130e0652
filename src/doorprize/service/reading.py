"""The routes that only tell about a game: its help, its review, its sheet, its check and its record."""

from functools import partial

from doorprize.games.catalogue import listing
from doorprize.games.errors import Refusal
from doorprize.games.listing import Review
from doorprize.games.page import Json
from doorprize.hall.jobs import Job
from doorprize.hall.pads import files
from doorprize.hall.play.sitting import Sitting

from .request import Request

MOST_SEAT_VIEWS = 800  # A view grows with its seats, so one answer holds at most this many views times seats.
ROUNDS_AT_ONCE = 40
MOST_ROUNDS_PRINTED = 300


def review(request: Request) -> Json | Job:
    """Look back on a finished game: in `brief` for its ending, or else whole, with views from the `first` on."""
    sitting = request.sitting
    if not sitting.game.over:
        raise Refusal("The review comes when the game is over.")
    if not request.message.has("brief"):
        return sitting.review(partial(_whole_review, sitting, request.message.number("first", 0)))
    if not sitting.game.solved:  # The ending alone is no reason to work out the odds of new rules.
        return {"verdict": ""}
    return sitting.review(partial(_brief_review, sitting))


def _reads_as_you(sitting: Sitting) -> bool:
    """Say whether the reader is one player, and not a watcher or several people at one device."""
    return len(sitting.viewer.seats) == 1


def _brief_review(sitting: Sitting, done: Review) -> Json:
    own = sitting.own
    return {
        "verdict": done.verdict(own),
        "whose": "" if _reads_as_you(sitting) else sitting.game.names[own],
        "chances": done.chances_of(own) or None,
        "even": done.even_chance,
        "notes": {move: note._asdict() for move, note in done.move_notes(own).items()},
    }


def _whole_review(sitting: Sitting, first: int, done: Review) -> Json:
    game = sitting.game.as_played()
    viewer = sitting.viewer
    most_views = MOST_SEAT_VIEWS // max(len(game.names), 2)
    numbers = range(first, min(first + most_views, len(game.states)))
    return _brief_review(sitting, done) | {
        "looks": sitting.table.listing.looks,
        "own": sitting.own,
        "lesson": _lesson(sitting, done),
        "page": done.page(sitting.own, own=_reads_as_you(sitting)).as_json(),
        "words": [done.chance_in_words(chance) for chance in done.chances_of(sitting.own)],
        "views": [game.view(number, viewer).as_json() for number in numbers],
        "moves": len(game.moves),
    }


def _lesson(sitting: Sitting, done: Review) -> Json | None:
    """Name the lesson that would help the player most. A watcher is offered none."""
    practice = sitting.table.listing.practice
    if not practice or not sitting.viewer.seats:
        return None
    topic = done.lesson(sitting.own)
    if not topic:
        return None
    return {"topic": topic, "title": practice.lessons[topic].title}


def sheet(request: Request) -> Json:
    """Give some rounds of the score sheet, up to the `last` that is asked for or else the latest."""
    whole = files.sheet_of(request.sitting.table)
    last = min(request.message.number("last", whole.rounds), whole.rounds)
    return whole.part(last - ROUNDS_AT_ONCE + 1, last).as_json()


def sheet_to_keep(request: Request) -> Json:
    """Give the score sheet in each of the forms in which it can be shared or saved."""
    table = request.sitting.table
    whole = files.sheet_of(table)
    picture = files.as_a_picture(table)
    return {
        "result": whole.result,
        "about": files.about(table),
        "file_name": files.name_for(table),
        "sheet": whole.latest(MOST_ROUNDS_PRINTED).as_json(),
        "csv": files.as_csv(table),
        "picture": {
            **picture._asdict(),
            "boxes": [box._asdict() for box in picture.boxes],
            "labels": [label._asdict() for label in picture.labels],
        },
    }


def dice_check(request: Request) -> Json:
    sitting = request.sitting
    return {"page": sitting.dice_check().as_json(), "exportable": sitting.table.revealed is not None}


def record(request: Request) -> Json:
    return request.sitting.table.record()


def help_with_a_game(request: Request) -> Json:
    sitting = request.sitting
    return {"page": sitting.game.help().as_json(), "keys": sitting.flow.keys_page.as_json()}


def study(request: Request) -> Json:
    """Give the picture that goes with a kind of game, such as the digit chart."""
    return listing(request.message.text("kind")).study
