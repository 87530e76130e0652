"""The codes that a player is given during a game."""

from doorprize.games.page import Page
from doorprize.hall.play.sitting import Sitting


def shared_as(sitting: Sitting) -> Page:
    code, link = sitting.link()
    how = "They choose Play people, and then Join or watch."
    return Page(
        "Share",
        ["Anyone with this can watch the game, and see its review afterwards.", link or f"{code}. {how}"],
    )


def way_back(sitting: Sitting) -> str:
    if not (sitting.visit.way_back and sitting.visit.guest and sitting.table.shared) or sitting.game.over:
        return ""
    return f"Should your line drop, come back with the code {sitting.visit.way_back}, under Account."
