"""Reading what is typed on a score pad: a throw, a turn's total, or a total in parts."""

import re

from doorprize.games.errors import Refusal, quoted

from .moves import MOST_DIGITS

BUST_WORDS = ("bust", "farkle", "zilch", "x")
MOST_PARTS = 60

# In 1,500 or 1.500 the mark only sets the thousands apart. So does a space after 20 or less, as in 10 000, because
# no turn is made of a part so small and one so large.
_THOUSANDS = re.compile(r"(?<![0-9])[0-9]{1,3}(?:[,.'][0-9]{3})+(?![0-9])")
_THOUSANDS_BY_A_SPACE = re.compile(r"(-?(?:1?[0-9]|20)|[0-9]{1,3}(?= 0)) ([0-9]{3})")
_PART = re.compile(r"\s*([-+]?)\s*([0-9]+)[\s,]*")
_SPACED_DICE = re.compile(r"[1-6](?:[\s,]+[1-6])+")
_MINUS_SIGNS = str.maketrans("\u2212\u2013", "--")


def read_total(typed: str) -> int:
    """Read points such as 550, -500, 1,500, 50+100+150 or 50 100 150. A bust is 0."""
    text = typed.strip().lower().translate(_MINUS_SIGNS)
    if text in BUST_WORDS:
        return 0
    if thousands := _THOUSANDS_BY_A_SPACE.fullmatch(text):
        text = thousands[1] + thousands[2]
    text = _THOUSANDS.sub(_without_its_marks, text).rstrip("+ ")

    parts = _PART.findall(text)
    if not parts or _PART.sub("", text) or len(parts) > MOST_PARTS:
        raise Refusal(
            f"{quoted(typed.strip())} is not a total. Give one such as 550, 50+100+150, -500 or bust."
        )
    too_large = Refusal(f"A total can have {MOST_DIGITS} digits at most.")
    if any(len(digits) > MOST_DIGITS for _, digits in parts):
        raise too_large
    total = sum(int(sign + digits) for sign, digits in parts)
    if abs(total) >= 10**MOST_DIGITS:
        raise too_large
    return total


def _without_its_marks(number: re.Match[str]) -> str:
    """Join the groups of a number. Three or more that could each be a part, as in 50,100,150, are taken for parts."""
    groups = re.split("[,.']", number[0])
    are_parts = len(groups) > 2 and not any(group.startswith("0") for group in groups) and int(groups[0]) > 20
    return ("+" if are_parts else "").join(groups)


def is_a_throw(typed: str, dice_left: int) -> bool:
    """Say whether this was meant as dice: a face for each die that was thrown, or faces with gaps between them."""
    text = typed.strip()
    return bool(re.fullmatch(f"[1-6]{{{dice_left}}}", text) or _SPACED_DICE.fullmatch(text))


def may_be_a_mistyped_throw(typed: str, dice_left: int) -> bool:
    """Say whether a total could be a throw of four or more dice, typed with one face too few or with too many."""
    return dice_left >= 4 and len(typed) >= dice_left - 1 and is_a_throw(typed, len(typed))


def read_target(typed: str) -> int:
    """Read the points that win. Nothing, or "none", is 0, which leaves it to the players to end the game."""
    if typed.strip().lower() in ("", "none"):
        return 0
    try:
        target = read_total(typed)
    except Refusal:
        target = -1
    if target < 0:
        raise Refusal(
            f"The points to win are {quoted(typed.strip())}. Give a number such as 5000, or 0 for no target."
        )
    return target
