"""The items of a drill, in the form in which they are stored.

An item's "state" is a position of standard Greed. Its "costs" has every answer, best first, with the chance of
winning that it gives away.
"""

from typing import TYPE_CHECKING

from doorprize.games.page import Json

from ..computer.opponents import best_first
from ..rules.position import Choice
from ..rules.ruleset import STANDARD
from ..rules.scoring import Dice, Hand, packed
from ..rules.state import Side, State

if TYPE_CHECKING:
    from ..solver.solution import Outlook

CLEARLY_WRONG = 0.004  # The wrong answer must cost this much, so that no item is a toss-up.


def answer_of(choice: Choice) -> str:
    """Spell a choice as an answer, such as "15 throw"."""
    return f"{packed(choice.keep)} {choice.then}".strip()


def can_be_an_item(state: State) -> bool:
    """Say whether an item can hold this position.

    It stores no house rules, and no players who gave up. One of those may have begun the ending, which would be lost.
    """
    return state.rules == STANDARD and not (state.resigned and state.last_chance)


def item_of(state: State, outlook: "Outlook") -> Json:
    position = state.position
    ranked = best_first(position, outlook.chances(position))
    if state.turn >= state.rules.least_bank(position.you):
        ranked.append((Choice((), 0, "bank"), outlook.bank(state.turn)))
    _, best_chance = ranked[0]
    return {
        "state": [
            state.playing.index(state.seat),
            *(state.scores[seat] for seat in state.playing),
            state.turn,
            state.hand.held,
            packed(state.dice),
            packed(state.kept),
        ],
        "costs": {answer_of(choice): round(max(best_chance - win, 0), 5) for choice, win in ranked},
    }


def state_of(item: Json) -> State:
    seat, *scores, turn, held, dice, kept = item["state"]
    return State(
        rules=STANDARD,
        sides=tuple(map(Side, scores)),
        seat=seat,
        turn=turn,
        hand=Hand(len(dice), held),
        dice=_unpacked(dice),
        kept=_unpacked(kept),
    )


def best_answer(item: Json) -> str:
    answers: list[str] = list(item["costs"])
    return answers[0]


def best_of(item: Json) -> Choice:
    choices = {answer_of(choice): choice for choice in state_of(item).position.choices}
    return choices[best_answer(item)]


def _unpacked(faces: str) -> Dice:
    return tuple(int(face) for face in faces)
