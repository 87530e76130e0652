"""The settings in typed lines: how much is said, and the words that tell and change them."""

from doorprize.games.flow import SETTINGS, AnyFlow, Prefer
from doorprize.hall.people.visit import Visit

_LENGTH = "typed lines"  # the preference, which is "brief" or "full"
_OFFERED = "brief offered"


def is_brief(visit: Visit) -> bool:
    return visit.preferences.get(_LENGTH) == "brief"


def how_much_is_said(visit: Visit) -> str:
    if is_brief(visit):
        return "Brief is on. In a game, type score to hear how things stand. Type full to hear everything."
    return "Full is on. Type brief to hear less."


def offer_of_brief(visit: Visit) -> str:
    """Return the line that tells a newcomer of brief. It is empty for anyone who has had it, or has chosen."""
    if visit.preferences.get(_LENGTH) or visit.preferences.get(_OFFERED):
        return ""
    visit.prefer(_OFFERED, "yes")
    return "To hear less, type brief at any time."


def answer(visit: Visit, typed: str, flow: AnyFlow | None = None) -> list[str]:
    """Act on a line about the settings, and return what to say. For any other line, that is nothing.

    In a game there is a `flow`, which has settings of its own and changes the talk and the pace itself.
    """
    line = " ".join(typed.lower().split())
    if line in ("brief", "full"):
        visit.prefer(_LENGTH, line)
        return [how_much_is_said(visit)]
    if line == "settings":
        return _in_words(visit, flow)
    name, _, value = line.partition(" ")
    if not flow and value in SETTINGS.get(name, ()):
        visit.prefer(name, value)
        return [str(Prefer(name, value))]
    return []


def _in_words(visit: Visit, flow: AnyFlow | None) -> list[str]:
    lines = [how_much_is_said(visit)]
    for name, values in SETTINGS.items():
        value = visit.preferences.get(name) or values[0]
        other = next(each for each in values if each != value)
        lines.append(f"The {name} is {value}. To change it, type {name} {other}.")
    if flow and flow.aid_switches():
        for aid, (_, does) in flow.aids.items():
            value, other = ("on", "off") if aid in flow.viewer.aids else ("off", "on")
            lines.append(f"The {aid} is {value}. {does} To change it, type {aid} {other}.")
    return lines
