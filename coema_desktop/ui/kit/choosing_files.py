"""Asking for files, in the folder that was last used."""

import contextlib
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from coema_desktop.errors import UserError
from coema_desktop.play.desk import Desk
from coema_desktop.ui.kit.host import reporting
from coema_desktop.ui.widgets.files import file_dialog

_FOLDER = "files.folder"


def ask_to_open(
    desk: Desk, parent: QWidget, title: str, kinds: list[str], then: Callable[[list[Path]], None]
) -> None:
    dialog = _dialog(desk, parent, title, kinds, then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
    dialog.open()


def ask_to_save(
    desk: Desk, parent: QWidget, title: str, kind: str, name: str, then: Callable[[Path], None]
) -> None:
    dialog = _dialog(desk, parent, title, [kind], lambda paths: then(paths[0]))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(name.rpartition(".")[2])
    dialog.selectFile(name)
    dialog.open()


def ask_for_folder(desk: Desk, parent: QWidget, title: str, then: Callable[[Path], None]) -> None:
    dialog = _dialog(desk, parent, title, [], lambda paths: then(paths[0]))
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    dialog.open()


def _dialog(
    desk: Desk, parent: QWidget, title: str, kinds: list[str], then: Callable[[list[Path]], None]
) -> QFileDialog:
    folder = str(desk.setting(_FOLDER, ""))
    if not (folder and Path(folder).is_dir()):
        folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    if not Path(folder).is_dir():  # or its name would be offered as a choice that cannot be made
        folder = str(Path.home())
    window = parent.window()
    dialog = file_dialog(window, title, kinds, folder)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def chosen() -> None:
        paths = [Path(name) for name in dialog.selectedFiles()]
        with contextlib.suppress(UserError):  # a library that cannot be written can still be exported
            desk.set_setting(_FOLDER, str(paths[0] if paths[0].is_dir() else paths[0].parent))
        with reporting(window):
            then(paths)

    dialog.accepted.connect(chosen)
    return dialog
