"""Treasure: describing it, sharing it out, and finding it when a fight ends."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from coema_desktop.errors import UserError
from coema_desktop.formats.adventures import Treasure
from coema_desktop.i18n import _
from coema_desktop.play.adventures.store import scene_of
from coema_desktop.play.adventures.treasure import as_find
from coema_desktop.play.encounter import Encounter
from coema_desktop.rules.fields import LARGEST
from coema_desktop.rules.registry import SYSTEMS
from coema_desktop.rules.spoils import Find, dealt
from coema_desktop.ui.fight.between.loot import LootTable, Lot, Taker
from coema_desktop.ui.kit.dialogs import CampaignDialog, show
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.widgets import (
    STRETCH,
    Check,
    Combo,
    Option,
    Segmented,
    Stepper,
    TextField,
    button,
    captioned,
    clear,
    column,
    holder,
    row,
)
from coema_desktop.words.diary import treasure_name
from coema_desktop.words.goods import gear_name

Entry = tuple[Treasure, bool]  # and whether a scene has it ready


class TreasureDialog(CampaignDialog):
    def __init__(
        self,
        host: Host,
        parent: QWidget,
        game: str,
        old: Treasure | None,
        save: Callable[[Treasure | None], None],
    ) -> None:
        super().__init__(host, parent, _("Treasure"), _("Save") if old else _("Add"), 420)
        self._old, self._save = old or Treasure(), save
        self._name = TextField(_("Name"))
        self._name.setText(self._old.name)
        self._kind = Segmented(_("Kind"), [Option("item", _("Item")), Option("gold", _("Gold coins"))])
        self._kind.set_value(self._old.kind)
        self._count = Stepper(_("How many"), 1, LARGEST)
        self._count.set_value(round(self._old.count))
        known = holdings.gear if (holdings := SYSTEMS[game].holdings) else ()
        options = [Option("", _("A plain item")), *(Option(id, gear_name(id)) for id in known)]
        self._gear = Combo(_("Counts as"), options)
        self._gear.set_value(self._old.gear if self._old.gear in known else "")
        self._gear.setEnabled(self._old.kind == "item")
        self._kind.chosen.connect(lambda kind: self._gear.setEnabled(kind == "item"))
        self.body.addLayout(captioned(_("Name"), self._name))
        self.body.addLayout(
            row(captioned(_("How many"), self._count), captioned(_("Kind"), self._kind), STRETCH)
        )
        self.body.addWidget(counts_as := holder(captioned(_("Counts as"), self._gear)))
        counts_as.setVisible(bool(known))
        if old:
            self.extras.addWidget(button(_("Remove"), self._remove, "danger", icon="trash"))

    def accept(self) -> None:
        self.accept_button.setFocus()  # so that a number half typed counts
        with self.trying():
            name, kind = self._name.text().strip(), self._kind.value()
            gear = self._gear.value() if kind == "item" else ""
            if not (name or gear) and kind != "gold":
                raise UserError(_("An item needs a name"))
            if gear and not gear.startswith("weapon:"):  # it may end up in a pack, where things have names
                name = name or gear_name(gear)
            self._save(replace(self._old, name=name, kind=kind, count=self._count.value(), gear=gear))
            super().accept()

    def _remove(self) -> None:
        with self.trying():
            self._save(None)
            self.reject()


class TreasureTable(LootTable):
    def __init__(self, entries: list[Entry], takers: list[Taker]) -> None:
        lots = [
            Lot(treasure_name(each.kind, each.name, each.gear), math.ceil(each.left), each.kind == "gold")
            for each, _prepared in entries
        ]
        super().__init__(lots, takers, _("Treasure"))
        self.entries = entries

    def finds(self) -> tuple[Find, ...]:
        return tuple(
            as_find(treasure, to, count, prepared)
            for (treasure, prepared), shares in zip(self.entries, self.shares(), strict=True)
            for _place, to, count in dealt([treasure.left], shares)
        )


class Findings(QWidget):
    """At a fight's end. The scene's treasure stays where it is, unless the master says that it is found."""

    resized = Signal()

    def __init__(self, host: Host, encounter: Encounter, takers: list[Taker]) -> None:
        super().__init__()
        self._host, self._game, self._takers = host, encounter.fight.system.id, takers
        with host.desk.reading() as operation:
            home = scene_of(operation, operation.get(encounter.id))
        self._prepared = [(each, True) for each in home[1].treasure if each.left] if home and takers else []
        self._added: list[Entry] = []
        self._table: TreasureTable | None = None
        self._found, self._slot = Check(_("They find the scene’s treasure")), column()
        self._found.changed.connect(self._redraw)
        column(self._found, self._slot, on=self)
        self._found.setVisible(bool(self._prepared))
        if not self._prepared:
            self.hide()

    def finds(self) -> tuple[Find, ...]:
        return self._table.finds() if self._table else ()

    def ask(self) -> None:
        parent = self.window()
        show(parent, partial(TreasureDialog, self._host, parent, self._game, None, self._add))

    def _add(self, treasure: Treasure | None) -> None:
        """An item starts with the first of the party, since it would be lost if nobody took it."""
        if treasure:
            self._added.append((treasure, False))
            self.show()
            self._redraw()
            if self._table and treasure.kind != "gold":
                self._table.set_shares(
                    len(self._table.entries) - 1, {self._takers[0].id: round(treasure.count)}
                )

    def _redraw(self) -> None:
        """What has been shared out already stays so."""
        old = self._table
        chosen = dict(zip(map(id, old.entries), old.shares(), strict=True)) if old else {}
        entries = [*(self._prepared if self._found.isChecked() else ()), *self._added]
        clear(self._slot)
        self._table = TreasureTable(entries, self._takers) if entries else None
        if self._table:
            for place, entry in enumerate(entries):
                self._table.set_shares(place, chosen.get(id(entry), {}))
            self._slot.addWidget(self._table)
            self._table.show()
        self.resized.emit()
