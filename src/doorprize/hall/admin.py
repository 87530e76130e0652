"""What a sysop or a server's keeper can do from the command line."""

import secrets
from pathlib import Path

from doorprize.games.errors import Refusal, quoted
from doorprize.store.players import Player

from . import names
from .hall import Hall
from .people import passwords


def find_player(hall: Hall, realm: str | None, name: str) -> Player:
    """With no realm given, it must be clear whether a caller or an account is meant."""
    realms = [realm] if realm else ["door", "server"]
    found = [
        hall.store.players.find(each, "player" if each == "local" else names.key(name)) for each in realms
    ]
    players = [player for player in found if player and names.key(player.name) == names.key(name)]
    if len(players) > 1:
        raise Refusal(f"The door and the server each have a {quoted(name)}. Say which with --realm.")
    if not players:
        raise Refusal(f"There is no {' or '.join(realms)} player called {quoted(name)}.")
    return players[0]


def remove_player(hall: Hall, player: Player) -> None:
    hall.store.players.remove(player.id)


def remove_score(hall: Hall, game: int) -> None:
    """The game stays in its players' history, so that a daily board cannot be had twice."""
    if not hall.table(game).game.over:
        raise Refusal(f"Game {game} is not over, so it has no score to remove.")
    hall.store.results.unrank(game)


def set_banned(hall: Hall, player: Player, banned: bool) -> None:
    hall.store.players.save(player._replace(banned=banned))


def reset_password(hall: Hall, player: Player) -> str:
    """Signs the player out everywhere, since the old password may have been stolen."""
    password = secrets.token_urlsafe(9)
    hashed = passwords.hashed(password)
    with hall.store.transaction():
        hall.store.players.save(player._replace(password=hashed))
        for kind in ("cookie", "key"):
            hall.store.players.revoke(player.id, kind)
    return password


def backup(hall: Hall, given: str) -> Path:
    if (target := Path(given)).is_dir() or given.endswith(("/", "\\")):
        target /= f"doorprize-{hall.calendar.now():%Y-%m-%d-%H%M%S}.db"
    if target.exists():
        raise Refusal(f"{target} already exists. Give a new name, or a folder.")
    if not target.parent.is_dir():
        raise Refusal(f"There is no folder {target.parent}.")
    hall.store.backup(target)
    return target
