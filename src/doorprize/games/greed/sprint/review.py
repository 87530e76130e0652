"""The review of a sprint: the points that each decision gave away, on average, and the turns beside par's."""

from collections.abc import Sequence
from typing import NamedTuple

from doorprize.games import listing
from doorprize.games.page import Block, Grid, Heading, Json, Page
from doorprize.games.score_sheet import SheetPart
from doorprize.games.words import count

from ..rules.position import Choice, choice_as_json, choice_in_brief
from ..rules.scoring import spaced
from . import par, turns
from .game import Sprint
from .turns import Decision

LEAST_COST = 1e-6  # points. Any less is rounding.
WELL_PLAYED = 150  # The verdict praises a sprint that gave away no more points than this.
_KEY = (
    '"Cost" is how many fewer points that choice scores on average than the best one, whatever the dice did next. '
    "A poor choice can be lucky, so your score can beat par."
)


class Mistake(NamedTuple):
    turn: int
    decision: Decision
    better: Choice
    cost: float


class SprintReview(listing.Review):
    def __init__(self, game: Sprint) -> None:
        self._game = game
        self._decisions = 0
        self.mistakes: list[Mistake] = []
        for number, turn in enumerate(game.played().turns, 1):
            for decision in turn.decisions:
                self._weigh(number, decision)
        self.given_away = sum(mistake.cost for mistake in self.mistakes)

    def _weigh(self, turn: int, decision: Decision) -> None:
        self._decisions += 1
        averages = par.averages(decision.position)
        better = next(iter(averages))
        # Banking with no dice kept is legal, but is not among the choices.
        cost = averages[better] - averages.get(decision.choice, decision.position.turn)
        if cost > LEAST_COST:
            self.mistakes.append(Mistake(turn, decision, better, cost))

    def as_json(self) -> Json:
        pars = self._game.par_after(self._game.state)
        return {
            "game": self._game.kind,
            "score": self._game.score,
            "par": None if pars is None else pars.score,
            "given_away": self.given_away,
            "decisions": self._decisions,
            "mistakes": [_as_json(mistake) for mistake in self.mistakes],
        }

    def error(self, seat: int) -> float | None:
        return self.given_away if self._game.finished else None

    def verdict(self, seat: int) -> str:
        """Say what went well. What could have been better is for the review's own page."""
        game = self._game
        if not game.finished or not game.score:
            return ""
        own = game.played().turns
        best = max(own, key=lambda turn: turn.points)
        said = f"The best turn was {best.points:,}."
        if not self.mistakes:
            return f"{said} Every choice was the best one!"
        pars = game.played_for_par.turns if game.played_for_par else []
        if ahead := sum(one.points > theirs.points for one, theirs in zip(own, pars, strict=False)):
            said += f" Par was beaten in {count(ahead, 'turn')}."
        return f"Well played! {said}" if self.given_away <= WELL_PLAYED else said

    def move_notes(self, seat: int) -> dict[int, listing.MoveNote]:
        notes = {}
        for _, decision, better, cost in self.mistakes:
            points = "point" if round(cost) <= 1 else "points"
            text = f"Played: {decision.choice}. Better: {better}, by {_rounded(cost)} {points} on average."
            notes[decision.number] = listing.MoveNote(own=True, text=text)
        return notes

    def page(self, seat: int, *, own: bool = False) -> Page:
        game = self._game
        name = "You" if own else game.names[0]
        blocks: list[Block] = [_without_places(game.score_sheet(len(game.moves)).whole())]
        if game.played_for_par:
            blocks.append(par.EXPLAINED)
        if self.mistakes:
            blocks += [
                Heading(f"Choices that gave points away: {_rounded(self.given_away)} in all"),
                Grid(("Turn", "Throw", "Played", "Better", "Cost"), "><<<>", list(map(_row, self.mistakes))),
                _KEY,
            ]
        if game.played_for_par:
            differences = turns.biggest_differences(game.played(name), [game.played_for_par])
            if differences:
                blocks += [Heading("The biggest differences from par"), *differences]
        return Page("Review", blocks)


def side_by_side(games: Sequence[Sprint]) -> list[Block]:
    """Compare finished sprints on the same dice. The first is the reader's own."""
    own, *others = games
    played = [own.played("You"), *(game.played() for game in others)]
    columns = [(each.name, each.turns) for each in played]
    if own.played_for_par:
        columns.append((par.NAME, own.played_for_par.turns))
    part = _without_places(turns.sheet(columns, over=True).whole())
    scores = [game.score for game in games if game.finished]
    marked = list(part.columns)
    for seat, game in enumerate(games):
        if others and game.finished:
            marked[seat] = marked[seat]._replace(place=1 + sum(score > game.score for score in scores))
    blocks: list[Block] = [part._replace(columns=marked)]
    if differences := turns.biggest_differences(played[0], played[1:]):
        blocks += [Heading("The choices that made the most difference"), *differences]
    return [*blocks, par.EXPLAINED]


def _without_places(sheet: SheetPart) -> SheetPart:
    """Take the places off a sheet. Par is there to compare with, and wins nothing."""
    return sheet._replace(columns=[column._replace(place=None, leads=False) for column in sheet.columns])


def _rounded(points: float) -> str:
    """Write a cost in whole points, but never as nothing."""
    return f"{round(points):,}" if round(points) else "under 1"


def _row(mistake: Mistake) -> tuple[str, ...]:
    return (
        str(mistake.turn),
        spaced(mistake.decision.position.dice),
        choice_in_brief(mistake.decision.choice),
        choice_in_brief(mistake.better),
        _rounded(mistake.cost),
    )


def _as_json(mistake: Mistake) -> Json:
    decision = mistake.decision
    return {
        "move": decision.number,
        "turn": mistake.turn,
        "dice": list(decision.position.dice),
        "played": choice_as_json(decision.choice),
        "better": choice_as_json(mistake.better),
        "cost": mistake.cost,
    }
