"""Taking a name, signing in, and tying an SSH key."""

from collections.abc import Callable
from functools import partial

from doorprize.games.words import count
from doorprize.hall.jobs import Job
from doorprize.hall.people.accounts import LONGEST_NAME, LONGEST_PASSWORD, Accounts
from doorprize.hall.people.visit import Visit

from .app import App
from .widgets import Choices, Field, Form, Item

IN_THE_CLEAR = "Telnet sends your password in the clear: use one that guards nothing else."


class AccountMenu:
    def __init__(
        self, app: App, accounts: Accounts, address: str, *, encrypted: bool, offered_key: str | None
    ) -> None:
        self._app, self._accounts, self._address = app, accounts, address
        self._warning, self._offered_key = "" if encrypted else f" {IN_THE_CLEAR}", offered_key

    def item(self) -> Item:
        note = "Take a name, or sign in" if self._app.visit.guest else "SSH keys, and signing out"
        return Item(
            "A",
            "Account",
            note,
            lambda: self._app.push(Choices(self._app, "Account", self._items, self._words)),
        )

    def _words(self) -> str:
        visit = self._app.visit
        if visit.guest or not visit.player:
            return (
                "With a name, your games are kept, and are the same on the web, SSH and telnet."
                + self._warning
            )
        return f"You are {visit.name}, with {count(len(self._accounts.keys(visit.player)), 'SSH key')}."

    def _items(self) -> list[Item]:
        visit, accounts = self._app.visit, self._accounts
        if visit.guest:
            return [
                Item(
                    "N",
                    "Take a name",
                    "You keep the games you have played",
                    partial(self._ask, "Take a name", accounts.register),
                ),
                Item(
                    "S",
                    "Sign in",
                    "To an account that you have",
                    partial(self._ask, "Sign in", accounts.sign_in),
                ),
            ]
        offered = self._offered_key
        return [
            *(
                [Item("T", "Tie this key", "The one your SSH client offered", partial(self._tie, offered))]
                if offered
                else []
            ),
            Item("K", "Tie an SSH key", "It is then enough to sign in", self._ask_for_key),
            Item("F", "Forget my keys", "", partial(accounts.forget_keys, visit)),
            Item("O", "Sign out", "", self._sign_out),
        ]

    def _ask(self, title: str, begin: Callable[[Visit, str, str, str], Job]) -> None:
        def submit(name: str, password: str) -> None:
            job = begin(self._app.visit, name, password, self._address)

            def finish(result: object) -> None:
                job.then(result)
                self._back_to_the_menu()

            self._app.start(job._replace(then=finish))

        fields = [Field("Name", LONGEST_NAME), Field("Password", LONGEST_PASSWORD, hidden=True)]
        self._app.push(Form(self._app, title, self._warning, fields, submit))

    def _ask_for_key(self) -> None:
        def submit(text: str) -> None:
            self._tie(text)
            self._app.pop()

        words = "Paste the one line of your public key, such as ~/.ssh/id_ed25519.pub."
        self._app.push(Form(self._app, "Tie an SSH key", words, [Field("Public key", 2200)], submit))

    def _tie(self, key: str) -> None:
        self._accounts.tie_key(self._app.visit, key)
        self._offered_key = None

    def _sign_out(self) -> None:
        self._app.visit = Visit(self._app.visit.hall, "server")
        self._back_to_the_menu()

    def _back_to_the_menu(self) -> None:
        while len(self._app.stack) > 1:
            self._app.pop()
