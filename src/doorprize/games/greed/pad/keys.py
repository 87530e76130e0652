"""What each key does on the score pad, which depends on what the player is in the middle of."""

from collections.abc import Mapping
from string import ascii_lowercase

from ..flow import GreedFlow
from .cursor import STEPS
from .moves import REDO, UNDO
from .typed import BUST_WORDS

TYPING_VERBS = ("digit", "sign", "space", "letter", "rub")

DIGITS = {digit: f"digit {digit}" for digit in "0123456789"}
_LETTERS = {letter: f"letter {letter}" for letter in ascii_lowercase}
# People type "bust" or "farkle" for a total. So these letters begin a word, and are never commands.
_FIRST_LETTERS = {word[0]: _LETTERS[word[0]] for word in BUST_WORDS if len(word) > 1}
_TYPING = {
    **DIGITS,
    **_FIRST_LETTERS,
    **{sign: f"sign {sign}" for sign in "+-"},
    " ": "space",
    "backspace": "rub",
    "enter": "enter",
    "x": "bust",
    "u": UNDO,
}

ENTERING: Mapping[str, str] = {
    **{key: GreedFlow.keys[key] for key in "hiqmo"},
    **_TYPING,
    "r": REDO,
    "c": "correct",
    "up": "correct",
    "p": "players",
}
PICKING: Mapping[str, str] = {**GreedFlow.keys, "x": "bust", "r": REDO}
CORRECTING: Mapping[str, str] = {**_TYPING, **{key: key for key in STEPS}}


def in_mid_word(keys: Mapping[str, str]) -> Mapping[str, str]:
    return {**keys, **_LETTERS}
