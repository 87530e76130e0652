"""Greed and Concentration. docs/api.md describes the public names, which are those in `__all__`.

Every submodule is internal, and may change in any release.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._api import Advice, Choice, DuelResult, Game, Position, Refusal, advise, duel, opponent, score

__version__ = "1.0.0"
__all__ = [
    "Advice",
    "Choice",
    "DuelResult",
    "Game",
    "Position",
    "Refusal",
    "advise",
    "duel",
    "opponent",
    "score",
]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that the command line does not pay for it.
    if name not in __all__:
        raise AttributeError(f"module 'doorprize' has no attribute {name!r}")
    from . import _api

    return getattr(_api, name)
