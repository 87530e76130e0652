"""The engine inside the page's own worker, under Pyodide. `page/alone/worker.js` calls this, and keeps its files."""

import json
import os
import re
import time
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import parse_qsl, unquote

from doorprize.config import solution_cache
from doorprize.config.settings import Settings
from doorprize.dialogs import routes as dialog_routes
from doorprize.games.catalogue import GAMES
from doorprize.games.errors import Refusal
from doorprize.games.page import Json
from doorprize.hall import backups
from doorprize.hall.backlog import Backlog
from doorprize.hall.hall import Hall, StoreError, TooNew
from doorprize.hall.jobs import Job
from doorprize.hall.people.visit import Visit
from doorprize.service import routes
from doorprize.service.message import Message
from doorprize.service.request import Request, Service

SLICE = 0.03  # seconds of solving between requests
MOST_CACHED = 30 * 2**20  # bytes of solved rules
_ROUTES = [
    (method, re.compile(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", path)), route)
    for method, table in (("GET", routes.GETS), ("POST", routes.POSTS))
    for path, route in table.items()
]


class Alone(Service):
    """Whoever holds the device is its one player."""

    def visit(self, cookie: str) -> Visit:
        return Visit.local(self.hall)


class Engine:
    def __init__(self, home: str, secret: str) -> None:
        os.environ["DOORPRIZE_HOME"], solution_cache.MOST_BYTES = home, MOST_CACHED
        self._secret, self._backlog = secret, Backlog()
        self._backlog.begin = lambda: None  # the worker asks for `solve` after every request
        self._work: Iterator[None] | None = None
        self._service: Service | None = None

    def close(self) -> None:
        """Before the database's file is replaced."""
        if self._service:
            self._service.hall.store.close()
        self._service = None

    def answer(self, method: str, address: str, body: str) -> str:
        """JSON: the `body`, or an `error`; or a package that it `needs` first, and then nothing has changed."""
        try:
            service = self._open()
            with service.hall.batch():
                return json.dumps({"body": answer(service, method, address, body)})
        except (Refusal, StoreError) as refusal:
            return json.dumps({"error": _about_the_device(refusal)})
        except ModuleNotFoundError as missing:
            return json.dumps({"needs": missing.name})

    def back_up(self, path: str) -> str:
        """Write a backup to that file."""
        Path(path).unlink(missing_ok=True)
        try:
            backups.back_up(self._open().hall, path)
        except (Refusal, StoreError) as error:
            return json.dumps({"error": _about_the_device(error)})
        return json.dumps({"body": {}})

    def restore(self, path: str, carry_out: bool, was_replaced: bool) -> str:
        """Check the backup in that file, and say what restoring it means. Unless told to `carry_out`, that is all.

        Games that a restore replaced go back as they were, even if one of them is damaged.
        """
        self.close()
        try:
            with backups.restoring(Path(path), realm="local", replay=not was_replaced) as restoration:
                # The worker keeps what is replaced, where it will outlast this visit.
                if carry_out and (aside := restoration.carry_out()):
                    aside.unlink()
        except (Refusal, StoreError) as error:
            return json.dumps({"error": re.sub(f"(The database )?{path}", "That file", str(error))})
        facts = {
            "words": str(restoration),
            "games": restoration.games,
            "replaced": restoration.games_replaced,
        }
        return json.dumps({"body": facts})

    def _open(self) -> Service:
        self._service = self._service or Alone(open_hall(self._secret, self._backlog))
        return self._service

    @property
    def solving(self) -> bool:
        return bool(self._backlog.orders)

    def solve(self) -> None:
        """For a moment."""
        self._work, until = self._work or self._backlog.work(), time.monotonic() + SLICE
        for _ in self._work:
            if time.monotonic() > until:
                return
        self._work = None


def warm_up() -> None:
    """Whatever is done here is in the memory that later visits start from."""
    for game in GAMES.values():
        game.unplayed().warm_up()
    dialog_routes.load_all()


def open_hall(secret: str, backlog: Backlog | None = None, database: Path | None = None) -> Hall:
    hall = Hall(Settings(name="Player"), database=database)
    hall.public_secret, hall.backlog = secret, backlog or hall.backlog
    return hall


def answer(service: Service, method: str, address: str, body: str = "") -> Json:
    path, _, query = address.partition("?")
    for wanted, pattern, route in _ROUTES:
        if wanted == method and (found := pattern.fullmatch(path)):
            fields = dict(parse_qsl(query)) | {key: unquote(text) for key, text in found.groupdict().items()}
            given = routes.answer(route, Request(service, Message.of(body.encode(), fields), [""]))
            while isinstance(given, Job):
                given = given.then(given.work())
            return given
    raise Refusal("There is no such page.")


def _about_the_device(error: Exception) -> str:
    if not isinstance(error, StoreError):
        return str(error)
    if isinstance(error, TooNew):
        return "The site has been updated in another tab. Close this one."
    return "The games kept in this browser cannot be read. Restore a backup, under This device."
