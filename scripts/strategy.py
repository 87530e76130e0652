"""Rewrite the chart and tables of docs/strategy.md from the solver: python -m scripts.strategy"""

import re
from pathlib import Path

from doorprize.config.rulebook import solution
from doorprize.games.greed.coach.advice import advise
from doorprize.games.greed.rules.described import parse_position
from doorprize.games.greed.rules.odds import odds
from doorprize.games.greed.rules.ruleset import STANDARD
from doorprize.games.greed.rules.scoring import Hand, spaced
from doorprize.games.greed.solver.solution import SPAN, Turn

DOCS = Path(__file__).parent.parent / "docs"
HANDS = [*(Hand(dice) for dice in range(6, 0, -1)), *(Hand(dice, 4) for dice in (3, 2, 1))]
GAPS = {"3,000 behind": -3000, "1,500 behind": -1500, "Level": 0, "1,500 ahead": 1500, "3,000 ahead": 3000}
THROWS = (
    "122356",
    "112346",
    "223556",
    "112356",
    "115523",
    "222346",
    "122234",
    "133356",
    "444236",
    "144456",
    "111235",
)
INKS = {4: "#2f6fdd", 3: "#d9822b", 2: "#2a9d6a"}


def bank_at(hand, you, them):
    """The smallest turn total from which the starter does better to bank."""
    table = solution(STANDARD)
    turns = [Turn(0, you // 50, them // 50, floor) for floor in range(0, 200, SPAN)]
    outlooks = table.outlooks(turns)
    worths = ((total, outlooks[turns[total // 50 // SPAN]]) for total in range(50, 10_000, 50))
    return next(total for total, outlook in worths if outlook.bank(total) >= outlook.throw(total, hand))


def markdown(head, rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))


def thresholds():
    rows = [
        [
            f"{hand.dice}{', holding a triple' * bool(hand.held)}",
            f"{odds(STANDARD).bust(hand):.0%}",
            *(f"{bank_at(hand, 4000 + gap // 2, 4000 - gap // 2):,}" for gap in GAPS.values()),
        ]
        for hand in HANDS
    ]
    return markdown(["Dice to throw", "Bust", *GAPS], rows)


def first_throws():
    rows = []
    for dice in THROWS:
        now = parse_position(STANDARD, dice, you=4000, them=4000, seat="first", turn=0, held=None)
        rows.append([spaced(now.dice), str(advise(lambda: solution(STANDARD), now).choices[0][0])])
    return markdown(["First throw", "Best"], rows)


def chart():
    def x(gap):
        return 350 + gap * 0.07

    def y(total):
        return 320 - total * 0.14

    parts = ['<rect width="720" height="380" fill="#fffcf4"/>']
    parts.append(
        '<text x="70" y="24" font-weight="bold">Bank when the turn reaches the line; below it, throw</text>'
    )
    for total in range(0, 2001, 500):
        parts.append(f'<path d="M70 {y(total):.0f}H630" stroke="#d9cfb4"/>')
        parts.append(f'<text x="62" y="{y(total) + 5:.0f}" text-anchor="end">{total:,}</text>')
    for gap in range(-4000, 4001, 2000):
        label = f"{abs(gap):,} {'ahead' if gap > 0 else 'behind'}" if gap else "level"
        parts.append(f'<text x="{x(gap):.0f}" y="345" text-anchor="middle">{label}</text>')
    for dice, ink in INKS.items():
        line = [
            (x(gap), y(bank_at(Hand(dice), 4000 + gap // 2, 4000 - gap // 2)))
            for gap in range(-4000, 4001, 200)
        ]
        points = " ".join(f"{across:.0f},{down:.0f}" for across, down in line)
        parts.append(f'<polyline points="{points}" fill="none" stroke="{ink}" stroke-width="3"/>')
        parts.append(
            f'<text x="638" y="{line[-1][1] + 4:.0f}" fill="{ink}" font-weight="bold">{dice} dice</text>'
        )
    head = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 380" font-family="sans-serif" font-size="14">'
    return "\n".join([head, *parts, "</svg>\n"])


def rewritten(page):
    for start, table in (("Dice to throw", thresholds), ("First throw", first_throws)):
        page = re.sub(rf"\| {start} .*(\n\|.*)*", table(), page)
    return page


if __name__ == "__main__":
    (DOCS / "strategy.md").write_text(rewritten((DOCS / "strategy.md").read_text()))
    (DOCS / "images/strategy.svg").write_text(chart())
