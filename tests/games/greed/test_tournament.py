"""A tournament's dice, and the figures that come of its matches."""

from types import SimpleNamespace

import pytest

from doorprize.config.rulebook import solution
from doorprize.games.greed.computer.opponents import CLASSIC
from doorprize.games.greed.rules.ruleset import PRESETS
from doorprize.games.greed.tournament import match
from doorprize.games.greed.tournament.luck import steadied
from doorprize.games.greed.tournament.match import Conditions, Entrant
from doorprize.games.greed.tournament.round_robin import round_robin
from doorprize.games.greed.tournament.standings import standings

RULES = PRESETS["tavern"]
NOBODY = SimpleNamespace(played=lambda games, games_to_come: None)


def never_banks(position):
    return position.choices[0]


def played(deals, **bots):
    conditions = Conditions(rules=RULES, secret=b"secret", deals=deals, solution=solution(RULES))
    return round_robin(conditions, [Entrant(name, bot) for name, bot in bots.items()], NOBODY)


def test_each_bot_has_the_same_first_throws_whatever_its_rival_does():
    def first_throws_against(rival):
        throws = {0: [], 1: []}

        def watching(position):
            if not position.turn:
                throws[position.seat].append(position.dice)
            return CLASSIC(position)

        played(1, watching=watching, rival=rival)
        return throws[0][:3], throws[1][:3]

    assert first_throws_against(CLASSIC) == first_throws_against(never_banks)


def test_bots_that_play_alike_come_out_level():
    one, other = standings(played(3, one=CLASSIC, other=CLASSIC))
    assert (one.place, other.place, one.wins, one.too_close_to) == (1, 1, other.wins, ["other"])
    assert one.rate == pytest.approx(0.5)


def test_a_hopeless_bot_adds_no_noise_and_is_not_claimed_to_be_certain():
    best, worst = standings(played(10, hopeless=never_banks, classic=CLASSIC))
    assert (best.rate, worst.rate) == (1, 0)
    assert worst.interval == (0, 0.3)


def test_all_the_luck_is_taken_out_where_it_explains_the_results():
    results = [1, 0, 1, 1, 0, 0, 0, 1, 1, 1]
    lucks = [result - 0.55 for result in results]
    assert steadied(results, lucks, 2) == pytest.approx([0.55] * 5)


def test_a_pair_that_never_finishes_has_draws(monkeypatch):
    monkeypatch.setattr(match, "MOST_TURNS", 40)
    [only] = played(2, one=never_banks, other=never_banks).matches
    assert (only.endless, only.counts("one"), only.shares("one")) == (True, (0, 0, 4), [0.5, 0.5])
