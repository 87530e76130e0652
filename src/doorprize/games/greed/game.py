"""A whole game of Greed: it joins the rules to the opponents, the views and the solver."""

import json
from collections import Counter
from collections.abc import Generator, Sequence
from typing import TYPE_CHECKING

from ..banter import Talkative
from ..game import Game, Result, Unsolved, Viewer
from ..page import Json, Page
from ..score_sheet import ScoreSheet
from ..voice import Voice
from .computer.opponents import CLASSIC, OPPONENTS, PORTRAITS, Bot, is_missing, opponent, own_bot
from .computer.talk import TableTalk
from .computer.temper import dice_values, inherit_or_throw
from .help import help_page, title
from .narration import view_after
from .rules import dice, endless
from .rules.gathering import chances_to_gather
from .rules.house import read_rules, spelt_out, write_rules
from .rules.odds import has_average_turns
from .rules.position import Position
from .rules.ruleset import STANDARD
from .rules.scoring import Dice, Hand, packed
from .rules.state import Side, State, Verb, apply, moves_of, parse
from .sheet import sheet_of
from .solver import library
from .solver.scope import why_no_odds
from .teaching import Teacher
from .view import View

if TYPE_CHECKING:
    from .solver.solution import Solution

# The categories of results, besides one for each computer opponent.
PEOPLE = "people"  # against one person
GROUPS = "groups"  # at a table of three or more

# After this many moves, computers that are left to themselves give up, from the last place upwards.
LONGEST = 6000
# After this many moves in one turn, a computer banks if it can, and gives up if it cannot.
LONGEST_TURN = 1000


class Greed(Game[State, View], Talkative):
    kind = "greed"
    seating = range(2, 9)
    chance = "throw"
    on_trust = ("total", "bust")

    banter: TableTalk

    def start(self, rules: object) -> State:
        self.rules = STANDARD if rules is None else read_rules(rules)
        self.title = title(self.rules)
        self.standard = self.rules == STANDARD
        self.banter = TableTalk(self.programs)
        self._teachers: dict[tuple[int, ...], Teacher] = {}  # by the seats that each one teaches
        sides = (Side(),) * len(self.names)
        return State(self.rules, sides, hand=Hand(self.rules.dice))

    def apply(self, state: State, move: str) -> State:
        return apply(state, move)

    def mover(self, state: State) -> int | None:
        return None if state.over else state.seat

    def by_chance(self, secret: bytes) -> str:
        thrown = dice.throw(secret, self.state.throws + 1, self.state.hand.dice)
        return f"throw {packed(thrown)}"

    def spelt(self, move: str) -> str:
        verb, numbers = parse(move)
        return f"{verb} {packed(numbers)}".strip()

    def resignation(self, seat: int) -> str:
        return f"resign {seat}"

    @property
    def playing(self) -> list[int]:
        return self.state.playing

    @property
    def why_no_odds(self) -> str:
        return self.why_no_odds_at(len(self.moves))

    def why_no_odds_at(self, number: int) -> str:
        """Say why the chances after that many moves cannot be known. It is empty if they can."""
        return self.strays_at(number) or why_no_odds(self.rules)

    def strays_at(self, number: int) -> str:
        """Say how the game has left its rules after that many moves, as the end of "Exact chances are ...".

        Only a score pad can leave them, so for any other game it is empty.
        """
        return ""

    def by_the_rules(self, number: int) -> tuple[State, list[int]]:
        """Return a state whose seats are numbered in the order of play, and the game's own seat for each."""
        state = self.states[number]
        return state, list(range(len(state.sides)))

    def position_at(self, number: int) -> Position:
        return self.states[number].position

    def dice_move(self, index: int) -> tuple[Verb, Dice] | None:
        """Read one of `moves`. A score pad has some that are not about dice, and gives None for those."""
        return parse(self.moves[index])

    def score_sheet(self, number: int) -> ScoreSheet:
        return sheet_of(self.states[: number + 1], self.names)

    def unprompted(self) -> Sequence[str]:
        state = self.state
        if state.over:
            return []
        self._check_the_computers_can_play()
        program = self.programs[state.seat]
        if not program:
            return []
        if len(self.moves) > LONGEST and all(self.programs[seat] for seat in state.playing):
            last_placed = min(state.playing, key=lambda seat: state.scores[seat])
            return [self.resignation(last_placed)]
        if not state.dice:
            return [inherit_or_throw(state)]
        if len(self.states) > LONGEST_TURN and self.states[-LONGEST_TURN].sides == state.sides:
            return self._end_the_turn()
        choice = self._bot(program)(self.position_at(len(self.moves)))
        return moves_of(choice.keep, choice.then)

    @property
    def why_it_cannot_go_on(self) -> str:
        for program in self.programs:
            if program and is_missing(program) and not self.over:
                return f"This game needs your bot {program}. Run the command that began it."
        return ""

    def _check_the_computers_can_play(self) -> None:
        """Raise a `Refusal` now for a computer that would be unable to take its turn later."""
        if not self.moves and "perfect" in self.programs and self.has_odds:
            self.solution()  # A game that could not go on is never begun.
        # Bots are looked up at every move. Otherwise only the moves that end a turn would be refused.
        for program in self.programs:
            if program and program not in OPPONENTS:
                own_bot(program)

    def _end_the_turn(self) -> Sequence[str]:
        banks = [choice for choice in self.state.position.choices if choice.then == "bank"]
        if not banks:
            return [self.resignation(self.state.seat)]
        richest = max(banks, key=lambda choice: choice.points)
        return moves_of(richest.keep, "bank")

    def check_it_can_end(self) -> None:
        endless.check_it_can_end(self.rules)

    def _bot(self, program: str) -> Bot:
        if program not in OPPONENTS:
            return own_bot(program)
        if program == "perfect" and self.strays_at(len(self.moves)):
            return CLASSIC
        return opponent(program, self.rules, self.solution)

    def view(self, number: int, viewer: Viewer) -> View:
        before = self.states[max(number - 1, 0)]
        move = self.moves[number - 1] if number else None
        view = view_after(number, before, move, self.states[number], Voice.of(self, number, viewer))
        if self.banter.hesitates(self, number):
            view = view._replace(pause=True)
        remark = self.banter.after(self, number)
        is_greeting_a_watcher = number == 0 and not viewer.seats
        if not remark.text or viewer.quiet or is_greeting_a_watcher:
            return view
        program = self.programs[remark.seat]
        assert program, "Only computers make remarks."
        return view._replace(remark=remark.text, speaker=self.names[remark.seat], portrait=PORTRAITS[program])

    def rewind(self, number: int) -> None:
        super().rewind(number)
        self._teachers = {}
        self.banter.rewind(number)

    def tip(self, number: int, seats: tuple[int, ...]) -> str:
        """Return what to teach a newcomer in these seats after that many moves. It is often nothing."""
        teacher = self._teachers.setdefault(seats, Teacher())
        return teacher.tip(number, self.states, seats)

    def results(self) -> list[Result]:
        faces = [Counter[int]() for _ in self.names]
        for move, before in zip(self.moves, self.states, strict=False):
            verb, thrown = parse(move)
            if verb == "throw":
                faces[before.seat].update(thrown)
        return [self._result(seat, faces[seat]) for seat in range(len(self.names))]

    def _result(self, seat: int, faces: Counter[int]) -> Result:
        state = self.state
        side = state.sides[seat]
        won: float = 0
        if state.winner == seat:
            won = 1
        elif state.places[seat] == 1:
            won = 0.5
        won_on_points = state.winner == seat and len(state.playing) > 1
        return Result(
            category=self._category(seat),
            won=won,
            score=side.score,
            length=side.turns if won_on_points else None,
            best_turn=side.best_turn if side.best_turn else None,
            faces=faces,
        )

    def _category(self, seat: int) -> str:
        if len(self.names) > 2:
            return GROUPS
        if rival := self.programs[1 - seat]:
            return rival
        return PEOPLE

    def summary(self) -> Json:
        state = self.state
        summary: Json = {
            "over": state.over,
            "scores": list(state.scores),
            "turn_points": state.turn,
            "to_move": self.to_move,
            "winner": state.winner,
        }
        if state.over:
            summary["places"] = state.places
        return summary

    def help(self) -> Page:
        return help_page(self.rules, len(self.names))

    @property
    def stored_rules(self) -> str:
        return json.dumps(spelt_out(self.rules))

    @property
    def record_keys(self) -> Json:
        return {"rules": write_rules(self.rules), "opponents": list(self.programs)}

    @property
    def solved(self) -> bool:
        return not self.has_odds or library.cached(self.rules, self.solution_cache) is not None

    @property
    def can_be_reviewed_now(self) -> bool:
        """A group that only wrote down totals is not kept waiting for odds, since it made no choice to judge."""
        has_only_totals = len(self.names) > 2 and not any(state.dice for state in self.states)
        return has_only_totals or self.solved

    def solving(self) -> Generator[float, None, None]:
        yield from library.solving(self.rules, self.solution_cache)

    @property
    def warm(self) -> bool:
        return has_average_turns(self.rules)

    def warm_up(self) -> None:
        endless.why_endless(self.rules)
        library.cached(self.rules, self.solution_cache)
        chances_to_gather(self.rules)
        dice_values(self.rules)  # This comes last, since it is what `warm` looks for.

    def solution(self) -> "Solution":
        """Return the exact chances for these rules. It raises `Unsolved` if they are yet to be worked out."""
        solution = library.cached(self.rules, self.solution_cache)
        if not solution:
            raise Unsolved(self)
        return solution
