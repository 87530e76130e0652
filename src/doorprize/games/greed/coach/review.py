"""Reviews a game for two: the chance of winning at every move, each mistake, and luck told from skill.

Every change in the starter's chance is put down to one throw or one decision, so the parts add up:
result = start + luck[0] - luck[1] - error[0] + error[1].
"""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING

from doorprize.games.page import Heading, Json, Page
from doorprize.games.practice import Skill
from doorprize.games.score_sheet import SheetPart

from ..game import Greed
from . import review_words
from .chances import of_every_seat
from .decisions import judge_decision, outlooks_of
from .graded import GradedReview
from .performance import Performance

if TYPE_CHECKING:
    from ..solver.solution import Outlook, Solution


@dataclass
class ReviewForTwo(GradedReview):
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

    def error(self, seat: int) -> float | None:
        return self.players[seat].given_away if self.comparable else None

    def skill(self, seat: int) -> Skill | None:
        player = self.players[seat]
        if not player.opponents_errors:
            return None
        return Skill(player.decisions, max(player.given_away, 0), player.opponents_errors, player.habits)

    def verdict(self, seat: int) -> str:
        return review_words.verdict(self.players[seat], self.players[seat].luck - self.players[1 - seat].luck)

    def page(self, seat: int, *, own: bool = False) -> Page:
        chances = self.chances_of(seat)
        page = review_words.review_page(self.players[seat], self.players[1 - seat], chances, own=own)
        return page._replace(blocks=[*page.blocks, Heading("The score sheet"), self.sheet])


def review(solution: "Solution", game: Greed, studied: Collection[int] = ()) -> ReviewForTwo:
    """Review a game. The `studied` seats are also compared with the opponents, and their errors kept as puzzles."""
    outlooks = outlooks_of(solution, game)
    chances = []
    for number in range(len(game.states)):
        state, seats = game.by_the_rules(number)
        chances.append(of_every_seat(solution, state, outlooks.get(number))[seats.index(0)])
    players = [Performance(name) for name in game.names]
    for number in range(len(game.moves)):
        if game.dice_move(number):
            _weigh(game, number, outlooks[number], chances, players, studied)
        else:
            _concede(players, chances[number + 1] - chances[number])
    comparable = game.standard and not game.state.resigned
    return ReviewForTwo(chances, players, comparable, game.score_sheet(len(game.moves)).latest())


def _weigh(
    game: Greed,
    number: int,
    outlook: "Outlook",
    chances: list[float],
    players: list[Performance],
    studied: Collection[int],
) -> None:
    """Put the change that one move made in its player's chance down to luck or to error."""
    dice_move = game.dice_move(number)
    assert dice_move
    verb, numbers = dice_move
    state = game.states[number]
    seat = numbers[0] if verb == "resign" else state.seat
    player = players[seat]
    before = _for_seat(chances[number], seat)
    after = _for_seat(chances[number + 1], seat)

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
            judge_decision(player, game, number, outlook, studied=seat in studied)


def _concede(players: list[Performance], starters_gain: float) -> None:
    """Count a chance that was lost to neither dice nor skill, as when a score pad's game is ended early."""
    loser = players[1 if starters_gain > 0 else 0]
    loser.error += abs(starters_gain)
    loser.conceded += abs(starters_gain)


def _for_seat(starters_chance: float, seat: int) -> float:
    return starters_chance if seat == 0 else 1 - starters_chance
