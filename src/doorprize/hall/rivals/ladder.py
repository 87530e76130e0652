"""A game's opponents as a ladder, which a player climbs by beating them. It is worked out from stored results."""

from typing import NamedTuple

from doorprize.games.listing import Listing
from doorprize.store.rivals import HeadToHead

from ..people.visit import Visit
from ..table import ranking


class Climb(NamedTuple):
    """How far one player has got with one game's opponents."""

    records: dict[str, HeadToHead]  # against every opponent, the weakest first

    @property
    def beaten(self) -> list[str]:
        return [opponent for opponent, record in self.records.items() if record.won]

    @property
    def next_rival(self) -> str:
        """The opponent above the strongest that has been beaten. It is empty at the top."""
        above = ""
        for opponent, record in reversed(self.records.items()):
            if record.won:
                break
            above = opponent
        return above

    @property
    def suggested(self) -> str:
        """The next rival, or at the top the strongest. It is empty if the game has no opponents."""
        return self.next_rival or next(reversed(self.records), "")

    def next_rival_above(self, opponent: str) -> str:
        """Return the next rival, if they are stronger than this opponent."""
        rungs = list(self.records)
        stronger = rungs[rungs.index(opponent) + 1 :]
        return self.next_rival if self.next_rival in stronger else ""


def climb(visit: Visit, game: Listing) -> Climb:
    opponents = list(game.opponents)
    played = {}
    if visit.player and opponents:
        # A guest's wins leave the score tables when the guest signs in, but they were fairly won.
        played = visit.hall.store.rivals.against(visit.player.id, opponents, ranking.AS_A_GUEST)
    return Climb({opponent: played.get(opponent, HeadToHead()) for opponent in opponents})


def _suggested(visit: Visit, game: Listing) -> str:
    """Give what `Climb.suggested` does without adding up any records, since Home asks each time that it is drawn."""
    has_beaten = visit.hall.store.rivals.has_beaten
    wins = {each: int(has_beaten(visit.player_id or 0, each, ranking.AS_A_GUEST)) for each in game.opponents}
    return Climb({opponent: HeadToHead(won=won) for opponent, won in wins.items()}).suggested


def usual_opponent(visit: Visit, game: Listing) -> str:
    """Name the opponent that the player has chosen since they last climbed, or else their next rival."""
    suggested = _suggested(visit, game)
    chosen = visit.preferences.get(f"{game.kind} opponent", "")
    # A choice that was stored before there was a ladder does not say whom it passed over.
    passed_over = visit.preferences.get(f"{game.kind} rival passed over") or suggested
    if chosen in game.opponents and passed_over == suggested:
        return chosen
    return suggested


def remember_opponent(visit: Visit, game: Listing, chosen: str) -> None:
    """Make this the player's usual opponent, until they next climb the ladder."""
    visit.prefer(f"{game.kind} opponent", chosen)
    visit.prefer(f"{game.kind} rival passed over", _suggested(visit, game))
