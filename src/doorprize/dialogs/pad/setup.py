"""The form that sets up a game on the score pad: who plays, by which rules, and what the family is called."""

from dataclasses import dataclass, field, replace
from itertools import count, takewhile

from doorprize.games.catalogue import GAMES
from doorprize.hall.pads import families, starting
from doorprize.hall.people import house_rules
from doorprize.hall.table import seating

from .. import addresses
from ..addresses import NoSuchPage, Place
from ..context import Context
from ..model import ON, Button, Form, Goto, Outcome, Part, Section, Switch, Text, Values
from ..setup.choices import rules_by_name, usual_name
from ..setup.form import rules_field
from ..setup.seats import name_field, remove_button

GAME = next(game for game in GAMES.values() if game.pad)
FEWEST_PLAYERS = GAME.game.seating[0]


@dataclass
class PadSetup:
    """What the form says."""

    family: int = 0  # that is being changed, if any
    family_name: str = ""
    players: list[str] = field(default_factory=list)
    rules: str = GAME.standard_preset
    target: str = ""  # as it is typed
    takes_any_total: bool = False


def show(context: Context, place: Place, values: Values) -> Form:
    return _form(context, place, _read(context, place, values))


def submit(context: Context, place: Place, action: str, values: Values) -> Outcome:
    setup = _read(context, place, values)
    removals = [remove_button(number).word for number in range(1, len(setup.players) + 1)]
    if action == "add":
        setup.players = [*setup.players, ""][: GAME.most_players]
    elif action in removals and len(setup.players) > FEWEST_PLAYERS:
        del setup.players[removals.index(action)]
    elif action == "rename" and setup.family:
        families.rename(context.visit, setup.family, setup.family_name)
        return _form(context, place, setup)._replace(notice="The name is changed.")
    elif action == "change":
        return Goto(addresses.of_rules_to_change(setup.rules))
    elif action == "play":
        return _start(context, setup)
    elif action not in removals:
        raise NoSuchPage
    return _form(context, place, setup)


def _read(context: Context, place: Place, values: Values) -> PadSetup:
    family = place.asks_number("family")
    usual = _as_the_family_plays(context, family) if family else PadSetup(players=[usual_name(context), ""])
    numbers = takewhile(lambda number: f"name{number}" in values, count(2))
    others = [values[f"name{number}"] for number in numbers] or usual.players[1:]
    return replace(
        usual,
        family_name=values.get("family", usual.family_name),
        players=[values.get("name1", usual.players[0]), *others][: GAME.most_players],
        rules=rules_by_name(context, GAME, values.get("rules") or place.asks("rules") or usual.rules),
        target=values.get("target", usual.target),
        takes_any_total=bool(values.get("any", usual.takes_any_total)),
    )


def _as_the_family_plays(context: Context, family_id: int) -> PadSetup:
    family = families.find(context.visit, family_id)
    plan = starting.plan_for(context.visit, family)
    players = [seat.name for seat in plan.seats if not seat.program]
    players += [""] * (FEWEST_PLAYERS - len(players))
    target = "" if plan.target == _target_of(plan.rules) else str(plan.target)
    return PadSetup(
        family.id, family.name, players, GAME.edit(plan.rules).link, target, not plan.checks_totals
    )


def _target_of(rules: object) -> int:
    sheet = GAME.unplayed(rules).score_sheet(0)
    assert sheet
    return sheet.target


def _form(context: Context, place: Place, setup: PadSetup) -> Form:
    usual_target = _target_of(house_rules.meant(context.visit, GAME, setup.rules))
    parts: list[Part] = [
        *_players(setup.players),
        _family_name(setup),
        rules_field(context, GAME, setup.rules)._replace(reshapes=True),
        Section("Your own way of scoring", unfolded=bool(setup.target or setup.takes_any_total)),
        target_field(setup.target, example=f"{usual_target:,}"),
        any_total_switch(on=setup.takes_any_total),
    ]
    if setup.family:
        forget = addresses.with_query("/family/forget", family=setup.family)
        parts += [Section(), Button("forget", "Forget this family", address=forget, look="danger")]
    address = f"/pad/new?{place.query}".rstrip("?")
    return Form(address, "Score pad", parts, [Button("play", "Start")], subtitle="For real dice")


def _players(players: list[str]) -> list[Part]:
    parts: list[Part] = []
    for number, name in enumerate(players, 1):
        remove = remove_button(number) if len(players) > FEWEST_PLAYERS else None
        parts.append(name_field(number, name, f"Player {number}", "Name")._replace(button=remove))
    if len(players) < GAME.most_players:
        parts.append(Button("add", "Add a player"))
    return parts


def _family_name(setup: PadSetup) -> Text:
    name = Text("family", "Family name", setup.family_name, families.LONGEST_NAME, example="Optional")
    if setup.family:
        return name._replace(button=Button("rename", "Rename"))
    return name._replace(note="You are remembered for next time, with who has won.")


def target_field(value: str, example: str = "") -> Text:
    note = "Any number. With 0, you say when the game is over."
    return Text("target", "Points to win", value, 11, "digits", note, example)


def any_total_switch(*, on: bool) -> Switch:
    note = "Without this, a total that the rules would not allow is questioned first."
    return Switch("any", "Take any total", ON if on else "", note)


def _start(context: Context, setup: PadSetup) -> Goto:
    visit = context.visit
    assert GAME.pad
    rules: object = house_rules.meant(visit, GAME, setup.rules)
    target = None
    if setup.target.strip():
        rules, target = GAME.pad.with_target(rules, setup.target)
    plan = starting.Plan(
        GAME,
        [seating.friend(name) for name in setup.players],
        house_rules.to_play(visit, GAME, str(rules)),
        target,
        checks_totals=not setup.takes_any_total,
        family=setup.family or None,
        family_name=setup.family_name,
    )
    with visit.hall.store.transaction():
        if setup.family:
            families.rename(visit, setup.family, setup.family_name)
        return Goto(addresses.of_game(starting.start(visit, plan)), replace=True)
