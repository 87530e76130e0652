"""Where a player stands on a game's ladder, from the reviews of their games."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from doorprize.games.catalogue import GAMES
from doorprize.games.listing import Listing
from doorprize.games.page import Block, Heading, Ladder
from doorprize.games.tuition import Skill
from doorprize.games.words import count

from ..jobs import Job
from ..people.visit import Visit
from ..table import reviews

T = TypeVar("T")

WINDOW, SHOWN = 10, 100  # games that make a level, and that the graph covers
AT_ONCE = 25  # games to catch up on
ENOUGH = 15  # decisions


def measured(visit: Visit, game: Listing, most: int = WINDOW) -> list[Skill]:
    """Oldest first."""
    if not (visit.player and game.ladder):
        return []
    results = visit.hall.store.results.latest(visit.player.id, game.scoring.categories, most + 2 * WINDOW)
    figures = [json.loads(result.skill or "null") for result in results]
    return [Skill(*each) for each in figures if each][most - 1 :: -1]


def lately(visit: Visit, game: Listing) -> Skill | None:
    skill = Skill.over(games) if (games := measured(visit, game)) else None
    return skill if skill and skill.decisions >= ENOUGH else None


def suggested(visit: Visit, game: Listing) -> str | None:
    """The opponent who would be an even match."""
    return game.ladder[round(skill.level)] if (skill := lately(visit, game)) else game.first_opponent


def in_words(visit: Visit, game: Listing) -> str:
    return (
        f"You play {game.title} like {game.ladder[round(skill.level)].title()}."
        if (skill := lately(visit, game))
        else ""
    )


def progress(visit: Visit, game: Listing) -> list[Block]:
    if not (skill := lately(visit, game)):
        return []
    games, rung = measured(visit, game, SHOWN), round(skill.level)
    levels = [Skill.over(games[max(n - WINDOW, 0) : n]).level for n in range(1, len(games) + 1)]
    above = min(rung + 1, len(game.ladder) - 1)
    above_you = game.ladder[above].title() + (", the next rung up," if above > rung else "")
    own, theirs = (f"{100 * each / skill.decisions:.2f}" for each in (skill.given, skill.rungs[above]))
    return [
        Heading(in_words(visit, game).rstrip(".")),
        f"In your last {count(min(len(games), WINDOW), 'game').removeprefix('1 ')} without help, you gave away {own} "
        f"points of chance a decision. With the same dice, {above_you} would have given away {theirs}.",
        *([Ladder("Game by game", game.ladder, levels)] if len(games) > 1 else []),
    ]


def caught_up(visit: Visit, then: Callable[[], T]) -> Job | T:
    """Once the games whose reviews were never looked at have been reviewed too."""
    hall, player = visit.hall, visit.player.id if visit.player else 0
    categories = [each for game in GAMES.values() if game.ladder for each in game.scoring.categories]
    waiting = [
        each.game for each in hall.store.results.latest(player, categories, SHOWN) if each.skill is None
    ]
    games = [reviews.stored_game(hall.store, game) for game in waiting[:AT_ONCE]]

    def finish(findings: Sequence[list[reviews.Findings] | None]) -> object:
        for game, found in zip(games, findings, strict=True):
            reviews.save(hall.store, game.row, found, hall.calendar.today())
        return then()

    return Job(partial(reviews.findings_of_each, games), finish, "review") if games else then()
