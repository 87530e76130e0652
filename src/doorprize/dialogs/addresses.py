"""Addresses, such as /join/BCDFGH. They are the page's own, and a terminal goes by the same ones."""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, unquote, urlencode

from doorprize.games.effects import SideTrip
from doorprize.games.errors import Refusal
from doorprize.hall.play.starting import Started

from .model import Goto


class NoSuchPage(Refusal):
    def __init__(self) -> None:
        super().__init__("There is no such page.")


class Place(NamedTuple):
    """An address, taken apart."""

    address: str
    first: str  # the first step of its path
    second: str
    query: str

    @classmethod
    def of(cls, address: str) -> "Place":
        path, _, query = address.partition("?")
        first, _, second = path.strip("/").partition("/")
        return cls(address, first, unquote(second), query)

    def asks(self, key: str) -> str:
        """The value of one key of its query, or nothing."""
        return dict(parse_qsl(self.query)).get(key, "")

    def asks_number(self, key: str) -> int:
        return as_id(self.asks(key))

    @property
    def second_number(self) -> int:
        return as_id(self.second)


def as_id(text: str) -> int:
    """Read the ID of a game or a player. Anything else gives 0, which is nobody's."""
    return int(text) if re.fullmatch("[0-9]{1,15}", text) else 0


def with_query(path: str, **query: str | int) -> str:
    """Empty values are left out."""
    text = urlencode({key: value for key, value in query.items() if value})
    return f"{path}?{text}" if text else path


def of_game(game: int, **query: str) -> str:
    return with_query(f"/game/{game}", **query)


def to_game(started: Started, *, replace: bool) -> Goto:
    return Goto(of_game(started.id), started.notice, replace)


def of_rules_to_change(rules: str) -> str:
    """Return the editor's address for a link to rules, which is a query already, or for their name."""
    return f"/rules/change?{rules if '=' in rules else quote(rules)}"


def of_side_trip(game: int, where: SideTrip, link: str = "") -> str:
    if where in ("messages", "pause", "versus"):
        return f"/{where}/{game}"
    return with_query(f"/sheet/{where}", game=game, link=link)
