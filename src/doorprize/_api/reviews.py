"""The public function for reviewing a recorded game."""

import json
from os import PathLike
from typing import Any

from doorprize.config.folders import expanded
from doorprize.games import listing
from doorprize.games.errors import Refusal, quoted
from doorprize.games.html import as_html
from doorprize.hall.table import records, reviews
from doorprize.terminal.kit.layout import as_text


class Review(dict[str, Any]):
    """A dict with the keys of `doorprize review --json`. It prints as text, and a notebook draws it."""

    def __init__(self, done: listing.Review) -> None:
        super().__init__(done.as_json())
        self._page = done.page(0)

    def __str__(self) -> str:
        return as_text(self._page)

    def _repr_html_(self) -> str:
        return as_html(self._page)


def review(record: dict[str, Any] | str | PathLike[str]) -> Review:
    """Review a game from its record, the record's JSON, or its file. New house rules take a while the first time."""
    if isinstance(record, str) and record.lstrip().startswith("{"):
        read = records.parse_record(record)
    elif isinstance(record, str | PathLike):
        read = records.read_record(expanded(str(record)))
    elif isinstance(record, dict):
        read = records.parse_record(json.dumps(record, default=str))
    else:
        raise Refusal(f"Give a record, such as game.record(), or its file. Not {quoted(record)}.")
    game = records.replayed(read)
    if not game.can_be_reviewed_now:
        for _share_done in game.solving():
            pass
    return Review(reviews.review(game))
