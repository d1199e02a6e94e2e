"""What the application has to say without stopping anyone."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QFrame, QWidget

from coema_desktop.ui.theme import Tone, px
from coema_desktop.ui.widgets.buttons import Action, button
from coema_desktop.ui.widgets.layout import STRETCH, column, row
from coema_desktop.ui.widgets.painting import text_width
from coema_desktop.ui.widgets.text import IconLabel, label, restyle

TOAST_MS, TOAST_WITH_ACTION_MS = 4000, 9000


class EmptyState(QWidget):
    """Stands in for an empty list, and says what to do next."""

    def __init__(self, icon: str, title: str, text: str = "", *actions: QWidget) -> None:
        super().__init__()
        self.title = label(title, "section", wrap=True, align="center")
        self.text = label(text, "muted", wrap=True, align="center")
        picture = row(STRETCH, IconLabel(icon, "faint", 40), STRETCH)
        buttons = row(STRETCH, *actions, STRETCH)
        column(STRETCH, picture, self.title, self.text, 4, buttons, STRETCH, margins=16, on=self)


class Banner(QFrame):
    """A tinted note, which is hidden while it has nothing to say."""

    def __init__(self, title: str = "", text: str = "", tone: Tone = "accent", icon: str = "info") -> None:
        super().__init__()
        self._icon = IconLabel(icon, tone, 18)
        self._title = label("", "strong", wrap=True)
        self._text = label("", "muted", "text", wrap=True)
        words = column(self._title, self._text, spacing=2)
        self._row = row(self._icon, (words, 1), margins=(12, 10), on=self)
        self._row.setAlignment(self._icon, Qt.AlignmentFlag.AlignTop)
        self.say(title, text, tone, icon)

    def say(self, title: str = "", text: str = "", tone: Tone = "accent", icon: str = "info") -> None:
        restyle(self, "tone", tone)
        self._icon.set_icon(icon, tone)
        self._title.set_tone(tone)
        for line, words in ((self._title, title), (self._text, text)):
            line.setText(words)
            line.setVisible(bool(words))
        # Showing a widget that has no parent yet would open it as a window.
        if self.parentWidget() or not (title or text):
            self.setVisible(bool(title or text))

    def add_action(self, action: QWidget) -> None:
        self._row.addWidget(action)


class Toast(QFrame):
    def __init__(self, window: QWidget, text: str, action: str, on_action: Action | None) -> None:
        super().__init__(window)
        self._on_action = on_action
        self.setAccessibleName(text)
        words = label(text, wrap=True)
        words.setFixedWidth(min(round(text_width(text)) + 6, px(520)))
        line = row(words, spacing=16, margins=(16, 10), on=self)
        if action:
            line.addWidget(button(action, self._act, "link"))
        self.timer = QTimer(self, interval=TOAST_WITH_ACTION_MS if action else TOAST_MS)
        self.timer.timeout.connect(self._expire)
        self.timer.start()
        window.installEventFilter(self)

    def dismiss(self) -> None:
        self.hide()
        self.deleteLater()

    def _expire(self) -> None:
        if not self.underMouse():
            self.dismiss()

    def _act(self) -> None:
        self.dismiss()
        if self._on_action:
            self._on_action()

    def settle(self) -> None:
        self.adjustSize()
        window = self.window()
        self.move((window.width() - self.width()) // 2, window.height() - self.height() - 24)
        self.raise_()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.settle()
        return False


def toast(near: QWidget, text: str, action: str = "", on_action: Action | None = None) -> Toast:
    """A passing word at the foot of `near`'s window. It takes the place of the last one."""
    window = near.window()
    for old in window.findChildren(Toast):
        old.dismiss()
    made = Toast(window, text, action, on_action)
    made.show()
    made.settle()
    return made
