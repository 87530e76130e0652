"""One person at one game. It hands their presses to the game's flow, and carries out what the flow calls for."""

from collections.abc import Callable, Sequence
from typing import Any

from doorprize.games.catalogue import DAILIES
from doorprize.games.flow import Coach, Effect, Frame, Go, Play, Prefer, Question
from doorprize.games.game import Viewer
from doorprize.games.listing import Review
from doorprize.games.page import Page

from ..jobs import Job
from ..lobby import presence
from ..pads import standings
from ..people import house_rules
from ..people.visit import Visit
from ..practice import drills
from ..table import ranking
from ..table.room import Listener
from . import aids, late_presses, looking_back, next_game
from .attendee import admit
from .ending import Ending, ending
from .talking import Talking
from .viewing import Viewing


class Sitting:
    def __init__(self, visit: Visit, game: int, seen: int | None = None, link: str = "") -> None:
        """Sit down at a game of one's own, or watch one by its `link`. The player has `seen` so many moves."""
        self._attendee = admit(visit, game, link)
        self.visit = visit
        self.table = self._attendee.table
        self.game = self.table.game
        self.seat = self._attendee.seat  # None for a watcher
        self.own = self._attendee.own  # the seat from which the game is seen
        self.talking = Talking(self._attendee)
        self._viewing = Viewing(self._attendee)
        self.flow = self.table.flow(self.game, self.viewer, seen)
        self._name_of_rules = self._players_name_for_the_rules()
        self._asked_for: int | None = None  # the game that followed when the player asked for another
        self._outside_version = visit.hall.outside.version
        self._wins = (-1, "")  # after how many moves, and the words
        self._ending: Ending | None = None

    @property
    def viewer(self) -> Viewer:
        return self._viewing.viewer()

    @property
    def title(self) -> str:
        if self.table.row.daily:
            return f"{DAILIES[self.table.row.kind].title} {self.table.row.daily}"
        return self._name_of_rules or self.game.title

    @property
    def terms_in_words(self) -> str:
        """Whether the game is ranked, and which aids are on. A player must be able to see these at all times."""
        if self.seat is None:
            return "watching"
        aids_on = [f"{aid} on" for aid in sorted(self.table.row.terms.aids)]
        if self.table.real_dice:  # Nobody expects a score pad to be ranked.
            return ", ".join(["real dice", *aids_on])
        terms = [ranking.in_words(self.table.row, self.visit.hall.calendar)]
        if not self.game.over:
            terms += aids_on
        return ", ".join(terms)

    @property
    def in_company(self) -> bool:
        """May someone else move at any moment?"""
        return self.table.shared or self.seat is None

    @property
    def may_move_elsewhere(self) -> bool:
        """Is a move on another screen to be expected? A score pad is often open on two."""
        return self.in_company or self.table.real_dice

    @property
    def awaits_the_computer(self) -> bool:
        """Did the last frame leave the computer with more to play?"""
        mover = self.game.mover(self.game.states[self.flow.seen])
        return mover is not None and bool(self.game.programs[mover])

    @property
    def behind(self) -> bool:
        """Is there anything new for a frame to show?"""
        if self.may_move_elsewhere:
            self._catch_up_with_other_processes()
        return self.flow.seen != self.table.number or self.flow.viewer != self.viewer

    @property
    def waiting(self) -> bool:
        """Is the player waiting for another person, who is expected to move at any moment?"""
        return self.table.live and self.game.to_move not in (None, self.seat)

    @property
    def presence(self) -> presence.Presence:
        """One line about what is going on around the game."""
        if aids.are_on(self._attendee) and not self.table.computer_is_to_move:
            return presence.Presence(aids.ask_for_the_odds(self._attendee))
        if self.table.real_dice and self.game.over and self.seat is not None:
            return presence.Presence(self._family_wins())
        return presence.presence(self.visit.hall, self.table, self.seat)

    @property
    def next_game(self) -> int | None:
        """The game that the player has asked to go on to, once it exists and until they have been there."""
        return self._asked_for or next_game.unvisited_rematch(self._attendee)

    @property
    def next_to_follow(self) -> str | None:
        """For someone who is following a finished score pad, the code with which to follow the table's next game."""
        return next_game.link_to_follow(self._attendee)

    @property
    def daily_lines(self) -> list[str]:
        return looking_back.daily_lines(self._attendee)

    @property
    def ending(self) -> Ending:
        """What to tell the player besides the result. It is empty until they have been shown the end."""
        if not self.flow.view.over:
            return Ending()
        if self._ending is None:
            self._ending = ending(self._attendee)
        return self._ending

    def frame(self) -> Frame[Any]:
        self._attend()
        if aids.are_on(self._attendee):
            aids.ask_for_the_odds(self._attendee)
        return self._with_the_picture_only_once(self.flow.frame())

    def press(self, intent: str) -> Effect:
        """Carry out a press, and return its effect.

        A front has more to do only for a `Go`, or a `Coach` with advice. A question comes in the next frame.
        """
        self._attend()
        open_question = self.flow.question
        effect = self.flow.press(intent)
        is_consent = intent == "yes" and not isinstance(effect, Question)
        seen = late_presses.move_followed(self.table, self.flow, open_question if is_consent else effect)
        match effect:
            case Play():
                self._play(seen, effect.moves)
            case Prefer():
                self._prefer(effect)
            case Coach():
                aids.change(self._attendee, self.flow, seen, effect)
            case Go("again"):
                self._asked_for = next_game.ask_for(self._attendee)
            case Go("rival"):
                self._asked_for = next_game.against_the_next_rival(self._attendee)
            case Go("cancel"):
                next_game.cancel_rematch(self._attendee)
        return effect

    def arrive(self, listener: Listener) -> None:
        """Count as present, and be told of every change, until `leave`."""
        self.table.notify()
        self.table.room.listeners[listener] = self.seat

    def leave(self, listener: Listener) -> None:
        self.table.room.listeners.pop(listener, None)
        if self.seat is not None:
            self.table.room.last_heard.pop(self.seat, None)
        self.table.notify()

    def review(self, then: Callable[[Review], object]) -> Job:
        return looking_back.review(self._attendee, then)

    def dice_check(self) -> Page:
        return looking_back.check(self._attendee)

    def link(self) -> looking_back.WatchLink:
        return looking_back.watch_link(self._attendee)

    def _family_wins(self) -> str:
        """Say how the family's games stand. It is asked for at every key, so it is kept until the next move."""
        if self._wins[0] != self.table.number:
            pad = self.visit.hall.store.pads.get(self.table.id)
            wins = standings.wins_in_a_line(self.visit, pad.family) if pad and pad.family else ""
            self._wins = self.table.number, f"Games won: {wins}" if wins else ""
        return self._wins[1]

    def _attend(self) -> None:
        """Note that the player is here and sees how the game stands, and bring their flow's terms up to date."""
        if self.seat is not None and self.table.shared:
            self.table.room.last_heard[self.seat] = self.visit.hall.clock()
            self.table.room.expected.add(self.seat)
            self.table.note_seen(self.seat)
        self.flow.viewer = self.viewer

    def _prefer(self, wanted: Prefer) -> None:
        # Among people, turning talk off mutes their messages too.
        if wanted.name == "talk" and self.talking.is_possible:
            self.talking.set_muted(wanted.value == "off")
            if not any(self.game.programs):
                return
        self.visit.prefer(wanted.name, wanted.value)

    def _play(self, seen: int, moves: Sequence[str]) -> None:
        if self.table.practice:
            drills.answer(self.visit, self.table, seen, moves)
        else:
            self.table.play(seen, moves)

    def _catch_up_with_other_processes(self) -> None:
        version = self.visit.hall.outside.look()
        if version != self._outside_version:
            self._outside_version = version
            self.table.refresh()

    def _players_name_for_the_rules(self) -> str:
        listing = self.table.listing
        if not listing.rule_sheet or self.game.standard or self.table.practice:
            return ""
        return house_rules.names_of_kept(self.visit, listing).get(self.game.stored_rules, "")

    def _with_the_picture_only_once(self, frame: Frame[Any]) -> Frame[Any]:
        """Show a newcomer the game's picture unasked, but not again whenever they look at the game."""
        if not frame.study_first:
            return frame
        preference = f"{self.table.listing.looks} studied"
        if self.visit.preferences.get(preference):
            return frame._replace(study_first=False)
        self.visit.prefer(preference, "yes")
        return frame
