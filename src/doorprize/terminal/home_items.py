"""Home as one list, which is how a terminal shows it, with the items that are about the terminal itself."""

from functools import partial

from doorprize.dialogs.model import Button, Home, Menu

from .open_dialog import OpenDialog
from .session import Session
from .targets import OwnQuestion


def main_items(home: Home) -> list[Button]:
    """The ways to play."""
    items = []
    for card in home.cards:
        if card.resume:
            items.append(card.resume._replace(label=card.title, note=f"Resume {card.resume.note}"))
        else:
            items.append(card.play._replace(label=card.title, note=card.blurb))
    # A game's own item resumes it, so there must be another way to a new one.
    resumable = next((card for card in home.cards if card.resume and card.options), None)
    if resumable and resumable.options:
        items.append(resumable.options._replace(word="new", label=f"New {resumable.title} game", key="N"))
    items.append(home.today)
    items += [link for link in home.links if link.look == "main"]
    if home.all_waiting:  # Enter chooses the first item.
        items.insert(0 if home.all_waiting.look == "urgent" else len(items), home.all_waiting)
    return items


def other_items(home: Home, session: Session) -> list[Button]:
    items = [link for link in home.links if link.look != "main"]
    if session.front.switchable and session.style == "ansi":
        items.append(Button("text", "Text only", "Type commands, with no colours or pictures", key="T"))
    elif session.front.switchable:
        items.append(
            Button("ansi", "Full screen", "Colours and pictures, if your terminal has ANSI", key="F")
        )
    if session.front.charsets != "fixed" and session.style == "ansi":
        note = f"If the title above looks wrong, this tries {_other_charset(session).upper()} characters"
        items.append(Button("charset", "Garbled?", note, key="U"))
    return [*items, Button("quit", "Quit", key="Q")]


def choose(session: Session, home: OpenDialog[Home], item: Button) -> None:
    if item.word == "quit":
        session.pop()
    elif item.word in ("text", "ansi"):
        _switch_style(session)
    elif item.word == "charset":
        _try_the_other_charset(session)
    else:
        home.press(item)


def _switch_style(session: Session) -> None:
    session.switch("plain" if session.style == "ansi" else "ansi")
    # Going back to what suits the line forgets the choice, in case the next call is from another terminal.
    suits_the_line = session.switch_to == session.front.style
    session.visit.prefer("screen", "" if suits_the_line else session.switch_to or "")


def _other_charset(session: Session) -> str:
    return "cp437" if session.profile.charset == "utf-8" else "utf-8"


def _try_the_other_charset(session: Session) -> None:
    """Some hosts convert what we send, and then the other set is the one that is garbled. So the player is asked."""
    charsets = {"no": session.profile.charset, "yes": _other_charset(session)}
    session.use_charset(charsets["yes"])
    items = [
        Button("yes", "Yes", f"Keep {charsets['yes'].upper()}", key="Y"),
        Button("no", "No", f"Go back to {charsets['no'].upper()}", key="N"),
    ]
    menu = Menu("", charsets["yes"], items, "Is this one solid bar, with nothing garbled? ████████")
    session.open(OwnQuestion(menu, partial(_settle_on, session, charsets), safe="no"))


def _settle_on(session: Session, charsets: dict[str, str], answer: str) -> None:
    session.use_charset(charsets[answer])
    if session.front.charsets == "remembered":
        session.visit.prefer("charset", charsets[answer])
    session.pop()
