"""Every seat's chance of winning at any moment of a game: exact for two players, and an estimate for more."""

from functools import lru_cache
from typing import TYPE_CHECKING

from doorprize.games.words import percent, roughly

from ..rules.ruleset import STEP
from ..rules.standing import Standing
from ..rules.state import State

if TYPE_CHECKING:
    from ..solver.groups import Groups
    from ..solver.layout import Floats
    from ..solver.solution import Outlook, Solution

LEVELS_SEARCHED = 400
LEVELS_SHARED = 100  # The moments of one turn within so many levels use the same worths.
NEGLIGIBLE = 1e-9


def in_words(chance: float, players: int) -> str:
    """Write a chance. In a group it is an estimate, and says so."""
    return percent(chance) if players == 2 else roughly(chance)


def of_every_seat(solution: "Solution", state: State, outlook: "Outlook | None" = None) -> list[float]:
    """Return each seat's chance, with best play from here. The turn's `outlook` saves time.

    A shared first place is split, so the chances add up to 1.
    """
    if state.over:
        places = state.places
        return [1 / places.count(1) if place == 1 else 0.0 for place in places]
    movers = _movers_chance(solution, state, outlook)
    if len(state.sides) == 2:
        return [movers, 1 - movers] if state.seat == 0 else [1 - movers, movers]

    chances = [0.0] * len(state.sides)
    for seat, share in zip(state.playing, _shared_out(solution, state, movers), strict=True):
        chances[seat] = share
    return chances


def _movers_chance(solution: "Solution", state: State, outlook: "Outlook | None") -> float:
    position = state.position
    is_starting = not state.dice and not state.turn
    if is_starting and len(state.sides) == 2:
        return solution.start(state.seat, position.you, position.them, position.busts, position.their_busts)
    if outlook is None:
        outlook = solution.outlook(position)
    if state.dice:
        return max(outlook.chances(position).values())

    by_throwing = outlook.throw(state.turn, state.hand)
    must_throw = state.rules.hot_dice == "must" and state.hand.dice == state.rules.dice
    if is_starting or must_throw:
        return by_throwing
    return max(outlook.bank(state.turn), by_throwing)


def _shared_out(solution: "Solution", state: State, movers: float) -> list[float]:
    """Share what the mover does not have among the others who are playing.

    The turn is taken to end either in a bust or in the least bank that is worth the mover's chance, each as often as
    gives the mover that chance.
    """
    standing = Standing.of(state.position)
    mover = standing.mover
    groups = solution.groups
    level = state.turn // STEP
    floor = level - level % LEVELS_SHARED
    worths, bust = _ends_of_the_turn(groups, standing, floor)
    worths = worths[level - floor :]
    enough = worths >= min(movers, worths.max()) - NEGLIGIBLE
    banked = groups.after_a_bank(standing, level + int(enough.argmax()))

    gain = banked[mover] - bust[mover]
    how_often = min(max((movers - bust[mover]) / gain, 0), 1) if gain > NEGLIGIBLE else 1
    shares = how_often * banked + (1 - how_often) * bust
    shares[mover] = 0
    if shares.sum() < NEGLIGIBLE:
        shares[standing.rivals] = bust[standing.rivals] + NEGLIGIBLE
    shares *= (1 - movers) / shares.sum()
    shares[mover] = movers
    return [float(share) for share in shares]


@lru_cache(maxsize=16)
def _ends_of_the_turn(groups: "Groups", standing: Standing, floor: int) -> tuple["Floats", "Floats"]:
    """Return the mover's share after each bank from that level up, and everyone's after a bust."""
    from ..solver.groups import GroupTurn

    return groups.bank_worths(GroupTurn(standing, floor), LEVELS_SEARCHED), groups.after_a_bust(standing)
