"""The treasure that is prepared in a scene."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from coema_desktop.errors import UserError
from coema_desktop.formats.adventures import Scene, Treasure
from coema_desktop.i18n import _
from coema_desktop.play.adventures.scenes import Change
from coema_desktop.rules.fields import LARGEST
from coema_desktop.ui.kit.dialogs import CampaignDialog, show
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.widgets import (
    STRETCH,
    ElidedLabel,
    Option,
    Panel,
    Segmented,
    Stepper,
    TextField,
    button,
    captioned,
    clear,
    column,
    icon_button,
    label,
    row,
)
from coema_desktop.words.diary import treasure_name
from coema_desktop.words.numbers import number

EditScene = Callable[[str, Change], None]  # given the undo step's label


class TreasureCard(Panel):
    """Further commands go into `tools`."""

    def __init__(self, host: Host, edit: EditScene) -> None:
        super().__init__("card")
        self._host, self._edit = host, edit
        self._shown: tuple[Treasure, ...] = ()
        self._rows = column(spacing=0)
        self.tools = row(icon_button("plus", _("Add treasure"), self.ask, "small"))
        heading = row(label(_("Treasure"), "section"), STRETCH, self.tools)
        column(heading, self._rows, STRETCH, spacing=6, margins=(16, 10, 10, 10), on=self)

    def show_treasure(self, treasure: tuple[Treasure, ...]) -> None:
        self.setVisible(bool(treasure))
        if treasure != self._shown:
            self._shown = treasure
            clear(self._rows)
            for place, each in enumerate(treasure):
                name = treasure_name(each.kind, each.name)
                change = icon_button(
                    "edit", _("Edit “{name}”").format(name=name), partial(self.ask, place), "small"
                )
                self._rows.addLayout(row((ElidedLabel(name), 1), label(number(each.count), "strong"), change))

    def ask(self, place: int | None = None) -> None:
        """With no `place`, for a new entry."""
        old = None if place is None else self._shown[place]

        def save(new: Treasure | None) -> None:
            def change(scene: Scene) -> Scene:
                at = len(scene.treasure) if place is None else place
                listed = (*scene.treasure[:at], *([new] if new else []), *scene.treasure[at + 1 :])
                return replace(scene, treasure=listed)

            self._edit(_("Edit the treasure"), change)

        parent = self.window()
        show(parent, partial(_TreasureDialog, self._host, parent, old, save))


class _TreasureDialog(CampaignDialog):
    def __init__(
        self, host: Host, parent: QWidget, old: Treasure | None, save: Callable[[Treasure | None], None]
    ) -> None:
        super().__init__(host, parent, _("Treasure"), _("Save") if old else _("Add"), 420)
        self._old, self._save = old or Treasure(), save
        self._name = TextField(_("Name"))
        self._name.setText(self._old.name)
        self._kind = Segmented(_("Kind"), [Option("item", _("Item")), Option("gold", _("Gold coins"))])
        self._kind.set_value(self._old.kind)
        self._count = Stepper(_("How many"), 1, LARGEST)
        self._count.set_value(round(self._old.count))
        self.body.addLayout(captioned(_("Name"), self._name))
        self.body.addLayout(
            row(captioned(_("How many"), self._count), captioned(_("Kind"), self._kind), STRETCH)
        )
        if old:
            self.extras.addWidget(button(_("Remove"), self._remove, "danger", icon="trash"))

    def accept(self) -> None:
        with self.trying():
            name, kind = self._name.text().strip(), self._kind.value()
            if not name and kind != "gold":
                raise UserError(_("An item needs a name"))
            self._save(replace(self._old, name=name, kind=kind, count=self._count.value()))
            super().accept()

    def _remove(self) -> None:
        with self.trying():
            self._save(None)
            self.reject()
