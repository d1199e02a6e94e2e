"""The master's notes, beside the fight. They are saved as they are typed."""

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QShowEvent, QTextCursor
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.master import Configure
from coema_desktop.ui.fight.controller import FightController
from coema_desktop.ui.fight.scene import SceneAtHand
from coema_desktop.ui.kit.host import reporting
from coema_desktop.ui.widgets import STRETCH, TextArea, column, icon_button, label, row

OPEN = "fight.notes_open"
PAUSE_MS = 1500


class NotesPanel(QWidget):
    toggled = Signal()

    def __init__(self, controller: FightController) -> None:
        super().__init__()
        self._controller = controller
        self.is_open = bool(controller.host.desk.setting(OPEN, False))
        self._saved: object = None  # the fight as this spell of typing last left it
        self._saving = False
        self._text = TextArea(_("Master’s notes"), _("The players never see these."))
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._text.commit)
        self._text.textChanged.connect(self._pause.start)
        self._text.committed.connect(self._save)
        close = icon_button("close", _("Close the notes"), self.toggle, "small")
        self.scene = SceneAtHand(controller.host, controller.encounter.id, self)
        column(
            row(label(_("Notes"), "caption"), STRETCH, close),
            (self.scene, 9),
            (self._text, 1),
            spacing=4,
            margins=(0, 0, 12, 0),
            on=self,
        )
        self.hide()

    def showEvent(self, event: QShowEvent) -> None:
        self.scene.refresh()

    def toggle(self) -> None:
        self._text.commit()
        self.is_open = not self.is_open
        with reporting(self):
            self._controller.host.desk.set_setting(OPEN, self.is_open)
        self.refresh()
        self.toggled.emit()
        if self.is_open:
            self._text.setFocus()
            self._text.moveCursor(QTextCursor.MoveOperation.End)

    def refresh(self) -> None:
        fight = self._controller.fight
        self.setVisible(self.is_open)
        if self.is_open:
            if (
                fight is not self._saved and not self._saving
            ):  # storing trims the text, under the typist's hands
                self._text.set_text(fight.notes)
            self._text.setReadOnly(fight.ended)

    def _save(self, text: str) -> None:
        """With nothing done in between, the saves of one text are one undo step."""
        controller = self._controller
        if text != controller.fight.notes:
            self._saving = True
            controller.do(Configure(notes=text), joined=controller.fight is self._saved)
            self._saved, self._saving = controller.fight, False
