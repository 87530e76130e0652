"""Beginning a session in either style. Each is imported only when it is wanted, so a door starts quickly."""

from doorprize.hall.people.visit import Visit

from .menus.main import MainMenu
from .session import Front, Session, Style


def begin(
    visit: Visit, front: Front, now: float, first: object = None, style: Style | None = None
) -> Session:
    """At `first`, or else at the menu."""
    chosen = visit.preferences.get("screen") if front.switchable else None
    session: Session
    if (style or chosen or front.style) == "plain":
        from .plain.present import present as in_lines
        from .plain.talk import Talk

        session = Talk(visit, front, now, in_lines)
    else:
        from .screens.app import App
        from .screens.present import present

        session = App(visit, front, now, present)
    session.open(first or MainMenu(session))
    return session


def successor(session: Session, now: float) -> Session | None:
    """The session that follows one that is done, if the player asked for the other style."""
    if not session.switch_to:
        return None
    first, *rest = session.carry_on or [None]
    following = begin(session.visit, session.front, now, first, session.switch_to)
    following.attempt(following.open, next(filter(None, rest), None))
    return following
