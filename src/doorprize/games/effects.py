"""The answers that a flow can give to a press. Each says what should be done, and does none of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, assert_never

from .page import Page

Aside = Literal["help", "check", "chart", "sheet"]  # what can be looked at without leaving the game
# A dialog about the game, which leads back to it.
SideTrip = Literal["players", "latecomer", "save", "messages", "pause", "versus"]
Place = (
    Literal["leave", "again", "rival", "cancel", "share", "review", "replay", "practise"] | Aside | SideTrip
)


class Play(NamedTuple):
    """Play these moves."""

    moves: Sequence[str]


class Coach(NamedTuple):
    """Go on with these aids, and perhaps show some advice."""

    aids: frozenset[str]
    free: bool = False  # play has not begun, so it is as if the game had started with them
    advice: Callable[[], Page] | None = None


class Prefer(NamedTuple):
    """Change a setting, for this game and those to come."""

    name: str
    value: str

    def __str__(self) -> str:
        return f"The {self.name} is now {self.value}."


class Go(NamedTuple):
    """Take the player to another screen or game. "cancel" withdraws their offer of a rematch."""

    where: Place


Deed = Play | Coach | Go  # what a player can be asked to confirm


class Action(NamedTuple):
    """Something that the player can do now, as it is offered on the screen."""

    intent: str  # empty if it stands for a whole range of keys
    key: str  # as it is printed
    label: str


BACK = Action("no", "Esc", "go on")
LEAVE = Action("leave", "Q", "leave")


@dataclass(frozen=True)
class Question:
    """Ask before going on. The first choice changes nothing, and is the one that Enter and Escape give.

    `about` is a short token for what a "yes" agrees to. It differs whenever the deed or its cost does, and
    does not depend on the wording. If none is given it is made from `then`, so a question whose deed can
    have different costs must give its own.
    """

    text: str
    then: Deed | None = None  # what a "yes" does
    lasting: bool = False  # it is not about the position, so it stays up when someone moves
    choices: Sequence[Action] = (Action("no", "N", "no"), Action("yes", "Y", "yes"))
    about: str = ""

    def __post_init__(self) -> None:
        if not self.about:
            object.__setattr__(self, "about", token_for(self.then))


Effect = Play | Coach | Prefer | Go | Question | None


def token_for(deed: Deed | None) -> str:
    """Return a short text that differs from one deed to another, and is never empty."""
    match deed:
        case None:
            return "nothing"
        case Play():
            return f"play:{','.join(deed.moves)}"
        case Go():
            return f"go:{deed.where}"
        case Coach():
            token = f"coach:{','.join(sorted(deed.aids))}"
            if deed.free:
                token += ":free"
            if deed.advice:
                token += ":advice"
            return token
        case _:
            assert_never(deed)
