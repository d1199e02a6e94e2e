"""What the cards of a scene's treasure and of its handouts share."""

from collections.abc import Callable

from PySide6.QtWidgets import QLayout, QWidget

from coema_desktop.play.adventures.scenes import Change
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import STRETCH, Panel, column, label, row

EditScene = Callable[[str, Change], None]  # given the undo step's label


class SceneCard(Panel):
    def __init__(self, title: str, content: QLayout, *tools: QWidget) -> None:
        super().__init__("card")
        heading = row(label(title, "section"), STRETCH, *tools)
        heading.addStrut(px(36))  # as tall with a button as without, so that cards side by side line up
        column(heading, content, STRETCH, spacing=6, margins=(16, 10, 10, 10), on=self)
