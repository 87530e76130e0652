"""Codes for people to read out and type in."""

import secrets

LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # they spell no words, and look like no digits


def new(length: int) -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(length))


def read(typed: str) -> str:
    """By itself or at the end of a link, in any letter case, and however it is spaced."""
    return "".join(filter(str.isalnum, typed.strip().rstrip("/").rpartition("/")[2])).upper()
