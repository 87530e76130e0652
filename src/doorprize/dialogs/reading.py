"""Pages that only tell: the scores, and how to play."""

from typing import NamedTuple

from doorprize.games.catalogue import GAMES
from doorprize.games.errors import unknown
from doorprize.hall.pads import families
from doorprize.hall.practice import skill
from doorprize.hall.rivals import older_games
from doorprize.hall.rivals import page as rivals
from doorprize.hall.scores import history, seasons
from doorprize.hall.scores.pages import PAGES

from .addresses import NoSuchPage, Place
from .context import Context
from .model import Button, Outcome, Reading, Values


class _ScoreTab(NamedTuple):
    page: str  # its name among the hall's pages
    label: str
    word: str  # what to type for it


# These go by the last step of their addresses.
_SCORES = {
    "hall-of-fame": _ScoreTab("Hall of fame", "All time", "all"),
    "this-month": _ScoreTab("This month", "Month", "month"),
    "daily": _ScoreTab("Daily", "Daily", "daily"),
    "families": _ScoreTab("Families", "Families", "families"),
    "statistics": _ScoreTab("Statistics", "You", "you"),
    "rivals": _ScoreTab("Rivals", "Rivals", "rivals"),
}


def show(context: Context, place: Place, values: Values) -> Outcome:
    if place.first == "help":
        return _help(place.second.lower() or next(iter(GAMES)))
    if place.second and place.second not in _SCORES:
        raise unknown("table", place.second, _SCORES)
    visit = context.visit
    if place.second == "rivals":
        return older_games.caught_up(visit, lambda: _rivals(context, place))
    return families.caught_up(visit, lambda: skill.caught_up(visit, lambda: _scores(context, place.second)))


def submit(context: Context, place: Place, action: str, values: Values) -> Outcome:
    raise NoSuchPage


def _tab(word: str, label: str, address: str, *, is_open: bool) -> Button:
    return Button(word, label, address=address, look="main" if is_open else "plain")


def _scores(context: Context, wanted_tab: str) -> Reading:
    has_families = bool(families.of(context.visit))
    open_tab = wanted_tab or _first_tab(context, has_families=has_families)
    tabs = _tabs_of_scores(context, open_tab, has_families=has_families)
    page = PAGES[_SCORES[open_tab].page](context.visit)
    buttons = []
    if context.visit.guest and open_tab not in ("statistics", "families"):
        buttons.append(Button("sign-up", "Sign up to be listed", address="/account/name", key="N"))
    return Reading(f"/scores/{open_tab}", "Scores", page, tabs, buttons, live=True)


def _rivals(context: Context, place: Place) -> Reading:
    tabs = _tabs_of_scores(context, "rivals", has_families=bool(families.of(context.visit)))
    return Reading(place.address, "Scores", rivals.page(context.visit, first=place.asks("first")), tabs)


def _tabs_of_scores(context: Context, open_tab: str, *, has_families: bool) -> list[Button]:
    return [
        _tab(word, label, f"/scores/{tab}", is_open=tab == open_tab)
        for tab, (_, label, word) in _score_tabs(context).items()
        if tab != "families" or has_families or tab == open_tab
    ]


def _score_tabs(context: Context) -> dict[str, _ScoreTab]:
    """Tables that have been started again are no longer those of all time."""
    season = seasons.running(context.visit.hall, context.visit.realm)
    if not season.began:
        return _SCORES
    return _SCORES | {"hall-of-fame": _ScoreTab("Hall of fame", seasons.season_name(season.number), "season")}


def _first_tab(context: Context, *, has_families: bool) -> str:
    """Someone whose last game was on the score pad has come to see their family's standings."""
    return "families" if has_families and history.last_game_had_real_dice(context.visit) else "hall-of-fame"


def _help(topic: str) -> Reading:
    """The topic is a game, or one of a game's presets."""
    games = {name: game for game in GAMES.values() for name in (game.kind, game.word, *game.presets)}
    if topic not in games:
        raise unknown("topic", topic, games)
    game = games[topic]
    tabs = [
        _tab(each.word, each.title, f"/help/{each.kind}", is_open=each is game) for each in GAMES.values()
    ]
    page = game.unplayed(topic if topic in game.presets else None).help()
    study = game.looks if game.study else ""
    return Reading(f"/help/{topic}", "How to play", page, tabs, keys=game.flow.keys_page, study=study)
