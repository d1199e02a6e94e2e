"""The frame that every dialog shares."""

from PySide6.QtWidgets import QDialog, QWidget

from coema_desktop.i18n import _
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets.buttons import button
from coema_desktop.ui.widgets.layout import STRETCH, column, panel, row
from coema_desktop.ui.widgets.text import label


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
        column((page, 1), self._footer, spacing=0, on=self)
        self.accept_button.setVisible(bool(accept))
        (self.accept_button if accept else self.reject_button).setDefault(True)

    def setVisible(self, visible: bool) -> None:
        if visible:
            self._put_buttons_last()
        super().setVisible(visible)

    def _put_buttons_last(self) -> None:
        """They were made before the body, so Tab would visit them first."""
        for each in (self.reject_button, self.accept_button):
            last = self.previousInFocusChain()
            while last is not None and last is not self and not _takes_tab(last):
                last = last.previousInFocusChain()
            if last is not None and last not in (self, each):
                QWidget.setTabOrder(last, each)


def _takes_tab(widget: QWidget) -> bool:
    return bool(widget.focusPolicy().value) and widget.focusProxy() is None
