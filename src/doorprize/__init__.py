"""Greed and Concentration. docs/api.md describes the public names, which are those in `__all__`.

Every submodule but `zoo` is internal, and may change in any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._api import (
        Advice,
        Choice,
        Concentration,
        DuelResult,
        Game,
        Outcome,
        Position,
        Refusal,
        Review,
        advise,
        duel,
        opponent,
        outcomes,
        position,
        review,
        score,
    )

__version__ = "1.2.0"
__all__ = [
    "Advice",
    "Choice",
    "Concentration",
    "DuelResult",
    "Game",
    "Outcome",
    "Position",
    "Refusal",
    "Review",
    "advise",
    "duel",
    "opponent",
    "outcomes",
    "position",
    "review",
    "score",
]


def __getattr__(name: str) -> object:
    # The API is imported on first use, so that the command line starts without waiting for it.
    if name == "zoo":
        return import_module(".zoo", __name__)
    if name not in __all__:
        raise AttributeError(f"module 'doorprize' has no attribute {name!r}")
    from . import _api

    return getattr(_api, name)
