"""Composes a lesson: the solver picks its positions from simulated games."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from doorprize.games.page import Json

from ..computer.opponents import TEMPERS, best_first
from ..duel import play_out, thrower
from ..rules.position import Choice, Position
from ..rules.ruleset import STANDARD
from ..rules.scoring import Dice
from .habits import topic
from .items import CLEARLY_WRONG, item_of, state_of

if TYPE_CHECKING:
    from ..solver.solution import Solution

LENGTH = 6  # positions
MOST_OF_A_KIND = 4  # More with one kind of answer, and a player could give it without looking.
MOST_FROM_A_GAME = 2
MOST_GAMES = 60
TOO_OBVIOUS = 10 * CLEARLY_WRONG  # A wrong answer that costs this much tempts nobody.


class _AnswerKind(NamedTuple):
    """What a player could notice that several right answers have in common."""

    banks: bool
    keeps_everything: bool
    triple_is_new: bool  # Only the lesson on the held triple tells these apart.


def compose(solution: "Solution", wanted: str, secret: bytes) -> list[Json]:
    """Return the items of a lesson on the `wanted` topic."""
    by_kind: dict[_AnswerKind, list[Json]] = {}
    found = 0
    for kind, item in _candidates(solution, wanted, secret):
        alike = by_kind.setdefault(kind, [])
        if len(alike) < MOST_OF_A_KIND:
            alike.append(item)
            found += 1
        if found == LENGTH:
            break
    items = [item for alike in by_kind.values() for item in alike]
    # Sorting by the highest dice mixes the kinds of answer up.
    return sorted(items, key=lambda item: sorted(state_of(item).dice, reverse=True))


def _candidates(solution: "Solution", wanted: str, secret: bytes) -> Iterator[tuple[_AnswerKind, Json]]:
    """Yield positions that teach the topic, each with its kind of answer."""
    dice = thrower(secret)
    used: set[tuple[Dice, int]] = set()  # each throw, with the turn's points before it
    for _ in range(MOST_GAMES):
        game = play_out(STANDARD, [TEMPERS["classic"], TEMPERS["steady"]], dice)
        from_this_game = 0
        for state in game.states:
            if from_this_game == MOST_FROM_A_GAME:
                break
            if not state.dice or (state.dice, state.turn) in used:
                continue
            if kind := _kind_if_it_teaches(solution, state.position, wanted):
                from_this_game += 1
                used.add((state.dice, state.turn))
                yield kind, item_of(state, solution.outlook(state.position))


def _kind_if_it_teaches(solution: "Solution", position: Position, wanted: str) -> _AnswerKind | None:
    """Return the kind of the right answer, if the most tempting wrong one shows the `wanted` habit."""
    if len(position.choices) < 2:
        return None
    chances = solution.chances(position)
    ranked = [choice for choice, _ in best_first(position, chances)]
    best = ranked[0]
    most_points = max(choice.points for choice in ranked)
    tempting = [choice for choice in ranked[1:] if _tempts(choice, best, most_points, wanted)]
    if not tempting:
        return None
    cost = chances[best] - chances[tempting[0]]
    if not CLEARLY_WRONG <= cost < TOO_OBVIOUS or topic(position, tempting[0], chances) != wanted:
        return None
    return _AnswerKind(
        banks=best.then == "bank",
        keeps_everything=best.points == most_points,
        triple_is_new=wanted == "triple" and len(position.dice) > 3,
    )


def _tempts(choice: Choice, best: Choice, most_points: int, wanted: str) -> bool:
    if wanted == "keep":  # The temptation is to keep everything when that is wrong, or less when it is right.
        return choice.keep != best.keep and most_points in (choice.points, best.points)
    return choice.points == most_points or choice.keep == best.keep
