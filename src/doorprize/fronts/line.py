"""The line to one player, which a local game or a door reads from and writes to."""

import os
import select
import signal
from collections.abc import Iterator
from contextlib import contextmanager, suppress

STDIN, STDOUT = 0, 1
READ_SIZE, WRITE_SIZE = 4096, 2048  # bytes at a time
STALLED_SECONDS = 60  # A player whose end reads nothing for this long has hung up.


class Hangup(BaseException):
    """The player has gone. Like KeyboardInterrupt it can come at any moment, and no handler should keep it."""


class Line:
    """Both reading and writing raise `Hangup` once the player has gone."""

    def read(self, timeout: float) -> bytes:
        """Wait up to `timeout` seconds for input, and return it. It is empty if none came."""
        raise NotImplementedError

    def write(self, data: bytes) -> None:
        raise NotImplementedError

    def size(self) -> tuple[int, int] | None:
        """Return the screen's columns and rows, if this line knows them."""
        return None


def window_size() -> tuple[int, int] | None:
    """Return the columns and rows of the terminal on standard output, if there is one and it knows them."""
    try:
        columns, rows = os.get_terminal_size(STDOUT)
    except OSError:
        return None
    return (columns, rows) if columns and rows else None


class StandardLine(Line):
    """Standard input and output: pipes, or a terminal."""

    def read(self, timeout: float) -> bytes:
        try:
            readable, _, _ = select.select([STDIN], [], [], timeout)
            if not readable:
                return b""
            data = os.read(STDIN, READ_SIZE)
        except BlockingIOError:
            return b""
        except OSError:
            raise Hangup from None
        if not data:
            raise Hangup
        return data

    def write(self, data: bytes) -> None:
        try:
            while data:
                _, writable, _ = select.select([], [STDOUT], [], STALLED_SECONDS)
                if not writable:
                    raise Hangup
                with suppress(BlockingIOError):
                    written = os.write(STDOUT, data[:WRITE_SIZE])
                    data = data[written:]
        except OSError:
            raise Hangup from None

    @contextmanager
    def raw(self) -> Iterator[None]:
        """Have the terminal pass on each key at once, unechoed, and afterwards put it back as it was."""
        import termios
        import tty

        usual_mode = None
        try:
            with suppress(termios.error):  # It may be a pipe, or a terminal that has already hung up.
                usual_mode = termios.tcgetattr(STDIN)
                tty.setraw(STDIN, termios.TCSANOW)
            yield
        finally:
            if usual_mode:
                with suppress(termios.error):
                    termios.tcsetattr(STDIN, termios.TCSANOW, usual_mode)


@contextmanager
def signals_hang_up() -> Iterator[None]:
    """Treat a signal to end as a hang-up, and leave the block quietly on any hang-up.

    The first signal raises `Hangup`. Later ones are ignored, so that tidying up can finish.
    """
    names = ("SIGHUP", "SIGTERM", "SIGINT", "SIGQUIT")
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]  # Windows lacks some.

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
