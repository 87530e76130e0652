"""The review of a game for three or more, in words. Every chance in it is an estimate, and is rounded to suit."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from doorprize.games.page import Block, Graph, Grid, Heading, Page
from doorprize.games.words import listed, roughly

from . import review_words
from .grades import percentage
from .performance import Performance
from .ungraded import UngradedReview

_KEY = (
    "With three or more players, all these figures are estimates. "
    '"Luck" is how much their own throws raised or lowered each player\'s chance of winning. '
    '"Given away" is how much their choices lowered it, compared with the best play. '
    "Both are added up over the whole game, so they can pass 100%. "
    "The grade depends only on what was given away, and allows for the size of the table. "
    "A player who gave up, or had no choice to make, gets none."
)


class Story(NamedTuple):
    """Whose review it is, and how their game went."""

    seat: int
    is_own: bool  # The reader is that player, and is called "you".
    chances: Sequence[float]
    in_others_turns: float


def review_page(
    story: Story, players: Sequence[Performance], people: Collection[int], results: UngradedReview
) -> Page:
    player = players[story.seat]
    whose = "Your" if story.is_own else f"{player.name}'s"
    names = [each.name for each in players]
    if story.is_own:
        names[story.seat] = "You"
    rows = [
        (names[seat], players[seat].grade, _whole(players[seat].luck), percentage(players[seat].given_away))
        for seat in results.best_first
    ]

    blocks: list[Block] = [
        Graph(f"{whose} estimated chance of winning", story.chances, of_two=False),
        results.grid(story.seat if story.is_own else None),
        Grid(("Player", "Grade", "Luck", "Given away"), "<<>>", rows),
        _KEY,
        f"{whose} chance of winning began at {roughly(story.chances[0])}. {_what_changed_it(story, player)}",
        *review_words.costliest_habit(whose, player),
    ]
    shown = [story.seat, *(seat for seat in people if seat != story.seat)]
    for seat in shown:
        who = "you" if story.is_own and seat == story.seat else names[seat]
        blocks += review_words.mistakes_table(who, players[seat].mistakes)
    if any(players[seat].mistakes for seat in shown):
        blocks.append(review_words.KEY_TO_THE_MISTAKES)
    return Page("Review", [*blocks, Heading("The score sheet"), results.sheet])


def _what_changed_it(story: Story, player: Performance) -> str:
    own = "your" if story.is_own else "their"
    causes = [
        f"{own.capitalize()} own throws changed it by {_whole(player.luck)}",
        f"{own} choices by {_whole(-player.given_away)}",
        f"the other players' turns by {_whole(story.in_others_turns)}",
    ]
    if player.conceded:
        causes.append(f"giving up by {_whole(-player.conceded)}")
    return f"{listed(causes)}."


def _whole(change: float) -> str:
    rounded = round(change * 100)
    return f"{rounded:+}%" if rounded else "0%"
