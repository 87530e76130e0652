"""Noticing a line that has died in silence, which would otherwise look like a player who is there."""

import socket
from contextlib import suppress

QUIET_SECONDS = 20  # of silence, after which a client is asked whether it is there
MOST_UNANSWERED = 3  # such questions in a row, before the line is taken for dead


def use_tcp_keepalives(line: socket.socket) -> None:
    """Switch TCP's keepalives on, and shorten their waits from hours to seconds."""
    with suppress(OSError):  # The line may have closed already.
        line.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, 1)
    seconds_until_dead = QUIET_SECONDS * (MOST_UNANSWERED + 1)
    options = {
        "TCP_KEEPIDLE": QUIET_SECONDS,
        "TCP_KEEPALIVE": QUIET_SECONDS,  # This is the name of TCP_KEEPIDLE on macOS.
        "TCP_KEEPINTVL": QUIET_SECONDS,
        "TCP_KEEPCNT": MOST_UNANSWERED,
        # No keepalive is sent while data waits to be acknowledged, so that wait needs a limit too.
        "TCP_USER_TIMEOUT": seconds_until_dead * 1000,
    }
    for name, value in options.items():
        if hasattr(socket, name):
            with suppress(OSError):  # The system may be older than its Python.
                line.setsockopt(socket.IPPROTO_TCP, getattr(socket, name), value)
