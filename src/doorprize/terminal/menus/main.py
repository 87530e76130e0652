"""The first menu."""

from functools import partial

from doorprize.games.catalogue import GAMES, USUAL
from doorprize.games.errors import Refusal, unknown
from doorprize.games.listing import Listing
from doorprize.games.words import count, listed
from doorprize.hall.lobby.news import news
from doorprize.hall.people import house_rules
from doorprize.hall.people.visit import Visit
from doorprize.hall.play import starting
from doorprize.hall.practice import skill
from doorprize.hall.scores.daily import next_board
from doorprize.hall.scores.history import entry
from doorprize.hall.table import seating

from ..games import looks
from ..session import Item, Session
from .lobby import Lobby
from .model import History, Menu, NewGame, OpenGame, Pages
from .practice import practice


class MainMenu:
    def __init__(self, session: Session) -> None:
        self._session = session

    def plays_left(self) -> str:
        left = starting.plays_left(self._session.visit)
        return "" if left is None else f"{count(left, 'new game')} left today"

    def news(self) -> list[str]:
        return news(self._session.visit)

    def items(self) -> list[Item]:
        session, visit, front = self._session, self._session.visit, self._session.front
        daily = visit.daily_game()
        note = "Today's deal, one go, fewest tries wins"
        if visit.guest:
            note = "Yesterday's deal. Take a name for today's"
        if daily:
            note = f"Done. {next_board(visit)[:-1]}" if daily.ended else "Resume your game"
        items = [
            *(item for game in GAMES.values() for item in self._game_items(game)),
            Item("D", "daily", "Daily board", note, lambda: OpenGame(starting.daily(visit).id)),
            Lobby(session).item(),
            Item("L", "practice", "Practice", "Lessons, and your own mistakes", partial(practice, visit)),
            Item("S", "scores", "Scores", "The tables, and your statistics", self._scores, minor=True),
            Item(
                "H",
                "history",
                "History",
                "Resume, review and replay your games",
                History,
                _by_id,
                "Add a game's ID to open it.",
                minor=True,
            ),
            Item("O", "own", "Own rules", "House rules, as your family plays", self._house_rules, minor=True),
            *front.extras(session),
        ]
        if front.switchable and session.style == "ansi":
            items.append(
                Item("T", "text", "Text only", "Typed lines, with no ANSI", self._switch, minor=True)
            )
        elif front.switchable:
            items.append(
                Item("F", "ansi", "Full screen", "The full screen, in colour", self._switch, minor=True)
            )
        if front.charsets != "fixed" and session.style == "ansi":
            other = "cp437" if session.profile.charset == "utf-8" else "utf-8"
            garbled = "If the title above looks garbled"
            items.append(
                Item(
                    "U", other, f"Use {other.upper()}", garbled, partial(self._try_charset, other), minor=True
                )
            )
        return [
            *items,
            Item("?", "rules", "Help", "How to play", self._help, minor=True),
            Item("Q", "quit", "Quit", "", session.pop, minor=True),
        ]

    def _game_items(self, game: Listing) -> list[Item]:
        visit, start = self._session.visit, partial(start_game, self._session.visit, game)
        choices = {"opponents": game.opponents, "rules": game.presets}
        more = " ".join(
            f"Add {what} if you like: {listed(names, 'or')}." for what, names in choices.items() if names
        )
        new = partial(NewGame, game) if more else partial(start, [])
        item = Item(game.title[0], game.title.lower(), game.title, game.blurb, new, start, more)
        if not (row := starting.resumable(visit, game.kind)):
            return [item]
        waiting = entry(visit, row)
        item = item._replace(
            note=f"Resume {waiting.title}, {waiting.ranking}", action=partial(OpenGame, row.id), typed_note=""
        )
        another = Item(
            "N", "new", f"New {game.title} game", "Another opponent, or other rules", new, start, more
        )
        return [item, another] if game.presets else [item]

    def _scores(self) -> object:
        from doorprize.hall.scores.pages import PAGES

        visit = self._session.visit
        return skill.caught_up(
            visit, partial(Pages, {name: partial(page, visit) for name, page in PAGES.items()})
        )

    def _house_rules(self) -> Menu:
        from . import rules

        return rules.choose(self._session, USUAL)

    def _help(self) -> Pages:
        tabs = {}
        for game in GAMES.values():
            tabs[game.title] = game.unplayed().help
            if game.looks_like:
                continue
            if self._session.style == "ansi":
                tabs[f"{game.title} keys"] = partial(getattr, game.flow, "keys_page")
            elif looks.lines(game.kind).PICTURE:
                tabs[game.kind] = partial(getattr, looks.lines(game.kind), "PICTURE")
        return Pages(tabs)

    def _switch(self) -> None:
        session = self._session
        session.switch("plain" if session.style == "ansi" else "ansi")
        # Going back to what suits the line forgets the choice, in case the next call is from another terminal.
        session.visit.prefer(
            "screen", "" if session.switch_to == session.front.style else session.switch_to or ""
        )

    def _try_charset(self, charset: str) -> Menu:
        """Some hosts convert what we send, and then the other set is the one that is garbled."""
        session, before = self._session, self._session.profile.charset
        session.use_charset(charset)

        def settle(on: str) -> None:
            session.use_charset(on)
            if session.front.charsets == "remembered":
                session.visit.prefer("charset", on)
            session.pop()

        no = Item("N", "no", "No", f"Go back to {before.upper()}", partial(settle, before))
        yes = Item("Y", "yes", "Yes", f"Keep {charset.upper()}", partial(settle, charset))
        return Menu(
            charset, lambda: [yes], lambda: "Is this one solid bar, with nothing garbled? ████████", no
        )


def start_game(visit: Visit, game: Listing, words: list[str]) -> OpenGame:
    """With the opponents and rules that are named, or else the opponent that suits the player."""
    words = [word.lower() for word in words]
    known = (*game.opponents, *game.presets, *map(house_rules.word, house_rules.kept(visit, game)))
    if wrong := [word for word in words if word not in known and not (game.sheet and "=" in word)]:
        raise unknown("opponent or rules", wrong[0], known or [game.kind])
    named = [word for word in words if word in game.opponents] or filter(None, [skill.suggested(visit, game)])
    if len(presets := [word for word in words if word not in game.opponents]) > 1:
        raise Refusal(f"Name one set of rules, not {listed(presets)}.")
    rules = house_rules.to_play(visit, game, presets[0] if presets else None)
    started = starting.start(visit, game.kind, seating.computers(game, named), rules=rules)
    return OpenGame(started.id, started.notice)


def _by_id(words: list[str]) -> OpenGame | History:
    if not words[-1].isdecimal() or len(words[-1]) > 15:
        raise Refusal("Give a game's ID, as in: history 12")
    return (History if words[0].lower() == "before" else OpenGame)(int(words[-1]))
