"""Taking a name, signing in, and tying an SSH key."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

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
        note = "Take a name, or sign in" if session.visit.guest else "SSH keys, and signing out"
        menu = partial(Menu, "Account", partial(self._items, session), partial(self._words, session))
        return Item("A", "account", "Account", note, menu)

    def _words(self, session: Session) -> str:
        if session.visit.guest or not session.visit.player:
            return f"With a name, your games are kept, and are the same on the web, SSH and telnet. {self.warning}"
        return f"You are {session.visit.name}, with {count(len(self.accounts.keys(session.visit.player)), 'SSH key')}."

    def _items(self, session: Session) -> list[Item]:
        visit, accounts = session.visit, self.accounts
        if visit.guest:
            register = partial(self._form, visit, "Take a name", accounts.register)
            sign_in = partial(self._form, visit, "Sign in", accounts.sign_in)
            return [
                Item("N", "name", "Take a name", "You keep the games you have played", register),
                Item("S", "sign-in", "Sign in", "To an account that you have", sign_in),
            ]

        def tie(key: str) -> None:
            accounts.tie_key(visit, key)
            self.offered_key = None

        def sign_out() -> str:
            session.visit = Visit(visit.hall, "server")
            return HOME

        words = "Paste the one line of your public key, such as ~/.ssh/id_ed25519.pub."
        paste = partial(Form, "Tie an SSH key", words, [Field("Public key", 2200)], tie)
        items = [
            Item("K", "key", "Tie an SSH key", "It is then enough to sign in", paste),
            Item("F", "forget", "Forget my keys", "", partial(accounts.forget_keys, visit)),
            Item("O", "out", "Sign out", "", sign_out),
        ]
        if key := self.offered_key:
            items.insert(
                0, Item("T", "tie", "Tie this key", "The one your SSH client offered", partial(tie, key))
            )
        return items

    def _form(self, visit: Visit, title: str, begin: Callable[[Visit, str, str, str], Job]) -> Form:
        def submit(name: str, password: str) -> Job:
            job = begin(visit, name, password, self.address)
            return job._replace(then=lambda result: job.then(result) or HOME)

        fields = [Field("Name", LONGEST_NAME), Field("Password", passwords.LONGEST, hidden=True)]
        return Form(title, self.warning, fields, submit)
