"""One player's sitting at a game: what each press means, what to ask first, and what to show.

Every front draws a `Frame` and sends intents, and decides nothing. A flow changes no game: it answers a
press with what should be done. It goes by the last frame that it gave out, never by a later move, so a
press can answer only what the player has seen.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from .effects import BACK, LEAVE, Action, Aside, Coach, Effect, Go, Place, Play, Prefer, Question, token_for
from .errors import Refusal
from .frame import Beat, Frame
from .giving_up import ask_before_giving_up
from .menus import SETTINGS, GameMenus, GameT
from .page import Json, Page
from .viewer import Viewer, ViewT
from .words import listed

__all__ = [
    "BACK",
    "LEAVE",
    "MOST_STEPS",
    "SETTINGS",
    "TAUGHT",
    "Action",
    "AnyFlow",
    "Aside",
    "Beat",
    "Coach",
    "Effect",
    "Flow",
    "Frame",
    "Go",
    "Place",
    "Play",
    "Prefer",
    "Question",
]

MOST_STEPS = 150  # a player who is more moves behind than this just jumps to the present
TAUGHT = 120  # after this many moves, nothing is taught and nobody is greeted

_KEYS_AT_ANY_TIME = {"escape": "menu", ".": "menu", "?": "help", "f1": "help"}


class Flow(GameMenus[GameT, ViewT], ABC):
    keys: ClassVar[Mapping[str, str]]  # the intent of each of the game's own keys
    keys_page: ClassVar[Page]
    types_ahead: ClassVar[bool] = False  # whether a press means the same whatever the last move brought
    giving_up: ClassVar[str] = "It counts as a loss."
    being_helped: ClassVar[str] = "A win will then not be ranked, but a loss still will."

    def __init__(self, game: GameT, viewer: Viewer, seen: int | None = None) -> None:
        """`seen` is how many moves the player has been shown. Without it, they have just sat down."""
        self.game = game
        self.viewer = viewer
        self.question: Question | None = None
        self.seen = len(game.moves) if seen is None else min(seen, len(game.moves))
        self.view = game.view(self.seen, viewer)
        self._arriving = seen is None
        self._asked_by = ""  # the intent that brought the question up
        self._has_moved = False

    @abstractmethod
    def play(self, verb: str, what: str) -> Effect:
        """Return what one of this game's own intents calls for. "open A" has the verb "open"."""

    @abstractmethod
    def offered(self) -> list[Action]:
        """List the actions to name on the screen during play."""

    @abstractmethod
    def steps(self, seen: int | None) -> list[ViewT]:
        """Return the views to show of the moves since `seen`, or with None those to show on sitting down."""

    @abstractmethod
    def beats(self, step: ViewT) -> Iterable[Beat[ViewT]]:
        """Say how one step is shown, and for how long."""

    @abstractmethod
    def at_rest(self) -> ViewT:
        """Return the view, with what the player is in the middle of and what their aids add."""

    def as_json(self, view: ViewT) -> Json:
        """Return what the page needs, besides the view, to answer a tap without asking."""
        return {}

    def opening_notice(self) -> str:
        """Return what a player should know before their first move, if anything."""
        aids_on = [aid for aid in self.aids if aid in self.viewer.aids]
        could_be_ranked = self.game.standard and len(self.viewer.seats) == 1
        if not aids_on or not could_be_ranked or self.viewer.at_stake:
            return ""
        if self.game.begun(self.seen):
            return f"This game began with the {listed(aids_on)} on, so it is not ranked."
        return f"For a ranked game, turn the {listed(aids_on)} off before you throw."

    def tip(self) -> str:
        """Return a line that teaches a new player, if one is due."""
        return ""

    def moved_on(self) -> None:
        """Forget what the player had picked or typed for the last position."""

    def is_typing(self, key: str) -> bool:
        """Say whether a key only edits what the player is typing. A front must never drop such a key."""
        return False

    def is_worth_repeating(self, key: str) -> bool:
        """Say whether a key means something each time that it is pressed, however quickly that is."""
        return False

    def type_key(self, key: str) -> None:
        """Take a key for which `is_typing` is true, while beats that cannot be hurried are being shown."""

    def typing_actions(self) -> list[Action]:
        """List the actions that work during such beats."""
        return []

    def with_typing(self, view: ViewT) -> ViewT:
        """Return a view that was given out earlier, with what has been typed by now."""
        return view

    @property
    def fresh(self) -> bool:
        """Whether the viewer is a player who has yet to move."""
        if not self._has_moved:
            self._has_moved = self.game.moved(self.viewer.seats, 0, self.seen)
        return not self._has_moved and self.in_play

    def press(self, intent: str) -> Effect:
        """Answer a press, and remember any question that it brings up. It may raise a `Refusal`."""
        asked = self.question
        self.question = None
        if intent == "yes" and asked:
            return asked.then
        if intent in ("yes", "no"):
            return None
        effect = self.decide(intent)
        if isinstance(effect, Question):
            self.question = effect
            self._asked_by = intent
        return effect

    def decide(self, intent: str) -> Effect:
        """Return what an intent calls for."""
        verb, _, what = intent.partition(" ")
        if verb == "menu":
            saved = "Your game is saved after every move."
            return Question(saved, lasting=True, choices=self.menu(), about="menu")
        if verb == "settings":
            return Question(
                self.settings_explained(), lasting=True, choices=[BACK, *self.settings()], about="settings"
            )
        if verb in SETTINGS:
            return _preference(verb, what)
        if verb == "leave" and self.viewer.live and self.in_play:
            warning = "Leave? You forfeit the game unless you come back soon."
            return Question(warning, Go("leave"), lasting=True, about="leave:forfeit")
        for place in self.places():
            if verb == place:
                return Go(place)
        if verb == "messages":
            raise Refusal("There are no messages here. They are for players on different devices.")
        if verb == "pause" and not self.view.over:
            raise Refusal("Only a game over days can be paused, by its players.")
        if self.view.over:
            raise Refusal("The game is over.")
        if not self.seated:
            raise Refusal("You are only watching this game.")
        if verb == "resign":
            return ask_before_giving_up(self.game, self.viewer, self.seen, self.giving_up)
        if verb in self.aids:
            return self._switch_aid(verb, self.wants_on(verb, what))
        return self.play(verb, what)

    def wants_on(self, aid: str, word: str) -> bool:
        """Say whether an aid should now be on. The word is "on" or "off", or empty to switch it over."""
        if word:
            return word == "on"
        return aid not in self.viewer.aids

    def with_help(self, offer: str, coach: Coach) -> Effect:
        """Give help, but ask first if that would stop the game being ranked. Every aid goes through this."""
        if self.viewer.shared:
            raise Refusal("There are no hints in a game between people.")
        if self.viewer.ranked and not coach.free:
            return Question(f"{offer} {self.being_helped}", coach, about=f"{token_for(coach)}:unranked")
        return coach

    def frame(self) -> Frame[ViewT]:
        """Return what to show now. The player is then taken to have seen every move so far."""
        steps = self._catch_up()
        fresh = self.fresh
        actions, keys = self._actions_and_keys(fresh)
        beats = [beat for step in steps for beat in self.beats(step)]
        if self.viewer.brisk:
            beats = [beat.at_brisk_pace() for beat in beats]
        return Frame(
            view=self.at_rest(),
            steps=steps,
            beats=beats,
            question=self.question,
            actions=actions,
            keys=keys,
            notice=self.opening_notice() if fresh else "",
            tip="" if self.view.over else self.tip(),
            fresh=fresh,
            study_first=fresh and self.viewer.novice and "chart" in self.asides,
        )

    def _catch_up(self) -> list[ViewT]:
        """Move on to the latest move, and return the steps that lead there."""
        latest = len(self.game.moves)
        if latest == self.seen and not self._arriving:
            return []
        steps = self.steps(None if self._arriving else self.seen)
        self.seen = latest
        self._arriving = False
        if steps and steps[-1].number == latest:
            self.view = steps[-1]
        else:
            self.view = self.game.view(latest, self.viewer)
        self.moved_on()
        self.question = self._question_after_a_move()
        return steps

    def _question_after_a_move(self) -> Question | None:
        if not (self.question and self.question.lasting and self.in_play):
            return None
        # It is asked afresh, because the move may have changed what a "yes" would cost.
        effect = self.decide(self._asked_by)
        return effect if isinstance(effect, Question) else None

    def _actions_and_keys(self, fresh: bool) -> tuple[list[Action], dict[str, str]]:
        if self.view.over:
            ending = self.ending()
            return ending, _keys_of(ending) | _KEYS_AT_ANY_TIME
        if not self.seated:
            return [Action("help", "?", "help"), LEAVE], {**self.keys, **_KEYS_AT_ANY_TIME}
        switches = self.aid_switches()
        actions = self.offered()
        if fresh:  # The switches always work, but are named only before the first move.
            actions = switches + actions
        return actions, {**self.keys, **_keys_of(switches), **_KEYS_AT_ANY_TIME}

    def places(self) -> list[Place]:
        """List where the viewer may go from here."""
        places: list[Place] = ["leave", *self.asides]
        if "sheet" in self.asides:
            places.append("save")
        if self.may_share:
            places.append("share")
        if self.viewer.has_messages:
            places.append("messages")
        if self.may_pause:
            places.append("pause")
        if self.view.over:
            places += ["review", "replay"]
            if self.viewer.seats:
                places += ["again", "cancel", "practise"]
                if self.viewer.in_a_contest or self.viewer.may_start_a_contest:
                    places.append("versus")
            if self.viewer.next_rival:
                places.append("rival")
        return places

    def _switch_aid(self, aid: str, on: bool) -> Effect:
        if on == (aid in self.viewer.aids):
            return None
        if not self.game.has_odds:
            raise Refusal(f"The {aid} needs the chances of winning, which are {self.game.why_no_odds}.")
        # Once the computer's dice have been seen, a free change would let a player pick which games count.
        coach = Coach(self.viewer.aids ^ {aid}, free=not self.game.begun(self.seen))
        return self.with_help(f"Switch the {aid} on?", coach)


AnyFlow = Flow[Any, Any]


def _preference(name: str, value: str) -> Prefer:
    if value not in SETTINGS[name]:
        choices = [f"{name} {each}" for each in SETTINGS[name]]
        raise Refusal(f"Say {listed(choices, 'or')}.")
    return Prefer(name, value)


def _keys_of(actions: Sequence[Action]) -> dict[str, str]:
    return {action.key.lower(): action.intent for action in actions}
