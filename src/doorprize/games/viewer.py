"""Who is looking at a game, and what every game's view of it must offer."""

from typing import NamedTuple, Protocol, Self, TypeVar

from .page import Json


class View(Protocol):
    """What may be known after a move. Only what has been shown is copied in."""

    @property
    def number(self) -> int:
        """How many moves have been played."""

    @property
    def over(self) -> bool: ...

    def as_json(self) -> Json:
        """Return what the page needs to draw it."""

    def settled(self) -> Self:
        """Return this view without what is shown for a moment only."""


ViewT = TypeVar("ViewT", bound=View)


class Viewer(NamedTuple):
    """Who is looking at a game, and on what terms."""

    seats: tuple[int, ...] = ()  # those that they play: none for a watcher, several at one keyboard
    own: int = 0  # the seat from which they see the game
    shared: bool = False  # the game is between people, each at their own screen
    live: bool = False  # those people are all there at once
    has_messages: bool = False  # they can talk to each other
    withheld: bool = False  # others may still be playing the same deal, so the answer must not be shown
    in_a_contest: bool = False  # other people are playing the same dice, each in a game of their own
    has_a_link_to_send: bool = False  # nobody else in the contest has played, or can until they get it
    may_start_a_contest: bool = False  # once this game is over, by sending a link
    aids: frozenset[str] = frozenset()  # those that are on, such as the tutor
    ranked: bool = False  # a win would be ranked
    at_stake: bool = False  # a loss would be ranked
    can_share: bool = False  # there are other people to whom the game could be shown
    offered: bool = False  # they have asked for a rematch
    quiet: bool = False  # they have turned the opponents' talk off
    brisk: bool = False  # they have asked the opponents to play faster
    next_rival: str = ""  # the name of the opponent that they can go on to, having won this game
    novice: bool = False  # it is their first game of this kind
