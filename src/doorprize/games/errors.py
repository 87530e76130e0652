"""The errors with which input is refused. Every message is fit to show to a player."""

from collections.abc import Iterable, Sequence

LONGEST_QUOTE = 42  # characters
LONGEST_COMPARED = 60  # characters of a wrong word that are compared with the right ones
LIKENESS = 0.65  # how alike two words must be, from 0 to 1, for one to be suggested
MOST_CHOICES = 40  # that a message lists
MOST_CHOICES_AFTER_A_SUGGESTION = 6


class Refusal(ValueError):
    """Input that cannot be used. Nothing has changed."""


class UnreadableMove(Refusal):
    """Text that is no move in this game."""


class IllegalMove(Refusal):
    """A move that the rules do not allow now."""


def quoted(value: object) -> str:
    """Quote someone's input for use in a message, shortened and free of control codes."""
    text = repr(value)
    if len(text) <= LONGEST_QUOTE:
        return text
    ending = f"...{text[-1]}"
    return text[: LONGEST_QUOTE - len(ending)] + ending


def unknown(kind: str, name: object, known: Iterable[str]) -> Refusal:
    """Make the refusal for a wrong word. It suggests a right one that is like it, and lists them if few."""
    choices = list(known)
    suggestion = did_you_mean(name, choices)
    message = f"There is no {kind} {quoted(name)}.{suggestion}"
    most_listed = MOST_CHOICES_AFTER_A_SUGGESTION if suggestion else MOST_CHOICES
    if 0 < len(choices) <= most_listed:
        message += f" The choices are {', '.join(choices)}."
    return Refusal(message)


def did_you_mean(name: object, choices: Sequence[str]) -> str:
    """Suggest the choice that is most like a wrong word, as a sentence to add to a message. It may be empty."""
    from difflib import get_close_matches

    wrong_word = str(name)[:LONGEST_COMPARED].lower()
    alike = get_close_matches(wrong_word, choices, n=1, cutoff=LIKENESS)
    return f" Did you mean '{alike[0]}'?" if alike else ""
