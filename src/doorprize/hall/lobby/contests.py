"""Contests: each person plays a game of their own on the same dice, whenever they like, and the best score wins.

Nobody is told anything of another's game until they have finished their own.
"""

from typing import NamedTuple

from doorprize.games.catalogue import GAMES
from doorprize.games.errors import Refusal
from doorprize.games.words import listed
from doorprize.store.games import GameRow, SeatRow, Terms
from doorprize.store.invitations import Invitation

from ..hall import Hall
from ..table import chance
from ..table.table import Table
from .seats import told_apart

GAVE_UP = -1  # stands in for a score


class Entry(NamedTuple):
    game: GameRow
    seat: SeatRow


def begin_game(
    hall: Hall, kind: str, seat: SeatRow, secret: bytes, contest: int | None, until: float
) -> Table:
    """Start one player's game. With no `contest` given, it is the first of a new one."""
    table = hall.new_table(GAMES[kind].unplayed(), [seat], Terms(chance="contest"), secret)
    hall.store.contests.enter(table.id, contest or table.id, withheld_until=until)
    table.refresh()
    return table


def start_the_games_of(hall: Hall, invitation: Invitation) -> Invitation:
    """Give a game to each player who has joined and has none yet. Call it in a transaction."""
    contest = invitation.contest
    for seat in invitation.seats:
        if not seat.ready or (contest and hall.store.contests.game_of(contest, seat.player)):
            continue
        secret = hall.store.games.secret(contest) if contest else chance.new_secret()
        table = begin_game(
            hall, invitation.kind, SeatRow(seat.name, seat.player), secret, contest, invitation.expires
        )
        contest = table.row.contest
    all_have_joined = all(seat.ready for seat in invitation.seats)
    return invitation._replace(contest=contest, game=contest if all_have_joined else None)


def rivals_of(hall: Hall, row: GameRow) -> list[Entry]:
    """List the other games of this one's contest, finished or not."""
    rows = [each for each in hall.store.games.in_contest(row.contest or 0) if each.id != row.id]
    seats = hall.store.games.seats_of_each(rows)
    return [Entry(each, seats[each.id][0]) for each in rows]


def open_invitation(hall: Hall, row: GameRow) -> Invitation | None:
    """Return the invitation to this game's contest, if anyone could still take it up."""
    invitation = hall.store.invitations.to_contest(row.contest or 0)
    if not invitation or invitation.game or invitation.closed or invitation.expires <= hall.clock():
        return None
    return invitation


def awaits_its_link(hall: Hall, row: GameRow) -> bool:
    """Is this the only game of a contest whose other seats are all for whoever is sent its link?"""
    invitation = open_invitation(hall, row) if row.contest and row.ended else None
    if not invitation or invitation.public:
        return False
    return sum(not seat.open for seat in invitation.seats) == 1


def with_any_taken_back(hall: Hall, draft: Invitation) -> Invitation:
    """Put a new challenge on the dice of one that was taken back from any of its players. Call it in a transaction.

    The games that were played on those dice stand. Otherwise a sender could take back every poor score.
    """
    store = hall.store
    wanted = [seat.player for seat in draft.seats if seat.player]
    earlier = store.invitations.taken_back(draft.host, draft.kind, wanted, hall.clock())
    if not earlier or not earlier.contest:
        return draft
    joined = [seat for seat in earlier.seats if seat.ready and not seat.gone]
    have_joined = {seat.player for seat in joined}
    seats = [*joined, *(seat for seat in draft.seats if seat.player not in have_joined)]
    most = GAMES[draft.kind].most_invited
    if len(seats) > most:
        raise Refusal(
            f"This carries on the challenge that you cancelled, which {len(joined)} have joined. "
            f"A challenge is for {most} people at most, so invite fewer."
        )
    store.invitations.forget(earlier.code)
    store.contests.withhold(earlier.contest, until=draft.expires)
    return draft._replace(contest=earlier.contest, seats=told_apart(seats))


def yet_to_play(hall: Hall, row: GameRow) -> list[str]:
    names = [entry.seat.name for entry in rivals_of(hall, row) if not entry.game.ended]
    if invitation := open_invitation(hall, row):
        names += [seat.name for seat in invitation.seats if seat.player and not seat.ready]
        if invitation.has_an_open_seat:
            names.append("someone to take up the challenge")
    return names


def standing_in_words(hall: Hall, row: GameRow) -> str:
    """Say how the contest stands for the player of this game, which must be over."""
    if awaits_its_link(hall, row):
        return "Now send the link to whoever you want to challenge."
    awaited = yet_to_play(hall, row)
    finished = [entry for entry in rivals_of(hall, row) if entry.game.ended]
    waiting = f"Waiting for {listed(awaited)}." if awaited else ""
    if not finished:
        invitation = hall.store.invitations.to_contest(row.contest or 0)
        if invitation and invitation.closed:
            return f"The challenge {invitation.closed}."
        return waiting or "Nobody else has played these dice."
    own = _score(hall, row)
    best = max(finished, key=lambda entry: _score(hall, entry.game))
    result = _result(own, best.seat.name, _score(hall, best.game), is_final=not awaited)
    return f"{result} {waiting}".strip()


def _score(hall: Hall, row: GameRow) -> int:
    [result] = hall.table(row.id).game.results()
    return GAVE_UP if result.score is None else result.score


def _result(own: int, rival: str, theirs: int, *, is_final: bool) -> str:
    if own == GAVE_UP:
        return "Everyone gave up." if theirs == GAVE_UP else f"You gave up. {rival} scored {theirs:,}."
    wins = "win" if is_final else "lead"
    if theirs == GAVE_UP:
        return f"You {wins}: {rival} gave up."
    if own == theirs:
        return f"You and {rival} are level, at {own:,}."
    if own > theirs:
        return f"You {wins}, with {own:,} to {rival}'s {theirs:,}."
    return f"{rival} {wins}s, with {theirs:,} to your {own:,}."
