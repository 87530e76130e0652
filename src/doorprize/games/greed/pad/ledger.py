"""All that a score pad knows at one moment, and so whose turn it is and whether the game is over."""

from typing import Literal, NamedTuple

from doorprize.games.entries import Entries

from ..rules.scoring import Hand
from ..rules.state import State


class Ledger(NamedTuple):
    """A seat keeps its number for the whole game, however the order of play changes."""

    state: State  # the scores, who has left, and the turn in progress
    names: tuple[str, ...]
    order: tuple[int, ...]
    target: int  # It need not be that of the rules. With 0, the players will say when the game is over.
    original_names: tuple[str, ...] = ()  # those that the seats had before any renaming
    checks_totals: bool = True
    entries: Entries = Entries()
    round_number: int = 1
    done: frozenset[int] = frozenset()  # the seats whose turn in this round is past
    closer: int | None = None  # the seat that began the ending, by reaching the target
    last_turns: frozenset[int] = frozenset()  # the seats that the ending still owes a turn
    playing_on: bool = False  # The players have chosen to go on past the end.
    stopped: Literal["", "ended", "discarded"] = ""  # by the players' own word

    @property
    def playing(self) -> list[int]:
        """The seats that have not left, in the order of play."""
        return [seat for seat in self.order if seat not in self.state.resigned]

    @property
    def round_has_begun(self) -> bool:
        return bool(self.done or self.state.dice or self.state.turn)

    @property
    def to_come(self) -> list[int]:
        """The seats whose turn in this round is not yet past, in the order in which they will have it."""
        waiting = [seat for seat in self.playing if seat not in self.done]
        if self.round_has_begun:  # A change of order does not take the turn from whoever has it.
            waiting.sort(key=lambda seat: seat != self.state.seat)
        return waiting

    @property
    def rounds(self) -> int:
        """How many rounds the sheet has. One that the game's end left empty is not counted."""
        if self.state.over and not self.done:
            return self.round_number - 1
        return self.round_number

    def rounds_past(self, seat: int) -> int:
        """Count the rounds that a seat has played or missed."""
        is_to_come = seat in self.playing and seat not in self.done and not self.state.over
        return self.rounds - 1 if is_to_come else self.rounds

    def with_state(self, state: State) -> "Ledger":
        return self._replace(state=state)


def settled(ledger: Ledger) -> Ledger:
    """After any change, work out afresh whether the game is ending or over, and whose turn it is."""
    ledger = _with_the_ending(ledger)
    is_over_by_the_rules = ledger.closer is not None and not ledger.last_turns
    if ledger.stopped or is_over_by_the_rules or len(ledger.playing) == 1:
        return ledger.with_state(new_turn(ledger.state, ledger.state.seat)._replace(over=True))

    if not _next_movers(ledger):
        ledger = ledger._replace(round_number=ledger.round_number + 1, done=frozenset())
    mover = _next_movers(ledger)[0]
    if mover == ledger.state.seat and not ledger.state.over:
        return ledger
    return ledger.with_state(new_turn(ledger.state, mover))


def new_turn(state: State, seat: int) -> State:
    """Hand all the dice to this seat."""
    hand = Hand(state.rules.dice)
    return State(state.rules, state.sides, seat, hand=hand, resigned=state.resigned, throws=state.throws)


def _next_movers(ledger: Ledger) -> list[int]:
    if ledger.closer is None:
        return ledger.to_come
    return [seat for seat in ledger.to_come if seat in ledger.last_turns]


def _with_the_ending(ledger: Ledger) -> Ledger:
    """Begin the ending, go on with it, or call it off if a correction has put its closer back under the target."""
    scores = ledger.state.scores
    has_an_end = ledger.target and not ledger.playing_on
    if has_an_end and ledger.closer is not None and scores[ledger.closer] >= ledger.target:
        return ledger._replace(last_turns=ledger.last_turns.intersection(ledger.playing))

    leader = max(ledger.playing, key=lambda seat: scores[seat])
    if has_an_end and scores[leader] >= ledger.target:
        return ledger._replace(closer=leader, last_turns=frozenset(_owed_a_turn(ledger, leader)))
    return ledger._replace(closer=None, last_turns=frozenset())


def _owed_a_turn(ledger: Ledger, closer: int) -> list[int]:
    """List the seats that still get a turn, now that the closer is found to have reached the target."""
    ending = ledger.state.rules.ending
    if ending == "at-once":
        return []
    if ending == "equal-turns":
        return ledger.to_come if ledger.round_has_begun else []
    coming = ledger.to_come + ledger.playing  # the rest of this round, and then the next
    return coming[: coming.index(closer)]
