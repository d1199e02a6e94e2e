"""`coema [FILE]`"""

import argparse
import gc
import os
import sys
from pathlib import Path

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.storage.location import library_path
from coema_desktop.ui.import_hook import drop_pyside_import_hook


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help=_("a character or encounter to open")
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.file and sys.stderr:  # with no console, it is for the window to say what is wrong
        _check(arguments.file)
    if sys.platform == "linux" and not any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    ):
        raise UserError(
            _("There is no display for the window. “coema --help” lists the commands that need none.")
        )

    gc.disable()  # until the window has settled: starting makes little garbage, and looking for it is slow
    drop_pyside_import_hook()
    from coema_desktop.ui.application import run_application

    return run_application(library_path(arguments.library), arguments.file, arguments.lang)


def _check(path: Path) -> None:
    from coema_desktop.formats.files import is_database
    from coema_desktop.formats.reading import read_file

    if not os.path.lexists(path):
        raise UserError(_("“{name}” is neither a command nor a file (see “coema --help”)").format(name=path))
    if not is_database(path):
        read_file(path)
