"""Reviews a game for two: the chance of winning at every move, each mistake, and luck told from skill.

Every change in the starter's chance is put down to one throw or one decision, so the parts add up:
result = start + luck[0] - luck[1] - error[0] + error[1].
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from doorprize.games import listing
from doorprize.games.page import Heading, Json, Page
from doorprize.games.practice import Puzzle, Skill
from doorprize.games.score_sheet import SheetPart

from ..computer.opponents import LADDER, TEMPERS, best_first
from ..game import Greed
from ..rules.position import Choice, Position
from ..rules.state import parse
from . import review_words
from .advice import chance, for_seat
from .grades import SLIP
from .grades import grade as grade
from .habits import topic
from .items import CLEARLY_WRONG, best_answer, item_of
from .performance import Performance, PlayerMistake

if TYPE_CHECKING:
    from ..solver.solution import Outlook, Solution

MOST_PUZZLES = 5  # from one game
MOST_WITH_ONE_ANSWER = 2


@dataclass
class GradedReview(listing.Review):
    chances: list[float]  # the starter's, before the first move and after each
    players: list[Performance]
    comparable: bool  # Only whole, standard games can be compared with each other.
    sheet: SheetPart

    def as_json(self) -> Json:
        return {
            "game": "greed",
            "start": self.chances[0],
            "result": self.chances[-1],
            "players": [player.as_json() for player in self.players],
            "chances": self.chances,
        }

    def chances_of(self, seat: int) -> list[float]:
        if seat == 0:
            return self.chances
        return [1 - starters_chance for starters_chance in self.chances]

    def move_notes(self, seat: int) -> dict[int, listing.MoveNote]:
        notes = {}
        for mover, player in enumerate(self.players):
            for mistake in player.mistakes:
                notes[mistake.number] = listing.MoveNote(mover == seat, review_words.move_note(mistake))
        return notes

    def grade(self, seat: int) -> str:
        return self.players[seat].grade

    def error(self, seat: int) -> float | None:
        return self.players[seat].given_away if self.comparable else None

    def skill(self, seat: int) -> Skill | None:
        player = self.players[seat]
        if not player.opponents_errors:
            return None
        return Skill(player.decisions, max(player.given_away, 0), player.opponents_errors, player.habits)

    def puzzles(self, seat: int) -> list[Puzzle]:
        """Return the costliest errors as puzzles, leaving out those whose answer has come up too often."""
        by_answer: dict[str, list[Puzzle]] = {}
        for puzzle in _costliest_first(self.players[seat].puzzles):
            by_answer.setdefault(best_answer(puzzle.item), []).append(puzzle)
        varied = [puzzle for alike in by_answer.values() for puzzle in alike[:MOST_WITH_ONE_ANSWER]]
        return _costliest_first(varied)[:MOST_PUZZLES]

    def lesson(self, seat: int) -> str:
        return self.players[seat].habit

    def verdict(self, seat: int) -> str:
        return review_words.verdict(self.players[seat], self.players[1 - seat])

    def page(self, seat: int, *, own: bool = False) -> Page:
        chances = self.chances_of(seat)
        page = review_words.review_page(self.players[seat], self.players[1 - seat], chances, own=own)
        return page._replace(blocks=[*page.blocks, Heading("The score sheet"), self.sheet])


def _costliest_first(puzzles: list[Puzzle]) -> list[Puzzle]:
    return sorted(puzzles, key=lambda puzzle: -puzzle.cost)


def review(solution: "Solution", game: Greed, studied: Collection[int] = ()) -> GradedReview:
    """Review a game. The `studied` seats are also compared with the opponents, and their errors kept as puzzles."""
    outlooks = _outlooks(solution, game)
    chances = []
    for number in range(len(game.states)):
        state, seats = game.by_the_rules(number)
        chances.append(for_seat(chance(solution, state, outlooks.get(number)), seats.index(0)))
    players = [Performance(name) for name in game.names]
    for number in range(len(game.moves)):
        dice_move = game.dice_move(number)
        if not dice_move:
            _concede(players, chances[number + 1] - chances[number])
            continue
        verb, numbers = dice_move
        state = game.states[number]
        outlook = outlooks[number]
        seat = numbers[0] if verb == "resign" else state.seat
        player = players[seat]
        before = for_seat(chances[number], seat)
        after = for_seat(chances[number + 1], seat)
        if verb in ("total", "bust"):
            # The turn was not entered throw by throw, so none of its decisions is known.
            player.luck += after - before
        elif verb == "throw":
            # Choosing to throw rather than bank is skill. How the dice then fall is luck.
            expected = outlook.throw(state.turn, state.hand) if state.turn else before
            player.error += before - expected
            player.luck += after - expected
        elif verb == "resign":
            player.error += before - after
            player.conceded += before - after
        else:
            player.error += before - after
            if state.dice:
                _judge_decision(player, game, number, outlook, studied=seat in studied)
    comparable = game.standard and not game.state.resigned
    return GradedReview(chances, players, comparable, game.score_sheet(len(game.moves)).latest())


def _concede(players: list[Performance], starters_gain: float) -> None:
    """Count a chance that was lost to neither dice nor skill, as when a score pad's game is ended early."""
    loser = players[1 if starters_gain > 0 else 0]
    loser.error += abs(starters_gain)
    loser.conceded += abs(starters_gain)


def _outlooks(solution: "Solution", game: Greed) -> dict[int, "Outlook"]:
    """Return the mover's outlook in each state where there is one to move, by the state's number."""
    from ..solver.solution import Turn

    turns = {
        number: Turn.of(game.position_at(number))
        for number, state in enumerate(game.states)
        if not state.over
    }
    by_turn = solution.outlooks(turns.values())
    return {number: by_turn[turn] for number, turn in turns.items()}


def _judge_decision(
    player: Performance, game: Greed, number: int, outlook: "Outlook", *, studied: bool
) -> None:
    """Weigh what the player did with the throw in that state, and add it to their performance."""
    state, _ = game.by_the_rules(number)
    position = state.position
    chances = outlook.chances(position)
    played = _choice_played(game, number, chances)
    chosen = chances[played] if played.keep else outlook.bank(position.turn)
    cost = max(chances.values()) - chosen
    player.decisions += 1
    if cost >= SLIP:
        better, _ = best_first(position, chances)[0]
        habit = topic(position, played, chances)
        player.mistakes.append(PlayerMistake(number, position, played, better, cost, habit))
    if studied:
        _ask_the_opponents(player, position, chances)
        if cost >= CLEARLY_WRONG and game.standard:
            player.puzzles.append(Puzzle(cost, item_of(state, outlook)))


def _choice_played(game: Greed, number: int, chances: Mapping[Choice, float]) -> Choice:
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
