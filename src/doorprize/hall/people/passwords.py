"""Passwords as Argon2id hashes. Each takes a while and 64 MiB, and the library is loaded only then."""

import unicodedata
from functools import cache

SHORTEST = 8
LONGEST = 200


def hashed(password: str) -> str:
    from argon2 import PasswordHasher

    return PasswordHasher().hash(_as_typed(password))


def matches(known: str | None, password: str) -> bool:
    from argon2 import PasswordHasher, exceptions

    try:
        # With no hash to check, a decoy is checked, so that an unknown name takes as long as a known one.
        PasswordHasher().verify(known or _decoy(), _as_typed(password))
    except (exceptions.VerificationError, exceptions.InvalidHashError):
        return False
    return known is not None


def _as_typed(password: str) -> bytes:
    """Put a password in one form, since a phone and a terminal may compose the same accent differently."""
    return unicodedata.normalize("NFKC", password[:LONGEST]).encode(errors="replace")


@cache
def _decoy() -> str:
    return hashed("")
