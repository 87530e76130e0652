"""Codes for people to read out and type in."""

import secrets

LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # These spell no words, and look like no digits.


def new(length: int) -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(length))


def read(typed: str) -> str:
    """Return the code in what was typed: alone or at the end of a link, in any letter case, however spaced."""
    last_part = typed.strip().rstrip("/").rpartition("/")[2]
    return "".join(char for char in last_part if char.isalnum()).upper()
