"""The Windows console, through prompt_toolkit's input and output layer."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from prompt_toolkit.input import create_input
from prompt_toolkit.output import create_output

from ..line import Hangup, Line

POLL_SECONDS = 0.01  # A console cannot be waited on with select.


class ConsoleLine(Line):
    def __init__(self) -> None:
        self._input = create_input()
        self._output = create_output()

    def read(self, timeout: float) -> bytes:
        until = time.monotonic() + timeout
        presses = self._input.read_keys()
        while not presses and time.monotonic() < until:
            if self._input.closed:
                raise Hangup
            time.sleep(POLL_SECONDS)
            presses = self._input.read_keys()
        if not presses:
            presses = self._input.flush_keys()  # A lone Escape is held back until it is asked for.
        # Each press carries the sequence that a VT100 would have sent, so the usual decoder can read it.
        return "".join(press.data for press in presses).encode(errors="ignore")

    def write(self, data: bytes) -> None:
        self._output.write_raw(data.decode())
        self._output.flush()

    def size(self) -> tuple[int, int]:
        size = self._output.get_size()
        return size.columns, size.rows

    @contextmanager
    def raw(self) -> Iterator[None]:
        with self._input.raw_mode():
            yield
