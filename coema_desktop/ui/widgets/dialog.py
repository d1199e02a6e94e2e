"""The frame that every dialog shares."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QWidget

from coema_desktop.i18n import _
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets.buttons import button
from coema_desktop.ui.widgets.layout import STRETCH, column, panel, row
from coema_desktop.ui.widgets.tab_order import stops_after
from coema_desktop.ui.widgets.text import label

_FRAME = QSize(20, 50)  # for the title bar and borders


class Dialog(QDialog):
    """Fill `body`. With no `accept` text there is only Close. Extra buttons go into `extras`."""

    def __init__(
        self, parent: QWidget | None, title: str, accept: str = "", *, text: str = "", width: int = 440
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAccessibleName(title)
        self.setMinimumWidth(px(width))
        self.title = label(title, "heading", wrap=True)
        self.body = column(spacing=12)
        self.extras = row()
        self.reject_button = button(_("Cancel") if accept else _("Close"), self.reject)
        self.accept_button = button(accept, self.accept, "primary")
        if text:
            self.body.addWidget(label(text, "body", "muted", wrap=True))
        buttons = row(self.extras, STRETCH, self.reject_button, self.accept_button, margins=(24, 12))
        self._footer = panel(buttons, edge="top")
        page = column(self.title, (self.body, 1), spacing=12, margins=(24, 20))
        self._frame = column((page, 1), self._footer, spacing=0, on=self)
        self.accept_button.setVisible(bool(accept))
        (self.accept_button if accept else self.reject_button).setDefault(True)

    def take_room(self, width: int, height: int) -> None:
        """So much at the usual text size, or as much as the screen has."""
        self.resize(QSize(px(width), px(height)).boundedTo(self.screen().availableSize() - _FRAME))

    def setVisible(self, visible: bool) -> None:
        if visible and not self.isVisible():
            self._start_in_body()
        sized = self.testAttribute(Qt.WidgetAttribute.WA_Resized)
        super().setVisible(visible)
        if visible and not sized:  # Qt gives a dialog at most ⅔ of the screen, and would squeeze wrapped text
            needed = self._frame.totalMinimumHeightForWidth(self.width())
            self.resize(self.width(), max(self.height(), needed))

    def _start_in_body(self) -> None:
        """The buttons were made before the body, so Tab would otherwise visit them first."""
        stops = [w for w in stops_after(self) if w.window() is self and not self._footer.isAncestorOf(w)]
        if stops:
            QWidget.setTabOrder(stops[-1], self.reject_button)
            QWidget.setTabOrder(self.reject_button, self.accept_button)
        usable = [stop for stop in stops if stop.isEnabled() and stop.isVisibleTo(self)]
        if usable and self.focusWidget() is None:
            usable[0].setFocus()
