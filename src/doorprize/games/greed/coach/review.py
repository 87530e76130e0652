"""A game looked back on: the chance at every move, each mistake, and luck told from skill.

Every change in the starter's chance is put down to one throw or one decision, so the parts add up:
result = start + luck[0] - luck[1] - error[0] + error[1].
"""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from doorprize.games import listing
from doorprize.games.page import Block, Graph, Grid, Heading, Page
from doorprize.games.practice import Puzzle, Skill
from doorprize.games.words import listed, percent

from ..computer.opponents import LADDER, TEMPERS, best_first
from ..game import Greed
from ..rules.position import Choice, Position
from ..rules.scoring import named, spaced
from ..rules.state import parse
from .advice import BLUNDER, MISTAKE, SLIP, chance
from .habits import LESSONS, topic, why
from .lessons import CLEAR, item

if TYPE_CHECKING:
    from ..solver.solution import Outlook, Solution

# The most chance that a grade may give away in one game. benchmarks/grades.py shows where the opponents fall.
GRADES = (("A+", 0.001), ("A", 0.01), ("B", 0.04), ("C", 0.12), ("D", 0.3))
MOST_PUZZLES = 5  # from one game


def grade(error: float) -> str:
    return next((name for name, most in GRADES if error <= most), "E")


class Mistake(NamedTuple):
    number: int  # the move that showed the dice, counted from 1
    position: Position
    played: Choice
    better: Choice
    cost: float
    topic: str

    @property
    def size(self) -> str:
        return "blunder" if self.cost >= BLUNDER else "mistake" if self.cost >= MISTAKE else "slip"

    def __str__(self) -> str:
        return f"A {self.size}, costing {points(self.cost)} points of chance. Better: {self.better}."

    @property
    def reason(self) -> str:
        return why(self.position, self.better, banked=self.played.then == "bank")


@dataclass
class Account:
    """One player's share in the result."""

    name: str
    luck: float = 0
    error: float = 0
    conceded: float = 0  # the part of `error` that is a resignation, and says nothing of skill
    decisions: int = 0
    mistakes: list[Mistake] = field(default_factory=list)
    # Only for a player who is studied:
    rungs: list[float] = field(default_factory=list)
    puzzles: list[Puzzle] = field(default_factory=list)

    @property
    def habits(self) -> dict[str, float]:
        topics = {each.topic for each in self.mistakes}
        return {
            name: sum(each.cost for each in self.mistakes if each.topic == name) for name in sorted(topics)
        }

    @property
    def habit(self) -> str:
        return max(habits := self.habits, key=habits.__getitem__, default="")

    @property
    def given_away(self) -> float:
        return self.error - self.conceded

    @property
    def grade(self) -> str:
        return grade(self.given_away) if self.decisions else "-"


@dataclass
class Review(listing.Review):
    chances: list[float]  # the starter's, before the first move and after each
    players: list[Account]
    comparable: bool  # only whole, standard games are

    def as_json(self) -> dict[str, Any]:
        players = [
            {
                "name": player.name,
                "luck": player.luck,
                "error": player.error,
                "grade": player.grade,
                "decisions": player.decisions,
                "habit": player.habit or None,
                "mistakes": [_mistake_json(mistake) for mistake in player.mistakes],
            }
            for player in self.players
        ]
        start, result = self.chances[0], self.chances[-1]
        return {
            "game": "greed",
            "start": start,
            "result": result,
            "players": players,
            "chances": self.chances,
        }

    def chances_of(self, seat: int) -> list[float]:
        return [1 - each for each in self.chances] if seat else self.chances

    def move_notes(self, seat: int) -> dict[int, listing.MoveNote]:
        return {
            mistake.number: listing.MoveNote(
                number == seat, f"Played: {mistake.played}. {mistake} {mistake.reason}"
            )
            for number, player in enumerate(self.players)
            for mistake in player.mistakes
        }

    def grade(self, seat: int) -> str:
        return self.players[seat].grade

    def error(self, seat: int) -> float | None:
        return self.players[seat].given_away if self.comparable else None

    def skill(self, seat: int) -> Skill | None:
        mine = self.players[seat]
        if not mine.rungs:
            return None
        opponents = dict(zip(LADDER, mine.rungs, strict=True))
        return Skill(mine.decisions, max(mine.given_away, 0), opponents, mine.habits)

    def puzzles(self, seat: int) -> list[Puzzle]:
        """The costliest, but no more than two with the same answer."""
        by_answer: dict[str, list[Puzzle]] = {}
        for each in sorted(self.players[seat].puzzles, key=lambda each: -each.cost):
            by_answer.setdefault(next(iter(each.item["costs"])), []).append(each)
        varied = (each for alike in by_answer.values() for each in alike[:2])
        return sorted(varied, key=lambda each: -each.cost)[:MOST_PUZZLES]

    def lesson(self, seat: int) -> str:
        return self.players[seat].habit

    def verdict(self, seat: int) -> str:
        mine, theirs = self.players[seat], self.players[1 - seat]
        luck, lost = points(mine.luck - theirs.luck, "+"), points(mine.given_away)
        return (
            f"Grade {mine.grade}: {lost} points of chance given away. Net luck: {luck}."
            if mine.decisions
            else ""
        )

    def page(self, seat: int, *, own: bool = False) -> Page:
        mine, theirs, chances = self.players[seat], self.players[1 - seat], self.chances_of(seat)
        mine, whose = (replace(mine, name="You"), "Your") if own else (mine, f"{mine.name}'s")
        rows = [
            (p.name, p.grade, points(p.luck, "+"), points(p.given_away), str(len(p.mistakes)))
            for p in (mine, theirs)
        ]
        changes = [
            f"luck was worth {points(mine.luck - theirs.luck, '+')}",
            f"skill {points(theirs.given_away - mine.given_away, '+')}",
        ]
        if conceded := theirs.conceded - mine.conceded:
            changes.append(f"leaving the game {points(conceded, '+')}")
        blocks: list[Block] = [
            Graph(f"{whose} chance of winning", chances),
            Grid(("Player", "Grade", "Own luck", "Given away", "Errors"), "<<>>>", rows),
            f"Each point is 1% of the chance of winning. {mine.name} began at {percent(chances[0])}, and "
            f"ended at {percent(chances[-1], 0)}. Against the other player, {listed(changes)}.",
        ]
        if habit := mine.habit:
            worst = max((each for each in mine.mistakes if each.topic == habit), key=lambda each: each.cost)
            blocks += [
                Heading(f"{whose} costliest habit: {LESSONS[habit].title.lower()}"),
                f"It cost {points(mine.habits[habit])} points. With {spaced(worst.position.dice)} on the table at "
                f"move {worst.number}, it was better to {worst.better} than to {worst.played}. {worst.reason}",
            ]
        for player in (mine, theirs):
            if player.mistakes:
                columns = ("Move", "Throw", "Had", "Played", "Better", "Cost")
                who = "you" if own and player is mine else player.name
                blocks.append(Heading(f"Where {who} could have done better"))
                blocks.append(Grid(columns, "><><<>", [_mistake_row(each) for each in player.mistakes]))
        return Page("Review", blocks)


def points(change: float, sign: str = "") -> str:
    return f"{round(change * 100, 1) + 0.0:{sign}.1f}"


def review(solution: "Solution", game: Greed, studied: Collection[int] = ()) -> Review:
    """The seats that are `studied` are also held against the ladder, and their errors kept for practice."""
    from ..solver.solution import Turn

    turns = [Turn.of(state.position) for state in game.states]
    outlooks = solution.outlooks(
        turn for turn, state in zip(turns, game.states, strict=True) if not state.over
    )
    chances = [
        chance(solution, state, outlooks.get(turn)) for turn, state in zip(turns, game.states, strict=True)
    ]
    players = [Account(name) for name in game.names]
    for number, move in enumerate(game.moves):
        verb, numbers = parse(move)
        state, outlook = game.states[number], outlooks[turns[number]]
        seat = numbers[0] if verb == "resign" else state.seat
        before, after = (1 - each if seat else each for each in chances[number : number + 2])
        if verb in ("total", "bust"):  # of a turn that was not entered throw by throw, no decision is known
            players[seat].luck += after - before
            continue
        if verb == "throw":
            chosen = outlook.throw(state.turn, state.hand) if state.turn else before
            players[seat].error += before - chosen
            players[seat].luck += after - chosen
        else:
            players[seat].error += before - after
        if verb == "resign":
            players[seat].conceded = before
        elif state.dice:
            _judge(players[seat], game, number, outlook, studied=seat in studied)
    return Review(chances, players, game.standard and not game.state.resigned)


def _judge(player: Account, game: Greed, number: int, outlook: "Outlook", *, studied: bool) -> None:
    """Weigh a keep together with its sequel, as the player decided them."""
    position = game.states[number].position
    chances = outlook.chances(position)
    verbs = [parse(move) for move in game.moves[number : number + 2]]
    if verbs[0][0] == "bank":
        played, made = Choice((), 0, "bank"), outlook.bank(position.turn)
    else:
        sequel = [verb for verb, _ in verbs[1:] if verb in ("throw", "bank")]
        fitting = [c for c in chances if c.keep == verbs[0][1] and sequel in ([], [c.then])]
        played = max(fitting, key=chances.__getitem__)
        made = chances[played]
    player.decisions += 1
    best = max(chances.values())
    if (cost := best - made) >= SLIP:
        better = best_first(position, chances)[0][0]
        player.mistakes.append(
            Mistake(number, position, played, better, cost, topic(position, played, chances))
        )
    if studied:
        costs = [best - chances[TEMPERS[name](position)] if name in TEMPERS else 0 for name in LADDER]
        player.rungs = [each + sum(player.rungs[n : n + 1]) for n, each in enumerate(costs)]
        if cost >= CLEAR and game.standard:
            player.puzzles.append(Puzzle(cost, item(game.states[number], outlook)))


def _mistake_json(mistake: Mistake) -> dict[str, Any]:
    return {
        "move": mistake.number,
        "dice": list(mistake.position.dice),
        "played": {"keep": list(mistake.played.keep), "then": mistake.played.then},
        "better": {"keep": list(mistake.better.keep), "then": mistake.better.then},
        "cost": mistake.cost,
        "size": mistake.size,
        "reason": mistake.reason,
    }


def _mistake_row(mistake: Mistake) -> tuple[str, ...]:
    played, better = (f"{named(c.keep) or 'none'}, {c.then}" for c in (mistake.played, mistake.better))
    dice, turn = spaced(mistake.position.dice), f"{mistake.position.turn:,}"
    return str(mistake.number), dice, turn, played, better, points(mistake.cost)
