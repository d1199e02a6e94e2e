"""Undo and redo go to the screen in view, unless there is typing to take back first."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QComboBox, QLineEdit, QPlainTextEdit, QWidget

from coema_desktop.i18n import _
from coema_desktop.ui.kit.host import Command, offered_undo
from coema_desktop.ui.shell.keys import REDO, REDO_TOO, UNDO
from coema_desktop.ui.widgets import toast

if TYPE_CHECKING:
    from coema_desktop.ui.shell.window import MainWindow

Field = QLineEdit | QPlainTextEdit


def undo_commands(window: "MainWindow") -> list[Command]:
    screen, field = window.current, _field(window.focusWidget())

    def command(redo: bool) -> Command:
        keys, icon = (REDO, "redo") if redo else (UNDO, "undo")
        if field and _has_typing(field, redo):
            text = _("Redo typing") if redo else _("Undo typing")
            return Command(text, field.redo if redo else field.undo, icon, keys)
        what = (screen.redo_label() if redo else screen.undo_label()) if screen else ""
        if not what and not redo and (offer := offered_undo(window)):  # restoring everything leaves no steps
            return Command(_("Undo"), offer.click, icon, keys)
        if not screen or not what:
            refusal = _("Nothing to redo") if redo else _("Nothing to undo")
            return Command(_("Redo") if redo else _("Undo"), lambda: None, icon, keys, refusal)

        def run() -> None:
            (screen.redo if redo else screen.undo)()
            if not screen.immersive:  # the change may be on another screen; a fight shows its own
                toast(window, (_("Redone: {what}") if redo else _("Undone: {what}")).format(what=what))

        return Command((_("Redo: {what}") if redo else _("Undo: {what}")).format(what=what), run, icon, keys)

    return [command(redo=False), command(redo=True)]


class UndoKeys(QObject):
    """Qt's fields claim Ctrl+Z even with nothing to undo. This leaves it to the window instead."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow)

    def _follow(self) -> None:
        focused = QApplication.focusWidget()
        if focused and _field(focused) and focused.window() is self.parent():
            focused.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        if QKeySequence(event.keyCombination()).toString() not in (UNDO, REDO, REDO_TOO):
            return False
        event.ignore()
        return True


def _field(widget: QWidget | None) -> Field | None:
    if isinstance(widget, QAbstractSpinBox | QComboBox):
        return widget.findChild(QLineEdit, options=Qt.FindChildOption.FindDirectChildrenOnly)
    return widget if isinstance(widget, QLineEdit | QPlainTextEdit) else None


def _has_typing(field: Field, redo: bool) -> bool:
    text = field if isinstance(field, QLineEdit) else field.document()
    return text.isRedoAvailable() if redo else text.isModified() and text.isUndoAvailable()
