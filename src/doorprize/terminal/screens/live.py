"""Greed against another person on the server: inviting, joining, and playing."""

from functools import partial

from doorprize.hall.lobby.invitations import Company, Lobby
from doorprize.hall.play.sitting import GreedSeat, Seat

from ..kit.canvas import GOLD, KEY, STRONG, Canvas
from .app import App, Screen
from .greed import GreedScreen
from .navigate import game_screen
from .widgets import BACK, Choices, Field, Form, Hint, Item, Question, header, hints, paragraph


def live_item(app: App, lobby: Lobby) -> Item:
    def join(code: str) -> None:
        app.replace(game_screen(app, app.visit.seat(lobby.join(app.visit, code))))

    def items() -> list[Item]:
        form = partial(
            Form, app, "Join a game", "Type the code that you were given.", [Field("Code", 200)], join
        )
        return [
            Item("I", "Invite someone", "Get a code to give them", lambda: app.push(_Inviting(app, lobby))),
            Item("J", "Join a game", "Type the code that they gave you", lambda: app.push(form())),
        ]

    def words() -> str:
        guest = " A guest whose line drops cannot come back to the game, so take a name first."
        return "They can be on the web page, SSH or telnet." + guest * app.visit.guest

    return Item(
        "P",
        "Play a person",
        "Greed, live, by invitation",
        lambda: app.push(Choices(app, "Play a person", items, words)),
    )


def live_screen(app: App, lobby: Lobby, seat: Seat) -> Screen | None:
    return LiveScreen(app, seat, lobby) if isinstance(seat, GreedSeat) and seat.table.live else None


class _Inviting(Screen):
    def __init__(self, app: App, lobby: Lobby) -> None:
        super().__init__(app)
        self._lobby = lobby
        self._invitation = lobby.invite(app.visit)
        self._invitation.watchers.add(app.wake)

    def tick(self) -> None:
        if self._invitation.game is not None:
            self.app.visit.stored()
            self.app.replace(game_screen(self.app, self.app.visit.seat(self._invitation.game)))

    def key(self, key: str) -> None:
        if key in BACK:
            self.app.pop()

    def refused(self, message: str) -> None:
        self.app.pop()
        super().refused(message)

    def closed(self) -> None:
        self._invitation.watchers.discard(self.app.wake)
        self._lobby.withdraw(self._invitation)

    def draw(self, canvas: Canvas) -> None:
        header(canvas, "Invite someone", "", self.app.status)
        paragraph(canvas, 6, "Give them this code. They choose Play a person, then Join a game.")
        canvas.frame(29, 8, 21, 3, GOLD)
        canvas.centred(9, f"Code {self._invitation.code}", STRONG)
        if link := self._lobby.link(self._invitation):
            canvas.centred(12, link, KEY)
        canvas.centred(15, "The game starts as soon as they join.")
        hints(canvas, [("Esc", "withdraw the invitation")])


class LiveScreen(GreedScreen):
    def __init__(self, app: App, seat: GreedSeat, lobby: Lobby) -> None:
        super().__init__(app, seat)
        self._lobby, self._company, self._asked = lobby, Company("", None), False
        lobby.arrive(seat, app.wake)

    def tick(self) -> None:
        self._company = self._lobby.company(self.seat)
        if self._asked and self._company.rematch:
            self.app.replace(game_screen(self.app, self.app.visit.seat(self._company.rematch)))
        else:
            super().tick()

    @property
    def waiting(self) -> bool:
        return not self.view.over and not self.view.mine

    def key_when_over(self, key: str) -> None:
        if key == "enter":
            self._lobby.ask_rematch(self.seat)
            self._asked = True
        else:
            super().key_when_over(key)

    @property
    def hints_when_over(self) -> list[Hint]:
        return [("Enter", "rematch"), *super().hints_when_over[1:]]

    def leave(self) -> None:
        grace = self.app.visit.hall.settings.server.grace_seconds
        self.app.push(
            Question(self.app, f"Leave? You forfeit unless you are back within {grace:.0f} s.", self.app.pop)
        )

    def closed(self) -> None:
        self._lobby.leave(self.seat, self.app.wake)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.centred(21 if self.view.over else 6, self._company.says, KEY)
