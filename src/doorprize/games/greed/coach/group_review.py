"""Reviews a game for three or more, from estimated chances.

A player's chance changes by their own throws, by their own choices, and in the other players' turns. So for each,
result = start + luck - error + others.
"""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING

from doorprize.games.page import Json, Page
from doorprize.games.words import roughly

from ..game import Greed
from . import group_words, review_words
from .chances import of_every_seat
from .decisions import judge_decision, outlooks_of
from .graded import GradedReview
from .performance import Performance
from .ungraded import UngradedReview, places

if TYPE_CHECKING:
    from ..solver.solution import Outlook, Solution

PLACES_IN_JSON = 4


@dataclass
class GroupReview(GradedReview):
    chances: list[list[float]]  # each seat's, before the first move and after each
    players: list[Performance]
    people: Collection[int]  # the seats that are not computers
    results: UngradedReview

    def in_others_turns(self, seat: int) -> float:
        """Return how much a seat's chance was changed by all that the other players did."""
        player = self.players[seat]
        chances = self.chances[seat]
        return chances[-1] - chances[0] - player.luck + player.error

    def as_json(self) -> Json:
        players = []
        for seat, player in enumerate(self.players):
            chances = [round(chance, PLACES_IN_JSON) for chance in self.chances[seat]]
            story = {
                "start": self.chances[seat][0],
                "others": self.in_others_turns(seat),
                "result": chances[-1],
            }
            players.append(
                self.results.players[seat]._asdict() | player.as_json() | story | {"chances": chances}
            )
        return {"game": "greed", "exact": False, "players": players}

    @property
    def even_chance(self) -> float:
        return 1 / len(self.players)

    def chance_in_words(self, chance: float) -> str:
        return roughly(chance)

    def chances_of(self, seat: int) -> list[float]:
        return self.chances[seat]

    def verdict(self, seat: int) -> str:
        player = self.players[seat]
        return review_words.verdict(player, player.luck + self.in_others_turns(seat))

    def page(self, seat: int, *, own: bool = False) -> Page:
        story = group_words.Story(seat, own, self.chances[seat], self.in_others_turns(seat))
        return group_words.review_page(story, self.players, self.people, self.results)


def review_group(solution: "Solution", game: Greed, people: Collection[int]) -> GroupReview:
    """Review a game. The errors of the seats that are `people` are kept as puzzles."""
    outlooks = outlooks_of(solution, game)
    chances: list[list[float]] = [[] for _ in game.names]
    for number in range(len(game.states)):
        state, seats = game.by_the_rules(number)
        by_seat = dict(zip(seats, of_every_seat(solution, state, outlooks.get(number)), strict=True))
        for seat, own in enumerate(chances):
            own.append(by_seat.get(seat, 0.0))  # A latecomer has no chance until they come.

    players = [Performance(name, players=len(game.names)) for name in game.names]
    for number in range(len(game.moves)):
        if number in outlooks:
            _weigh(game, number, outlooks[number], chances, players, people)
    return GroupReview(chances, players, people, places(game, ""))


def _weigh(
    game: Greed,
    number: int,
    outlook: "Outlook",
    chances: list[list[float]],
    players: list[Performance],
    people: Collection[int],
) -> None:
    """Put the change that one move made in its player's chance down to luck or to error."""
    dice_move = game.dice_move(number)
    if not dice_move:
        return
    verb, numbers = dice_move
    state = game.states[number]
    seat = numbers[0] if verb == "resign" else state.seat
    player = players[seat]
    before = chances[seat][number]
    after = chances[seat][number + 1]

    if verb in ("total", "bust"):
        # The turn was not entered throw by throw, so none of its decisions is known.
        player.luck += after - before
    elif verb == "throw":
        expected = outlook.throw(state.turn, state.hand)
        player.error += before - expected
        player.luck += after - expected
    elif verb == "resign":
        player.error += before
        player.conceded += before
    else:
        # A bank is judged by this turn's own outlook. The next turn's differs a little, and that is nobody's error.
        player.error += before - (outlook.bank(state.turn) if verb == "bank" else after)
        if state.dice:
            judge_decision(player, game, number, outlook, studied=seat in people)
