"""The rules in force, in words. Built from `Rules`, so that help cannot disagree with the game."""

from ..page import Block, Grid, Heading, Page
from .rules.ruleset import FACES, Rules, preset_name

_ENDINGS = {
    "equal-turns": "Both players get the same number of turns, so a starter (marked *) who banks {target:,} "
    "leaves the other a last chance. The higher score wins; equal scores are a draw.",
    "at-once": "The first to bank {target:,} wins at once.",
    "last-chance": "When either player banks {target:,}, the other has one more turn. "
    "The higher score wins; equal scores are a draw.",
}
_HIGHEST = " The highest score wins, and level scores share a place. Whoever gives up is placed last."
_GROUP_ENDINGS = {
    "equal-turns": "When someone banks {target:,}, the round is finished, up to the starter (marked *)."
    + _HIGHEST,
    "at-once": _ENDINGS["at-once"],
    "last-chance": "When someone banks {target:,}, everyone else has one more turn." + _HIGHEST,
}
_TITLES = {"farkle-minimal": "Minimal Farkle", "farkle-three-busts": "Three-bust Farkle"}


KEYS_PAGE = Page(
    "Greed: the keys",
    [
        Grid(
            ("Key", "Or", "Does"),
            "<<<",
            [
                ("Up", "T", "takes a triple, or another combination"),
                ("Left", "A", "takes an ace"),
                ("Right", "F", "takes a five, or any other single die that scores"),
                ("E", "", "takes everything that scores"),
                ("1 to 6", "a click", "takes the die in that place, or puts it back"),
                ("Backspace", "U", "takes back the last pick"),
                ("Down", "Space, R", "throws"),
                ("Enter", "B, P", "passes, which banks the turn's points"),
                ("I", "", "inherits the last turn, where the rules have piggybacking"),
                ("H", "", "gives a hint"),
                ("M, O", "", "switch the meter and the tutor on or off"),
                ("G, Q", "", "give up; leave the game for later"),
                ("Esc", ".", "opens this game's menu"),
            ],
        ),
        "The arrows and Enter answer a question too. Any key skips the computer's turn.",
    ],
)

PAD_KEYS_PAGE = Page(
    "The score pad: the keys",
    [
        Grid(
            ("Key", "Does"),
            "<<",
            [
                ("The dice, then Enter", "enters a throw, such as 124445; then pick as in any game"),
                ("A total, then Enter", "banks a whole turn, such as 550"),
                ("X", "ends the turn with a bust"),
                ("Down", "keeps what is picked, to throw the rest"),
                ("U", "takes back the last pick or entry"),
                ("H", "gives advice on the throw"),
                ("Esc or .", "opens this game's menu"),
            ],
        )
    ],
)


def title(rules: Rules) -> str:
    return _TITLES.get(name := preset_name(rules) or "house rules", name.capitalize())


def help_page(rules: Rules, players: int = 2) -> Page:
    blocks: list[Block] = [
        f"Race to {rules.target:,} points with {rules.all_dice} dice. Throw, and keep at least one scoring die. "
        "Then throw the rest, or pass to bank the turn's points. A throw that scores nothing is a bust, "
        f"and loses all that the turn had gathered. When all {rules.all_dice} dice have scored, "
        + (
            "you may throw them again."
            if rules.hot_dice == "may"
            else "you must throw them again before you bank."
        ),
        Grid(("Dice", "Points"), "<>", _scores(rules)),
    ]
    if rules.match:
        blocks.append(
            "A match is a further die with the face of a triple that you kept, from the same throw or "
            f"a later one, until all {rules.all_dice} are picked up again. Combinations must come in one throw."
        )
    else:
        blocks.append("Combinations must come in one throw.")
    blocks.append(Heading("Banking and winning"))
    if rules.opening > rules.minimum_bank:
        blocks.append(f"Your first bank must be {rules.opening:,} or more, made in one turn.")
    if rules.minimum_bank:
        blocks.append(f"Every bank must be at least {rules.minimum_bank:,}.")
    if rules.three_busts:
        again = " At 0 or less, you must open again." if rules.opening > rules.minimum_bank else ""
        blocks.append(
            f"A third bust running costs {rules.three_busts:,}, and starts the count again, as a bank does. "
            f"A score stops at {rules.lowest:,}.{again}"
        )
    if rules.piggyback:
        blocks.append(
            "After a bank, the next player may inherit that turn's points, dice left and triple in place of a fresh "
            "start, if their score is above 0. They must throw before they bank. The banker loses nothing."
        )
    blocks.append((_ENDINGS if players == 2 else _GROUP_ENDINGS)[rules.ending].format(target=rules.target))
    return Page(f"How to play: {title(rules)}", blocks)


def _scores(rules: Rules) -> list[tuple[str, str]]:
    singles = ("An ace (a one)", "A two", "A three", "A four", "A five", "A six")
    low, high = rules.low_straight or rules.short_straight, rules.high_straight or rules.short_straight
    short = [("A short straight, five in a row", low)]
    of_six = [
        ("Six alike", _alike(rules.six_alike)),
        ("A straight, 1 2 3 4 5 6", rules.straight),
        ("Three pairs", rules.three_pairs),
        ("Four alike with a pair", rules.four_with_pair),
        ("Two triples", rules.two_triples),
    ]
    rows: list[tuple[str, int | str]] = [
        *((singles[face - 1], rules.single(face)) for face in FACES),
        ("Three aces", rules.three_aces),
        ("Three 2s, 3s, 4s, 5s or 6s", rules.triple and f"{rules.triple:,} x the face"),
        ("Four alike", _alike(rules.four_alike)),
        ("Five alike", _alike(rules.five_alike)),
        *(of_six if rules.dice == 6 else []),
        *(
            short
            if low == high
            else [("A low straight, 1 2 3 4 5", low), ("A high straight, 2 3 4 5 6", high)]
        ),
        ("A full house, a triple with a pair", _alike(rules.full_house)),
        (f"All {rules.all_dice} with nothing else to score", rules.no_score),
        ("A match", rules.match),
    ]
    return [(dice, f"{points:,}" if isinstance(points, int) else points) for dice, points in rows if points]


def _alike(worth: int | str) -> int | str:
    if isinstance(worth, int):
        return worth
    return f"the triple + {int(worth):,}" if worth[0] == "+" else f"{worth[:-1]} x the triple"
