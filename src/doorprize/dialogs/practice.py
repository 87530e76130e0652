"""Choosing what to practise."""

from doorprize.games.catalogue import GAMES
from doorprize.games.page import Page
from doorprize.hall.people.visit import Visit
from doorprize.hall.practice import drills, skill

from . import addresses
from .addresses import Place
from .context import Context
from .model import Button, Goto, Menu, Outcome, Reading, Values

PROGRESS = "progress"


def show(context: Context, place: Place, values: Values) -> Outcome:
    """With a topic in its address, it goes straight to that lesson."""
    if place.second == PROGRESS:
        return skill.caught_up(context.visit, lambda: _progress(context.visit, place))
    if place.second:
        return _begin(context.visit, place.second, replace=True)
    return skill.caught_up(context.visit, lambda: _menu(context.visit, place))


def submit(context: Context, place: Place, action: str, values: Values) -> Outcome:
    return _begin(context.visit, action, replace=False)


def _begin(visit: Visit, topic: str, *, replace: bool) -> Outcome:
    return drills.begin(
        visit, topic, lambda game: Goto(addresses.of_game(game, lesson=topic), replace=replace)
    )


def _progress(visit: Visit, place: Place) -> Reading:
    blocks = [block for game in GAMES.values() for block in skill.progress(visit, game)]
    page = Page(
        "Your progress", blocks or ["Finish a game or two without help, and your level will appear here."]
    )
    statistics = Button("statistics", "Your statistics", address="/scores/statistics", key="S")
    return Reading(place.address, page.title, page, buttons=[statistics])


def _menu(visit: Visit, place: Place) -> Menu:
    exercises = drills.exercises(visit, first=place.asks("first"))
    items = [Button(exercise.topic, exercise.title, exercise.note) for exercise in exercises]
    items.append(Button(PROGRESS, "Your progress", "Are you getting better?", f"/practice/{PROGRESS}", "P"))
    return Menu(place.address, "Practice", items, drills.level_in_words(visit))
