"""A dialog that is open in a terminal: what has been typed into it, keeping it up to date, and pressing its buttons.

The full screen and typed lines both work through this, and differ only in how they show it.
"""

from typing import Generic, TypeVar

from doorprize.dialogs import routes
from doorprize.dialogs.model import Button, Dialog, Form, Goto, Home, Menu, Outcome, Part, Text, Values, Wait
from doorprize.games.errors import Refusal
from doorprize.hall.jobs import Job

from .session import Session

DialogT = TypeVar("DialogT", bound=Dialog)
AGAIN = " again"  # ends the name of the field in which a new password is repeated


class OpenDialog(Generic[DialogT]):
    def __init__(self, session: Session, dialog: DialogT) -> None:
        self._session = session
        self.dialog = dialog
        self.values = dialog.values if isinstance(dialog, Form) else {}
        self._changes_seen = session.changes_so_far()
        # A wait that began a moment ago may have missed its only change.
        self._is_stale = isinstance(dialog, Wait)

    def returned(self, values: Values) -> None:
        self.values.update(values)
        self._is_stale = True

    def keep_up(self) -> None:
        """Ask for the dialog again, if it may have changed."""
        if self._session.job:
            return
        dialog = self.dialog
        is_live = isinstance(dialog, Home | Wait) or (isinstance(dialog, Menu) and dialog.live)
        if self._is_stale or (is_live and self._changes_seen != self._session.changes_so_far()):
            self.refresh()

    def refresh(self) -> None:
        self._is_stale = False
        self._changes_seen = self._session.changes_so_far()
        self._session.attempt(
            lambda: self._follow(routes.show(self._session.context, self.dialog.address, self.values))
        )

    def press(self, button: Button) -> None:
        if button.address:
            self._session.open(Goto(button.address))
            return
        if self.mistyped_password():
            raise Refusal("The two passwords are not the same. Try again.")
        self._session.attempt(self._submit, button.word)

    def mistyped_password(self) -> str:
        """Return the name of any new password that was not the same when it was typed again."""
        for name, value in self.values.items():
            if name.endswith(AGAIN) and value != self.values[name.removesuffix(AGAIN)]:
                return name.removesuffix(AGAIN)
        return ""

    def refused_password(self) -> str:
        """Return what the form says is wrong with a new password, if anything."""
        fields = self.dialog.fields if isinstance(self.dialog, Form) else []
        return next(
            (
                field.problem
                for field in fields
                if isinstance(field, Text) and field.is_secret and field.problem
            ),
            "",
        )

    def _submit(self, action: str) -> None:
        self._follow(routes.submit(self._session.context, self.dialog.address, action, self.values))

    def _follow(self, outcome: Outcome) -> None:
        if isinstance(outcome, Job):
            self._session.job = outcome._replace(then=lambda result: self._follow(outcome.then(result)))
        elif isinstance(outcome, type(self.dialog)):
            self.dialog = outcome
            self.values = outcome.values if isinstance(outcome, Form) else {}
        else:
            self._session.open(outcome, replace=isinstance(outcome, Dialog))


def parts_to_show(form: Form) -> list[Part]:
    """A terminal cannot show a password, so a new one is typed twice."""
    parts: list[Part] = []
    for part in form.parts:
        parts.append(part)
        if isinstance(part, Text) and part.holds == "new password":
            parts.append(part._replace(name=part.name + AGAIN, label="The same again", note="", problem=""))
    return parts
