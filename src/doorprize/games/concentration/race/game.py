"""A whole race."""

from collections.abc import Sequence

from doorprize.games.game import CHANCE, Game, Result, Viewer
from doorprize.games.page import Json, Page
from doorprize.games.voice import Voice

from .. import game as alone
from ..state import LETTERS, box_of
from ..view import View, view
from .computer import MINDS, PORTRAITS, Sight
from .state import State, apply

PERSON = "a person"  # the category of results against one

INSTRUCTIONS = Page(
    "How to play: the race",
    [
        "Twenty-five boxes, A to Y, hide a five-digit number. Each digit is one column wide and five boxes tall. "
        "The first to guess the number wins. It does not start with 0, and digits may repeat.",
        "On your turn, open two boxes or guess. Both players see every box that is opened. If the two match, they "
        "lift to show their part of the number, you gain the value of one, and you go again. One box is wild.",
        "A non-match or a wrong guess ends your turn. There is no guessing with a box open. The winner scores their "
        "points, and the other nothing. Most slices belong to more than one digit, so study the chart.",
    ],
)


class Race(Game[State, View]):
    kind, seating, chance, hides = "concentration-race", range(2, 3), "deal", True
    title = "Race"

    def start(self, rules: object) -> State:
        return State()

    def apply(self, state: State, move: str) -> State:
        return apply(state, move)

    def mover(self, state: State) -> int | None:
        return None if state.over else state.seat if state.board.values else CHANCE

    def by_chance(self, secret: bytes) -> str:
        return alone.deal(secret)

    def resignation(self, seat: int) -> str:
        return f"resign {seat}"

    def unprompted(self) -> Sequence[str]:
        if self.to_move in (None, CHANCE) or not (program := self.programs[self.state.seat]):
            return super().unprompted()
        board = self.state.board
        opened = [box_of(move[-1]) for move in map(self.spelt, self.moves) if move.startswith("open")]
        shown = [(box, board.values[box]) for box in opened]
        return [MINDS[program](Sight(shown, board.slices, board.open, list(board.wrong)))]

    def view(self, number: int, viewer: Viewer) -> View:
        before, state = self.states[max(number - 1, 0)], self.states[number]
        voice, board = Voice.of(self, number, viewer), state.board
        move = "resign" if board.resigned else self.moves[number - 1] if number else None
        seen, guesser = (
            view(number, before.board, move, board, withhold=False),
            voice.does(before.seat, "say"),
        )
        names = ["You" if voice.seats == (seat,) else name for seat, name in enumerate(self.names)]
        says = {
            "start": "The first to guess the five-digit number wins.",
            "wrong": f"{guesser} {''.join(board.wrong.latest(1))}. Wrong!",
            "solved": f"{guesser} {seen.answer}. Right!",
            "resign": f"{voice.leaving(1 - (state.winner or 0))} {seen.says}",
        }.get(seen.event, seen.says)
        prompt, outcome = f"{voice.whose(state.seat)} turn.", ""
        if state.winner is not None:
            outcome = voice.does(state.winner, "win")
            prompt = f"{outcome}, with {max(state.scores):,} points. Only the winner scores."
        elif state.seat in voice.seats:
            prompt += f" {'Choose a second box.' if seen.open else seen.prompt}"
        figures = [(name, f"{points:,}") for name, points in zip(names, state.scores, strict=True)]
        return seen._replace(
            says=says,
            prompt="The game counts for nobody." if voice.void else prompt,
            figures=figures,
            outcome="Called off" if voice.void else outcome and f"{outcome}!",
            sums=[],
            active=state.winner if state.over else before.seat if seen.pair else state.seat,
            actor=before.seat,
            mine=not state.over and state.seat in voice.seats,
            portrait=next((PORTRAITS[program] for program in self.programs if program), None),
            cheer=state.board.solved and state.winner in voice.seats,
        )

    def results(self) -> list[Result]:
        state = self.state
        return [
            Result(self.programs[1 - seat] or PERSON, int(state.winner == seat), state.scores[seat] or None)
            for seat in (0, 1)
        ]

    def summary(self) -> Json:
        state = self.state
        return {
            "over": state.over,
            "to_move": None if state.over else state.seat,
            "winner": state.winner,
            "cleared": "".join(LETTERS[box] for box in sorted(state.board.cleared)),
            "scores": state.scores,
        }

    def help(self) -> Page:
        return INSTRUCTIONS

    @property
    def record_keys(self) -> Json:
        return {"opponents": list(self.programs)}
