"""Runs the terminal game for one SSH or telnet connection, under asyncio."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, Protocol

from doorprize.games.errors import Refusal
from doorprize.hall.hall import StoreError
from doorprize.hall.jobs import Job
from doorprize.hall.people.visit import Visit
from doorprize.terminal import start
from doorprize.terminal.kit.painter import Profile
from doorprize.terminal.menus.account import IN_THE_CLEAR, AccountMenu
from doorprize.terminal.session import Front, Session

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
        self._typed = bytearray()
        self._size = 80, 24
        self._stirred = asyncio.Event()
        self._gone = self._stumbled = self._last_words = False
        self._client: Client | None = None
        self._learned: dict[str, Any] = {}
        self._session: Session | None = None
        self._job: asyncio.Task[Any] | None = None
        self._behind_since: float | None = None
        self._confirm_at, self._changes = 0.0, 0
        self._timers = Timers(None, shared.settings.idle_minutes * 60, self._loop.time())

    def start(self, client: Client) -> None:
        self._shared.spawn(self._run(client))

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

    def learn(self, **facts: Any) -> None:
        """What a `Client` turns out to be, after its session has begun."""
        self._learned = self._learned | facts
        self._stirred.set()

    def end_of_input(self) -> None:
        """What has been typed is answered first."""
        self._last_words = True
        self._stirred.set()

    def hang_up(self) -> None:
        self._gone = True
        self._stirred.set()

    async def _run(self, client: Client) -> None:
        farewell = "The server is stopping. Games resume when it is back."
        try:
            self._session = await self._shared.clerk.run(partial(self._open, client))
            await self._converse(self._shared.gate.client(client.address))
            farewell = f"{self._timers.ending} Goodbye!".strip()
        except Refusal as refusal:
            farewell = str(refusal)
        except Exception as error:
            log.error("%s: %s", client.address, error, exc_info=not isinstance(error, StoreError))
            farewell = "Sorry, something went wrong. Every move that you saw is saved."
        finally:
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
        address, warning = self._shared.gate.client(client.address), "" if client.encrypted else IN_THE_CLEAR
        account = AccountMenu(service.accounts, address, warning, client.offered_key)
        return Front(
            profile,
            "plain" if client.by_lines or terminal == "dumb" or not profile.roomy else "ansi",
            switchable=not client.by_lines,
            charsets="guessed",
            echo=not client.by_lines,
            extras=lambda session: [account.item(session)],
            remember=service.accounts.give_way_back,
            wake=self._wake,
        )

    def _wake(self) -> None:
        self._loop.call_soon_threadsafe(self._stirred.set)

    async def _converse(self, client: str) -> None:
        while not self._gone:
            self._stirred.clear()
            if self._typed and not self._shared.gate.allows_request(client):
                await asyncio.sleep(0.25)
            typed, self._typed = bytes(self._typed), bytearray()
            finished = self._job if self._job and self._job.done() else None
            results = [finished.result()] if finished else []
            self._job = None if finished else self._job
            try:
                session, frame = await self._shared.clerk.run(
                    partial(self._step, typed, results, self._keeping_up())
                )
            except StoreError as error:
                log.error("%s", error)
                self._job, self._stumbled = None, True
                continue
            if frame and not self._gone:
                self._wire.write(frame)
            if session.done or (self._last_words and not (self._typed or session.job)):
                return
            if session.job and not self._job:
                self._start(session.job)
            wake_at = min(session.wake_at or self._timers.wake_at, self._timers.wake_at)
            alarm = self._loop.call_at(
                min(wake_at, self._loop.time() + 1) if self._behind_since else wake_at, self._stirred.set
            )
            await self._stirred.wait()
            alarm.cancel()

    def _step(self, typed: bytes, results: list[Any], draw: bool) -> tuple[Session, bytes]:
        session = self._session
        assert session and self._client
        now, waited, closing = self._loop.time(), session.waiting, b""
        if self._stumbled:
            self._stumbled, typed = False, b""
            start.stumble(session)
        elif (now >= self._confirm_at or self._changes != self._shared.hall.changes) and not session.stumbled:
            self._confirm_at, self._changes = now + TRUSTED, self._shared.hall.changes
            session.visit.confirm()
        session.front.tumbles = 2 if self._shared.clerk.busy < BUSY else 0
        session.resize(*self._size)
        for result in results:
            session.finish_job(result, now)
        if (client := self._client._replace(**self._learned)) != self._client:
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
        self._timers.watch(session, now, bool(typed or closing) or waited)
        return session, closing + (session.output() if draw else b"")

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
