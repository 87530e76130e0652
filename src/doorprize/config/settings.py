"""The one settings file, shared by the local game, the door and the server."""

import re
from collections.abc import Mapping
from datetime import tzinfo
from pathlib import Path
from typing import Any, NamedTuple

from doorprize.games.errors import Refusal, quoted, unknown

from . import folders
from .parsing import read_toml

TEMPLATE = Path(__file__).with_name("settings.toml")


class DoorSettings(NamedTuple):
    board: str = ""
    welcome: str = ""
    plays_per_day: int = 0
    idle_minutes: float = 5.0
    bulletins: str = ""
    screen: str = "auto"
    charset: str = "cp437"
    mouse: bool = False
    user_numbers: bool = True
    solves_per_day: int = 5


class ServerSettings(NamedTuple):
    host: str = "127.0.0.1"
    web: int = 8080
    ssh: int = 0
    telnet: int = 0
    public_url: str = ""
    proxies: tuple[str, ...] = ()
    connections: int = 2000
    connections_per_address: int = 300
    requests_per_minute: int = 6000
    idle_minutes: float = 15.0
    grace_seconds: float = 120.0
    solves_per_day: int = 10
    guest_days: int = 0
    direct_visits: bool = False


class Settings(NamedTuple):
    name: str = ""
    time_zone: str = ""
    door: DoorSettings = DoorSettings()
    server: ServerSettings = ServerSettings()

    @property
    def zone(self) -> tzinfo | None:
        if not self.time_zone:
            return None
        from zoneinfo import ZoneInfo

        return ZoneInfo(self.time_zone)


_WORDS = {"screen": ("auto", "ansi", "plain"), "charset": ("cp437", "utf-8")}
_PORTS = ("web", "ssh", "telnet")
_MAY_BE_ZERO = (*_PORTS, "plays_per_day", "solves_per_day", "guest_days")


def load_settings() -> Settings:
    path = folders.settings()
    if not path.exists():
        return Settings()
    given = read_toml(path)
    try:
        settings: Settings = _section(Settings(), given)
    except Refusal as error:
        raise Refusal(f"{path}: {error}") from None
    return settings


def _section(defaults: Any, given: Mapping[str, object]) -> Any:
    changes = {}
    for written, value in given.items():
        key = written.strip().lower().replace("-", "_").replace(" ", "_")
        if key not in defaults._fields:
            sections = {
                "the top": Settings._fields,
                "[door]": DoorSettings._fields,
                "[server]": ServerSettings._fields,
            }
            if homes := [name for name, keys in sections.items() if key in keys]:
                raise Refusal(f"The setting '{key}' belongs in {' or '.join(homes)} section of the file.")
            raise unknown("setting", written, defaults._fields)
        if key in changes:
            raise Refusal(f"The setting '{key}' is given twice. Remove one.")
        changes[key] = _value(key, getattr(defaults, key), value)
    return defaults._replace(**changes)


def _value(key: str, default: object, value: object) -> object:
    if isinstance(default, DoorSettings | ServerSettings):
        if not isinstance(value, dict):
            raise Refusal(f"'{key}' is a section. Write it as [{key}].")
        return _section(default, value)
    if isinstance(default, tuple):
        return tuple(map(_network, value if isinstance(value, list) else [value]))
    if isinstance(default, bool):
        if str(value).strip().lower() not in ("true", "false"):
            raise Refusal(f"{key} is {quoted(value)}. Write true or false.")
        return str(value).strip().lower() == "true"
    if isinstance(default, int | float):
        return _number(key, default, value)
    if not isinstance(value, str):
        raise Refusal(f"{key} is {quoted(value)}. Write it as text, in quotes.")
    return _text(key, value.strip())


def _number(key: str, default: float, value: object) -> float:
    least = 1 if isinstance(default, int) else 0.001
    if key in _MAY_BE_ZERO:
        least = 0
    most = 65535 if key in _PORTS else 1_000_000
    try:
        number = type(default)(re.sub(r",(?=\d{3}\b)", "", str(value)))
    except ValueError:
        number = -1
    if not least <= number <= most:
        kind = f"a whole number from {least}" if isinstance(default, int) else "a number above 0, and up"
        raise Refusal(f"{key} is {quoted(value)}. Give {kind} to {most:,}.")
    return number


def _text(key: str, text: str) -> str:
    if any(char < " " for char in text):
        raise Refusal(f"{key} holds a control character. Put text that has a backslash in 'single quotes'.")
    if key in _WORDS:
        word = text.lower().replace("utf8", "utf-8")
        if word not in _WORDS[key]:
            raise unknown(key, text, _WORDS[key])
        return word
    if key == "time_zone" and text:
        return _zone(text)
    if key == "public_url" and text:
        scheme, _, place = text.lower().rstrip("/").partition("://")
        if scheme not in ("http", "https") or not place or "/" in place:
            raise Refusal(
                f"public_url is {quoted(text)}. Write it like 'https://games.example.org', with no path."
            )
        return f"{scheme}://{place}"
    return text


def _zone(name: str) -> str:
    import zoneinfo

    try:
        return zoneinfo.ZoneInfo(name).key
    except (KeyError, ValueError, OSError):
        zones = {zone.lower(): zone for zone in sorted(zoneinfo.available_timezones())}
    if found := zones.get(name.lower().replace(" ", "_")):
        return found
    raise unknown("time zone", name, zones.values())


def _network(value: object) -> str:
    from ipaddress import ip_network

    try:
        return str(ip_network(str(value).strip(), strict=False))
    except ValueError:
        raise Refusal(
            f"The proxy {quoted(value)} is not an address like '127.0.0.1' or '10.0.0.0/8'."
        ) from None
