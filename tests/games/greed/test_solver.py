import random
import sys
from collections import Counter
from functools import cache
from itertools import product

import numpy as np
import pytest

import doorprize
from doorprize.config.rulebook import solution
from doorprize.config.solution_cache import DISK
from doorprize.games.errors import Refusal
from doorprize.games.greed.coach.advice import chance
from doorprize.games.greed.rules.house import KEYS, read_rules
from doorprize.games.greed.rules.odds import average_turns, long_run_turn, odds
from doorprize.games.greed.rules.ruleset import PRESETS, STANDARD
from doorprize.games.greed.rules.scoring import Hand, keeps
from doorprize.games.greed.rules.state import Side, State, apply
from doorprize.games.greed.solver import library
from doorprize.games.greed.solver.scope import SCORING, TAUGHT, modelled
from doorprize.games.greed.solver.solution import Solution, Turn
from tests.support.games import position
from tests.support.known import HOUSE, POSITIONS, TURN_STARTS
from tests.support.players import stakes


@pytest.mark.parametrize(("starter", "other", "starter_wins", "other_wins"), TURN_STARTS)
def test_the_start_of_a_turn(starter, other, starter_wins, other_wins):
    table = solution(STANDARD)
    found = table.start(0, starter, other), table.start(1, other, starter)
    assert found == pytest.approx((starter_wins, other_wins), abs=1e-6)


@pytest.mark.parametrize("facts", POSITIONS)
def test_every_choice_in_known_positions(facts):
    dice, you, them, seat, turn, held = facts
    advice = doorprize.advise(dice, you=you, them=them, seat=seat, turn=turn, held=held)
    expected = {choice: float(win) for choice, win in (each.split("=") for each in POSITIONS[facts].split())}
    assert {"".join(map(str, a.keep)) + a.then[0]: a.win for a in advice} == pytest.approx(expected, abs=1e-6)
    assert [expected["".join(map(str, a.keep)) + a.then[0]] for a in advice] == sorted(
        expected.values(), reverse=True
    )


@pytest.mark.parametrize(
    ("name", "points"), [("greed", 494.777268), ("farkle-minimal", 446.571440), ("farkle", 542.06324)]
)
def test_the_best_average_turn(name, points):
    assert average_turns(PRESETS[name])[0][0] == pytest.approx(points, abs=1e-5)


def test_greed_has_twelve_hands():
    assert len(odds(STANDARD).throws) == 12


def test_minimal_farkle_agrees_with_busche_and_neller():
    table = solution(PRESETS["farkle-minimal"])
    assert table.start(0, 0, 0) == pytest.approx(0.536953032, abs=1e-6)
    assert min(range(0, 1000, 50), key=lambda head_start: abs(table.start(0, 0, head_start) - 0.5)) == 200


@pytest.mark.slow
@pytest.mark.parametrize("name", ["greed", "farkle-minimal", "farkle", "tavern"])
def test_a_shipped_table_is_what_its_rules_give(name):
    """If every turn, worked out from the table, is worth what the table says, the table is the solution."""
    rules = PRESETS[name]
    table = library.cached(rules, DISK)
    scores = np.array([0, *range(rules.least_bank(0) // 50, table.size)])
    for seat, you in product(range(table.seats), scores):
        banks, bust = stakes(table, seat, np.full_like(scores, you), scores)
        worked_out = table.sweeper.sweep(banks, bust, table.sweeper.depths(banks, bust).max())[0, 0]
        assert abs(worked_out - table.starts[seat, 0, 0, you, scores]).max() < 5e-7


def obvious(rules):
    """Value iteration straight from the rules: the starter's chance, by seat and scores, at a turn's start."""
    throws = {n: Counter(tuple(sorted(d)) for d in product(range(1, 7), repeat=n)) for n in range(1, 7)}

    @cache
    def outcomes(hand):
        ways = Counter()
        for dice, number in throws[hand.dice].items():
            legal = keeps(rules, dice, hand.held).items()
            ways[frozenset((points, hand.after(rules, keep)) for keep, points in legal)] += (
                number / 6**hand.dice
            )
        return ways.items()

    def after(seat, you, them):
        return (
            (np.sign(you - them) + 1) / 2 if rules.ends(seat, you, them) else 1 - start(1 - seat, them, you)
        )

    def turn(seat, you, them, bust):
        @cache
        def best(total, hand):
            """Nobody throws on with a chance above 99%, since even six dice bust more often than 1%."""
            bank = after(seat, you + total, them) if total >= rules.least_bank(you) else 0
            return bank if bank > 0.99 else max(bank, throw(total, hand))

        def throw(total, hand):
            return sum(
                p * max((best(total + n, h) for n, h in each), default=bust) for each, p in outcomes(hand)
            )

        return throw(0, Hand())

    @cache
    def last_chance(need):
        return turn(1, rules.target, rules.target + need, 0)

    @cache
    def start(seat, you, them):
        if them >= rules.target:
            return last_chance(them - you)
        mine, before = 0.5, 0
        while abs(mine - before) > 1e-8:
            mine, before = turn(seat, you, them, 1 - turn(1 - seat, them, you, 1 - mine)), mine
        return mine

    return start


@pytest.mark.slow
@pytest.mark.parametrize(
    "keys",
    [
        {"target": 250, "opening": 150},
        {"target": 400, "opening": 0, "minimum_bank": 250, "ending": "at-once", "three_pairs": 750},
        {"base": "farkle", "target": 250, "opening": 200, "minimum_bank": 100},
    ],
)
def test_a_slow_obvious_solver_agrees(keys):
    sys.setrecursionlimit(20_000)
    rules = read_rules(keys)
    table, start = solution(rules), obvious(rules)
    scores = [0, *range(rules.least_bank(0), rules.target, 50)]
    for seat, you, them in product((0, 1), scores, scores):
        assert table.start(seat, you, them) == pytest.approx(start(seat, you, them), abs=1e-6)


@pytest.mark.slow
def test_games_through_the_engine_agree_with_the_table():
    rules = {"target": 1000, "ending": "at-once"}
    perfect, wins = doorprize.opponent("perfect", rules=rules), 0
    for seed in range(3000):
        game = doorprize.Game(rules=rules, seed=seed)
        while not game.over:
            game.play(perfect(game.position))
        wins += game.winner == 0
    expected = solution(read_rules(rules)).start(0, 0, 0)
    assert abs(expected - 0.5) > 0.05
    assert wins / 3000 == pytest.approx(expected, abs=3 * 0.5 / 3000**0.5)


def test_a_turn_of_any_length_can_be_worked_out():
    table = solution(STANDARD)
    assert table.outlooks([turn := Turn(0, 10, 10, 100_000)])[turn].bank(5_000_000) == pytest.approx(1)


def test_the_cap_on_a_mark_grows_with_the_rules():
    table = Solution(read_rules({"target": 1000, "two": 50, "three": 50}))
    assert (table.width - table.size > 400, table.reached[table.width - table.size] < 2e-7) == (True, True)


def test_rules_under_which_a_turn_hardly_ends_are_refused_before_any_table_is_begun():
    with pytest.raises(Refusal, match="too long"):
        next(library.solving(read_rules({"two": 50, "three": 50, "four": 50}), DISK))


def solved(rules, compiled):
    if compiled:
        pytest.importorskip("llvmlite")
    for _ in library.solving(rules, DISK, compiled=compiled):
        pass
    return library.cached(rules, DISK)


@pytest.mark.slow
@pytest.mark.parametrize(("keys", "starter_wins", "scores"), HOUSE)
def test_house_rules_agree_with_an_independent_solver_compiled_or_not(keys, starter_wins, scores):
    expected = {dice: int(points) for dice, points in (each.split("=") for each in scores.split())}
    assert {dice: doorprize.score(dice, rules=keys) for dice in expected} == expected
    plain, fast = (solved(read_rules(keys), compiled) for compiled in (False, True))
    assert plain.start(0, 0, 0) == pytest.approx(starter_wins, abs=1e-6)
    assert abs(plain.starts - fast.starts).max() < 3e-7


@pytest.mark.slow
def test_a_fresh_table_for_greed_is_the_one_that_is_shipped(monkeypatch):
    shipped = solution(STANDARD)
    monkeypatch.setattr(library, "_loaded", {})
    fresh = solved(STANDARD, compiled=True)
    assert 0 < abs(fresh.starts - shipped.starts)[fresh.starts > 0].max() < 3e-7


@pytest.mark.slow
def test_three_bust_farkle_agrees_with_busche():
    table = solved(PRESETS["farkle-three-busts"], compiled=True)
    assert table.start(0, 0, 0) == pytest.approx(0.53487, abs=1e-6)


@pytest.mark.slow
def test_zilch_agrees_with_busche():
    zilch = PRESETS["zilch"]
    assert (long_run_turn(zilch), average_turns(zilch)[0][0]) == pytest.approx(
        (620.85467, 623.017489), abs=1e-5
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    "keys",
    [
        {"base": "zilch", "target": 600},
        {"target": 500, "opening": 350, "three_busts": 1000, "hot_dice": "must", "dice": 5},
    ],
)
def test_under_a_penalty_every_turn_is_worth_what_the_engine_says_follows_from_it(keys):
    """Each ending of a turn is played, and its chance looked up: so the table and the rules must agree."""
    table, luck = solution(rules := read_rules(keys)), random.Random(1)
    for _ in range(40):
        sides = tuple(
            Side(luck.randrange(-2500, rules.target, 50), busts=luck.randrange(3)) for _ in range(2)
        )
        state = State(rules, sides, luck.randrange(2), hand=Hand(rules.dice))
        outlook, start = table.outlook(state.position), chance(table, state)
        own = abs(state.seat - chance(table, apply(state, "bust")))
        assert table._stakes(Turn.of(state.position), 1)[1] == pytest.approx(own, abs=1e-12)
        for total in (400, 1500):
            own = abs(state.seat - chance(table, apply(state, f"total {total}")))
            assert outlook.bank(total) == pytest.approx(own, abs=1e-12)
        assert outlook.throw(0, state.hand) == pytest.approx(abs(state.seat - start), abs=5e-7)


def test_a_rule_that_the_solver_was_not_taught_can_get_no_table():
    assert set(KEYS) - set(f"{SCORING} {TAUGHT}".split()) == {"piggyback"}
    rules = read_rules({"piggyback": True})
    assert not modelled(rules)
    with pytest.raises(AssertionError):
        Solution(rules)
    with pytest.raises(AssertionError):
        solution(STANDARD).chances(position("1", rules=rules))
    with pytest.raises(Refusal, match="not known with piggybacking"):
        doorprize.advise("1", you=0, them=0, seat=0, rules=rules)
