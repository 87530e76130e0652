"""The instructions, and the digit chart in words."""

from ..page import Grid, Heading, Page
from .digits import DIGITS
from .state import BONUS, COST, PENALTY, WRONG_GUESS, WRONG_GUESS_TRIES

TRIES_EXPLAINED = f"Each pair of boxes opened is one try, and a wrong guess is {WRONG_GUESS_TRIES} tries."

INSTRUCTIONS = Page(
    "How to play: Concentration",
    [
        "Twenty-five boxes, A to Y, hide a five-digit number. Each digit is one column wide and five boxes "
        "tall. Your aim is to guess the number. It does not start with 0, and digits may repeat.",
        "Choose two boxes to see their values. If they match, that value is added to your points, and both lift to "
        "show their part of the number. One box is wild, and matches any other. If they differ, they close "
        "again, and that is a non-match.",
        f"Guess whenever you like. A wrong guess counts as {WRONG_GUESS} non-matches. The bonus starts at "
        f"{BONUS:,}, and every pair and every guess takes {COST} from it.",
        Heading(f"Score = points - {PENALTY} x non-matches + the bonus that is left"),
        f"You can also aim for the fewest tries. {TRIES_EXPLAINED}",
        "The digits are tricky, and many have parts that look the same, so study the digit chart.",
    ],
)

KEYS_PAGE = Page(
    "Concentration: the keys",
    [
        Grid(
            ("Key", "Does"),
            "<<",
            [
                ("A to Y, or a click", "opens that box"),
                ("Arrows, then Enter", "open the box under the cursor"),
                ("Five digits, then Enter", "guess the number; Backspace rubs out"),
                ("Z", "shows the digit chart"),
                ("!", "hint: which digits still fit. Your score is then not ranked"),
                ("Esc or .", "opens this game's menu, to leave or to give up"),
            ],
        )
    ],
)

_CHART_ROWS = [(str(digit), ", ".join(part.name for part in parts)) for digit, parts in enumerate(DIGITS)]
CHART = Page("The digits, from top to bottom", [Grid(("Digit", "Its five parts"), "><", _CHART_ROWS)])
