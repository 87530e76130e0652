"""A rough sum of the chances near the end of a game for three or more. It needs no solved table.

A bank that reaches the target wins if nobody still to come passes it. Short of the target, the game is a race in
which each player needs some number of turns. The turn itself is worked out in full, over those worths.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from ..rules.gathering import FURTHEST, chances_to_gather
from ..rules.odds import FRESH, MOST_RULES_REMEMBERED, Throws, index_after, odds
from ..rules.position import Choice, Position
from ..rules.ruleset import BUSTS, STEP, Rules
from ..rules.scoring import Hand
from ..rules.standing import Standing

# These are in steps.
NEAR = 36  # The end is near once the mover is so close to the score that could win.
BIGGEST_LEAD = 35  # Further past that score than this, only one more throw is considered.
FURTHEST_IN_THE_RACE = 100
OVERSHOOT = 2  # A player who sets a goal for a turn, and reaches it, passes it by about this much.

TURNS_AHEAD = 10
# If one player reaches the target and another does too in answer, the second wins about this often.
ANSWER_WINS = {"equal-turns": 0.62, "last-chance": 0.51}
USUAL_DICE_LEFT = 2  # The next player may inherit about so many dice, from a bank that is still to be made.


def is_near_the_end(position: Position) -> bool:
    in_hand = position.turn + max(choice.points for choice in position.choices)
    return position.you + in_hand >= max(position.rules.target, position.them) - NEAR * STEP


def rough_chances(position: Position, choices: Sequence[Choice]) -> list[float]:
    """Return the mover's rough share of first place after each choice."""
    prospects = _prospects(position.rules, Standing.of(position))
    chances = []
    for choice in choices:
        total = (position.turn + choice.points) // STEP
        hand = index_after(position, choice)
        if choice.then == "bank":
            chances.append(prospects.after_a_bank(total, hand))
        else:
            chances.append(prospects.after_a_throw(total, hand))
    return chances


class _Prospects:
    """What each way of ending this turn is worth to the mover."""

    def __init__(self, rules: Rules, standing: Standing) -> None:
        self._rules = rules
        self._standing = standing
        self._target = rules.target // STEP
        self._gathering = chances_to_gather(rules)
        self._wins_by_turns_needed = [self._wins_if_it_takes(turns) for turns in range(1, TURNS_AHEAD + 1)]

        score = standing.own
        if standing.busts[standing.mover] == BUSTS - 1:
            score -= rules.three_busts // STEP
        self.after_a_bust = 0.0 if standing.closing else self._racing(score)

        self._odds = odds(rules)
        self._usual_hand = self._odds.index[Hand(USUAL_DICE_LEFT)]
        self._top = max(self._target, *standing.scores) - standing.own + BIGGEST_LEAD
        self._throws = Throws(rules)
        for total in range(self._top + self._throws.reach, self._top, -1):
            self._throws.worths += [self.after_a_bank(total, self._usual_hand)] * len(self._odds.busts)
        self._after_a_throw: list[list[float]] = []  # for each hand, at each total from the top down

    def after_a_throw(self, total: int, hand: int) -> float:
        if total > self._top:
            return self._after_one_last_throw(total, hand)
        while len(self._after_a_throw) <= self._top - total:
            self._work_out_the_next_total()
        return self._after_a_throw[self._top - total][hand]

    def _after_one_last_throw(self, total: int, hand: int) -> float:
        chance = self._odds.busts[hand] * self.after_a_bust
        for options, likelihood in self._odds.throws[hand].items():
            if options:
                most_steps, hand_left = options[-1]
                chance += likelihood * self.after_a_bank(total + most_steps, hand_left)
        return chance

    def _work_out_the_next_total(self) -> None:
        total = self._top - len(self._after_a_throw)
        risks = self._odds.busts
        throwing = [
            mean + risk * self.after_a_bust for mean, risk in zip(self._throws.means(), risks, strict=True)
        ]
        self._after_a_throw.append(throwing)

        may_bank = total * STEP >= self._rules.least_bank(self._standing.own * STEP)
        banking = self.after_a_bank(total, self._usual_hand) if may_bank else 0
        worths = [max(worth, banking) for worth in throwing]
        if self._rules.hot_dice == "must":
            worths[FRESH] = throwing[FRESH]
        self._throws.worths += worths

    def after_a_bank(self, total: int, hand_left: int) -> float:
        standing = self._standing
        score = standing.own + total
        if score < self._target and not standing.closing:
            return self._racing(score)

        share = 1.0
        level_with = 0
        for rival in standing.rivals:
            behind = score - standing.scores[rival]
            if behind < 0:
                return 0.0
            if rival not in standing.to_come:
                level_with += behind == 0
                continue
            passes = self._passes(FRESH, behind)
            may_inherit = self._rules.piggyback and rival == standing.rivals[0] and standing.scores[rival] > 0
            if may_inherit:
                passes = max(passes, self._passes(hand_left, behind - total))
            share *= 1 - passes
        return share / (1 + level_with)

    def _passes(self, hand: int, behind: int) -> float:
        """Return the chance that a last turn passes a score so many steps ahead. A draw counts as half."""
        behind = min(max(behind, 0), FURTHEST - 1)
        return (self._gathering[hand][behind] + self._gathering[hand][behind + 1]) / 2

    def _racing(self, score: int) -> float:
        within = _chances_to_finish(self._rules, self._target - score)
        takes_exactly = (later - sooner for sooner, later in pairwise(within))
        return sum(
            chance * wins for chance, wins in zip(takes_exactly, self._wins_by_turns_needed, strict=False)
        )

    def _wins_if_it_takes(self, turns: int) -> float:
        """Return the mover's chance if they need so many turns after this one to reach the target."""
        standing = self._standing
        ending = self._rules.ending
        in_time = 1.0  # the chance that nobody has ended the game by then
        odds_against = 0.0  # in the contest between those who reach the target in the same last round
        for rival in standing.rivals:
            within = _chances_to_finish(self._rules, self._target - standing.scores[rival])
            mover_answers = ending == "last-chance" or (ending == "equal-turns" and rival < standing.mover)
            rival_answers = ending == "last-chance" or (ending == "equal-turns" and rival > standing.mover)
            still_open = 1 - within[turns]
            loses = 0.0
            if mover_answers:
                just_before = within[turns] - within[turns - 1]
                still_open += just_before
                loses += just_before * (1 - ANSWER_WINS[ending])
            if rival_answers:
                loses += (within[turns + 1] - within[turns]) * ANSWER_WINS[ending]
            in_time *= still_open
            if loses:
                odds_against += loses / (still_open - loses)
        return in_time / (1 + odds_against)


_prospects = lru_cache(maxsize=256)(_Prospects)


def _chances_to_finish(rules: Rules, to_go: int) -> list[float]:
    """Return the chance of scoring so many steps within no turns, one turn, two turns, and so on."""
    return _race(rules)[min(max(to_go, 0), FURTHEST_IN_THE_RACE)]


@lru_cache(maxsize=MOST_RULES_REMEMBERED)
def _race(rules: Rules) -> list[list[float]]:
    gathering = chances_to_gather(rules)[FRESH]
    least = max(rules.minimum_bank // STEP, 1)
    race = [[1.0] * (TURNS_AHEAD + 2)]
    for to_go in range(1, FURTHEST_IN_THE_RACE + 1):
        at_once = max(to_go, least)
        # Each goal for a turn, as the chance of reaching it and the steps that are then still to go.
        goals = [(gathering[goal], max(to_go - goal - OVERSHOOT, 1)) for goal in range(least, to_go, 2)]
        goals.append((gathering[at_once], 0))
        within = [0.0]
        race.append(within)
        for turns in range(TURNS_AHEAD + 1):
            after_a_bust = within[turns]
            gain = max(chance * (race[left][turns] - after_a_bust) for chance, left in goals)
            within.append(after_a_bust + gain)
    return race
