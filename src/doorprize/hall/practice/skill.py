"""Which opponent a player is most like, going by the reviews of their latest games."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from doorprize.games.catalogue import GAMES
from doorprize.games.listing import Listing
from doorprize.games.page import Block, Heading, Ladder
from doorprize.games.practice import Skill
from doorprize.store.results import Result

from ..jobs import Job
from ..people.visit import Visit
from ..table import reviews
from ..table.loading import stored_games

T = TypeVar("T")
GAMES_IN_A_LEVEL = 10
GAMES_IN_THE_GRAPH = 100
REVIEWED_AT_ONCE = 25  # games
MOVES_AT_ONCE = 5000  # A game for eight has four times the moves of one for two, and each takes longer.
FEWEST_DECISIONS = 15  # from which a level can be told


def measured(visit: Visit, game: Listing, most: int = GAMES_IN_A_LEVEL) -> list[Skill]:
    """List the player's skill in each of their latest games that measured it, oldest first."""
    if not (visit.player and game.ladder):
        return []
    # Some games measure nothing, such as those with hints, so look a little further back.
    results = visit.hall.store.results.latest(
        visit.player.id, game.scoring.categories, most + 2 * GAMES_IN_A_LEVEL
    )
    skills = [Skill.from_stored(result.skill or "") for result in results]
    usable = [skill for skill in skills if skill and skill.covers(game.ladder)]
    return list(reversed(usable[:most]))


def lately(visit: Visit, game: Listing) -> Skill | None:
    """Sum up the player's skill over their latest games, once they have played enough for it to mean something."""
    skill = Skill.over(measured(visit, game))
    return skill if skill.decisions >= FEWEST_DECISIONS else None


def most_like(visit: Visit, game: Listing) -> str | None:
    skill = lately(visit, game)
    return game.ladder[round(skill.level(game.ladder))] if skill else None


def in_words(visit: Visit, game: Listing) -> str:
    opponent = most_like(visit, game)
    return f"You play {game.title} like {game.full_name(opponent)}." if opponent else ""


def progress(visit: Visit, game: Listing) -> list[Block]:
    """Set out how the player compares with the next opponent up, and a graph of their level."""
    skill = lately(visit, game)
    if not skill:
        return []
    games = measured(visit, game, GAMES_IN_THE_GRAPH)
    level = round(skill.level(game.ladder))
    compared = game.ladder[min(level + 1, len(game.ladder) - 1)]
    rival = game.full_name(compared)
    who = rival if compared == game.ladder[level] else f"the next opponent up, {rival},"
    recent = min(len(games), GAMES_IN_A_LEVEL)
    lately_in_words = "last game" if recent == 1 else f"last {recent} games"
    blocks: list[Block] = [
        Heading(in_words(visit, game).rstrip(".")),
        f"In your {lately_in_words} without help, your choices lowered your chance of winning by "
        f"{skill.given / skill.decisions:.2%} each, on average. With the same dice, {who} would "
        f"have lowered it by {skill.opponents[compared] / skill.decisions:.2%}.",
    ]
    if len(games) > 1:
        spells = [games[max(last - GAMES_IN_A_LEVEL, 0) : last] for last in range(1, len(games) + 1)]
        levels = [Skill.over(spell).level(game.ladder) for spell in spells]
        blocks.append(Ladder("Who you played like, game by game", game.ladder, levels))
    return blocks


def caught_up(visit: Visit, then: Callable[[], T]) -> Job | T:
    """Do something that needs the player's skill, after reviewing any of their games that have not measured it."""
    hall = visit.hall
    waiting = [result.game for game in GAMES.values() for result in _unmeasured(visit, game)]
    games = stored_games(hall.store, waiting[:REVIEWED_AT_ONCE], MOVES_AT_ONCE)
    if not games:
        return then()

    def finish(findings: Sequence[list[reviews.Findings] | None]) -> T:
        for game, found in zip(games, findings, strict=True):
            reviews.save(hall.store, game.row, found, hall.calendar.today())
        return then()

    return Job(partial(reviews.findings_of_each, games), finish, "review")


def _unmeasured(visit: Visit, game: Listing) -> list[Result]:
    if not (visit.player and game.ladder):
        return []
    results = visit.hall.store.results.latest(visit.player.id, game.scoring.categories, GAMES_IN_THE_GRAPH)
    return [result for result in results if result.skill is None or reviews.is_out_of_date(result, game)]
