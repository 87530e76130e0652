"""Any game in typed lines. The game's folder gives the words, and its flow decides."""

from doorprize.games.errors import Refusal
from doorprize.games.flow import SETTINGS, Coach, Go, Prefer
from doorprize.games.game import AnyGame, Viewer
from doorprize.games.listing import Review
from doorprize.games.words import listed
from doorprize.hall.play.sitting import Sitting
from doorprize.hall.table.table import Stale

from ..games import looks
from ..in_a_game import go_to_practice, shared_as, way_back
from ..targets import OpenGame
from .session import LineSession, Prompt

_WORDS = {
    **dict.fromkeys(("help", "?", "rules"), "help"),
    **dict.fromkeys(("score", "scores", "look"), "score"),
    **dict.fromkeys(("resign", "give up"), "resign"),
    **dict.fromkeys(("quit", "exit", "leave"), "leave"),
    **{word: word for word in ("check", "repeat", "review", "replay", "share")},
    "hint": "hint on",
    "practice": "practise",
}
_AT_THE_END = {
    **dict.fromkeys(("again", "a", "y", "yes", "rematch"), "again"),
    **dict.fromkeys(("q", "n", "no"), "leave"),
}


class Playing(Prompt):
    def __init__(self, session: LineSession, play: OpenGame) -> None:
        super().__init__(session)
        self._play = play._replace(notice="")
        self._sitting = sitting = Sitting(session.visit, play.game, link=play.link)
        self._lines, self._notice = looks.lines(sitting.game.kind), play.notice
        self._frame = sitting.frame()
        self._terms, self._news, self._ended = sitting.terms_in_words, "", False
        self._said: list[str] = []  # since the player last typed
        self._review: Review | None = None
        self._tip = ""
        sitting.arrive(session.front.wake)

    @property
    def prompt(self) -> str:  # type: ignore[override]
        if self._frame.question:
            return "yes or no"
        return "next" if self._frame.view.over else self._lines.PROMPT

    @property
    def waiting(self) -> bool:
        return self._sitting.waiting

    @property
    def _ending(self) -> str:
        return f"Type {listed([each.intent.replace('leave', 'quit') for each in self._frame.actions], 'or')}."

    @property
    def _commands(self) -> str:
        sitting, flow = self._sitting, self._sitting.flow
        words = []
        if not (sitting.in_company or sitting.table.practice):
            words += ["hint", *(flow.aids if sitting.game.exact else ())]
        if flow.talks and any(sitting.game.programs):
            words.append("talk off")
        offered = [each.intent for each in flow.menu() if each.intent in ("check", "share", "resign")]
        words += ["score", "repeat", "help", *offered, "quit"]
        return f"{self._lines.commands(self._frame.view)}\nOther words: {', '.join(words)}."

    def enter(self) -> None:
        sitting, frame = self._sitting, self._frame
        self.session.say(
            f"\n{sitting.title}, game {sitting.table.id}. {sitting.terms_in_words.capitalize()}.",
            self._notice,
        )
        self.session.say("" if frame.view.over else self._commands)
        self.session.say(way_back(sitting))
        if frame.study_first and self._lines.PICTURE:
            self.session.show(self._lines.PICTURE)
        self._tell(frame.steps)
        self._say(*([] if sitting.table.practice else self._lines.score(frame.view)), frame.notice)
        self._ask()

    def tick(self) -> None:
        sitting = self._sitting
        if game := sitting.next_game:
            self.session.open(OpenGame(game), replace=True)
        elif (sitting.in_company or sitting.awaits_the_computer) and sitting.behind:
            # Any other game moves only in another window.
            self._look()
        elif (presence := sitting.presence).news != self._news:
            self._news = presence.news
            self._say(
                str(presence) or ("Play goes on." if sitting.in_company and not sitting.game.over else "")
            )

    def line(self, text: str) -> None:
        line, lines = " ".join(text.lower().split()), self._lines
        line = line or ("next" if self._frame.offers("next") else "")
        word = _WORDS.get(line) or (_AT_THE_END if self._frame.view.over else lines.WORDS).get(line)
        word = word or (line if line in self._sitting.flow.asides else None)
        word = word or next(
            (
                each.intent
                for each in self._frame.actions
                if each.intent == line and (self._frame.view.over or line == "next")
            ),
            None,
        )
        if word == "repeat":
            self.session.say(*self._said)
            return
        self._said = []
        if self._frame.question:
            self._say("" if line in ("y", "yes", "n", "no", "") else "That is taken as no.")
            self._press("yes" if line in ("y", "yes") else "no")
        elif word == "score":
            self._say(*lines.score(self._frame.view), f"This game is {self._terms}.")
        elif word or line.partition(" ")[0] in (*self._sitting.flow.aids, *SETTINGS):
            self._press(word or line)
        elif not self._frame.view.over:
            for intent in lines.intents(line, self._frame.view):
                if not self._press(intent):
                    break
        if self.session.stack and self.session.stack[-1] is self and not self._sitting.next_game:
            self._ask()

    def refused(self, message: str) -> None:
        self._say(message)

    def closed(self) -> None:
        self._sitting.leave(self.session.front.wake)

    def reopen(self) -> OpenGame:
        return self._play

    def _press(self, intent: str) -> bool:
        """False if the rest of the line was typed for a moment that has passed."""
        sitting, seen = self._sitting, self._sitting.flow.seen
        try:
            effect = sitting.press(intent)
        except Stale as stale:
            self._say(str(stale))
            self._look(ask=False)
            return False
        except Refusal:
            self._frame = sitting.frame()
            raise
        if isinstance(effect, Go):
            self._go(effect.where)
            if self not in self.session.stack:
                return False
        elif isinstance(effect, Prefer):
            self._say(str(effect))
        elif isinstance(effect, Coach) and effect.advice:
            self.session.show(effect.advice())
        self._look(ask=False)
        return not (self._frame.question or self._frame.view.over) and (
            sitting.flow.types_ahead or sitting.flow.seen == seen
        )

    def _look(self, *, ask: bool = True) -> None:
        self._frame = self._sitting.frame()
        self._tell(self._frame.steps)
        if self._terms != self._sitting.terms_in_words:
            self._terms = self._sitting.terms_in_words
            self._say(f"This game is now {self._terms}.")
        if ask:
            self._ask()

    def _ask(self) -> None:
        frame, sitting = self._frame, self._sitting
        if frame.question:
            self._say(frame.question.text)
        elif sitting.awaits_the_computer:
            return
        elif not frame.view.over:
            self._ended = False
            self._say("" if frame.tip == self._tip else frame.tip, *self._lines.prompt(frame.view))
            self._tip = frame.tip
        elif self._ended:
            self._say(self._ending)
        else:
            self._ended, share = True, sitting.daily_lines
            self._say(*self._lines.prompt(frame.view), *(["\nTo share:", *share] if share else []))
            if sitting.game.solved and frame.offers("review"):
                self.session.open(sitting.review(self._give_verdict))
            else:
                self._say(self._ending)

    def _go(self, where: str) -> None:
        session, sitting = self.session, self._sitting
        if where == "leave":
            session.say("" if sitting.game.over else "Your game is saved.")
            session.pop()
        elif where == "help":
            session.show(sitting.game.help())
            session.say(self._commands)
        elif where == "share":
            session.show(shared_as(sitting))
        elif where == "check":
            session.show(sitting.dice_check())
        elif where == "chart" and self._lines.PICTURE:
            session.show(self._lines.PICTURE)
        elif where == "replay":
            session.say(*narration(sitting.game.as_played(), sitting.viewer))
        elif where == "practise":
            go_to_practice(session, sitting, self._review)
        elif where == "review":
            session.open(sitting.review(self._show_review))

    def _give_verdict(self, done: Review) -> None:
        self._review = done
        self._say(done.verdict(self._sitting.own), self._ending)

    def _show_review(self, done: Review) -> None:
        self.session.show(done.page(self._sitting.own))
        self.session.say(self._ending)

    def _tell(self, steps: list[object]) -> None:
        self._say(*(line for step in steps for line in self._lines.told(step)))

    def _say(self, *paragraphs: str) -> None:
        self._said += paragraphs
        self.session.say(*paragraphs)


def narration(game: AnyGame, viewer: Viewer) -> list[str]:
    """A replay, in words."""
    lines, views = looks.lines(game.kind), [game.view(n, viewer) for n in range(len(game.states))]
    ending = [*lines.score(views[-1]), *lines.prompt(views[-1])]
    return [*(f"{view.number}. {view.spoken}" for view in views[1:]), *filter(None, ending)]
