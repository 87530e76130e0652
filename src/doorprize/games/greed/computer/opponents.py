"""The computer's four characters, and the reasons they give."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from doorprize.games.errors import unknown
from doorprize.games.words import count, percent

from ..rules.odds import odds
from ..rules.position import Choice, Position, against_the_leader, ends, rest_of
from ..rules.ruleset import DICE
from ..rules.scoring import keeps
from .temper import Temper

if TYPE_CHECKING:
    from ..solver.solution import Solution

Bot = Callable[[Position], Choice]

OPPONENTS = {
    "cautious": "Takes every point in sight and banks early.",
    "reckless": "Loves a big turn, and hates to stop.",
    "classic": "Plays like a good person at the table.",
    "perfect": "Knows the exact odds, in a game for two.",
}
DEFAULT = "classic"
CLASSIC = Temper()
TEMPERS: Mapping[str, Bot] = {
    "cautious": Temper(daring=0.35, sway=0, love_of_dice=0.1),
    "reckless": Temper(daring=3, sway=0),
    "classic": CLASSIC,
}


def opponent_name(name: object) -> str:
    if (word := str(name).strip().lower()) not in OPPONENTS:
        raise unknown("opponent", name, OPPONENTS)
    return word


def opponent(name: str, solved: Callable[[], "Solution"]) -> Bot:
    """`solved` is called only for the opponent that needs one."""
    if (name := opponent_name(name)) in TEMPERS:
        return TEMPERS[name]
    solved()
    return partial(best_known, solved)


def best_known(solved: Callable[[], "Solution"], position: Position) -> Choice:
    """Exact for two. With more it is a guess: as if against the leader alone, and by rule of thumb at the end."""
    if rest_of(position) and position.last_chance:
        return CLASSIC(position)
    duel = against_the_leader(position)
    return ranked(duel, solved().chances(duel))[0][0]


def ranked(position: Position, chances: Mapping[Choice, float]) -> list[tuple[Choice, float]]:
    """Best first. Of those too close to the best to call, the sensible one leads."""
    from ..solver.solution import TOLERANCE

    order = sorted(chances.items(), key=lambda item: (-item[1], -item[0].points))
    close = [item for item in order if item[1] >= order[0][1] - TOLERANCE]
    if len(close) > 1:
        order.remove(sensible := max(close, key=lambda item: CLASSIC.rate(position, item[0])))
        order.insert(0, sensible)
    return order


def reason(name: str, position: Position, choice: Choice) -> str:
    """Why an opponent did that, in its own words."""
    return _forced_reason(position, choice) or _reason_in_character(name, position, choice)


def _forced_reason(position: Position, choice: Choice) -> str | None:
    rules, total = position.rules, position.turn + choice.points
    score, lead = position.you + total, position.you + total - position.them
    if choice.then == "bank" and ends(position, score):
        return "That wins it." if lead else "I'll settle for the draw."
    if position.last_chance and lead <= 0:
        return f"My last chance, and {-lead:,} behind." if lead else "Level. I'm throwing for the win."
    if total < (least := rules.least_bank(position.you)):
        return f"I need {least:,} to {'bank' if position.you else 'open'}."
    if (score >= rules.target or position.last_chance) and choice.then == "bank":
        return f"A lead of {lead:,}. Beat that."
    if score >= rules.target or position.last_chance:
        return f"A lead of {lead:,} is too easy to catch. I'll set the mark higher."
    return None


def _reason_in_character(name: str, position: Position, choice: Choice) -> str:
    total, hand = position.turn + choice.points, position.hand_after(choice.keep)
    dice, gap = count(hand.dice, "die", "dice"), position.you + total - position.them
    if name == "perfect":
        risk = f"A bust with {dice} is {percent(odds(position.rules).bust(hand), 0)} likely"
        return f"{risk}: {'too much' if choice.then == 'bank' else 'worth it'} with {total:,} at stake."
    if choice.then == "bank":
        if name == "cautious":
            return f"{total:,} in the bank is {total:,} I can't lose."
        if name == "reckless":
            return f"Even I won't risk {total:,} on {dice}."
        if gap - total >= 1500:
            return f"I'm well ahead, so I won't risk {total:,}."
        return f"{total:,} is too much to risk on {dice}."
    if hand.dice == DICE:
        return "Six fresh dice hardly ever miss."
    if len(choice.keep) < max(map(len, keeps(position.rules, position.dice, position.held))):
        return f"I'd rather have {dice} to throw than the small change."
    if name == "reckless":
        return f"Stop at {total:,}? Not while I have {dice}."
    if name == "classic" and gap <= -1000:
        return f"I'm {-gap:,} behind even with this, so I'll push on."
    return f"{total:,} is little to risk on {dice}."
