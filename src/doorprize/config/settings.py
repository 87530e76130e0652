"""The one settings file, shared by the local game, the door and the server."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import tzinfo
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from doorprize.games.errors import Refusal, quoted, unknown

from . import folders
from .files import naming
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
    push_services: tuple[str, ...] = ()


class Settings(NamedTuple):
    name: str = ""
    time_zone: str = ""
    door: DoorSettings = DoorSettings()
    server: ServerSettings = ServerSettings()
    talk: bool = True

    @property
    def zone(self) -> tzinfo | None:
        """The time zone in which days begin, or None for the machine's own."""
        if not self.time_zone:
            return None
        from zoneinfo import ZoneInfo

        return ZoneInfo(self.time_zone)


Section = TypeVar("Section", Settings, DoorSettings, ServerSettings)
Value = str | float | bool | tuple[str, ...] | DoorSettings | ServerSettings

HIGHEST_PORT = 65535
LARGEST_NUMBER = 1_000_000
SMALLEST_FRACTION = 0.001

_CHOICES = {"screen": ("auto", "ansi", "plain"), "charset": ("cp437", "utf-8")}
_PORTS = ("web", "ssh", "telnet")
_MAY_BE_ZERO = (*_PORTS, "plays_per_day", "solves_per_day", "guest_days")
_KEYS_BY_SECTION = {
    "the top": Settings._fields,
    "[door]": DoorSettings._fields,
    "[server]": ServerSettings._fields,
}


def load_settings() -> Settings:
    """Read the settings file, if there is one. Raises a `Refusal` that names the first mistake in it."""
    path = folders.settings()
    if not path.exists():
        return Settings()
    given = read_toml(path)
    with naming(path):
        return _section(Settings(), given)


def _section(defaults: Section, given: Mapping[str, object]) -> Section:
    """Return a section's defaults with the given values in their place."""
    changes: dict[str, Any] = {}
    for written, value in given.items():
        key = written.strip().lower().replace("-", "_").replace(" ", "_")
        if key not in defaults._fields:
            _refuse_if_misplaced(key)
            raise unknown("setting", written, defaults._fields)
        if key in changes:
            raise Refusal(f"The setting '{key}' is given twice. Remove one.")
        changes[key] = _value(key, getattr(defaults, key), value)
    return defaults._replace(**changes)


def _refuse_if_misplaced(key: str) -> None:
    sections = [name for name, keys in _KEYS_BY_SECTION.items() if key in keys]
    if sections:
        raise Refusal(f"The setting '{key}' belongs in {' or '.join(sections)} section of the file.")


def _value(key: str, default: Value, value: object) -> Value:
    """Check one setting's value, and convert it to the type of its default."""
    if isinstance(default, DoorSettings):
        return _section(default, _table(key, value))
    if isinstance(default, ServerSettings):
        return _section(default, _table(key, value))
    if isinstance(default, tuple):
        addresses = value if isinstance(value, list) else [value]
        read = _push_service if key == "push_services" else _network
        return tuple(read(address) for address in addresses)
    if isinstance(default, bool):
        return _true_or_false(key, value)
    if isinstance(default, int | float):
        return _number(key, value, whole=isinstance(default, int))
    return _text(key, value)


def _table(key: str, value: object) -> Mapping[str, object]:
    if not isinstance(value, dict):
        raise Refusal(f"'{key}' is a section. Write it as [{key}].")
    return value


def _true_or_false(key: str, value: object) -> bool:
    word = str(value).strip().lower()
    if word not in ("true", "false"):
        raise Refusal(f"{key} is {quoted(value)}. Write true or false.")
    return word == "true"


def _number(key: str, value: object, *, whole: bool) -> float:
    most = HIGHEST_PORT if key in _PORTS else LARGEST_NUMBER
    least: float
    if whole:
        least = 0 if key in _MAY_BE_ZERO else 1
        wanted = f"a whole number from {least} to {most:,}"
    else:
        least = SMALLEST_FRACTION
        wanted = f"a number above 0, and up to {most:,}"

    without_commas = re.sub(r",(?=\d{3}\b)", "", str(value))
    with suppress(ValueError):
        number = int(without_commas) if whole else float(without_commas)
        if least <= number <= most:
            return number
    raise Refusal(f"{key} is {quoted(value)}. Give {wanted}.")


def _text(key: str, value: object) -> str:
    if not isinstance(value, str):
        raise Refusal(f"{key} is {quoted(value)}. Write it as text, in quotes.")
    text = value.strip()
    if any(char < " " for char in text):
        raise Refusal(f"{key} holds a control character. Put text that has a backslash in 'single quotes'.")
    if key in _CHOICES:
        return _choice(key, text)
    if key == "time_zone" and text:
        return _time_zone(text)
    if key == "public_url" and text:
        return _public_url(text)
    return text


def _choice(key: str, text: str) -> str:
    word = text.lower().replace("utf8", "utf-8")
    if word not in _CHOICES[key]:
        raise unknown(key, text, _CHOICES[key])
    return word


def _public_url(text: str) -> str:
    scheme, _, host = text.lower().rstrip("/").partition("://")
    if scheme not in ("http", "https") or not host or "/" in host:
        raise Refusal(
            f"public_url is {quoted(text)}. Write it like 'https://games.example.org', with no path."
        )
    return f"{scheme}://{host}"


def _time_zone(name: str) -> str:
    """Return a time zone's proper name, however its capitals and spaces were typed."""
    import zoneinfo

    with suppress(KeyError, ValueError, OSError):
        return zoneinfo.ZoneInfo(name).key
    zones = {zone.lower(): zone for zone in sorted(zoneinfo.available_timezones())}
    if found := zones.get(name.lower().replace(" ", "_")):
        return found
    raise unknown("time zone", name, zones.values())


def _push_service(value: object) -> str:
    """Return a service's name, with its port unless that is the usual one for https."""
    service = str(value).strip().lower().removeprefix("https://").removesuffix("/").removesuffix(":443")
    if not isinstance(value, str) or not re.fullmatch(r"[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]{1,5})?", service):
        raise Refusal(
            f"The push service {quoted(value)} is not a name like 'push.example.org' or 'push.example.org:8443'."
        )
    return service


def _network(value: object) -> str:
    from ipaddress import ip_network

    try:
        return str(ip_network(str(value).strip(), strict=False))
    except ValueError:
        raise Refusal(
            f"The proxy {quoted(value)} is not an address like '127.0.0.1' or '10.0.0.0/8'."
        ) from None
