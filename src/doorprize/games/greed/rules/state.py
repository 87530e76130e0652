"""The state of a game of Greed, and the one function that applies a move to it."""

from typing import NamedTuple

from doorprize.games.errors import IllegalMove, UnreadableMove
from doorprize.games.words import count

from .position import Position
from .ruleset import DICE, Rules
from .scoring import Dice, Hand, keeps, packed, parse_dice, spaced, without


class Side(NamedTuple):
    """How one seat has fared."""

    score: int = 0
    turns: int = 0
    best_turn: int = 0
    last_turn: int = 0  # 0 after a bust


class State(NamedTuple):
    rules: Rules
    sides: tuple[Side, Side] = (Side(), Side())
    seat: int = 0  # whose turn it is; the starter is seat 0
    turn: int = 0  # points gathered and not yet banked
    hand: Hand = Hand()
    dice: Dice = ()  # a scoring throw from which nothing has been kept yet
    kept: Dice = ()  # set aside, in the order kept, since all six were last thrown
    over: bool = False
    resigned: int | None = None
    throws: int = 0  # by anyone: the secret gives each by its number

    @property
    def scores(self) -> tuple[int, int]:
        return self.sides[0].score, self.sides[1].score

    @property
    def winner(self) -> int | None:
        if self.resigned is not None:
            return 1 - self.resigned
        first, second = self.scores
        return int(second > first) if self.over and first != second else None

    @property
    def last_chance(self) -> bool:
        return self.sides[1 - self.seat].score >= self.rules.target

    @property
    def position(self) -> Position:
        return Position(
            rules=self.rules,
            seat=self.seat,
            you=self.sides[self.seat].score,
            them=self.sides[1 - self.seat].score,
            turn=self.turn,
            held=self.hand.held,
            dice=self.dice,
        )


def parse(move: str) -> tuple[str, Dice]:
    """A move's verb and numbers: the dice of a throw or keep, or the seat that resigns."""
    verb, *rest = move.lower().split() or [""]
    if verb in ("throw", "keep"):
        return verb, parse_dice("".join(rest))
    if (verb, rest) in (("bank", []), ("resign", ["0"]), ("resign", ["1"])):
        return verb, tuple(map(int, rest))
    raise UnreadableMove("A move in Greed is 'throw DICE', 'keep DICE', 'bank', 'resign 0' or 'resign 1'.")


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
        return _bank(state)
    return State(state.rules, state.sides, state.seat, over=True, resigned=numbers[0])


def bank_refusal(rules: Rules, score: int, points: int) -> str | None:
    least = rules.least_bank(score)
    if points >= least:
        return None
    if not score and least == rules.opening:
        return f"You need {least:,} to open: {least - points:,} more."
    if least == rules.minimum_bank:
        return f"Every bank must be at least {least:,}: {least - points:,} more."
    return f"There is nothing to bank yet. You need at least {least}."


def _throw(state: State, dice: Dice) -> State:
    if state.dice:
        raise IllegalMove("Keep at least one scoring die before throwing again.")
    if len(dice) != state.hand.dice:
        raise IllegalMove(f"The throw must be of {count(state.hand.dice, 'die', 'dice')}, not {len(dice)}.")
    state = state._replace(dice=dice, kept=() if len(dice) == DICE else state.kept, throws=state.throws + 1)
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


def _bank(state: State) -> State:
    if refusal := bank_refusal(state.rules, state.sides[state.seat].score, state.turn):
        raise IllegalMove(refusal)
    return _end_turn(state, state.turn)


def _end_turn(state: State, banked: int) -> State:
    side, other = state.sides[state.seat], state.sides[1 - state.seat]
    side = Side(side.score + banked, side.turns + 1, max(side.best_turn, banked), banked)
    over = state.rules.ends(state.seat, side.score, other.score)
    sides = (other, side) if state.seat else (side, other)
    return State(state.rules, sides, 1 - state.seat, over=over, throws=state.throws)
