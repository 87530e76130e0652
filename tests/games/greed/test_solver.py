"""The solver, held to published figures, to other solvers, and to games played through the engine."""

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
from doorprize.games.greed.coach.chances import of_every_seat
from doorprize.games.greed.rules.house import KEYS, read_rules
from doorprize.games.greed.rules.odds import average_turns, long_run_turn, odds
from doorprize.games.greed.rules.ruleset import PRESETS, STANDARD
from doorprize.games.greed.rules.scoring import Hand, keeps
from doorprize.games.greed.rules.state import Side, State, apply
from doorprize.games.greed.solver import library
from doorprize.games.greed.solver.scope import modelled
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


@pytest.mark.parametrize(
    ("dice", "busting_throws"), [(1, 4), (2, 16), (3, 60), (4, 204), (5, 600), (6, 1440)]
)
def test_the_chance_of_a_bust(dice, busting_throws):
    """A throw busts if it has only 2s, 3s, 4s and 6s, and no more than two of each."""
    assert odds(STANDARD).bust(Hand(dice)) == pytest.approx(busting_throws / 6**dice)


def test_minimal_farkle_agrees_with_busche_and_neller():
    table = solution(PRESETS["farkle-minimal"])
    assert table.start(0, 0, 0) == pytest.approx(0.536953032, abs=1e-6)
    assert min(range(0, 1000, 50), key=lambda head_start: abs(table.start(0, 0, head_start) - 0.5)) == 200


@pytest.mark.slow
@pytest.mark.parametrize("name", ["greed", "farkle-minimal", "farkle", "tavern"])
@pytest.mark.thorough(except_for=["farkle-minimal", "tavern"])
def test_a_shipped_table_is_what_its_rules_give(name):
    """If every turn, worked out from the table, is worth what the table says, the table is the solution."""
    rules = PRESETS[name]
    table = library.cached(rules, DISK)
    scores = np.array([0, *range(rules.least_bank(0) // 50, table.size)])
    for seat, you in product(range(table.seats), scores):
        banks, bust = stakes(table, seat, np.full_like(scores, you), scores)
        worked_out = table.sweeper.sweep(banks, bust, table.sweeper.depths(banks, bust).max())[0, 0]
        assert abs(worked_out - table.starts[seat, 0, 0, you, scores]).max() < 5e-7


@pytest.fixture
def deep_recursion():
    usual = sys.getrecursionlimit()
    sys.setrecursionlimit(20_000)
    yield
    sys.setrecursionlimit(usual)


@cache
def outcomes(rules, hand):
    """Throw the hand in every way, and return each set of (points, next hand) with its chance."""
    throws = Counter(tuple(sorted(dice)) for dice in product(range(1, 7), repeat=hand.dice))
    chances = Counter()
    for dice, ways in throws.items():
        legal = keeps(rules, dice, hand.held)
        options = frozenset((points, hand.after(rules, keep)) for keep, points in legal.items())
        chances[options] += ways / 6**hand.dice
    return chances.items()


def result(lead):
    return (np.sign(lead) + 1) / 2


def obvious_last_turn(rules):
    """Return a function from the points needed to draw level to the chance of winning in a last turn."""

    @cache
    def best(behind, short_of_minimum, hand):
        bank = 0 if short_of_minimum else result(-behind)
        return 1 if bank == 1 else max(bank, throw(behind, short_of_minimum, hand))

    def throw(behind, short_of_minimum, hand):
        chance = 0
        for options, likelihood in outcomes(rules, hand):
            worths = [
                best(behind - points, max(short_of_minimum - points, 0), left) for points, left in options
            ]
            chance += likelihood * max(worths, default=0)
        return chance

    return lambda behind: throw(behind, rules.minimum_bank, Hand())


def obvious_solver(rules):
    """Iterate straight from the rules. Return a function from seat and scores to the chance as a turn starts."""
    last_turn = obvious_last_turn(rules)

    def after_bank(seat, you, them):
        if rules.ends(seat, you, them):
            return result(you - them)
        return 1 - start(1 - seat, them, you)

    def turn(seat, you, them, bust):
        @cache
        def best(total, hand):
            """Nobody throws on with a chance above 99%, since even six dice bust more often than 1%."""
            bank = after_bank(seat, you + total, them) if total >= rules.least_bank(you) else 0
            return bank if bank > 0.99 else max(bank, throw(total, hand))

        def throw(total, hand):
            chance = 0
            for options, likelihood in outcomes(rules, hand):
                chance += likelihood * max(
                    [best(total + points, left) for points, left in options], default=bust
                )
            return chance

        return throw(0, Hand())

    @cache
    def both_seats(starter, other):
        """A bust hands the same scores to the other seat, so the two chances are found together."""
        first = 0.5
        before = 0
        while abs(first - before) > 1e-8:
            before = first
            second = turn(1, other, starter, bust=1 - first)
            first = turn(0, starter, other, bust=1 - second)
        return first, second

    @cache
    def start(seat, you, them):
        if them >= rules.target:
            return last_turn(them - you)
        return both_seats(you, them)[0] if seat == 0 else both_seats(them, you)[1]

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
@pytest.mark.thorough(except_for=["keys1"])
def test_a_slow_obvious_solver_agrees(keys, deep_recursion):
    rules = read_rules(keys)
    table = solution(rules)
    start = obvious_solver(rules)
    scores = [0, *range(rules.least_bank(0), rules.target, 50)]
    for seat, you, them in product((0, 1), scores, scores):
        assert table.start(seat, you, them) == pytest.approx(start(seat, you, them), abs=1e-6)


@pytest.mark.slow
@pytest.mark.thorough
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
    turn = Turn(seat=0, you=10, them=10, floor=100_000)
    assert table.outlooks([turn])[turn].bank(5_000_000) == pytest.approx(1)


def test_under_generous_rules_even_a_huge_lead_can_be_caught(deep_recursion):
    rules = read_rules({"target": 1000, "two": 50, "three": 50})
    expected = obvious_last_turn(rules)(25_000)
    assert expected > 1e-6
    assert Solution(rules).start(1, 500, 25_500) == pytest.approx(expected, rel=1e-6)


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
@pytest.mark.thorough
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
@pytest.mark.thorough(except_for=["keys0"])
def test_under_a_penalty_every_turn_is_worth_what_the_engine_says_follows_from_it(keys):
    """Each ending of a turn is played, and its chance looked up: so the table and the rules must agree."""
    rules = read_rules(keys)
    table = solution(rules)
    luck = random.Random(1)
    for _ in range(40):
        sides = tuple(
            Side(luck.randrange(-2500, rules.target, 50), busts=luck.randrange(3)) for _ in range(2)
        )
        state = State(rules, sides, luck.randrange(2), hand=Hand(rules.dice))
        outlook, start = table.outlook(state.position), of_every_seat(table, state)[0]
        own = abs(state.seat - of_every_seat(table, apply(state, "bust"))[0])
        assert table._bust_worth(Turn.of(state.position)) == pytest.approx(own, abs=1e-12)
        for total in (400, 1500):
            own = abs(state.seat - of_every_seat(table, apply(state, f"total {total}"))[0])
            assert outlook.bank(total) == pytest.approx(own, abs=1e-12)
        assert outlook.throw(0, state.hand) == pytest.approx(abs(state.seat - start), abs=5e-7)


@pytest.mark.parametrize("key", [key for key in KEYS if key != "piggyback"])
def test_every_other_house_rule_is_modelled_and_gets_a_table_of_its_own(key):
    value = {"ending": "at-once", "dice": 5, "hot_dice": "must"}.get(key, 1950)
    rules = read_rules({key: value})
    assert modelled(rules)
    assert library.file_name(rules) != library.file_name(STANDARD)


def test_piggybacking_can_get_no_table():
    rules = read_rules({"piggyback": True})
    assert not modelled(rules)
    with pytest.raises(AssertionError):
        Solution(rules)
    with pytest.raises(AssertionError):
        solution(STANDARD).chances(position("1", rules=rules))
    with pytest.raises(Refusal, match="not known with piggybacking"):
        doorprize.advise("1", you=0, them=0, seat=0, rules=rules)
