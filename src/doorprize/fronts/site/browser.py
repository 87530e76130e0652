"""The engine inside the page's own worker, under Pyodide. `page/alone/worker.js` calls this, and keeps its files."""

import json
import os
import re
import time
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from urllib.parse import parse_qsl, unquote

from doorprize.config.settings import Settings
from doorprize.config.solution_cache import DISK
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

SLICE = 0.03  # seconds spent on the odds of new rules before the next request is let in
MOST_CACHED = 30 * 2**20  # bytes of odds that are kept in the browser
_ROUTES = {"GET": routes.GETS, "POST": routes.POSTS}


class Alone(Service):
    """The service on a site with no server, where whoever holds the device is the one player."""

    def visit(self, cookie: str) -> Visit:
        return Visit.local(self.hall)


class Engine:
    """What the worker calls. Each answer is JSON, which holds either a `body` or an `error` to show.

    NumPy, the shipped tables and some modules are fetched late. A call that needs them sooner changes nothing, and
    raises `ImportError` or `NotFetched`. The worker fetches them, and calls again.
    """

    def __init__(self, home: str, secret: str, tables: Iterable[str]) -> None:
        os.environ["DOORPRIZE_HOME"] = home
        DISK.on_their_way = set(tables)
        DISK.most_bytes = MOST_CACHED
        self._secret = secret
        self._backlog = Backlog()
        self._backlog.begin = lambda: None  # The worker calls `solve` after every request.
        self._work: Iterator[None] | None = None
        self._service: Service | None = None

    def close(self) -> None:
        """Let go of the database, so that its file can be replaced. The next request opens it again."""
        if self._service:
            self._service.hall.store.close()
        self._service = None

    def answer(self, method: str, address: str, body: str) -> str:
        """Answer one of the requests that a server would get."""
        try:
            service = self._open()
            with service.hall.batch():
                return json.dumps({"body": answer(service, method, address, body)})
        except (Refusal, StoreError) as error:
            return json.dumps({"error": _in_words(error)})

    def back_up(self, path: str) -> str:
        """Write a backup to that file."""
        Path(path).unlink(missing_ok=True)
        try:
            backups.back_up(self._open().hall, path)
        except (Refusal, StoreError) as error:
            return json.dumps({"error": _in_words(error)})
        return json.dumps({"body": {}})

    def restore(self, path: str, carry_out: bool, was_replaced: bool) -> str:
        """Check the backup in that file, and say what restoring it means. Unless told to `carry_out`, that is all.

        Games that a restore replaced go back as they were, even if one of them is damaged.
        """
        self.close()
        try:
            with backups.restoring(Path(path), realm="local", replay=not was_replaced) as restoration:
                set_aside = restoration.carry_out() if carry_out else None
                if set_aside:
                    set_aside.unlink()  # The worker keeps what was replaced, where it will outlast this visit.
        except (Refusal, StoreError) as error:
            # The path is the worker's own, and would mean nothing to the player.
            return json.dumps({"error": re.sub(f"(The database )?{path}", "That file", str(error))})
        facts = {
            "words": str(restoration),
            "games": restoration.games,
            "replaced": restoration.games_replaced,
        }
        return json.dumps({"body": facts})

    @property
    def solving(self) -> bool:
        """Whether there are rules whose odds are still to be worked out."""
        return bool(self._backlog.orders)

    def solve(self) -> None:
        """Work on those odds for a moment. The next call carries on from there."""
        if self._work is None:
            self._work = self._backlog.work()
        deadline = time.monotonic() + SLICE
        for _ in self._work:
            if time.monotonic() > deadline:
                return
        self._work = None

    def _open(self) -> Service:
        if self._service is None:
            self._service = Alone(open_hall(self._secret, self._backlog))
        return self._service


def warm_up() -> None:
    """Do the slow parts of starting now, so that they are in the memory that later visits start from."""
    for game in GAMES.values():
        game.unplayed().warm_up()
        if game.load_pad:
            game.load_pad()
    dialog_routes.load_all()


def open_hall(secret: str, backlog: Backlog | None = None, database: Path | None = None) -> Hall:
    """Open the hall of a site. Its daily boards follow from the site's `secret`."""
    hall = Hall(Settings(name="Player"), database=database)
    hall.public_secret = secret
    if backlog:
        hall.backlog = backlog
    return hall


def answer(service: Service, method: str, address: str, body: str = "") -> Json:
    """Answer a request as a server would, but do any slow work on the spot."""
    path, _, query = address.partition("?")
    route, path_fields = _find_route(method, path)
    message = Message.of(body.encode(), dict(parse_qsl(query)) | path_fields)
    given = routes.answer(route, Request(service, message, cookies=[""]))
    while isinstance(given, Job):
        given = given.then(given.work())
    return given


def _find_route(method: str, path: str) -> tuple[routes.Route, dict[str, str]]:
    """Find the route for a path, and the values of the steps that the route names, such as its {id}."""
    for template, route in _ROUTES.get(method, {}).items():
        if found := _pattern(template).fullmatch(path):
            return route, {name: unquote(text) for name, text in found.groupdict().items()}
    raise Refusal("There is no such page.")


@cache
def _pattern(template: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"{(\w+)}", r"(?P<\1>[^/]+)", template))


def _in_words(error: Refusal | StoreError) -> str:
    """Explain an error to someone whose games are in a browser, and who knows of no database."""
    if isinstance(error, TooNew):
        return "The site has been updated in another tab. Close this one."
    if isinstance(error, StoreError):
        return "The games kept in this browser cannot be read. Restore a backup, under This device."
    return str(error)
