"""A rule over whatever is going on, so that looking it up never leaves a fight."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from coema_desktop.ui.screens.rules.index import Index
from coema_desktop.ui.screens.rules.page import Page
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import Dialog


def show_rule(parent: QWidget, topic: str, search: str = "") -> Dialog:
    """`topic` is an id such as `coema.parry`."""
    topics, page = Index().topics, Page(titled=False)
    dialog = Dialog(parent, topics[topic].title, width=560)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.body.addWidget(page)

    def turn_to(id: str) -> None:
        dialog.title.setText(topics[id].title)
        page.show_topic(topics[id], search)

    page.followed.connect(turn_to)
    turn_to(topic)
    dialog.resize(px(800), min(px(620), parent.window().height() - 40))
    dialog.open()
    return dialog
