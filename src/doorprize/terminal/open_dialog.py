"""A dialog that is open in a terminal: what has been typed into it, keeping it up to date, and pressing its buttons.

The full screen and typed lines both work through this, and differ only in how they show it.
"""

from typing import Generic, TypeVar

from doorprize.dialogs import routes
from doorprize.dialogs.model import (
    Button,
    Dialog,
    Form,
    Goto,
    Home,
    Menu,
    Outcome,
    Part,
    Reading,
    Text,
    Values,
    Wait,
)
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
        self.new_password_was_refused = False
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
        is_live = isinstance(dialog, Home | Wait) or (isinstance(dialog, Menu | Reading) and dialog.live)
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
        self.new_password_was_refused = False
        for name, value in self.values.items():
            if name.endswith(AGAIN) and value != self.values[name.removesuffix(AGAIN)]:
                self._refuse_new_password("The two passwords are not the same. Try again.")
        self._session.attempt(self._submit, button.word)

    def _refuse_new_password(self, why: str) -> None:
        self.new_password_was_refused = True
        raise Refusal(why)

    def passwords_to_type_again(self) -> list[Text]:
        """List the passwords that the last refusal may have been about."""
        assert isinstance(self.dialog, Form)
        passwords = [part for part in parts_to_show(self.dialog) if isinstance(part, Text) and part.is_secret]
        if self.new_password_was_refused:
            return [password for password in passwords if password.holds == "new password"]
        return passwords

    def field_to_return_to(self) -> Text | None:
        """After a refusal, say where a form with a password should go on. It is None for any other form.

        A player who types a password again at once must not find it spelled out in another field.
        """
        assert isinstance(self.dialog, Form)
        passwords = self.passwords_to_type_again()
        if not passwords:
            return None
        if self.new_password_was_refused or passwords[0].holds == "password":
            return passwords[0]
        return next(field for field in self.dialog.fields if isinstance(field, Text))  # The name was refused.

    def _submit(self, action: str) -> None:
        outcome = routes.submit(self._session.context, self.dialog.address, action, self.values)
        for field in outcome.fields if isinstance(outcome, Form) else ():
            if isinstance(field, Text) and field.is_secret and field.problem:
                self._refuse_new_password(field.problem)
        self._follow(outcome)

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
            parts.append(part._replace(name=part.name + AGAIN, label="The same again", note=""))
    return parts
