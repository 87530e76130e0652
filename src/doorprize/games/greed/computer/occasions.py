"""Finds the moments of a game that an opponent might remark on. Each is a true fact about the game."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from doorprize.games.banter import MaySay, Occasion
from doorprize.games.words import count

from ..rules.position import Position, ends
from ..rules.state import State, parse
from ..view import BIG_TURN
from .opponents import TEMPERS
from .voices import Cue

BIG_BUST = 700  # points lost
BAD_RUN = 3  # busts in a row
FAR_BEHIND = 2000  # points
CLOSE_CALL = 20  # points between throwing and banking, as a temper rates them
BOLD_STAKE = 500  # It is bold to throw `FEW_DICE` with this many points at stake.
FEW_DICE = 3  # It is playing safe to bank with more dice than this left.

Programs = Sequence[str | None]  # for each seat, the opponent in it if it is one that talks


def _occasion(seat: int, cue: Cue, figure: int = 0, dice: int = 0) -> Occasion:
    """Make an occasion whose lines have the `figure` for {n}, and so many `dice` for {dice}."""
    return Occasion(seat, cue, {"n": f"{figure:,}", "dice": count(dice, "die", "dice")})


class _Speakers(NamedTuple):
    """Who could speak of a move."""

    actor: int  # the seat that made it
    talkers: list[int]
    onlooker: int  # the talker whose turn it is to comment on other people

    def on_the_actor(self, if_own: Cue, if_anothers: Cue, figure: int) -> Occasion:
        """Let the actor speak of their own fortune if they can talk, and otherwise the onlooker."""
        if self.actor in self.talkers:
            return _occasion(self.actor, if_own, figure)
        return _occasion(self.onlooker, if_anothers, figure)


def occasions(
    number: int,
    programs: Programs,
    moves: Sequence[str],
    states: Sequence[State],
    may_say: MaySay,
) -> Iterator[Occasion]:
    """Yield the occasions that this move gives, the most important first.

    A close call is slow to spot, so it is looked for only if that seat `may_say` so.
    """
    before = states[number - 1]
    state = states[number]
    verb, _ = parse(moves[number - 1])
    talkers = [seat for seat in state.playing if programs[seat]]
    if not talkers or verb == "resign":
        return
    actor = before.seat
    speakers = _Speakers(actor, talkers, onlooker=talkers[number % len(talkers)])
    if state.over:
        yield _at_the_end(speakers, state)
    elif verb == "bank":
        yield from _after_a_bank(speakers, states, number)
    elif verb == "throw" and not state.dice:
        yield from _after_a_bust(speakers, before, state)
    elif verb == "throw" and actor in talkers:
        if may_say(actor, "torn") and is_close_call(programs[actor], state.position):
            yield _occasion(actor, "torn")
    elif verb == "keep" and actor in talkers and number < len(moves):
        yield from _after_a_keep(programs[actor], before.position, state, banks=moves[number] == "bank")


def _at_the_end(speakers: _Speakers, state: State) -> Occasion:
    seat = speakers.onlooker
    if state.winner is not None and state.winner in speakers.talkers:
        seat = state.winner
    best_rival = max(state.scores[rival] for rival in state.playing if rival != seat)
    gap = abs(state.scores[seat] - best_rival)
    if seat == state.winner:
        return _occasion(seat, "won", gap)
    return _occasion(seat, "lost" if gap else "drew", gap)


def _after_a_bust(speakers: _Speakers, before: State, state: State) -> Iterator[Occasion]:
    if before.turn >= BIG_BUST:
        yield speakers.on_the_actor("ouch", "pity", before.turn)
    busts = state.sides[speakers.actor].busts
    if busts >= BAD_RUN:
        yield speakers.on_the_actor("cold", "sympathy", busts)


def _after_a_bank(speakers: _Speakers, states: Sequence[State], number: int) -> Iterator[Occasion]:
    before = states[number - 1]
    state = states[number]
    actor = speakers.actor
    score = state.scores[actor]
    leads = score > before.them

    if leads and state.last_chance:
        if actor in speakers.talkers:
            yield _occasion(actor, "mark", score - before.them)
        elif state.seat in speakers.talkers:
            yield _occasion(state.seat, "chase", score - state.scores[state.seat])

    if leads and before.scores[actor] <= before.them:
        overtaken = next(
            seat for seat in state.playing if seat != actor and state.scores[seat] == before.them
        )
        gap = _widest_gap(states[:number], leader=overtaken, trailer=actor)
        if gap >= FAR_BEHIND and actor in speakers.talkers:
            yield _occasion(actor, "comeback", gap)
        elif gap >= FAR_BEHIND and overtaken in speakers.talkers:
            yield _occasion(overtaken, "caught", gap)

    banked = state.sides[actor].last_turn
    if banked >= BIG_TURN:
        yield speakers.on_the_actor("haul", "admire", banked)


def _widest_gap(states: Sequence[State], leader: int, trailer: int) -> int:
    """Return the furthest that the trailer has been behind the leader, since last being ahead."""
    widest = 0
    for state in reversed(states):
        gap = state.sides[leader].score - state.sides[trailer].score
        if gap < 0:
            break
        widest = max(widest, gap)
    return widest


def _after_a_keep(
    program: str | None, position: Position, state: State, *, banks: bool
) -> Iterator[Occasion]:
    # Only a free choice between banking and throwing is worth a remark.
    may_bank = state.turn >= position.rules.least_bank(position.you)
    if not may_bank or position.last_chance or ends(position, position.you + state.turn):
        return
    dice = state.hand.dice
    if banks:
        if dice > FEW_DICE:
            yield _occasion(state.seat, "safe", state.turn, dice)
        return
    if _throws_only_from_tilt(program, position):
        yield _occasion(state.seat, "tilt", position.busts)
    if dice <= FEW_DICE and state.turn >= BOLD_STAKE:
        yield _occasion(state.seat, "bold", state.turn, dice)


def _throws_only_from_tilt(program: str | None, position: Position) -> bool:
    """Would this opponent have banked here, but for its run of busts?"""
    if program not in TEMPERS:
        return False
    temper = TEMPERS[program]
    return temper.tilts(position) and temper(replace(position, busts=0)).then == "bank"


def is_close_call(program: str | None, position: Position) -> bool:
    """Does this opponent rate banking and throwing nearly alike? `perfect` has no temper, and never doubts."""
    if program not in TEMPERS:
        return False
    temper = TEMPERS[program]
    choices = position.choices
    banks = [choice for choice in choices if choice.then == "bank"]
    throws = [choice for choice in choices if choice.then == "throw"]
    if not banks:
        return False
    best_bank = max(temper.rate(position, banks))
    best_throw = max(temper.rate(position, throws))
    return abs(best_throw - best_bank) < CLOSE_CALL
