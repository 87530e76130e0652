"""One HTTP connection, which is counted at the gate and dropped if it stays idle. aiohttp does the rest."""

import asyncio
from collections.abc import Callable
from typing import cast

from ..alarm import Alarm
from ..gate import FULL, Gate

PATIENCE = 60  # seconds for the next request to arrive


class Connection(asyncio.Protocol):
    def __init__(self, gate: Gate, handler: Callable[[], asyncio.Protocol]) -> None:
        self._gate = gate
        self._make_handler = handler
        self._handler = asyncio.Protocol()
        self._deadline: Alarm | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport = cast(asyncio.Transport, transport)
        peer = transport.get_extra_info("peername")
        self._address = peer[0] if peer else ""
        if self._gate.admit(self._address):
            self._handler = self._make_handler()
            self._handler.connection_made(transport)
            self._deadline = Alarm(transport.abort)
            self.renew()
        else:
            transport.write(b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\n" + FULL.encode())
            transport.close()

    def renew(self, *, lasting: bool = False) -> None:
        """Put the deadline off, since a request has come. A `lasting` one is a WebSocket, which needs none."""
        assert self._deadline
        if lasting:
            self._deadline.cancel()
        else:
            self._deadline.set(asyncio.get_running_loop().time() + PATIENCE)

    def connection_lost(self, exc: Exception | None) -> None:
        if self._deadline:  # Only a connection that was admitted has one.
            self._deadline.cancel()
            self._gate.release(self._address)
        self._handler.connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._handler.data_received(data)

    def eof_received(self) -> bool | None:
        return self._handler.eof_received()

    def pause_writing(self) -> None:
        self._handler.pause_writing()

    def resume_writing(self) -> None:
        self._handler.resume_writing()
