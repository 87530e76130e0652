"""Small turns of phrase that every game use."""

from collections.abc import Iterable


def count(number: int, one: str, many: str = "") -> str:
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    *first, final = map(str, items)
    return f"{', '.join(first)} {last} {final}" if first else final


def percent(chance: float, places: int = 1) -> str:
    """A chance that is rounded to neither 0% nor 100% unless it is one."""
    least = 10**-places
    if 0 < chance * 100 < least:
        return f"<{least:.{places}f}%"
    if 100 - least < chance * 100 < 100 - 1e-10:
        return f">{100 - least:.{places}f}%"
    return f"{chance:.{places}%}"
