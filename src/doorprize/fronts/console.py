"""The Windows console, through prompt_toolkit's input and output layer."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from prompt_toolkit.input import create_input
from prompt_toolkit.output import create_output

from .line import Hangup, Line

POLL = 0.01  # a console cannot be waited on with select


class ConsoleLine(Line):
    def __init__(self) -> None:
        self._input, self._output = create_input(), create_output()

    def read(self, timeout: float) -> bytes:
        until = time.monotonic() + timeout
        while not (presses := self._input.read_keys()) and time.monotonic() < until:
            if self._input.closed:
                raise Hangup
            time.sleep(POLL)
        # Each press carries the sequence that a VT100 would have sent, which the one decoder reads.
        return "".join(press.data for press in presses or self._input.flush_keys()).encode(errors="ignore")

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
