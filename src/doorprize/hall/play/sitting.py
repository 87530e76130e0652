"""A player's place at a table: the moves they may make, and the views they may have."""

from doorprize.games.concentration import view as boxes
from doorprize.games.concentration.game import Concentration
from doorprize.games.concentration.state import LETTERS, box_of
from doorprize.games.errors import IllegalMove, Refusal
from doorprize.games.greed import view as dice
from doorprize.games.greed.coach import advice as coach
from doorprize.games.greed.computer.opponents import opponent
from doorprize.games.greed.game import Greed, Thrower
from doorprize.games.greed.help import title
from doorprize.games.greed.rules.draft import Draft
from doorprize.games.greed.rules.position import Choice, Then
from doorprize.games.greed.rules.scoring import Dice

from .. import solutions
from ..table import chance
from ..table.table import Table


class GreedSeat:
    def __init__(self, table: Table, game: Greed, player: int) -> None:
        self.table, self._game = table, game
        self.own = next(number for number, seat in enumerate(table.seats) if seat.player == player)
        # A friend at the same keyboard is a person with no account.
        friend = not table.live and not game.programs[1 - self.own]
        self.seats = (0, 1) if friend else (self.own,)
        self.rules = game.rules
        self.title = title(game.rules)

    @property
    def fresh(self) -> bool:
        """Has this player yet to throw?"""
        state = self._game.state
        begun = state.seat == self.own and (state.dice or state.turn)
        return not (state.sides[self.own].turns or begun or state.over)

    def view(self, number: int | None = None) -> dice.View:
        return self._game.view(
            self.table.number if number is None else number, self.seats, live=self.table.live
        )

    def views_since(self, seen: int) -> list[dice.View]:
        return [self.view(number) for number in range(seen + 1, self.table.number + 1)]

    def act(self, seen: int, keep: Dice, then: Then) -> None:
        """The computer's answer, if one is due, is played and saved along with it."""
        with self.table.saving(seen) as secret:
            if not self._game.over and self._game.state.seat not in self.seats:
                raise IllegalMove("It is not your turn.")
            thrower = self._thrower(secret)
            self._game.act(keep, then, thrower)
            self._answer(thrower)

    def begin(self) -> None:
        """Let the computer have the first turn, if it starts."""
        if self._game.programs[0]:
            with self.table.saving(0) as secret:
                self._answer(self._thrower(secret))

    def resign(self, seen: int) -> None:
        mover = self._game.state.seat
        with self.table.saving(seen):
            self._game.play(f"resign {mover if mover in self.seats else self.own}")

    def hint(self) -> coach.Advice:
        if not self._game.state.dice or self._game.state.seat not in self.seats:
            raise Refusal("Throw first: a hint is about the dice on the table.")
        self._coached()
        return coach.advise(solutions.solved(self.rules), self._game.state.position)

    def question(self, draft: Draft, then: Then, *, tutor: bool) -> str | None:
        """Refuses a move that is not allowed, and says what to ask before one that may be a slip."""
        if refusal := draft.throw_refusal if then == "throw" else draft.bank_refusal:
            raise IllegalMove(refusal)
        question = draft.bank_question if then == "bank" else None
        if question or not tutor:
            return question
        self._coached()  # silence is advice too
        return coach.warning(
            solutions.solved(self.rules), draft.position, Choice(draft.keep, draft.points, then)
        )

    def meter(self, number: int) -> float:
        """This player's chance after so many moves."""
        self._coached()
        starter = coach.chance(solutions.solved(self.rules), self._game.states[number])
        return 1 - starter if self.own else starter

    def _coached(self) -> None:
        if self.table.live:
            raise Refusal("There are no hints in a game between people.")
        self.table.mark_coached()

    def _thrower(self, secret: bytes) -> Thrower:
        return chance.thrower(secret, "".join(self._game.moves).count("throw"))

    def _answer(self, thrower: Thrower) -> None:
        if not self._game.over and (program := self._game.programs[self._game.state.seat]):
            self._game.play_turn(opponent(program, lambda: solutions.solved(self.rules)), thrower)


class ConcentrationSeat:
    own = 0

    def __init__(self, table: Table, game: Concentration) -> None:
        self.table, self._game = table, game
        self.title = f"Daily board {table.row.daily}" if table.row.daily else "Concentration"

    def view(self, number: int | None = None) -> boxes.View:
        return self._game.view(self.table.number if number is None else number, withhold=self.table.embargoed)

    def begin(self) -> None:
        with self.table.saving(0) as secret:
            self._game.play(chance.deal(secret))

    def open(self, seen: int, letter: str) -> None:
        self._play(seen, f"open {LETTERS[box_of(letter)]}")

    def guess(self, seen: int, number: str) -> None:
        self._play(seen, f"guess {''.join(number.replace(',', '').split()) or '?'}")

    def resign(self, seen: int) -> None:
        self._play(seen, "resign")

    def hint(self) -> list[list[int]]:
        self.table.mark_coached()
        return self.view().hint

    def _play(self, seen: int, move: str) -> None:
        with self.table.saving(seen):
            self._game.play(move)


Seat = GreedSeat | ConcentrationSeat


def seat_at(table: Table, player: int) -> Seat:
    game = table.game
    return GreedSeat(table, game, player) if isinstance(game, Greed) else ConcentrationSeat(table, game)
