"""A whole sprint. Par is shown as a second player, who takes each turn just after the first has."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from doorprize.games.errors import Refusal
from doorprize.games.game import Result, Viewer
from doorprize.games.page import Heading, Json, Page
from doorprize.games.score_sheet import ScoreSheet
from doorprize.games.voice import Voice

from ..game import Greed
from ..help import about_the_dice
from ..narration import view_after
from ..rules.odds import average_turns, has_average_turns
from ..rules.ruleset import STANDARD
from ..rules.scoring import packed
from ..rules.state import Side, State, parse
from ..view import View
from . import par, rules, turns
from .rules import TURNS, turns_played
from .turns import Played, Turn

TITLE = "Sprint"
NO_STARTER = -1


class Sprint(Greed):
    kind = "greed-sprint"
    seating = range(1, 2)

    _secret: bytes | None = None

    def start(self, house_rules: object) -> State:
        super().start(house_rules)
        if not self.standard:
            raise Refusal("The sprint has no house rules. Leave 'rules' out.")
        self.title = TITLE
        return rules.START

    def apply(self, state: State, move: str) -> State:
        return rules.apply(state, move)

    def by_chance(self, secret: bytes) -> str:
        return f"throw {packed(rules.next_throw(secret, self.state))}"

    def unprompted(self) -> Sequence[str]:
        return []

    def tip(self, number: int, seats: tuple[int, ...]) -> str:
        return super().tip(number, seats) if number else ""  # Greed's first tip is about its target.

    def learn_the_secret(self, secret: bytes) -> None:
        self._secret = secret

    @cached_property
    def played_for_par(self) -> Played | None:
        """Par's whole sprint, which must be shown only as far as the player has got. It needs the secret."""
        return par.play(self._secret) if self._secret else None

    @cached_property
    def _pars_turns(self) -> list[Turn]:
        return self.played_for_par.turns if self.played_for_par else []

    def played(self, name: str = "") -> Played:
        return Played(name or self.names[0], self.moves, self.states)

    @property
    def finished(self) -> bool:
        """Have all the turns been played?"""
        return turns_played(self.state) == TURNS

    @property
    def score(self) -> int:
        return self.state.sides[0].score

    def par_after(self, state: State) -> Side | None:
        """Return how par stands after as many turns as the player has had. It is None if the secret is not known."""
        if not self._secret:
            return None
        played = turns_played(state)
        return self._pars_turns[played - 1].after if played else Side()

    def against_par(self) -> str:
        """Compare the score with par's, such as "200 more than par". It is empty if par is not known."""
        pars = self.par_after(self.state)
        if pars is None:
            return ""
        lead = self.score - pars.score
        if not lead:
            return "level with par"
        return f"{lead:,} more than par" if lead > 0 else f"{-lead:,} short of par"

    def view(self, number: int, viewer: Viewer) -> View:
        state = self.states[number]
        before = self.states[max(number - 1, 0)]
        move = self.moves[number - 1] if number else None
        voice = Voice.of(self, number, viewer)
        # Greed would tell of a winner here, so it is told of the move as if play went on.
        view = view_after(number, before, move, state._replace(over=False, resigned=()), voice)
        view = view._replace(starter=NO_STARTER, turns_in_all=TURNS)
        pars = self.par_after(state)
        if pars is not None:
            view = view._replace(names=(*view.names, par.NAME), sides=(*view.sides, pars))
        if not number:
            view = view._replace(says=f"Ten turns. {par.EXPLAINED}")
        if pars is not None and view.event in ("bank", "bust"):
            pars_turn = f"banks {pars.last_turn:,}" if pars.last_turn else "busts"
            view = view._replace(says=f"{view.says} {par.NAME} {pars_turn}.")
        if state.over:
            return self._at_the_end(view, voice, pars)
        if view.prompt and not state.turn:
            turn = turns_played(state) + 1
            view = view._replace(prompt="The last turn." if turn == TURNS else f"Turn {turn} of {TURNS}.")
        return view

    def _at_the_end(self, view: View, voice: Voice, pars: Side | None) -> View:
        view = view._replace(to_move=None, mine=False, tone="final", cheer=False)
        if not self.finished:
            return view._replace(banner="GIVEN UP", prompt="A sprint that is given up has no score.")
        prompt = f"{voice.does(0, 'score')} {self.score:,}"
        if pars is None:
            return view._replace(banner="FINISHED!", prompt=f"{prompt}.")
        if self.score > pars.score:
            banner = "BETTER THAN PAR!"
        elif self.score == pars.score:
            banner = "LEVEL WITH PAR!"
        else:
            banner = "FINISHED!"
        prompt += f", which is {self.against_par()}."
        return view._replace(
            banner=banner, prompt=prompt, cheer=bool(voice.seats) and self.score >= pars.score
        )

    def score_sheet(self, number: int) -> ScoreSheet:
        own = Played(self.names[0], self.moves[:number], self.states[: number + 1]).turns
        players = [(self.names[0], own)]
        if self._secret:
            players.append((par.NAME, self._pars_turns[: len(own)]))
        return turns.sheet(players, over=self.states[number].over)

    def results(self) -> list[Result]:
        faces = Counter(face for verb, thrown in map(parse, self.moves) if verb == "throw" for face in thrown)
        if not self.finished:
            return [Result(self.kind, won=0, faces=faces)]
        best_turn = self.state.sides[0].best_turn or None
        return [Result(self.kind, won=1, score=self.score, best_turn=best_turn, faces=faces)]

    def summary(self) -> Json:
        state = self.state
        return {
            "over": state.over,
            "score": self.score,
            "turns": turns_played(state),
            "turn_points": state.turn,
        }

    def help(self) -> Page:
        return Page(
            "How to play: the sprint",
            [
                "You have ten turns of Greed, and score what you bank. Any amount may be banked.",
                *about_the_dice(rules.RULES),
                Heading("The same dice for everyone"),
                "In Daily Greed and in a challenge, everyone gets the same first throw in each turn. They get the same "
                "later throws too, for as long as they throw as many dice. The highest score wins.",
                f"{par.EXPLAINED} It makes the choice that scores the most on average, and cannot see the dice ahead. "
                "So with a little luck you can beat it.",
            ],
        )

    @property
    def stored_rules(self) -> str:
        return ""

    @property
    def record_keys(self) -> Json:
        return {}

    @property
    def solved(self) -> bool:
        return True

    @property
    def warm(self) -> bool:
        return has_average_turns(STANDARD)

    def warm_up(self) -> None:
        average_turns(STANDARD)
