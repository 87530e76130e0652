"""A game's secret, and the hash that commits to it. docs/fair-dice.md gives the method."""

import hashlib
import hmac
import os


def new_secret(seed: int | None = None) -> bytes:
    return os.urandom(32) if seed is None else hashlib.sha256(f"doorprize seed {seed}".encode()).digest()


def daily_secret(installation: bytes, day: str) -> bytes:
    return hmac.digest(installation, f"daily {day}".encode(), "sha256")


def commitment(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()
