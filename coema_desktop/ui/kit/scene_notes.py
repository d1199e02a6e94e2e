"""A scene's text to read aloud and its notes, on the adventure's screen or beside its fight."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from coema_desktop.errors import UserError
from coema_desktop.formats.adventures import Scene
from coema_desktop.i18n import _
from coema_desktop.play.adventures import links, store
from coema_desktop.play.adventures.links import Target
from coema_desktop.play.adventures.people import opponent_in
from coema_desktop.play.check_request import CheckRequest
from coema_desktop.ui.kit.game import ui_of
from coema_desktop.ui.kit.host import Host, reporting
from coema_desktop.ui.kit.notes_view import NotesView
from coema_desktop.ui.kit.tv import Showing
from coema_desktop.ui.theme import px
from coema_desktop.ui.theme.fonts import SERIF
from coema_desktop.ui.widgets import STRETCH, button, card, column, label, row
from coema_desktop.words.notes import Mark

_SCREENS = {"character": "characters", "creature": "bestiary", "encounter": "fight"}


class SceneNotes(QWidget):
    """`open_scene` is given the uid of a scene whose link was clicked."""

    def __init__(self, host: Host, open_scene: Callable[[str], object], size: int = 17) -> None:
        super().__init__()
        self._host, self._open_scene = host, open_scene
        self._adventure, self._scene, self._targets = 0, Scene(), dict[str, Target]()
        self._aloud = label("", wrap=True)
        self._aloud.setStyleSheet(f'font-family: "{SERIF}"; font-size: {px(size)}px;')
        self._aloud.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._aloud.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        show = button(_("Show on TV"), self.show_on_tv, icon="screen")
        heading = row(label(_("Read aloud"), "caption", wrap=True), STRETCH, show)
        self._card = card(heading, self._aloud, spacing=4, margins=(16, 8, 12, 12))
        self.view = NotesView(_("Notes of the scene"))
        self.view.marked.connect(self._follow)
        column(self._card, self.view, spacing=14, on=self)

    def show_scene(self, adventure: int, scene: Scene) -> None:
        self._adventure, self._scene = adventure, scene
        with self._host.desk.reading() as operation:
            record = operation.get(adventure)
            self._targets = links.resolved(operation, store.read(record), scene)
        self._aloud.setText(scene.read_aloud.strip())
        self._card.setVisible(bool(scene.read_aloud.strip()))
        self.view.show_notes(
            scene.notes, record.system, {name: each.name for name, each in self._targets.items()}
        )
        self.view.setVisible(bool(scene.notes.strip()))

    def show_on_tv(self) -> None:
        self._host.tv.show(Showing("text", text=self._scene.read_aloud.strip()))

    def _follow(self, mark: Mark) -> None:
        with reporting(self):
            if mark.kind == "dice":
                self._host.open_roller(mark.text)
            elif mark.kind == "check":
                self._check(mark)
            else:
                self._open(self._targets[mark.text])

    def _open(self, target: Target) -> None:
        if target.type == "scene":
            self._open_scene(str(target.key))
        elif isinstance(target.key, int):
            self._host.go(_SCREENS[target.type], target.key)
        else:
            self._host.go(_SCREENS[target.type]).reveal(target.key)

    def _check(self, mark: Mark) -> None:
        desk = self._host.desk
        record = desk.record(self._adventure)
        adventure = store.read(record)
        with desk.reading() as operation:
            members = store.members_of(operation, adventure)
        if not members:
            raise UserError(_("Choose the adventure’s party first, to have somebody to roll for"))
        opponent = opponent_in(desk, adventure, self._scene, mark.sentence) if mark.against else None
        request = CheckRequest(mark.subject, mark.difficulty, mark.against, opponent, mark.secret)
        ui_of(record.system).open_check(self._host, self, members, request)
