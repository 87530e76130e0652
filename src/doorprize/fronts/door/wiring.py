"""How the door will talk to a caller, decided from the drop file, the options and the settings."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from doorprize.config.settings import DoorSettings
from doorprize.games.errors import Refusal

from ..line import Line, StandardLine, window_size
from .dropfile import Caller

DOOR32_TELNET = 2  # the type of line that DOOR32.SYS gives for a socket


class Options(NamedTuple):
    """The door's command-line options. None leaves a choice to the drop file and the settings."""

    game: str | None = None
    line: str | None = None
    handle: int | None = None
    port: int | None = None
    screen: str | None = None
    charset: str | None = None
    mouse: bool = False
    scores: bool = False


class Wiring(NamedTuple):
    """What was decided for one call."""

    line: str  # stdio, socket, telnet-socket, port, or a serial kind that cannot be used
    handle: int | None
    port: int | None
    screen: str  # ansi or plain
    forced: bool  # The sysop chose the screen, so the caller may not switch.
    charset: str
    mouse: bool


def wire(caller: Caller, options: Options, settings: DoorSettings) -> tuple[Caller, Wiring]:
    """Decide how to talk to a caller, who comes back with the terminal's size if the drop file gave none."""
    line = _choose_line(caller, options)
    if line == "stdio" and not caller.cols:
        caller = _with_window_size(caller)

    forced_screen = options.screen
    if not forced_screen and settings.screen != "auto":
        forced_screen = settings.screen
    if forced_screen:
        screen = forced_screen
    elif caller.ansi and caller.roomy:
        screen = "ansi"
    else:
        screen = "plain"

    return caller, Wiring(
        line=line,
        handle=caller.handle if options.handle is None else options.handle,
        port=options.port,
        screen=screen,
        forced=forced_screen is not None,
        charset=options.charset or caller.charset or settings.charset,
        mouse=options.mouse or settings.mouse,
    )


def _choose_line(caller: Caller, options: Options) -> str:
    if options.line:
        return options.line
    if options.port:
        return "port"
    has_handle = caller.handle is not None and caller.handle > 0
    names_a_socket = caller.comm_type in (DOOR32_TELNET, "socket") and has_handle
    if options.handle is not None or names_a_socket:
        # Filtering does no harm to a stream that has no telnet commands in it.
        return "telnet-socket"
    if isinstance(caller.comm_type, str) and caller.comm_type not in ("socket", "local"):
        return caller.comm_type
    return "stdio"


def _with_window_size(caller: Caller) -> Caller:
    """Take the caller's screen size from the pty, which hosts make the same size."""
    size = window_size()
    if size is None:
        return caller
    cols, rows = size
    return caller._replace(cols=cols, rows=caller.rows or rows)


def report(caller: Caller, wiring: Wiring) -> dict[str, str | int | bool | None]:
    """Return what `--check` prints."""
    of_caller = ("alias", "user_number", "node", "minutes_left", "ansi", "cols", "rows", "comm_type")
    of_wiring = ("line", "handle", "port", "screen", "charset", "mouse")
    facts = {key: getattr(caller, key) for key in of_caller}
    return facts | {key: getattr(wiring, key) for key in of_wiring}


@contextmanager
def opened(wiring: Wiring) -> Iterator[Line]:
    """Open the line to the caller. Raises a `Refusal` if it is of a kind that cannot be used."""
    if wiring.line == "stdio":
        if sys.platform == "win32":
            raise Refusal(
                "On Windows the door needs a socket. Have the host write DOOR32.SYS, or use --port."
            )
        line = StandardLine()
        with line.raw():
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
