"""What a player is told at the end of a game besides its result. Every front only shows it."""

from typing import NamedTuple

from doorprize.games.feats import Feat
from doorprize.games.portrait import Portrait

from ..rivals import ladder
from ..table import ranking
from .attendee import Attendee


class NextRival(NamedTuple):
    name: str  # in full
    story: str
    portrait: Portrait


class Ending(NamedTuple):
    is_a_win: bool = False  # The review's verdict is then left for the review.
    cheer: str = ""  # what the win means on the ladder
    moment: str = ""  # the best of the game
    feats: tuple[Feat, ...] = ()  # those that are new
    next_rival: NextRival | None = None

    @property
    def lines(self) -> list[str]:
        """All of it, in the order in which it is read."""
        lines = [self.cheer, self.moment, *(feat.line for feat in self.feats)]
        if self.next_rival:
            lines.append(f"Your next rival is {self.next_rival.name}. {self.next_rival.story}")
        return [line for line in lines if line]


def ending(attendee: Attendee) -> Ending:
    """Gather what there is to tell. A watcher is told nothing, and nor is anyone before the end."""
    table = attendee.table
    if not attendee.player or not table.game.over:
        return Ending()
    game = table.listing
    new_feats = attendee.hall.store.feats.first_done_in(attendee.player, table.id)
    feats = tuple(feat for feat in game.feats if feat.name in new_feats)
    if not _has_won(attendee):
        return Ending(feats=feats)
    introduced = None
    if rival := next_rival(attendee):
        introduced = NextRival(game.full_name(rival), game.characters[rival].story, game.portraits[rival])
    return Ending(True, _cheer(attendee), game.best_moment(table.game, attendee.own), feats, introduced)


def next_rival(attendee: Attendee) -> str:
    """Name the stronger opponent to go on to, if the player has just beaten one by the standard rules."""
    beaten = _opponent_beaten(attendee)
    if not beaten or not attendee.table.game.standard:
        return ""
    return ladder.climb(attendee.visit, attendee.table.listing).next_rival_above(beaten)


def _has_won(attendee: Attendee) -> bool:
    """Has the player beaten others? Where friends share the screen, nobody is "you", so nobody is cheered."""
    table = attendee.table
    if not attendee.player or not table.row.ended or len(table.seats) == 1:
        return False
    if any(seat.is_friend for seat in table.seats) and not table.shared:
        return False
    result = attendee.hall.store.results.get(attendee.player, table.id)
    return result is not None and result.won == 1


def _opponent_beaten(attendee: Attendee) -> str:
    """Name the computer opponent that the player has beaten in a game for two, if they have."""
    table = attendee.table
    if len(table.seats) != 2 or table.shared or not _has_won(attendee):
        return ""
    program = table.seats[1 - attendee.own].program
    return program if program and program in table.listing.opponents else ""


def _cheer(attendee: Attendee) -> str:
    opponent = _opponent_beaten(attendee)
    if not opponent:
        return ""
    table = attendee.table
    name = table.listing.full_name(opponent)
    climb = ladder.climb(attendee.visit, table.listing)
    record = climb.records[opponent]
    if table.row.unranked == ranking.COACHED and opponent == climb.next_rival:
        return f"You beat {name}! Do it without help to climb the ladder."
    if table.row.unranked not in ("", ranking.AS_A_GUEST) or not record.won:
        return f"You beat {name}!"
    if record.first_win != table.id:
        return f"That makes {record.won:,} wins against {name}!"
    if len(climb.beaten) == len(climb.records):
        return f"You beat {name}, and have now beaten every rival!"
    if opponent == list(climb.records)[-1]:
        return f"You beat {name}, at the very top of the ladder!"
    return (
        f"Your first win against {name}! That is {len(climb.beaten)} of {len(climb.records)} rivals beaten."
    )
