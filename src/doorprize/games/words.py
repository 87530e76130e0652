"""Small turns of phrase that every game uses."""

from collections.abc import Iterable

ROUNDING_ERROR = 1e-10  # a percentage this close to 100 is a certainty


def count(number: int, one: str, many: str = "") -> str:
    """Put a number before its noun, as "1 die" or "2 dice". Without `many`, the plural adds an s."""
    if number == 1:
        return f"{number:,} {one}"
    if many:
        return f"{number:,} {many}"
    return f"{number:,} {one}s"


def listed(items: Iterable[object], last: str = "and") -> str:
    """Join items as a sentence would, as "1, 2 and 3"."""
    words = [str(item) for item in items]
    final = words.pop()
    if not words:
        return final
    return f"{', '.join(words)} {last} {final}"


def percent(chance: float, places: int = 1) -> str:
    """Write a chance as a percentage. Only what is impossible or certain is written as 0% or 100%."""
    percentage = chance * 100
    least = 10**-places
    if 0 < percentage < least:
        return f"<{least:.{places}f}%"
    if 100 - least < percentage < 100 - ROUNDING_ERROR:
        return f">{100 - least:.{places}f}%"
    return f"{chance:.{places}%}"


def roughly(chance: float) -> str:
    """Write an estimated chance, which is good to about the nearest percent."""
    return _estimate(chance, under="under ", about="about ", over="over ")


def roughly_in_brief(chance: float) -> str:
    """Write an estimated chance where there is little room, such as "~31%"."""
    return _estimate(chance, under="<", about="~", over=">")


def _estimate(chance: float, *, under: str, about: str, over: str) -> str:
    if chance in (0, 1):
        return f"{chance:.0%}"
    percentage = round(chance * 100)
    if percentage < 1:
        return f"{under}1%"
    if percentage > 99:
        return f"{over}99%"
    return f"{about}{percentage}%"
