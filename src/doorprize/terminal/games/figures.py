"""Names with their figures, as typed lines read them out."""

from collections.abc import Sequence


def in_a_sentence(figures: Sequence[tuple[str, str]]) -> str:
    """Such as "Ann 500, Bo 0." A name like "Bo 2" would run into its figure, so then a word comes between."""
    between = " on " if any(name[-1:].isdigit() for name, _ in figures) else " "
    return ", ".join(f"{name}{between}{figure}" for name, figure in figures) + "."
