"""Where a scene's texts are typed. An @ offers what can be linked."""

import re
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QEvent, QModelIndex, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QStandardItem, QStandardItemModel, QTextCursor
from PySide6.QtWidgets import QCompleter, QWidget

from coema_desktop.formats.adventures import Link, Scene
from coema_desktop.i18n import N_, _
from coema_desktop.play.adventures import links, scenes, store
from coema_desktop.play.adventures.links import Target
from coema_desktop.play.operation import searchable
from coema_desktop.ui.kit.host import Host, reporting
from coema_desktop.ui.kit.texts import NotesField
from coema_desktop.ui.theme import icon, px
from coema_desktop.ui.widgets import captioned, column, label
from coema_desktop.words.game import words_of
from coema_desktop.words.naming import Names, dotted
from coema_desktop.words.notes import LONGEST_NAME

_TYPING_A_LINK = re.compile(rf"(?<!\w)@([^@\n]{{0,{LONGEST_NAME}}})$")
_ICONS = {"character": "person", "creature": "beast", "scene": "flag", "encounter": "swords"}
_type_name = Names(
    character=N_("Character"), creature=N_("Creature"), scene=N_("Scene"), encounter=N_("Encounter")
)
_MOST_OFFERED = 30
_CHOOSING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab, Qt.Key.Key_Escape)


class SceneEditor(QWidget):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host, self._adventure, self._scene = host, 0, Scene()
        self._picked: dict[str, Link] = {}
        self.aloud = NotesField(self._save_aloud)
        self.aloud.setAccessibleName(_("Read aloud"))
        self.aloud.setPlaceholderText(_("What the players see and hear. It can be shown on the TV."))
        self.aloud.setFixedHeight(px(88))
        self.notes = _LinkingField(self._save_notes, self._targets, self._pick)
        self.notes.setAccessibleName(_("Notes of the scene"))
        self.notes.setPlaceholderText(_("Only you see these."))
        self.notes.setFixedHeight(px(250))
        self._hint = label("", "faint", wrap=True)
        notes = column(captioned(_("Notes"), self.notes), self._hint, spacing=4)
        column(captioned(_("Read aloud"), self.aloud), notes, spacing=12, on=self)

    def show_scene(self, adventure: int, scene: Scene) -> None:
        if (adventure, scene.uid) != (self._adventure, self._scene.uid):
            self.commit()
            self._picked = {}
            for field in (self.aloud, self.notes):
                field.document().setModified(False)
        self._adventure, self._scene = adventure, scene
        hint = _(
            "Markdown: **bold**, # heading, - list, | table |. Type @ to link somebody or something. "
            "Dice such as 2d6 and checks such as {check} will roll with a click."
        )
        self._hint.setText(
            hint.format(check=words_of(self._host.desk.record(adventure).system).usual_check())
        )
        self.aloud.set_text(scene.read_aloud)
        self.notes.set_text(scene.notes)

    @property
    def is_unsaved(self) -> bool:
        return self.aloud.document().isModified() or self.notes.document().isModified()

    def commit(self) -> None:
        self.aloud.commit()
        self.notes.commit()

    def _save_aloud(self, text: str, sitting: object) -> bool:
        with reporting(self):
            where = self._host.desk, self._adventure, self._scene.uid
            scenes.edit(*where, _("Edit the scene"), lambda scene: replace(scene, read_aloud=text), sitting)
            return True
        return False

    def _save_notes(self, text: str, sitting: object) -> bool:
        with reporting(self):
            picked = tuple(self._picked.values())
            scenes.write_notes(self._host.desk, self._adventure, self._scene.uid, text, picked, sitting)
            return True
        return False

    def _targets(self) -> list[Target]:
        record = self._host.desk.record(self._adventure)
        return list(links.targets(self._host.desk, store.read(record), record.system))

    def _pick(self, target: Target) -> str:
        """The name to type for it. A scene and its encounter may well have the same one."""
        link = links.link_to(self._host.desk, target)
        taken = {each.name: each.uid for each in (*self._scene.links, *self._picked.values())}
        stem = name = link.name[: LONGEST_NAME - 6]
        number = 1
        while taken.get(name, link.uid) != link.uid:
            number += 1
            name = f"{stem} ({number})"
        self._picked[name] = replace(link, name=name)
        return name


class _LinkingField(NotesField):
    def __init__(
        self,
        save: Callable[[str, object], bool],
        targets: Callable[[], list[Target]],
        pick: Callable[[Target], str],
    ) -> None:
        super().__init__(save)
        self._targets, self._pick = targets, pick
        self._known: list[tuple[str, Target]] = []
        self._offered: list[Target] = []
        self._model = QStandardItemModel(self)
        self.completer = QCompleter(self._model, self)
        self.completer.setWidget(self)
        self.completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        self.completer.activated[QModelIndex].connect(self._insert)  # type: ignore[index]
        popup = self.completer.popup()
        assert popup
        self.popup = popup
        self.popup.setAccessibleName(_("What to link"))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and self._is_choosing(event):
            event.ignore()  # the list takes it
            return False
        return super().event(event)

    def _is_choosing(self, event: QKeyEvent) -> bool:
        return self.popup.isVisible() and event.key() in _CHOOSING_KEYS

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if event.text() == "@":
            self._known = [(searchable(target.name), target) for target in self._targets()]
        if event.text() == "@" or self.popup.isVisible():
            self._offer()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            super().focusOutEvent(event)

    def _before_cursor(self) -> QTextCursor:
        cursor = self.textCursor()
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def _offer(self) -> None:
        typing = _TYPING_A_LINK.search(self._before_cursor().selectedText())
        typed = searchable(typing[1]) if typing else ""
        found = [
            (not name.startswith(typed), target) for name, target in self._known if typing and typed in name
        ]
        self._offered = [target for _later, target in sorted(found, key=lambda each: each[0])[:_MOST_OFFERED]]
        if not self._offered:
            self.popup.hide()
            return
        self._model.clear()
        for target in self._offered:
            text = dotted(target.name, _type_name(target.type))
            self._model.appendRow(QStandardItem(icon(_ICONS[target.type], "muted"), text))
        area = self.cursorRect()
        area.setWidth(px(320))
        self.completer.complete(area.translated(0, 8))
        self.popup.setCurrentIndex(self.completer.completionModel().index(0, 0))

    def _insert(self, index: QModelIndex) -> None:
        if typing := _TYPING_A_LINK.search(self._before_cursor().selectedText()):
            cursor = self.textCursor()
            for _letter in typing[1]:
                cursor.deletePreviousChar()
            cursor.insertText(self._pick(self._offered[index.row()]))
