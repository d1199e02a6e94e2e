"""The library, for the commands that need it."""

import argparse
import contextlib

from coema_desktop.play.desk import Desk
from coema_desktop.storage.location import library_path


def open_desk(arguments: argparse.Namespace) -> contextlib.closing[Desk]:
    return contextlib.closing(Desk(library_path(arguments.library)))
