"""Where a blocking session's bytes come from and go to."""

import os
import select
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress

STALLED = 60  # seconds that the other end may refuse to read


class Hangup(BaseException):
    """The player has gone. Like KeyboardInterrupt it can come at any moment, and no handler should keep it."""


class Line:
    def read(self, timeout: float) -> bytes:
        """Empty if nothing came in time."""
        raise NotImplementedError

    def write(self, data: bytes) -> None:
        raise NotImplementedError

    def size(self) -> tuple[int, int] | None:
        """Columns and rows, on a line that knows them."""
        return None


def window_size() -> tuple[int, int] | None:
    """Of the terminal on standard output, if there is one and it knows."""
    try:
        columns, rows = os.get_terminal_size(1)
    except OSError:
        return None
    return (columns, rows) if columns and rows else None


class StandardLine(Line):
    """Standard input and output: pipes, or a terminal."""

    def read(self, timeout: float) -> bytes:
        try:
            if not select.select([0], [], [], timeout)[0]:
                return b""
            if data := os.read(0, 4096):
                return data
        except BlockingIOError:
            return b""
        except OSError:
            pass
        raise Hangup

    def write(self, data: bytes) -> None:
        try:
            while data:
                if not select.select([], [1], [], STALLED)[1]:
                    raise Hangup
                with suppress(BlockingIOError):
                    data = data[os.write(1, data[:2048]) :]
        except OSError:
            raise Hangup from None

    @contextmanager
    def raw(self) -> Iterator[None]:
        """Hosts and shells hand over a cooked, echoing terminal, and expect it back that way."""
        import termios
        import tty

        cooked = None
        try:
            with suppress(termios.error):  # a pipe, or a terminal that has already hung up
                cooked = termios.tcgetattr(0)
                tty.setraw(0, termios.TCSANOW)
            yield
        finally:
            if cooked:
                with suppress(termios.error):
                    termios.tcsetattr(0, termios.TCSANOW, cooked)


@contextmanager
def signals_hang_up() -> Iterator[None]:
    """The first signal raises `Hangup`. Later ones are ignored, so that tidying up can finish."""
    numbers = [
        getattr(signal, name) for name in ("SIGHUP", "SIGTERM", "SIGINT", "SIGQUIT") if hasattr(signal, name)
    ]

    def ignore() -> None:
        for number in numbers:
            signal.signal(number, signal.SIG_IGN)

    def hang_up(number: int, frame: object) -> None:
        ignore()
        raise Hangup

    for number in numbers:
        signal.signal(number, hang_up)
    try:
        yield
    except Hangup:
        pass
    finally:
        ignore()
