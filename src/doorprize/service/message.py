"""What the page sent, read with suspicion."""

import json
from collections.abc import Mapping
from typing import Any

from doorprize.config.parsing import parsed
from doorprize.games.errors import Refusal


class Message:
    def __init__(self, fields: Mapping[str, Any]) -> None:
        self._fields = fields

    @classmethod
    def of(cls, body: bytes, address_fields: Mapping[str, str]) -> "Message":
        try:
            fields = parsed(body.decode(), json.loads) if body else {}
        except ValueError:
            fields = None
        if not isinstance(fields, dict):
            raise Refusal("The message is not a JSON object.")
        return cls({**fields, **address_fields})

    def has(self, key: str) -> bool:
        return self._fields.get(key) is not None and self._fields[key] is not False

    def text(self, key: str, default: str | None = None) -> str:
        value = default if self._fields.get(key) is None else self._fields[key]
        if not isinstance(value, str):
            raise Refusal(f"The message needs '{key}', as text.")
        # JSON can carry half a character, which nothing else can store or print.
        return value.encode(errors="replace").decode()

    def texts(self, key: str, default: list[str] | None = None) -> list[str]:
        if not isinstance(values := self._fields.get(key, default), list) or len(values) > 8:
            raise Refusal(f"The message needs '{key}', as a short list of texts.")
        return [Message({key: value}).text(key) for value in values]

    def texts_by_name(self, key: str) -> dict[str, str]:
        values = self._fields.get(key) or {}
        if not isinstance(values, dict):
            raise Refusal(f"The message needs '{key}', as an object of texts.")
        inner = Message(values)
        return {name: inner.text(name) for name in values}

    def number(self, key: str, default: int | None = None) -> int:
        text = str(self._fields[key] if self.has(key) else default)
        if not (text.isascii() and text.isdecimal() and len(text) < 16):
            raise Refusal(f"The message needs '{key}', as a whole number.")
        return int(text)
