"""One adventure at a time: its outline, the chosen scene, and the diary."""

import contextlib
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QHideEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedWidget

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.play import my_game
from coema_desktop.play.adventures import course, scenes
from coema_desktop.play.adventures.store import ADVENTURE
from coema_desktop.play.desk import Row
from coema_desktop.ui.kit.host import Command, Host, Screen, perform, reporting
from coema_desktop.ui.kit.records.commands import delete_record
from coema_desktop.ui.kit.watching import Watcher
from coema_desktop.ui.screens.adventures.course import Course
from coema_desktop.ui.screens.adventures.diary import DiaryPanel
from coema_desktop.ui.screens.adventures.forecasts import Forecasts
from coema_desktop.ui.screens.adventures.outline import Outline
from coema_desktop.ui.screens.adventures.scene_page import ScenePage
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import EmptyState, button, column, holder, row
from coema_desktop.words.common import system_name

OPEN, SCENE = "adventures.open", "adventures.scene.{id}"
_MOST_LISTED = 20


class AdventuresScreen(Screen):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._id: int | None = None
        self._course: Course | None = None
        self._scene = ""
        self._forecasts = Forecasts(host.desk, self)
        self.outline = Outline(host, self._forecasts, self._menu, self._guarded(self._add_scene))
        self.page = ScenePage(host, self._forecasts, self.reveal)
        self.diary = DiaryPanel(host, self._guarded(partial(self._print, True)))
        add = button(_("Add a scene"), self._guarded(self._add_scene), "primary")
        self._middle = QStackedWidget()
        self._middle.addWidget(EmptyState("flag", _("No scenes yet"), "", add))
        self._middle.addWidget(self.page)
        for side, width in ((self.outline, 256), (self.diary, 310)):
            side.setMinimumWidth(min(250, px(width)))
            side.setMaximumWidth(px(width))
        self._whole = holder(row((self.outline, 99), (self._middle, 1), (self.diary, 99), spacing=0))
        self._empty = EmptyState(
            "flag",
            _("No adventures yet"),
            _("An adventure keeps your scenes, fights and handouts in order, and writes its own diary."),
            button(_("New adventure"), self._guarded(self._create), "primary"),
            button(_("Try the sample adventure"), self._guarded(self._add_sample)),
            button(_("Import…"), host.ask_import),
        )
        repair = button(_("Restore from a backup…"), self._repair, "primary")
        self._damaged = EmptyState(
            "warning", "", "", repair, button(_("Delete"), self._guarded(self._delete))
        )
        self._pages = QStackedWidget()
        for page in (self._empty, self._whole, self._damaged):
            self._pages.addWidget(page)
        column(self._pages, on=self)
        self.outline.name.committed.connect(self._rename)
        self.outline.scenes.moved.connect(lambda: self.reveal(self.outline.scenes.key or self._scene))
        for keys in ("Ctrl+N", "Ctrl+P", "Ctrl+E", "Alt+Up", "Alt+Down"):
            QShortcut(QKeySequence(keys), self, partial(self._run_keys, keys))
        self._watcher = Watcher(self, host.desk, lambda _notice: True, self._redraw)

    @property
    def record(self) -> int | None:
        return self._id

    def enter(self, id: int | None) -> None:
        course.adopt_titles(self.host.desk)
        self._open(id or self._id or self.host.desk.setting(OPEN))
        self.outline.scenes.setFocus()

    def reveal(self, key: str) -> None:
        """Shows the scene with this uid."""
        self.page.commit()
        if not self._holds_unsaved_text():
            self._scene = key
        self._redraw()

    def leave(self) -> None:
        if self._course:
            self.outline.name.editingFinished.emit()
            self.page.commit()
            self.diary.commit()
            with contextlib.suppress(UserError):  # a full disk is reported when real work is saved
                self.host.desk.set_setting(OPEN, self._id)
                self.host.desk.set_setting(SCENE.format(id=self._id), self._scene)

    def hideEvent(self, event: QHideEvent) -> None:
        self._forecasts.stop()

    def undo(self) -> None:
        self.page.commit()
        super().undo()

    def commands(self) -> list[Command]:
        self._watcher.catch_up()
        own = []
        if self._course:
            command = partial(Command, group=self._course.adventure.name)
            own = [
                replace(self._course.turn(), group=self._course.adventure.name),
                *self._course.between_scenes(),
                command(_("Add a scene"), self._add_scene, "plus"),
                command(_("Print a recap"), partial(self._print, True), "print"),
            ]
            if self._course.adventure.scenes:
                own += [
                    command(_("Edit the scene"), self.page.toggle_editing, "edit", "Ctrl+E"),
                    *self.page.play_commands(),
                    *self.page.commands(),
                ]
        return [*own, *self._record_commands(), *self._ways_to_start()]

    def _record_commands(self) -> list[Command]:
        if not (self._id and self._course):
            return []
        command = partial(Command, group=self._course.adventure.name)
        return [
            command(_("Rename"), self._ask_name, "edit"),
            command(_("Print the booklet…"), partial(self._print, False), "print", "Ctrl+P"),
            command(_("Export…"), self._export, "export"),
            command(_("Delete"), self._delete, "trash"),
        ]

    def _ways_to_start(self) -> list[Command]:
        command, desk = partial(Command, group=_("Adventures")), self.host.desk
        return [
            command(_("New adventure"), self._create, "plus", "Ctrl+N"),
            *(
                command(
                    _("New adventure: {system}").format(system=system_name(game)),
                    partial(self._create, game),
                    "plus",
                )
                for game in my_game.played(desk)[1:]
            ),
            command(_("Try the sample adventure"), self._add_sample, "flag"),
            command(_("Import…"), self.host.ask_import, "import"),
        ]

    def _menu(self) -> list[Command]:
        others = [
            Command(each.name, partial(self._open, each.id), "check" if each.id == self._id else "flag")
            for each in self._rows()[:_MOST_LISTED]
        ]
        if len(self._rows()) > _MOST_LISTED:
            others.append(Command(_("Find anything"), self.host.open_palette, "search"))
        return [*others, *self._record_commands(), *self._ways_to_start()]

    def _rows(self) -> list[Row]:
        """Those being played first, and then the newest."""
        return sorted(
            self.host.desk.rows(ADVENTURE),
            key=lambda each: (each.kind != "running", each.kind == "ended", -each.id),
        )

    def _guarded(self, action: Callable[[], None]) -> Callable[[], None]:
        return partial(perform, self, Command("", action))

    def _run_keys(self, keys: str) -> None:
        if command := next((each for each in self.commands() if each.keys == keys), None):
            perform(self, command)

    def _open(self, id: int | None) -> None:
        if id != self._id:
            self.leave()
            if not self._holds_unsaved_text():
                self._id, self._scene = id, ""
        self._redraw()

    def _holds_unsaved_text(self) -> bool:
        """Text that was refused, as too long say, stays in view with the reason, and is not lost."""
        return bool(
            self._course and self._course.adventure.scene(self._scene) and self.page.editor.is_unsaved
        )

    def _redraw(self) -> None:
        desk, live = self.host.desk, [each.id for each in self._rows()]
        if self._id not in live:
            self._id, self._scene = next(iter(live), None), ""
        try:
            self._course = Course(self.host, self, self._id) if self._id else None
            if self._course:
                self._show(self._course, self._scene or str(desk.setting(SCENE.format(id=self._id), "")))
        except UserError as error:
            self._course = None
            self._damaged.text.setText(str(error))
        self._pages.setCurrentWidget(
            self._whole if self._course else self._damaged if self._id else self._empty
        )

    def _show(self, shown: Course, wanted: str) -> None:
        self.outline.show_adventure(shown, wanted)
        self._scene = self.outline.scenes.key or ""
        if scene := shown.adventure.scene(self._scene):
            self.page.show_scene(shown.id, shown.adventure, scene)
        self._middle.setCurrentIndex(bool(scene))
        self.diary.show_diary(shown.id, shown.adventure.diary)

    def _create(self, game: str = "") -> None:
        """By default, in the user's game."""
        self.leave()
        game = game or my_game.my_game(self.host.desk)
        my_game.remember(self.host.desk, game)
        self._open(course.create(self.host.desk, system=game))
        self._ask_name()

    def _add_sample(self) -> None:
        from coema_desktop.play.samples.adventure import add_adventure

        self._open(add_adventure(self.host.desk))

    def _add_scene(self) -> None:
        if self._id:
            self.reveal(scenes.add(self.host.desk, self._id))
            self.page.name.setFocus()
            self.page.name.selectAll()

    def _ask_name(self) -> None:
        self.outline.name.setFocus()
        self.outline.name.selectAll()

    def _rename(self, name: str) -> None:
        if self._id:
            with reporting(self):
                course.rename(self.host.desk, self._id, name)
                self.outline.name.set_text(self.host.desk.record(self._id).name)

    def _print(self, recap: bool) -> None:
        from coema_desktop.ui.dialogs.printing.adventure import print_booklet, print_recap

        if self._id:
            self.leave()
            (print_recap if recap else print_booklet)(self, self.host.desk, self._id)

    def _repair(self) -> None:
        if self._id:
            self.host.offer_repair(self._id)

    def _export(self) -> None:
        if self._id:
            self.leave()
            self.host.export_record(self._id)

    def _delete(self) -> None:
        if self._id:
            self.leave()
            delete_record(self.host, self, self._id, self._open)
