"""Playing any game in typed lines. The game's own folder gives the words, and its flow decides what they do."""

from doorprize.dialogs.model import Goto
from doorprize.games.errors import Refusal
from doorprize.games.flow import Action, Coach, Go, Place, Prefer
from doorprize.games.game import AnyGame, Viewer
from doorprize.games.listing import Review
from doorprize.hall.play.sitting import Sitting
from doorprize.hall.table.table import Stale

from ..games import looks
from ..in_a_game import go_to_practice, shared_as, sheet_page, side_trip, way_back
from ..targets import OpenGame
from . import commands, settings
from .narrator import Narrator
from .session import LineSession, Prompt
from .talk import TypedTalk

_YES, _NO = ("y", "yes"), ("n", "no", "")


class Playing(Prompt):
    def __init__(self, session: LineSession, play: OpenGame) -> None:
        super().__init__(session)
        self._play = play._replace(notice="")
        self._opening_notice = play.notice
        self._sitting = Sitting(session.visit, play.game, link=play.link)
        self._lines = looks.lines(self._sitting.game.kind)
        self._came_after_the_next_game = bool(self._sitting.next_to_follow)
        self._frame = self._sitting.frame()
        self._talk = TypedTalk(self._sitting.talking)
        self._review: Review | None = None
        self._narrator = Narrator(session, self._sitting)
        # These are what the player was last told, so that only changes are said.
        self._terms = self._sitting.terms_in_words
        self._news = ""
        self._has_begun = False
        self._has_told_the_ending = False
        self._sitting.arrive(session.front.wake)

    @property
    def prompt(self) -> str:  # type: ignore[override]
        if self._frame.question:
            return "yes or no"
        return "next" if self._frame.view.over else self._lines.PROMPT

    @property
    def waiting(self) -> bool:
        return self._sitting.waiting

    def enter(self) -> None:
        if self._has_begun:  # The player is back from a side trip.
            self._catch_up()
            self._ask()
            return
        self._has_begun = True
        session, sitting, frame = self.session, self._sitting, self._frame
        session.say(f"\n{sitting.title}, game {sitting.table.id}. {sitting.terms_in_words.capitalize()}.")
        session.say(self._opening_notice)
        if not frame.view.over:
            self._explain_what_to_type()
        session.say(way_back(sitting))
        if frame.study_first and self._lines.PICTURE:
            session.show(self._lines.PICTURE)
        self._narrator.note(frame.steps)
        if not sitting.table.practice:
            self._narrator.tell_how_it_stands(frame.view)
        self._say(frame.notice, *self._talk.on_arrival())
        self._ask()

    def tick(self) -> None:
        sitting = self._sitting
        if not self._came_after_the_next_game and (code := sitting.next_to_follow):
            self.session.open(Goto(f"/watch/{code}"), replace=True)
            return
        if next_game := sitting.next_game:
            self.session.open(OpenGame(next_game), replace=True)
            return
        # Any other game can have moved only in another window, which the next line typed here will find.
        moves_by_itself = sitting.may_move_elsewhere or sitting.awaits_the_computer
        if moves_by_itself and sitting.behind:
            self._catch_up()
            self._ask()
        else:
            self._tell_news()
        self._say(*self._talk.anything_new())

    def line(self, text: str) -> None:
        first_word, _, message = text.partition(" ")
        if first_word.lower() == "say":
            self._talk.say(message)
            self.session.say("Sent.")
            return
        line = " ".join(text.lower().split())
        if not line and self._frame.offers("next"):
            line = "next"
        command = commands.command_in(line, self._sitting, self._frame)
        if command == "repeat":
            self._narrator.repeat()
            return
        if about_settings := settings.answer(self.session.visit, line, self._sitting.flow):
            self.session.say(*about_settings)
            if self._frame.question:
                self._ask()
            return

        self._narrator.begin_an_answer()
        is_a_no = self._frame.question and line in _NO
        if command == "score" and not is_a_no:
            self._tell_the_score()
            return
        try:
            self._carry_out(text, line, command)
        finally:
            self._narrator.tell_the_moves()
        if self.session.is_on_top(self) and not self._sitting.next_game and not self.session.job:
            self._ask()

    def refused(self, message: str) -> None:
        self._say(message)

    def closed(self) -> None:
        self._sitting.leave(self.session.front.wake)

    def reopen(self) -> OpenGame:
        return self._play

    def _carry_out(self, text: str, line: str, command: str) -> None:
        """Act on a line, which is given as it was typed, in small letters, and as any command that it is."""
        if self._frame.question and self._sitting.table.real_dice and not self._is_an_answer(line):
            # The question was about a total, and the likeliest thing to type next is the right one.
            self._say("That is taken as no.")
            self._press("no")
        if self._frame.question:
            self._answer(line)
        elif command:
            if command == "hint on":
                self._narrator.forget_the_hint()
            self._press(command)
        elif not self._frame.view.over or self._sitting.table.real_dice:
            for intent in self._lines.intents(" ".join(text.split()), self._frame.view):
                if not self._press(intent):
                    break

    def _explain_what_to_type(self) -> None:
        """List the commands, unless the player has just had them, or is past needing them and wants less said."""
        words = commands.what_to_type(self._sitting, self._frame)
        can_do_without = self._narrator.is_brief and not self._sitting.viewer.novice
        if can_do_without or words in self.session.explained:
            self.session.say("Type help for the commands.")
        else:
            self.session.explained.add(words)
            self.session.say(words)

    def _tell_the_score(self) -> None:
        """Say all that there is to know about how the game stands, even in brief."""
        self._say(*self._lines.score(self._frame.view), f"This game is {self._terms}.")
        self._narrator.forget_the_hint()
        self._ask(in_full=True)

    def _answer(self, line: str) -> None:
        if intent := self._other_answer_in(line):
            self._press(intent)
            return
        if line not in (*_YES, *_NO):
            self._say("That is taken as no.")
        self._press("yes" if line in _YES else "no")

    def _is_an_answer(self, line: str) -> bool:
        return line in (*_YES, *_NO) or bool(self._other_answer_in(line))

    def _other_answer_in(self, line: str) -> str:
        """Return the intent of the answer, other than yes or no, that a line gives. It is empty if there is none."""
        meant = [choice for choice in self._other_answers() if line and _word_for(choice).startswith(line)]
        return meant[0].intent if meant else ""

    def _other_answers(self) -> list[Action]:
        """List what the open question takes besides yes and no."""
        choices = self._frame.question.choices if self._frame.question else ()
        return [choice for choice in choices if choice.intent not in ("yes", "no")]

    def _press(self, intent: str) -> bool:
        """Carry out one intent, and say whether the rest of its line still makes sense."""
        sitting = self._sitting
        seen_before = sitting.flow.seen
        try:
            effect = sitting.press(intent)
        except Stale as stale:
            self._say(str(stale))
            self._catch_up()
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
        self._catch_up()
        if self._frame.question or self._frame.view.over:
            return False
        return sitting.flow.types_ahead or sitting.flow.seen == seen_before

    def _go(self, where: Place) -> None:
        session, sitting = self.session, self._sitting
        match where:
            case "leave":
                if not sitting.game.over:
                    session.say("Your game is saved.")
                session.pop()
            case "help":
                session.show(sitting.game.help())
                session.say(
                    commands.what_to_type(sitting, self._frame), settings.how_much_is_said(session.visit)
                )
            case "share":
                session.show(shared_as(sitting))
            case "check":
                session.show(sitting.dice_check())
            case "sheet":
                session.show(sheet_page(sitting))
            case "players" | "latecomer" | "save" | "messages" | "pause" | "versus":
                session.open(side_trip(sitting, where, self._play.link))
            case "chart":
                if self._lines.PICTURE:
                    session.show(self._lines.PICTURE)
            case "replay":
                session.say(*narration(sitting.game.as_played(), sitting.viewer))
            case "practise":
                go_to_practice(session, sitting, self._review)
            case "review":
                if self._review:
                    self._show_review(self._review)
                else:
                    session.open(sitting.review(self._show_review))
            case "again" | "rival" | "cancel":
                pass  # The sitting has seen to it, and `tick` follows on to any new game.

    def _catch_up(self) -> None:
        """Take in what has happened since the last frame. It is told before anything else is said."""
        self._frame = self._sitting.frame()
        self._narrator.note(self._frame.steps)
        if self._frame.steps:  # A score pad can be corrected after its end, or go on.
            self._has_told_the_ending = False
        if self._terms != self._sitting.terms_in_words:
            self._terms = self._sitting.terms_in_words
            self._tell_of_new_terms()

    def _tell_of_new_terms(self) -> None:
        only_the_aids_have_gone = self._frame.view.over and self._sitting.table.row.terms.aids
        if self._sitting.table.real_dice:
            self._say(f"{self._terms.capitalize()}.")
        elif not only_the_aids_have_gone:
            self._say(f"This game is now {self._terms}.")

    def _tell_news(self) -> None:
        """Tell of any change around the game, such as a player who has gone or come back."""
        sitting = self._sitting
        presence = sitting.presence
        if presence.news == self._news:
            return
        self._news = presence.news
        if str(presence):
            self._say(str(presence))
        elif sitting.in_company and not sitting.game.over:
            self._say("Play goes on.")

    def _ask(self, *, in_full: bool = False) -> None:
        """Say what the player can do now."""
        self._narrator.tell_the_moves()
        frame = self._frame
        if frame.question:
            others = [
                f'Or answer "{_word_for(choice)}" ({choice.label}).' for choice in self._other_answers()
            ]
            self._say(" ".join([frame.question.text, *others]))
        elif self._sitting.awaits_the_computer:
            return
        elif not frame.view.over:
            self._narrator.prompt(frame, in_full=in_full)
        elif self._has_told_the_ending:
            self._say(self._what_to_type_at_the_end())
        else:
            self._tell_the_ending()

    def _tell_the_ending(self) -> None:
        sitting = self._sitting
        self._has_told_the_ending = True
        self._say(*self._lines.prompt(self._frame.view))
        self._say(*sitting.ending.lines)
        self._narrator.offer_brief()  # Some games are never long-winded enough to have brought it up.
        if lines_to_share := sitting.daily_lines:
            self._say("\nTo share:", *lines_to_share)
        if sitting.game.solved and self._frame.offers("review") and not sitting.table.real_dice:
            self.session.open(sitting.review(self._give_verdict))
        else:
            self._say(self._what_to_type_at_the_end())

    def _give_verdict(self, review: Review) -> None:
        self._review = review
        sitting = self._sitting
        verdict = "" if sitting.ending.is_a_win else review.verdict(sitting.own)
        if verdict and len(sitting.viewer.seats) > 1:
            verdict = f"{sitting.game.names[sitting.own]}: {verdict}"
        self._say(verdict, self._what_to_type_at_the_end())

    def _show_review(self, review: Review) -> None:
        self.session.show(review.page(self._sitting.own))
        if not self._review:  # It has come after a wait, and the prompt has not been given.
            self.session.say(self._what_to_type_at_the_end())

    def _what_to_type_at_the_end(self) -> str:
        return commands.what_to_type_at_the_end(self._sitting, self._frame)

    def _say(self, *paragraphs: str) -> None:
        self._narrator.say(*paragraphs)


def _word_for(answer: Action) -> str:
    """Return what to type for an answer: its label's first word, unless that is only a yes."""
    word = answer.label.split()[0].rstrip(",")
    return answer.intent.split()[0] if word in _YES else word


def narration(game: AnyGame, viewer: Viewer) -> list[str]:
    """Tell a whole game in words, a line for each move, and then how it stands."""
    lines = looks.lines(game.kind)
    views = [game.view(number, viewer) for number in range(len(game.states))]
    moves = [f"{view.number}. {view.spoken}" for view in views[1:]]
    ending = [*lines.score(views[-1]), *lines.prompt(views[-1])]
    return moves + [line for line in ending if line]
