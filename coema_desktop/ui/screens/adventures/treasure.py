"""The treasure that is prepared in a scene."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from coema_desktop.errors import UserError
from coema_desktop.formats.adventures import Scene, Treasure
from coema_desktop.i18n import _
from coema_desktop.play.adventures import store
from coema_desktop.play.adventures.treasure import hand_out
from coema_desktop.play.interlude import gather
from coema_desktop.ui.fight.between.loot import Taker
from coema_desktop.ui.fight.between.treasure import TreasureDialog, TreasureTable
from coema_desktop.ui.kit.dialogs import CampaignDialog, Snug, show
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.screens.adventures.scene_card import EditScene, SceneCard
from coema_desktop.ui.widgets import ElidedLabel, button, clear, column, icon_button, label, row
from coema_desktop.words.diary import treasure_name
from coema_desktop.words.numbers import number


class TreasureCard(SceneCard):
    def __init__(self, host: Host, edit: EditScene) -> None:
        self._rows, self._give = column(spacing=0), button(_("Give to…"), self.hand_out)
        add = icon_button("plus", _("Add treasure"), self.ask, "small")
        super().__init__(_("Treasure"), self._rows, self._give, add)
        self._host, self._edit = host, edit
        self._shown: tuple[Treasure, ...] = ()
        self._adventure, self._scene = 0, ""

    def show_treasure(self, adventure: int, scene: Scene) -> None:
        self._adventure, self._scene, treasure = adventure, scene.uid, scene.treasure
        self._give.setVisible(any(each.left for each in treasure))
        self.setVisible(bool(treasure))
        if treasure != self._shown:
            self._shown = treasure
            clear(self._rows)
            for place, each in enumerate(treasure):
                name = treasure_name(each.kind, each.name, each.gear)
                change = icon_button(
                    "edit", _("Edit “{name}”").format(name=name), partial(self.ask, place), "small"
                )
                left = label(number(each.left), "strong") if each.left else label(_("taken"), "faint")
                self._rows.addLayout(
                    row((ElidedLabel(name, "body" if each.left else "muted"), 1), left, change)
                )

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
        game = self._host.desk.record(self._adventure).system
        show(parent, partial(TreasureDialog, self._host, parent, game, old, save))

    def hand_out(self) -> None:
        parent = self.window()
        show(parent, partial(_HandOutDialog, self._host, parent, self._adventure, self._scene, self._shown))


class _HandOutDialog(CampaignDialog):
    def __init__(
        self, host: Host, parent: QWidget, adventure: int, scene: str, treasure: tuple[Treasure, ...]
    ) -> None:
        with host.desk.reading() as operation:
            members = store.members_of(operation, store.read(operation.get(adventure)))
            company = gather(operation, members).combatants.values()
        takers = [Taker(each.id, each.name) for each in company if not each.present_sheet().is_dead]
        if not takers:
            raise UserError(_("Choose the party"))
        super().__init__(host, parent, _("Hand out the treasure"), _("Give"))
        self._home = adventure, scene
        self._table = TreasureTable([(each, True) for each in treasure if each.left], takers)
        self.body.addWidget(area := Snug(column(self._table)), 1)
        self.setMinimumWidth(max(self.minimumWidth(), area.sizeHint().width() + 48))

    def accept(self) -> None:
        self.accept_button.setFocus()  # so that a number half typed counts
        with self.trying():
            hand_out(self.host.desk, *self._home, self._table.finds())
            super().accept()
