"""Bytes to keys, for xterm's family and for BBS terminals, however the bytes are split."""

import codecs
import re
from typing import NamedTuple

from doorprize.hall.names import is_joining, is_new_emoji


class Click(NamedTuple):
    x: int
    y: int


Key = str | Click  # one character, or a name such as "up"

_FINALS = {"A": "up", "B": "down", "C": "right", "D": "left", "H": "home", "F": "end", "Z": "backtab"}
_SYNCTERM = {"K": "end", "V": "pageup", "U": "pagedown"}
_NUMBERED = {1: "home", 3: "backspace", 4: "end", 5: "pageup", 6: "pagedown", 7: "home", 8: "end", 11: "f1"}
_NUMBERED |= {200: "paste", 201: "pasted"}
# What follows ESC O from the keypad, if an earlier program left it in application mode.
_KEYPAD = dict(zip("pqrstuvwxyjklmnoX ", "0123456789*+,-./= ", strict=True)) | {"M": "enter", "P": "f1"}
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
_WHOLE = re.compile(r"\x1b(?:\[M...|\[\[.|\[[ -?]*[@-LN-Z\\-~]|\[[ -?]+[M\[]|O[0-9]?[ -/:-~])", re.DOTALL)
_BEGUN = re.compile(r"\x1b(?:\[M.{0,2}|\[\[|\[[ -?]{0,64}|O[0-9]?)?\Z", re.DOTALL)
_BROKEN = re.compile(r"\x1b\[[ -?]*")
_MOUSE = re.compile(r"\x1b\[<(\d{1,3});(\d{1,4});(\d{1,4})M")


class KeyDecoder:
    def __init__(self, charset: str = "utf-8") -> None:
        self.use(charset)
        self._pending = ""
        self._after_return = False
        self._after_escape = False

    def use(self, charset: str) -> None:
        self._decoder = codecs.getincrementaldecoder(charset)("ignore")

    @property
    def undecided(self) -> bool:
        """Is it holding what may be the Escape key, or the start of a sequence?"""
        return self._pending in ("\x1b", "\x1bO")

    def give_up(self) -> list[Key]:
        """Nothing more came, so that was the Escape key."""
        if not self.undecided:
            return []
        rest, self._pending = self._pending[1:], ""
        self._after_escape = not rest
        return ["escape", *rest]

    def feed(self, data: bytes) -> list[Key]:
        text = self._pending + self._decoder.decode(data)
        if text and self._after_escape:
            # On a slow line the rest of an arrow can come late. It must not be taken for typing.
            text, self._after_escape = f"\x1b{text}" if text.startswith("[") else text, False
        self._pending = ""
        keys: list[Key | None] = []
        at = 0
        while at < len(text):
            char, length = text[at], 1
            if char != "\x1b":
                if not (self._after_return and char == "\n"):
                    keys.append(_typed(char))
            elif whole := _WHOLE.match(text, at):
                keys.append(_named(whole[0]))
                length = len(whole[0])
            elif _BEGUN.match(text, at):
                self._pending = text[at:]
                break
            elif broken := _BROKEN.match(text, at):
                length = len(broken[0])
            else:
                keys.append("escape")
            self._after_return = char == "\r"
            at += length
        return [key for key in keys if key]


def _typed(char: str) -> Key | None:
    if char.isprintable() or is_joining(char) or is_new_emoji(char):
        return char
    return _CONTROLS.get(char)


def _named(sequence: str) -> Key | None:
    if mouse := _MOUSE.fullmatch(sequence):
        button, x, y = map(int, mouse.groups())
        return Click(x - 1, y - 1) if button == 0 else {64: "wheelup", 65: "wheeldown"}.get(button)
    if sequence.startswith(("\x1b[M", "\x1b[[", "\x1b[<")):
        return None
    if numbered := re.fullmatch(r"\x1b\[([0-9]{1,3})(;[0-9]+)?~", sequence):
        return _NUMBERED.get(int(numbered[1]))
    return (_FINALS | (_KEYPAD if sequence[1] == "O" else _SYNCTERM)).get(sequence[-1])
