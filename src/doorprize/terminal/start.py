"""Beginning a session in either style. Each is imported only when it is wanted, so a door starts quickly."""

from doorprize.hall.people.visit import Visit

from .menus.main import MainMenu
from .menus.model import Menu
from .session import Front, Item, Session, Style

UNREACHABLE = "The games cannot be reached just now."


def begin(
    visit: Visit, front: Front, now: float, first: object = None, style: Style | None = None
) -> Session:
    """At `first`, or else at the menu."""
    chosen = visit.preferences.get("screen") if front.switchable else None
    session: Session
    if (style or chosen or front.style) == "plain":
        from .plain.present import present as in_lines
        from .plain.session import LineSession

        session = LineSession(visit, front, now, in_lines)
    else:
        from .screens.app import App
        from .screens.present import present

        session = App(visit, front, now, present)
    session.open(first or MainMenu(session))
    return session


def show_store_error(session: Session, cause: str = UNREACHABLE) -> None:
    """The store has failed. Say so, and once it answers, begin again from what it holds."""

    def again() -> None:
        session.visit.hall.ping()
        session.switch(session.style)

    def leave() -> None:
        session.done = True

    items = [Item("T", "try", "Try again", "Carry on from the last move that you saw", again)]
    session.discard_pending()
    if session.store_failed:
        session.pop()
    session.job, session.done, session.switch_to, session.store_failed = None, False, None, True
    session.open(
        Menu("Trouble", items.copy, lambda: f"{cause} Nothing is lost.", Item("Q", "quit", "Quit", "", leave))
    )
    session.tick(session.now)


def successor(session: Session, now: float) -> Session | None:
    """The session that follows one that is done, if the player asked for the other style."""
    if not session.switch_to:
        return None
    first, *rest = session.carry_on or [None]
    following = begin(session.visit, session.front, now, first, session.switch_to)
    following.attempt(following.open, next(filter(None, rest), None))
    return following
