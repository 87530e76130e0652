"""Serves the game over SSH, and nothing else. No shell, command, file transfer or forwarding is offered."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Literal

import asyncssh

from doorprize.config import files, folders
from doorprize.games.errors import Refusal
from doorprize.hall.people.visit import Visit

from ..logs import log
from . import keepalives
from .gate import FULL
from .remote import Client, Remote
from .shared import Shared

LOGIN_SECONDS = 60
CLOSING_SECONDS = 2  # for a client to close its own connection, once its session has ended
WINDOW_BYTES = 32 * 1024  # that a client may send before the server has read them
OWNER_ONLY = 0o600


async def listen(shared: Shared) -> asyncssh.SSHAcceptor:
    return await asyncssh.listen(
        shared.settings.host,
        shared.settings.ssh,
        server_factory=partial(_Connection, shared),
        server_host_keys=_host_keys(),
        config=None,
        encoding=None,
        line_editor=False,
        agent_forwarding=False,
        gss_host=None,
        # This cipher is left out because it is much the slowest here, and clients would choose it.
        encryption_algs="-chacha20-poly1305@openssh.com",
        compression_algs=["none"],
        # The gate counts connections. This limit would turn players away at random after a restart.
        max_startups=None,
        login_timeout=LOGIN_SECONDS,
        window=WINDOW_BYTES,
        backlog=1024,
    )


def _host_keys() -> list[asyncssh.SSHKey]:
    """Load the server's keys, making any that is missing."""
    keys = []
    # BBS terminals' SSH libraries often know only RSA, so there is one of those too.
    for name, algorithm in (("ed25519", "ssh-ed25519"), ("rsa", "ssh-rsa")):
        path = folders.folder("data") / f"ssh_host_{name}_key"
        if not path.exists():
            new_key = asyncssh.generate_private_key(algorithm)
            files.write_atomically(path, new_key.export_private_key(), OWNER_ONLY)
        try:
            keys.append(asyncssh.import_private_key(files.read_text(path, files.SMALL_FILE)))
        except asyncssh.KeyImportError:
            raise Refusal(
                f"The SSH host key {path} is damaged. Restore it, or delete it to make a new one."
            ) from None
    return keys


def _watch_the_line(connection: asyncssh.SSHServerConnection) -> None:
    """Close the connection if it dies in silence, since it would look like a player who is there.

    Some clients never answer an SSH keepalive, so their silence proves nothing. The machine that they
    run on still answers TCP's. A client that does answer is asked over SSH as well, which also notices
    a program that has frozen, or a line that has died beyond a proxy.
    """
    keepalives.use_tcp_keepalives(connection.get_extra_info("socket"))
    _count_any_data_as_an_answer(connection)
    connection.create_task(_use_ssh_keepalives_if_answered(connection))


def _count_any_data_as_an_answer(connection: asyncssh.SSHServerConnection) -> None:
    """Let any data reset the count of unanswered keepalives, which asyncssh does only for an answer."""
    receive = connection.data_received

    def note_and_receive(data: bytes, datatype: int | None = None) -> None:
        connection._keepalive_count = 0
        receive(data, datatype)

    connection.data_received = note_and_receive  # type: ignore[method-assign]


async def _use_ssh_keepalives_if_answered(connection: asyncssh.SSHServerConnection) -> None:
    # asyncssh has no public way to send a single keepalive. The wait also ends if the connection closes.
    await connection._make_global_request(b"keepalive@openssh.com")
    if not connection.is_closed():
        connection.set_keepalive(keepalives.QUIET_SECONDS, keepalives.MOST_UNANSWERED)


class _Connection(asyncssh.SSHServer):
    """One client's connection, which signs them in and allows them one session."""

    def __init__(self, shared: Shared) -> None:
        self.shared = shared
        self.address = ""
        self.offered_key: str | None = None  # the first key that the client offered, if none has fitted
        self._visit = Visit(shared.hall, "server")
        self._username: str | None = None
        self._admitted = False
        self._has_session = False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self.address = conn.get_extra_info("peername")[0]
        self._admitted = self.shared.gate.admit(self.address)
        if not self._admitted:
            conn.abort()
            log.info("%s: %s", self.address, FULL)

    def connection_lost(self, exc: Exception | None) -> None:
        if self._admitted:
            self._admitted = False
            self.shared.gate.release(self.address)

    def begin_auth(self, username: str) -> bool:
        """Say whether this name must sign in, as everyone but "guest" must."""
        # As in OpenSSH, the name may not change. If it could, a client might offer someone's public key,
        # which selects that player, and then get in as "guest" without having proved that the key is theirs.
        if self._username not in (None, username):
            self.abort()
            return True
        self._username = username
        return username.lower() != "guest"

    def auth_completed(self) -> None:
        self._abort_after(LOGIN_SECONDS)  # This is called off when the client starts its session.

    def public_key_auth_supported(self) -> bool:
        return True

    def password_auth_supported(self) -> bool:
        return True

    async def validate_public_key(self, username: str, key: asyncssh.SSHKey) -> bool:
        """Say whether this key belongs to that name. asyncssh checks the client's signature afterwards."""
        text = key.export_public_key().decode()
        try:
            player = await self.shared.clerk.run(partial(self.shared.service.accounts.by_key, username, text))
        except Refusal:
            return False
        if player:
            self.offered_key = None
        elif self.offered_key is None:
            self.offered_key = text
        self._visit.become(player)
        return player is not None

    async def validate_password(self, username: str, password: str) -> bool:
        clerk = self.shared.clerk
        accounts = self.shared.service.accounts
        client = self.shared.gate.client(self.address)
        try:
            job = await clerk.run(partial(accounts.sign_in, self._visit, username, password, client))
            result = await clerk.work_on(job)
            await clerk.run(partial(job.then, result))
        except Refusal as refusal:
            log.info("%s: a sign-in over SSH was refused", self.address)
            # Without this, a client would only ask for the password again.
            self._connection.send_auth_banner(f"{refusal}\r\n")
            return False
        return True

    def session_requested(self) -> "_Session | Literal[False]":
        if self._has_session:
            return False
        self._has_session = True
        return _Session(self)

    def begin_session(self, terminal: str | None) -> Client:
        """Keep the connection open, and describe its client. One that asked for no terminal sends whole lines."""
        self._abort_timer.cancel()
        return Client(
            self.address,
            terminal or "",
            self._visit,
            encrypted=True,
            offered_key=self.offered_key,
            by_lines=terminal is None,
        )

    def watch_the_line(self) -> None:
        _watch_the_line(self._connection)

    def unsent(self) -> int:
        """Count the bytes that wait to be sent, since a client can promise a huge window and then not read."""
        # asyncssh has no public way to tell.
        transport = self._connection._transport
        return transport.get_write_buffer_size() if transport else 0

    def abort(self) -> None:
        self._connection.abort()

    def close_soon(self) -> None:
        self._abort_timer.cancel()
        self._abort_after(CLOSING_SECONDS)

    def _abort_after(self, seconds: float) -> None:
        self._abort_timer = asyncio.get_running_loop().call_later(seconds, self.abort)


class _Session(asyncssh.SSHServerSession[bytes]):
    """Passes one player's bytes to and from their game. The base class refuses commands and subsystems."""

    def __init__(self, connection: _Connection) -> None:
        self._connection = connection

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan
        self._remote = Remote(self._connection.shared, self)

    def shell_requested(self) -> bool:
        return True

    def session_started(self) -> None:
        self._connection.watch_the_line()
        columns, rows, _, _ = self._channel.get_terminal_size()
        self._remote.resize(columns, rows)
        client = self._connection.begin_session(self._channel.get_terminal_type())
        self._remote.start(client)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._remote.resize(width, height)

    def data_received(self, data: bytes, datatype: int | None) -> None:
        self._remote.receive(data)

    def eof_received(self) -> bool:
        self._remote.end_of_input()
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self._remote.hang_up()
        self._connection.close_soon()

    def write(self, data: bytes) -> None:
        with suppress(BrokenPipeError):
            self._channel.write(data)

    def get_write_buffer_size(self) -> int:
        return self._channel.get_write_buffer_size() + self._connection.unsent()

    def close(self) -> None:
        self._channel.exit(0)

    def abort(self) -> None:
        self._connection.abort()
