"""Simulated players: the opponents, and others who are perfect but for one habit."""

import re
from dataclasses import replace

import numpy as np

from doorprize.config.rulebook import solution
from doorprize.config.solution_cache import DISK
from doorprize.games.concentration.race.computer import MINDS
from doorprize.games.concentration.race.game import Race
from doorprize.games.game import Viewer
from doorprize.games.greed.coach.review import review
from doorprize.games.greed.computer.opponents import opponent
from doorprize.games.greed.duel import play_out
from doorprize.games.greed.game import Greed
from doorprize.games.greed.rules.position import Choice
from doorprize.games.greed.rules.ruleset import STANDARD, STEP
from doorprize.games.greed.rules.scoring import Hand
from doorprize.games.greed.rules.state import moves_of
from doorprize.games.greed.solver.sweep import BARRED
from doorprize.games.practice import Skill
from doorprize.hall.play import starting
from tests.support.games import dice_of, seats_for


def bot(name, rules=STANDARD):
    return opponent(name, rules, lambda: solution(rules))


def _best(position, allowed=lambda choice: True):
    """Return the best of the `allowed` choices, or the best of all if none is allowed."""
    chances = solution(STANDARD).chances(position)
    candidates = [choice for choice in chances if allowed(choice)]
    if not candidates:
        candidates = list(chances)
    return max(candidates, key=chances.get)


def _best_bank(position):
    return _best(position, lambda choice: choice.then == "bank")


def takes_everything(position):
    most = max(choice.points for choice in position.choices)
    return _best(position, lambda choice: choice.points == most)


def banks_too_soon(position):
    """Bank 250 or more with three or four dice left, once open and until the last turn."""
    best = _best(position)
    if not position.you or position.last_chance:
        return best
    if position.turn + best.points >= 250 and position.hand_after(best.keep) in (Hand(3), Hand(4)):
        return _best_bank(position)
    return best


def forgets_the_triple(position):
    """Keep what is best, but then decide as if nothing could match."""
    best = _best(position)
    hand = position.hand_after(best.keep)
    if best.then == "bank" or not hand.held:
        return best
    outlook = solution(STANDARD).outlook(position)
    total = position.turn + best.points
    if outlook.bank(total) > outlook.throw(total, Hand(hand.dice)):
        return _best_bank(position)
    return best


def wants_a_big_opening(position):
    """Never open with less than 1,000."""
    if position.you:
        return _best(position)
    return _best(position, lambda choice: choice.then == "throw" or position.turn + choice.points >= 1000)


def ignores_the_end(position):
    """Near the end, play as in the middle of a level game, and bank as soon as the target is reached."""
    near_the_end = max(position.you + position.turn, position.them) >= 8800
    if position.last_chance or not near_the_end:
        return _best(position)
    mid_game = replace(position, you=4000 if position.you else 0, them=4000)
    choice = _best(mid_game)
    if position.you + position.turn + choice.points >= STANDARD.target:
        return Choice(choice.keep, choice.points, "bank")
    return choice


HABITS = {
    "keep": takes_everything,
    "bank": banks_too_soon,
    "triple": forgets_the_triple,
    "opening": wants_a_big_opening,
    "ending": ignores_the_end,
}


def skill_of(player, first_seed=0, games=10):
    """Measure a player's skill over games against `casual`, in which the two take turns to start."""
    found = []
    for seed in range(first_seed, first_seed + games):
        seat = seed % 2
        bots = [player, bot("casual")] if seat == 0 else [bot("casual"), player]
        game = play_out(STANDARD, bots, dice_of(seed))
        found.append(review(solution(STANDARD), game, [seat]).skill(seat))
    return Skill.over(found)


def against(name, seed):
    """Play a whole game between that opponent and a person who plays like `casual`."""
    game = Greed(("Ann", name.title()), STANDARD, (None, name), DISK)
    game.replay(play_out(STANDARD, [bot("casual"), bot(name)], dice_of(seed)).moves)
    return game


def remarks(game):
    """Return all that the opponents say in one game."""
    views = [game.view(number, Viewer((0,))) for number in range(len(game.states))]
    return [view.remark for view in views if view.remark]


def play_a_stored_game(visit, kind, opponent, seed):
    """Start a game, and play it out like `casual` or `attentive`. Returns its table."""
    table = visit.hall.table(starting.start(visit, kind, seats_for(kind, [opponent]), seed=seed).id)
    while not table.game.over:
        table.play(table.number, _middling_moves(table.game))
    return table


def _middling_moves(game):
    if isinstance(game, Race):
        return [MINDS["attentive"](game._sight())]
    if not game.state.dice:
        return ["throw"]
    choice = bot("casual")(game.state.position)
    return moves_of(choice.keep, choice.then)


def shortest_gap(games):
    """Given the remarks of each game, count the fewest games after which a line came back, whatever its figures."""
    last_said = {}
    gaps = []
    for number, said in enumerate(games):
        for remark in said:
            line = re.sub(r"\d[\d,]*( dice| die\b)?", "", remark)
            if line in last_said:
                gaps.append(number - last_said[line])
            last_said[line] = number
    return min(gaps, default=None)


def stakes(table, seat, you, them):
    """Return the worth of each bank, as [lane, level], and of a bust in each lane.

    `you` and `them` are arrays with a score for each lane, in steps. The rules must have no penalty.
    """
    lanes = list(zip(you.tolist(), them.tolist(), strict=True))
    banks = np.array([table.row(seat, 0, theirs)[own : own + table.width] for own, theirs in lanes])
    least_levels = np.array([[table.rules.least_bank(own) // STEP] for own, _ in lanes])
    banks[np.arange(table.width) < least_levels] = BARRED
    rivals_seat = (1 - seat) % table.seats
    busts = 1 - table.starts[rivals_seat, 0, 0, them, you]
    return banks, busts
