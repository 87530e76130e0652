"""Home, and the list of what is waiting for the player."""

from doorprize.games.catalogue import DAILIES, GAMES
from doorprize.games.listing import Listing
from doorprize.games.words import count, listed
from doorprize.hall.lobby.agenda import AgendaItem, agenda
from doorprize.hall.lobby.greeting import news
from doorprize.hall.people.visit import Visit
from doorprize.hall.play import starting
from doorprize.hall.scores import daily, history

from . import addresses, people, usual
from .addresses import NoSuchPage, Place
from .context import Context
from .model import HOME, Button, Card, Home, Menu, Outcome, Values

MOST_WAITING = 50  # History has the rest.
MOST_PADS = 3
MOST_FREE_INVITATIONS = 2  # People has the rest.


def show(context: Context, place: Place, values: Values) -> Outcome:
    visit = context.visit
    if place.first == "today":
        return Menu("/today", "Today", _dailies(visit), _about_today(visit), live=True)
    unfinished = visit.unfinished()
    waiting = _waiting(visit, unfinished)
    if place.first == "waiting":
        words = "" if waiting else "You have no games going on with other people."
        return Menu("/waiting", _title_of(waiting), waiting, words, live=True)

    plays_left = starting.plays_left(visit)
    return Home(
        address=HOME,
        name=visit.name,
        news=news(visit),
        allowance="" if plays_left is None else f"{count(plays_left, 'new game')} left today",
        cards=[_card(visit, game, unfinished) for game in GAMES.values()],
        today=Button("today", "Today", _today_in_brief(visit), "/today", "D", detail=_about_today(visit)),
        dailies=_dailies(visit),
        waiting=waiting,
        all_waiting=_way_to(waiting),
        links=_links(context),
        has_something_to_keep=visit.has_something_to_keep,
        lately=_way_back_to_the_pad(visit, unfinished),
    )


def _way_back_to_the_pad(visit: Visit, unfinished: list[history.GameRow]) -> Button | None:
    if any(row.terms.real_dice for row in unfinished) or not history.last_game_had_real_dice(visit):
        return None
    return Button("pad", "Another game with real dice", "Your family is remembered", "/pad")


def submit(context: Context, place: Place, action: str, values: Values) -> Outcome:
    for kind, form in DAILIES.items():
        if action == form.word:
            started = starting.daily(context.visit, kind)._replace(resumed=False)
            return addresses.to_game(started, replace=False)
    for game in GAMES.values():
        if action == game.word:
            return addresses.to_game(usual.start(context.visit, game), replace=False)
    raise NoSuchPage


def _card(visit: Visit, game: Listing, unfinished: list[history.GameRow]) -> Card:
    key = game.key or game.title[0]
    play = Button(game.word, f"Play {game.title}", usual.in_words(visit, game), key=key)
    options = resume = None
    if game.opponents or game.presets:
        what = "the opponent and the rules" if game.presets else "the opponent"
        options = Button("options", "Options", f"Choose {what}", f"/{game.word}")
    if row := starting.resumable(unfinished, game.kind):
        waiting = history.entry(visit, row)
        note = f"{waiting.title} ({waiting.ranking})"
        resume = Button(game.word, "Resume", note, addresses.of_game(row.id), key)
        options = options and options._replace(label="New game")
    return Card(game.kind, game.looks, game.title, game.blurb, play, options, resume)


def _dailies(visit: Visit) -> list[Button]:
    found = []
    for kind, form in DAILIES.items():
        row = visit.daily_game(kind)
        if not row:
            note = form.blurb
        elif row.ended:
            note = f"You {history.entry(visit, row).result}."
        else:
            note = "Your go is not finished."
        streak, _ = daily.streaks(visit, kind)
        if streak:
            note += f" Streak: {count(streak, 'day')}."
        is_done = bool(row and row.ended)
        found.append(Button(form.word, form.title, note, look="plain" if is_done else "main"))
    return found


def _today_in_brief(visit: Visit) -> str:
    rows = {form.title: visit.daily_game(kind) for kind, form in DAILIES.items()}
    to_play = [title for title, row in rows.items() if not (row and row.ended)]
    return f"{listed(to_play)}, the same for everyone" if to_play else "You have played today's games"


def _about_today(visit: Visit) -> str:
    if visit.guest:
        return "These are yesterday's. Sign up to play today's."
    return f"One go at each. {daily.until_tomorrows(visit)}"


def _waiting(visit: Visit, unfinished: list[history.GameRow]) -> list[Button]:
    found = []
    if visit.signed_out_of and not visit.player:
        found.append(
            Button(
                "",
                "Sign in",
                "You are signed out, so your games are not shown.",
                "/account/sign-in",
                look="urgent",
            )
        )
    for item in agenda(visit, unfinished)[:MOST_WAITING]:
        found.append(
            Button("", item.note, item.title, _address_of(item), look="urgent" if item.yours else "plain")
        )
    found += people.free_invitations(visit, MOST_FREE_INVITATIONS)
    pads = [row for row in unfinished if row.terms.real_dice]
    for pad in history.entries(visit, pads[:MOST_PADS]):
        found.append(
            Button("", "Your score pad", f"{pad.title}, begun on {pad.date}", addresses.of_game(pad.id))
        )
    return [button._replace(word=str(number)) for number, button in enumerate(found, 1)]


def _address_of(item: AgendaItem) -> str:
    if not item.game:
        return f"/join/{item.code}"
    if item.side_trip:
        return addresses.of_side_trip(item.game, item.side_trip)
    return addresses.of_game(item.game)


def _way_to(waiting: list[Button]) -> Button | None:
    if not waiting:
        return None
    first = waiting[0]
    note = f"{first.label}: {first.note}"
    if len(waiting) > 1:
        note = f"{first.label} (and {count(len(waiting) - 1, 'other game')})"
    return Button("waiting", _title_of(waiting), note, "/waiting", "W", first.look)


def _title_of(waiting: list[Button]) -> str:
    return "Waiting for you" if waiting and waiting[0].look == "urgent" else "Games going on"


def _links(context: Context) -> list[Button]:
    visit = context.visit
    play = Button("people", "Play people", "Take turns on this device", "/invite", "P", "main", icon="people")
    links = [play]
    if context.reaches_others:
        links = [
            play._replace(word="invite", note="Invite friends to a game", icon="invite"),
            Button("people", "People", "Who plays here, and who is on now", "/people", "E", icon="people"),
            Button("news", "News", "Who beat whom, and new records", "/news", "B", icon="news"),
        ]
    if context.shares_a_device:
        links.append(
            Button("pad", "Score pad", "Keep the score of real dice", "/pad", "K", "main", icon="pad")
        )
    links += [
        Button(
            "practice",
            "Practice",
            "Short lessons, and your own mistakes to try again",
            "/practice",
            "L",
            icon="hint",
        ),
        Button("scores", "Scores", "The best results, and your own", "/scores", "S", icon="scores"),
        Button(
            "history", "History", "Resume your games, or look back on them", "/history", "H", icon="history"
        ),
    ]
    if context.accounts:
        note = "Sign up, or sign in" if visit.guest else "Change your password, or sign out"
        links.append(
            Button(
                "account",
                "Account",
                note,
                "/account",
                "A",
                detail="" if visit.guest else visit.name,
                icon="person",
            )
        )
    return [
        *links,
        Button("rules", "House rules", "Change the rules to the ones that your family plays", "/rules", "O"),
        Button("instructions", "How to play", "The rules of each game", "/help", "?"),
    ]
