"""Asking about many rows by their IDs, in as few statements as SQLite allows."""

from collections.abc import Iterator, Sequence

_MOST_VALUES = 500  # Older SQLite takes no more than 999 in one statement.


def in_batches(ids: Sequence[int]) -> Iterator[Sequence[int]]:
    for first in range(0, len(ids), _MOST_VALUES):
        yield ids[first : first + _MOST_VALUES]
