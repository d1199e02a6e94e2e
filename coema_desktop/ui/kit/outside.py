"""Opens a file or a folder in the program that the system has for it."""

import contextlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices


def open_outside(path: Path) -> None:
    with without_the_bundle():
        QDesktopServices.openUrl(QUrl.fromLocalFile(path.absolute()))


@contextlib.contextmanager
def without_the_bundle() -> Iterator[None]:
    """A program started meanwhile loads its own libraries and Qt plug-ins, and not our bundle's."""
    bundle: str = getattr(sys, "_MEIPASS", "")
    ours = {name: value for name, value in os.environ.items() if bundle and bundle in value}
    for name, value in ours.items():
        if rest := os.pathsep.join(part for part in value.split(os.pathsep) if bundle not in part):
            os.environ[name] = rest
        else:
            del os.environ[name]
    _search_for_libraries(bundle, None)
    try:
        yield
    finally:
        os.environ.update(ours)
        _search_for_libraries(bundle, bundle)


def _search_for_libraries(bundle: str, folder: str | None) -> None:
    if sys.platform == "win32" and bundle:
        import ctypes

        ctypes.windll.kernel32.SetDllDirectoryW(folder)
