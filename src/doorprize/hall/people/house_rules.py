"""The rules that a player keeps under a name, and which rules they mean by a word or a link."""

from functools import lru_cache

from doorprize.config.solution_cache import DISK
from doorprize.games import names
from doorprize.games.catalogue import GAMES
from doorprize.games.errors import Refusal, quoted, unknown
from doorprize.games.listing import Listing, RuleSheet

from .. import preparing
from .visit import Visit

MOST = 9
LONGEST_NAME = 16


def word(name: str) -> str:
    """Return a name as it is compared and typed in a command, such as "aunt-may"."""
    return "-".join(names.key(name).replace("_", " ").split())


def kept(visit: Visit, game: Listing) -> dict[str, str]:
    """Return the player's own rules by name, each as a link."""
    return visit.hall.store.rulesets.of(visit.player.id, game.kind) if visit.player else {}


def keep(visit: Visit, game: Listing, name: str, sheet: RuleSheet, was: str = "") -> str:
    """Keep rules under a name, and return it. They may replace those that were called `was`, and no others."""
    hall = visit.hall
    name = names.clean(name)
    if not 1 <= len(name) <= LONGEST_NAME or "=" in name or not word(name):
        raise Refusal(f"Give the rules a name of 1 to {LONGEST_NAME} characters, with no equals sign.")
    titles = [word(each.title) for each in GAMES.values()]
    if word(name) in (*game.presets, *game.opponents, *titles):
        raise Refusal(f"{quoted(name)} already means something here. Choose another name.")
    game.unplayed(sheet.link).check_it_can_end()
    with hall.store.transaction():
        player = visit.stored().id
        others = {word(each) for each, link in kept(visit, game).items() if link != sheet.link}
        if word(name) in others and word(name) != word(was):
            raise Refusal(
                f"You already keep other rules as {quoted(name)}. "
                "Choose another name, or start from those to change them."
            )
        forget(visit, game, name)
        if len(kept(visit, game)) >= MOST:
            raise Refusal(f"You can keep {MOST} sets of rules. Forget one first.")
        hall.store.rulesets.add(player, game.kind, name, sheet.link, hall.calendar.today())
    return name


def names_of_kept(visit: Visit, game: Listing) -> dict[str, str]:
    """Return the names of the player's own rules, keyed by those rules as a game stores them."""
    if not game.rule_sheet:
        return {}
    return {_as_stored(game.kind, link): name for name, link in reversed(kept(visit, game).items())}


@lru_cache(maxsize=1024)
def _as_stored(kind: str, link: str) -> str:
    return GAMES[kind].unplayed(link).stored_rules


def forget(visit: Visit, game: Listing, name: str) -> None:
    for each in kept(visit, game):
        if visit.player and word(each) == word(name):
            visit.hall.store.rulesets.remove(visit.player.id, game.kind, each)


def meant(visit: Visit, game: Listing, text: str) -> str:
    """Work out which rules a player means by a preset's name, a link, or a name of their own."""
    own = {word(name): link for name, link in kept(visit, game).items()}
    if "=" not in text and word(text) not in (*game.presets, *own):
        raise unknown("rules preset", text, (*game.presets, *own))
    return own.get(word(text), text)


def to_play(visit: Visit, game: Listing, text: str | None) -> str | None:
    """Return the rules that a player means. Raises `NotReady` if a server must prepare them first."""
    if text is None or not game.rule_sheet:
        return text
    rules = meant(visit, game, text)
    if "=" in rules and visit.realm != "local":
        _count_towards_the_limit(visit, rules)
    preparing.check_rules_are_ready(visit.hall, game.unplayed(rules, DISK))
    return rules


def _count_towards_the_limit(visit: Visit, rules: str) -> None:
    """Refuse a visitor who keeps asking for new rules, since each set takes the server a moment to prepare."""
    hall = visit.hall
    is_new_to_them = hall.same_rules.allows((visit.limit_key, rules), hall.clock())
    if is_new_to_them and not hall.new_rules.allows(visit.limit_key, hall.clock()):
        hall.same_rules.forget((visit.limit_key, rules))
        raise Refusal("You have tried a great many different rules. Wait a minute, and try again.")
