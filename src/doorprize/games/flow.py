"""One player's sitting at a game: what each press means, what to ask first, and what to show.

Every front draws a `Frame` and sends intents, and decides nothing. A flow changes no game: it answers a
press with what should be done. It goes by the last frame that it gave out, never by a later move, so a
press can answer only what the player has seen.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from .errors import Refusal
from .game import AnyGame, Viewer, ViewT
from .page import Json, Page
from .words import listed

GameT = TypeVar("GameT", bound=AnyGame)

MOST_STEPS = 150  # a player who is further behind than this just jumps to the present
TAUGHT = 120  # moves, past which nothing is taught and nobody greeted


class Play(NamedTuple):
    moves: Sequence[str]


class Coach(NamedTuple):
    """Go on with these aids, and perhaps show some advice."""

    aids: frozenset[str]
    free: bool = False  # play has not begun, so it is as if the game had started with them
    advice: Callable[[], Page] | None = None


class Prefer(NamedTuple):
    """For this game, and those to come."""

    name: str
    value: str

    def __str__(self) -> str:
        return f"The {self.name} is now {self.value}."


class Go(NamedTuple):
    where: str  # leave, again, cancel, share, review, replay, practise, or one of a game's own `asides`


class Action(NamedTuple):
    intent: str
    key: str  # as it is printed
    label: str


class Question(NamedTuple):
    """Its first choice changes nothing, and is the one that Enter and Escape give."""

    text: str
    then: Play | Coach | Go | None = None  # on "yes"
    lasting: bool = False  # it is not about the position, so it stays when someone moves
    choices: Sequence[Action] = (Action("no", "N", "no"), Action("yes", "Y", "yes"))


Effect = Play | Coach | Prefer | Go | Question | None


class Beat(NamedTuple, Generic[ViewT]):
    """A view that stays up for a while."""

    view: ViewT
    seconds: float
    skip: int | None = None  # a press skips all neighbours with this mark, and does nothing else
    least: float | None = None  # a press waits its turn, and cuts the beat short to this many seconds
    closers: Sequence[str] = ()  # intents that only cut it short
    rolling: bool = False  # it is only movement, and may be left out


class Frame(NamedTuple, Generic[ViewT]):
    view: ViewT  # at rest
    steps: list[ViewT]  # what has happened since the last frame
    beats: list[Beat[ViewT]]  # the same, paced
    question: Question | None
    actions: list[Action]  # those worth naming
    keys: Mapping[str, str]  # the intent of every key
    notice: str
    tip: str  # a line that teaches
    fresh: bool  # has the player yet to move?

    def offers(self, intent: str) -> bool:
        return any(action.intent == intent for action in self.actions)


BRISK = 0.5  # of each beat's time
SETTINGS = {"talk": ("on", "off"), "pace": ("easy", "brisk")}  # the usual value first

_LEAVE = Action("leave", "Q", "leave")
_ANY_TIME = {"escape": "menu", ".": "menu", "?": "help", "f1": "help"}


class Flow(ABC, Generic[GameT, ViewT]):
    keys: ClassVar[Mapping[str, str]]
    keys_page: ClassVar[Page]
    aids: ClassVar[Mapping[str, tuple[str, str]]] = {}  # to start with: each one's key, and what it does
    asides: ClassVar[Sequence[str]] = ("help", "check")
    practised: ClassVar[bool] = False  # does its end lead on to practice?
    talks: ClassVar[bool] = False  # do its opponents?
    types_ahead: ClassVar[bool] = False  # does a press mean the same whatever the last move brought?
    giving_up: ClassVar[str] = "It counts as a loss."
    being_helped: ClassVar[str] = "A win will then not be ranked, but a loss still will."

    def __init__(self, game: GameT, viewer: Viewer, seen: int | None = None) -> None:
        """With no `seen`, the player has just sat down."""
        self.game, self.viewer = game, viewer
        self.question: Question | None = None
        self.seen = len(game.moves) if seen is None else min(seen, len(game.moves))
        self.view: ViewT = game.view(self.seen, viewer)
        self._arriving, self._asked_by, self._moved = seen is None, "", False

    @abstractmethod
    def play(self, verb: str, what: str) -> Effect:
        """What one of this game's own intents calls for."""

    @abstractmethod
    def offered(self) -> list[Action]: ...

    @abstractmethod
    def steps(self, seen: int | None) -> list[ViewT]:
        """What to tell of the moves since `seen`, or on sitting down."""

    @abstractmethod
    def beats(self, step: ViewT) -> Iterable[Beat[ViewT]]: ...

    @abstractmethod
    def at_rest(self) -> ViewT:
        """The view, with what the player is in the middle of, and what their aids add."""

    def as_json(self, view: ViewT) -> Json:
        """What the page needs, besides the view, to answer a tap without asking."""
        return {}

    def opening_notice(self) -> str:
        """What a player should know before their first move."""
        on = [aid for aid in self.aids if aid in self.viewer.aids]
        if not on or not self.game.standard or self.viewer.at_stake:
            return ""
        if self.game.begun(self.seen):
            return f"This game began with the {listed(on)} on, so it is not ranked."
        return f"With the {listed(on)} on, a game is not ranked. Change that before you throw."

    def tip(self) -> str:
        return ""

    def moved_on(self) -> None:
        """Forget what was in hand for the last position."""

    @property
    def fresh(self) -> bool:
        self._moved = self._moved or self.game.moved(self.viewer.seats, 0, self.seen)
        return not (self._moved or self.view.over) and self.seated

    @property
    def seated(self) -> bool:
        """A watcher is not, nor is one who has resigned."""
        seats = self.viewer.seats
        return bool(seats) and (self.game.over or not set(seats).isdisjoint(self.game.playing))

    def press(self, intent: str) -> Effect:
        """Raises a `Refusal` that is fit to show."""
        asked, self.question = self.question, None
        if intent in ("yes", "no"):
            return asked.then if asked and intent == "yes" else None
        if isinstance(effect := self.decide(intent), Question):
            self.question, self._asked_by = effect, intent
        return effect

    def decide(self, intent: str) -> Effect:
        verb, _, what = intent.partition(" ")
        if verb == "menu":
            return Question("Your game is saved after every move.", None, True, self.menu())
        if verb == "settings":
            return Question("Settings", None, True, [Action("no", "Esc", "back"), *self._settings()])
        if verb in SETTINGS:
            if what not in SETTINGS[verb]:
                raise Refusal(f"Say {listed((f'{verb} {each}' for each in SETTINGS[verb]), 'or')}.")
            return Prefer(verb, what)
        if verb == "leave" and self.viewer.live and self.seated and not self.view.over:
            return Question("Leave? You forfeit unless you are soon back.", Go(verb), lasting=True)
        if verb in ("leave", *self.asides) or (verb == "share" and self._may_share):
            return Go(verb)
        if self.view.over and verb in (
            "review",
            "replay",
            *(("again", "cancel", "practise") if self.viewer.seats else ()),
        ):
            return Go(verb)
        if self.view.over:
            raise Refusal("The game is over.")
        if not self.seated:
            raise Refusal("You are only watching this game.")
        if verb == "resign":
            return self._resign()
        if verb in self.aids:
            return self._switch(verb, what == "on" if what else verb not in self.viewer.aids)
        return self.play(verb, what)

    def with_help(self, offer: str, coach: Coach) -> Effect:
        """The one rule for every aid: no slip of a finger changes how a game is ranked."""
        if self.viewer.shared:
            raise Refusal("There are no hints in a game between people.")
        return (
            Question(f"{offer} {self.being_helped}", coach)
            if self.viewer.ranked and not coach.free
            else coach
        )

    def frame(self) -> Frame[ViewT]:
        number, steps = len(self.game.moves), []
        if self._arriving or number != self.seen:
            steps = self.steps(None if self._arriving else self.seen)
            self.seen, self._arriving = number, False
            self.view = (
                steps[-1] if steps and steps[-1].number == number else self.game.view(number, self.viewer)
            )
            self.moved_on()
            stays = self.question and self.question.lasting and self.seated and not self.view.over
            asked = self.decide(self._asked_by) if stays else None  # in words that are still true
            self.question = asked if isinstance(asked, Question) else None
        over, fresh = self.view.over, self.fresh
        if over:
            actions = keyed = self.ending()
        elif self.seated:
            keyed = self._switches()
            actions = [*(keyed if fresh else []), *self.offered()]
        else:
            actions, keyed = [Action("help", "?", "help"), _LEAVE], []
        keys = {
            **({} if over else self.keys),
            **{each.key.lower(): each.intent for each in keyed},
            **_ANY_TIME,
        }
        beats = [beat for step in steps for beat in self.beats(step)]
        if self.viewer.brisk:
            beats = [b if b.rolling or b.least else b._replace(seconds=b.seconds * BRISK) for b in beats]
        notice, tip = self.opening_notice() if fresh else "", "" if over else self.tip()
        return Frame(self.at_rest(), steps, beats, self.question, actions, keys, notice, tip, fresh)

    def _resign(self) -> Question:
        mover = self.game.mover(self.game.states[self.seen])
        seat = mover if mover in self.viewer.seats else self.viewer.own
        cost = self.giving_up
        if len(self.game.playing) > 2:
            cost = f"{self.game.names[seat]} leaves the table and is placed last. The others play on."
        elif self.viewer.shared and not self.game.begun(self.seen):
            cost = "Play has not begun, so it counts for nobody."
        elif len(self.viewer.seats) > 1:
            cost = f"{self.game.names[seat]} loses."
        elif not self.viewer.at_stake and len(self.game.names) > 1:
            cost = "This game is not ranked."
        elif self.viewer.withheld:
            cost = "It is today's only go, and any streak ends."
        # At one keyboard, who gives up depends on whose turn it is.
        return Question(f"Give up? {cost}", Play([self.game.resignation(seat)]), len(self.viewer.seats) == 1)

    def _switch(self, aid: str, on: bool) -> Effect:
        if on == (aid in self.viewer.aids):
            return None
        if not self.game.exact:
            raise Refusal(f"The {aid} needs exact chances, which are {self.game.inexact}.")
        # Once the computer's dice have been seen, a free change would let a player pick which games count.
        coach = Coach(self.viewer.aids ^ {aid}, free=not self.game.begun(self.seen))
        return self.with_help(f"Switch the {aid} on?", coach)

    def _switches(self) -> list[Action]:
        if self.viewer.shared or self.view.over or not (self.seated and self.game.exact):
            return []
        turns = {aid: "off" if aid in self.viewer.aids else "on" for aid in self.aids}
        return [Action(f"{aid} {to}", self.aids[aid][0], f"{aid} {to}") for aid, to in turns.items()]

    @property
    def _may_share(self) -> bool:
        return self.viewer.can_share and bool(self.viewer.seats) and not self.viewer.withheld

    @property
    def _check(self) -> list[Action]:
        return [Action("check", "C", "dice check")] if "check" in self.asides else []

    def _settings(self) -> list[Action]:
        talk, pace = "on" if self.viewer.quiet else "off", "easy" if self.viewer.brisk else "brisk"
        ways = [Action(f"talk {talk}", "T", f"talk {talk}")] if self.talks else []
        ways.append(Action(f"pace {pace}", "P", f"{pace} pace"))
        return [*self._switches(), *(ways if any(self.game.programs) else [])]

    def menu(self) -> list[Action]:
        settings = [Action("settings", "S", "settings")] if self._settings() else []
        choices = [Action("no", "Esc", "back"), *settings, *self._check]
        choices += [*([Action("share", "L", "share")] if self._may_share else []), _LEAVE]
        return [*choices, Action("resign", "G", "give up")] if self.seated and not self.view.over else choices

    def ending(self) -> list[Action]:
        again = Action("again", "Enter", "rematch" if self.viewer.shared else "play again")
        onward = [Action("cancel", "X", "cancel rematch") if self.viewer.offered else again]
        looks = [Action("review", "V", "review"), Action("replay", "S", "step")]
        if self.practised and self.viewer.seats and self.game.exact:
            looks.append(Action("practise", "P", "practise"))
        return [
            *(onward if self.viewer.seats else []),
            *(looks if self.game.begun() else []),
            *self._check,
            _LEAVE,
        ]


AnyFlow = Flow[Any, Any]
