"""One way to work a dialog on each front, by the labels that a player reads, and with their keys or taps."""

import re

from doorprize.dialogs.model import Button, Form, Goto, Home, Menu, Section
from doorprize.hall.hall import Hall
from doorprize.hall.people.accounts import Accounts
from doorprize.terminal import start
from doorprize.terminal.kit.painter import Profile
from doorprize.terminal.screens.form_rows import name_of
from doorprize.terminal.session import Front
from tests.support import screen
from tests.support.fronts import COOKIE, give_cookie
from tests.support.page_clock import run_until
from tests.support.site import Carrier


class Terminal:
    """As in another process, with nothing in memory."""

    def __init__(self, hall):
        self.accounts = Accounts(Hall(hall.settings, hall.clock))
        self.visit = self.accounts.by_cookie(COOKIE)

    def close(self):
        self.visit.hall.store.close()

    @property
    def dialog(self):
        return self.session.stack[-1].dialog

    def labelled(self, label):
        """The field or button with that label."""
        dialog = self.dialog
        if isinstance(dialog, Home):
            parts = [*dialog.links, *filter(None, [dialog.all_waiting])]
        elif isinstance(dialog, Menu):
            parts = dialog.items
        else:
            parts = [*getattr(dialog, "parts", ()), *dialog.buttons]
            parts += [part.button for part in parts if getattr(part, "button", None)]
        return next(part for part in parts if label == getattr(part, "label", None))


class FullScreenDialogs(Terminal):
    def __init__(self, hall):
        super().__init__(hall)
        self.desk = screen.Desk(self.visit, front={"accounts": self.accounts})
        self.session = self.desk.app

    @property
    def text(self):
        return self.desk.wait(0).rest().text

    def open(self, address):
        self.session.open(Goto(address))
        self.desk.wait(0.5)

    def fill(self, label, text):
        self._move_to(self.labelled(label))
        self.desk.press("\x15", *text)
        if self.labelled(label).holds == "new password":
            self.desk.press("\t", *text)

    def choose(self, label, option):
        choice = self.labelled(label)
        self._move_to(choice)
        labels = [each.label for each in choice.options]
        shown = choice._replace(value=self.session.stack[-1].open.values[choice.name]).chosen.label
        self.desk.press(*[screen.RIGHT] * ((labels.index(option) - labels.index(shown)) % len(labels)))

    def switch(self, label):
        self._move_to(self.labelled(label))
        self.desk.press(" ")

    def press(self, label):
        button = self.labelled(label)
        if isinstance(self.dialog, Form):
            self._move_to(button)
            self.desk.press(screen.ENTER)
        elif button.key:
            self.desk.press(button.key)
        else:
            self.desk.click(label)

    def back(self):
        self.desk.press(screen.ESCAPE)

    def value(self, label):
        field = self.labelled(label)
        value = field.chosen.label if hasattr(field, "options") else field.value
        assert value in self.text
        return value

    def _move_to(self, part):
        form = self.session.stack[-1]
        for _ in range(100):
            stop = form._current()
            if name_of(stop) == name_of(part):
                return
            is_folded = isinstance(stop, Section) and stop.title in form._folded
            self.desk.press(" " if is_folded and not isinstance(part, Button) else "\t")
        raise AssertionError(f"Tab never reaches {part}")


class TypedDialogs(Terminal):
    def __init__(self, hall):
        super().__init__(hall)
        self.session = start.begin(
            self.visit, Front(Profile(columns=999), "plain", accounts=self.accounts), 0
        )
        self._said, self._answers = "", {}
        self._send("")

    @property
    def text(self):
        """All that has been said since the last line was typed."""
        self._send("", keep=True)
        return " ".join(self._said.split())

    def open(self, address):
        self.session.open(Goto(address))
        self._send("")

    def fill(self, label, text):
        if self.session.stack[-1].a_field:
            self._answers[label] = text
        else:
            self._send(f"{label} {text}\n")

    def choose(self, label, option):
        self._send(f"{label} {option}\n")

    def switch(self, label):
        self._send(f"{label}\n")

    def press(self, label):
        if not self.session.stack[-1].a_field:
            self._send(f"{self.labelled(label).word}\n")
            return
        for field in self.dialog.fields:
            self._send(
                f"{self._answers.pop(field.label, '')}\n" * (2 if field.holds == "new password" else 1)
            )

    def back(self):
        self._send("quit\n")

    def value(self, label):
        self._send(f"{label}\n")
        return re.match(rf"{label}: (.*?)\.( |$)", self.text)[1]

    def _send(self, typed, keep=False):
        self.session.receive(typed.encode(), 0)
        while self.session.job:
            self.session.finish_job(self.session.job.work(), 0)
        self._said = (self._said if keep else "") + self.session.output().decode()


class PageDialogs:
    AT_REST = """document.querySelector("main") && !document.querySelector(".unsettled, [aria-busy=true]")"""

    def __init__(self, page):
        self.page = page
        give_cookie(page)
        self.open("/")

    def close(self):
        pass

    @property
    def text(self):
        return " ".join(self.page.locator("#app").inner_text().split())

    def open(self, address):
        self.page.goto(address)
        self.rest()

    def rest(self):
        run_until(self.page, self.AT_REST, lambda: self.text)

    def fill(self, label, text):
        """The focus stays in the field, as it does on a phone until something else is tapped."""
        field = self._field(label)
        field.evaluate("(input) => input.closest('details')?.setAttribute('open', '')")
        field.fill(text)

    def choose(self, label, option):
        radio = self.page.get_by_role("radio", name=option)
        radio.check() if radio.count() else self._field(label).select_option(label=option)
        self.rest()

    def switch(self, label):
        self.page.get_by_role("checkbox", name=label).click()

    def press(self, label):
        name = re.compile(f"^{re.escape(label)}( [A-Z0-9].*)?$")
        self.page.get_by_role("button", name=name).or_(self.page.get_by_role("link", name=name)).last.click()
        self.rest()

    def back(self):
        self.page.go_back()
        self.rest()

    def value(self, label):
        return self._field(label).evaluate("(field) => field.selectedOptions?.[0].text ?? field.value")

    def _field(self, label):
        return self.page.locator(f"label.field:has(> span:text-is({label!r})) > :is(input, select)")


class SiteDialogs(PageDialogs):
    """The test's database is carried into the browser before each step, and back after it."""

    def __init__(self, page):
        self.page = page
        self._carrier = Carrier(page)
        self.open("/help")

    def open(self, address):
        self._carrier.carry_in()
        self.page.evaluate("(address) => { location.hash = '/device'; location.hash = address }", address)
        self.rest()

    def rest(self):
        super().rest()
        self._carrier.carry_out()
