"""Writes the outcome of a tournament, as text or as JSON."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict

from doorprize.games.greed.coach.habits import LESSONS
from doorprize.games.greed.tournament.standings import Standing
from doorprize.games.words import count

from ..common import LEAST_LOSS_SHOWN
from .running import Outcome

_SHORTEST_RUN = 3  # So many places in a row are written as a range.


def as_json(outcome: Outcome) -> dict[str, object]:
    return {
        "seed": outcome.seed,
        "games": outcome.games,
        "adjusted": outcome.adjusted,
        "ranking": [asdict(standing) for standing in outcome.ranking],
        "failed": [{"name": failure.name, "cause": failure.cause} for failure in outcome.failures],
        "printed": [{"name": name, "text": text} for name, text in outcome.printed.items()],
        "endless": outcome.endless,
    }


def as_text(outcome: Outcome) -> str:
    paragraphs = [_ranking(outcome), _failures(outcome), _notes(outcome)]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def _ranking(outcome: Outcome) -> list[str]:
    ranking = outcome.ranking
    if not ranking:
        return ["Every bot failed, so there is no ranking."]
    if len(ranking) == 1:
        return [f"Only {ranking[0].name} is left, so there is no ranking."]

    places = {standing.name: standing.place for standing in ranking}
    headings = ["Place", "Bot", "Win rate", "95% interval", "Won-lost-drawn", "Too close to"]
    if outcome.adjusted:
        headings.append("Costliest habit")
    lines = _columns([headings, *(_row(standing, places) for standing in ranking)])
    lines.append("")
    lines.append(
        f"Each pair played {count(outcome.games, 'game')}, on the same dice. To repeat it, give --seed {outcome.seed}."
    )
    if outcome.adjusted:
        lines.append("The win rates have the luck taken out, so they differ from the games won.")
        lines.append("A habit's figure is the chance of winning that it gives away in an average game.")
    if any(standing.too_close_to for standing in ranking):
        lines.append(
            '"Too close to" gives the places of other bots that these games cannot tell it from. More --games may.'
        )
    return lines


def _row(standing: Standing, places: Mapping[str, int]) -> list[str]:
    assert standing.interval, "Every bot that had a rival has an interval."
    low, high = standing.interval
    row = [
        str(standing.place),
        standing.name,
        f"{standing.rate:6.1%}",
        f"{low:.1%} to {high:.1%}",
        f"{standing.wins}-{standing.losses}-{standing.draws}",
        _as_ranges([places[rival] for rival in standing.too_close_to]),
    ]
    if standing.habits:
        row.append(_costliest_habit(standing.habits))
    return row


def _costliest_habit(habits: Mapping[str, float]) -> str:
    habit = max(habits, key=habits.__getitem__)
    if habits[habit] < LEAST_LOSS_SHOWN:
        return "-"
    return f"{LESSONS[habit].title}, {habits[habit]:.1%}"


def _as_ranges(places: Sequence[int]) -> str:
    """Write places briefly, as "2, 4-7"."""
    runs: list[list[int]] = []
    for place in sorted(set(places)):
        if runs and runs[-1][-1] == place - 1:
            runs[-1].append(place)
        else:
            runs.append([place])
    parts: list[str] = []
    for run in runs:
        if len(run) >= _SHORTEST_RUN:
            parts.append(f"{run[0]}-{run[-1]}")
        else:
            parts.extend(map(str, run))
    return ", ".join(parts) or "-"


def _columns(rows: Sequence[Sequence[str]]) -> list[str]:
    """Line the cells up. A bot's name is never shortened or wrapped, so that it can be copied into a duel."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        cells = [cell.ljust(width) for cell, width in zip(row, widths, strict=True)]
        lines.append("  ".join(cells).rstrip())
    return lines


def _failures(outcome: Outcome) -> list[str]:
    if not outcome.failures:
        return []
    causes = [f"- {failure.name}: {failure.cause}" for failure in outcome.failures]
    return ["These bots failed, and none of their games count:", *causes]


def _notes(outcome: Outcome) -> list[str]:
    notes = []
    for name, text in outcome.printed.items():
        notes.append(f"{name} prints, which does no harm. It began with: {text}")
    for first, second in outcome.endless:
        notes.append(
            f"A game between {first} and {second} would not end, so it and the rest of theirs are draws. "
            "Does either ever bank?"
        )
    return notes
