"""Talks to a caller on a socket: one that the door inherits, or a loopback port that it connects to."""

import select
import socket
from contextlib import suppress

from doorprize.games.errors import Refusal

from ..line import READ_SIZE, STALLED_SECONDS, WRITE_SIZE, Hangup, Line

CONNECT_SECONDS = 10

# Telnet's own bytes.
IAC = 255  # starts a command; two in a row mean the byte 255 itself
SB = 250  # starts a subnegotiation, which lasts until the next command
_TAKE_AN_OPTION = (251, 252, 253, 254)  # WILL, WONT, DO, DONT


class TelnetFilter:
    """Drops telnet commands, however they are split. The host has negotiated, so none is answered."""

    def __init__(self) -> None:
        self._after_iac = False
        self._before_option = False
        self._in_subnegotiation = False

    def feed(self, data: bytes) -> bytes:
        """Return the bytes that the caller typed."""
        kept = bytearray()
        for byte in data:
            if self._before_option:
                self._before_option = False
            elif self._after_iac and byte != IAC:
                self._after_iac = False
                self._before_option = byte in _TAKE_AN_OPTION
                self._in_subnegotiation = byte == SB
            elif byte == IAC and not self._after_iac:
                self._after_iac = True
            else:
                self._after_iac = False
                if not self._in_subnegotiation:
                    kept.append(byte)
        return bytes(kept)


class SocketLine(Line):
    """A line on a socket. Nothing that the door draws holds byte 255, so its output needs no escaping for telnet."""

    def __init__(self, connection: socket.socket, *, telnet: bool) -> None:
        self._socket = connection
        self._filter = TelnetFilter() if telnet else None

    def read(self, timeout: float) -> bytes:
        try:
            readable, _, _ = select.select([self._socket], [], [], timeout)
            if not readable:
                return b""
            data = self._socket.recv(READ_SIZE)
        except BlockingIOError:
            return b""
        except OSError:
            raise Hangup from None
        if not data:
            raise Hangup
        return self._filter.feed(data) if self._filter else data

    def write(self, data: bytes) -> None:
        try:
            while data:
                _, writable, _ = select.select([], [self._socket], [], STALLED_SECONDS)
                if not writable:
                    raise Hangup
                with suppress(BlockingIOError):
                    sent = self._socket.send(data[:WRITE_SIZE])
                    data = data[sent:]
        except OSError:
            raise Hangup from None


def inherited(handle: int, *, telnet: bool) -> SocketLine:
    """Use a socket that the host has passed on. The host shares it, so it is never shut down or made to block."""
    try:
        connection = socket.socket(fileno=handle)
        connection.getpeername()
    except (OSError, ValueError, OverflowError, TypeError):
        raise Refusal(
            f"Handle {handle} is not an open socket. Have the host pass it on, or use --stdio or --port."
        ) from None
    return SocketLine(connection, telnet=telnet)


def connected(port: int) -> SocketLine:
    """Connect to a port of this machine on which the host is listening."""
    try:
        connection = socket.create_connection(("127.0.0.1", port), timeout=CONNECT_SECONDS)
    except OSError as error:
        raise Refusal(f"Cannot connect to port {port} of this machine: {error.strerror or error}.") from None
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return SocketLine(connection, telnet=True)
