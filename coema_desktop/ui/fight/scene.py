"""The notes of the scene that a fight belongs to."""

from functools import partial

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.play.adventures.store import ADVENTURE, scene_of
from coema_desktop.ui.kit.host import Command, Host
from coema_desktop.ui.kit.watching import Watcher
from coema_desktop.ui.widgets import STRETCH, button, column, scrolling


class SceneAtHand(QWidget):
    """It stays hidden while the fight is in no scene."""

    def __init__(self, host: Host, encounter: int, parent: QWidget) -> None:
        super().__init__(parent)
        self._host, self._encounter = host, encounter
        self.home: tuple[int, str] | None = None  # the adventure, and the scene's uid
        self._built = False
        Watcher(parent, host.desk, lambda notice: notice.concerns(ADVENTURE), self.refresh)
        self.hide()

    def refresh(self) -> None:
        with self._host.desk.reading() as operation:
            found = scene_of(operation, operation.get(self._encounter))
        self.home = (found[0].id, found[1].uid) if found else None
        if found:
            self._build()
            self._title.set_text(found[1].name[:32])
            self._notes.show_scene(found[0].id, found[1])
        self.setVisible(bool(found))

    def open_scene(self, uid: str = "") -> None:
        if self.home:
            self._host.go("adventures", self.home[0]).reveal(uid or self.home[1])

    def _build(self) -> None:
        if not self._built:
            from coema_desktop.ui.kit.scene_notes import SceneNotes  # it loads Markdown

            self._built = True
            self._title = button("", self.open_scene, "link", icon="flag")
            self._notes = SceneNotes(self._host, self.open_scene, 15)
            column(
                self._title, scrolling(column(self._notes, STRETCH, margins=(0, 0, 4, 0))), spacing=4, on=self
            )


def way_back(host: Host, encounter: int) -> Command:
    """To the fight's scene, or else to the list of encounters."""
    with host.desk.reading() as operation:
        home = scene_of(operation, operation.get(encounter))
    if home is None:
        return Command(_("Back to the encounters"), partial(host.go, "encounters", encounter))
    return Command(_("Back to the scene"), lambda: host.go("adventures", home[0].id).reveal(home[1].uid))
