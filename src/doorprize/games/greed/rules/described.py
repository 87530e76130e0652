"""Reading the position that someone with real dice describes. Each fact is checked, whatever its type."""

from collections.abc import Iterable, Mapping, Sequence

from doorprize.games.errors import Refusal, quoted

from .position import SEATS, Position
from .ruleset import BUSTS, FACES, Rules
from .scoring import Hand, check_number_of_dice, parse_dice, parse_points
from .state import Side, State


def parse_position(
    rules: Rules,
    dice: str,
    *,
    seat: object,
    turn: object,
    held: object,
    you: object = 0,
    them: object = 0,
    scores: object = None,
    busts: object = 0,
    their_busts: object = 0,
) -> Position:
    """Read a position from every seat's `scores`, or if there are none, from the two of `you` and `them`."""
    if scores is None:
        mover = _parse_seat(seat, 2)
        named_scores = [("Your score", you), ("Their score", them)]
        if mover:
            named_scores.reverse()
    else:
        named_scores = _named_scores(scores)
        mover = _parse_seat(seat, len(named_scores))

    held_face = _parse_held(held)
    own_busts = _parse_busts(busts)
    rivals_busts = _parse_busts(their_busts)
    sides = [
        Side(_parse_score(rules, score, whose), busts=own_busts if number == mover else rivals_busts)
        for number, (whose, score) in enumerate(named_scores)
    ]
    points = parse_points(turn, "The turn's total")
    thrown = parse_dice(dice)
    state = State(rules, tuple(sides), mover, points, Hand(len(thrown), held_face), thrown)
    _check_it_is_not_over(state)
    _check_the_dice(state)
    return state.position


def _named_scores(scores: object) -> list[tuple[str, object]]:
    """Pair each score with what to call it in a message."""
    if isinstance(scores, str | bytes | Mapping) or not isinstance(scores, Iterable):
        raise Refusal(f"Give the scores as a list with one for each seat, not {quoted(scores)}.")
    given: Sequence[object] = list(scores)
    if not 2 <= len(given) <= len(SEATS):
        raise Refusal(f"Give a score for each of 2 to {len(SEATS)} seats, not for {len(given)}.")
    return [(f"The {word} seat's score", score) for word, score in zip(SEATS, given, strict=False)]


def _parse_seat(seat: object, players: int) -> int:
    word = str(seat).strip().lower()
    if word in SEATS[:players]:
        return SEATS.index(word)
    if players == 2:
        raise Refusal(f"The seat is {quoted(seat)}. Say 'first' if you started the game, or else 'second'.")
    raise Refusal(
        f"There is no such seat. With {players} scores, the seats are 'first' (the starter) to '{SEATS[players - 1]}'."
    )


def _parse_score(rules: Rules, score: object, whose: str) -> int:
    points = parse_points(score, whose, rules.lowest)
    opening = rules.least_bank(0)
    if 0 < points < opening and not rules.three_busts:
        raise Refusal(f"{whose} cannot be {points:,}: the first bank is at least {opening:,}.")
    return points


def _parse_held(held: object) -> int | None:
    if held is None:
        return None
    text = str(held).strip()
    if text not in map(str, FACES):
        raise Refusal(f"The held face is {quoted(held)}. Give the face of the triple, from 1 to 6.")
    return int(text)


def _parse_busts(busts: object) -> int:
    text = str(busts).strip()
    if text not in map(str, range(BUSTS)):
        raise Refusal(
            f"The number of busts in a row is {quoted(busts)}. Give 0, 1 or 2: a third starts the count again."
        )
    return int(text)


def _check_it_is_not_over(state: State) -> None:
    rules = state.rules
    reached = [seat for seat, score in enumerate(state.scores) if score >= rules.target]
    if rules.ending == "equal-turns":  # Only an earlier seat can have got there in this round.
        too_soon = [seat for seat in reached if seat >= state.seat]
    elif rules.ending == "last-chance":
        too_soon = [seat for seat in reached if seat == state.seat]
    else:
        too_soon = reached
    if not too_soon:
        return
    who = f"The {SEATS[too_soon[0]]} seat has" if len(state.sides) > 2 else "They have"
    if state.seat in too_soon:
        who = "You have"
    raise Refusal(f"That game is already over. {who} reached {rules.target:,}, and no turn is left.")


def _check_the_dice(state: State) -> None:
    rules = state.rules
    thrown = len(state.dice)
    check_number_of_dice(rules, state.dice)
    if state.hand.held and thrown > rules.dice - 3:
        left = "three" if rules.dice == 6 else "two"
        raise Refusal(f"A held triple leaves {left} dice at most, but there are {thrown} here.")
