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
# Positions come back costliest first. One that is missed in a drill counts as this much chance of winning lost.
MISSED = 0.02
_AGAIN = Lesson("Your mistakes", "", "This one went wrong before. Find the best answer.")


class Exercise(NamedTuple):
    topic: str
    title: str
    note: str


def exercises(visit: Visit, first: str = "") -> list[Exercise]:
    """List what there is to practise: the topic given as `first`, then the player's mistakes, then their habits."""
    found = []
    habits = []
    for game in GAMES.values():
        recent = skill.lately(visit, game)
        habit = recent.habit if recent else ""
        habits.append(habit)
        if not game.practice:
            continue
        for topic, lesson in game.practice.lessons.items():
            note = "This has cost you the most lately" if topic == habit else lesson.note
            found.append(Exercise(topic, lesson.title, note))
    if due := sum(len(_due(visit, game)) for game in GAMES.values()):
        how_many = f", {AT_A_TIME} at a time" if due > AT_A_TIME else ""
        found.append(Exercise(MISTAKES, _AGAIN.title, f"{count(due, 'position')} to try again{how_many}"))
    return sorted(
        found, key=lambda each: (each.topic != first, each.topic != MISTAKES, each.topic not in habits)
    )


def level_in_words(visit: Visit) -> str:
    levels = [skill.in_words(visit, game) for game in GAMES.values()]
    if any(levels):
        return " ".join(level for level in levels if level)
    if any(_due(visit, game) for game in GAMES.values()):
        return ""
    return "Once you have played a game, you can try your own mistakes again here."


def begin(visit: Visit, topic: str, then: Callable[[int], object]) -> Job:
    """Make the job of setting out a drill on this topic. It hands the drill's ID to `then`."""
    for game in GAMES.values():
        due = _due(visit, game) if topic == MISTAKES else []
        if due:
            items = [json.loads(each) for each in due[:AT_A_TIME]]
            return Job(items.copy, partial(_set_out, visit, game, _AGAIN, then))
        if game.practice and topic in game.practice.lessons:
            compose = partial(game.practice.compose, topic, new_secret(), DISK)
            return Job(compose, partial(_set_out, visit, game, game.practice.lessons[topic], then), "review")
    if topic == MISTAKES:
        raise Refusal("None of your mistakes is waiting. Play a game, or try a lesson.")
    raise unknown("lesson", topic, [each.topic for each in exercises(visit)])


def answer(visit: Visit, table: Table, seen: int, moves: Sequence[str]) -> None:
    """Play a move in a drill. A position that is answered rightly is done with, and a missed one is due tomorrow."""
    hall = visit.hall
    drill = table.game
    player = table.seats[0].player or 0
    assert isinstance(drill, Drill)
    with hall.store.transaction():
        table.play(seen, moves)
        if drill.state.answer:
            item = json.dumps(drill.items[drill.state.at])
            if drill.state.marks[-1]:
                hall.store.puzzles.remove(player, drill.kind, item)
            else:
                tomorrow = hall.calendar.today(days_ago=-1)
                hall.store.puzzles.add(player, drill.kind, item, MISSED, tomorrow)


def _due(visit: Visit, game: Listing) -> list[str]:
    hall = visit.hall
    return hall.store.puzzles.due(visit.player.id, game.kind, hall.calendar.today()) if visit.player else []


def _set_out(
    visit: Visit, game: Listing, lesson: Lesson, then: Callable[[int], object], items: list[Json]
) -> object:
    assert game.practice
    hall = visit.hall
    like = game.practice.drill([""], {"title": lesson.title, "lead": lesson.lead, "items": items})
    with hall.store.transaction():
        player = visit.stored().id
        hall.store.games.forget_practice(player)
        drill = hall.new_table(like, [SeatRow(visit.name, player)], Terms(chance="script"), b"")
    return then(drill.id)
