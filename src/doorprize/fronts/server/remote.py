"""Runs the terminal game for one SSH or telnet connection, under asyncio."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, Protocol

from doorprize.games.errors import Refusal
from doorprize.hall.hall import StoreError
from doorprize.hall.jobs import Job
from doorprize.hall.people.visit import Visit
from doorprize.terminal.kit.painter import Profile
from doorprize.terminal.screens.account import AccountMenu
from doorprize.terminal.screens.app import App
from doorprize.terminal.screens.live import live_item, live_screen
from doorprize.terminal.screens.menu import Menu
from doorprize.terminal.screens.widgets import charset_item

from ..logs import log
from ..timers import Timers
from .shared import Shared

MOST_TYPED = 16 * 1024  # bytes waiting to be read; nobody types that far ahead
BEHIND = 32 * 1024  # bytes waiting to be sent, past which frames are skipped
STALLED = 30  # seconds of that before the connection is dropped
BUSY = 0.4  # of the clerk's time, past which dice land without tumbling
TRUSTED = 5  # seconds between looks at whether the player has been banned
LARGEST_WINDOW = 1000
BBS_TERMINALS = ("ansi", "syncterm", "pcansi", "pc-ansi", "cterm", "netrunner", "magiterm", "scoansi", "pc3")


class Wire(Protocol):
    """A connection's sending half. Writing never blocks."""

    def write(self, data: bytes) -> None: ...
    def get_write_buffer_size(self) -> int: ...
    def close(self) -> None: ...
    def abort(self) -> None: ...


class Guest(NamedTuple):
    """What is known of the other end."""

    address: str
    terminal: str
    visit: Visit
    encrypted: bool
    offered_key: str | None = None


class Remote:
    def __init__(self, shared: Shared, wire: Wire) -> None:
        self._shared, self._wire, self._loop = shared, wire, asyncio.get_running_loop()
        self._typed = bytearray()
        self._size = 80, 24
        self._stirred = asyncio.Event()
        self._gone = False
        self._job: asyncio.Task[Any] | None = None
        self._behind_since: float | None = None
        self._confirm_at = 0.0
        self._timers = Timers(None, shared.settings.idle_minutes * 60, self._loop.time())

    def start(self, guest: Guest) -> None:
        self._shared.spawn(self._run(guest))

    def receive(self, data: bytes) -> None:
        if len(self._typed) + len(data) > MOST_TYPED:
            self._wire.abort()
            self.hang_up()
        else:
            self._typed += data
            self._stirred.set()

    def resize(self, columns: int, rows: int) -> None:
        if columns > 0 and rows > 0:
            self._size = min(columns, LARGEST_WINDOW), min(rows, LARGEST_WINDOW)
            self._stirred.set()

    def hang_up(self) -> None:
        self._gone = True
        self._stirred.set()

    async def _run(self, guest: Guest) -> None:
        app, farewell = None, "The server is stopping. Players with an account can resume when it is back."
        try:
            app = await self._shared.clerk.run(partial(self._open, guest))
            await self._converse(app, self._shared.gate.client(guest.address))
            farewell = f"{self._timers.ending} Goodbye!".strip()
        except Refusal as refusal:
            farewell = str(refusal)
        except Exception as error:
            log.error("%s: %s", guest.address, error, exc_info=not isinstance(error, StoreError))
            farewell = "Sorry, something went wrong. Every move that you saw is saved."
        finally:
            with suppress(Exception):  # the connection may be gone already
                closing = await self._shared.clerk.run(app.close) if app else b""
                self._wire.write(closing + farewell.encode() + b"\r\n")
            self._wire.close()
            # Closing waits for what is unsent, which a client that has stopped reading never takes.
            self._loop.call_later(0 if self._behind_since else 2, self._wire.abort)

    def _open(self, guest: Guest) -> App:
        bbs = guest.terminal.lower().startswith(BBS_TERMINALS)
        modern = not bbs and guest.terminal.lower() not in ("", "unknown", "dumb", "vt100", "vt102", "vt220")
        profile = Profile(charset="cp437" if bbs else "utf-8", modern=modern, mouse=modern)
        app, shared = App(guest.visit, profile, self._loop.time(), among_many=True), self._shared
        address = shared.gate.client(guest.address)
        account = AccountMenu(
            app, shared.accounts, address, encrypted=guest.encrypted, offered_key=guest.offered_key
        )
        app.extras = lambda: [live_item(app, shared.lobby), account.item(), charset_item(app)]
        app.screen_for = partial(live_screen, app, shared.lobby)
        app.wake = self._wake
        app.push(Menu(app))
        return app

    def _wake(self) -> None:
        self._loop.call_soon_threadsafe(self._stirred.set)

    async def _converse(self, app: App, client: str) -> None:
        while not self._gone:
            self._stirred.clear()
            if self._typed and not self._shared.gate.allows_request(client):
                await asyncio.sleep(0.25)
            typed, self._typed = bytes(self._typed), bytearray()
            finished = self._job if self._job and self._job.done() else None
            results = [finished.result()] if finished else []
            self._job = None if finished else self._job
            frame = await self._shared.clerk.run(partial(self._step, app, typed, results, self._keeping_up()))
            if app.done or self._gone:
                return
            if frame:
                self._wire.write(frame)
            if app.job and not self._job:
                self._start(app.job)
            wake_at = min(app.wake_at or self._timers.wake_at, self._timers.wake_at)
            alarm = self._loop.call_at(
                min(wake_at, self._loop.time() + 1) if self._behind_since else wake_at, self._stirred.set
            )
            await self._stirred.wait()
            alarm.cancel()

    def _step(self, app: App, typed: bytes, results: list[Any], draw: bool) -> bytes:
        now, waited = self._loop.time(), app.waiting
        if typed and now >= self._confirm_at:
            self._confirm_at = now + TRUSTED
            app.visit.confirm()
        app.tumbles = 2 if self._shared.clerk.busy < BUSY else 0
        app.resize(*self._size)
        for result in results:
            app.finish_job(result, now)
        app.receive(typed, now) if typed else app.tick(now)
        self._timers.watch(app, now, bool(typed) or waited)
        return app.output() if draw else b""

    def _start(self, job: Job) -> None:
        self._job = self._shared.spawn(self._shared.clerk.work_on(job))
        self._job.add_done_callback(lambda task: self._stirred.set())

    def _keeping_up(self) -> bool:
        if self._wire.get_write_buffer_size() <= BEHIND:
            self._behind_since = None
            return True
        self._behind_since = self._behind_since or self._loop.time()
        self._gone = self._gone or self._loop.time() - self._behind_since > STALLED
        return False
