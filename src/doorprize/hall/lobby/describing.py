"""An invitation in words: what would be played, and who is still awaited."""

from doorprize.games.catalogue import GAMES
from doorprize.games.game import AnyGame
from doorprize.games.words import count, listed
from doorprize.store.invitations import Invitation

from ..table.loading import read_rules


def unplayed(invitation: Invitation) -> AnyGame:
    """Make a game under the invitation's rules, with nobody seated."""
    return GAMES[invitation.kind].unplayed(read_rules(invitation.rules))


def terms_in_words(invitation: Invitation) -> str:
    """Say what would be played, such as "Greed for 2, live"."""
    if GAMES[invitation.kind].side_by_side:
        return f"{unplayed(invitation).title} on the same dice"
    pace = f"with {count(invitation.days, 'day')} for each turn" if invitation.days else "live"
    return f"{unplayed(invitation).title} for {len(invitation.seats)}, {pace}"


def rules_in_words(invitation: Invitation) -> str:
    """Sum up the invitation's house rules. Returns nothing if the rules are the standard ones."""
    game = GAMES[invitation.kind]
    if not game.rule_sheet or unplayed(invitation).standard:
        return ""
    return game.edit(read_rules(invitation.rules)).summary


def host_name(invitation: Invitation) -> str:
    return next((seat.name for seat in invitation.seats if seat.player == invitation.host), "Someone")


def awaited(invitation: Invitation) -> str:
    """Say who has yet to join, such as "Bo and 2 more players"."""
    missing = [seat.name for seat in invitation.seats if seat.player and not seat.ready]
    if empty := sum(seat.open for seat in invitation.seats):
        missing.append(count(empty, "more player"))
    return listed(missing) if missing else "nobody"
