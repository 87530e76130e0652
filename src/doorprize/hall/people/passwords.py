"""Passwords as Argon2id hashes. Each takes a while and 64 MiB, and the library is loaded only then."""

import unicodedata
from functools import cache

SHORTEST, LONGEST = 8, 200


def hashed(password: str) -> str:
    from argon2 import PasswordHasher

    return PasswordHasher().hash(_as_typed(password))


def matches(known: str | None, password: str) -> bool:
    from argon2 import PasswordHasher, exceptions

    try:
        # An unknown name takes as long as a known one.
        return PasswordHasher().verify(known or _decoy(), _as_typed(password)) and known is not None
    except (exceptions.VerificationError, exceptions.InvalidHashError):
        return False


def _as_typed(password: str) -> bytes:
    """A phone and a terminal may compose the same accent differently."""
    return unicodedata.normalize("NFKC", password[:LONGEST]).encode(errors="replace")


@cache
def _decoy() -> str:
    return hashed("")
