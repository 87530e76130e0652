"""What the full screen's menus, forms and waits have in common."""

from typing import Generic

from doorprize.dialogs.model import Values

from ..open_dialog import DialogT, OpenDialog
from .app import App, Drawn


class DrawnDialog(Drawn, Generic[DialogT]):
    def __init__(self, app: App, dialog: DialogT) -> None:
        super().__init__(app)
        self.open = OpenDialog(app, dialog)

    @property
    def dialog(self) -> DialogT:
        return self.open.dialog

    def tick(self) -> None:
        self.open.keep_up()

    def returned(self, values: Values) -> None:
        self.open.returned(values)
