"""Greed by typed lines."""

import re
from collections.abc import Generator

from doorprize.games.errors import Refusal, quoted
from doorprize.games.greed.help import help_page
from doorprize.games.greed.rules.draft import TAKES, Draft
from doorprize.games.greed.rules.position import Then
from doorprize.games.greed.rules.scoring import parse_dice, spaced
from doorprize.games.greed.view import ALL_SCORED
from doorprize.games.words import count, listed, percent
from doorprize.hall.play.sitting import GreedSeat
from doorprize.hall.scores import pages
from doorprize.terminal.plain.talk import Talk

COMMANDS = """\
Type the faces to keep, then throw or bank: "1 5 throw", "444 bank" or "15t".
"all" takes everything that scores, and "undo" puts the dice back.
"up", "left" and "right" take a triple, an ace and a 50.
Other words: hint, tutor, meter, score, check, help, resign, quit."""

_SEQUELS: dict[str, Then] = {
    **dict.fromkeys(("throw", "t", "roll", "r", "down"), "throw"),
    **dict.fromkeys(("bank", "b", "pass", "p"), "bank"),
}


class GreedTalk:
    def __init__(self, talk: Talk, seat: GreedSeat) -> None:
        self.talk, self.seat, self.view = talk, seat, seat.view()
        self.draft: Draft | None = None

    def play(self) -> Generator[str, str, bool]:
        """True if the game came to its end."""
        self.talk.say(
            f"\n{self.seat.title}, game {self.seat.table.id}.\nHash {self.seat.table.commitment}", COMMANDS
        )
        if self.seat.fresh:
            self.view = self.seat.view(0)
        self.talk.say(self.view.says, self._scores())
        self._catch_up()
        while not self.view.over:
            line = (yield "greed> ").lower()
            if line in ("quit", "q", "exit"):
                self.talk.say("Your game is saved.")
                return False
            try:
                yield from self._obey(line)
            except Refusal as refusal:
                self.talk.say(str(refusal))
            if self.view.number < self.seat.table.number:
                self._catch_up()
        return True

    def _obey(self, line: str) -> Generator[str, str, None]:
        if line in ("help", "?", "rules"):
            self.talk.show(help_page(self.seat.rules))
            self.talk.say(COMMANDS)
        elif line in ("score", "scores", "look"):
            self.talk.say(self._scores(), (self.draft and f"The dice are {spaced(self.view.dice)}.") or "")
            self._prompt()
        elif line == "check":
            self.talk.show(pages.dice_check(self.seat.table))
        elif line in ("hint", "h"):
            self.talk.show(self.seat.hint().page(3))
        elif line in ("tutor", "meter"):
            on = not self.talk.visit.preferences.get(line)
            self.talk.visit.prefer(line, "on" if on else "")
            self.talk.say(f"The {line} is on. Games with it are not ranked." if on else f"The {line} is off.")
        elif line in ("resign", "give up"):
            if (yield from self.talk.confirm("Give up? It counts as a loss.")):
                self.seat.resign(self.view.number)
        else:
            yield from self._move(re.findall(r"[0-9][0-9 ,]*|[^0-9 ,]+", line))

    def _move(self, words: list[str]) -> Generator[str, str, None]:
        then = _SEQUELS.get(words[-1]) if words else None
        picks = [
            word for word in words[: -1 if then else None] if word not in ("keep", "k", "take", "and", "then")
        ]
        if not self.draft:
            if picks:
                raise Refusal("Throw first: press Enter, or type throw. Type help for the rest.")
            self.seat.act(self.view.number, (), then or "throw")
            return
        draft = self.draft
        for word in picks:
            draft = _picked(draft, word)
        self.draft = draft
        if not then:
            self._prompt()
            return
        question = self.seat.question(draft, then, tutor=bool(self.talk.visit.preferences.get("tutor")))
        if not question or (yield from self.talk.confirm(question)):
            self.seat.act(self.view.number, draft.keep, then)
        else:
            self._prompt()

    def _catch_up(self) -> None:
        for view in self.seat.views_since(self.view.number):
            self.view = view
            loud = view.banner if view.event != "bank" or view.banner.startswith("LAST") else ""
            self.talk.say(
                " ".join(
                    filter(None, (view.says, view.reason and f'"{view.reason}"', "" if view.over else loud))
                )
            )
            if view.event in ("bank", "bust"):
                self.talk.say(f"{self._scores()}\n")
        self.draft = Draft(self.view.position) if self.view.position else None
        if self.talk.visit.preferences.get("meter") and not self.view.over:
            chance = percent(self.seat.meter(self.view.number))
            self.talk.say(f"{self.view.names[self.seat.own]}'s chance of winning: {chance}.")
        self._prompt()

    def _prompt(self) -> None:
        if not (draft := self.draft):
            self.talk.say(self.view.prompt + ("" if self.view.over else " Press Enter to throw."))
            return
        offers = [f"{offer.name} for {offer.points:,} ({offer.key})" for offer in draft.offers]
        held = f"Keeping {spaced(draft.keep)} for {draft.points:,}. " if draft.keep else ""
        self.talk.say(
            draft.reminder,
            ALL_SCORED if draft.all_scored else "",
            f"On the table: {listed(offers)}." if offers else "",
            f"{held}This turn: {draft.total:,}, with {count(draft.left, 'die', 'dice')} left.",
        )

    def _scores(self) -> str:
        view = self.view
        return f"{view.names[0]}* {view.sides[0].score:,}, {view.names[1]} {view.sides[1].score:,}."


def _picked(draft: Draft, word: str) -> Draft:
    if word[0].isdigit():
        return draft.of(parse_dice(word))
    if word in TAKES:
        return draft.take(word)
    if word in ("all", "a", "e", "everything"):
        return draft.take_all()
    if word in ("undo", "u", "none"):
        return Draft(draft.position)
    raise Refusal(f"{quoted(word)} means nothing here. Type help for the commands.")
