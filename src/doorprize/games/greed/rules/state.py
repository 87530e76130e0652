"""The state of a game of Greed, and the one function that applies a move to it."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from doorprize.games.errors import IllegalMove, UnreadableMove
from doorprize.games.words import count

from .banking import forced_to_play_on, too_few_points
from .position import Position, Rest, rest_of
from .ruleset import BUSTS, Rules
from .scoring import Dice, Hand, keeps, packed, parse_dice, parse_points, spaced, without

Verb = Literal["throw", "keep", "bank", "inherit", "resign", "total", "bust"]


class Side(NamedTuple):
    """How one seat has fared."""

    score: int = 0
    turns: int = 0
    best_turn: int = 0
    last_turn: int = 0  # It is 0 after a bust.
    busts: int = 0  # Only those in a row count.


class Inheritance(NamedTuple):
    """What a bank leaves for the next player to carry on with, under the house rule `piggyback`."""

    points: int
    hand: Hand
    kept: Dice


class State(NamedTuple):
    """A game at one moment. The *mover* is the player whose turn it is."""

    rules: Rules
    sides: tuple[Side, ...] = (Side(), Side())
    seat: int = 0  # The mover's seat. The starter has seat 0.
    turn: int = 0  # The points of this turn, which are not yet banked.
    hand: Hand = Hand()
    dice: Dice = ()  # A scoring throw from which nothing has been kept yet.
    kept: Dice = ()  # The dice set aside since all were last thrown, in the order kept.
    over: bool = False
    resigned: tuple[int, ...] = ()  # The seats that have given up, the earliest first.
    throws: int = 0  # Everyone's throws are counted together, and each is drawn by its number.
    first_to_target: int | None = None  # The seat that began the ending, by banking the target.
    inheritance: Inheritance | None = None  # What the mover may inherit.
    inherited: bool = False  # The mover has inherited, and has yet to throw those dice.

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple([side.score for side in self.sides])

    @property
    def playing(self) -> list[int]:
        """The seats that have not given up."""
        return [seat for seat in range(len(self.sides)) if seat not in self.resigned]

    @property
    def places(self) -> list[int]:
        """Each seat's place, counted from 1. Level scores share a place, and whoever gave up first is last."""
        scores_in_play = [self.sides[seat].score for seat in self.playing]
        places = []
        for seat, side in enumerate(self.sides):
            if seat in self.resigned:
                places.append(len(self.sides) - self.resigned.index(seat))
            else:
                players_ahead = sum(score > side.score for score in scores_in_play)
                places.append(1 + players_ahead)
        return places

    @property
    def winner(self) -> int | None:
        """The winning seat. It is None until the game is over, and if first place is shared."""
        if not self.over:
            return None
        places = self.places
        return places.index(1) if places.count(1) == 1 else None

    @property
    def last_chance(self) -> bool:
        """Has someone reached the target, so that this is the mover's last turn?"""
        return self.first_to_target is not None or max(self.scores) >= self.rules.target

    @property
    def them(self) -> int:
        """The best score among the mover's rivals."""
        return self._best_rival.score

    @property
    def _best_rival(self) -> Side:
        best = None
        for seat, side in enumerate(self.sides):
            is_rival = seat != self.seat and seat not in self.resigned
            if is_rival and (best is None or side.score > best.score):
                best = side
        return Side() if best is None else best

    @property
    def seats_to_come(self) -> list[int]:
        """The seats that still get a turn after this one, if the ending has begun or this turn begins it."""
        if self.rules.ending == "at-once":
            return []
        # The game is over when the dice come round to this seat.
        stop = self._seat_that_began_the_ending if self.rules.ending == "last-chance" else 0
        seats = []
        seat = (self.seat + 1) % len(self.sides)
        while seat != stop:
            if seat not in self.resigned:
                seats.append(seat)
            seat = (seat + 1) % len(self.sides)
        return seats

    @property
    def _seat_that_began_the_ending(self) -> int:
        """If nobody has begun it yet, the mover is supposed to do so in this turn."""
        if not self.last_chance:
            return self.seat
        if self.first_to_target is not None:
            return self.first_to_target
        # A position that was set up has no history. Those who are still to come are all under the target.
        in_turn: list[int] = [*range(self.seat + 1, len(self.sides)), *range(self.seat + 1)]
        return next(seat for seat in in_turn if self.scores[seat] >= self.rules.target)

    @property
    def position(self) -> Position:
        """The game as the mover sees it."""
        scores = self.scores
        rival = self._best_rival
        rest = None
        if len(scores) > 2:
            busts = tuple([side.busts for side in self.sides])
            rest = Rest(self.last_chance, tuple(self.seats_to_come), tuple(self.playing), busts)
        return Position(
            rules=self.rules,
            seat=self.seat,
            you=scores[self.seat],
            them=rival.score,
            turn=self.turn,
            held=self.hand.held,
            dice=self.dice,
            scores=scores,
            busts=self.sides[self.seat].busts,
            their_busts=rival.busts,
            _rest=rest,
        )


def state_at(position: Position) -> State:
    """Set up a game at this position. If its throw is a bust, the turn has already moved on."""
    rest = rest_of(position)
    sides = []
    for seat, score in enumerate(position.scores):
        busts = position.busts if seat == position.seat else position.their_busts
        sides.append(Side(score, busts=rest.busts[seat] if rest else busts))
    hand = Hand(len(position.dice), position.held)
    before_the_throw = State(position.rules, tuple(sides), position.seat, position.turn, hand)
    return _throw(before_the_throw, position.dice)._replace(throws=0)


@lru_cache(maxsize=2048)
def parse(move: str) -> tuple[Verb, Dice]:
    """Split a move into its verb and numbers: the dice of a throw or keep, the seat that resigns, or a total."""
    match move.lower().split():
        case ["throw", *dice]:
            return "throw", parse_dice("".join(dice))
        case ["keep", *dice]:
            return "keep", parse_dice("".join(dice))
        case ["bank"]:
            return "bank", ()
        case ["bust"]:
            return "bust", ()
        case ["inherit"]:
            return "inherit", ()
        case ["resign", seat] if re.fullmatch("[0-7]", seat):
            return "resign", (int(seat),)
        case ["total", points] if re.fullmatch("[0-9]{1,6}", points):
            return "total", (int(points),)
    raise UnreadableMove(
        "A move in Greed is 'throw DICE', 'keep DICE', 'bank', 'inherit' or 'resign SEAT'; "
        "or on a score pad, 'total N' or 'bust'."
    )


def moves_of(keep: Dice, then: str) -> list[str]:
    """Write a decision as moves. A throw is the bare word "throw", since its dice are not yet known."""
    if keep:
        return [f"keep {packed(keep)}", then]
    return [then]


def apply(state: State, move: str) -> State:
    """Return the state after a move, or raise `UnreadableMove` or `IllegalMove`."""
    verb, numbers = parse(move)
    if state.over:
        raise IllegalMove("The game is over.")
    if verb == "throw":
        return _throw(state, numbers)
    if verb == "keep":
        return _keep(state, numbers)
    if verb == "bank":
        return _bank(state)
    if verb == "inherit":
        return _inherit(state)
    if verb == "total":
        return _enter_total(state, numbers[0])
    if verb == "bust":
        return _end_turn(state, banked=0)
    return _resign(state, numbers[0])


def _throw(state: State, dice: Dice) -> State:
    if state.dice:
        raise IllegalMove("Keep at least one scoring die before throwing again.")
    if len(dice) != state.hand.dice:
        raise IllegalMove(f"The throw must be of {count(state.hand.dice, 'die', 'dice')}, not {len(dice)}.")
    kept = () if len(dice) == state.rules.dice else state.kept
    state = state._replace(dice=dice, kept=kept, throws=state.throws + 1, inheritance=None, inherited=False)
    if keeps(state.rules, dice, state.hand.held):
        return state
    return _end_turn(state, banked=0)


def _keep(state: State, keep: Dice) -> State:
    if not state.dice:
        raise IllegalMove("There are no dice to keep. Throw first: you keep dice once after each throw.")
    if without(state.dice, keep) is None:
        raise IllegalMove(f"The throw was {spaced(state.dice)}, which does not hold {spaced(keep)}.")
    points = keeps(state.rules, state.dice, state.hand.held).get(keep)
    if points is None:
        raise IllegalMove(f"Every die kept must score, and in {spaced(keep)} not all do.")
    hand = state.hand.after(state.rules, keep)
    return state._replace(turn=state.turn + points, hand=hand, dice=(), kept=state.kept + keep)


def _bank(state: State) -> State:
    rules = state.rules
    if state.inherited:
        raise IllegalMove("You must throw the dice that you inherited before you bank.")
    all_scored = len(state.kept) == rules.dice
    if refusal := forced_to_play_on(rules, keeps_none=bool(state.dice), all_scored=all_scored):
        raise IllegalMove(refusal)
    return with_inheritance(state, _bank_points(state, state.turn))


def with_inheritance(before: State, after: State) -> State:
    """Offer the turn that has just been banked to the next player, if they may inherit it."""
    if after.rules.piggyback and not after.over and after.sides[after.seat].score > 0:
        return after._replace(inheritance=Inheritance(before.turn, before.hand, before.kept))
    return after


def _enter_total(state: State, total: int) -> State:
    """Bank a whole turn that was written on a score pad without its dice."""
    if state.inherited and total <= state.turn:
        raise IllegalMove(f"This turn already has {state.turn:,}. Give its whole total.")
    return _bank_points(state, parse_points(total, "That total"))


def _bank_points(state: State, points: int) -> State:
    if refusal := too_few_points(state.rules, state.sides[state.seat].score, points):
        raise IllegalMove(refusal)
    return _end_turn(state, banked=points)


def _inherit(state: State) -> State:
    if not state.rules.piggyback:
        raise IllegalMove("These rules do not let you inherit another player's turn.")
    if not state.inheritance:
        raise IllegalMove("You can inherit only the dice of a bank just made, with your score above 0.")
    points, hand, kept = state.inheritance
    return state._replace(turn=points, hand=hand, kept=kept, inheritance=None, inherited=True)


def _resign(state: State, seat: int) -> State:
    if seat not in state.playing:
        raise IllegalMove(f"Seat {seat} is not playing. Those that are: {spaced(state.playing)}.")
    state = state._replace(resigned=(*state.resigned, seat))
    if len(state.playing) == 1:
        return _next_turn(state, over=True)
    if seat == state.seat:
        return _next_turn(state, over=state.last_chance and not state.seats_to_come)
    return state


def _end_turn(state: State, banked: int) -> State:
    """End the mover's turn with so many points banked. A bust banks 0."""
    sides = list(state.sides)
    side = _side_after_turn(state.rules, sides[state.seat], banked)
    sides[state.seat] = side

    ending_has_begun = state.last_chance
    first_to_target = state.first_to_target
    if not ending_has_begun and side.score >= state.rules.target:
        ending_has_begun = True
        first_to_target = state.seat
    over = ending_has_begun and not state.seats_to_come
    return _next_turn(state._replace(sides=tuple(sides), first_to_target=first_to_target), over=over)


def _side_after_turn(rules: Rules, side: Side, banked: int) -> Side:
    score = side.score + banked
    busts = 0 if banked else side.busts + 1
    if rules.three_busts and busts == BUSTS:
        floor = min(score, rules.lowest)  # A score pad may have been told of a score below the lowest.
        score = max(score - rules.three_busts, floor)
        busts = 0
    best_turn = max(side.best_turn, banked)
    return Side(score, side.turns + 1, best_turn, last_turn=banked, busts=busts)


def _next_turn(state: State, *, over: bool) -> State:
    """Hand all the dice to the next player who has not given up."""
    seat = (state.seat + 1) % len(state.sides)
    while seat in state.resigned:
        seat = (seat + 1) % len(state.sides)
    return State(
        state.rules,
        state.sides,
        seat,
        hand=Hand(state.rules.dice),
        over=over,
        resigned=state.resigned,
        throws=state.throws,
        first_to_target=state.first_to_target,
    )
