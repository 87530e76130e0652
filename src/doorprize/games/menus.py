"""The actions that every game offers besides its moves: its menu, its settings, and the ways on at its end."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Generic, TypeVar

from .effects import BACK, LEAVE, Action, Aside
from .game import AnyGame
from .viewer import Viewer, ViewT

GameT = TypeVar("GameT", bound=AnyGame)

SETTINGS = {"talk": ("on", "off"), "pace": ("easy", "brisk")}  # the values of each, the usual one first
SCORE_SHEET = Action("sheet", "K", "score sheet")


class GameMenus(Generic[GameT, ViewT]):
    """The part of a `Flow` that lists actions. The flow decides what each does."""

    aids: ClassVar[Mapping[str, tuple[str, str]]] = {}  # by name: the key that switches it, and what it does
    asides: ClassVar[Sequence[Aside]] = ("help", "check")
    practised: ClassVar[bool] = False  # whether the end of a game leads on to practice
    talks: ClassVar[bool] = False  # whether the game's opponents talk

    game: GameT
    viewer: Viewer
    view: ViewT  # the last that was given out

    @property
    def seated(self) -> bool:
        """Whether the viewer is a player. One who gives up is a watcher until the others have finished."""
        seats = self.viewer.seats
        if not seats:
            return False
        return self.game.over or not set(seats).isdisjoint(self.game.playing)

    @property
    def in_play(self) -> bool:
        """Whether the viewer is a player, and has not yet been shown the end."""
        return self.seated and not self.view.over

    @property
    def may_share(self) -> bool:
        return self.viewer.can_share and bool(self.viewer.seats) and not self.viewer.withheld

    @property
    def may_pause(self) -> bool:
        return self.viewer.shared and not self.viewer.live and self.in_play

    def menu(self) -> list[Action]:
        """List the choices of the game's menu."""
        actions = [BACK]
        if "sheet" in self.asides:
            actions.append(SCORE_SHEET)
        if self.viewer.has_messages:
            actions.append(Action("messages", "M", "messages"))
        if self.may_pause:
            actions.append(Action("pause", "P", "pause"))
        if self.settings():
            actions.append(Action("settings", "S", "settings"))
        if "check" in self.asides:
            actions.append(self._check_action())
        if self.may_share:
            actions.append(Action("share", "L", "share"))
        actions.append(LEAVE)
        if self.in_play:
            actions.append(Action("resign", "G", "give up"))
        return actions

    def ending(self) -> list[Action]:
        """List what can be done once the game is over."""
        actions = []
        if self.viewer.next_rival:
            actions.append(Action("rival", "Enter", f"play {self.viewer.next_rival}"))
            actions.append(Action("again", "R", "rematch"))
        elif self.viewer.seats and self.viewer.in_a_contest:
            label = "send the link" if self.viewer.has_a_link_to_send else "side by side"
            actions.append(Action("versus", "Enter", label))
        elif self.viewer.seats:
            actions.append(self._next_game_action())
            if self.viewer.may_start_a_contest:
                actions.append(Action("versus", "F", "challenge"))
        if self.game.begun():
            actions.append(Action("review", "V", "review"))
            actions.append(Action("replay", "S", "replay"))
            if "sheet" in self.asides:
                actions.append(SCORE_SHEET)
            if self.practised and self.viewer.seats and self.game.has_odds:
                actions.append(Action("practise", "P", "practise"))
        if "check" in self.asides:
            actions.append(self._check_action())
        actions.append(LEAVE)
        return actions

    def settings(self) -> list[Action]:
        """List the settings that can be changed here. Each action changes one to its other value."""
        actions = self.aid_switches()
        if not any(self.game.programs):
            return actions
        if self.talks and self.viewer.quiet:
            actions.append(Action("talk on", "T", "chat"))
        elif self.talks:
            actions.append(Action("talk off", "T", "no chat"))
        if self.viewer.brisk:
            actions.append(Action("pace easy", "P", "slower"))
        else:
            actions.append(Action("pace brisk", "P", "faster"))
        return actions

    def settings_explained(self) -> str:
        aids = self.aids if self.aid_switches() else {}
        return " ".join(["Settings.", *(f"{aid.capitalize()}: {does}" for aid, (_, does) in aids.items())])

    def aid_switches(self) -> list[Action]:
        """List an action for each aid, which turns it on if it is off and off if it is on."""
        if self.viewer.shared or not self.in_play or not self.game.has_odds:
            return []
        actions = []
        for aid, (key, _) in self.aids.items():
            switch = f"{aid} off" if aid in self.viewer.aids else f"{aid} on"
            actions.append(Action(switch, key, f"turn {switch}"))
        return actions

    def _check_action(self) -> Action:
        return Action("check", "C", self.game.check_label.lower())

    def _next_game_action(self) -> Action:
        if self.viewer.offered:
            return Action("cancel", "X", "cancel rematch")
        if self.viewer.withheld:  # A daily game cannot be played again, so this is an ordinary one.
            return Action("again", "Enter", "new game")
        return Action("again", "Enter", "rematch" if self.viewer.shared else "play again")
