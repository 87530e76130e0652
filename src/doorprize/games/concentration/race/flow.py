"""Sitting at a race: as at Concentration, but in turn, and with the other player's boxes to watch."""

from collections.abc import Iterator
from typing import Any

from doorprize.games.errors import Refusal
from doorprize.games.flow import Action, Beat, Effect, Flow

from ..flow import MATCH, ConcentrationFlow
from ..view import View

_SECONDS = {"open": 1.0, "match": 1.3, "miss": 2.0, "wrong": 2.0}
_TIPS = {  # by the boxes lifted
    -1: "Open two boxes. A match lifts them, and you go again.",
    0: "Watch the other player's boxes too. One is wild, and matches any other.",
    4: "Each column hides one digit. The digit chart shows their tricky shapes.",
    12: "The first right guess wins. A wrong one only ends your turn.",
}


class RaceFlow(ConcentrationFlow):
    game: Any
    giving_up, being_helped, practised = Flow.giving_up, Flow.being_helped, False

    def play(self, verb: str, what: str) -> Effect:
        if verb in ("open", "tap", "guess") and not self.view.mine:
            raise Refusal("It is not your turn.")
        return super().play(verb, what)

    def tip(self) -> str:
        teaching = self.viewer.novice and self.view.mine and not self.view.open
        return _TIPS.get(-1 if self.fresh else len(self.view.cleared), "") if teaching else ""

    def steps(self, seen: int | None) -> list[View]:
        """Back to the viewer's own last move at most: earlier pairs are for them to remember."""
        last = len(self.game.moves)
        seats = self.viewer.seats or [seat for seat, program in enumerate(self.game.programs) if not program]
        own = next((n for n in reversed(range(last)) if self.game.moved(seats, n, n + 1)), 0)
        first = last if seen is None and self.game.over else max(own, seen or 0)
        return [self.game.view(number, self.viewer) for number in range(first + 1, last + 1)]

    def beats(self, step: View) -> Iterator[Beat[View]]:
        """What ends a turn cannot be hurried, so nothing that was typed ahead outlasts it."""
        if step.actor in self.viewer.seats and step.event in ("open", "match"):
            yield from [Beat(self._dressed(step), MATCH, least=MATCH / 2)] if step.pair else []
        elif step.event in _SECONDS and not (self.viewer.live and step.event == "open"):
            yield Beat(self._dressed(step)._replace(prompt=""), _SECONDS[step.event])

    def at_rest(self) -> View:
        view = super().at_rest()
        if view.event == "miss":
            view = view._replace(says=f"{view.figures[view.actor][0]} found no match.")
        return view if view.over else view._replace(active=self.game.states[self.seen].seat)

    def offered(self) -> list[Action]:
        return [each for each in super().offered() if each.label != "hint" or not self.viewer.shared]
