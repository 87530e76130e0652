"""Ways of saying no. Every message is fit to show to a player."""

from collections.abc import Iterable


class Refusal(ValueError):
    """Input that cannot be used. Nothing has changed."""


class UnreadableMove(Refusal):
    """Text that is no move in this game."""


class IllegalMove(Refusal):
    """A move that the rules do not allow now."""


def quoted(value: object) -> str:
    """Someone's input, short and free of control codes, for use in a message."""
    text = repr(value)
    return text if len(text) <= 42 else f"{text[:38]}...{text[-1]}"


def unknown(kind: str, name: object, known: Iterable[str]) -> Refusal:
    """Name a wrong word together with a right one that is like it, or else with all of them."""
    from difflib import get_close_matches

    names = list(known)
    near = get_close_matches(str(name)[:60].lower(), names, n=1, cutoff=0.65)
    mends = [f" Did you mean '{each}'?" for each in near]
    if len(names) <= (6 if near else 40):
        mends.append(f" The choices are {', '.join(names)}.")
    return Refusal(f"There is no {kind} {quoted(name)}.{''.join(mends)}")
