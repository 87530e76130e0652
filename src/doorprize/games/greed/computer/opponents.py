"""The computer's characters: how each plays, and how each looks. `voices/` has what they say."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from doorprize.games.errors import Refusal, quoted, unknown
from doorprize.games.portrait import gallery
from doorprize.games.rivals import Character

from ..rules.position import Choice, Position
from ..rules.ruleset import Rules
from ..solver.scope import modelled
from .temper import Temper

if TYPE_CHECKING:
    from ..solver.solution import Solution

Bot = Callable[[Position], Choice]

OPPONENTS = {
    "beginner": "Keeps all it can, and fears a bust.",
    "cautious": "Takes every point and banks early.",
    "reckless": "Loves a big turn, and hates to stop.",
    "casual": "Banks well, but keeps too many dice.",
    "steady": "Sensible, but ignores the scores.",
    "classic": "Plays like a skilled human player.",
    "perfect": "Knows the odds of every move.",
}
CHARACTERS = {
    "beginner": Character("Billy", "He got his first dice on Tuesday."),
    "cautious": Character("Connie", "She keeps her winnings in a biscuit tin."),
    "reckless": Character("Rex", "A pirate who has bet, and lost, three ships."),
    "casual": Character("Kaz", "Came in for the crisps, and stayed to play."),
    "steady": Character("Eddie", "Forty years at sea, and never once hurried."),
    "classic": Character("Clive", "Club champion since 1974, as he may mention."),
    "perfect": Character("Percy", "A robot who counted every throw, for fun."),
}
# Skill is told by these, from the weakest to the strongest. `reckless` is left out, being as strong as `cautious`.
LADDER = tuple(name for name in OPPONENTS if name != "reckless")
DEFAULT = "classic"
CLASSIC = Temper()
TEMPERS = {
    "beginner": Temper(daring=0.11, sway=0, love_of_dice=0.02, tilt=3, overlooks=0.25),
    "cautious": Temper(daring=0.35, sway=0, love_of_dice=0.1, overlooks=0.15),
    "reckless": Temper(daring=3, sway=0, overlooks=0.15),
    "casual": Temper(daring=0.8, sway=0, love_of_dice=0.25, tilt=1.6, overlooks=0.1),
    "steady": Temper(daring=0.68, sway=0, love_of_dice=0.6, tilt=1.5, overlooks=0.05),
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


def is_missing(name: str) -> bool:
    """Is this a bot of the player's own that has not been loaded?"""
    return name not in OPPONENTS and name not in OWN


def own_bot(name: str) -> Bot:
    if name not in OWN:
        raise Refusal(
            f"This game needs your bot {name}, and a saved game never loads code. "
            "To play on, run the command that began it."
        )
    return OWN[name]


def checked(bot: Bot, who: str = "A bot") -> Bot:
    """Wrap a bot so that any answer but a legal choice is refused. `who` names it in the message."""

    def choose(position: Position) -> Choice:
        answer = bot(position)
        choices = position.choices
        if answer in choices:
            return answer
        lookalike = _as_a_choice(answer)
        if lookalike and lookalike in choices:
            return lookalike
        raise Refusal(
            f"{who} must return one of position.choices, not {quoted(answer)}. The position: {position}"
        )

    return choose


def _as_a_choice(answer: Choice) -> Choice | None:
    """Accept anything with the fields of a choice, such as a piece of advice, or one whose dice are a list."""
    try:
        return Choice(tuple(answer.keep), answer.points, answer.then)
    except (AttributeError, TypeError):
        return None


def opponent_name(name: object) -> str:
    """Return an opponent's name as we spell it, from whatever a caller gave, or refuse it."""
    spelt = str(name).strip().lower()
    if spelt not in OPPONENTS:
        raise unknown("opponent", name, OPPONENTS)
    return spelt


def opponent(name: str, rules: Rules, solved: Callable[[], "Solution"]) -> Bot:
    """Return the opponent of that name. `solved` is called only for `perfect`, which needs exact chances."""
    name = opponent_name(name)
    if name in TEMPERS:
        return TEMPERS[name]
    if not modelled(rules):
        return CLASSIC
    solved()  # Any wait or refusal comes now, and not in the middle of a game.
    return partial(_play_perfectly, solved)


def _play_perfectly(solved: Callable[[], "Solution"], position: Position) -> Choice:
    best, _ = best_first(position, solved().chances(position))[0]
    return best


def best_first(position: Position, chances: Mapping[Choice, float]) -> list[tuple[Choice, float]]:
    """Rank the choices, each with its chance. Of those too close to the best to call, the sensible one leads."""
    from ..solver.solution import TOLERANCE

    ranked = sorted(chances, key=lambda choice: (-chances[choice], -choice.points))
    contenders = [choice for choice in ranked if chances[choice] >= chances[ranked[0]] - TOLERANCE]
    if len(contenders) > 1:
        sensible = CLASSIC.best_of(position, contenders)
        ranked.remove(sensible)
        ranked.insert(0, sensible)
    return [(choice, chances[choice]) for choice in ranked]
