"""Choosing what to practise."""

from functools import partial
from typing import TYPE_CHECKING

from doorprize.games.listing import Review
from doorprize.hall.jobs import Job
from doorprize.hall.people.visit import Visit
from doorprize.hall.practice import drills, skill

from ..session import Item, Session
from .model import Menu, OpenGame

if TYPE_CHECKING:
    from doorprize.hall.play.sitting import Sitting


def practice(visit: Visit, first: str = "") -> Job | Menu:
    def items() -> list[Item]:
        return [
            Item(str(number), topic, title, note, partial(drills.begin, visit, topic, OpenGame))
            for number, (topic, title, note) in enumerate(drills.exercises(visit, first), 1)
        ]

    return skill.caught_up(visit, partial(Menu, "Practice", items, partial(drills.level_in_words, visit)))


def practice_after(session: Session, sitting: "Sitting", review: Review | None) -> object:
    """A drill goes back to the menu that it came from. After a game, the lesson that it calls for is first."""
    if not sitting.table.practice:
        return practice(session.visit, review.lesson(sitting.own) if review else "")
    session.pop()
    return None
