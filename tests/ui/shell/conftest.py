import pytest
from PySide6.QtGui import QKeySequence, QShortcut

from coema_desktop.ui.kit.host import Command, Screen
from coema_desktop.ui.shell.preferences import speak
from coema_desktop.ui.widgets import TextField, column


class Stage(Screen):
    """An immersive screen with a field, two commands and a key that the window also has."""

    immersive = True

    def __init__(self, host):
        super().__init__(host)
        self.done = []
        self.field = TextField("Line")
        column(self.field, on=self)
        QShortcut(QKeySequence("Ctrl+N"), self, lambda: self.done.append("new"))

    def commands(self):
        return [
            Command("Niccolò <b>", lambda: self.done.append("chosen"), group="Combatants"),
            Command("Flee", lambda: self.done.append("fled"), keys="F", refusal="The door is barred"),
        ]


@pytest.fixture
def stage(window):
    window._screens["stage"] = stage = Stage(window)
    window.stack.addWidget(stage)
    window.go("stage")
    stage.field.setFocus()
    return stage


@pytest.fixture(autouse=True)
def english_afterwards(qapp):
    yield
    speak("en")
