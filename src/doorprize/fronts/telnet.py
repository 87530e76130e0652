"""Telnet, with telnetlib3 to negotiate the window's size and the terminal's type."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any, cast

from telnetlib3 import TelnetServer
from telnetlib3.telopt import BINARY, DO, ECHO, NAWS, SGA, TTYPE, WILL

from doorprize.hall.people.visit import Visit

from .server import keepalives
from .server.gate import FULL
from .server.remote import BEHIND, Client, Remote
from .server.shared import Shared

NEGOTIATION_SECONDS = 0.5  # a client that answers nothing gets its screen after this
TYPE_SECONDS = 3  # one that agrees to name its terminal takes a second round trip to do it


async def listen(shared: Shared) -> asyncio.Server:
    loop, settings = asyncio.get_running_loop(), shared.settings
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
        self._shared, self._address = shared, ""
        self._remote: Remote | None = None
        self._named = asyncio.Event()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport = cast(asyncio.Transport, transport)
        self._wire, self._address = transport, (transport.get_extra_info("peername") or [""])[0]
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
        # Negotiation is answered without asking whether the client reads.
        if self._wire.get_write_buffer_size() > 4 * BEHIND:
            self._wire.abort()
        elif self._remote:
            super().data_received(data)

    def begin_negotiation(self) -> None:
        """Ask for everything at once: on a distant line, a second round would come after the first screen."""
        if self._remote and self.writer:
            super().begin_negotiation()
            for command, option in ((WILL, SGA), (WILL, ECHO), (WILL, BINARY), (DO, NAWS)):
                self.writer.iac(command, option)

    def on_naws(self, rows: int, cols: int) -> None:
        if self._remote:
            self._remote.resize(cols, rows)

    def on_ttype(self, ttype: str) -> None:
        super().on_ttype(ttype)
        if self._remote and not self._named.is_set():
            self._named.set()
            self._remote.learn(terminal=ttype)

    async def _play(self, reader: Any, writer: Any) -> None:
        if writer.remote_option.enabled(TTYPE):
            with suppress(TimeoutError):
                await asyncio.wait_for(self._named.wait(), TYPE_SECONDS)
        if not (remote := self._remote):
            return
        terminal, visit = self.get_extra_info("ttype1") or "", Visit(self._shared.hall, "server")
        refused = writer.local_option.get(ECHO) is False
        remote.start(Client(self._address, terminal, visit, encrypted=False, by_lines=refused))
        by_keys = False
        with suppress(OSError):
            while data := await reader.read(4096):
                # Of a client that has not let us echo, only what it sends can tell.
                by_keys = by_keys or not data.endswith(b"\n")
                if not writer.local_option.enabled(ECHO) and not by_keys:
                    remote.learn(by_lines=True)
                remote.receive(data)
