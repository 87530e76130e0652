"""The real program, at the far end of a pty, a pipe or a socket."""

import codecs
import fcntl
import os
import re
import select
import shutil
import struct
import subprocess
import sys
import termios
import time

import pyte
import pytest

from tests.support import rigged
from tests.support.games import latest_answer, stored
from tests.support.screen import DOWN, ENTER, Glass

DOORPRIZE = [sys.executable, "-m", "doorprize"]
RIGGED = [sys.executable, "-P", rigged.__file__]  # the same, with seeded games and any loaded dice
PATIENCE = int(os.environ.get("PATIENCE", 40))  # seconds, and only ever used up by a failing test


def installed(program):
    return shutil.which(program) or pytest.skip(f"{program} is not installed")


def until(condition, explain=lambda: ""):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting.\n{explain()}"
        time.sleep(0.01)
    return found


class Far:
    def __init__(self, process, reading, writing, charset="utf-8"):
        self.process, self.reading, self.writing, self.charset = process, reading, writing, charset
        self.glass, self.received = Glass(80, 24), b""
        self._stream, self._decoder = (
            pyte.Stream(self.glass),
            codecs.getincrementaldecoder(charset)("replace"),
        )

    def send(self, keys):
        os.write(self.writing, keys if isinstance(keys, bytes) else keys.encode(self.charset))
        return self

    def pump(self, wait=0.0):
        while select.select([self.reading], [], [], wait)[0]:
            try:
                data = os.read(self.reading, 65536)
            except OSError:
                data = b""
            if not data:
                break
            self.received += data
            self._stream.feed(self._decoder.decode(data))
        return " ".join(self.glass.text.split())

    def sees(self, pattern):
        """Wait for it to be on the screen."""
        until(lambda: re.search(pattern, self.pump()), lambda: f"{pattern}\n{self.glass.text}")
        return re.search(pattern, self.pump(0.02)) or True

    def ended(self):
        until(lambda: (self.pump(), self.process.poll())[1] is not None, lambda: self.glass.text)
        self.pump()
        return self.process.returncode

    def hang_up(self):
        for descriptor in {self.reading, self.writing} - {None}:
            os.close(descriptor)
        self.reading = self.writing = None

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        if self.process:
            self.process.kill()
            self.process.wait()
        self.hang_up()


def on_pty(command, charset="utf-8", size=(80, 24), **environment):
    ours, theirs = os.openpty()
    resize(ours, *size)
    environment = {**os.environ, "TERM": "xterm", "PYTHONUTF8": "1", **environment}
    # The child takes the pty as its controlling terminal, so that closing it brings SIGHUP.
    adopt = (
        "import fcntl,os,sys,termios; fcntl.ioctl(0,termios.TIOCSCTTY,0); os.execvp(sys.argv[1],sys.argv[1:])"
    )
    process = subprocess.Popen(
        [sys.executable, "-Sc", adopt, *map(str, command)],
        stdin=theirs, stdout=theirs, stderr=theirs, env=environment, start_new_session=True,
    )  # fmt: skip
    os.close(theirs)
    return Far(process, ours, ours, charset)


def on_pipes(command, charset="utf-8"):
    (their_in, our_out), (our_in, their_out) = os.pipe(), os.pipe()
    process = subprocess.Popen(list(map(str, command)), stdin=their_in, stdout=their_out, stderr=their_out)
    os.close(their_in)
    os.close(their_out)
    return Far(process, our_in, our_out, charset)


def resize(pty, columns, rows):
    fcntl.ioctl(pty, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))


def greed_key(screen):
    """What a greedy player presses at this screen."""
    if "play again" in screen or "rematch" in screen:
        return None
    if "Y yes" in screen:
        return "y"
    if "Space skip" in screen:
        return "x"
    if "take everything" not in screen:
        return DOWN if "Down/Space throw" in screen else ""
    if "Up/T - Left/A - Right/F -" not in screen:
        return "e"
    turn, left = (
        int(re.search(rf"{label} ([\d,]+)", screen)[1].replace(",", ""))
        for label in ("This turn", "Dice left")
    )
    return (
        ENTER
        if turn >= 350 and left <= 3 and "!" not in screen.partition("Dice left")[2] and "LAST" not in screen
        else DOWN
    )


def play_greed(far, seconds=200):
    """Play to the end of the game, by reading the screen each time that it has come to rest."""
    deadline = time.monotonic() + seconds
    while (key := greed_key(far.pump(0.05))) is not None:
        assert time.monotonic() < deadline, far.glass.text
        far.send(key)


def pass_the_chart(far):
    """Go on from the digit chart, with which a player's first game of Concentration opens."""
    far.sees("THE DIGITS")
    far.send(" ").sees("Choose a box")
    return far


def play_boxes(far, enter=ENTER):
    """Play a first game of Concentration: a miss, two matches and the guess."""
    pass_the_chart(far)
    number, pairs = latest_answer()
    far.send(pairs[0][0] + pairs[1][0]).sees("No match")
    far.send(pairs[0] + pairs[1] + number + enter).sees(f"{number} is right")
    far.sees("Score 930")
    assert stored("SELECT score FROM results ORDER BY game DESC")[0] == (930,)
