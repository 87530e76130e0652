"""The state of a game of Greed, and the one function that applies a move to it."""

import re
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from doorprize.games.errors import IllegalMove, UnreadableMove
from doorprize.games.words import count

from .position import Position, Rest
from .ruleset import BUSTS, Rules
from .scoring import Dice, Hand, keeps, packed, parse_dice, parse_points, spaced, without


class Side(NamedTuple):
    """How one seat has fared."""

    score: int = 0
    turns: int = 0
    best_turn: int = 0
    last_turn: int = 0  # 0 after a bust
    busts: int = 0  # running


class Inheritance(NamedTuple):
    """What a bank leaves for the next player to inherit."""

    points: int
    hand: Hand
    kept: Dice


class State(NamedTuple):
    rules: Rules
    sides: tuple[Side, ...] = (Side(), Side())
    seat: int = 0  # whose turn it is; the starter is seat 0
    turn: int = 0  # points gathered and not yet banked
    hand: Hand = Hand()
    dice: Dice = ()  # a scoring throw from which nothing has been kept yet
    kept: Dice = ()  # set aside, in the order kept, since all the dice were last thrown
    over: bool = False
    resigned: tuple[int, ...] = ()  # in order
    throws: int = 0  # by anyone: the secret gives each by its number
    first_home: int | None = None  # who set the ending off, by banking the target
    inheritance: Inheritance | None = None  # on offer to the mover
    inherited: bool = False  # and taken, with its dice yet to be thrown

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple([side.score for side in self.sides])

    @property
    def playing(self) -> list[int]:
        return [seat for seat in range(len(self.sides)) if seat not in self.resigned]

    @property
    def places(self) -> list[int]:
        """From 1. Level scores share a place, and whoever resigned first is last."""
        scores = [self.sides[seat].score for seat in self.playing]
        return [
            len(self.sides) - self.resigned.index(seat)
            if seat in self.resigned
            else 1 + sum(score > side.score for score in scores)
            for seat, side in enumerate(self.sides)
        ]

    @property
    def winner(self) -> int | None:
        return self.places.index(1) if self.over and self.places.count(1) == 1 else None

    @property
    def last_chance(self) -> bool:
        return self.first_home is not None or max(self.scores) >= self.rules.target

    @property
    def them(self) -> int:
        """The best score among the mover's rivals."""
        return max([self.sides[seat].score for seat in self.playing if seat != self.seat], default=0)

    @property
    def followers(self) -> list[int]:
        """Who has a turn after this one, if the ending has been set off or this turn does so."""
        if self.rules.ending == "at-once":
            return []
        home = self.seat if not self.last_chance else self.first_home
        home = self.scores.index(max(self.scores)) if home is None else home  # a position that was set up
        size, stop = len(self.sides), home if self.rules.ending == "last-chance" else 0
        onward = range(self.seat + 1, self.seat + 1 + (stop - self.seat - 1) % size)
        return [seat % size for seat in onward if seat % size not in self.resigned]

    @property
    def position(self) -> Position:
        scores, rivals = self.scores, [self.sides[seat] for seat in self.playing if seat != self.seat]
        best = max(rivals, key=attrgetter("score"), default=Side())
        rest = Rest(self.last_chance, tuple(scores[n] for n in self.followers)) if len(scores) > 2 else None
        return Position(
            rules=self.rules,
            seat=self.seat,
            you=scores[self.seat],
            them=best.score,
            turn=self.turn,
            held=self.hand.held,
            dice=self.dice,
            scores=scores,
            busts=self.sides[self.seat].busts,
            their_busts=best.busts,
            _rest=rest,
        )


def state_at(position: Position) -> State:
    """If its throw is a bust, the turn has ended."""
    rivals = [position.their_busts] * len(position.scores)
    busts = (*rivals[: position.seat], position.busts, *rivals[position.seat + 1 :])
    sides = tuple(Side(score, busts=run) for score, run in zip(position.scores, busts, strict=True))
    state = State(
        position.rules, sides, position.seat, position.turn, Hand(len(position.dice), position.held)
    )
    return _throw(state, position.dice)._replace(throws=0)


@lru_cache(maxsize=2048)
def parse(move: str) -> tuple[str, Dice]:
    """A move's verb and numbers: the dice of a throw or keep, the seat that resigns, or a turn's total."""
    verb, *rest = move.lower().split() or [""]
    if verb in ("throw", "keep"):
        return verb, parse_dice("".join(rest))
    if verb in ("bank", "bust", "inherit") and not rest:
        return verb, ()
    if verb in ("resign", "total") and re.fullmatch(
        "[0-7]" if verb == "resign" else "[0-9]{1,6}", " ".join(rest)
    ):
        return verb, (int(rest[0]),)
    raise UnreadableMove(
        "A move in Greed is 'throw DICE', 'keep DICE', 'bank', 'inherit' or 'resign SEAT'; "
        "or on a score pad, 'total N' or 'bust'."
    )


def moves_of(keep: Dice, then: str) -> list[str]:
    """A decision as moves. Its throw has no dice yet."""
    return [f"keep {packed(keep)}", then] if keep else [then]


def apply(state: State, move: str) -> State:
    verb, numbers = parse(move)
    if state.over:
        raise IllegalMove("The game is over.")
    if verb == "throw":
        return _throw(state, numbers)
    if verb == "keep":
        return _keep(state, numbers)
    if verb == "bank":
        return _pass(state)
    if verb == "inherit":
        return _inherit(state)
    if verb == "total" and state.inherited and numbers[0] <= state.turn:
        raise IllegalMove(f"This turn already has {state.turn:,}. Give its whole total.")
    if verb == "total":
        return _bank(state, parse_points(numbers[0], "That total"))
    return _end_turn(state, 0) if verb == "bust" else _resign(state, numbers[0])


def bank_refusal(rules: Rules, score: int, points: int) -> str | None:
    least = rules.least_bank(score)
    if points >= least:
        return None
    if score <= 0 and least == rules.opening:
        return f"You need {least:,} to open: {least - points:,} more."
    if least == rules.minimum_bank:
        return f"Every bank must be at least {least:,}: {least - points:,} more."
    return f"There is nothing to bank yet. You need at least {least}."


def hot_refusal(rules: Rules, *, keeps_none: bool, all_scored: bool) -> str | None:
    if rules.hot_dice == "must" and all_scored:
        return f"All {rules.all_dice} have scored, so you must throw them again before you bank."
    return (
        "Take at least one scoring die before you bank." if rules.hot_dice == "must" and keeps_none else None
    )


def _pass(state: State) -> State:
    rules, all_scored = state.rules, len(state.kept) == state.rules.dice
    if state.inherited:
        raise IllegalMove("You must throw the dice that you inherited before you bank.")
    if refusal := hot_refusal(rules, keeps_none=bool(state.dice), all_scored=all_scored):
        raise IllegalMove(refusal)
    banked = _bank(state, state.turn)
    offered = rules.piggyback and not banked.over and banked.sides[banked.seat].score > 0
    return banked._replace(inheritance=Inheritance(state.turn, state.hand, state.kept)) if offered else banked


def _inherit(state: State) -> State:
    if not state.rules.piggyback:
        raise IllegalMove("These rules have no piggybacking.")
    if not state.inheritance:
        raise IllegalMove("To inherit, you need a score above 0, and a bank just made whose dice are known.")
    points, hand, kept = state.inheritance
    return state._replace(turn=points, hand=hand, kept=kept, inheritance=None, inherited=True)


def _throw(state: State, dice: Dice) -> State:
    if state.dice:
        raise IllegalMove("Keep at least one scoring die before throwing again.")
    if len(dice) != state.hand.dice:
        raise IllegalMove(f"The throw must be of {count(state.hand.dice, 'die', 'dice')}, not {len(dice)}.")
    kept = () if len(dice) == state.rules.dice else state.kept
    state = state._replace(dice=dice, kept=kept, throws=state.throws + 1, inheritance=None, inherited=False)
    return state if keeps(state.rules, dice, state.hand.held) else _end_turn(state, 0)


def _keep(state: State, keep: Dice) -> State:
    if not state.dice:
        raise IllegalMove("There is no throw to keep from: one keep at most follows a throw.")
    if without(state.dice, keep) is None:
        raise IllegalMove(f"The throw was {spaced(state.dice)}, which does not hold {spaced(keep)}.")
    points = keeps(state.rules, state.dice, state.hand.held).get(keep)
    if points is None:
        raise IllegalMove(f"Every die kept must score, and in {spaced(keep)} not all do.")
    hand = state.hand.after(state.rules, keep)
    return state._replace(turn=state.turn + points, hand=hand, dice=(), kept=state.kept + keep)


def _bank(state: State, points: int) -> State:
    if refusal := bank_refusal(state.rules, state.sides[state.seat].score, points):
        raise IllegalMove(refusal)
    return _end_turn(state, points)


def _resign(state: State, seat: int) -> State:
    if seat not in state.playing:
        raise IllegalMove(f"Seat {seat} is not playing. Those that are: {spaced(state.playing)}.")
    state = state._replace(resigned=(*state.resigned, seat))
    over = len(state.playing) == 1 or (seat == state.seat and state.last_chance and not state.followers)
    return _pass_the_dice(state, over=over) if over or seat == state.seat else state


def _end_turn(state: State, banked: int) -> State:
    seat, side = state.seat, state.sides[state.seat]
    score, busts = side.score + banked, 0 if banked else side.busts + 1
    if state.rules.three_busts and busts == BUSTS:
        score, busts = max(score - state.rules.three_busts, state.rules.lowest), 0
    side = Side(score, side.turns + 1, max(side.best_turn, banked), banked, busts)
    home = seat if side.score >= state.rules.target and not state.last_chance else state.first_home
    over = (home is not None or state.last_chance) and not state.followers
    sides = (*state.sides[:seat], side, *state.sides[seat + 1 :])
    return _pass_the_dice(state._replace(sides=sides, first_home=home), over=over)


def _pass_the_dice(state: State, *, over: bool) -> State:
    following = next((seat for seat in state.playing if seat > state.seat), state.playing[0])
    rules, sides, *_ = state
    return State(
        rules,
        sides,
        following,
        0,
        Hand(rules.dice),
        (),
        (),
        over,
        state.resigned,
        state.throws,
        state.first_home,
    )
