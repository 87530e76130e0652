"""What a sysop or a server's keeper can do from the command line."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from doorprize.games import names
from doorprize.games.catalogue import GAMES
from doorprize.games.errors import Refusal, quoted
from doorprize.games.words import listed
from doorprize.store.players import Player
from doorprize.store.results import ALL_TIME
from doorprize.store.seasons import Season

from .hall import Hall
from .people import accounts, merging, passwords
from .people.visit import LOCAL_KEY
from .scores import seasons

NEW_PASSWORD_BYTES = 9  # They come out as 12 characters.


def find_player(hall: Hall, realm: str | None, name: str) -> Player:
    """Find a player by name. With no realm given, it must be clear whether a caller or an account is meant."""
    realms = [realm] if realm else ["door", "server"]
    players = []
    for each in realms:
        player = hall.store.players.find(each, LOCAL_KEY if each == "local" else names.key(name))
        if player and names.key(player.name) == names.key(name):
            players.append(player)
    if len(players) > 1:
        raise Refusal(f"The door and the server each have a {quoted(name)}. Say which with --realm.")
    if not players:
        hint = " For a caller or an account, add --realm door or --realm server." if realm == "local" else ""
        raise Refusal(f"There is no {' or '.join(realms)} player called {quoted(name)}.{hint}")
    return players[0]


@contextmanager
def _changing_players(hall: Hall) -> Iterator[None]:
    """Open a transaction, after which a running server has every open screen look again."""
    with hall.store.transaction():
        yield
        hall.outside.announce_a_changed_player()


def remove_player(hall: Hall, player: Player) -> None:
    with _changing_players(hall):
        _forfeit_games_with_others(hall, player)
        hall.store.players.hide_name(player.id)
        hall.store.players.remove(player.id)


def rename_player(hall: Hall, player: Player, given: str) -> str:
    if player.realm == "local":
        raise Refusal("The local player's name is in the settings.")
    name = accounts.checked_name(given) if player.realm == "server" else names.clean(given)
    if not name:
        raise Refusal("The new name is blank.")
    if not names.key(name):
        raise Refusal("The new name needs a letter or a digit in it.")
    with _changing_players(hall):
        holder = hall.store.players.find(player.realm, names.key(name))
        if holder and holder.id != player.id:
            raise Refusal(f"There is already a {holder.name}. If they are one person, use merge-players.")
        hall.store.players.rename(player, name, names.key(name))
    return name


def merge_players(hall: Hall, leaving: Player, staying: Player) -> None:
    if leaving.id == staying.id:
        raise Refusal("Those are the same player.")
    with _changing_players(hall):
        merging.merge(hall, leaving, staying)
        hall.store.results.recount(staying.id)


def remove_score(hall: Hall, game: int) -> None:
    """Take a game off the tables and out of the news. It stays in History, so a daily game cannot be played twice."""
    if not hall.table(game).game.over:
        raise Refusal(f"Game {game} is not over, so it has no score to remove.")
    with hall.store.transaction():
        hall.store.results.unrank(game)
        hall.store.news.remove(game)


def realm_with_tables(hall: Hall) -> str:
    """Find the one realm that a new season could be meant for.

    A realm whose season has just begun still counts, so that repeating the command cannot reach another.
    """
    in_use = [
        realm
        for realm in ("door", "server", "local")
        if _anyone_is_listed(hall, realm) or seasons.running(hall, realm).began
    ]
    if not in_use:
        raise Refusal("Nobody is on the score tables yet, so there is no season to end.")
    if len(in_use) > 1:
        raise Refusal(f"There are {listed(in_use)} tables. Say which with --realm.")
    return in_use[0]


def season_to_end(hall: Hall, realm: str) -> int:
    """Return the running season's number. Refuses if ending it looks like the same command run twice."""
    season = seasons.running(hall, realm)
    if season.began == hall.calendar.today():
        raise Refusal(f"Season {season.number} of the {realm} tables began today, so it is left running.")
    if not _anyone_is_listed(hall, realm):
        raise Refusal(f"Nobody is on the {realm} tables yet, so there is no season to end.")
    return season.number


def start_season(hall: Hall, realm: str) -> int:
    """End the running season, and return the new one's number."""
    with _changing_players(hall):
        ending = season_to_end(hall, realm)
        hall.store.results.seasons.end(realm, Season(ending, hall.calendar.timestamp()))
    return ending + 1


def _anyone_is_listed(hall: Hall, realm: str) -> bool:
    categories = [category for game in GAMES.values() for category in game.scoring.categories]
    return bool(hall.store.results.leaders(realm, ALL_TIME, categories, "won", 1))


def set_banned(hall: Hall, player: Player, banned: bool) -> None:
    with _changing_players(hall):
        hall.store.players.save(player._replace(banned=banned))
        if banned:
            _forfeit_games_with_others(hall, player)


def _forfeit_games_with_others(hall: Hall, player: Player) -> None:
    for row in hall.store.games.unfinished(player.id):
        if row.terms.shared:
            table = hall.table(row.id)
            theirs = [number for number, seat in enumerate(table.seats) if seat.player == player.id]
            table.forfeit(theirs, "removed")


def reset_password(hall: Hall, player: Player) -> str:
    """Give a player a new password, and sign them out everywhere, since the old one may have been stolen."""
    password = secrets.token_urlsafe(NEW_PASSWORD_BYTES)
    hashed = passwords.hashed(password)
    with _changing_players(hall):
        hall.store.players.save(player._replace(password=hashed))
        hall.store.players.end_sessions(player.id)
        hall.store.players.revoke(player.id, "key")
    return password
