"""One player's sitting at Greed: picking dice, the questions asked before a slip, and the aids."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import ClassVar

from ..errors import Refusal, quoted
from ..flow import MOST_STEPS, TAUGHT, Action, Aside, Beat, Coach, Effect, Flow, Play, Question
from ..page import Json, Page
from . import pacing
from .coach import advice, chances
from .game import Greed
from .help import KEYS_PAGE
from .picks import graph
from .rules.draft import TAKES, Draft
from .rules.position import Choice, Position, Then
from .rules.ruleset import STEP
from .rules.scoring import Dice, parse_dice
from .rules.state import moves_of
from .view import View, all_scored_banner

_DIE_KEYS = ("1", "2", "3", "4", "5", "6")
_KEYS_BY_INTENT = {
    "up": ("up", "t"),
    "left": ("left", "a"),
    "right": ("right", "f"),
    "throw": ("down", " ", "r"),
    "bank": ("enter", "b", "p"),
    "all": ("e",),
    "undo": ("backspace", "u"),
    "hint": ("h",),
    "resign": ("g",),
    "leave": ("q",),
    "meter": ("m",),
    "tutor": ("o",),
    "inherit": ("i",),
    "sheet": ("k",),
    **{f"die {key}": (key,) for key in _DIE_KEYS},
}
_PICKS_REMEMBERED = 40  # So many earlier picks are kept for undo.
CHOICES_IN_A_HINT = 3


class GreedFlow(Flow[Greed, View]):
    keys = {key: intent for intent, keys in _KEYS_BY_INTENT.items() for key in keys}
    keys_page = KEYS_PAGE
    asides: ClassVar[Sequence[Aside]] = ("help", "check", "sheet")
    practised = True
    talks = True
    aids = {
        "tutor": ("O", "Stops you before a real mistake."),
        "meter": ("M", "Shows the chances of winning."),
    }

    _picks: tuple[Draft, ...] = ()  # Each pick adds a draft, so that the last can be taken back.

    @property
    def _draft(self) -> Draft | None:
        """The dice picked so far, or None if the player has no throw to pick from."""
        if self._picks:
            return self._picks[-1]
        if self.view.position and self.view.mine:
            return Draft(self.view.position)
        return None

    def moved_on(self) -> None:
        self._picks = ()

    def play(self, verb: str, what: str) -> Effect:
        if verb == "hint" and (hint := self._hint_on_offer()):
            return self.with_help("Take a hint?", Coach(self.viewer.aids, advice=hint))
        if not self.view.mine:
            raise Refusal("It is not your turn.")
        draft = self._draft
        if not draft:
            return self._play_between_throws(verb)
        if verb == "throw":
            return self._throw(draft)
        if verb == "bank":
            return self._bank(draft)
        if verb == "undo":
            if not self._picks:
                raise Refusal("There is no pick to take back.")
            self._picks = self._picks[:-1]
            return None
        earlier = self._picks[-_PICKS_REMEMBERED:]
        self._picks = (*earlier, _after_pick(draft, verb, what))
        return None

    def _hint_on_offer(self) -> Callable[[], Page] | None:
        """Return a function that writes the hint, or None if there is nothing to decide."""
        state = self.game.states[self.seen]
        # In a shared game, `with_help` refuses every hint with the true reason, whatever is on the table.
        if self._draft or self.viewer.shared:
            return partial(self._hint, self.game.position_at(self.seen))
        if self.view.inheritance:
            return partial(advice.on_inheriting, state)
        return None

    def _hint(self, position: Position) -> Page:
        cause = self.game.strays_at(self.seen)
        if position.turn % STEP:
            cause = f"not known for a turn of {position.turn:,}, which these rules cannot make"
        if cause:
            return advice.by_rule_of_thumb(position, cause).page()
        return advice.advise(self.game.solution, position).page(CHOICES_IN_A_HINT)

    def _play_between_throws(self, verb: str) -> Play:
        if verb in ("throw", "inherit"):
            return Play([verb])
        if verb == "bank" and self.view.event == "keep":
            return Play([verb])
        if verb == "hint":
            raise Refusal("Throw first: a hint is about the dice on the table.")
        raise Refusal("Throw first.")

    def _throw(self, draft: Draft) -> Play | Question:
        if refusal := draft.throw_refusal:
            raise Refusal(refusal)
        play = Play(self.moves_of(draft.keep, "throw"))
        if warning := self._tutors_warning(draft, "throw"):
            return Question(f"{warning} Throw anyway?", play)
        return play

    def _bank(self, draft: Draft) -> Play | Question:
        if refusal := draft.bank_refusal:
            raise Refusal(refusal)
        play = Play(self.moves_of(draft.keep, "bank"))
        gravest_first = (draft.loses, self._tutors_warning(draft, "bank"), draft.leaves)
        warnings = " ".join(warning for warning in gravest_first if warning)
        if warnings:
            return Question(f"{warnings} Bank {draft.total:,} anyway?", play)
        return play

    def _tutors_warning(self, draft: Draft, then: Then) -> str | None:
        if "tutor" not in self.viewer.aids or not self._knows_the_chances(self.seen):
            return None
        choice = Choice(draft.keep, draft.points, then)
        return advice.warning(self.game.solution(), draft.position, choice)

    def moves_of(self, keep: Dice, then: Then) -> Sequence[str]:
        """Spell a decision as moves. The score pad and the drills spell it in their own ways."""
        return moves_of(keep, then)

    def tip(self) -> str:
        if self.viewer.novice and self.seen < TAUGHT:
            return self.game.tip(self.seen, self.viewer.seats)
        return ""

    def offered(self) -> list[Action]:
        actions = []
        if self._draft:
            actions += [Action("", "1-6", "pick"), Action("undo", "Bksp", "undo")]
        if self.view.inheritance:
            actions.append(Action("inherit", "I", "inherit"))
        if not self.viewer.shared:
            actions.append(Action("hint", "H", "hint"))
        if "sheet" in self.asides and not self.fresh:
            actions.append(Action("sheet", "K", "sheet"))
        actions += [
            Action("help", "?", "help"),
            Action("resign", "G", "give up"),
            Action("leave", "Q", "leave"),
        ]
        return actions

    def steps(self, seen: int | None) -> list[View]:
        last = len(self.game.moves)
        first = self._first_step_on_arriving() if seen is None else seen + 1
        first = max(first, last - MOST_STEPS + 1)
        numbers: Sequence[int] = range(first, last + 1)
        if self._only_computers(self.game.playing):
            # The computers are finishing by themselves, and nobody wants to sit through that.
            numbers = [number for number in numbers if self._worth_showing_at_the_end(number)]
        return [self._with_meter(self.game.view(number, self.viewer)) for number in numbers]

    def _first_step_on_arriving(self) -> int:
        """Return the number of the first view to show a player who has just sat down. The start is 0."""
        last = len(self.game.moves)
        viewer = self.viewer
        if viewer.shared and viewer.seats and not viewer.live:
            # In a game over days, they are shown what the others have done since their own last move.
            for number in range(last, 0, -1):
                if self.game.moved(viewer.seats, number - 1, number):
                    return number + 1
            return 0
        if self.fresh and not viewer.live:
            return 0
        return last + 1

    def _only_computers(self, seats: Sequence[int]) -> bool:
        return all(self.game.programs[seat] for seat in seats)

    def _worth_showing_at_the_end(self, number: int) -> bool:
        if number == 0:
            return False
        a_person_was_playing = not self._only_computers(self.game.states[number - 1].playing)
        return a_person_was_playing or self.game.states[number].over

    def beats(self, step: View) -> Iterator[Beat[View]]:
        own = step.actor in self.viewer.seats
        before = self.game.states[max(step.number - 1, 0)]
        happening_now = self.viewer.live and not self.game.programs[step.actor]
        if len(before.sides) > 2 and not own and not happening_now:
            if summary := pacing.summary_beat(step):
                yield summary
            return
        if step.event in ("throw", "bust") and step.dice:
            in_the_air = self._with_meter(pacing.dice_in_the_air(step, before))
            yield pacing.rolling_beat(in_the_air, before, own=own)
        if outcome := pacing.outcome_beat(step, before, own=own, live=self.viewer.live):
            yield outcome

    def at_rest(self) -> View:
        view = self._with_meter(self.view)
        if view.event == "bust" and not view.over:
            # The bust is cleared away, or the next player might take it for their own.
            return view._replace(event="start", dice=(), kept=(), turn=0, banner="")
        draft = self._draft
        if draft and draft.all_scored:
            view = view._replace(banner=all_scored_banner(view.rules), tone="good")
        return view._replace(draft=draft)

    def as_json(self, view: View) -> Json:
        return {"drafts": graph(view.draft.position) if view.draft else None}

    def _with_meter(self, view: View) -> View:
        """Put every seat's chance of winning into the view if the meter is on, and take them out if not."""
        if "meter" not in self.viewer.aids or view.over or not self._knows_the_chances(view.number):
            return view if view.chances is None else view._replace(chance=None, chances=None)
        state, seats = self.game.by_the_rules(view.number)
        in_turn_order = chances.of_every_seat(self.game.solution(), state)
        by_seat = tuple(in_turn_order[seats.index(seat)] for seat in range(len(seats)))
        return view._replace(chance=by_seat[self.viewer.own], chances=by_seat)

    def _knows_the_chances(self, number: int) -> bool:
        return not self.game.why_no_odds_at(number) and self.game.has_odds and self.game.solved


def _after_pick(draft: Draft, verb: str, what: str) -> Draft:
    if verb in TAKES:
        return draft.take(verb)
    if verb == "all":
        return draft.take_all()
    if verb == "keep":
        return draft.of(parse_dice(what) if what else ())
    if verb == "die" and what in _DIE_KEYS:
        return draft.toggle(int(what) - 1)
    raise Refusal(f"{quoted(verb)} is not a move in this game.")
