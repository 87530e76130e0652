"""A whole game of Greed."""

import json
from collections import Counter
from collections.abc import Generator, Sequence
from typing import TYPE_CHECKING

from ..game import Game, Result, Unsolved, Viewer
from ..page import Json, Page
from ..voice import Voice
from .computer.opponents import CLASSIC, OPPONENTS, PORTRAITS, Bot, opponent, own_bot
from .computer.talk import Remark, Talk, greeting
from .computer.temper import habits, inherits
from .help import help_page, title
from .rules import dice, endless
from .rules.house import read_rules, spelt_out, write_rules
from .rules.odds import has_average_turns
from .rules.ruleset import STANDARD
from .rules.scoring import Hand, packed
from .rules.state import Side, State, apply, moves_of, parse
from .solver import library
from .solver.scope import inexact
from .teaching import Teacher
from .view import View, view

if TYPE_CHECKING:
    from .solver.solution import Solution

PEOPLE, GROUPS = "people", "groups"  # the categories of results against one person, and against several
LONGEST = 6000  # moves, past which computers that are left to themselves give up, from the last place upwards
LONGEST_TURN = 1000  # moves, past which a computer banks if it can, and gives up if it cannot


class Greed(Game[State, View]):
    kind, seating, chance = "greed", range(2, 9), "throw"
    on_trust = ("total", "bust")

    def start(self, rules: object) -> State:
        self.rules = STANDARD if rules is None else read_rules(rules)
        self.title, self.standard = title(self.rules), self.rules == STANDARD
        self._talk, self._teachers = Talk(), dict[tuple[int, ...], Teacher]()
        return State(self.rules, (Side(),) * len(self.names), hand=Hand(self.rules.dice))

    def apply(self, state: State, move: str) -> State:
        return apply(state, move)

    def mover(self, state: State) -> int | None:
        return None if state.over else state.seat

    def by_chance(self, secret: bytes) -> str:
        return f"throw {packed(dice.throw(secret, self.state.throws + 1, self.state.hand.dice))}"

    def spelt(self, move: str) -> str:
        verb, numbers = parse(move)
        return f"{verb} {packed(numbers)}".strip()

    def resignation(self, seat: int) -> str:
        return f"resign {seat}"

    @property
    def playing(self) -> list[int]:
        return self.state.playing

    @property
    def inexact(self) -> str:
        return inexact(self.rules, len(self.names))

    def unprompted(self) -> Sequence[str]:
        state = self.state
        if not self.moves and "perfect" in self.programs and self.exact:
            self.solution()  # so that a game which could not go on is never begun
        for name in self.programs if not self.over else ():
            if name and name not in OPPONENTS:
                own_bot(name)  # at every move, or only those that end a turn would be refused
        if self.over or not (program := self.programs[state.seat]):
            return []
        if len(self.moves) > LONGEST and all(self.programs[seat] for seat in state.playing):
            return [self.resignation(min(state.playing, key=state.scores.__getitem__))]
        if not state.dice:
            return ["inherit" if inherits(state) else "throw"]
        if len(self.states) > LONGEST_TURN and self.states[-LONGEST_TURN].sides == state.sides:
            return self._end_the_turn()
        choice = self._bot(program)(state.position)
        return moves_of(choice.keep, choice.then)

    def _end_the_turn(self) -> Sequence[str]:
        banks = [choice for choice in self.state.position.choices if choice.then == "bank"]
        if not banks:
            return [self.resignation(self.state.seat)]
        return moves_of(max(banks, key=lambda choice: choice.points).keep, "bank")

    def check_it_can_end(self) -> None:
        endless.check_it_can_end(self.rules)

    def _bot(self, program: str) -> Bot:
        if program not in OPPONENTS:
            return own_bot(program)
        guessing = (
            program == "perfect" and not self.exact and not library.cached(self.rules, self.solution_cache)
        )
        return CLASSIC if guessing else opponent(program, self.rules, self.solution)

    def view(self, number: int, viewer: Viewer) -> View:
        before, state = self.states[max(number - 1, 0)], self.states[number]
        seen = view(
            number, before, self.moves[number - 1] if number else None, state, Voice.of(self, number, viewer)
        )
        remark = self._remark(number, viewer)
        if not remark.text or viewer.quiet:
            return seen._replace(pause=True) if remark.pause else seen
        speaker, portrait = self.names[remark.seat], PORTRAITS[self.programs[remark.seat] or ""]
        return seen._replace(remark=remark.text, speaker=speaker, portrait=portrait, pause=remark.pause)

    def rewind(self, number: int) -> None:
        super().rewind(number)
        self._talk, self._teachers = self._talk if self._talk.heard < number else Talk(), {}

    def tip(self, number: int, seats: tuple[int, ...]) -> str:
        return self._teachers.setdefault(seats, Teacher()).tip(number, self.states, seats)

    def _remark(self, number: int, viewer: Viewer) -> Remark:
        if not any(talkers := [each if each in OPPONENTS else None for each in self.programs]):
            return Remark()
        if not number:
            return greeting(talkers, viewer.last, viewer.serial) if viewer.seats else Remark()
        return self._talk.after(number, talkers, self.moves, self.states)

    def results(self) -> list[Result]:
        state, faces = self.state, [Counter[int]() for _ in self.names]
        for (verb, thrown), before in zip(map(parse, self.moves), self.states, strict=False):
            faces[before.seat].update(thrown if verb == "throw" else ())
        return [
            Result(
                category=(self.programs[1 - seat] or PEOPLE) if len(self.names) == 2 else GROUPS,
                won=1 if state.winner == seat else 0.5 if state.places[seat] == 1 else 0,
                score=side.score,
                length=side.turns if state.winner == seat and len(state.playing) > 1 else None,
                best_turn=side.best_turn or None,
                faces=faces[seat],
            )
            for seat, side in enumerate(state.sides)
        ]

    def summary(self) -> Json:
        state = self.state
        return {
            "over": state.over,
            "scores": list(state.scores),
            "turn_points": state.turn,
            "to_move": self.to_move,
            "winner": state.winner,
            **({"places": state.places} if state.over else {}),
        }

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
        return not self.exact or library.cached(self.rules, self.solution_cache) is not None

    def solving(self) -> Generator[float, None, None]:
        yield from library.solving(self.rules, self.solution_cache)

    @property
    def warm(self) -> bool:
        return has_average_turns(self.rules)

    def warm_up(self) -> None:
        endless.why_endless(self.rules)
        library.cached(self.rules, self.solution_cache)
        habits(self.rules)

    def solution(self) -> "Solution":
        if not (solution := library.cached(self.rules, self.solution_cache)):
            raise Unsolved(self)
        return solution
