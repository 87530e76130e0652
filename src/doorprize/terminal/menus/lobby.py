"""Playing with other people: at this keyboard, with real dice, by invitation, or by challenge."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from doorprize.games.catalogue import GAMES, USUAL
from doorprize.games.errors import Refusal, quoted
from doorprize.games.listing import Listing
from doorprize.games.words import count, listed
from doorprize.hall import codes
from doorprize.hall.lobby import invitations, links
from doorprize.hall.lobby.agenda import AgendaItem, agenda
from doorprize.hall.lobby.invitations import Invitation, Invitations
from doorprize.hall.people import house_rules
from doorprize.hall.people.visit import Visit
from doorprize.hall.play import starting
from doorprize.hall.table import seating

from ..session import Item, Session
from .model import Field, Form, Menu, OpenGame, Waiting

USUAL_DAYS = 3
STAYS_OPEN = "You need not wait here: Play people lists it, and then the game."
_COMPUTERS = f"The computers are {listed(USUAL.opponents)}."
_GAMES = f"The game is race, rules that you keep, or {listed(USUAL.presets, 'or')}."


@dataclass
class Lobby:
    session: Session

    @property
    def visit(self) -> Visit:
        return self.session.visit

    @property
    def invitations(self) -> Invitations:
        return Invitations(self.visit.hall)

    def item(self) -> Item:
        yours = sum(each.yours for each in agenda(self.visit))
        note = (
            f"{count(yours, 'game is', 'games are')} waiting for you"
            if yours
            else f"{USUAL.title} for up to eight, or a race"
        )
        return Item("P", "people", "Play people", note, partial(Menu, "Play people", self._items, live=True))

    def _items(self) -> list[Item]:
        waiting = enumerate(agenda(self.visit)[:9], 1)
        items = [
            Item(str(n), str(n), each.note, each.title, partial(self._open, each)) for n, each in waiting
        ]
        if self.visit.realm == "server":
            items += [
                Item("I", "invite", "Invite someone", "Get a code for a live game for two", self._invite),
                Item("O", "others", "Invite several", "Or play over days, or a race", self._invite_form),
            ]
        if self.visit.realm != "local":
            join = Form(
                "Join a game", "Type the code or link that you were given.", [Field("Code", 200)], self._join
            )
            items += [
                Item(
                    "J",
                    "join",
                    "Join or watch",
                    "Type a code",
                    lambda: join,
                    lambda words: self._join(words[0]),
                ),
                Item(
                    "C",
                    "challenge",
                    "Challenge",
                    "Name players; take turns over days",
                    self._challenge_form,
                ),
            ]
        return [
            *items,
            Item(
                "K",
                "keyboard",
                "At this keyboard",
                "People and computers, taking turns",
                partial(self._here, False),
            ),
            Item("R", "real", "Real dice", "A score pad, with advice", partial(self._here, True)),
        ]

    def _open(self, entry: AgendaItem) -> object:
        return (
            OpenGame(entry.game)
            if entry.game
            else self._wait(self.invitations.find(self.visit, entry.code or ""))
        )

    def _here(self, real_dice: bool) -> Form:
        def submit(names: str, rules: str) -> OpenGame:
            from difflib import get_close_matches

            game, preset = _game(rules)
            others, name = seating.by_name(game, filter(str.strip, names.split(","))), ""
            for seat in (seat for seat in others if not seat.program):
                if near := get_close_matches(seat.name.lower(), game.opponents, 1, 0.9):
                    raise Refusal(
                        f"{quoted(seat.name)} would be a person. Did you mean the computer, {near[0]}?"
                    )
            if real_dice:
                if len(others) < 2 or others[0].program:
                    raise Refusal("Name two players or more, with commas between, and a person first.")
                name = others.pop(0).name
            started = starting.start(
                self.visit,
                game.kind,
                others,
                rules=house_rules.to_play(self.visit, game, preset),
                real_dice=real_dice,
                name=name,
            )
            return OpenGame(started.id, started.notice)

        words = "Name everyone, in the order of play" if real_dice else "Name the others"
        words += (
            ", with commas between." if real_dice else f", such as: Bo, Cy, casual. {_COMPUTERS} {_GAMES}"
        )
        return Form(
            "Score pad" if real_dice else "At this keyboard", words, [Field("Players", 200), _rules()], submit
        )

    def _invite(self, people: str = "1", *terms: str) -> object:
        wishes = _wishes(*terms) if terms else {}
        return self._wait(self.invitations.invite(self.visit, people=_number(people, "people"), **wishes))

    def _invite_form(self) -> Form:
        fields = [Field("People to invite", 1, usual="1"), *_terms(days=0)]
        return Form(
            "Invite several",
            f"With 0 days for a turn, the game is live. {_GAMES} {_COMPUTERS}",
            fields,
            self._invite,
        )

    def _challenge_form(self) -> Form:
        def submit(names: str, *terms: str) -> object:
            callers, wishes = [name.strip() for name in names.split(",") if name.strip()], _wishes(*terms)
            return self._wait(self.invitations.invite(self.visit, people=0, callers=callers, **wishes))

        others = self.invitations.known_to(self.visit)
        lately = f"Lately here: {listed(others)}." if others else ""
        words = f"Name one player or more, with commas between. {_GAMES} {lately}"
        return Form("Challenge", words, [Field("Players", 200), *_terms(USUAL_DAYS)], submit)

    def _join(self, code: str) -> object:
        if len(codes.read(code)) == links.WATCH_LENGTH:
            return OpenGame(links.shared_game(self.visit.hall, code), link=code)
        return self._wait(self.invitations.join(self.visit, code))

    def _wait(self, made: Invitation) -> OpenGame | Waiting:
        visit, listeners, wake = self.visit, self.visit.hall.invitation_listeners, self.session.front.wake
        self.session.front.remember(visit)
        if made.game:
            return OpenGame(made.game)

        def now() -> Invitation:
            return self.invitations.find(visit, made.code)

        def then(act: Callable[[Visit, str], object], *, leave: bool = False) -> Callable[[], None]:
            def do() -> None:
                act(visit, made.code)
                if leave:
                    self.session.pop()

            return do

        def look() -> tuple[str, list[Item], object]:
            found, host = now(), bool(visit.player and visit.player.id == made.host)
            asked = (seat := invitations.seat_of(visit, found)) and not seat.agreed
            items = [Item("Y", "yes", "accept", "", then(self.invitations.join))] if asked else []
            if invitations.may_start(visit, found):
                items.append(
                    Item("S", "start", "start with those here", "", then(self.invitations.start_now))
                )
            out = "cancel" if host else "decline" if asked else "withdraw"
            items.append(Item(out[0].upper(), out, out, "", then(self.invitations.withdraw, leave=True)))
            ready = listed(seat.name for seat in found.seats if seat.ready)
            state = "Will you play?" if asked else f"Waiting for {invitations.awaited(found)}. {STAYS_OPEN}"
            rules = invitations.rules_in_words(found)[:200]
            words = f"{invitations.terms_in_words(found)}. {rules}{' ' if rules else ''}In: {ready}. {state}"
            return words, items, found.game and OpenGame(found.game)

        listeners.add(wake)
        code = made.code if any(seat.open for seat in made.seats) else ""
        return Waiting(
            code, code and links.address(visit.hall, f"join/{code}"), look, partial(listeners.discard, wake)
        )


def _rules() -> Field:
    return Field("Game or rules", 600, usual=next(iter(USUAL.presets)))


def _game(typed: str) -> tuple[Listing, str | None]:
    """A game for several by its title, or else the rules of the usual one."""
    titled = [game for game in GAMES.values() if game.title.lower() == typed.strip().lower()]
    return (titled[0], None) if titled else (USUAL, typed)


def _terms(days: int) -> list[Field]:
    return [Field("Days for a turn", 2, usual=str(days)), Field("Computers", 80, usual="none"), _rules()]


def _wishes(days: str, computers: str, rules: str) -> dict[str, Any]:
    opponents = [word for word in computers.replace(",", " ").split() if word.lower() != "none"]
    game, preset = _game(rules)
    return {"days": _number(days, "days"), "opponents": opponents, "kind": game.kind, "preset": preset}


def _number(typed: str, what: str) -> int:
    if not (typed.isascii() and typed.strip().isdecimal()):
        raise Refusal(f"Give the number of {what} in figures, not {quoted(typed)}.")
    return int(typed)
