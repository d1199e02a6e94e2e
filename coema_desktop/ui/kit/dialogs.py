"""What the campaign's dialogs share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from coema_desktop.errors import UserError
from coema_desktop.ui.kit.host import Host, reporting
from coema_desktop.ui.theme import Tone, px
from coema_desktop.ui.widgets import Banner, Dialog, holder
from coema_desktop.words.vocabulary import Tone as Mood

_WIDEST = 1180
TONES: dict[Mood, Tone] = {
    "neutral": "muted",
    "harm": "hurt",
    "good": "good",
    "magic": "magic",
    "luck": "chance",
}


class CampaignDialog(Dialog):
    """It tells a refusal in place, and stays open with all that was chosen."""

    def __init__(self, host: Host, parent: QWidget, title: str, accept: str = "", width: int = 480) -> None:
        super().__init__(parent, title, accept, width=width)
        self.host = host
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._trouble = Banner()
        self.body.addWidget(self._trouble)

    @contextmanager
    def trying(self) -> Iterator[None]:
        self._trouble.say()
        try:
            yield
        except UserError as error:
            self._trouble.say("", str(error), "hurt", "warning")

    def refit(self) -> None:
        """After a change of what is shown."""
        self.ensurePolished()
        self.body.activate()
        if layout := self.layout():
            layout.activate()
        width = self.width() if self.isVisible() else max(self.minimumWidth(), self.sizeHint().width())
        self.resize(width, max(self.heightForWidth(width), self.minimumSizeHint().height()))


class Snug(QScrollArea):
    """As tall as what it holds, until a small laptop would need it to scroll."""

    def __init__(self, content: QLayout, most: int = 420) -> None:
        super().__init__()
        self._most, self._inner = most, holder(content)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.viewport().setObjectName("viewport")
        self.setWidget(self._inner)
        self._inner.setAutoFillBackground(False)

    def sizeHint(self) -> QSize:
        wanted = self._inner.sizeHint()
        return QSize(min(wanted.width() + px(12), _WIDEST), min(wanted.height() + 2, self._most))

    def minimumSizeHint(self) -> QSize:
        width = min(self._inner.minimumSizeHint().width() + px(12), _WIDEST)
        return QSize(width, min(self.sizeHint().height(), self._most // 2))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().eventFilter(watched, event)


D = TypeVar("D", bound=CampaignDialog)


def show(parent: QWidget, make: Callable[[], D]) -> D | None:
    """Nothing opens if a sheet cannot be read; a toast says why."""
    with reporting(parent):
        dialog = make()
        dialog.refit()  # left to itself, Qt stops at two thirds of the screen
        dialog.open()
        return dialog
    return None
