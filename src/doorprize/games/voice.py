"""Words for one viewer, who is called "You" while everyone else goes by name."""

from collections.abc import Mapping
from typing import NamedTuple

from .game import FORFEITS, AnyGame, Viewer


class Voice(NamedTuple):
    names: tuple[str, ...]
    seats: tuple[int, ...]  # those that the viewer plays: none for a watcher, several at one keyboard
    forfeits: Mapping[int, str]  # by seat, a key of `FORFEITS`
    void: bool  # whether the game was called off, and so counts for nobody

    @classmethod
    def of(cls, game: AnyGame, number: int, viewer: Viewer) -> "Voice":
        """Return the voice in which to tell this viewer of the game after `number` moves."""
        void = viewer.shared and number == len(game.moves) and game.called_off
        return cls(game.names, viewer.seats, game.forfeits, void)

    def is_you(self, seat: int) -> bool:
        """Say whether this is the viewer's only seat. Players at one keyboard all go by their names."""
        return self.seats == (seat,)

    def who(self, seat: int) -> str:
        return "You" if self.is_you(seat) else self.names[seat]

    def does(self, seat: int, verb: str) -> str:
        """Begin a sentence, as "You win" or "Ann wins"."""
        return f"You {verb}" if self.is_you(seat) else f"{self.names[seat]} {verb}s"

    def whose(self, seat: int) -> str:
        return "Your" if self.is_you(seat) else f"{self.names[seat]}'s"

    def leaving(self, seat: int) -> str:
        """Say that a player is out of the game, and why if it was not their choice."""
        if cause := FORFEITS.get(self.forfeits.get(seat, "")):
            verb = "leave" if self.void else "forfeit"
            return f"{self.does(seat, verb)}: {cause}."
        if self.void:
            return f"{self.does(seat, 'call')} the game off."
        return f"{self.does(seat, 'give')} up."
