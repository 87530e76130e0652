"""Whom a view's words are for."""

from collections.abc import Mapping
from typing import NamedTuple

from .game import FORFEITS, AnyGame, Viewer


class Voice(NamedTuple):
    names: tuple[str, ...]
    seats: tuple[int, ...]  # those that the viewer plays: none in a replay, several at one keyboard
    forfeits: Mapping[int, str]
    void: bool  # does the game count for nobody?

    @classmethod
    def of(cls, game: AnyGame, number: int, viewer: Viewer) -> "Voice":
        void = viewer.shared and number == len(game.moves) and game.called_off
        return cls(game.names, viewer.seats, game.forfeits, void)

    def does(self, seat: int, verb: str) -> str:
        return f"You {verb}" if self.seats == (seat,) else f"{self.names[seat]} {verb}s"

    def whose(self, seat: int) -> str:
        return "Your" if self.seats == (seat,) else f"{self.names[seat]}'s"

    def leaving(self, seat: int) -> str:
        if cause := FORFEITS.get(self.forfeits.get(seat, "")):
            return f"{self.does(seat, 'leave' if self.void else 'forfeit')}: {cause}."
        return f"{self.does(seat, 'leave')}." if self.void else f"{self.does(seat, 'give')} up."
