"""`coema [FILE]`"""

import argparse
import os
import sys
from pathlib import Path

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.storage.location import library_path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", nargs="?", type=Path, metavar="FILE", help=_("a character or encounter to open")
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.file:
        from coema_desktop.formats.reading import read_file

        if not arguments.file.exists():
            message = _("“{name}” is neither a command nor a file (see “coema --help”)")
            raise UserError(message.format(name=arguments.file))
        read_file(arguments.file)  # a bad file is reported before any window opens
    if sys.platform == "linux" and not any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    ):
        raise UserError(
            _("There is no display for the window. “coema --help” lists the commands that need none.")
        )

    from coema_desktop.ui.application import run_application

    return run_application(library_path(arguments.library), arguments.file, arguments.lang)
