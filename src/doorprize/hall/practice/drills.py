"""What there is to practise, beginning a drill, and bringing back what was missed."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from doorprize.config.solution_cache import DISK
from doorprize.games.catalogue import GAMES
from doorprize.games.errors import Refusal, unknown
from doorprize.games.listing import Listing
from doorprize.games.page import Json
from doorprize.games.practice import Drill, Lesson
from doorprize.games.words import count
from doorprize.store.games import SeatRow, Terms

from ..jobs import Job
from ..people.visit import Visit
from ..table.chance import new_secret
from ..table.table import Table
from . import skill

MISTAKES = "mistakes"
AT_A_TIME = 8
MISSED = 0.02  # how much a missed position weighs against the errors of real games, as chance given away
_AGAIN = Lesson("Your mistakes", "", "This one went wrong before. Find the best answer.")


class Exercise(NamedTuple):
    topic: str
    title: str
    note: str


def exercises(visit: Visit, first: str = "") -> list[Exercise]:
    """The most useful first, unless a topic is given."""
    found, habits = [], []
    for game in GAMES.values():
        habits.append(habit := lately.habit if (lately := skill.lately(visit, game)) else "")
        for topic, lesson in game.practice.lessons.items() if game.practice else ():
            found.append(
                Exercise(
                    topic, lesson.title, "Your costliest habit lately" if topic == habit else lesson.note
                )
            )
    if due := sum(len(_due(visit, game)) for game in GAMES.values()):
        found.append(Exercise(MISTAKES, _AGAIN.title, f"{count(due, 'position')} to try again"))
    return sorted(
        found, key=lambda each: (each.topic != first, each.topic != MISTAKES, each.topic not in habits)
    )


def level_in_words(visit: Visit) -> str:
    said = " ".join(filter(None, (skill.in_words(visit, game) for game in GAMES.values())))
    if said or any(_due(visit, game) for game in GAMES.values()):
        return said
    return "Once you have played a game, your own mistakes come back here to solve."


def begin(visit: Visit, topic: str, then: Callable[[int], object]) -> Job:
    """`then` is given the drill's ID."""
    for game in GAMES.values():
        if topic == MISTAKES and (due := _due(visit, game)):
            items = [json.loads(each) for each in due[:AT_A_TIME]]
            return Job(items.copy, partial(_set_out, visit, game, _AGAIN, then))
        if game.practice and (lesson := game.practice.lessons.get(topic)):
            compose = partial(game.practice.compose, topic, new_secret(), DISK)
            return Job(compose, partial(_set_out, visit, game, lesson, then), "review")
    if topic == MISTAKES:
        raise Refusal("None of your mistakes is waiting. Play a game, or try a lesson.")
    raise unknown("lesson", topic, [each.topic for each in exercises(visit)])


def answer(visit: Visit, table: Table, seen: int, moves: Sequence[str]) -> None:
    """What is answered rightly is done with. What is missed comes back the next day."""
    hall, drill, player = visit.hall, table.game, table.seats[0].player or 0
    assert isinstance(drill, Drill)
    with hall.store.transaction():
        table.play(seen, moves)
        if drill.state.answer:
            item = json.dumps(drill.items[drill.state.at])
            if drill.state.marks[-1]:
                hall.store.puzzles.remove(player, drill.kind, item)
            else:
                hall.store.puzzles.add(player, drill.kind, item, MISSED, hall.calendar.today(-1))


def _due(visit: Visit, game: Listing) -> list[str]:
    hall = visit.hall
    return hall.store.puzzles.due(visit.player.id, game.kind, hall.calendar.today()) if visit.player else []


def _set_out(
    visit: Visit, game: Listing, lesson: Lesson, then: Callable[[int], object], items: list[Json]
) -> object:
    assert game.practice
    hall, like = (
        visit.hall,
        game.practice.drill([""], {"title": lesson.title, "lead": lesson.lead, "items": items}),
    )
    with hall.store.transaction():
        hall.store.games.forget_practice(player := visit.stored().id)
        drill = hall.new_table(like, [SeatRow(visit.name, player)], Terms(chance="script"), b"")
    return then(drill.id)
