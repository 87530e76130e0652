"""A session: a stack of screens that a driver feeds with bytes and the time, and whose output it sends on."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, Literal

from doorprize.dialogs import routes
from doorprize.dialogs.addresses import Place
from doorprize.dialogs.context import Context
from doorprize.dialogs.model import HOME, Back, Goto, Home, Outcome, Values
from doorprize.games.errors import Refusal
from doorprize.games.game import AnyGame, Unsolved
from doorprize.hall.jobs import Job, NotReady
from doorprize.hall.lobby.describing import host_name
from doorprize.hall.people.visit import Visit
from doorprize.hall.streams import Change

from .bell import BELL, Bell
from .kit.keys import KeyDecoder
from .kit.painter import Profile
from .targets import OpenGame, Screen, Target

if TYPE_CHECKING:
    from doorprize.hall.people.accounts import Accounts

Style = Literal["ansi", "plain"]  # the full screen, or typed lines


@dataclass
class Front:
    """What one way in is like."""

    profile: Profile
    style: Style = "ansi"  # what suits the line, unless the player has chosen
    switchable: bool = False  # Does the menu offer the other style?
    charsets: Literal["fixed", "guessed", "remembered"] = "fixed"
    echo: bool = False  # Must typed lines be echoed, and long output paged?
    board: str = ""  # the name of the place
    tumbles: int = 4  # frames in a throw; fewer suit a slow line
    accounts: "Accounts | None" = None  # on a server
    encrypted: bool = True
    offered_key: str = ""  # over SSH
    wake: Callable[[], None] = lambda: None  # It asks the driver for a tick.


class Session(ABC):
    done = False
    store_failed = False  # If so, its screens are out of date.
    job: Job | None = None  # slow work that the driver should start; it answers with `finish_job`
    status = ""  # the driver's own few words, such as the time left
    switch_to: Style | None = None  # Once it is done, the driver begins another session in this style.
    carry_on: Sequence[Target | None] = ()  # what that session opens
    style: Style

    def __init__(
        self, visit: Visit, front: Front, now: float, present: Callable[[Any, Target], Screen]
    ) -> None:
        self.visit = visit
        self.front = front
        self.profile = front.profile
        self.now = now
        self.context = Context(
            visit,
            front.accounts,
            files="disk" if visit.realm == "local" else "none",
            encrypted=front.encrypted,
            offered_key=front.offered_key,
            needs_way_back=True,
        )
        self.stack: list[Any] = []
        self.decoder = KeyDecoder(self.profile.charset)
        self._bell = Bell(visit)
        self._present = present
        self._changes_heard = 0
        self._once_solved: Callable[[], None] = lambda: None

    @abstractmethod
    def receive(self, data: bytes, now: float) -> None: ...

    @abstractmethod
    def tick(self, now: float) -> None: ...

    @abstractmethod
    def output(self) -> bytes:
        """Return what has to be sent since this was last called."""

    @abstractmethod
    def warn(self, text: str) -> None:
        """Get the player's attention. The next key clears it."""

    @abstractmethod
    def discard_pending(self) -> None:
        """Forget what it was about to show, which may not be true, and may not have been sent."""

    @property
    def wake_at(self) -> float | None:
        """The time at which it next needs a `tick`, if it does."""
        return None

    @property
    def waiting(self) -> bool:
        return any(screen.waiting for screen in self.stack)

    def is_on_top(self, screen: Screen) -> bool:
        return bool(self.stack) and self.stack[-1] is screen

    def open(self, target: Target | None, *, replace: bool = False) -> None:
        """Show something, or start the job that leads to it. To `replace` closes the top screen, if that works."""
        match target:
            case None:
                pass
            case Job():
                self.job = target._replace(
                    then=lambda result: self.open(target.then(result), replace=replace)
                )
            case Goto():
                self._go(target._replace(replace=replace or target.replace))
            case Back():
                self._go_back(target)
            case _:
                self._push(target, replace=replace)
        if not self.stack and not self.job:
            self.done = True

    def pop(self, values: Values | None = None) -> None:
        self.stack.pop().closed()
        if self.stack:
            self.stack[-1].returned(values or {})
        else:
            self.done = True

    def changes_so_far(self) -> tuple[int, int]:
        """This differs whenever something has changed for the player, here or in another process."""
        hall = self.visit.hall
        hall.streams.listen(self._hear, self.visit.player_id, self.visit.limit_key)
        return self._changes_heard, hall.store.outside_version()

    def ring(self) -> bytes:
        """Return a bell if it has just become the player's move somewhere, or someone has invited them."""
        if self.done or self.store_failed:
            return b""
        new = self._bell.anything_new()
        invitations = [invitation for invitation in new.invitations.values() if not invitation.follows]
        is_at_home = bool(self.stack) and isinstance(getattr(self.stack[-1], "dialog", None), Home)
        if invitations and not is_at_home:  # Home tells of it by itself.
            self.warn(f"{host_name(invitations[0])} invites you to a game. You can answer at the first menu.")
        return BELL if new.tokens else b""

    def switch(self, style: Style) -> None:
        """End this session, so that the driver begins another in that style, at the same place."""
        self.switch_to = style
        self.done = True
        self.carry_on = [screen.reopen() for screen in self.stack]

    def use_charset(self, charset: str) -> None:
        self.profile.charset = charset
        self.decoder.use(charset)

    def resize(self, columns: int, rows: int) -> None:
        self.profile.columns, self.profile.rows = columns, rows

    def finish_job(self, result: Any, now: float) -> None:
        job = self.job
        self.job = None
        self.now = now
        if job and not self.done:
            self.attempt(job.then, result)
        self.tick(now)

    def attempt(self, action: Callable[..., object], *arguments: object) -> None:
        """Do something for the player. If it needs slow work first, that is done and it is tried again."""
        again = partial(self.attempt, action, *arguments)
        try:
            action(*arguments)
        except NotReady as needed:
            self.job = needed.job.followed_by(again)
        except Unsolved as needed:
            self.attempt(self._wait_for_a_solve, needed.game, again)
        except Refusal as refusal:
            if not self.stack:
                raise
            self.stack[-1].refused(str(refusal))

    def resume(self, action: Callable[[], None]) -> None:
        """Go on with what a wait interrupted."""
        action()

    def close(self) -> bytes:
        """Let go of everything. Returns what puts the terminal back as it was."""
        self.visit.hall.streams.stop(self._hear)
        while self.stack:
            self.stack.pop().closed()
        self.done = True
        return b""

    def _hear(self, change: Change) -> None:
        self._changes_heard += 1
        if change.with_others:
            self._bell.hear()
        self.front.wake()

    def _go(self, goto: Goto) -> None:
        place = Place.of(goto.address)
        if place.first == "game":
            self._push(OpenGame(int(place.second), goto.notice, place.asks("link")), replace=goto.replace)
            return
        if goto.address == HOME and self.stack:
            while len(self.stack) > 1:
                self.pop()
        else:
            self._arrive(routes.show(self.context, goto.address), replace=goto.replace)
        if goto.notice:
            self.warn(goto.notice)

    def _arrive(self, found: Outcome, *, replace: bool) -> None:
        """Open what was found at an address.

        If that is only a `Goto`, its own `replace` is ignored, since the address that gave it never had a screen.
        """
        if isinstance(found, Job):
            self.job = found._replace(then=lambda result: self._arrive(found.then(result), replace=replace))
        elif isinstance(found, Goto):
            self._go(found._replace(replace=replace))
        else:
            self.open(found, replace=replace)

    def _go_back(self, back: Back) -> None:
        self.pop(back.values)
        if back.notice:
            self.warn(back.notice)
        if back.try_again:
            self.resume(self._once_solved)

    def _push(self, target: Target, *, replace: bool) -> None:
        try:
            screen = self._present(self, target)
        except NotReady as needed:
            # Only this last step is tried again, since a game may just have been started.
            self.job = needed.job.followed_by(partial(self._push, target, replace=replace))
            return
        if replace and self.stack:
            self.stack.pop().closed()
        self.stack.append(screen)

    def _wait_for_a_solve(self, game: AnyGame, then: Callable[[], None]) -> None:
        from doorprize.dialogs import solving

        self._once_solved = then
        wait = solving.wait_for(self.context, game)
        if wait:
            self.open(wait)
        else:
            then()
