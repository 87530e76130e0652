"""The editor of house rules, and opening, saving and sharing them.

The rules are in the address, so that is also a link to them. Every action reads them from the form's fields first,
and does nothing while a field has a problem.
"""

from base64 import b64decode
from dataclasses import dataclass, field
from urllib.parse import unquote

from doorprize.games.catalogue import USUAL
from doorprize.games.errors import Refusal
from doorprize.games.listing import Rule, RuleSheet
from doorprize.games.page import Block, Heading, Page
from doorprize.hall.jobs import Job
from doorprize.hall.lobby import links
from doorprize.hall.people import house_rules, own_files, rule_files

from . import addresses
from .addresses import NoSuchPage, Place
from .context import Context
from .model import (
    Back,
    Button,
    Choice,
    Download,
    Form,
    Goto,
    Hidden,
    Note,
    Option,
    Outcome,
    Part,
    Reading,
    Section,
    Share,
    Text,
    Values,
)
from .setup.choices import rules_by_name
from .setup.form import OPENED_RULES, rules_on_offer

GAME = USUAL
UNKEPT = "unkept rules"  # the preference that holds the player's last changes, in case their line drops
LAST_CHANGES = "last changes"
LONGEST_LINK = 600
EXAMPLE_THROW = "124445"


@dataclass
class Editor:
    context: Context
    path: str  # It is /rules/change on a side trip from setting up a game.
    sheet: RuleSheet
    started_from: str  # the name of a preset, or of rules that the player keeps
    name: str  # as it is typed, to keep them under
    throw: str = ""
    problems: dict[str, str] = field(default_factory=dict)  # by the rule
    typed: Values = field(default_factory=dict)  # A rule with a problem still shows what was typed for it.

    @property
    def kept(self) -> dict[str, str]:
        return house_rules.kept(self.context.visit, GAME)


def show(context: Context, place: Place, values: Values) -> Outcome:
    if place.second in ("", "change"):
        editor = _read(context, place, values)
        if values.get("opened") or ("=" in place.query and not values and not place.second):
            _remember_the_link(editor)
        notice = f"Opened: {editor.sheet.summary}" if values.get("opened") else ""
        return _form(editor)._replace(notice=notice)
    if place.second == "open":
        return _opening(context, place, values)
    sheet = GAME.edit(place.query)
    if place.second == "share":
        return _sharing(context, sheet)
    if place.second == "save" and context.files == "disk":
        name = Text("file", "File", values.get("file", "rules.toml"), 200)
        words = "To play by a file of rules, give its name to --rules."
        return Form(place.address, "Save a file", [name], [Button("save", "Save")], words)
    raise NoSuchPage


def submit(context: Context, place: Place, action: str, values: Values) -> Outcome:
    if place.second == "open":
        return Back({"opened": _playable(rule_files.read(context.visit, values.get("source", ""))).link})
    if place.second == "save" and context.files == "disk":
        path = own_files.write(context.visit, GAME.edit(place.query).toml, values.get("file", ""))
        return Back(notice=f"Saved as {path}")

    editor = _read(context, place, values)
    if action == "open":
        return _open_upload(context, place, values.get("file", ""))
    if action == "forget":
        return _forget(editor)
    if editor.problems:
        return _form(editor)._replace(problem=f"Fix this first: {next(iter(editor.problems.values()))}")
    link = editor.sheet.link
    match action:
        case "try":
            editor.throw = editor.throw.strip() or EXAMPLE_THROW
            return _form(editor)
        case "keep":
            return _keep(editor)
        case "save" if context.files == "browser":
            return Download("rules.toml", editor.sheet.toml)
        case "save" | "share":
            return Goto(f"/rules/{action}?{link}")
        case "play":
            return _play(editor, f"/{GAME.word}")
        case "pad":
            return _play(editor, "/pad/new")
    raise NoSuchPage


def _remember_the_link(editor: Editor) -> None:
    """Have rules that someone has shared offered for any new game, though the player has not kept them."""
    visit = editor.context.visit
    link = editor.sheet.link
    if "=" in rules_by_name(editor.context, GAME, link) and not _why_unplayable(editor.sheet):
        visit.stored()
        visit.prefer(OPENED_RULES, link)


def _read(context: Context, place: Place, values: Values) -> Editor:
    path = f"/rules/{place.second}".rstrip("/")
    chosen = values.get("from", "")
    if values.get("opened"):
        return _starting_from(context, path, values["opened"])
    if chosen and chosen != values.get("started from", chosen):
        return _starting_from(context, path, chosen)

    editor = _starting_from(context, path, place.query if "=" in place.query else unquote(place.query))
    if chosen in GAME.presets or chosen in editor.kept or chosen == LAST_CHANGES:
        editor.started_from = chosen
    editor.name = values.get("name", editor.name)
    editor.throw = values.get("throw", "")
    rules = [rule for group in editor.sheet.groups.values() for rule in group]
    editor.typed = {
        rule.key: values[rule.key] for rule in rules if values.get(rule.key, rule.value) != rule.value
    }
    if editor.typed:
        _apply(editor)
        context.visit.prefer(UNKEPT, editor.sheet.link)
    return editor


def _starting_from(context: Context, path: str, rules: str) -> Editor:
    """From a link, or the name of a preset or of the player's own rules."""
    visit = context.visit
    kept = house_rules.kept(visit, GAME)
    if rules == LAST_CHANGES:
        return Editor(
            context, path, GAME.edit(visit.preferences.get(UNKEPT) or GAME.standard_preset), rules, ""
        )
    sheet = GAME.edit(house_rules.meant(visit, GAME, rules or GAME.standard_preset))
    names = [name for name, link in kept.items() if link == sheet.link and rules not in GAME.presets]
    name = rules if rules in kept else next(iter(names), "")
    return Editor(context, path, sheet, name or sheet.nearest_preset, name)


def _apply(editor: Editor) -> None:
    """Make the changes that were typed. Some are allowed only together, so that is tried first."""
    try:
        editor.sheet = GAME.edit(editor.sheet.link, editor.typed)
    except Refusal:
        for key, text in editor.typed.items():
            try:
                editor.sheet = GAME.edit(editor.sheet.link, {key: text})
            except Refusal as refusal:
                editor.problems[key] = str(refusal)


def _form(editor: Editor) -> Form:
    parts: list[Part] = [
        _start_from(editor),
        Hidden("started from", editor.started_from),
        Note(editor.sheet.summary),
    ]
    for number, (title, rules) in enumerate(editor.sheet.groups.items()):
        how = next((rule.how for rule in rules if not rule.numeric), "")
        unfolded = number == 0 or any(rule.key in editor.problems for rule in rules)
        parts += [Section(title, how, unfolded), *(_field(editor, rule) for rule in rules)]
    parts += [Section(), _try_a_throw(editor), *_keeping(editor), *_files(editor.context)]
    return Form(
        address=f"{editor.path}?{editor.sheet.link}",
        title="House rules",
        parts=parts,
        warning=_why_unplayable(editor.sheet),
        buttons=_buttons(editor),
    )


def _buttons(editor: Editor) -> list[Button]:
    share = Button("share", "Share")
    if editor.path != "/rules":
        return [share, Button("play", "Use these")]
    if editor.context.shares_a_device:
        return [share, Button("pad", "Score pad"), Button("play", "Play")]
    return [share, Button("play", "Play")]


def _start_from(editor: Editor) -> Choice:
    options = rules_on_offer(editor.context, GAME)
    if editor.context.visit.preferences.get(UNKEPT) or editor.started_from == LAST_CHANGES:
        options.append(Option(LAST_CHANGES, "Your last changes"))
    return Choice(
        "from", "Start from", editor.started_from, [each._replace(note="") for each in options], reshapes=True
    )


def _field(editor: Editor, rule: Rule) -> Part:
    problem = editor.problems.get(rule.key, "")
    value = editor.typed[rule.key] if problem else rule.value
    if rule.choices:
        options = [Option(each, words, rule.example) for each, words in rule.choices.items()]
        value = value if value in rule.choices else rule.value
        return Choice(rule.key, rule.label, value, options, problem=problem, reshapes=True)
    text = Text(rule.key, rule.label, value, 12, "digits", rule.example, problem=problem, reshapes=True)
    return text if rule.numeric else text._replace(holds="exact")


def _try_a_throw(editor: Editor) -> Text:
    throw = Text(
        "throw",
        "Try a throw",
        editor.throw,
        20,
        "digits",
        example=EXAMPLE_THROW,
        button=Button("try", "Score it"),
    )
    try:
        return throw._replace(note=GAME.edit(editor.sheet.link, throw=editor.throw).tried)
    except Refusal as refusal:
        return throw._replace(problem=str(refusal))


def _keeping(editor: Editor) -> list[Part]:
    name = Text(
        "name",
        "Keep these rules as",
        editor.name,
        house_rules.LONGEST_NAME,
        example="A name",
        button=Button("keep", "Keep"),
    )
    kept_link = editor.kept.get(editor.started_from)
    if not kept_link:
        return [name]
    is_as_kept = kept_link == editor.sheet.link and not editor.problems
    note = f"Kept as {editor.started_from}." if is_as_kept else "Your changes are not kept yet."
    return [name._replace(note=note), Button("forget", f"Forget {editor.started_from}")]


def _files(context: Context) -> list[Part]:
    if context.files == "browser":
        return [Button("open", "Open a file", takes_a_file=True), Button("save", "Save a file")]
    if context.files == "disk":
        return [Button("open", "Open a file or link", address="/rules/open"), Button("save", "Save a file")]
    return [Button("open", "Open a link", address="/rules/open")]


def _keep(editor: Editor) -> Form:
    visit = editor.context.visit
    name = house_rules.keep(visit, GAME, editor.name, editor.sheet, was=editor.started_from)
    visit.prefer(UNKEPT, "")
    editor.started_from = editor.name = name
    return _form(editor)._replace(notice=f"You can now choose {name} in any new game.")


def _forget(editor: Editor) -> Form:
    name = editor.started_from
    house_rules.forget(editor.context.visit, GAME, name)
    editor.started_from, editor.name = editor.sheet.nearest_preset, ""
    return _form(editor)._replace(notice=f"{name} is forgotten. To undo that, keep these rules again.")


def _play(editor: Editor, form: str) -> Goto | Back:
    link = _playable(editor.sheet.link).link
    rules = editor.started_from if editor.kept.get(editor.started_from) == link else link
    if editor.path != "/rules":
        return Back({"rules": rules})
    return Goto(addresses.with_query(form, rules=rules))


def _why_unplayable(sheet: RuleSheet) -> str:
    """The editor lets no change make rules endless, but a link can bring them."""
    try:
        _playable(sheet.link)
    except Refusal as refusal:
        return str(refusal)
    return ""


def _playable(rules: object) -> RuleSheet:
    GAME.unplayed(rules).check_it_can_end()
    return GAME.edit(rules)


def _opening(context: Context, place: Place, values: Values) -> Form:
    what = "A link, or a file's name" if context.files == "disk" else "A link"
    source = Text("source", what, values.get("source", ""), LONGEST_LINK, "exact")
    return Form(place.address, "Open house rules", [source], [Button("open", "Open")])


def _open_upload(context: Context, place: Place, in_base_64: str) -> Job:
    def parse() -> object:
        try:
            data = b64decode(in_base_64)
        except ValueError:
            raise Refusal("The file did not arrive whole. Try again.") from None
        return rule_files.parse(data)

    return Job(parse, lambda keys: show(context, place, {"opened": _playable(keys).link}))


def _sharing(context: Context, sheet: RuleSheet) -> Reading:
    path = f"rules?{sheet.link}"
    blocks: list[Block] = [sheet.summary]
    if context.files == "none":
        blocks += [Heading("As a file"), sheet.toml]
    share = Share(path, links.address(context.visit.hall, path))
    if not share.link and context.files != "browser":
        blocks.append("To use the link below, your friend chooses House rules, then Open, and pastes it in.")
    return Reading(f"/rules/share?{sheet.link}", "Share these rules", Page("", blocks), share=share)
