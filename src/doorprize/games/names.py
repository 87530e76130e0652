"""Players' names: cleaned once on the way in, so that they are only ever text."""

import re
import unicodedata

LONGEST = 40
LONGEST_CHOSEN = 20  # on a server
MISLEADING = ("you", "someone", "nobody")  # keys of names that would make the games' sentences untrue
_CODES = re.compile(r"\x1b\[[0-9;?]*[ -/]*[@-~]|\x01.|\x03\d|\|\d\d|@X[0-9A-Fa-f]{2}")  # ANSI and BBS colours

JOINERS = "\u200c\u200d"  # They join the parts of an emoji, and shape letters in Persian and Indic scripts.
# Tag characters after a black flag spell which flag is meant, such as Scotland's.
_FLAG_OR_STRAY_TAG = re.compile("(\U0001f3f4[\U000e0020-\U000e007e]{1,7}\U000e007f)|[\U000e0020-\U000e007f]")
# A joiner has nothing to join at the start of a word, after another joiner, or before an accent.
_STRAY_JOINERS = re.compile(f"(?<![^ {JOINERS}])[{JOINERS}]|[{JOINERS}]+(?=[\u0300-\u036f])")
_FILLERS = "\u115f\u1160\u2800\u3164\uffa0"  # Unicode calls these letters or symbols, but they show nothing.


def clean(name: str) -> str:
    """Return a name without colour codes, controls, direction marks or stray spaces. It may come out empty."""
    cleaned = cut(_tidied(_printable(_as_text(name))), LONGEST)
    bare = _bare(name)
    if key(cleaned) != key(bare):
        # Keeping the joiners would make this another player, as when they push letters past the limit.
        cleaned = bare
    return cleaned if any(map(_is_visible, cleaned)) else ""


def clean_line(text: str) -> str:
    """Clean a line that a player has typed as a name is cleaned, but leave it whole."""
    words = _CODES.sub("", text).split()
    cleaned = _tidied(_printable(unicodedata.normalize("NFC", " ".join(words))))
    return cleaned if any(map(_is_visible, cleaned)) else ""


def key(name: str) -> str:
    """Return what makes two names the same. Players are stored by it, so it must never change."""
    return unicodedata.normalize("NFKC", _bare(name).casefold())


def cut(name: str, longest: int) -> str:
    """Shorten a clean name, leaving no joiner or part of a flag at its end."""
    return _FLAG_OR_STRAY_TAG.sub(r"\1", name[:longest]).rstrip(JOINERS + " ")


def is_joining(char: str) -> bool:
    """Is this one of the invisible characters that emoji and some scripts are put together with?"""
    return char in JOINERS or "\U000e0020" <= char <= "\U000e007f"


def is_new_emoji(char: str) -> bool:
    """Is this in the blocks that are set aside for emoji, but unknown to this Python's Unicode tables?"""
    return "\U0001f000" <= char <= "\U0001faff" and unicodedata.category(char) == "Cn"


def _bare(name: str) -> str:
    """Return the name without even its joiners, which could otherwise make a look-alike of another."""
    kept = "".join(char for char in _as_text(name) if not _is_other(char))
    return _flattened(kept)[:LONGEST].rstrip()


def _printable(text: str) -> str:
    return "".join(char for char in text if not _is_other(char) or is_joining(char) or is_new_emoji(char))


def _tidied(text: str) -> str:
    """Drop the tags and joiners that belong to nothing."""
    text = _FLAG_OR_STRAY_TAG.sub(r"\1", text)
    return _flattened(_STRAY_JOINERS.sub("", text))


def _as_text(name: str) -> str:
    words = _CODES.sub("", name[: LONGEST * 8]).split()
    return unicodedata.normalize("NFC", " ".join(words))


def _flattened(text: str) -> str:
    # A tower of accents would spill over other lines.
    flat = re.sub(r"([\u0300-\u036f]{2})[\u0300-\u036f]+", r"\1", text)
    return " ".join(flat.split())


def _is_other(char: str) -> bool:
    """Is this in Unicode's category Other: a control, a format mark, or a private or unassigned character?"""
    return unicodedata.category(char).startswith("C")


def _is_visible(char: str) -> bool:
    """Would this character show anything by itself?"""
    if char in _FILLERS:
        return False
    return unicodedata.category(char)[0] in "LNPS" or is_new_emoji(char)
