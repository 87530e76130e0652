"""The review in words: the verdict at the end of a game, the notes in a replay, and the review's own page."""

from collections.abc import Sequence
from dataclasses import replace

from doorprize.games.page import Block, Graph, Grid, Heading, Page
from doorprize.games.words import listed, percent

from ..rules.position import choice_in_brief, rest_of
from ..rules.scoring import spaced
from .grades import COST_AT_A_TABLE_OF, GRADES, WORST_GRADE, percentage
from .habits import LESSONS
from .performance import Performance, PlayerMistake

WELL_PLAYED = GRADES["B"]  # The verdict praises a player who gave away no more than this.
NOTABLE_LUCK = 0.15  # It mentions the dice if they favoured one player by this much.

_KEY_TO_THE_SUMMARY = (
    '"Luck" is how much their own throws raised or lowered each player\'s chance of winning. '
    '"Given away" is how much their choices lowered it, compared with the best play. '
    f"The grade depends only on that, and runs from A+ (almost nothing) to {WORST_GRADE} "
    f"(more than {max(GRADES.values()):.0%}). A player who had no choice to make gets none."
)
KEY_TO_THE_MISTAKES = '"Cost" is how much that choice lowered the chance of winning.'


def verdict(player: Performance, luck: float) -> str:
    """Sum a player's game up in one friendly sentence. It names nobody, since watchers are shown it too.

    The `luck` is how much the dice favoured them, counting everyone's throws.
    """
    if not player.decisions:
        return ""
    well_played = player.given_away <= WELL_PLAYED * COST_AT_A_TABLE_OF[player.players]
    if abs(luck) >= NOTABLE_LUCK and player.luck / luck < 1 / 2:
        return _about_the_others(player.players, helped=luck > 0, well_played=well_played)
    if luck >= NOTABLE_LUCK:
        if well_played:
            return "Well played, and the dice were kind too."
        return "The dice were kind, and some moves could have been better."
    if luck <= -NOTABLE_LUCK:
        if well_played:
            return "Well played, but the dice were unkind."
        return "The dice were unkind, and some moves could have been better."
    were = "about as kind to each side" if player.players == 2 else "neither kind nor unkind"
    if well_played:
        return f"Well played, and the dice were {were}."
    return f"The dice were {were}. Some moves could have been better."


def _about_the_others(players: int, *, helped: bool, well_played: bool) -> str:
    """Give the verdict on a game in which most of the luck, good or bad, was not in the player's own throws."""
    if players == 2:
        theirs = "rival's dice were worse" if helped else "rival's dice were better"
    else:
        theirs = "others had poor turns" if helped else "others had good turns"
    if not well_played:
        return f"The {theirs}, and some moves could have been better."
    return f"Well played, {'and' if helped else 'but'} the {theirs}."


def move_note(mistake: PlayerMistake) -> str:
    about = "about " if rest_of(mistake.position) else ""
    return (
        f"Played: {mistake.played}. A {mistake.size}: {about}{percentage(mistake.cost)} less chance of winning. "
        f"Better: {mistake.better}. {mistake.reason}"
    )


def review_page(player: Performance, rival: Performance, chances: Sequence[float], *, own: bool) -> Page:
    """Lay the review out from one player's side. If it is the reader's `own`, it calls them "you"."""
    whose = "Your" if own else f"{player.name}'s"
    who = "you" if own else player.name
    if own:
        player = replace(player, name="You")
    columns = ("Player", "Grade", "Luck", "Given away", "Errors")
    blocks: list[Block] = [
        Graph(f"{whose} chance of winning", chances),
        Grid(columns, "<<>>>", [_summary_row(player), _summary_row(rival)]),
        _KEY_TO_THE_SUMMARY,
        f"{whose} chance of winning began at {percent(chances[0])}, and ended at {percent(chances[-1], 0)}. "
        f"Counting both players, {_what_changed_it(player, rival)}.",
    ]
    blocks += costliest_habit(whose, player)
    blocks += mistakes_table(who, player.mistakes)
    blocks += mistakes_table(rival.name, rival.mistakes)
    if player.mistakes or rival.mistakes:
        blocks.append(KEY_TO_THE_MISTAKES)
    return Page("Review", blocks)


def _summary_row(player: Performance) -> tuple[str, ...]:
    luck = percentage(player.luck, signed=True)
    return player.name, player.grade, luck, percentage(player.given_away), str(len(player.mistakes))


def _what_changed_it(player: Performance, rival: Performance) -> str:
    causes = [
        f"luck changed it by {percentage(player.luck - rival.luck, signed=True)}",
        f"skill by {percentage(rival.given_away - player.given_away, signed=True)}",
    ]
    if conceded := rival.conceded - player.conceded:
        causes.append(f"giving up by {percentage(conceded, signed=True)}")
    return listed(causes)


def costliest_habit(whose: str, player: Performance) -> list[Block]:
    if not player.habit:
        return []
    return [
        Heading(f"{whose} costliest habit: {LESSONS[player.habit].title.lower()}"),
        _about_the_habit(player),
    ]


def _about_the_habit(player: Performance) -> str:
    worst = max(player.mistakes_about(player.habit), key=lambda mistake: mistake.cost)
    return (
        f"It lowered the chance of winning by {percentage(player.habits[player.habit])} in all. "
        f"With {spaced(worst.position.dice)} on the table at move {worst.number}, "
        f"it was better to {worst.better} than to {worst.played}. {worst.reason}"
    )


def mistakes_table(who: str, mistakes: Sequence[PlayerMistake]) -> list[Block]:
    if not mistakes:
        return []
    columns = ("Move", "Throw", "This turn", "Played", "Better", "Cost")
    rows = [_mistake_row(mistake) for mistake in mistakes]
    return [Heading(f"Where {who} could have done better"), Grid(columns, "><><<>", rows)]


def _mistake_row(mistake: PlayerMistake) -> tuple[str, ...]:
    return (
        str(mistake.number),
        spaced(mistake.position.dice),
        f"{mistake.position.turn:,}",
        choice_in_brief(mistake.played),
        choice_in_brief(mistake.better),
        percentage(mistake.cost),
    )
