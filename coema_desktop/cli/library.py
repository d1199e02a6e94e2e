"""The library, for the commands that need it."""

import argparse
import contextlib

from coema_desktop.cli.output import warn
from coema_desktop.i18n import _
from coema_desktop.play.desk import Desk
from coema_desktop.storage import backups
from coema_desktop.storage.location import library_path


def open_desk(arguments: argparse.Namespace) -> contextlib.closing[Desk]:
    path = library_path(arguments.library)
    if backups.is_lost(path):
        message = _("{file} was missing, so it starts empty. Its backups are in {folder}")
        warn([message.format(file=path, folder=backups.folder_of(path))])
    return contextlib.closing(Desk(path))
