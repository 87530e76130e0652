"""Writes the outcome of a tournament, as text or as JSON."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict

from doorprize.games.greed.coach.habits import LESSONS
from doorprize.games.greed.duel import SAMPLES_FOR_AN_INTERVAL
from doorprize.games.greed.tournament.match import GAMES_IN_A_DEAL
from doorprize.games.greed.tournament.standings import Standing
from doorprize.games.words import count

from ..common import LEAST_LOSS_SHOWN
from .running import Outcome

_GAMES_FOR_AN_INTERVAL = SAMPLES_FOR_AN_INTERVAL * GAMES_IN_A_DEAL  # for each pair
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
    has_enough_games = outcome.games >= _GAMES_FOR_AN_INTERVAL
    headings = ["Place", "Bot", "Win rate", "95% interval", "Won-lost-drawn", "Too close to"]
    if not has_enough_games:
        headings.remove("95% interval")
        headings.remove("Too close to")
    if outcome.adjusted:
        headings.append("Costliest habit")
    rows = [_cells(standing, places) for standing in ranking]
    lines = _columns([headings, *([row[heading] for heading in headings] for row in rows)])
    lines.append("")
    lines.append(
        f"Each pair played {count(outcome.games, 'game')}, on the same dice. To repeat it, give --seed {outcome.seed}."
    )
    if outcome.adjusted:
        lines.append("The win rates have the luck taken out, so they differ from the games won.")
        lines.append("A habit's figure is the chance of winning that it gives away in an average game.")
    if len(set(places.values())) < len(places):
        lines.append("Bots that share a place have the same win rate.")
    if not has_enough_games:
        lines.append(
            f"These games are too few to say how sure the order is. Give --games {_GAMES_FOR_AN_INTERVAL} or more."
        )
    elif any(_places_too_close(standing, places) for standing in ranking):
        lines.append(
            '"Too close to" gives the places of other bots that these games cannot tell it from. More --games may.'
        )
    return lines


def _cells(standing: Standing, places: Mapping[str, int]) -> dict[str, str]:
    """Write a bot's line of the table, by the heading of each column."""
    assert standing.interval, "Every bot that had a rival has an interval."
    low, high = standing.interval
    return {
        "Place": str(standing.place),
        "Bot": standing.name,
        "Win rate": f"{standing.rate:6.1%}",
        "95% interval": f"{low:.1%} to {high:.1%}",
        "Won-lost-drawn": f"{standing.wins}-{standing.losses}-{standing.draws}",
        "Too close to": _as_ranges(_places_too_close(standing, places)),
        "Costliest habit": _costliest_habit(standing.habits) if standing.habits else "-",
    }


def _places_too_close(standing: Standing, places: Mapping[str, int]) -> list[int]:
    """List the places of the bots that cannot be told from this one. A place that it shares is left out."""
    return [places[rival] for rival in standing.too_close_to if places[rival] != standing.place]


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
