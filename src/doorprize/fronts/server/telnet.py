"""Serves the game over telnet, with telnetlib3 to negotiate the window's size and the terminal's type."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any, cast

from telnetlib3 import TelnetServer
from telnetlib3.telopt import BINARY, DO, ECHO, NAWS, SGA, TTYPE, WILL

from doorprize.hall.people.visit import Visit

from . import keepalives
from .gate import FULL
from .remote import BEHIND, Client, Remote
from .shared import Shared

NEGOTIATION_SECONDS = 0.5  # A client that answers nothing gets its screen after this.
TERMINAL_TYPE_SECONDS = 3  # A client that agrees to name its terminal takes a second round trip to do it.
MOST_UNSENT_BYTES = 4 * BEHIND
READ_SIZE = 4096


async def listen(shared: Shared) -> asyncio.Server:
    settings = shared.settings
    loop = asyncio.get_running_loop()
    return await loop.create_server(
        partial(_Connection, shared), settings.host, settings.telnet, backlog=1024
    )


class _Connection(TelnetServer):
    def __init__(self, shared: Shared) -> None:
        super().__init__(
            shell=self._play,
            encoding=False,
            connect_maxwait=NEGOTIATION_SECONDS,
            timeout=0,
            compression=False,
            never_send_ga=True,
        )
        self._shared = shared
        self._address = ""
        self._remote: Remote | None = None
        self._terminal_is_named = asyncio.Event()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport = cast(asyncio.Transport, transport)
        self._wire = transport
        if peer := transport.get_extra_info("peername"):  # A client that has already gone has no address.
            self._address = peer[0]
        if self._shared.gate.admit(self._address):
            keepalives.use_tcp_keepalives(transport.get_extra_info("socket"))
            self._remote = Remote(self._shared, transport)
            super().connection_made(transport)
        else:
            transport.write(FULL.encode() + b"\r\n")
            transport.close()

    def connection_lost(self, exc: Exception | None) -> None:
        if remote := self._remote:
            self._remote = None
            remote.hang_up()
            self._shared.gate.release(self._address)
            super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        # telnetlib3 answers every negotiation, so a client that never reads could pile up answers without end.
        if self._wire.get_write_buffer_size() > MOST_UNSENT_BYTES:
            self._wire.abort()
        elif self._remote:
            super().data_received(data)

    def begin_negotiation(self) -> None:
        """Ask for everything at once. On a distant line, a second round would come after the first screen."""
        if self._remote and self.writer:
            super().begin_negotiation()
            for command, option in ((WILL, SGA), (WILL, ECHO), (WILL, BINARY), (DO, NAWS)):
                self.writer.iac(command, option)

    def on_naws(self, rows: int, cols: int) -> None:
        if self._remote:
            self._remote.resize(cols, rows)

    def on_ttype(self, ttype: str) -> None:
        super().on_ttype(ttype)
        if self._remote and not self._terminal_is_named.is_set():
            self._terminal_is_named.set()
            self._remote.learn(terminal=ttype)

    async def _play(self, reader: Any, writer: Any) -> None:
        if writer.remote_option.enabled(TTYPE):
            with suppress(TimeoutError):
                await asyncio.wait_for(self._terminal_is_named.wait(), TERMINAL_TYPE_SECONDS)
        remote = self._remote
        if not remote:
            return
        terminal = self.get_extra_info("ttype1") or ""
        visit = Visit(self._shared.hall, "server")
        refused_echo = writer.local_option.get(ECHO) is False
        remote.start(Client(self._address, terminal, visit, encrypted=False, by_lines=refused_echo))

        # If a client has not let the server echo, only what it sends can show whether it sends whole lines.
        sends_single_keys = False
        with suppress(OSError):
            while data := await reader.read(READ_SIZE):
                if not data.endswith(b"\n"):
                    sends_single_keys = True
                if not writer.local_option.enabled(ECHO) and not sends_single_keys:
                    remote.learn(by_lines=True)
                remote.receive(data)
