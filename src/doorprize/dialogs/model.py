"""What a dialog is made of. All of it is plain data: the page gets it as JSON, and a terminal as it is."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from doorprize.games.page import Page
from doorprize.games.portrait import Portrait
from doorprize.hall.jobs import Job

HOME = "/"
ON = "on"  # the value of a switch that is on; one that is off is empty

Values = Mapping[str, str]  # what is in a form's fields, by their names


class Button(NamedTuple):
    """An item of a menu, or a button of a form. It goes to its `address`, or else submits its `word` as the action."""

    word: str  # which is also what to type for it
    label: str
    note: str = ""
    address: str = ""
    key: str = ""  # that chooses it in a menu on the full screen
    look: Literal["plain", "main", "danger", "urgent"] = "plain"
    detail: str = ""  # at the far end of a menu's item
    icon: str = ""
    takes_a_file: bool = False  # The front asks for one, and submits it in base 64 as the value "file".


class Text(NamedTuple):
    """A field to type in."""

    name: str
    label: str
    value: str = ""
    longest: int = 20
    # A "code" is in capitals. What is "exact" must not have its capitals or spelling corrected.
    holds: Literal["words", "digits", "code", "exact", "account", "password", "new password"] = "words"
    note: str = ""
    example: str = ""  # shown while it is empty
    problem: str = ""
    reshapes: bool = False  # Once its value has changed, the front asks for the form again.
    button: Button | None = None  # beside it; Enter presses it, unless it is only an icon
    same_row: bool = False  # as the field before it, where there is room

    @property
    def is_secret(self) -> bool:
        return self.holds in ("password", "new password")


class Option(NamedTuple):
    value: str
    label: str
    note: str = ""
    portrait: Portrait | None = None
    tag: str = ""  # a word that sets it apart, such as "next rival"
    short_label: str = ""  # which may be typed for it too


class Choice(NamedTuple):
    """A field with one of several values."""

    name: str
    label: str
    value: str
    options: Sequence[Option]
    spread_out: bool = False  # Its options are worth seeing all at once.
    problem: str = ""
    reshapes: bool = False
    button: Button | None = None
    leads: bool = False  # It has few options, and they decide what the rest of the form asks.

    @property
    def chosen(self) -> Option:
        return next(option for option in self.options if option.value == self.value)


class Switch(NamedTuple):
    name: str
    label: str
    value: str
    note: str = ""


class Hidden(NamedTuple):
    """A value that the front only hands back."""

    name: str
    value: str


class Section(NamedTuple):
    """The heading of the parts that follow, which can be folded away. One with no title ends the last."""

    title: str = ""
    note: str = ""
    unfolded: bool = True


class Note(NamedTuple):
    """A sentence among a form's fields."""

    text: str


Field = Text | Choice | Switch
Part = Field | Hidden | Section | Note | Button


class Share(NamedTuple):
    """Something to give to other people."""

    path: str  # A page makes a link of this by itself, if there is no other.
    link: str | None  # where the hall knows its own address
    code: str = ""


class Menu(NamedTuple):
    address: str
    title: str
    items: Sequence[Button]
    words: str = ""
    subtitle: str = ""
    # Other people can change a live menu, so the front asks for it again whenever anything changes.
    live: bool = False
    notice: str = ""


class Form(NamedTuple):
    address: str
    title: str
    parts: Sequence[Part]
    buttons: Sequence[Button]  # The last is what the form is for.
    words: str = ""
    subtitle: str = ""
    warning: str = ""
    notice: str = ""  # what the last action did
    problem: str = ""  # or why it did not

    @property
    def fields(self) -> list[Field]:
        return [part for part in self.parts if isinstance(part, Field)]

    @property
    def values(self) -> dict[str, str]:
        return {part.name: part.value for part in self.parts if isinstance(part, Field | Hidden)}


class Wait(NamedTuple):
    """Waiting for other people, or for slow work. The front asks for it again whenever anything changes."""

    address: str
    title: str
    words: str
    buttons: Sequence[Button]
    subtitle: str = ""
    note: str = ""
    share: Share | None = None
    progress: float | None = None  # from 0 to 1


class Reading(NamedTuple):
    """A page to read. Its tabs lead to its neighbours, and the one that is open is the `main` one."""

    address: str
    title: str
    page: Page
    tabs: Sequence[Button] = ()
    buttons: Sequence[Button] = ()
    keys: Page | None = None  # to show where there is a keyboard
    study: str = ""  # the kind of game whose picture goes with it
    share: Share | None = None
    live: bool = False  # as for a `Menu`


class Card(NamedTuple):
    """A game, as Home offers it."""

    kind: str
    looks: str  # the kind that it is a variant of, or else its own
    title: str
    blurb: str
    play: Button  # Its note says whom against, and under which rules.
    options: Button | None
    resume: Button | None


class Home(NamedTuple):
    """The first screen. Each front lays it out in its own way."""

    address: str
    name: str
    news: Sequence[str]
    allowance: str  # of new games, where the host sets one
    cards: Sequence[Card]
    today: Button  # the way to the daily games, for a front that has no room to list them
    dailies: Sequence[Button]
    waiting: Sequence[Button]  # games and invitations with other people, and the score pad
    all_waiting: Button | None  # the way to those, for a front that has no room to list them
    links: Sequence[Button]
    has_something_to_keep: bool
    # This leads back to the score pad if they last played there, for a front that has the links out of sight.
    lately: Button | None = None


Dialog = Home | Menu | Form | Wait | Reading


class Goto(NamedTuple):
    """Open another dialog, or a game."""

    address: str
    notice: str = ""
    replace: bool = False  # The dialog that asked is done with, so Back should not return to it.


class Back(NamedTuple):
    """Return to the dialog that led here, and fill in some of its fields."""

    values: Values = {}
    notice: str = ""
    try_again: bool = False  # The wait is over, so whatever led to it can now be done.


class Download(NamedTuple):
    """Hand the player a file, and stay."""

    name: str
    text: str


Outcome = Dialog | Goto | Back | Download | Job  # A job, once it is done, gives another outcome.
