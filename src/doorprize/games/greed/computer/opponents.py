"""The computer's characters: how each plays, and looks. `voices.py` has what they say."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from doorprize.games.errors import Refusal, quoted, unknown
from doorprize.games.portrait import gallery

from ..rules.position import Choice, Position, against_the_leader, rest_of
from ..rules.ruleset import Rules
from ..solver.scope import modelled
from .temper import Temper

if TYPE_CHECKING:
    from ..solver.solution import Solution

Bot = Callable[[Position], Choice]

OPPONENTS = {
    "beginner": "Takes it all, and dreads a bust.",
    "cautious": "Takes every point and banks early.",
    "reckless": "Loves a big turn, and hates to stop.",
    "casual": "Banks well, but keeps too many dice.",
    "steady": "Sound, but never looks at the score.",
    "classic": "Plays like a good person at the table.",
    "perfect": "Knows the exact odds, in a game for two.",
}
LADDER = tuple(name for name in OPPONENTS if name != "reckless")  # which is as strong as cautious
DEFAULT, FOR_A_NEWCOMER = "classic", "casual"
CLASSIC = Temper()
TEMPERS = {
    "beginner": Temper(daring=0.11, sway=0, love_of_dice=0.02, tilt=3),
    "cautious": Temper(daring=0.35, sway=0, love_of_dice=0.1),
    "reckless": Temper(daring=3, sway=0),
    "casual": Temper(daring=0.8, sway=0, love_of_dice=0.25, tilt=1.6),
    "steady": Temper(daring=0.68, sway=0, love_of_dice=0.6, tilt=1.5),
    "classic": CLASSIC,
}
PORTRAITS = gallery(
    {
        "beginner": ("green", "gold"),
        "cautious": ("white", "pink"),
        "reckless": ("red", "gold"),
        "casual": ("blue", "gold"),
        "steady": ("cyan", "white"),
        "classic": ("pink", "white"),
        "perfect": ("red", "cyan"),
    },
    """
    ...##.##...  ....###....  #.#.#.#.#.#  ..######...  ...#####...  ...#####...  .....#.....
    .....#.....  .#########.  .#########.  .##########  ###########  .#########.  .....#.....
    ..#######..  .#########.  .#########.  .#########.  .#########.  ..#######..  ###########
    .##.###.##.  #...#.#...#  .#...##.##.  .#...#...#.  .##.###.##.  .##.###.##.  ##..###..##
    .##.###.##.  .#########.  .#...#####.  .##.###.##.  .#########.  .#########.  ###########
    .#########.  .#########.  .#########.  .#########.  .###...###.  .#...#...#.  #.#.#.#.#.#
    .####.####.  ..##...##..  .#.......#.  .###....##.  .#########.  .#########.  ###########
    ..#######..  ...#####...  ..##...##..  ..#######..  ..#.#.#.#..  ...#####...  ...#...#...
    """,
)


# Bots of the player's own, by names such as "mine.py:play". Only the command line adds any.
OWN: dict[str, Bot] = {}


def own_bot(name: str) -> Bot:
    if name not in OWN:
        raise Refusal(
            f"A stored game loads no code. To play on, give the command that began it, with {name}."
        )
    return OWN[name]


def checked(bot: Bot, who: str = "A bot") -> Bot:
    def choose(position: Position) -> Choice:
        given, choices = bot(position), position.choices
        if given in choices:
            return given
        with suppress(AttributeError, TypeError):  # advice, or a list of dice, will do
            if (choice := Choice(tuple(given.keep), given.points, given.then)) in choices:
                return choice
        raise Refusal(
            f"{who} must return one of position.choices, not {quoted(given)}. The position: {position}"
        )

    return choose


def opponent_name(name: object) -> str:
    if (word := str(name).strip().lower()) not in OPPONENTS:
        raise unknown("opponent", name, OPPONENTS)
    return word


def opponent(name: str, rules: Rules, solved: Callable[[], "Solution"]) -> Bot:
    """`solved` is called only for the opponent that needs one."""
    if (name := opponent_name(name)) in TEMPERS:
        return TEMPERS[name]
    if not modelled(rules):
        return CLASSIC
    solved()
    return partial(best_known, solved)


def best_known(solved: Callable[[], "Solution"], position: Position) -> Choice:
    """Exact for two. With more it is a guess: as if against the leader alone, and by rule of thumb at the end."""
    if rest_of(position) and position.last_chance:
        return CLASSIC(position)
    duel = against_the_leader(position)
    return best_first(duel, solved().chances(duel))[0][0]


def best_first(position: Position, chances: Mapping[Choice, float]) -> list[tuple[Choice, float]]:
    """Best first. Of those too close to the best to call, the sensible one leads."""
    from ..solver.solution import TOLERANCE

    order = sorted(chances.items(), key=lambda item: (-item[1], -item[0].points))
    close = [item for item in order if item[1] >= order[0][1] - TOLERANCE]
    if len(close) > 1:
        sensible = CLASSIC.best_of(position, [choice for choice, _ in close])
        order.sort(key=lambda item: item[0] != sensible)
    return order
