"""A game's moves and the states that they lead to: playing them, replaying them and taking them back."""

from collections.abc import Iterable, Sequence
from math import inf
from typing import Any

from .errors import IllegalMove, Refusal, UnreadableMove, quoted
from .game_rules import CHANCE, GameRules, StateT


class MoveList(GameRules[StateT]):
    """The moves so far, and the state before and after each: `states[n]` follows `n` moves."""

    def __init__(self, rules: object) -> None:
        self.moves: list[str] = []
        self.states = [self.start(rules)]

    @property
    def state(self) -> StateT:
        return self.states[-1]

    @property
    def to_move(self) -> int | None:
        return self.mover(self.state)

    @property
    def over(self) -> bool:
        return self.to_move is None

    def moved(self, seats: Sequence[int], start: int = 0, end: int | None = None) -> bool:
        """Say whether any of these seats made one of `moves[start:end]`. Giving up does not count."""
        if end is None:
            end = len(self.moves)
        return any(
            self.mover(self.states[number]) in seats and not self.is_resignation(self.moves[number])
            for number in range(start, end)
        )

    def unprompted(self) -> Sequence[str]:
        """Return what is played next with nobody pressing anything: a deal, or the computer's choice."""
        return [self.chance] if self.to_move == CHANCE else []

    def play(self, move: str) -> None:
        self.states.append(self.apply(self.state, move))
        self.moves.append(move)

    def submit(self, moves: Sequence[str], secret: bytes, most: float = inf) -> None:
        """Play these moves and all that follow unprompted. If any of them fails, none is played.

        A bare "throw" or "deal" is filled in from the secret. After `most` moves it stops where the computer
        is to move, and submitting no moves carries on from there.
        """
        first = len(self.moves)
        try:
            self._play_each(moves, secret)
            while len(self.moves) - first < most:
                following = self.unprompted()
                if not following:
                    break
                self._play_each(following, secret)
        except BaseException:
            self.rewind(first)
            raise

    def _play_each(self, moves: Sequence[str], secret: bytes) -> None:
        for move in moves:
            if move == self.chance:
                self.play(self.by_chance(secret))
            else:
                self.play(move)

    def replay(self, moves: Iterable[str]) -> None:
        """Play moves from a record. If one is refused, the message says which."""
        for move in moves:
            try:
                self.play(move)
            except Refusal as error:
                kind = IllegalMove if isinstance(error, IllegalMove) else UnreadableMove
                raise kind(f"Move {len(self.moves) + 1}, {quoted(move)}: {error}") from None

    def rewind(self, number: int) -> None:
        """Take back all but the first `number` moves."""
        del self.moves[number:]
        del self.states[number + 1 :]

    def __getstate__(self) -> dict[str, Any]:
        # The moves are all that another process needs, and are far less to send than the states.
        return {**self.__dict__, "states": self.states[:1]}

    def __setstate__(self, sent: dict[str, Any]) -> None:
        self.__dict__.update(sent, moves=[])
        self.replay(sent["moves"])
