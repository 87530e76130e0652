"""This machine's own terminal, where there is termios: its size, and stepping aside for Ctrl-Z."""

import os
import signal
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from doorprize.terminal.kit.painter import Profile

from .line import StandardLine, window_size

CTRL_L, CTRL_Z = b"\x0c", b"\x1a"


class Keyboard(StandardLine):
    def __init__(self, profile: Profile) -> None:
        self._profile, self._raw, self._resumed = profile, ExitStack(), False

    def size(self) -> tuple[int, int] | None:
        return window_size()

    def read(self, timeout: float) -> bytes:
        if CTRL_Z in (data := super().read(timeout)):
            os.killpg(0, signal.SIGTSTP)  # as a cooked terminal would
        resumed, self._resumed = self._resumed, False
        return CTRL_L + data if resumed else data

    @contextmanager
    def raw(self) -> Iterator[None]:
        with self._raw:
            self._raw.enter_context(super().raw())
            before = signal.signal(signal.SIGTSTP, self._stop), signal.signal(signal.SIGCONT, self._resume)
            try:
                yield
            finally:
                signal.signal(signal.SIGTSTP, before[0])
                signal.signal(signal.SIGCONT, before[1])

    def _stop(self, *_: object) -> None:
        self.write(self._profile.closing())
        self._raw.close()
        signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        signal.raise_signal(signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, self._stop)
        self._resume()  # with no shell to come back from, the system ignores the stop

    def _resume(self, *_: object) -> None:
        self._raw.close()
        self._raw.enter_context(super().raw())
        self.write(self._profile.opening())
        self._resumed = True
