"""One scene: what to read aloud, the notes, the encounters, the treasure and the handouts."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QWidget

from coema_desktop.formats.adventures import Adventure, Handout, Scene
from coema_desktop.i18n import _
from coema_desktop.play.adventures import diary, scenes, store
from coema_desktop.play.adventures.outlook import Outlook, outlooks
from coema_desktop.play.pictures import Picture
from coema_desktop.ui.kit.host import Command, Host, offer_step, perform, reporting
from coema_desktop.ui.kit.pictures import choose_picture, dropped_pictures, take_picture
from coema_desktop.ui.kit.records.commands import pop_menu_under
from coema_desktop.ui.kit.scene_notes import SceneNotes
from coema_desktop.ui.kit.texts import NameField
from coema_desktop.ui.kit.tv import Showing
from coema_desktop.ui.kit.tv_button import TvButton
from coema_desktop.ui.screens.adventures.editor import SceneEditor
from coema_desktop.ui.screens.adventures.encounter_card import EncounterCard
from coema_desktop.ui.screens.adventures.forecasts import Forecasts
from coema_desktop.ui.screens.adventures.handouts import HandoutsCard
from coema_desktop.ui.screens.adventures.treasure import TreasureCard
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import STRETCH, FlowLayout, button, clear, column, icon_button, row, scrolling


class ScenePage(QWidget):
    def __init__(self, host: Host, forecasts: Forecasts, open_scene: Callable[[str], object]) -> None:
        super().__init__()
        self._host, self._forecasts = host, forecasts
        self._id, self._adventure, self.scene = 0, Adventure(), Scene()
        self._outlooks: list[Outlook] = []
        self.name = NameField()
        self.name.setAccessibleName(_("Name of the scene"))
        self.name.committed.connect(self._rename)
        self._toggle = button("", self.toggle_editing)
        more = icon_button("more", _("Commands for the scene"), lambda: pop_menu_under(more, self.commands()))
        self.notes, self.editor = SceneNotes(host, open_scene), SceneEditor(host)
        self._cards = column(spacing=12)
        self.treasure = TreasureCard(host, self._edit)
        self._handouts = HandoutsCard(host, self._edit, self._ask_handout)
        encounter = button(_("Encounter"), lambda: self._offer_encounters(encounter), "quiet", icon="plus")
        self._add_treasure = button(_("Treasure"), self.treasure.ask, "quiet", icon="plus")
        self._add_handout = button(_("Handout"), self._ask_handout, "quiet", icon="plus")
        title = row(
            self.name, STRETCH, TvButton(host.tv, self._offers), self._toggle, more, margins=(20, 12, 16, 8)
        )
        title.addStrut(px(44))
        things = row((self.treasure, 1), (self._handouts, 1), spacing=12)
        adding = FlowLayout(encounter, self._add_treasure, self._add_handout)
        body = column(
            self.notes, self.editor, self._cards, things, adding, STRETCH, spacing=12, margins=(24, 4, 20, 16)
        )
        self._area = scrolling(body)
        column(title, (self._area, 1), spacing=0, on=self)
        self._set_editing(False)
        self.setAcceptDrops(True)

    def show_scene(self, id: int, adventure: Adventure, scene: Scene) -> None:
        if (id, scene.uid) != (self._id, self.scene.uid):
            self.commit()
            self._set_editing(not (scene.notes or scene.read_aloud or scene.encounters))
            self._area.verticalScrollBar().setValue(0)
            self._outlooks = []
            clear(self._cards)
        self._id, self._adventure, self.scene = id, adventure, scene
        self.name.set_text(scene.name)
        self.editor.show_scene(id, scene)
        if not self._editing:
            self.notes.show_scene(id, scene)
        self.treasure.show_treasure(id, scene)
        self._handouts.show_handouts(scene.handouts)
        self._add_treasure.setVisible(not scene.treasure)
        self._add_handout.setVisible(not scene.handouts)
        self._show_encounters()

    def commit(self) -> None:
        self.name.commit()
        self.editor.commit()

    def toggle_editing(self) -> None:
        self.commit()
        self._set_editing(not self._editing or self.editor.is_unsaved)
        if self._editing:
            self.editor.notes.setFocus()
        elif scene := store.load(self._host.desk, self._id).scene(self.scene.uid):
            self.notes.show_scene(self._id, scene)

    def commands(self) -> list[Command]:
        command, desk, uid = partial(Command, group=self.scene.name), self._host.desk, self.scene.uid
        order = [scene.uid for scene in self._adventure.scenes]
        first = _("It is the first scene") if order[:1] == [uid] else ""
        last = _("It is the last scene") if order[-1:] == [uid] else ""
        return [
            command(
                _("Mark as not played") if self.scene.played else _("Mark as played"),
                self._toggle_played,
                "check",
            ),
            command(
                _("Move up"), partial(scenes.move, desk, self._id, uid, -1), "chevron-up", "Alt+Up", first
            ),
            command(
                _("Move down"), partial(scenes.move, desk, self._id, uid, 1), "chevron-down", "Alt+Down", last
            ),
            command(_("Delete the scene"), self._delete, "trash"),
        ]

    def play_commands(self) -> list[Command]:
        """What its buttons do, for the palette."""
        command, cards = partial(Command, group=self.scene.name), self.findChildren(EncounterCard)
        commands = [replace(card.opening, group=card.accessibleName()) for card in cards if card.isVisible()]
        commands += (
            command(_("Show on TV: {name}").format(name=name), partial(self._host.tv.show, shown), "screen")
            for name, shown in self._offers()
        )
        if any(each.left for each in self.scene.treasure):
            commands.append(command(_("Hand out the treasure"), self.treasure.hand_out, "party"))
        return commands

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(dropped_pictures(event.mimeData())))

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        for path in dropped_pictures(event.mimeData()):
            take_picture(self._host.desk, self, path, partial(self._take_handout, self._id, self.scene.uid))

    def _set_editing(self, editing: bool) -> None:
        self._editing = editing
        self.editor.setVisible(editing)
        self.notes.setVisible(not editing)
        self._toggle.set_text(_("Done") if editing else _("Edit"))

    def _show_encounters(self) -> None:
        desk = self._host.desk
        with desk.reading() as operation:
            now = list(outlooks(operation, self._adventure, self.scene))
        if now != self._outlooks:  # or the click that saves the notes would lose its button
            self._outlooks = now
            clear(self._cards)
            for each in now:
                detach = partial(scenes.detach, desk, self._id, self.scene.uid, each.id)
                self._cards.addWidget(EncounterCard(self._host, self._id, each, self._forecasts, detach))
        self._forecasts.changed.emit()

    def _edit(self, label: str, change: scenes.Change) -> None:
        scenes.edit(self._host.desk, self._id, self.scene.uid, label, change)

    def _rename(self, name: str) -> None:
        with reporting(self):
            if name.strip():
                self._edit(_("Rename “{name}”").format(name=name), lambda scene: replace(scene, name=name))
            else:
                self.name.set_text(self.scene.name)

    def _toggle_played(self) -> None:
        played = "" if self.scene.played else diary.tonight()
        self._edit(_("Edit the scene"), lambda scene: replace(scene, played=played))

    def _delete(self) -> None:
        self.commit()
        scenes.remove(self._host.desk, self._id, self.scene.uid)
        offer_step(self, _("The scene “{name}” is deleted").format(name=self.scene.name), self._host.desk)

    def _offers(self) -> list[tuple[str, Showing]]:
        offers = [
            (each.name or _("Handout"), Showing("picture", picture=each.picture))
            for each in self.scene.handouts
        ]
        if text := self.scene.read_aloud.strip():
            offers.insert(0, (_("The text to read aloud"), Showing("text", text=text)))
        with self._host.desk.reading() as operation:
            party = store.party_of(operation, self._adventure)
        return [*offers, (_("The party"), Showing("party", party.id))] if party else offers

    def _offer_encounters(self, under: QWidget) -> None:
        desk, new = self._host.desk, Command(_("New encounter"), self._new_encounter, "plus")
        attach = partial(scenes.attach, desk, self._id, self.scene.uid)
        spare = scenes.spare_encounters(desk, self._id)
        existing = [Command(row.name, partial(attach, row.id), "swords", group="library") for row in spare]
        if existing:
            pop_menu_under(under, [new, *existing])
        else:
            perform(self, new)

    def _new_encounter(self) -> None:
        self.commit()
        encounter = scenes.new_encounter(self._host.desk, self._id, self.scene.uid)
        scenes.bring_party(self._host.desk, self._id, encounter)  # so that it can be balanced against them
        commands = self._host.go("fight", encounter).commands()
        next(each for each in commands if each.text == _("Add combatants")).run()

    def _ask_handout(self) -> None:
        take = partial(self._take_handout, self._id, self.scene.uid)
        choose_picture(self._host.desk, self, _("Add a handout"), take)

    def _take_handout(self, id: int, uid: str, picture: Picture) -> None:
        def change(scene: Scene) -> Scene:
            return replace(scene, handouts=(*scene.handouts, Handout(picture.id, picture.name)))

        scenes.edit(self._host.desk, id, uid, _("Add a handout"), change)
