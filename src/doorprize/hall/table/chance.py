"""A game's secret, and the hash that commits to it. docs/fair-dice.md gives the method."""

import hashlib
import hmac
import os

SECRET_BYTES = 32


def new_secret(seed: int | None = None) -> bytes:
    """Make a random secret, or the one that a seed always gives."""
    if seed is None:
        return os.urandom(SECRET_BYTES)
    return hashlib.sha256(f"doorprize seed {seed}".encode()).digest()


def daily_secret(installation: bytes, day: str) -> bytes:
    """Make the secret of a day's board from the installation's own secret."""
    return hmac.digest(installation, f"daily {day}".encode(), "sha256")


def commitment(secret: bytes) -> str:
    """Return the secret's hash, which is shown before play so that the secret cannot be changed unnoticed."""
    return hashlib.sha256(secret).hexdigest()
