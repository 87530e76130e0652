"""Turns bytes into keys, for xterm's family and for BBS terminals, however the bytes are split."""

import codecs
import re
import unicodedata
from typing import NamedTuple

from doorprize.games.names import is_joining, is_new_emoji


class Click(NamedTuple):
    x: int
    y: int


Key = str | Click  # one character, or a name such as "up"

ESC = "\x1b"

# Most sequences are named by their last character.
_CURSOR_KEYS = {"A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end", "Z": "backtab"}
_SYNCTERM_KEYS = {"K": "end", "V": "pageup", "U": "pagedown"}
# The keypad sends these if an earlier program left it in application mode.
_KEYPAD_KEYS = dict(zip("pqrstuvwxyjklmnoX ", "0123456789*+,-./= ", strict=True))
_AFTER_ESC_BRACKET = _CURSOR_KEYS | _SYNCTERM_KEYS
_AFTER_ESC_O = _CURSOR_KEYS | _KEYPAD_KEYS | {"M": "enter", "P": "f1"}
# The others are sent as ESC [ number ~.
_NUMBERED_KEYS = {
    1: "home",
    3: "backspace",
    4: "end",
    5: "pageup",
    6: "pagedown",
    7: "home",
    8: "end",
    11: "f1",
    200: "paste",  # Pasted text begins.
    201: "pasted",  # Pasted text has ended.
}
_LEFT_BUTTON = 0
_WHEEL = {64: "wheelup", 65: "wheeldown"}
_CONTROLS = {
    "\r": "enter",
    "\n": "enter",
    "\t": "tab",
    "\b": "backspace",
    "\x7f": "backspace",
    "\x03": "interrupt",
    "\x04": "eof",
    "\x0c": "redraw",
    "\x15": "clear",
}

_WHOLE_SEQUENCE = re.compile(
    r"""\x1b (?:
        \[M...                    # a mouse report in the old form
      | \[\[.                     # a function key on the Linux console
      | \[ [ -?]* [@-LN-Z\\-~]    # any parameters, and a last character that starts neither of those
      | \[ [ -?]+ [M\[]           # M and [ do end a sequence that has parameters
      | O [0-9]? [ -/:-~]         # a cursor key or the keypad, in application mode
    )""",
    re.DOTALL | re.VERBOSE,
)
# The start of any of those, with nothing after it yet.
_UNFINISHED_SEQUENCE = re.compile(r"\x1b(?:\[M.{0,2}|\[\[|\[[ -?]{0,64}|O[0-9]?)?\Z", re.DOTALL)
_BROKEN_SEQUENCE = re.compile(r"\x1b\[[ -?]*")
_MOUSE_PRESS = re.compile(r"\x1b\[<(\d{1,3});(\d{1,4});(\d{1,4})M")
_NUMBERED_SEQUENCE = re.compile(r"\x1b\[([0-9]{1,3})(;[0-9]+)?~")
# Old mouse reports, the Linux console's function keys, and the release of a mouse button.
_IGNORED_STARTS = ("\x1b[M", "\x1b[[", "\x1b[<")


class KeyDecoder:
    """Reads one terminal's keys, and holds on to a sequence until the rest of it comes."""

    def __init__(self, charset: str = "utf-8") -> None:
        self.use(charset)
        self._pending = ""
        self._after_return = False
        self._after_escape = False

    def use(self, charset: str) -> None:
        """Read the bytes that come from now on in this character set."""
        self._decoder = codecs.getincrementaldecoder(charset)("ignore")

    @property
    def undecided(self) -> bool:
        """Whether what is held could be either the Escape key or the start of a sequence."""
        return self._pending in (ESC, ESC + "O")

    def give_up(self) -> list[Key]:
        """Stop waiting for the rest of a sequence, and take what is held as the Escape key."""
        if not self.undecided:
            return []
        typed_after = self._pending.removeprefix(ESC)
        self._pending = ""
        self._after_escape = not typed_after
        return ["escape", *typed_after]

    def feed(self, data: bytes) -> list[Key]:
        """Return the keys that these bytes complete."""
        text = self._pending + self._decoder.decode(data)
        self._pending = ""
        if text and self._after_escape:
            self._after_escape = False
            # On a slow line the rest of an arrow can come late. It must not be taken for typing.
            if text.startswith("["):
                text = ESC + text

        keys: list[Key] = []
        at = 0
        while at < len(text):
            char = text[at]
            key: Key | None = None
            if char != ESC:
                is_end_of_cr_lf = self._after_return and char == "\n"
                if not is_end_of_cr_lf:
                    key = _key_of_character(char)
                at += 1
            elif whole := _WHOLE_SEQUENCE.match(text, at):
                key = _key_of_sequence(whole[0])
                at = whole.end()
            elif _UNFINISHED_SEQUENCE.match(text, at):
                self._pending = text[at:]
                break
            elif broken := _BROKEN_SEQUENCE.match(text, at):
                at = broken.end()
            else:
                key = "escape"
                at += 1
            if key:
                keys.append(key)
            self._after_return = char == "\r"
        return keys


def _key_of_character(char: str) -> Key | None:
    if char.isprintable() or is_joining(char) or is_new_emoji(char):
        return char
    if unicodedata.category(char) == "Zs":  # Pasted text may have a no-break space, or a wide one.
        return " "
    return _CONTROLS.get(char)


def _key_of_sequence(sequence: str) -> Key | None:
    if mouse := _MOUSE_PRESS.fullmatch(sequence):
        button, column, row = map(int, mouse.groups())
        if button == _LEFT_BUTTON:
            return Click(column - 1, row - 1)  # Terminals count from 1.
        return _WHEEL.get(button)
    if sequence.startswith(_IGNORED_STARTS):
        return None
    if numbered := _NUMBERED_SEQUENCE.fullmatch(sequence):
        return _NUMBERED_KEYS.get(int(numbered[1]))
    if sequence[1] == "O":
        return _AFTER_ESC_O.get(sequence[-1])
    return _AFTER_ESC_BRACKET.get(sequence[-1])
