"""What a sysop or a server's keeper can do from the command line."""

import secrets
from pathlib import Path

from ..games.errors import Refusal, quoted
from ..store.players import Player
from . import names
from .hall import Hall


def find_player(hall: Hall, realm: str, name: str) -> Player:
    player = hall.store.players.find(realm, "player" if realm == "local" else names.key(name))
    if player and names.key(player.name) == names.key(name):
        return player
    raise Refusal(f"There is no {realm} player called {quoted(name)}.")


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
    from .accounts import hash_password

    password = secrets.token_urlsafe(9)
    hashed = hash_password(password)
    with hall.store.transaction():
        hall.store.players.save(player._replace(password=hashed))
        for kind in ("cookie", "key"):
            hall.store.players.revoke(player.id, kind)
    return password


def backup(hall: Hall, target: Path) -> Path:
    if target.is_dir():
        target /= f"doorprize-{hall.now():%Y-%m-%d-%H%M%S}.db"
    if target.exists():
        raise Refusal(f"{target} already exists. Give a new name, or a folder.")
    if not target.parent.is_dir():
        raise Refusal(f"There is no folder {target.parent}.")
    hall.store.backup(target)
    return target
