"""Forms in typed lines. A few things to type are asked for in turn. Any other form is read out, to be changed."""

from collections.abc import Iterator

from doorprize.dialogs.model import Button, Choice, Field, Form, Note, Part, Section, Switch, Text

from ..open_dialog import parts_to_show
from . import answers
from .dialog import BACK_WORDS, HELP_WORDS, DialogPrompt
from .session import LineSession

MOST_CHANGES_TOLD = 4


def prompt_for(session: LineSession, form: Form) -> "AskingInTurn | Changing":
    only_typing = bool(form.parts) and all(isinstance(part, Text) for part in form.parts)
    return AskingInTurn(session, form) if only_typing and len(form.buttons) == 1 else Changing(session, form)


class AskingInTurn(DialogPrompt[Form]):
    a_field = True

    def __init__(self, session: LineSession, form: Form) -> None:
        super().__init__(session, form)
        self._ask(0)

    @property
    def _fields(self) -> list[Text]:
        return [part for part in parts_to_show(self.dialog) if isinstance(part, Text)]

    def read_out(self) -> None:
        form = self.dialog
        self.session.say(f"\n{form.title}. {form.words}".rstrip(), form.warning)
        self.session.say(*(f"{field.label}: {field.note}" for field in self._fields if field.note))
        if any(field.is_secret for field in self._fields):
            self.session.say("To go back, type quit, or give an empty password.")
        else:
            self.session.say("Type quit to go back.")

    def line(self, text: str) -> None:
        field, is_last = self._fields[self._at], self._at == len(self._fields) - 1
        self._ask(0 if is_last else self._at + 1)
        self.open.values[field.name] = text or field.value
        # A password may be any word at all, so there an empty line is the way out.
        way_out = "" if field.is_secret else "quit"
        if text.lower() == way_out:
            self.session.pop()
        elif is_last:
            try:
                self.open.press(self.dialog.buttons[-1])
            finally:
                # If the answers are refused, now or once a password has been checked, this is asked next.
                if again := self.open.field_to_return_to():
                    self._ask(self._fields.index(again))

    def _ask(self, at: int) -> None:
        field = self._fields[at]
        self._at, self.hidden = at, field.is_secret
        self.longest = max(field.longest, len("quit"))
        usual = field.value or field.example
        self.prompt = f"{field.label} [{usual}]" if usual else field.label


class Changing(DialogPrompt[Form]):
    def __init__(self, session: LineSession, form: Form) -> None:
        super().__init__(session, form)
        self.prompt = form.title.lower()

    def read_out(self) -> None:
        form = self.dialog
        self.session.say(f"\n{form.title}. {form.words}".rstrip(), form.warning)
        for section, parts in _by_section(form):
            if section.unfolded:
                self.session.say(*map(_in_words, parts))
            else:
                self.session.say(f"{section.title.lower()}: Type this to list those rules.")
        if form.fields:
            self.session.say("To change one, type its name and then the new value.")
        *others, main = form.buttons
        self.session.say(*map(_in_words, others), f'Press Enter for "{main.label}", or type back.')

    def tell_changes(self, before: Form) -> None:
        form = self.dialog
        said_before = {_in_words(part, in_full=False) for part in before.parts}
        changed = [part for part in form.parts if _in_words(part, in_full=False) not in said_before]
        if len(changed) > MOST_CHANGES_TOLD and any(isinstance(part, Note) for part in changed):
            changed = [part for part in changed if isinstance(part, Note)]
        gone = {field.name for field in before.fields} - {field.name for field in form.fields}
        if gone and not changed:
            self.read_out()
        known = {field.name for field in before.fields}
        for part in changed:
            self.session.say(_in_words(part, in_full=isinstance(part, Field) and part.name not in known))
        self.session.say(form.notice, form.problem)

    def line(self, text: str) -> None:
        if not text:
            self.open.press(self.dialog.buttons[-1])
        elif text.lower() in BACK_WORDS:
            self.session.pop()
        elif text.lower() in HELP_WORDS:
            self.read_out()
        elif named := answers.named(self.dialog, text):
            self._act_on(*named)
        else:
            answers.check_it_begins_with_an_option(self.dialog, text)
            self.open.values.update(answers.by_options(self.dialog, text.split()))
            self.open.refresh()

    def _act_on(self, part: Field | Button | Section, rest: str) -> None:
        if isinstance(part, Section):
            parts = next(parts for section, parts in _by_section(self.dialog) if section is part)
            self.session.say(part.note, *map(_in_words, parts))
        elif isinstance(part, Button):
            beside = next(
                (each for each in self.dialog.fields if isinstance(each, Text) and each.button == part), None
            )
            if beside and rest:
                self.open.values[beside.name] = answers.value_for(beside, rest)
            self.open.press(part)
        elif not rest and not isinstance(part, Switch):
            self.session.say(_in_words(part))
        else:
            self.open.values[part.name] = answers.value_for(part, rest)
            if isinstance(part, Text) and part.button and not part.button.icon:
                self.open.press(part.button)
            else:
                self.open.refresh()


def _by_section(form: Form) -> Iterator[tuple[Section, list[Part]]]:
    section, parts = Section(), list[Part]()
    for part in form.parts:
        if isinstance(part, Section):
            yield section, parts
            section, parts = part, []
        else:
            parts.append(part)
    yield section, parts


def _in_words(part: Part, *, in_full: bool = True) -> str:
    """In full, it also says what else the field could be."""
    match part:
        case Note():
            return part.text
        case Button():
            return f"{part.word}: {part.label}."
        case Switch():
            return f"{part.label}: {'on' if part.value else 'off'}. {part.note}"
        case Text():
            sentences = [f"{part.label}: {part.value or 'empty'}", part.problem or part.note]
        case Choice():
            sentences = [f"{part.label}: {part.chosen.label}", part.problem or part.chosen.note]
        case _:
            return ""
    if in_full and isinstance(part, Choice) and len(part.options) > 1:
        others = [option.label for option in part.options if option.value != part.value]
        sentences.append(f"The other choices: {'; '.join(others)}")
    if in_full and part.button and (part.button.icon or isinstance(part, Choice)):
        sentences.append(f'You can also type "{part.button.word}"')
    return " ".join(f"{sentence.rstrip('.')}." for sentence in sentences if sentence)
