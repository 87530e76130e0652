"""The items of a drill: positions with the cost of every answer. For a lesson, the solver picks them from games."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from doorprize.games.page import Json

from ..computer.opponents import TEMPERS, best_first
from ..duel import play_out, thrower
from ..rules.position import Choice
from ..rules.ruleset import STANDARD
from ..rules.scoring import Hand, packed
from ..rules.state import Side, State
from .habits import topic

if TYPE_CHECKING:
    from ..solver.solution import Outlook, Solution

LENGTH = 6
CLEAR = 0.004  # what the tempting answer must cost, so that no position is a toss-up
MOST_GAMES = 60


def answer_of(choice: Choice) -> str:
    return f"{packed(choice.keep)} {choice.then}".strip()


def item(state: State, outlook: "Outlook") -> Json:
    """The best answer comes first."""
    position = state.position
    order = best_first(position, outlook.chances(position))
    if state.turn >= state.rules.least_bank(position.you):
        order.append((Choice((), 0, "bank"), outlook.bank(state.turn)))
    return {
        "state": [
            state.seat,
            *state.scores,
            state.turn,
            state.hand.held,
            packed(state.dice),
            packed(state.kept),
        ],
        "costs": {answer_of(choice): round(max(order[0][1] - win, 0), 5) for choice, win in order},
    }


def state_of(item: Json) -> State:
    seat, first, second, turn, held, dice, kept = item["state"]
    faces, aside = tuple(map(int, dice)), tuple(map(int, kept))
    return State(STANDARD, (Side(first), Side(second)), seat, turn, Hand(len(faces), held), faces, aside)


def compose(solution: "Solution", wanted: str, secret: bytes) -> list[Json]:
    """At most four have the same kind of answer, so that none can be given blind."""
    found: dict[str, list[Json]] = {}
    for kind, each in _candidates(solution, wanted, secret):
        if len(found.setdefault(kind, [])) < LENGTH - 2:
            found[kind].append(each)
        if sum(map(len, found.values())) == LENGTH:
            break
    return sorted(
        (each for items in found.values() for each in items), key=lambda each: each["state"][5][::-1]
    )


def _candidates(solution: "Solution", wanted: str, secret: bytes) -> Iterator[tuple[str, Json]]:
    """Where the runner-up is clearly wrong, in the way that the lesson is about. Two from any one game."""
    dice, seen = thrower(secret), set()
    for _ in range(MOST_GAMES):
        taken, game = 0, play_out(STANDARD, [TEMPERS["classic"], TEMPERS["steady"]], dice)
        for state in (state for state in game.states if state.dice and len(state.position.choices) > 1):
            position, outlook = state.position, solution.outlook(state.position)
            (best, most), *others = best_first(position, chances := outlook.chances(position))
            greedy = max(choice.points for choice in chances)
            rivals = [(c, win) for c, win in others if _tempts(c, best, greedy, wanted)]
            if not rivals or (key := (state.dice, state.turn)) in seen or taken == 2:
                continue
            tempting, worth = rivals[0]
            if CLEAR <= most - worth < 10 * CLEAR and topic(position, tempting, chances) == wanted:
                taken += 1
                seen.add(key)
                yield (
                    f"{best.then} {best.points == greedy} {wanted == 'triple' and len(state.dice) > 3}",
                    item(state, outlook),
                )


def _tempts(choice: Choice, best: Choice, greedy: int, wanted: str) -> bool:
    if wanted == "keep":  # taking too much, or else too little
        return choice.keep != best.keep and greedy in (choice.points, best.points)
    return choice.points == greedy or choice.keep == best.keep
