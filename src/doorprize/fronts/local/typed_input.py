"""Reads typed lines from standard input, which may be a keyboard, another program or a saved script."""

import codecs
import os
import stat
import sys
from collections.abc import Iterator

from doorprize.config import files
from doorprize.games.errors import Refusal

LONGEST_LINE = 4096  # bytes
LARGEST_SCRIPT = 16 * 1024 * 1024  # bytes


def typed_lines(charset: str) -> Iterator[str]:
    """Give each line without its ending. A saved script is read like any other file, however it was saved."""
    if stat.S_ISREG(os.fstat(sys.stdin.fileno()).st_mode):
        yield from files.read_stream(sys.stdin.buffer, "Standard input", LARGEST_SCRIPT).splitlines()
    else:
        yield from _as_they_come("utf-8" if charset == "ascii" else charset)


def _as_they_come(charset: str) -> Iterator[str]:
    # A person can see that a letter was lost, and type it again. A program would never know.
    decoder = codecs.getincrementaldecoder(charset)("ignore" if sys.stdin.isatty() else "strict")
    while line := sys.stdin.buffer.readline(LONGEST_LINE):
        try:
            text = decoder.decode(line)
        except UnicodeDecodeError:
            raise Refusal(
                f"Standard input is not {charset.upper()} text. Save it so, or give it as a file, with < FILE."
            ) from None
        yield text.rstrip("\r\n")
