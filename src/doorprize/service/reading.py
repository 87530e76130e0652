"""Routes that only tell: history, reviews, scores and help."""

from doorprize.games.catalogue import GAMES
from doorprize.games.errors import Refusal, unknown
from doorprize.games.listing import Review
from doorprize.games.page import Json
from doorprize.games.words import percent
from doorprize.hall.jobs import Job
from doorprize.hall.practice import drills, skill
from doorprize.hall.scores.history import history
from doorprize.hall.scores.pages import PAGES

from .request import Request

MOST_SEAT_VIEWS = 800  # views times seats, in one answer; the page asks for more as it steps on

_TABS = {name.lower().replace(" ", "-"): page for name, page in PAGES.items()}
_TOPICS = {topic: game for game in GAMES.values() for topic in game.presets or [game.kind]}


def games(request: Request) -> Json:
    entries, older = history(request.visit, before=request.message.number("before", 0))
    return {"games": [entry._asdict() for entry in entries], "older": older}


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
            "kind": game.kind,
            "looks": sitting.table.listing.looks,
            "own": own,
            "verdict": done.verdict(own),
            "grade": done.grade(own),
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
            "first": first,
            "moves": len(game.moves),
        }

    return sitting.review(answer)


def dice_check(request: Request) -> Json:
    sitting = request.sitting
    return {"page": sitting.dice_check().as_json(), "exportable": sitting.table.revealed is not None}


def record(request: Request) -> Json:
    return request.sitting.table.record()


def scores(request: Request) -> Json | Job:
    if (tab := request.message.text("tab")) not in _TABS:
        raise unknown("table", tab, _TABS)
    return skill.caught_up(request.visit, lambda: {"page": _TABS[tab](request.visit).as_json()})


def practice(request: Request) -> Json | Job:
    def answer() -> Json:
        exercises = [each._asdict() for each in drills.exercises(request.visit)]
        return {"standing": drills.level_in_words(request.visit), "exercises": exercises}

    return skill.caught_up(request.visit, answer)


def help_on(request: Request) -> Json:
    if not (game := _TOPICS.get(topic := request.message.text("topic").lower())):
        raise unknown("topic", topic, _TOPICS)
    sitting = request.sitting if request.message.has("id") else None  # whose players and dice it is about
    return {
        "page": (sitting.game if sitting else game.unplayed(topic)).help().as_json(),
        "keys": (sitting.flow if sitting else game.flow).keys_page.as_json(),
        **game.study,
    }
