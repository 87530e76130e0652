"""Sitting at a race: as at Concentration, but in turn, and with the other player's boxes to watch."""

from collections.abc import Iterator
from typing import Any

from doorprize.games.errors import Refusal
from doorprize.games.flow import Action, Beat, Effect, Flow

from ..flow import RUB_OUT, TYPING_KEYS, ConcentrationFlow
from ..view import View

_SECONDS = {"open": 1.0, "match": 1.3, "miss": 2.0, "wrong": 2.0}
_SECONDS_TO_READ = 1.5  # a remark
_FIRST_TIP = "Open two boxes. A match lifts them, and you go again."
_TIPS_BY_BOXES_CLEARED = {
    0: "Watch what the other player opens. One box is wild, and matches any other.",
    4: "Each column hides one digit. The digit chart shows their tricky shapes.",
    12: "The first right guess wins. A wrong one only ends your turn.",
}


class RaceFlow(ConcentrationFlow):
    game: Any  # It is a `Race`, where the flow that this builds on has a `Concentration`.
    giving_up = Flow.giving_up
    being_helped = Flow.being_helped
    practised = False
    talks = True

    @property
    def _my_turn(self) -> bool:
        return self.view.can_open

    def play(self, verb: str, what: str) -> Effect:
        if verb in ("open", "tap", "guess") and not self._my_turn:
            raise Refusal("It is not your turn.")
        return super().play(verb, what)

    def is_typing(self, key: str) -> bool:
        """A guess may be typed during the other player's turn, to be ready for one's own."""
        return key in TYPING_KEYS and self.seated

    def type_key(self, key: str) -> None:
        verb, _, what = TYPING_KEYS[key].partition(" ")
        self.play(verb, what)

    def typing_actions(self) -> list[Action]:
        if not self.seated:
            return []
        actions = [Action("", "0-9", "type your next guess")]
        if self._typed:
            actions.append(RUB_OUT)
        return actions

    def with_typing(self, view: View) -> View:
        return view._replace(typed=self._typed)

    def tip(self) -> str:
        if not self.viewer.novice or not self._my_turn or self.view.open:
            return ""
        if self.fresh:
            return _FIRST_TIP
        return _TIPS_BY_BOXES_CLEARED.get(len(self.view.cleared), "")

    def steps(self, seen: int | None) -> list[View]:
        """Go back no further than the viewer's own last move. Earlier pairs are for them to remember."""
        if seen is None and self.game.over:
            return []
        skipped = self._moves_before_own_last()
        if seen is not None:
            skipped = max(skipped, seen)
        return [
            self.game.view(number, self.viewer) for number in range(skipped + 1, len(self.game.moves) + 1)
        ]

    def _moves_before_own_last(self) -> int:
        """Count the moves before the viewer's last one, or for a watcher before the last that a person made."""
        seats = list(self.viewer.seats)
        if not seats:
            seats = [seat for seat, program in enumerate(self.game.programs) if not program]
        for number in reversed(range(len(self.game.moves))):
            if self.game.moved(seats, number, number + 1):
                return number
        return 0

    def beats(self, step: View) -> Iterator[Beat[View]]:
        if step.actor in self.viewer.seats and step.event in ("open", "match"):
            yield from super().beats(step)
            return
        if self.viewer.live and step.event == "open":
            return  # The other person's first box stays open for as long as they take over the second.
        seconds = _SECONDS.get(step.event, 0)
        if self._remark_needs_time(step):
            seconds += _SECONDS_TO_READ
        if seconds:
            # This beat cannot be hurried, so that no box chosen too early is opened after it.
            watched = self._for_player(step)._replace(prompt="", can_open=False, can_guess=False)
            yield Beat(watched, seconds)

    def _remark_needs_time(self, step: View) -> bool:
        """The last remark stays up by itself. A miss gets no longer, or the talk would help in learning its boxes."""
        return bool(step.remark) and step.number < len(self.game.moves) and step.event != "miss"

    def at_rest(self) -> View:
        view = super().at_rest()
        if view.event == "miss":
            view = view._replace(says=f"{view.actor_name} found no match.")
        if view.over:
            return view
        return view._replace(active=self.game.states[self.seen].seat)
