"""How the door will talk to a caller, decided from the drop file, the options and the settings."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from doorprize.config.settings import DoorSettings
from doorprize.games.errors import Refusal

from ..line import Line, StandardLine, window_size
from .dropfile import Caller


class Options(NamedTuple):
    """From the command line. None leaves the choice to the drop file and the settings."""

    game: str | None = None
    line: str | None = None
    handle: int | None = None
    port: int | None = None
    screen: str | None = None
    charset: str | None = None
    mouse: bool = False
    scores: bool = False


class Wiring(NamedTuple):
    line: str  # stdio, socket, telnet-socket, port, or a serial kind that cannot be used
    handle: int | None
    port: int | None
    screen: str  # ansi or plain
    forced: bool  # by the sysop, so that the caller may not switch
    charset: str
    mouse: bool


def wire(caller: Caller, options: Options, settings: DoorSettings) -> tuple[Caller, Wiring]:
    handle = caller.handle if options.handle is None else options.handle
    if options.port or options.line:
        line = options.line or "port"
    elif options.handle is not None or (caller.comm_type in (2, "socket") and (handle or 0) > 0):
        # Filtering does no harm to a stream that has no telnet commands in it.
        line = "telnet-socket"
    elif isinstance(caller.comm_type, str) and caller.comm_type not in ("socket", "local"):
        line = caller.comm_type
    else:
        line = "stdio"
    if (
        line == "stdio" and not caller.cols and (size := window_size())
    ):  # hosts size their pty to the caller's
        caller = caller._replace(cols=size[0], rows=caller.rows or size[1])
    forced = options.screen or (None if settings.screen == "auto" else settings.screen)
    return caller, Wiring(
        line=line,
        handle=handle,
        port=options.port,
        screen=forced or ("ansi" if caller.ansi and caller.roomy else "plain"),
        forced=forced is not None,
        charset=options.charset or caller.charset or settings.charset,
        mouse=options.mouse or settings.mouse,
    )


def report(caller: Caller, wiring: Wiring) -> dict[str, Any]:
    """What `--check` prints."""
    keys = ("alias", "user_number", "node", "minutes_left", "ansi", "cols", "rows", "comm_type")
    said = {key: getattr(caller, key) for key in keys}
    return said | {key: value for key, value in wiring._asdict().items() if key != "forced"}


@contextmanager
def opened(wiring: Wiring) -> Iterator[Line]:
    if wiring.line == "stdio":
        if sys.platform == "win32":
            raise Refusal(
                "On Windows the door needs a socket. Have the host write DOOR32.SYS, or use --port."
            )
        with (line := StandardLine()).raw():
            yield line
        return
    from . import sockets

    if wiring.port:
        yield sockets.connected(wiring.port)
    elif not wiring.line.endswith("socket"):
        raise Refusal(f"The drop file asks for a {wiring.line} line. Set the host to use stdio or a socket.")
    elif wiring.handle is None:
        raise Refusal("The drop file names no socket. Give its number with --handle.")
    else:
        yield sockets.inherited(wiring.handle, telnet=wiring.line == "telnet-socket")
