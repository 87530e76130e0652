"""Routes for house rules: the editor, and solves."""

from base64 import b64decode
from binascii import Error
from io import BytesIO

from doorprize.config.files import SMALL_FILE, read_stream
from doorprize.config.parsing import parse_toml
from doorprize.games.catalogue import USUAL
from doorprize.games.errors import Refusal
from doorprize.games.listing import Sheet
from doorprize.games.page import Json
from doorprize.hall.jobs import Job
from doorprize.hall.people import house_rules
from doorprize.hall.play import solving

from .request import Request


def sheet(request: Request) -> Json:
    """With one rule changed, if a `key` is given."""
    text = request.message.text
    changes = {text("key"): text("value")} if request.message.has("key") else {}
    return _as_json(request, _sheet(request, changes, text("throw", "")))


def read(request: Request) -> Job:
    """A file, in base 64."""

    def parse() -> Json:
        try:
            data = b64decode(request.message.text("file"))
        except (Error, ValueError):
            raise Refusal("The file did not arrive whole. Try again.") from None
        return parse_toml(read_stream(BytesIO(data), "That file", SMALL_FILE))

    def show(keys: Json) -> Json:
        USUAL.unplayed(keys).check_it_can_end()
        return _as_json(request, USUAL.edit(keys))

    return Job(parse, show)


def keep(request: Request) -> Json:
    text = request.message.text
    house_rules.keep(request.visit, USUAL, text("name"), kept := _sheet(request), text("was", ""))
    return _as_json(request, kept)


def forget(request: Request) -> Json:
    house_rules.forget(request.visit, USUAL, request.message.text("name"))
    return sheet(request)


def stop_solving(request: Request) -> Json:
    solving.withdraw(request.visit)
    return {}


def _sheet(request: Request, changes: dict[str, str] | None = None, throw: str = "") -> Sheet:
    return USUAL.edit(house_rules.meant(request.visit, USUAL, request.message.text("rules")), changes, throw)


def _as_json(request: Request, shown: Sheet) -> Json:
    groups = {name: [rule._asdict() for rule in rules] for name, rules in shown.groups.items()}
    return shown._asdict() | {"groups": groups, "name": house_rules.name_of(request.visit, USUAL, shown.link)}
