"""Sitting at Greed: picking dice, what is asked before a slip, and the pace of the other side's turn."""

from collections.abc import Iterator, Sequence
from functools import partial

from ..errors import Refusal, quoted
from ..flow import MOST_STEPS, TAUGHT, Action, Beat, Coach, Effect, Flow, Play, Question
from ..page import Json, Page
from ..words import percent
from .coach import advice
from .game import Greed
from .help import KEYS_PAGE
from .picks import graph
from .rules.draft import TAKES, Draft
from .rules.position import Choice, Position, Then
from .rules.ruleset import preset_name
from .rules.scoring import Dice, parse_dice
from .rules.state import moves_of
from .view import View, all_scored

_KEYS = {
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
    **{f"die {place}": (place,) for place in "123456"},
}
_SECONDS = {"start": 1.2, "throw": 0.9, "keep": 1.1, "bust": 1.6, "bank": 1.3, "inherit": 1.6}
_BRISK = {"keep": 0.45, "bust": 0.9, "bank": 0.8, "resign": 2.0}
_IN_THE_AIR: Json = {"event": "throw", "cheer": False}  # dice that have yet to land give nothing away
_IN_THE_AIR |= dict.fromkeys(("position", "portrait", "winner")) | dict.fromkeys(
    ("remark", "banner", "says", "prompt"), ""
)
ROLL = 0.35
TO_READ, TO_PONDER, TO_CHEER = 1.5, 1.1, 0.9  # seconds more


class GreedFlow(Flow[Greed, View]):
    keys = {key: intent for intent, keys in _KEYS.items() for key in keys}
    keys_page, practised, talks = KEYS_PAGE, True, True
    aids = {
        "tutor": ("O", "Stops you before a real mistake."),
        "meter": ("M", "Shows your chance of winning."),
    }

    _picks: tuple[Draft, ...] = ()  # each pick adds one, so that the last can be taken back

    @property
    def _draft(self) -> Draft | None:
        if self._picks:
            return self._picks[-1]
        return Draft(self.view.position) if self.view.position and self.view.mine else None

    def moved_on(self) -> None:
        self._picks = ()

    def play(self, verb: str, what: str) -> Effect:
        draft = self._draft
        if verb == "hint" and (draft or self.viewer.shared):
            hint = partial(self._hint, self.game.states[self.seen].position)
            return self.with_help("Take a hint?", Coach(self.viewer.aids, advice=hint))
        if verb == "hint" and self.view.inheritance:
            hint = partial(advice.on_inheriting, self.game.states[self.seen])
            return self.with_help("Take a hint?", Coach(self.viewer.aids, advice=hint))
        if not self.view.mine:
            raise Refusal("It is not your turn.")
        if not draft:
            if verb in ("throw", "inherit") or (verb == "bank" and self.view.event == "keep"):
                return Play([verb])
            raise Refusal(
                "Throw first: a hint is about the dice on the table." if verb == "hint" else "Throw first."
            )
        if verb in ("throw", "bank"):
            return self._finish(draft, "throw" if verb == "throw" else "bank")
        if verb == "undo" and not self._picks:
            raise Refusal("There is no pick to take back.")
        self._picks = self._picks[:-1] if verb == "undo" else (*self._picks[-40:], _picked(draft, verb, what))
        return None

    def _finish(self, draft: Draft, then: Then) -> Effect:
        if refusal := draft.throw_refusal if then == "throw" else draft.bank_refusal:
            raise Refusal(refusal)
        lost, left = (draft.loses, draft.leaves) if then == "bank" else (None, None)
        tutored = None
        if "tutor" in self.viewer.aids and self.game.solved:
            tutored = advice.warning(
                self.game.solution(), draft.position, Choice(draft.keep, draft.points, then)
            )
        play = Play(self.moves_of(draft.keep, then))
        if warnings := [each for each in (lost, tutored, left) if each]:  # the gravest first
            asked = f"Bank {draft.total:,} anyway?" if then == "bank" else "Throw anyway?"
            return Question(" ".join([*warnings, asked]), play)
        return play

    def moves_of(self, keep: Dice, then: Then) -> Sequence[str]:
        return moves_of(keep, then)

    def _hint(self, position: Position) -> Page:
        return advice.advise(self.game.solution, position).page(3)

    def tip(self) -> str:
        teaching = self.viewer.novice and self.seen < TAUGHT
        return self.game.tip(self.seen, self.viewer.seats) if teaching else ""

    def offered(self) -> list[Action]:
        actions = [Action("", "1-6", "pick"), Action("undo", "Bksp", "undo")] if self._draft else []
        actions += [Action("inherit", "I", "inherit")] if self.view.inheritance else []
        if not self.viewer.shared:
            actions.append(Action("hint", "H", "hint"))
        return [
            *actions,
            Action("help", "?", "help"),
            Action("resign", "G", "give up"),
            Action("leave", "Q", "leave"),
        ]

    def steps(self, seen: int | None) -> list[View]:
        last = len(self.game.moves)
        if seen is None and self.viewer.shared and not self.viewer.live and self.viewer.seats:
            own = (n + 1 for n in reversed(range(last)) if self.game.moved(self.viewer.seats, n, n + 1))
            seen = next(own, -1)  # what the others have done in the meantime
        elif seen is None:  # whoever has yet to throw is shown the game from its start
            seen = -1 if self.fresh and not self.viewer.live else last
        numbers: Sequence[int] = range(max(seen, last - MOST_STEPS) + 1, last + 1)
        if all(self.game.programs[seat] for seat in self.game.playing):
            # The computers are finishing by themselves, and nobody wants to sit through that.
            numbers = [n for n in numbers if n and self._worth_showing_at_the_end(n)]
        return [self._metered(self.game.view(number, self.viewer)) for number in numbers]

    def _worth_showing_at_the_end(self, number: int) -> bool:
        people_played = not all(self.game.programs[seat] for seat in self.game.states[number - 1].playing)
        return people_played or self.game.states[number].over

    def beats(self, step: View) -> Iterator[Beat[View]]:
        """The player's own throw holds their keys. What they only watch, they can skip."""
        own, before = step.actor in self.viewer.seats, self.game.states[max(step.number - 1, 0)]
        turn, several = sum(side.turns for side in before.sides), len(before.sides) > 2
        if several and not own and (self.game.programs[step.actor] or not self.viewer.live):
            # Several turns go by, so only their outcomes stay up, and one key skips them all.
            if step.event in _BRISK:
                yield Beat(step, _BRISK[step.event] + (TO_READ if step.remark else 0), -1)
            return
        if step.event == "resign" and not step.over:
            yield Beat(step, _BRISK["resign"], turn)
        if step.event in ("throw", "bust") and step.dice:
            past = {
                "number": step.number - 1,
                "sides": before.sides,
                "to_move": step.actor,
                "left": len(step.dice),
            }
            calm = step._replace(**past, **_IN_THE_AIR)  # type: ignore[arg-type]
            yield Beat(self._metered(calm), ROLL, None if own else turn, rolling=True)
        if step.event in ("bust", "bank") or (not own and step.event in _SECONDS):
            # Another person sets their own pace, so what they did is shown only briefly.
            pace = 0.5 if self.viewer.live and step.event != "bust" else 1
            # One key skips both the player's own bank and the turn that answers it.
            mark = turn + 1 if own and step.event == "bank" else turn
            extras = (TO_READ, step.remark), (TO_PONDER, step.pause), (TO_CHEER, step.cheer)
            more = sum(seconds for seconds, wanted in extras if wanted)
            yield Beat(step, _SECONDS[step.event] * pace + more, -1 if own and several else mark)

    def at_rest(self) -> View:
        view, draft = self._metered(self.view), self._draft
        if view.event == "bust" and not view.over:  # the next player must not take it for theirs
            return view._replace(event="start", dice=(), kept=(), turn=0, banner="")
        if draft and draft.all_scored:
            view = view._replace(banner=all_scored(view.rules), tone="good")
        return view._replace(draft=draft)

    def as_json(self, view: View) -> Json:
        shape: Json = {
            "rules": preset_name(self.game.rules),
            "drafts": view.draft and graph(view.draft.position),
        }
        return (
            shape
            if view.chance is None
            else shape | {"meter": {"chance": view.chance, "words": percent(view.chance)}}
        )

    def _metered(self, view: View) -> View:
        if "meter" not in self.viewer.aids or view.over or not self.game.solved:
            return view if view.chance is None else view._replace(chance=None)
        starter = advice.chance(self.game.solution(), self.game.states[view.number])
        return view._replace(chance=1 - starter if self.viewer.own else starter)


def _picked(draft: Draft, verb: str, what: str) -> Draft:
    if verb in TAKES:
        return draft.take(verb)
    if verb == "all":
        return draft.take_all()
    if verb == "keep":
        return draft.of(parse_dice(what) if what else ())
    if verb == "die" and what in tuple("123456"):
        return draft.toggle(int(what) - 1)
    raise Refusal(f"{quoted(verb)} is no move in this game.")
