"""Greed's help pages. The rules are written out from `Rules`, so that help cannot disagree with the game."""

from ..page import Block, Grid, Heading, Page
from .rules.ruleset import FACES, Rules, preset_name

_HIGHER_WINS = "The higher score wins; equal scores are a draw."
_HIGHEST_WINS = "The highest score wins, and equal scores share a place. Whoever gives up is placed last."
_AT_ONCE = "The first to reach {target:,} wins at once."
_ENDINGS_FOR_TWO = {
    "equal-turns": "Both players get the same number of turns. So if the player who started (marked *) "
    "reaches {target:,}, the other has one last turn. " + _HIGHER_WINS,
    "at-once": _AT_ONCE,
    "last-chance": "When either player reaches {target:,}, the other has one more turn. " + _HIGHER_WINS,
}
_ENDINGS_FOR_A_GROUP = {
    "equal-turns": "When someone reaches {target:,}, the round is finished, so that everyone has had as many "
    "turns as the player who started (marked *). " + _HIGHEST_WINS,
    "at-once": _AT_ONCE,
    "last-chance": "When someone reaches {target:,}, everyone else has one more turn. " + _HIGHEST_WINS,
}
_SINGLE_DICE = ("An ace (a one)", "A two", "A three", "A four", "A five", "A six")
_TITLES = {"farkle-minimal": "Minimal Farkle", "farkle-three-busts": "Three-bust Farkle"}


KEYS_PAGE = Page(
    "Greed: the keys",
    [
        Grid(
            ("Key", "Or", "Does"),
            "<<<",
            [
                ("Up", "T", "takes three alike, or another combination"),
                ("Left", "A", "takes an ace (a 1)"),
                ("Right", "F", "takes a five, or any other single die that scores"),
                ("E", "", "takes everything that scores"),
                ("1 to 6", "a click", "takes the die in that place, or puts it back"),
                ("Backspace", "U", "takes back the last pick"),
                ("Down", "Space, R", "throws"),
                ("Enter", "B, P", "banks the turn's points, and ends your turn"),
                ("I", "", "inherits the last player's turn, if the rules allow"),
                ("H", "", "gives a hint"),
                ("M", "", "shows or hides the meter: your chance of winning"),
                ("O", "", "turns the tutor on or off: it warns of mistakes"),
                ("K", "", "shows the score sheet, round by round"),
                ("G", "", "gives up"),
                ("Q", "", "leaves the game for later"),
                ("Esc", ".", "opens this game's menu"),
            ],
        ),
        "To answer a question, you can also use the arrows and Enter. Any key skips the computer's turn.",
    ],
)

PAD_HELP = Page(
    "The score pad",
    [
        "After each turn, enter its points or a bust. Each entry is shown with the running total. "
        "To correct one, choose it on the sheet: it then gets a star. Undo takes back any change.",
        "You can score by any rules. A total that the rules below would not allow is questioned, and stands if you "
        "say yes. The menu adds a player, skips a turn, changes the target, or ends the game.",
    ],
)
PAD_KEYS_PAGE = Page(
    "The score pad: the keys",
    [
        Grid(
            ("Key", "Does"),
            "<<",
            [
                ("A total, then Enter", "banks a turn: 550, or 50+100+150, or -500"),
                ("X", "ends the turn with a bust, as typing bust does"),
                ("C or Up", "corrects an entry: choose it, and retype it"),
                ("The dice, then Enter", "enters a throw, such as 124445; pick as in any game"),
                ("Down", "keeps the dice you picked, so you can throw the rest"),
                ("U, and R", "take back the last pick or change, and put it back"),
                ("H", "gives advice on the throw"),
                ("P", "lists the players, to rename or move them"),
                ("Esc or .", "opens the menu: add a player, skip, end the game"),
            ],
        )
    ],
)


def title(rules: Rules) -> str:
    name = preset_name(rules)
    if name is None:
        return "House rules"
    return _TITLES.get(name, name.capitalize())


def help_page(rules: Rules, players: int = 2) -> Page:
    endings = _ENDINGS_FOR_TWO if players == 2 else _ENDINGS_FOR_A_GROUP
    blocks: list[Block] = [
        *about_the_dice(rules, f"Race to {rules.target:,} points with {rules.all_dice} dice. "),
        Heading("Banking and winning"),
        *_about_banking(rules),
        endings[rules.ending].format(target=rules.target),
    ]
    return Page(f"How to play: {title(rules)}", blocks)


def about_the_dice(rules: Rules, opening_words: str = "") -> list[Block]:
    """Say how a turn goes, and what scores."""
    scoring = Grid(("Dice", "Points"), "<>", _scoring_rows(rules))
    return [opening_words + _how_a_turn_goes(rules), scoring, _about_combinations(rules)]


def _how_a_turn_goes(rules: Rules) -> str:
    throw_again = "you may throw them again"
    if rules.hot_dice == "must":
        throw_again = "you must throw them again before you bank"
    return (
        "Throw, and keep at least one scoring die. "
        "Then either throw the rest for more, or bank: add the turn's points to your score, and end your turn. "
        "A throw that scores nothing is a bust: your turn ends, and its points are lost. "
        f"When all {rules.all_dice} dice have scored, {throw_again}."
    )


def _about_combinations(rules: Rules) -> str:
    in_one_throw = "Combinations must come in one throw."
    if not rules.match:
        return in_one_throw
    return (
        f"{in_one_throw} A match is one more die with the same number as a triple (three alike) that you kept. "
        f"It may come in the same throw or a later one, until all {rules.all_dice} dice are picked up again."
    )


def _about_banking(rules: Rules) -> list[str]:
    paragraphs = []
    has_opening = rules.opening > rules.minimum_bank
    if has_opening:
        paragraphs.append(
            f"Your first bank must be {rules.opening:,} or more, made in one turn. This is called opening."
        )
    if rules.minimum_bank:
        paragraphs.append(f"Every bank must be at least {rules.minimum_bank:,}.")
    if rules.three_busts:
        penalty = (
            f"A third bust in a row costs {rules.three_busts:,} points. The count of busts starts again after "
            f"that, or when you bank. A score never falls below {rules.lowest:,}."
        )
        if has_opening:
            penalty += " At 0 or less, you must open again."
        paragraphs.append(penalty)
    if rules.piggyback:
        paragraphs.append(
            "After a bank, the next player may start afresh, or inherit that turn: carry on with its points, "
            "its leftover dice and any triple. To inherit, you need a score above 0, and you must throw before "
            "you bank. The player who banked loses nothing."
        )
    return paragraphs


def _scoring_rows(rules: Rules) -> list[tuple[str, str]]:
    """List the dice that score under these rules, each with what it is worth."""
    rows: list[tuple[str, int | str]] = [(_SINGLE_DICE[face - 1], rules.single(face)) for face in FACES]
    rows.append(("Three aces", rules.three_aces))
    if rules.triple:
        rows.append(("Three 2s, 3s, 4s, 5s or 6s", f"{rules.triple:,} x the face"))
    rows.append(("Four alike", _worth(rules.four_alike)))
    rows.append(("Five alike", _worth(rules.five_alike)))
    if rules.dice == 6:
        rows += [
            ("Six alike", _worth(rules.six_alike)),
            ("A straight, 1 2 3 4 5 6", rules.straight),
            ("Three pairs", rules.three_pairs),
            ("Four alike with a pair", rules.four_with_pair),
            ("Two triples", rules.two_triples),
        ]
    rows += _short_straights(rules)
    rows += [
        ("A full house, a triple with a pair", _worth(rules.full_house)),
        (f"All {rules.all_dice} with nothing else to score", rules.no_score),
        ("A match", rules.match),
    ]
    return [(dice, f"{worth:,}" if isinstance(worth, int) else worth) for dice, worth in rows if worth]


def _short_straights(rules: Rules) -> list[tuple[str, int]]:
    low = rules.low_straight if rules.low_straight else rules.short_straight
    high = rules.high_straight if rules.high_straight else rules.short_straight
    if low == high:
        return [("A short straight, five in a row", low)]
    return [("A low straight, 1 2 3 4 5", low), ("A high straight, 2 3 4 5 6", high)]


def _worth(rule: int | str) -> int | str:
    """Put a rule such as "+100" or "2x" into words. Plain points are returned as they are."""
    if isinstance(rule, int):
        return rule
    if rule.startswith("+"):
        return f"the triple + {int(rule):,}"
    return f"{rule.removesuffix('x')} x the triple"
