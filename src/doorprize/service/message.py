"""What the page sent. Each field is checked as it is read, since anyone can send anything."""

import json
from collections.abc import Mapping

from doorprize.config.parsing import parsed
from doorprize.games.errors import Refusal

MOST_TEXTS = 8  # in one list
MOST_DIGITS = 15  # so that any number fits in the database


class Message:
    def __init__(self, fields: Mapping[str, object]) -> None:
        self._fields = fields

    @classmethod
    def of(cls, body: bytes, address_fields: Mapping[str, str]) -> "Message":
        """Read a request's body, and add the fields that came in its address."""
        try:
            fields = parsed(body.decode(), json.loads) if body else {}
        except ValueError:
            fields = None
        if not isinstance(fields, dict):
            raise Refusal("The message is not a JSON object.")
        return cls({**fields, **address_fields})

    def has(self, key: str) -> bool:
        """Say whether a field is there, and is neither null nor false."""
        value = self._fields.get(key)
        return value is not None and value is not False

    def text(self, key: str, default: str | None = None) -> str:
        value = self._fields.get(key)
        return _as_text(key, default if value is None else value)

    def texts(self, key: str) -> list[str]:
        values = self._fields.get(key)
        if not isinstance(values, list) or len(values) > MOST_TEXTS:
            raise Refusal(f"The message needs '{key}', as a short list of texts.")
        return [_as_text(key, value) for value in values]

    def texts_by_name(self, key: str) -> dict[str, str]:
        values = self._fields.get(key) or {}
        if not isinstance(values, dict):
            raise Refusal(f"The message needs '{key}', as an object of texts.")
        return {name: _as_text(name, value) for name, value in values.items()}

    def number(self, key: str, default: int | None = None) -> int:
        """Read a whole number, which comes as text if it was in the address."""
        text = str(self._fields[key] if self.has(key) else default)
        if not (text.isascii() and text.isdecimal() and len(text) <= MOST_DIGITS):
            raise Refusal(f"The message needs '{key}', as a whole number.")
        return int(text)


def _as_text(key: str, value: object) -> str:
    if not isinstance(value, str):
        raise Refusal(f"The message needs '{key}', as text.")
    # JSON can carry half a character, which nothing else can store or print.
    return value.encode(errors="replace").decode()
