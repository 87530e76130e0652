"""Players' names: cleaned once on the way in, so that they are only ever text."""

import re
import unicodedata

LONGEST = 40
LONGEST_CHOSEN = 20  # on a server
_CODES = re.compile(r"\x1b\[[0-9;?]*[ -/]*[@-~]|\x01.|\x03\d|\|\d\d|@X[0-9A-Fa-f]{2}")  # ANSI and BBS colours


def clean(name: str) -> str:
    """Without colour codes, control or direction marks, or stray spaces. It may come out empty."""
    text = unicodedata.normalize("NFC", " ".join(_CODES.sub("", name[: LONGEST * 8]).split()))
    kept = "".join(char for char in text if unicodedata.category(char)[0] != "C")
    # A tower of accents would spill over other lines.
    flat = re.sub(r"([\u0300-\u036f]{2})[\u0300-\u036f]+", r"\1", kept)
    return " ".join(flat.split())[:LONGEST].rstrip()


def key(name: str) -> str:
    """What makes two names the same."""
    return unicodedata.normalize("NFKC", clean(name).casefold())
