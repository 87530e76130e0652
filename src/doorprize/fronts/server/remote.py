"""Runs the terminal game for one SSH or telnet connection, under asyncio."""

import asyncio
from contextlib import suppress
from functools import partial
from math import inf
from threading import get_ident
from typing import Any, NamedTuple, Protocol

from doorprize.games.errors import Refusal
from doorprize.hall.hall import StoreError
from doorprize.hall.people.visit import SignedOut, Visit
from doorprize.terminal import start
from doorprize.terminal.kit.painter import Profile
from doorprize.terminal.session import Front, Session

from ..logs import log
from ..timers import Timers
from .shared import Shared

MOST_TYPED = 16 * 1024  # bytes waiting to be read; nobody types that far ahead
BEHIND = 32 * 1024  # bytes waiting to be sent, past which frames are skipped
STALLED = 30  # seconds of that before the connection is dropped
BUSY = 0.4  # of the clerk's time, past which dice land without tumbling
TRUSTED = 5  # seconds between looks at whether the player has been banned
SLOWED = 0.25  # seconds for which keys wait, from an address that sends too many
LARGEST_WINDOW = 1000
BBS_TERMINALS = ("ansi", "syncterm", "pcansi", "pc-ansi", "cterm", "netrunner", "magiterm", "scoansi", "pc3")


class Wire(Protocol):
    """A connection's sending half. Writing never blocks."""

    def write(self, data: bytes) -> None: ...
    def get_write_buffer_size(self) -> int: ...
    def close(self) -> None: ...
    def abort(self) -> None: ...


class Client(NamedTuple):
    """What is known of the other end."""

    address: str
    terminal: str
    visit: Visit
    encrypted: bool
    offered_key: str | None = None
    by_lines: bool = False  # it sends whole lines, and shows its own typing


class Remote:
    def __init__(self, shared: Shared, wire: Wire) -> None:
        self._shared, self._wire, self._loop = shared, wire, asyncio.get_running_loop()
        self._typed = b""
        self._size = 80, 24
        self._ended: asyncio.Future[None] = self._loop.create_future()
        self._posted = True  # is there a step with the clerk? The first opens the session
        self._stepping: int | None = None  # the thread, during a step
        self._woken = self._store_failed = self._last_words = False
        self._alarm: asyncio.TimerHandle | None = None
        self._alarm_at = self._due = inf
        self._client: Client | None = None
        self._learned: dict[str, Any] = {}
        self._session: Session | None = None
        self._job: asyncio.Task[Any] | None = None
        self._behind_since: float | None = None
        self._confirm_at, self._changes = 0.0, (0, 0)
        self._timers = Timers(None, shared.settings.idle_minutes * 60, self._loop.time())

    def start(self, client: Client) -> None:
        self._shared.spawn(self._run(client))

    def receive(self, data: bytes) -> None:
        if len(self._typed) + len(data) > MOST_TYPED:
            self._wire.abort()
            self.hang_up()
            return
        first, self._typed = not self._typed, self._typed + data
        if first and self._session and not self._shared.gate.allows_request(self._session.visit.address):
            self._loop.call_later(SLOWED, self._stir)
        elif first:
            self._stir()

    def resize(self, columns: int, rows: int) -> None:
        if columns > 0 and rows > 0:
            self._size = min(columns, LARGEST_WINDOW), min(rows, LARGEST_WINDOW)
            self._stir()

    def learn(self, **facts: Any) -> None:
        """What a `Client` turns out to be, after its session has begun."""
        self._learned = self._learned | facts
        self._stir()

    def end_of_input(self) -> None:
        """What has been typed is answered first."""
        self._last_words = True
        self._stir()

    def hang_up(self) -> None:
        if not self._ended.done():
            self._ended.set_result(None)

    async def _run(self, client: Client) -> None:
        farewell = "The server is stopping. Games resume when it is back."
        try:
            self._session = await self._shared.clerk.run(partial(self._open, client))
            self._posted = False
            self._stir()
            await self._ended
            farewell = f"{self._timers.ending} Goodbye!".strip()
        except Refusal as refusal:
            farewell = str(refusal)
        except Exception as error:
            log.error("%s: %s", client.address, error, exc_info=not isinstance(error, StoreError))
            farewell = "Sorry, something went wrong. Every move that you saw is saved."
        finally:
            self.hang_up()
            if self._alarm:
                self._alarm.cancel()
            with suppress(Exception):  # the connection may be gone already
                closing = await self._shared.clerk.run(self._session.close) if self._session else b""
                if self._session and (code := self._session.visit.way_back) and self._session.visit.guest:
                    farewell += f"\r\nTo come back as this guest, give the code {code} under Account."
                self._wire.write(closing + b"\r\n" + farewell.encode() + b"\r\n")
            self._wire.close()
            # Closing waits for what is unsent, which a client that has stopped reading never takes.
            self._loop.call_later(0 if self._behind_since else 2, self._wire.abort)

    def _open(self, client: Client) -> Session:
        self._client, client.visit.address = client, self._shared.gate.client(client.address)
        return start.begin(client.visit, self._front(client), self._loop.time())

    def _front(self, client: Client) -> Front:
        terminal, service = client.terminal.lower(), self._shared.service
        bbs = terminal.startswith(BBS_TERMINALS)
        modern = not bbs and terminal not in ("", "unknown", "dumb", "vt100", "vt102", "vt220")
        profile = Profile(
            *self._size, "cp437" if bbs else "utf-8", modern=modern, mouse=modern, among_many=True
        )
        return Front(
            profile,
            "plain" if client.by_lines or terminal == "dumb" or not profile.roomy else "ansi",
            switchable=not client.by_lines,
            charsets="guessed",
            echo=not client.by_lines,
            accounts=service.accounts,
            encrypted=client.encrypted,
            offered_key=client.offered_key or "",
            wake=self._wake,
        )

    def _wake(self) -> None:
        """From any thread. A player's own move wakes them too, and that needs no second frame."""
        if self._stepping == get_ident():
            self._woken = True
        else:
            self._loop.call_soon_threadsafe(self._stir)

    def _stir(self) -> None:
        if not (self._posted or self._ended.done()):
            self._posted = True
            self._shared.clerk.post(self._step, self._send)

    def _step(self) -> bytes:
        """The clerk runs it. What it gives is sent only once its batch is saved."""
        self._posted, self._stepping = False, get_ident()
        try:
            if self._ended.done() or not self._session:
                return b""
            with self._shared.gate.charging(self._session.visit.address):
                return self._answer(self._loop.time())
        finally:
            self._stepping = None

    def _answer(self, now: float) -> bytes:
        session, typed, self._typed = self._session, self._typed, b""
        assert session and self._client
        waited, closing = not typed and session.waiting, b""
        if self._store_failed:
            self._store_failed, typed = False, b""
            start.show_store_error(session)
        elif not session.store_failed and not self._still_signed_in(session, now):
            typed = b""  # It was meant for a screen that has gone.
        session.front.tumbles = 2 if self._shared.clerk.busy < BUSY else 0
        session.resize(*self._size)
        if (job := self._job) and job.done():
            self._job = None
            session.finish_job(job.result(), now)
        learned, self._learned = self._learned, {}
        if learned and (client := self._client._replace(**learned)) != self._client:
            self._client, session.front = client, self._front(client)
            session.switch(session.front.style)
        elif typed:
            session.receive(typed, now)
            typed = typed[:0] if session.switch_to else typed
        else:
            session.tick(now)
        if session.switch_to:
            closing = session.close()
            self._session = session = start.successor(session, now) or session
            session.receive(typed.lstrip(), now)
        if self._woken:
            self._woken = False
            session.tick(now)
        self._timers.watch(session, now, bool(typed or closing) or waited)
        return closing + (session.output() if self._keeping_up(now) else b"")

    def _still_signed_in(self, session: Session, now: float) -> bool:
        """Check now and then, and whenever something may have ended the player's sessions."""
        changes = self._shared.hall.sign_in_version
        if now < self._confirm_at and changes == self._changes:
            return True
        self._confirm_at, self._changes = now + TRUSTED, changes
        try:
            session.visit.confirm()
        except SignedOut:
            self._job = None
            start.ask_to_sign_in_again(session)
            return False
        return True

    def _send(self, frame: bytes, error: Exception | None) -> None:
        if self._ended.done() or not (session := self._session):
            return None
        if isinstance(error, StoreError):
            log.error("%s", error)
            self._job, self._store_failed = None, True
            return self._stir()
        if error:
            return self._ended.set_exception(error)
        if frame:
            self._wire.write(frame)
        if session.done or (self._last_words and not (self._typed or session.job)):
            return self.hang_up()
        if session.job and not self._job:
            self._job = self._shared.spawn(self._shared.clerk.work_on(session.job))
            self._job.add_done_callback(lambda task: self._stir())
        again = self._loop.time() + 1 if self._behind_since else inf
        self._due = min(session.wake_at or inf, self._timers.wake_at, again)
        if self._due < self._alarm_at:
            self._set_alarm()
        return None

    def _set_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm, self._alarm_at = self._loop.call_at(self._due, self._ring), self._due

    def _ring(self) -> None:
        """An alarm that has been put off is left to ring, which is cheaper than moving it at every key."""
        if self._loop.time() < self._due:
            self._set_alarm()
        else:
            self._alarm_at = inf
            self._stir()

    def _keeping_up(self, now: float) -> bool:
        if self._wire.get_write_buffer_size() <= BEHIND:
            self._behind_since = None
            return True
        self._behind_since = self._behind_since or now
        if now - self._behind_since > STALLED:
            self.hang_up()
        return False
