"""Simulated players: the opponents, and others who are perfect but for one habit."""

from dataclasses import replace

import numpy as np

from doorprize.config.rulebook import solution
from doorprize.config.solution_cache import DISK
from doorprize.games.game import Viewer
from doorprize.games.greed.coach.review import review
from doorprize.games.greed.computer.opponents import opponent
from doorprize.games.greed.duel import play_out
from doorprize.games.greed.game import Greed
from doorprize.games.greed.rules.position import Choice
from doorprize.games.greed.rules.ruleset import STANDARD
from doorprize.games.greed.rules.scoring import Hand
from doorprize.games.practice import Skill
from tests.support.games import dice_of


def bot(name, rules=STANDARD):
    return opponent(name, rules, lambda: solution(rules))


def _best(position, allowed=lambda choice: True):
    chances = solution(STANDARD).chances(position)
    return max(filter(allowed, chances), key=chances.get, default=None) or max(chances, key=chances.get)


def takes_everything(position):
    most = max(choice.points for choice in position.choices)
    return _best(position, lambda choice: choice.points == most)


def banks_too_soon(position):
    best = _best(position)
    timid = (
        position.you
        and position.turn + best.points >= 250
        and position.hand_after(best.keep) in map(Hand, (3, 4))
    )
    return (
        _best(position, lambda choice: choice.then == "bank") if timid and not position.last_chance else best
    )


def forgets_the_triple(position):
    """Keeps what is best, but then decides as if nothing could match."""
    best, outlook = _best(position), solution(STANDARD).outlook(position)
    total, hand = position.turn + best.points, position.hand_after(best.keep)
    if best.then == "throw" and hand.held and outlook.bank(total) > outlook.throw(total, Hand(hand.dice)):
        return _best(position, lambda choice: choice.then == "bank")
    return best


def wants_a_big_opening(position):
    return _best(
        position,
        lambda choice: position.you or choice.then == "throw" or position.turn + choice.points >= 1000,
    )


def ignores_the_end(position):
    """Near it, plays as in the middle of a level game, and banks as soon as the target is reached."""
    if position.last_chance or max(position.you + position.turn, position.them) < 8800:
        return _best(position)
    choice = _best(replace(position, you=4000 if position.you else 0, them=4000))
    home = Choice(choice.keep, choice.points, "bank")
    return home if position.you + position.turn + choice.points >= 10_000 else choice


HABITS = {
    "keep": takes_everything,
    "bank": banks_too_soon,
    "triple": forgets_the_triple,
    "opening": wants_a_big_opening,
    "ending": ignores_the_end,
}


def skill_of(player, first_seed=0, games=10):
    """Over games against `casual`."""
    found = []
    for seed in range(first_seed, first_seed + games):
        game = play_out(STANDARD, [player, bot("casual")][:: -1 if seed % 2 else 1], dice_of(seed))
        found.append(review(solution(STANDARD), game, [seed % 2]).skill(seed % 2))
    return Skill.over(found)


def against(name, seed):
    """A whole game between that opponent and a person who plays like `casual`."""
    game = Greed(("Ann", name.title()), STANDARD, (None, name), DISK)
    game.replay(play_out(STANDARD, [bot("casual"), bot(name)], dice_of(seed)).moves)
    return game


def remarks(name, seed):
    game = against(name, seed)
    return [said for number in range(len(game.states)) if (said := game.view(number, Viewer((0,))).remark)]


def stakes(table, seat, you, them):
    """The worth of each bank, as [lane, level], and of a bust, for scores in steps and rules with no penalty."""
    rules, pairs = table.rules, list(zip(you.tolist(), them.tolist(), strict=True))
    banks = np.array([table.row(seat, 0, b)[a : a + table.width] for a, b in pairs])
    banks[np.arange(table.width) < np.array([[rules.least_bank(a) // 50] for a, _ in pairs])] = -1
    return banks, 1 - table.starts[(1 - seat) % table.seats, 0, 0, them, you]
