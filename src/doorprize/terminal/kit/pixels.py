"""Pictures, two pixels to a cell: the logo, and big numerals."""

from collections.abc import Sequence
from functools import lru_cache

_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}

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
    pairs = zip(pixels[::2], pixels[1::2], strict=True)
    return tuple("".join(_HALVES[a + b] for a, b in zip(upper, lower, strict=True)) for upper, lower in pairs)


LOGO = half_blocks(_LOGO.split())


@lru_cache(maxsize=512)
def big_number(number: int) -> tuple[str, ...]:
    return half_blocks(
        [".".join(row["0123456789,-".index(char)] for char in f"{number:,}") for row in _NUMERALS]
    )
