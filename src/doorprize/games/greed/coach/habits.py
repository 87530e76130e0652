"""Which habit an error belongs to, and why the better play is better, in a player's words."""

from collections.abc import Mapping

from doorprize.games.practice import Lesson
from doorprize.games.words import percent

from ..rules.odds import odds
from ..rules.position import Choice, Position, ends
from ..rules.ruleset import BUSTS
from ..rules.scoring import Hand, named

NEAR_THE_END = 1000  # The end game has begun when the rival needs no more points than this.
FAR_BEHIND = 1000  # A gap of this many points is given as a reason to throw.

# There is one lesson for each habit, by its topic.
LESSONS = {
    "keep": Lesson(
        "What to keep",
        "When to throw a scoring die again",
        "Early in a turn, keep few dice and throw many. When you mean to bank, keep all that scores.",
    ),
    "bank": Lesson(
        "When to bank",
        "How much to risk on the dice left",
        "Bank at about 250 with two dice left, 450 with three and 1,050 with four. If you are behind, risk more.",
    ),
    "triple": Lesson(
        "The held triple",
        "Why three alike make a throw safer",
        "After you keep three 2s, 3s, 4s or 6s, that number scores too. A bust is less likely, so risk more.",
    ),
    "opening": Lesson(
        "The opening",
        "Getting the first 500",
        "You cannot bank until you have 500, so leave many dice to throw. Once you have it, bank sooner than usual.",
    ),
    "ending": Lesson(
        "The end game",
        "Playing the last few turns",
        "If your rival has a turn to come, 10,000 may not be enough. If they are close to winning, risk more.",
    ),
}

_DICE_BUST = (
    "one die busts",
    "two dice bust",
    "three dice bust",
    "four dice bust",
    "five dice bust",
    "six dice bust",
)


def topic(position: Position, played: Choice, chances: Mapping[Choice, float]) -> str:
    """Return the topic of the lesson that would have prevented this error."""
    rules = position.rules
    best = max(chances, key=chances.__getitem__)
    mistimed = _is_mistimed(played, chances)

    most_points = max(choice.points for choice in chances)
    can_reach_the_target = position.you + position.turn + most_points >= rules.target
    if position.last_chance or can_reach_the_target:
        return "ending"
    if mistimed and position.them >= rules.target - NEAR_THE_END:
        return "ending"

    must_open = position.you <= 0 and rules.opening > 0
    if must_open and position.turn + max(played.points, best.points) >= rules.opening:
        return "opening"
    if best.then == "throw" and (mistimed or played.then == "bank") and _matches_help(position, best):
        return "triple"
    return "bank" if mistimed else "keep"


def _is_mistimed(played: Choice, chances: Mapping[Choice, float]) -> bool:
    """With the dice that were kept, did the player bank when throwing was better, or the other way round?"""
    same_dice = [choice for choice in chances if choice.keep == played.keep]
    if not same_dice:
        return False
    return max(same_dice, key=chances.__getitem__).then != played.then


def _matches_help(position: Position, choice: Choice) -> bool:
    """Would a held triple make the next throw less likely to bust?"""
    hand = position.hand_after(choice.keep)
    table = odds(position.rules)
    return table.bust(hand) < table.bust(Hand(hand.dice))


def _risk(position: Position, choice: Choice) -> str:
    """Say how often the next throw would bust. The dice are counted in words, so as not to be taken for faces."""
    hand = position.hand_after(choice.keep)
    chance = odds(position.rules).bust(hand)
    return f"{_DICE_BUST[hand.dice - 1]} {percent(chance, 0)} of the time"


def why(position: Position, best: Choice, *, banked: bool = False) -> str:
    """Explain the best choice. A player who `banked` is told why to throw, rather than what to keep."""
    if best.then == "bank":
        return _why_bank(position, best)
    return _why_throw(position, best, banked=banked)


def _why_bank(position: Position, best: Choice) -> str:
    rules = position.rules
    total = position.turn + best.points
    score = position.you + total
    risk = _risk(position, best)
    if ends(position, score):
        return "That wins the game." if score > position.them else "That draws the game."
    if score >= rules.target:
        return f"A lead of {score - position.them:,} is enough, when {risk}."
    stake = f"{total:,}"
    if rules.three_busts and position.busts == BUSTS - 1:
        stake += f" and a penalty of {rules.three_busts:,}"
    return f"{risk.capitalize()}, which is too often to risk {stake}."


def _why_throw(position: Position, best: Choice, *, banked: bool) -> str:
    rules = position.rules
    total = position.turn + best.points
    score = position.you + total
    hand = position.hand_after(best.keep)
    risk = _risk(position, best)
    if position.last_chance and score <= position.them:
        return f"Banking would not win. {risk.capitalize()}."

    richest = max(position.choices, key=lambda choice: choice.points)
    passed_up = richest.points - best.points
    saves_dice = hand.dice > position.hand_after(richest.keep).dice
    if passed_up > 0 and saves_dice and not banked:
        return f"{risk.capitalize()}. Keeping {named(richest.keep)} adds {passed_up:,}, but {_risk(position, richest)}."

    if rules.hot_dice == "must" and best.keep == position.dice:
        return f"All have scored, so they must be thrown again. {risk.capitalize()}."
    least = rules.least_bank(position.you)
    if total < least:
        return f"You cannot bank less than {least:,}. {risk.capitalize()}."
    if score >= rules.target or position.last_chance:
        return f"A lead of {score - position.them:,} is too easily caught. {risk.capitalize()}."
    if _matches_help(position, best):
        return f"With {hand.held}s to match, {risk}, so it is worth risking {total:,}."

    reason = f"{risk.capitalize()}, so it is worth risking {total:,}"
    gap = position.them - score
    if gap >= FAR_BEHIND:
        reason += f" with {gap:,} to make up"
    return f"{reason}."
