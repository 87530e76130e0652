"""Running the terminal game for one SSH or telnet connection, under asyncio."""

import asyncio
from contextlib import suppress
from functools import partial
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
from .alarm import Alarm
from .shared import Shared

MOST_TYPED = 16 * 1024  # bytes waiting to be read; nobody types that far ahead
BEHIND = 32 * 1024  # bytes waiting to be sent, past which frames are skipped
STALLED_SECONDS = 30  # of being that far behind, before the connection is dropped
RETRY_SECONDS = 1  # between looks at whether it has caught up
CLOSING_SECONDS = 2  # for a client to take the last bytes
TRUSTED_SECONDS = 5  # between looks at whether the player has been banned
SLOWED_SECONDS = 0.25  # for which keys wait, from an address that sends too many
TUMBLES = 2  # pictures in a throw
TOO_BUSY_TO_TUMBLE = 0.4  # of the clerk's time
LARGEST_WINDOW = 1000
BBS_TERMINALS = ("ansi", "syncterm", "pcansi", "pc-ansi", "cterm", "netrunner", "magiterm", "scoansi", "pc3")
OLD_TERMINALS = ("", "unknown", "dumb", "vt100", "vt102", "vt220")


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
    """Whatever happens to a connection asks for a step. The clerk runs that, and once it is saved it is drawn."""

    def __init__(self, shared: Shared, wire: Wire) -> None:
        self._shared = shared
        self._wire = wire
        self._loop = asyncio.get_running_loop()
        self._ended: asyncio.Future[None] = self._loop.create_future()
        self._alarm = Alarm(self._ask_for_a_step)
        self._timers = Timers(None, shared.settings.idle_minutes * 60, self._loop.time())
        self._client: Client | None = None
        self._session: Session | None = None
        self._job: asyncio.Task[Any] | None = None

        # These are what has happened since the last step.
        self._typed = b""
        self._size = 80, 24
        self._learned: dict[str, Any] = {}
        self._input_has_ended = False
        self._store_failed = False

        self._step_is_waiting = True  # None may be asked for until the session has opened.
        self._stepping_thread: int | None = None
        self._woke_itself = False
        self._behind_since: float | None = None
        self._trusted_until = 0.0
        self._changes_when_trusted = 0, 0

    def start(self, client: Client) -> None:
        self._shared.spawn(self._run(client))

    def receive(self, data: bytes) -> None:
        if len(self._typed) + len(data) > MOST_TYPED:
            self._wire.abort()
            self.hang_up()
            return
        step_is_coming = bool(self._typed)
        self._typed += data
        if step_is_coming:
            return
        if self._session and not self._shared.gate.allows_request(self._session.visit.address):
            self._loop.call_later(SLOWED_SECONDS, self._ask_for_a_step)
        else:
            self._ask_for_a_step()

    def resize(self, columns: int, rows: int) -> None:
        if columns > 0 and rows > 0:
            self._size = min(columns, LARGEST_WINDOW), min(rows, LARGEST_WINDOW)
            self._ask_for_a_step()

    def learn(self, **facts: str | bool) -> None:
        """Correct some fields of the `Client`, after its session has begun."""
        self._learned |= facts
        self._ask_for_a_step()

    def end_of_input(self) -> None:
        """Hang up, once all that was typed has been answered."""
        self._input_has_ended = True
        self._ask_for_a_step()

    def hang_up(self) -> None:
        if not self._ended.done():
            self._ended.set_result(None)

    async def _run(self, client: Client) -> None:
        farewell = "The server is stopping. Games resume when it is back."  # That is, if this is cancelled.
        try:
            self._session = await self._shared.clerk.run(partial(self._open, client))
            self._step_is_waiting = False
            self._ask_for_a_step()
            await self._ended
            farewell = f"{self._timers.ending} Goodbye!".strip()
        except Refusal as refusal:
            farewell = str(refusal)
        except Exception as error:
            log.error("%s: %s", client.address, error, exc_info=not isinstance(error, StoreError))
            farewell = "Sorry, something went wrong. Every move that you saw is saved."
        finally:
            await self._close(farewell)

    async def _close(self, farewell: str) -> None:
        self.hang_up()
        self._alarm.cancel()
        self._shared.onlookers.note(self, None)
        with suppress(Exception):  # The connection may be gone already.
            closing = b""
            if self._session:
                closing = await self._shared.clerk.run(self._session.close)
                visit = self._session.visit
                if visit.way_back and visit.guest:
                    farewell += (
                        f"\r\nTo come back, choose Account, then Get games back, and type {visit.way_back}."
                    )
            self._wire.write(closing + b"\r\n" + farewell.encode() + b"\r\n")
        self._wire.close()
        # Closing waits for what is unsent, which a client that has stopped reading never takes.
        self._loop.call_later(0 if self._behind_since else CLOSING_SECONDS, self._wire.abort)

    def _open(self, client: Client) -> Session:
        self._client = client
        client.visit.address = self._shared.gate.client(client.address)
        return start.begin(client.visit, self._front(client), self._loop.time())

    def _front(self, client: Client) -> Front:
        terminal = client.terminal.lower()
        is_for_a_bbs = terminal.startswith(BBS_TERMINALS)
        is_modern = not is_for_a_bbs and terminal not in OLD_TERMINALS
        charset = "cp437" if is_for_a_bbs else "utf-8"
        profile = Profile(*self._size, charset, modern=is_modern, mouse=is_modern, among_many=True)
        has_a_screen = profile.roomy and not client.by_lines and terminal != "dumb"
        return Front(
            profile,
            style="ansi" if has_a_screen else "plain",
            switchable=not client.by_lines,
            charsets="guessed",
            echo=not client.by_lines,
            accounts=self._shared.service.accounts,
            encrypted=client.encrypted,
            offered_key=client.offered_key or "",
            wake=self._wake,
        )

    def _wake(self) -> None:
        """Have the session look for changes. Any thread may call this."""
        if self._stepping_thread == get_ident():  # A player's own move needs no second frame.
            self._woke_itself = True
        else:
            self._loop.call_soon_threadsafe(self._ask_for_a_step)

    def _ask_for_a_step(self) -> None:
        if not self._step_is_waiting and not self._ended.done():
            self._step_is_waiting = True
            self._shared.clerk.post(self._step, self._after_a_step)

    def _step(self) -> bytes:
        """Bring the session up to date, and return the last bytes of any that has ended. Only the clerk runs this."""
        self._step_is_waiting = False
        if self._ended.done() or not self._session:
            return b""
        self._stepping_thread = get_ident()
        try:
            with self._shared.gate.charging(self._session.visit.address):
                return self._answer(self._session, self._loop.time())
        finally:
            self._stepping_thread = None

    def _answer(self, session: Session, now: float) -> bytes:
        typed = self._typed
        self._typed = b""
        was_waiting = not typed and session.waiting
        if self._interrupt(session, now):
            typed = b""  # It was meant for a screen that has gone.
        self._pass_on_changes(session, now)

        typed_for_next_session = b""
        if self._switch_to_suit_the_client(session):
            typed_for_next_session = typed
        elif typed:
            session.receive(typed, now)
        else:
            session.tick(now)

        closing = b""
        if session.switch_to:
            closing = session.close()
            self._session = session = start.successor(session, now) or session
            session.receive(typed_for_next_session.lstrip(), now)
        if self._woke_itself:
            self._woke_itself = False
            session.tick(now)
        # Waiting for another person is not idling.
        self._timers.watch(session, now, keyed=bool(typed or closing) or was_waiting)
        return closing

    def _interrupt(self, session: Session, now: float) -> bool:
        """Tell the player if the store has failed or they have been signed out, and say whether it did."""
        if self._store_failed:
            self._store_failed = False
            start.show_store_error(session)
            return True
        if not session.store_failed and not self._is_still_signed_in(session, now):
            self._job = None
            start.ask_to_sign_in_again(session)
            return True
        return False

    def _is_still_signed_in(self, session: Session, now: float) -> bool:
        """Ask the store now and then, and whenever something may have ended the player's sessions."""
        changes = self._shared.hall.sign_in_version
        if now < self._trusted_until and changes == self._changes_when_trusted:
            return True
        self._trusted_until = now + TRUSTED_SECONDS
        self._changes_when_trusted = changes
        try:
            session.visit.confirm()
        except SignedOut:
            return False
        return True

    def _pass_on_changes(self, session: Session, now: float) -> None:
        """Tell the session how busy the server is, the window's size, and the result of any job."""
        session.front.tumbles = TUMBLES if self._shared.clerk.busy < TOO_BUSY_TO_TUMBLE else 0
        session.resize(*self._size)
        job = self._job
        if job and job.done():
            self._job = None
            session.finish_job(job.result(), now)

    def _switch_to_suit_the_client(self, session: Session) -> bool:
        """End the session, for another to follow, if the client is not what it seemed. Say whether it did."""
        if not self._learned:
            return False
        assert self._client
        client = self._client._replace(**self._learned)
        self._learned = {}
        if client == self._client:
            return False
        self._client = client
        session.front = self._front(client)
        session.switch(session.front.style)
        return True

    def _is_keeping_up(self, now: float) -> bool:
        """Say whether the client is reading what it is sent, and hang up on one that has long stopped."""
        if self._wire.get_write_buffer_size() <= BEHIND:
            self._behind_since = None
            return True
        if self._behind_since is None:
            self._behind_since = now
        if now - self._behind_since > STALLED_SECONDS:
            self.hang_up()
        return False

    def _after_a_step(self, closing: bytes, error: Exception | None) -> None:
        """Draw and send the screen. The database is free by now, so no door is kept waiting for that."""
        if self._ended.done() or not self._session:
            return
        self._shared.onlookers.note(self, self._session.visit.player_id)
        try:
            if error:
                raise error
            self._send(closing, self._session)
        except StoreError as failure:
            log.error("%s", failure)
            self._job = None
            self._store_failed = True
            self._ask_for_a_step()
        except Exception as failure:
            self._ended.set_exception(failure)
        else:
            self._plan_the_next_step(self._session)

    def _send(self, closing: bytes, session: Session) -> None:
        frame = b""
        if self._is_keeping_up(self._loop.time()):
            with self._shared.gate.charging(session.visit.address):
                frame = session.output()
        if closing or frame:
            self._wire.write(closing + frame)

    def _plan_the_next_step(self, session: Session) -> None:
        all_is_answered = not self._typed and not session.job
        if session.done or (self._input_has_ended and all_is_answered):
            self.hang_up()
            return
        if session.job and not self._job:
            self._job = self._shared.spawn(self._shared.clerk.work_on(session.job))
            self._job.add_done_callback(lambda task: self._ask_for_a_step())
        due_at = self._timers.wake_at
        if wake_at := session.wake_at:
            due_at = min(due_at, wake_at)
        if self._behind_since:
            due_at = min(due_at, self._loop.time() + RETRY_SECONDS)
        self._alarm.set(due_at)
