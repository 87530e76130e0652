"""An opponent's face: eleven pixels by eight, which is four rows of a terminal."""

from typing import Literal, NamedTuple

Colour = Literal["red", "green", "gold", "blue", "pink", "cyan", "white"]


class Portrait(NamedTuple):
    hat: Colour  # the colour of the top two rows
    face: Colour
    pixels: tuple[str, ...]  # rows of "#" and "."


def split_pictures(drawing: str) -> list[tuple[str, ...]]:
    """Split pictures that are drawn next to each other, with spaces between, into the rows of each."""
    lines = [line.split() for line in drawing.strip().splitlines()]
    return list(zip(*lines, strict=True))


def gallery(colours: dict[str, tuple[Colour, Colour]], drawing: str) -> dict[str, Portrait]:
    """Make a portrait for each name in `colours`, from faces that are drawn side by side in that order."""
    portraits = {}
    for name, pixels in zip(colours, split_pictures(drawing), strict=True):
        hat, face = colours[name]
        portraits[name] = Portrait(hat, face, pixels)
    return portraits
