"""A caller on a socket: one that the door inherits, or a loopback port that it connects to."""

import select
import socket

from doorprize.games.errors import Refusal

from ..line import STALLED, Hangup, Line

IAC, SB = 255, 250
_TAKE_AN_OPTION = (251, 252, 253, 254)  # WILL, WONT, DO, DONT


class TelnetFilter:
    """Drops telnet commands, however they are split. The host has negotiated, so none is answered."""

    def __init__(self) -> None:
        self._after_iac = self._before_option = self._in_subnegotiation = False

    def feed(self, data: bytes) -> bytes:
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
    """Nothing that the door draws holds byte 255, so output needs no escaping."""

    def __init__(self, connection: socket.socket, *, telnet: bool) -> None:
        self._socket = connection
        self._filter = TelnetFilter() if telnet else None

    def read(self, timeout: float) -> bytes:
        try:
            if not select.select([self._socket], [], [], timeout)[0]:
                return b""
            if data := self._socket.recv(4096):
                return self._filter.feed(data) if self._filter else data
        except BlockingIOError:
            return b""
        except OSError:
            pass
        raise Hangup

    def write(self, data: bytes) -> None:
        try:
            while data:
                if not select.select([], [self._socket], [], STALLED)[1]:
                    raise Hangup
                data = data[self._socket.send(data[:2048]) :]
        except BlockingIOError:
            self.write(data)
        except OSError:
            raise Hangup from None


def inherited(handle: int, *, telnet: bool) -> SocketLine:
    """The host shares this socket, so its blocking mode is left alone and it is never shut down."""
    try:
        connection = socket.socket(fileno=handle)
        connection.getpeername()
    except (OSError, ValueError, OverflowError, TypeError):
        raise Refusal(
            f"Handle {handle} is not an open socket. Have the host pass it on, or use --stdio or --port."
        ) from None
    return SocketLine(connection, telnet=telnet)


def connected(port: int) -> SocketLine:
    try:
        connection = socket.create_connection(("127.0.0.1", port), timeout=10)
    except OSError as error:
        raise Refusal(f"Cannot connect to port {port} of this machine: {error.strerror or error}.") from None
    connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return SocketLine(connection, telnet=True)
