"""Which habit an error belongs to, and why the better play is better, in a player's words."""

from collections.abc import Mapping

from doorprize.games.practice import Lesson
from doorprize.games.words import percent

from ..rules.odds import odds
from ..rules.position import Choice, Position, ends
from ..rules.scoring import Hand

NEAR_THE_END = 1000  # points that the other player has to go

LESSONS = {
    "keep": Lesson(
        "What to keep",
        "Dice are worth more than small change",
        "Early in a turn, keep little and throw many dice. When you mean to bank, take everything.",
    ),
    "bank": Lesson(
        "When to bank",
        "By the dice left, and the score",
        "When level, bank at about 250 with two dice, 450 with three and 1,050 with four. Behind, go further.",
    ),
    "triple": Lesson(
        "The held triple",
        "Matches make few dice safer",
        "While you hold three 2s, 3s, 4s or 6s, a third face scores. So throw on further than usual.",
    ),
    "opening": Lesson(
        "The opening",
        "Getting the first 500",
        "Until you have 500 you cannot stop, so keep dice to throw. Once you have it, bank sooner than usual.",
    ),
    "ending": Lesson(
        "The end game",
        "Marks, and last chances",
        "If the rival has a turn to come, 10,000 may not be enough. If they are nearly home, go further.",
    ),
}


def topic(position: Position, played: Choice, chances: Mapping[Choice, float]) -> str:
    """It is about banking only if, with the dice that were kept, the other sequel would have been better."""
    rules, best = position.rules, max(chances, key=chances.__getitem__)
    fitting = max((c for c in chances if c.keep == played.keep), key=chances.__getitem__, default=None)
    mistimed = fitting is not None and fitting.then != played.then
    if position.last_chance or position.you + position.turn + max(c.points for c in chances) >= rules.target:
        return "ending"
    if mistimed and position.them >= rules.target - NEAR_THE_END:
        return "ending"
    if (
        position.you <= 0
        and rules.opening
        and position.turn + max(played.points, best.points) >= rules.opening
    ):
        return "opening"
    if best.then == "throw" and (mistimed or played.then == "bank") and matches_help(position, best):
        return "triple"
    return "bank" if mistimed else "keep"


def matches_help(position: Position, choice: Choice) -> bool:
    hand, table = position.hand_after(choice.keep), odds(position.rules)
    return table.bust(hand) < table.bust(Hand(hand.dice))


def risk(position: Position, choice: Choice) -> str:
    """The dice are counted in words, so as not to be taken for faces."""
    hand = position.hand_after(choice.keep)
    dice = ("one die busts", *(f"{n} dice bust" for n in ("two", "three", "four", "five", "six")))[
        hand.dice - 1
    ]
    return f"{dice} {percent(odds(position.rules).bust(hand), 0)} of the time"


def why(position: Position, best: Choice, *, banked: bool = False) -> str:
    """One who `banked` needs to hear why to throw, more than what to keep."""
    rules, total = position.rules, position.turn + best.points
    score, danger = position.you + total, risk(position, best).capitalize()
    spare = max(position.choices, key=lambda choice: choice.points)
    if best.then == "bank":
        if ends(position, score):
            return f"That {'wins' if score > position.them else 'draws'} the game."
        if score >= rules.target:
            return f"A lead of {score - position.them:,} is enough, when {danger.lower()}."
        penalty = (
            f" and a penalty of {rules.three_busts:,}" if rules.three_busts and position.busts == 2 else ""
        )
        return f"{danger}: too often, with {total:,}{penalty} at stake."
    if position.last_chance and score <= position.them:
        return f"Banking would not win. {danger}."
    fewer = position.hand_after(spare.keep).dice < position.hand_after(best.keep).dice
    if spare.points > best.points and fewer and not banked:
        return f"{danger}. The other {spare.points - best.points:,} is not worth it: {risk(position, spare)}."
    if rules.hot_dice == "must" and best.keep == position.dice:
        return f"All have scored, so they must be thrown again. {danger}."
    if total < (least := rules.least_bank(position.you)):
        return f"You cannot bank less than {least:,}. {danger}."
    if score >= rules.target or position.last_chance:
        return f"A lead of {score - position.them:,} is too easily caught. {danger}."
    if matches_help(position, best):
        held = position.hand_after(best.keep).held
        return f"With {held}s to match, {danger.lower()}: worth it, with {total:,} at stake."
    behind = f", and {position.them - score:,} to make up" if position.them - score >= 1000 else ""
    return f"{danger}: worth it, with {total:,} at stake{behind}."
