"""An opponent's face: eleven pixels by eight, which is four rows of a terminal."""

from typing import Literal, NamedTuple

Colour = Literal["red", "green", "gold", "blue", "pink", "cyan", "white"]


class Portrait(NamedTuple):
    hat: Colour  # of the top two rows
    face: Colour
    pixels: tuple[str, ...]  # rows of "#" and "."


def gallery(colours: dict[str, tuple[Colour, Colour]], drawing: str) -> dict[str, Portrait]:
    """From faces drawn side by side."""
    faces = zip(*(line.split() for line in drawing.strip().splitlines()), strict=True)
    return {name: Portrait(*inks, face) for (name, inks), face in zip(colours.items(), faces, strict=True)}
