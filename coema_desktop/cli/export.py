"""`coema export`"""

import argparse

from coema_desktop.cli.library import open_desk
from coema_desktop.cli.output import add_output, warn
from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.play.exchange import transfer


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "entry", nargs="?", metavar="ID", help=_("a character, encounter or adventure, by its id or its name")
    )
    add_output(parser, "OUT.json")
    kinds = parser.add_mutually_exclusive_group()
    kinds.add_argument(
        "--player", action="store_true", help=_("leave out luck, reputation and private notes")
    )
    kinds.add_argument("--all", action="store_true", help=_("copy the whole library, to import it elsewhere"))


def run(arguments: argparse.Namespace) -> int:
    if arguments.all != (arguments.entry is None):
        raise UserError(_("Name one entry, or use --all (see “coema export --help”)"))
    with open_desk(arguments) as desk:
        if arguments.all:
            desk.library.copy_to(arguments.output)
            warn(transfer.export_warnings(desk))
        else:
            id = transfer.find(desk, arguments.entry).id
            transfer.export_to(desk, id, arguments.output, arguments.player)
            warn(transfer.export_warnings(desk, id))
    return 0
