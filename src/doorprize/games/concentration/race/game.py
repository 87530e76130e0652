"""A whole race: its rules as a `Game`, the computer's moves, and the words of its views."""

from collections.abc import Sequence

from doorprize.games.banter import Talkative
from doorprize.games.game import CHANCE, Game, Result, Viewer
from doorprize.games.page import Json, Page
from doorprize.games.portrait import Portrait
from doorprize.games.voice import Voice

from .. import game as alone
from ..state import box_of, parse
from ..view import Figure, View, view, what_next
from .computer import MINDS, PORTRAITS, Sight
from .state import State, apply
from .talk import RaceTalk

PERSON = "a person"  # the category of results against a person, where others are named for the opponent

INSTRUCTIONS = Page(
    "How to play: the race",
    [
        "Twenty-five boxes, A to Y, hide a five-digit number. Each digit is one column wide and five boxes tall. "
        "The first to guess the number wins. It does not start with 0, and digits may repeat.",
        "On your turn, open two boxes or guess. Both players see every box that is opened. If the two values match, "
        "the boxes lift to show their part of the number, that value is added to your points, and you go again. "
        "One box is wild, and matches any other.",
        "Two boxes that do not match, or a wrong guess, end your turn. You cannot guess while a box is open. "
        "The winner scores their points, and the loser scores nothing.",
        "The digits are tricky, and many have parts that look the same, so study the digit chart.",
    ],
)


class Race(Game[State, View], Talkative):
    kind = "concentration-race"
    title = "Race"
    seating = range(2, 3)
    chance = "deal"
    check_label = alone.Concentration.check_label
    hides = True

    def start(self, rules: object) -> State:
        self.banter = RaceTalk(self.programs)
        return State()

    def rewind(self, number: int) -> None:
        super().rewind(number)
        self.banter.rewind(number)

    def apply(self, state: State, move: str) -> State:
        return apply(state, move)

    def mover(self, state: State) -> int | None:
        if state.over:
            return None
        return state.seat if state.board.values else CHANCE

    def by_chance(self, secret: bytes) -> str:
        return alone.deal(secret)

    def resignation(self, seat: int) -> str:
        return f"resign {seat}"

    def unprompted(self) -> Sequence[str]:
        program = self.programs[self.state.seat]
        if program and self.to_move == self.state.seat:
            mind = MINDS[program]
            return [mind(self._sight())]
        return super().unprompted()

    def _sight(self) -> Sight:
        """Gather what both players have been shown, which is all that the computer may go by."""
        board = self.state.board
        shown = []
        for move in self.moves:
            verb, rest = parse(move)
            if verb == "open":
                box = box_of(rest[0])
                shown.append((box, board.values[box]))
        return Sight(shown, board.slices, board.open, list(board.wrong))

    def view(self, number: int, viewer: Viewer) -> View:
        before = self.states[max(number - 1, 0)]
        state = self.states[number]
        move = self.moves[number - 1] if number else None
        if state.board.resigned:
            move = "resign"  # The board's own rules know nothing of seats.
        seen = view(number, before.board, move, state.board, withhold=False)
        voice = Voice.of(self, number, viewer)
        my_turn = not state.over and state.seat in viewer.seats
        remark = self.banter.after(self, number)
        if remark.text and not viewer.quiet:
            seen = seen._replace(remark=remark.text, speaker=self.names[remark.seat])
        return seen._replace(
            says=_what_happened(seen, before.seat, state, voice),
            prompt=_prompt(state, voice),
            outcome=_outcome(state, voice),
            figures=[Figure(voice.who(seat), f"{points:,}") for seat, points in enumerate(state.scores)],
            sums=[],
            actor=before.seat,
            active=_seat_to_mark(seen, before.seat, state),
            can_open=my_turn,
            can_type=bool(viewer.seats) and not state.over,
            can_guess=my_turn and not seen.open,
            portrait=self._portrait(),
            cheer=state.board.solved and state.winner in viewer.seats,
        )

    def _portrait(self) -> Portrait | None:
        for program in self.programs:
            if program:
                return PORTRAITS[program]
        return None

    def results(self) -> list[Result]:
        results = []
        for seat, score in enumerate(self.state.scores):
            opponent = self.programs[1 - seat]
            category = opponent if opponent else PERSON
            won = int(self.state.winner == seat)
            results.append(Result(category, won, score if score else None))
        return results

    def summary(self) -> Json:
        state = self.state
        return {
            "over": state.over,
            "to_move": None if state.over else state.seat,
            "winner": state.winner,
            "cleared": state.board.cleared_letters,
            "scores": state.scores,
        }

    def help(self) -> Page:
        return INSTRUCTIONS

    @property
    def record_keys(self) -> Json:
        return {"opponents": list(self.programs)}


def _what_happened(seen: View, actor: int, state: State, voice: Voice) -> str:
    if seen.event == "start":
        return "The first to guess the five-digit number wins."
    if seen.event == "wrong":
        return f"{voice.does(actor, 'say')} {seen.wrong[-1]}. Wrong!"
    if seen.event == "solved":
        return f"{voice.does(actor, 'say')} {seen.answer}. Right!"
    if seen.event == "resign":
        assert state.winner is not None
        return f"{voice.leaving(1 - state.winner)} {seen.says}"
    return seen.says


def _prompt(state: State, voice: Voice) -> str:
    if voice.void:
        return "The game counts for nobody."
    if state.winner is not None:
        return (
            f"{voice.does(state.winner, 'win')}, with {max(state.scores):,} points. Only the winner scores."
        )
    whose_turn = f"{voice.whose(state.seat)} turn."
    if state.seat not in voice.seats:
        return whose_turn
    if state.board.open is not None:
        return f"{whose_turn} Choose a second box."
    return f"{whose_turn} {what_next(state.board)}"


def _outcome(state: State, voice: Voice) -> str:
    if voice.void:
        return "Called off"
    if state.winner is None:
        return ""
    return f"{voice.does(state.winner, 'win')}!"


def _seat_to_mark(seen: View, actor: int, state: State) -> int:
    """Mark the winner, or whoever opened the pair that is on show, or else whoever is to move."""
    if state.winner is not None:
        return state.winner
    return actor if seen.pair else state.seat
