import re

import pytest

from doorprize.config.rulebook import solution
from doorprize.dialogs import routes
from doorprize.dialogs.context import Context
from doorprize.games.catalogue import GAMES
from doorprize.games.concentration.digits import fitting
from doorprize.games.errors import Refusal
from doorprize.games.greed.coach.habits import LESSONS
from doorprize.games.greed.computer.opponents import LADDER, OPPONENTS
from doorprize.games.greed.rules.ruleset import STANDARD
from doorprize.games.greed.rules.scoring import packed
from doorprize.games.page import Ladder
from doorprize.hall.jobs import Job
from doorprize.hall.practice import drills, skill
from doorprize.hall.scores.history import history
from doorprize.hall.scores.statistics import statistics
from tests.support.games import finish, press, sit, stored, view
from tests.support.players import HABITS, bot, skill_of, takes_everything


def done(job):
    return job.then(job.work()) if isinstance(job, Job) else job


def drill(visit, topic):
    return sit(visit, done(drills.begin(visit, topic, int)))


def answer(sitting, pick=max):
    chances = solution(STANDARD).chances(view(sitting).position)
    choice = pick(chances, key=chances.get)
    return press(sitting, f"keep {packed(choice.keep)}", choice.then, "yes")


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in OPPONENTS if name != "reckless"])
def test_each_opponent_is_placed_on_its_own_rung(name):
    assert LADDER[round(skill_of(bot(name)).level(LADDER))] == name


@pytest.mark.slow
@pytest.mark.parametrize("habit", HABITS)
def test_a_player_with_one_bad_habit_is_told_of_it(habit):
    assert skill_of(HABITS[habit]).habit == habit


def test_games_that_nobody_looked_back_on_count_towards_the_level(visit):
    assert skill.most_like(visit, GAMES["greed"]) is None
    for seed in range(3):
        finish(sit(visit, seed=seed), bot("steady"))
    finish(sit(visit, seed=9, aids=["meter"]), bot("beginner"))
    page = done(routes.show(Context(visit, None), "/practice/progress")).page
    assert page.blocks[0].text == "You play Greed like Steady Eddie"
    assert "the next opponent up, Classic Clive, would" in page.blocks[1]
    assert [list(map(round, block.levels)) for block in page.blocks if isinstance(block, Ladder)] == [
        [3, 3, 3]
    ]
    assert "You play Greed like" not in str(statistics(visit))
    assert skill.caught_up(visit, str) == ""


def test_mistakes_come_back_until_they_are_solved(visit, clock):
    game = finish(sit(visit, seed=1), takes_everything)
    review = done(game.review(lambda review: review))
    assert "Your costliest habit: what to keep" in str(review.page(0, own=True))
    assert [each.topic for each in drills.exercises(visit)][:2] == ["mistakes", "keep"]

    mistakes, worst = drill(visit, "mistakes"), max(review.players[0].mistakes, key=lambda each: each.cost)
    assert view(mistakes).position.dice == worst.position.dice
    frame = answer(mistakes, min).frame()
    assert (frame.view.banner, frame.tip) == (
        "THERE WAS A BETTER MOVE",
        f"Best: {worst.better}. {worst.reason}",
    )
    while not press(mistakes, "next").game.over:
        assert view(answer(mistakes)).banner == "RIGHT!"
    assert view(mistakes).banner == "4 OF 5 RIGHT"
    with pytest.raises(Refusal, match="None of your mistakes is waiting"):
        drill(visit, "mistakes")

    clock.pass_days(1)
    done(game.review(str))
    assert [item["state"][5] for item in drill(visit, "mistakes").game.items] == [packed(worst.position.dice)]


@pytest.mark.parametrize("topic", LESSONS)
def test_a_lesson_has_clear_answers_of_more_than_one_kind(visit, topic):
    lesson, kinds = drill(visit, topic), set()
    while not lesson.game.over:
        now = view(lesson).position
        best = bot("perfect")(now)
        kinds.add((best.then, best.points == max(c.points for c in now.choices), len(now.dice) > 3))
        assert re.fullmatch(r"Best: keep .{20,139}", answer(lesson).frame().tip)
        press(lesson, "next")
    assert (view(lesson).banner, len(kinds) > 1) == ("6 OF 6 RIGHT", True)


def test_the_digits_can_always_be_read_and_a_wrong_one_is_explained(visit):
    digits = drill(visit, "digits")
    while not digits.game.over:
        (a,), (b,), (c,), (d,), (e,) = fitting(view(digits).slices)
        wrong = digits.game.state.at == 4
        said = view(press(digits, f"guess {a}{b}{c}{d}{(e + wrong) % 10}"))
        if wrong:
            assert said.prompt.startswith(f"Column 5 cannot be {(e + 1) % 10}")
        else:
            assert said.event == "solved"
        press(digits, "next")
    assert view(digits).says == "4 of 5 right."


def test_practice_leaves_no_trace_among_games(visit, cli):
    drill(visit, "keep")
    last = answer(drill(visit, "bank"))
    assert (history(visit)[0], visit.unfinished(), stored("SELECT count(*) FROM games")) == ([], [], [(1,)])
    for command in ("export", "review", "replay"):
        assert "That was practice" in cli(command, last.table.id)[2]


def test_a_first_game_teaches_each_thing_once_and_a_second_does_not(visit, rig):
    rig("123346", "12336", "2346", "223346", "111234")
    game, tips = sit(visit), []
    for intents in ([], ["throw"], ["left", "throw"], ["left", "throw"], ["throw"]):
        tips.append(press(game, *intents).frame().tip.split(".")[0])
    assert tips == [
        "Throw, keep dice that score, and bank your way to 10,000",
        "Keep one or more scoring dice (an ace is a 1)",
        "Your first bank must be 500, made in one turn",
        "A throw with nothing to score is a bust: the turn's points are lost",
        "Keep all that scores and you can bank 1,000",
    ]
    press(game, "resign", "yes")
    assert (sit(visit).frame().tip, sit(visit, "concentration").frame().tip[:14]) == ("", "Open two boxes")


def test_an_opponent_can_be_added_to_the_ladder_after_games_have_been_measured(visit, monkeypatch):
    finish(sit(visit, seed=1))
    done(skill.caught_up(visit, str))
    before = skill.lately(visit, GAMES["greed"])

    ladder = ("reckless", *GAMES["greed"].ladder)
    monkeypatch.setattr("doorprize.games.greed.coach.decisions.LADDER", ladder)
    monkeypatch.setitem(GAMES, "greed", GAMES["greed"]._replace(ladder=ladder))
    assert skill.most_like(visit, GAMES["greed"]) is None
    done(skill.caught_up(visit, str))
    after = skill.lately(visit, GAMES["greed"])
    assert (list(after.opponents), after.opponents["steady"]) == (list(ladder), before.opponents["steady"])
