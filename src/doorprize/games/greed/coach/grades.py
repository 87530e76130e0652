"""How the chance of winning that a player gives away is sized up, graded and written."""

from typing import Literal

Size = Literal["slip", "mistake", "blunder"]

# The least that one decision of each size gives away. benchmarks/grades.py shows how often opponents make each.
# The tutor steps in at MISTAKE, which is set so that it would stop `classic` about once in ten games.
SLIP = 0.002
MISTAKE = 0.007
BLUNDER = 0.02

# The most that each grade may give away in one game. benchmarks/grades.py shows where the opponents fall.
# The lines are drawn so that `perfect` gets A+, `classic` gets A, and `cautious` and `reckless` get D.
GRADES = {"A+": 0.001, "A": 0.01, "B": 0.04, "C": 0.12, "D": 0.3}
WORST_GRADE = "E"
# At a larger table each player has less chance to lose, so the same play gives less away. By the number of players,
# this is how much it gives away, compared with a game for two. benchmarks/groups.py measures it.
COST_AT_A_TABLE_OF = {2: 1, 3: 0.95, 4: 0.91, 5: 0.82, 6: 0.75, 7: 0.7, 8: 0.67}


def size_of(cost: float) -> Size:
    if cost >= BLUNDER:
        return "blunder"
    if cost >= MISTAKE:
        return "mistake"
    return "slip"


def grade(error: float, players: int = 2) -> str:
    """Grade a game by the chance of winning that was given away in it."""
    for name, most in GRADES.items():
        if error <= most * COST_AT_A_TABLE_OF[players]:
            return name
    return WORST_GRADE


def percentage(change: float, *, signed: bool = False) -> str:
    """Write a change in the chance of winning, such as "2.7%" or, if `signed`, "+2.7%"."""
    rounded = round(change * 100, 1) + 0.0  # Adding zero turns -0.0 into 0.0.
    return f"{rounded:+.1f}%" if signed else f"{rounded:.1f}%"
