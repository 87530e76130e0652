"""Weighing a player's decisions for a review, and keeping the costly ones as puzzles."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from doorprize.games.practice import Puzzle

from ..computer.opponents import LADDER, TEMPERS, best_first
from ..game import Greed
from ..rules.position import Choice, Position
from ..rules.state import parse
from .grades import SLIP
from .habits import topic
from .items import CLEARLY_WRONG, best_answer, can_be_an_item, item_of
from .performance import Performance, PlayerMistake

if TYPE_CHECKING:
    from ..solver.solution import Outlook, Solution

MOST_PUZZLES = 5  # from one game
MOST_WITH_ONE_ANSWER = 2


def outlooks_of(solution: "Solution", game: Greed) -> dict[int, "Outlook"]:
    """Return the mover's outlook in each state where there is one to move, by the state's number."""
    from ..solver.solution import Turn

    turns = {
        number: Turn.of(game.position_at(number))
        for number, state in enumerate(game.states)
        if not state.over
    }
    by_turn = solution.outlooks(turns.values())
    return {number: by_turn[turn] for number, turn in turns.items()}


def judge_decision(
    player: Performance, game: Greed, number: int, outlook: "Outlook", *, studied: bool
) -> None:
    """Weigh what the player did with the throw in that state, and add it to their performance."""
    state, _ = game.by_the_rules(number)
    position = state.position
    chances = outlook.chances(position)
    played = choice_played(game, number, chances)
    chosen = chances[played] if played.keep else outlook.bank(position.turn)
    cost = max(chances.values()) - chosen
    player.decisions += 1
    if cost >= SLIP:
        better, _ = best_first(position, chances)[0]
        habit = topic(position, played, chances)
        player.mistakes.append(PlayerMistake(number, position, played, better, cost, habit))
    if studied:
        if len(state.sides) == 2:  # The ladder is one of games for two.
            _ask_the_opponents(player, position, chances)
        if cost >= CLEARLY_WRONG and can_be_an_item(state):
            player.puzzles.append(Puzzle(cost, item_of(state, outlook)))


def choice_played(game: Greed, number: int, chances: Mapping[Choice, float]) -> Choice:
    """Read a keep together with the throw or bank that follows it, since the player decided them together."""
    verb, keep = parse(game.moves[number])
    if verb == "bank":
        return Choice((), 0, "bank")
    possible = [choice for choice in chances if choice.keep == keep]
    following = game.dice_move(number + 1) if number + 1 < len(game.moves) else None
    if following and following[0] in ("throw", "bank"):
        possible = [choice for choice in possible if choice.then == following[0]]
    # If neither followed, the player is given the benefit of the doubt.
    return max(possible, key=chances.__getitem__)


def _ask_the_opponents(player: Performance, position: Position, chances: Mapping[Choice, float]) -> None:
    """Add up what each opponent on the ladder would have given away in the player's place."""
    best = max(chances.values())
    for name in LADDER:
        cost: float = 0  # The one opponent without a temper is `perfect`.
        if name in TEMPERS:
            cost = best - chances[TEMPERS[name](position)]
        player.opponents_errors[name] = player.opponents_errors.get(name, 0) + cost


def puzzles_of(player: Performance) -> list[Puzzle]:
    """Return the costliest errors as puzzles, leaving out those whose answer has come up too often."""
    by_answer: dict[str, list[Puzzle]] = {}
    for puzzle in _costliest_first(player.puzzles):
        by_answer.setdefault(best_answer(puzzle.item), []).append(puzzle)
    varied = [puzzle for alike in by_answer.values() for puzzle in alike[:MOST_WITH_ONE_ANSWER]]
    return _costliest_first(varied)[:MOST_PUZZLES]


def _costliest_first(puzzles: list[Puzzle]) -> list[Puzzle]:
    return sorted(puzzles, key=lambda puzzle: -puzzle.cost)
