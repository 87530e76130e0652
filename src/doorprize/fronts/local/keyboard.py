"""This machine's own terminal, on systems that have termios. It lets Ctrl-Z suspend the game."""

import os
import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from doorprize.terminal.kit.painter import Profile

from ..line import StandardLine, window_size

CTRL_L = b"\x0c"  # asks for the screen to be redrawn
CTRL_Z = b"\x1a"


class Keyboard(StandardLine):
    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._raw_mode = ExitStack()  # Closing this puts the terminal back as the shell had it.
        self._needs_redraw = False

    def size(self) -> tuple[int, int] | None:
        return window_size()

    def read(self, timeout: float) -> bytes:
        data = super().read(timeout)
        if CTRL_Z in data:
            os.killpg(0, signal.SIGTSTP)  # In raw mode the terminal does not send this signal itself.
        if self._needs_redraw:
            self._needs_redraw = False
            return CTRL_L + data
        return data

    @contextmanager
    def raw(self) -> Iterator[None]:
        with self._raw_mode:
            self._raw_mode.enter_context(super().raw())
            usual_on_suspend = signal.signal(signal.SIGTSTP, self._suspend)
            usual_on_resume = signal.signal(signal.SIGCONT, self._resume)
            try:
                yield
            finally:
                signal.signal(signal.SIGTSTP, usual_on_suspend)
                signal.signal(signal.SIGCONT, usual_on_resume)

    def _suspend(self, *_: object) -> None:
        """Give the terminal back to the shell, and stop until the shell resumes this process."""
        self.write(self._profile.closing())
        self._raw_mode.close()
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, self._suspend)
        # With no shell to come back from, the system ignores the stop and sends no SIGCONT.
        self._resume()

    def _resume(self, *_: object) -> None:
        self._raw_mode.close()
        self._raw_mode.enter_context(super().raw())
        self.write(self._profile.opening())
        self._needs_redraw = True
