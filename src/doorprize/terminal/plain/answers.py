"""Working out what a typed line means in a form: a field and its new value, a button, or a section."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from doorprize.dialogs.model import ON, Button, Choice, Field, Form, Section, Switch, Text
from doorprize.games.errors import Refusal, did_you_mean, quoted, unknown

_SWITCHES = {"on": ON, "yes": ON, "off": "", "no": ""}


class Named(NamedTuple):
    """The part of a form that a line begins by naming, and the rest of that line."""

    part: Field | Button | Section
    rest: str


def named(form: Form, line: str) -> Named | None:
    """The longest name wins, so that "five alike 2x" is not about "five"."""
    words = line.split()
    names = {_plain(name): part for name, part in _names(form)}
    for length in range(len(words), 0, -1):
        if part := names.get(_plain(" ".join(words[:length]))):
            return Named(part, " ".join(words[length:]))
    return None


def value_for(field: Field, typed: str) -> str:
    if isinstance(field, Text):
        if len(typed) > field.longest:
            raise Refusal(f"{field.label} can have {field.longest} characters at most.")
        return typed
    if isinstance(field, Switch):
        if typed.lower() not in (*_SWITCHES, ""):
            raise Refusal(f"Type {field.name} on, or {field.name} off.")
        return _SWITCHES.get(typed.lower(), "" if field.value else ON)
    value = _option_meant(field, typed, by_its_start=True)
    if value is None:
        raise unknown(
            f"choice for {field.label.lower()} called", typed, [each.label.lower() for each in field.options]
        )
    return value


def by_options(form: Form, words: Sequence[str]) -> dict[str, str]:
    """The values that words such as "perfect farkle" give, each being an option of one of the form's fields."""
    choices = [field for field in form.fields if isinstance(field, Choice)]
    whole = " ".join(words)
    if any(_option_meant(choice, whole) is not None for choice in choices):
        words = [whole]
    values: dict[str, str] = {}
    word_before = ""
    for word in words:
        choice = next((choice for choice in choices if _option_meant(choice, word) is not None), None)
        if choice is None:
            raise unknown(
                "choice", word, [option.label.lower() for each in choices for option in each.options]
            )
        if word_before and _option_meant(choice, f"{word_before} {word}"):
            continue  # It is the second word of one option, as in "steady eddie".
        word_before = word
        if choice.name in values:
            raise Refusal(f"That gives two choices for {choice.label.lower()}. Give one.")
        values[choice.name] = _option_meant(choice, word) or ""
    return values


def check_it_begins_with_an_option(form: Form, line: str) -> None:
    """Refuse a line that means nothing in the form. The options of all its fields would be too many to list."""
    first_word = line.split()[0]
    choices = [field for field in form.fields if isinstance(field, Choice)]
    if any(_option_meant(choice, typed) is not None for choice in choices for typed in (line, first_word)):
        return
    known = [name.lower() for name, _ in _names(form)]
    known += [option.label.lower() for choice in choices for option in choice.options]
    raise Refusal(
        f"There is no choice {quoted(first_word)}.{did_you_mean(first_word, known)} "
        "Type a name and then its new value, or type help."
    )


def _names(form: Form) -> Iterator[tuple[str, Field | Button | Section]]:
    for part in [*form.parts, *form.buttons]:
        if isinstance(part, Section) and part.title:
            yield part.title, part
        elif isinstance(part, Button):
            yield from ((part.word, part), (part.label, part))
        elif isinstance(part, Field):
            yield from ((part.name, part), (part.label, part))
            if not isinstance(part, Switch) and part.button:
                yield part.button.word, part.button


def _option_meant(choice: Choice, typed: str, *, by_its_start: bool = False) -> str | None:
    wanted = _plain(typed)
    for option in choice.options:
        if wanted in (_plain(option.value), _plain(option.label), _plain(option.short_label or option.label)):
            return option.value
    starting = [option.value for option in choice.options if _plain(option.label).startswith(wanted)]
    return starting[0] if by_its_start and len(starting) == 1 else None


def _plain(text: str) -> str:
    """Capitals, and what is between the words, make no difference."""
    return " ".join(text.lower().replace("_", " ").replace("-", " ").replace(":", " ").split())
