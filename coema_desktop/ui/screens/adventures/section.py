"""A part of the adventure's outline: a caption, a + and some rows."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from coema_desktop.ui.widgets import STRETCH, clear, column, icon_button, label, row


class Section(QWidget):
    def __init__(self, title: str, adding: str, add: Callable[[], None]) -> None:
        """`adding` is the name of the + button."""
        super().__init__()
        self.rows = column(spacing=0)
        self._shown: object = None
        plus = icon_button("plus", adding, add, "small")
        column(
            row(label(title, "caption"), STRETCH, plus, margins=(8, 0, 0, 0)), self.rows, spacing=4, on=self
        )

    def renew(self, content: object) -> bool:
        """Empties it, unless it shows this already."""
        if content == self._shown:
            return False
        self._shown = content
        clear(self.rows)
        return True
