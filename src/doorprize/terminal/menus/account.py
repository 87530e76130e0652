"""Taking a name, signing in, and tying an SSH key."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from doorprize.games.errors import Refusal
from doorprize.games.words import count
from doorprize.hall.jobs import Job
from doorprize.hall.people import passwords
from doorprize.hall.people.accounts import LONGEST_NAME, Accounts
from doorprize.hall.people.visit import Visit

from ..session import HOME, Item, Session
from .model import Field, Form, Menu

IN_THE_CLEAR = "Telnet sends your password in the clear: use one that guards nothing else."


@dataclass
class AccountMenu:
    accounts: Accounts
    address: str
    warning: str  # about typing a password on this line
    offered_key: str | None

    def item(self, session: Session) -> Item:
        note = (
            "Take a name, or sign in" if session.visit.guest else "Your password, SSH keys, and signing out"
        )
        menu = partial(Menu, "Account", partial(self._items, session), partial(self._words, session))
        return Item("A", "account", "Account", note, menu, minor=True)

    def ask_to_sign_in_again(self, session: Session, why: str) -> None:
        session.job = None
        session.open(_sign_out(session))
        session.discard_pending()
        session.stack[0].forget()
        form = self._sign_in_form(session.visit)
        session.open(form._replace(words=f"{why} {form.words}"))

    def _sign_in_form(self, visit: Visit) -> Form:
        sign_in = partial(self.accounts.sign_in, visit, address=self.address)
        return self._form("Sign in", Field("Name", 2 * LONGEST_NAME), sign_in, new=False)

    def _words(self, session: Session) -> str:
        if session.visit.guest or not session.visit.player:
            return f"With a name, your games are kept, and are the same on the web, SSH and telnet. {self.warning}"
        return f"You are {session.visit.name}, with {count(len(self.accounts.keys(session.visit.player)), 'SSH key')}."

    def _items(self, session: Session) -> list[Item]:
        visit, accounts = session.visit, self.accounts
        if visit.guest:
            name, by = Field("Name", 2 * LONGEST_NAME), {"address": self.address}
            register = partial(
                self._form, "Take a name", name, partial(accounts.register, visit, **by), new=True
            )
            sign_in = partial(self._sign_in_form, visit)
            back = Form("Come back", "", [Field("Code", 20)], partial(self._come_back, visit))
            return [
                Item("N", "name", "Take a name", "You keep the games you have played", register),
                Item("S", "sign-in", "Sign in", "Your guest games come along, unranked", sign_in),
                Item(
                    "C",
                    "code",
                    "Use a code",
                    "Come back as the guest that you were",
                    lambda: back,
                    lambda words: self._come_back(visit, "".join(words)),
                ),
            ]

        def tie(key: str) -> None:
            accounts.tie_key(visit, key)
            self.offered_key = None

        def changing(old: str, new: str) -> Job:
            job = accounts.change_password(visit, old, new)
            return job._replace(
                then=lambda result: job.then(result) or session.warn("Your password is changed.")
            )

        words = "Paste the one line of your public key, such as ~/.ssh/id_ed25519.pub."
        paste = partial(Form, "Tie an SSH key", words, [Field("Public key", 2200)], tie)
        old = Field("Present password", passwords.LONGEST, hidden=True)
        change = partial(self._form, "Change password", old, changing, new=True)
        items = [
            Item("P", "password", "Change password", "", change),
            Item("K", "key", "Tie an SSH key", "It is then enough to sign in", paste),
            Item("F", "forget", "Forget my keys", "", partial(accounts.forget_keys, visit)),
            Item("O", "out", "Sign out", "", partial(_sign_out, session)),
        ]
        if key := self.offered_key:
            items.insert(
                0, Item("T", "tie", "Tie this key", "The one your SSH client offered", partial(tie, key))
            )
        return items

    def _come_back(self, visit: Visit, code: str) -> str:
        self.accounts.come_back(visit, code, self.address)
        return HOME

    def _form(self, title: str, first: Field, begin: Callable[[str, str], Job], *, new: bool) -> Form:
        """A `new` password is typed twice, since it cannot be seen."""

        def submit(text: str, password: str, *again: str) -> Job:
            if again not in ((), (password,)):
                raise Refusal("The two passwords differ. Try again.")
            job = begin(text, password)
            return job._replace(then=lambda result: job.then(result) or HOME)

        labels = ("New password", "The same again") if new else ("Password",)
        return Form(
            title, self.warning, [first, *(Field(each, passwords.LONGEST, True) for each in labels)], submit
        )


def _sign_out(session: Session) -> str:
    guest = Visit(session.visit.hall, "server")
    guest.address = session.visit.address
    session.visit = guest
    return HOME
