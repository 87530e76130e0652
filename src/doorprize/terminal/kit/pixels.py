"""Pictures, two pixels to a cell: the logo, and big numerals."""

from collections.abc import Sequence
from functools import lru_cache

# The character for each pair of pixels, upper and then lower. A "#" is lit.
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}

_NUMERAL_ORDER = "0123456789,-"
_NUMERALS = [
    row.split()
    for row in """
    ### ##. ### ### #.# ### ### ### ### ### . ..
    #.# .#. ..# ..# #.# #.. #.. ..# #.# #.# . ..
    #.# .#. ### .## ### ### ### ..# ### ### . ##
    #.# .#. #.. ..# ..# ..# #.# ..# #.# ..# . ..
    ### ### ### ### ..# ### ### ..# ### ### # ..
    ... ... ... ... ... ... ... ... ... ... # ..
    """.strip().splitlines()
]

_LOGO = """
    #####....####....####...#####...#####...#####...##..######..######
    ##.###..######..######..##..##..##..##..##..##..##..######..######
    ##..##..##..##..##..##..##..##..##..##..##..##.........###..##....
    ##..##..##..##..##..##..#####...######..#####...##....###...#####.
    ##..##..##..##..##..##..#####...#####...#####...##...###....#####.
    ##..##..##..##..##..##..##..##..##......##..##..##..###.....##....
    ##.###..######..######..##..##..##......##..##..##..######..######
    #####....####....####...##..##..##......##..##..##..######..######
"""


def half_blocks(pixels: Sequence[str]) -> tuple[str, ...]:
    """Turn an even number of rows of pixels into half as many lines of text."""
    lines = []
    for upper_row, lower_row in zip(pixels[::2], pixels[1::2], strict=True):
        cells = zip(upper_row, lower_row, strict=True)
        lines.append("".join(_HALVES[upper + lower] for upper, lower in cells))
    return tuple(lines)


LOGO = half_blocks(_LOGO.split())


@lru_cache(maxsize=512)
def big_number(number: int) -> tuple[str, ...]:
    """Draw a number, with its commas, in numerals three lines tall."""
    places = [_NUMERAL_ORDER.index(char) for char in f"{number:,}"]
    pixels = [".".join(row[place] for place in places) for row in _NUMERALS]
    return half_blocks(pixels)
