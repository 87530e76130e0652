"""Greed, as the rest of the product knows it.

What only a review, a lesson or the score pad needs is imported late, since a door must start at once.
"""

from ..game import SolutionCache, Unsolved
from ..listing import MOST_WINS, Leaders, Listing, Review, ScorePad, Scoring, wins_in_words
from ..page import Json
from ..practice import Practice
from .coach.grades import grade, percentage
from .coach.habits import LESSONS
from .computer.opponents import CHARACTERS, DEFAULT, LADDER, OPPONENTS, PORTRAITS
from .drill import GreedDrill, GreedDrillFlow
from .flow import GreedFlow
from .game import GROUPS, PEOPLE, Greed
from .highlights import FEATS, best_moment
from .rule_sheet import rule_sheet
from .rules.ruleset import PRESET_NOTES


def _review(game: Greed) -> Review:
    from .coach.group_review import review_group
    from .coach.review import review
    from .coach.ungraded import places

    for number in range(len(game.states)):  # A score pad may stray from the rules, and come back to them.
        if cause := game.why_no_odds_at(number):
            return places(game, f"Exact chances are {cause}, so nobody is graded.")
    if not game.can_be_reviewed_now:
        raise Unsolved(game)
    if not game.solved:
        return places(game, "Only totals were entered, so there are no choices to grade.")
    people = [seat for seat in range(len(game.names)) if not game.programs[seat]]
    if len(game.names) > 2:
        return review_group(game.solution(), game, people)
    return review(game.solution(), game, people)


def _compose(topic: str, secret: bytes, solution_cache: SolutionCache) -> list[Json]:
    from .coach.lessons import compose

    return compose(Greed(("", ""), solution_cache=solution_cache).solution(), topic, secret)


def _pad() -> ScorePad:
    from .pad.listing import PAD

    return PAD


def _lately(error: float) -> str:
    return f"gave away {percentage(error)} of your chance of winning in an average game, which is grade {grade(error)}"


GREED = Listing(
    title="Greed",
    blurb="Six dice, first to 10,000",
    game=Greed,
    flow=GreedFlow,
    review=_review,
    load_pad=_pad,
    opponents=OPPONENTS,
    usual_opponent=DEFAULT,
    characters=CHARACTERS,
    portraits=PORTRAITS,
    ladder=LADDER,
    feats=FEATS,
    best_moment=best_moment,
    practice=Practice(GreedDrill, GreedDrillFlow, LESSONS, _compose),
    presets=PRESET_NOTES,
    rule_sheet=rule_sheet,
    scoring=Scoring(
        categories=(*OPPONENTS, PEOPLE, GROUPS),
        leaders=(
            MOST_WINS,
            Leaders(
                "the biggest turn",
                "best_turn",
                5,
                {"Player": "name", "Points": "best_turn", "Against": "category"},
                "biggest turn",
                "a turn of {:,}",
            ),
            Leaders(
                "the quickest win",
                "length",
                5,
                {"Player": "name", "Turns": "length", "Against": "category"},
                "fewest turns",
                "a win in {} turns",
            ),
        ),
        winner_words=wins_in_words,
        totals={
            "Against": "category",
            "Played": "played",
            "Won": "won",
            "Win rate": "rate",
            "Best turn": "best_turn",
        },
        category_names={PEOPLE: "one person", GROUPS: "several players"},
        measure="error",
        figure=percentage,
        lately=_lately,
    ),
)
