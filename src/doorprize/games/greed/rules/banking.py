"""The rules that can forbid a bank. Each gives its reason in words for the player, or None if the bank is allowed."""

from .ruleset import Rules


def too_few_points(rules: Rules, score: int, points: int) -> str | None:
    """Say why a player with this score may not bank so few points."""
    least = rules.least_bank(score)
    if points >= least:
        return None
    missing = f"You need {least - points:,} more."
    if score <= 0 and least == rules.opening:
        if rules.three_busts:  # A penalty can bring a score back to 0, so this may not be the first bank.
            return f"Until you are above 0, a bank must be at least {least:,}. {missing}"
        return f"Your first bank must be at least {least:,}. {missing}"
    if least == rules.minimum_bank:
        return f"Every bank must be at least {least:,}. {missing}"
    return f"There is nothing to bank yet. You need at least {least}."


def forced_to_play_on(rules: Rules, *, keeps_none: bool, all_scored: bool) -> str | None:
    """Say why the house rule `hot_dice = "must"` forbids a bank."""
    if rules.hot_dice != "must":
        return None
    if all_scored:
        return f"All {rules.all_dice} have scored, so you must throw them again before you bank."
    if keeps_none:
        return "Keep at least one scoring die before you bank."
    return None
