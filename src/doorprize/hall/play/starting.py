"""Starting a game. Asking for one just like an unfinished one resumes that: bad dice cannot be walked away from."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from doorprize.games import names
from doorprize.games.catalogue import DAILIES, GAMES, listing
from doorprize.games.errors import Refusal
from doorprize.games.game import AnyGame
from doorprize.games.listing import Listing
from doorprize.games.words import count, listed
from doorprize.store.games import GameRow, SeatRow, Terms

from ..hall import Hall
from ..pads import starting as pads
from ..people.visit import Visit
from ..table import chance, ranking, seating
from ..table.loading import read_rules
from ..table.table import Table

RESUMED = "You had not finished this game, so it carries on."
NEW_SHEET = "This is a new sheet. To carry on with your unfinished one, choose Score pad in the menu."
# A door's limit does not count games with other people, so this many more of a day's games are looked through.
MOST_WITH_OTHERS = 100


class Started(NamedTuple):
    id: int
    resumed: bool
    note: str = ""

    @property
    def notice(self) -> str:
        return RESUMED if self.resumed else self.note


def start(
    visit: Visit,
    kind: str,
    others: Sequence[SeatRow] = (),
    *,
    rules: object = None,
    seed: int | None = None,
    aids: Iterable[str] | None = None,
    name: str = "",
    first: int | None = None,
) -> Started:
    """Start a game on this device, or resume one just like it.

    With no `aids` given, a new game has those that the player last started one with. A guest may go by another
    `name`. Two players take turns to start; at a larger table, seat `first` does.
    """
    game = listing(kind)
    seats = _seats(visit, game, others, name)
    like = game.game([""] * len(seats), rules)
    offered = list(game.flow.aids) if like.has_odds else []
    wanted = _aids_wanted(visit, offered, aids)
    terms = Terms(aids=wanted, chance="secret" if seed is None else "seed")
    wish = _Wish(like, seats, terms, chance.new_secret(seed), aids_chosen=aids is not None)

    with visit.hall.store.transaction():
        started = _found_or_begun(
            visit,
            find=lambda: wish.unfinished_game(visit),
            begin=lambda own: _begin(visit, wish, own, first or 0),
        )
        if wish.aids_chosen and offered:
            _use_aids(visit, visit.hall.table(started.id), offered, wanted)
    if aids and like.why_no_odds:
        return started._replace(
            note=f"The {listed(aids)} cannot be on, since exact chances are {like.why_no_odds}."
        )
    return started


def _aids_wanted(visit: Visit, offered: Sequence[str], chosen: Iterable[str] | None) -> frozenset[str]:
    if chosen is not None:
        return frozenset(offered).intersection(chosen)
    return frozenset(aid for aid in offered if visit.preferences.get(aid))


def _use_aids(visit: Visit, table: Table, offered: Sequence[str], wanted: frozenset[str]) -> None:
    """Make the aids that the player has chosen their usual ones, and give them to a game that is resumed."""
    for aid in offered:
        visit.prefer(aid, "on" if aid in wanted else "")
    if wanted != table.row.terms.aids:
        table.coach(table.number, wanted, free=not table.game.begun())


def start_with_real_dice(
    visit: Visit, kind: str, others: Sequence[SeatRow] = (), *, rules: object = None, name: str = ""
) -> Started:
    """Start a game on the score pad, with the player first. Only one in which a computer throws is ever resumed."""
    game = listing(kind)
    own = SeatRow(names.clean(name) or visit.name)
    seats = seating.distinct([own, *(others or [seating.friend("")])])
    if any(seat.program for seat in seats):
        wish = _Wish(
            game.game([""] * len(seats), rules), seats, Terms(chance="typed"), b"", aids_chosen=False
        )
        if row := wish.unfinished_game(visit):
            return Started(row.id, resumed=True)
    started = pads.start(visit, pads.Plan(game, seats, rules))
    has_another = any(row.terms.real_dice and row.id != started for row in visit.unfinished())
    return Started(started, resumed=False, note=NEW_SHEET if has_another else "")


def has_a_ranked_twin(visit: Visit, table: Table) -> bool:
    """Has the player another unfinished game, which is ranked and has the same rules and opponents as this one?"""
    others = [seat for seat in table.seats if not seat.player]
    terms = table.row.terms._replace(aids=frozenset())
    if terms.chance != "secret":
        return False
    wish = _Wish(table.game, [SeatRow(visit.name), *others], terms, b"", aids_chosen=False)
    ranked = [row for row in visit.unfinished() if row.id != table.id and not row.unranked]
    return any(wish.is_met_by(visit.hall, row) for row in ranked)


class _Wish(NamedTuple):
    """The game that a player has asked for."""

    like: AnyGame
    seats: Sequence[SeatRow]  # their own first
    terms: Terms
    secret: bytes
    aids_chosen: bool  # The aids were asked for, and are not just the player's usual ones.

    def unfinished_game(self, visit: Visit) -> GameRow | None:
        """Find the player's latest unfinished game that is just like this."""
        rows = visit.unfinished()
        if not self.terms.aids:
            # A ranked game comes first, or a later one that began with help could be ranked in its place.
            rows.sort(key=lambda row: bool(row.unranked))
        return next((row for row in rows if self.is_met_by(visit.hall, row)), None)

    def is_met_by(self, hall: Hall, row: GameRow) -> bool:
        games = hall.store.games
        if (row.kind, row.terms.clock, row.terms.chance) != (self.like.kind, "none", self.terms.chance):
            return False
        if row.rules != self.like.stored_rules:
            return False
        if self.terms.chance == "seed" and games.secret(row.id) != self.secret:
            return False
        seats = games.seats(row.id)
        if _roster(seat for seat in seats if not seat.player) != _roster(self.seats[1:]):
            return False
        # A ranked game is not just like one that is coached, once it is too late to change the one into the other.
        wants_help_in_a_ranked_game = bool(self.terms.aids) and not row.unranked
        wants_none_in_a_coached_game = not self.terms.aids and row.unranked == ranking.COACHED
        if self.aids_chosen and (wants_help_in_a_ranked_game or wants_none_in_a_coached_game):
            return not games.count_moves(row.id)
        return True


def _seats(visit: Visit, game: Listing, others: Sequence[SeatRow], name: str) -> list[SeatRow]:
    if not others and game.usual_opponent:
        others = [seating.computer(game, game.usual_opponent)]
    may_choose_a_name = visit.guest or visit.hall.public_secret
    own_name = names.clean(name) if may_choose_a_name else ""
    return seating.distinct([SeatRow(own_name or visit.name), *others])


def _begin(visit: Visit, wish: _Wish, own: SeatRow, starter: int) -> Table:
    seats = [own._replace(name=wish.seats[0].name), *wish.seats[1:]]
    if len(seats) == 2:
        preference = f"{wish.like.kind} starter"
        if seats[1].is_friend:
            preference += " among friends"
        starter = int(visit.preferences.get(preference) or 0) % 2
        visit.prefer(preference, str(1 - starter))
    return visit.hall.new_table(wish.like, seats[starter:] + seats[:starter], wish.terms, wish.secret)


def daily(visit: Visit, kind: str) -> Started:
    """Start or resume a daily game. There is one go a day, so once it is over this gives the finished game."""
    hall = visit.hall
    terms = Terms(chance="day", watchers="players")
    return _found_or_begun(
        visit,
        find=lambda: visit.daily_game(kind),
        begin=lambda own: hall.new_table(
            GAMES[kind].unplayed(), [own], terms, hall.daily_secret(visit.day), visit.day
        ),
    )


def resume_or_start(visit: Visit, kind: str) -> Started:
    """Open a game for a player who asks for it by its name, or by the word for its daily form, and says no more."""
    for daily_kind, form in DAILIES.items():
        if kind == form.word:
            return daily(visit, daily_kind)
    if row := resumable(visit.unfinished(), kind):
        return Started(row.id, resumed=False)  # To resume is no surprise here, so it needs no notice.
    return start(visit, kind)


def again(visit: Visit, table: Table, own: int) -> int:
    """Start a fresh game like this one, in which the next seat goes first. Returns its ID."""
    if table.shared:
        raise Refusal("Another game with these people is a rematch, which they must agree to.")
    others = [*table.seats[own + 1 :], *table.seats[:own]]
    # The new seats are counted from the player's own, and the old game's second seat starts.
    first = (1 - own) % len(table.seats)
    started = start(
        visit,
        table.row.kind,
        others,
        rules=read_rules(table.row.rules),
        name=table.seats[own].name,
        first=first,
    )
    return started.id


def resumable(unfinished: Sequence[GameRow], kind: str) -> GameRow | None:
    """Find the latest game of this kind that Resume should open.

    Daily games, score pads and games with people elsewhere are listed by themselves. A game against the player's
    own bot needs the bot to be named again.
    """
    for row in unfinished:
        is_ordinary = not (row.daily or row.contest or row.terms.real_dice or row.terms.shared)
        if row.kind == kind and is_ordinary and row.unranked != ranking.OWN_BOT:
            return row
    return None


def plays_left(visit: Visit) -> int | None:
    """Count the new games that a door's caller may still start today. Returns None if there is no limit."""
    hall = visit.hall
    allowed = hall.settings.door.plays_per_day
    if visit.realm != "door" or not allowed:
        return None
    latest = hall.store.games.latest(visit.player.id, allowed + MOST_WITH_OTHERS) if visit.player else []
    on_their_own = [row for row in latest if not (row.terms.shared or row.contest)]
    today = [row for row in on_their_own if row.started.startswith(hall.calendar.today())]
    return max(allowed - len(today), 0)


def _roster(seats: Iterable[SeatRow]) -> list[tuple[str, str]]:
    """List who is in these seats, in a form that compares equal whatever their order or letter case."""
    return sorted(("", seat.program) if seat.program else (names.key(seat.name), "") for seat in seats)


def _found_or_begun(
    visit: Visit, find: Callable[[], GameRow | None], begin: Callable[[SeatRow], Table]
) -> Started:
    with visit.hall.store.transaction():
        player = visit.stored()
        if row := find():
            return Started(row.id, resumed=True)
        visit.check_room_for_a_game()
        if plays_left(visit) == 0:
            allowed = count(visit.hall.settings.door.plays_per_day, "new game")
            raise Refusal(f"This board allows {allowed} a day. Call again tomorrow!")
        return Started(begin(SeatRow(visit.name, player.id)).id, resumed=False)
