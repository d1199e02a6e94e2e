"""`coema export`"""

import argparse
from pathlib import Path

from coema_desktop.cli.library import open_desk
from coema_desktop.errors import UserError
from coema_desktop.formats import json_text
from coema_desktop.formats.files import write_atomically
from coema_desktop.i18n import _
from coema_desktop.play import transfer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("entry", metavar="ID", help=_("an id, or a name that only one entry has"))
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.json")
    parser.add_argument("--player", action="store_true", help=_("leave out the master’s secrets"))


def run(arguments: argparse.Namespace) -> int:
    with open_desk(arguments) as desk:
        if arguments.output.resolve() == desk.library.path.resolve():
            raise UserError(_("{file} is the library itself").format(file=arguments.output))
        document = transfer.export(desk, transfer.find(desk, arguments.entry).id, arguments.player)
    write_atomically(arguments.output, json_text.dump(document))
    return 0
