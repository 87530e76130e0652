"""Choosing what to practise."""

from doorprize.hall.people.visit import Visit
from doorprize.hall.practice import drills, skill

from . import addresses
from .addresses import Place
from .context import Context
from .model import Button, Goto, Menu, Outcome, Values


def show(context: Context, place: Place, values: Values) -> Outcome:
    """With a topic in its address, it goes straight to that lesson."""
    if place.second:
        return _begin(context.visit, place.second, replace=True)
    return skill.caught_up(context.visit, lambda: _menu(context.visit, place))


def submit(context: Context, place: Place, action: str, values: Values) -> Outcome:
    return _begin(context.visit, action, replace=False)


def _begin(visit: Visit, topic: str, *, replace: bool) -> Outcome:
    return drills.begin(
        visit, topic, lambda game: Goto(addresses.of_game(game, lesson=topic), replace=replace)
    )


def _menu(visit: Visit, place: Place) -> Menu:
    exercises = drills.exercises(visit, first=place.asks("first"))
    items = [Button(exercise.topic, exercise.title, exercise.note) for exercise in exercises]
    items.append(Button("progress", "Your progress", "Are you getting better?", "/scores/statistics", "P"))
    return Menu(place.address, "Practice", items, drills.level_in_words(visit))
