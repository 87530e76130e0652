"""A player's account on a server: signing up, in and out, the password, and SSH keys."""

import shlex

from doorprize.games.errors import Refusal
from doorprize.games.words import count
from doorprize.hall.jobs import Job
from doorprize.hall.people import passwords
from doorprize.hall.people.accounts import LONGEST_NAME, Accounts, BadPassword

from . import addresses
from .addresses import NoSuchPage, Place
from .context import Context
from .model import HOME, Back, Button, Form, Goto, Menu, Outcome, Part, Text, Values

IN_THE_CLEAR = (
    "This connection is not encrypted, so others could read your password. "
    "Do not use one that you use elsewhere."
)
LONGEST_KEY = 2200
# OpenSSH refuses these in a name. It lets their full-width forms through, and to us those are the same.
_FOR_SSH = {ord(char): ord(char) + 0xFEE0 for char in "'`\"\\;&<>|(){}"}


def show(context: Context, place: Place, values: Values) -> Outcome:
    _accounts(context)
    forms = _guests_forms(place, values) if context.visit.guest else _members_forms(values)
    if place.second not in forms:
        return _guests_menu(context) if context.visit.guest else _members_menu(context)
    form = forms[place.second]._replace(address=place.address)
    has_a_password = any(isinstance(field, Text) and field.is_secret for field in form.fields)
    return form._replace(warning=IN_THE_CLEAR) if has_a_password and not context.encrypted else form


def submit(context: Context, place: Place, action: str, values: Values) -> Outcome:
    try:
        return _act(context, place, action, values)
    except BadPassword as refusal:
        # The form says which field is at fault, so that a front asks for the password again, and not the name.
        form = show(context, place, values)
        if not isinstance(form, Form):
            raise
        return form._replace(parts=[_blamed(part, str(refusal)) for part in form.parts])


def _blamed(part: Part, problem: str) -> Part:
    if isinstance(part, Text) and part.holds == "new password":
        return part._replace(problem=problem)
    return part


def _act(context: Context, place: Place, action: str, values: Values) -> Outcome:
    accounts, visit = _accounts(context), context.visit
    name, password = values.get("name", ""), values.get("password", "")
    match action:
        case "register":
            return _then_carry_on(context, place, accounts.register(visit, name, password, visit.address))
        case "sign-in":
            return _then_carry_on(context, place, accounts.sign_in(visit, name, password, visit.address))
        case "come-back":
            accounts.come_back(visit, values.get("code", ""), visit.address)
            return _carry_on(context, place)
        case "change":
            job = accounts.change_password(visit, values.get("old", ""), password)
            return job.followed_by(lambda: _password_changed(context))
        case "out":
            visit.sign_out()
            context.player_changed()
            # A browser's Home says so by itself, beside its way to sign in again.
            in_a_browser = context.files == "browser"
            return Goto(HOME, "" if in_a_browser else "You are signed out.", replace=True)
        case "add":
            accounts.tie_key(visit, values.get("key", ""))
            return Back(notice="That key now signs you in over SSH.")
        case "use":
            accounts.tie_key(visit, context.offered_key)
            context.offered_key = ""
            return _members_menu(context)._replace(notice="That key now signs you in over SSH.")
        case "forget":
            accounts.forget_keys(visit)
            return _members_menu(context)._replace(notice="Your keys are forgotten.")
    raise NoSuchPage


def _accounts(context: Context) -> Accounts:
    if not context.accounts:
        raise Refusal("Accounts are for servers. There is no need for one here.")
    return context.accounts


def _then_carry_on(context: Context, place: Place, job: Job) -> Job:
    return job.followed_by(lambda: _carry_on(context, place))


def _carry_on(context: Context, place: Place) -> Goto:
    """To the game that the player was signed out of, if there was one."""
    context.player_changed()
    if game := place.asks_number("game"):
        return Goto(addresses.of_game(game), replace=True)
    return Goto(HOME, f"You are signed in as {context.visit.name}.", replace=True)


def _password_changed(context: Context) -> Back:
    context.player_changed()
    return Back(notice="Your password is changed. You are signed out everywhere else.")


def _guests_menu(context: Context) -> Menu:
    items = [
        Button("sign-up", "Sign up", "You keep the games that you have played", "/account/name", "N"),
        Button("sign-in", "Sign in", "If you have a name already", "/account/sign-in", "S"),
        Button("code", "Get games back", "If a terminal gave you a code to return by", "/account/code", "C"),
        *_alerts(context),
    ]
    words = "You are playing as a guest. With a name, you appear in the scores, and can play your games on any device."
    return Menu("/account", "Account", items, words)


def _alerts(context: Context) -> list[Button]:
    """Only a browser can be sent alerts. The page draws that screen itself, since only it knows what would work."""
    if context.files != "browser":
        return []
    return [Button("alerts", "Alerts", "Be told of your turn when this page is closed", "/account/alerts")]


def _guests_forms(place: Place, values: Values) -> dict[str, Form]:
    name = Text("name", "Name", values.get("name", ""), 2 * LONGEST_NAME, "account")
    code = Text("code", "Code", values.get("code", ""), holds="code")
    why_sign_in = "Games that you have played as a guest come with you, but are not ranked."
    if place.asks("signed-out"):
        why_sign_in = "You have been signed out. Sign in again to carry on with your games."
    return {
        "name": _form(
            "Sign up",
            [name._replace(note=f"At most {LONGEST_NAME} characters."), _new_password("Password")],
            Button("register", "Sign up"),
            "We ask for no e-mail address, so remember your password.",
        ),
        "sign-in": _form(
            "Sign in", [name, _password("password", "Password")], Button("sign-in", "Sign in"), why_sign_in
        ),
        "code": _form(
            "Get games back",
            [code],
            Button("come-back", "Get them back"),
            "Type the code that you were given as a guest.",
        ),
    }


def _members_menu(context: Context) -> Menu:
    visit = context.visit
    items = [Button("password", "Change password", address="/account/password", key="P"), *_alerts(context)]
    words = f"You are signed in as {visit.name}."
    if port := visit.hall.settings.server.ssh:
        keys = len(_accounts(context).keys(visit.stored()))
        if context.offered_key:
            items.append(Button("use", "Use this SSH key", "The one that you connected with", key="U"))
        items.append(
            Button("key", "Add an SSH key", "It signs you in without a password", "/account/key", "K")
        )
        if keys:
            items.append(Button("forget", "Forget my SSH keys", f"You have {count(keys, 'key')}", key="F"))
        if context.host:
            name = shlex.quote(visit.name.translate(_FOR_SSH))
            words += f" To play in a terminal, run: ssh -p {port} -l {name} {context.host}"
    return Menu("/account", "Account", [*items, Button("out", "Sign out", key="O")], words)


def _members_forms(values: Values) -> dict[str, Form]:
    key = Text(
        "key", "Public key", values.get("key", ""), LONGEST_KEY, "exact", example="ssh-ed25519 AAAA..."
    )
    return {
        "password": _form(
            "Change password",
            [_password("old", "Present password"), _new_password("New password")],
            Button("change", "Change password"),
        ),
        "key": _form(
            "Add an SSH key",
            [key],
            Button("add", "Add this key"),
            "Paste the one line of your public key, from a file such as ~/.ssh/id_ed25519.pub.",
        ),
    }


def _form(title: str, parts: list[Part], button: Button, words: str = "") -> Form:
    return Form("", title, parts, [button], words)


def _password(name: str, label: str) -> Text:
    return Text(name, label, longest=passwords.LONGEST, holds="password")


def _new_password(label: str) -> Text:
    note = f"At least {passwords.SHORTEST} characters."
    return Text("password", label, longest=passwords.LONGEST, holds="new password", note=note)
