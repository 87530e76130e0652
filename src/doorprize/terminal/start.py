"""Beginning a session in either style. Each is imported only when it is wanted, so a door starts quickly."""

from functools import partial

from doorprize.dialogs.model import HOME, Button, Goto, Menu
from doorprize.hall.people.visit import Visit

from .session import Front, Session, Style
from .targets import OwnQuestion, Target

UNREACHABLE = "The games cannot be reached just now."


def begin(
    visit: Visit, front: Front, now: float, first: Target | None = None, style: Style | None = None
) -> Session:
    """Begin at `first`, or else at Home."""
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
    session.open(first or Goto(HOME))
    # A session must have a screen. Only a command that skips Home can lead to a job, and it has nobody to hold up.
    while not session.stack and (job := session.job):
        session.job = None
        job.then(job.work())
    return session


def successor(session: Session, now: float) -> Session | None:
    """The session that follows one that is done, if the player asked for the other style."""
    if not session.switch_to:
        return None
    first, *rest = session.carry_on or [None]
    following = begin(session.visit, session.front, now, first, session.switch_to)
    following.attempt(following.open, next(filter(None, rest), None))
    return following


def ask_to_sign_in_again(session: Session) -> None:
    """The player's password was changed somewhere else."""
    session.job = None
    session.visit.sign_out()
    session.open(Goto(HOME))
    session.stack[0].returned({})
    session.discard_pending()
    session.open(Goto("/account/sign-in?signed-out=yes"))


def show_store_error(session: Session, cause: str = UNREACHABLE) -> None:
    """The store has failed. Say so, and once it answers, begin again from what it holds."""
    items = [
        Button("try", "Try again", "Carry on from the last move that you saw", key="T"),
        Button("quit", "Quit", key="Q"),
    ]
    question = OwnQuestion(
        Menu("", "Trouble", items, f"{cause} Nothing is lost."), partial(_after_trouble, session)
    )
    already_showing = session.store_failed
    session.discard_pending()
    session.job = session.switch_to = None
    session.done = False
    session.store_failed = True
    session.open(question, replace=already_showing)
    session.tick(session.now)


def _after_trouble(session: Session, answer: str) -> None:
    if answer == "quit":
        session.done = True
    else:
        session.visit.hall.ping()
        session.switch(session.style)
