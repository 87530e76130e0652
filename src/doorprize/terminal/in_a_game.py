"""What the full screen and typed lines both say, or open, from a game."""

from doorprize.dialogs import addresses
from doorprize.dialogs.model import Goto
from doorprize.games.effects import SideTrip
from doorprize.games.listing import Review
from doorprize.games.page import Page
from doorprize.hall.pads import files
from doorprize.hall.play.sitting import Sitting

from .session import Session

WHERE_A_CODE_GOES = "They choose Play people, and then I have a code."


def shared_as(sitting: Sitting) -> Page:
    code, link = sitting.link()
    how = f"The code is {code}. {WHERE_A_CODE_GOES}"
    return Page("Share", ["Anyone with this can watch the game, and see its review afterwards.", link or how])


def sheet_page(sitting: Sitting) -> Page:
    sheet = files.sheet_of(sitting.table)
    part = sheet.latest()
    if len(part.rows) == sheet.rounds:
        return Page("Score sheet", [part])
    return Page(
        "Score sheet", [f"These are the last {len(part.rows)} rounds. A saved sheet has them all.", part]
    )


def side_trip(sitting: Sitting, where: SideTrip, link: str) -> Goto:
    return Goto(addresses.of_side_trip(sitting.table.id, where, link))


def way_back(sitting: Sitting) -> str:
    """How a guest can return to a game with other people."""
    visit = sitting.visit
    if not (visit.way_back and visit.guest and sitting.table.shared) or sitting.game.over:
        return ""
    return f"If you are cut off, choose Account, then Get games back, and type {visit.way_back}."


def go_to_practice(session: Session, sitting: Sitting, review: Review | None) -> None:
    """A lesson goes back to the menu that it came from. After a game, the lesson that would help most is first."""
    if sitting.table.practice:
        session.pop()
    else:
        topic = review.lesson(sitting.own) if review else ""
        session.open(Goto(addresses.with_query("/practice", first=topic)))
