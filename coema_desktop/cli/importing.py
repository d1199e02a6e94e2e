"""`coema import`"""

import argparse

from coema_desktop.cli.library import open_desk
from coema_desktop.cli.output import add_files, warn
from coema_desktop.i18n import _
from coema_desktop.play.exchange.transfer import import_files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_files(parser)
    parser.add_argument("--update", action="store_true", help=_("replace entries that are already there"))


def run(arguments: argparse.Namespace) -> int:
    with open_desk(arguments) as desk:
        report = import_files(desk, arguments.files, arguments.update)
    warn(report.warnings)
    for records, message in (
        (report.added, _("Imported {name} (id {id})")),
        (report.updated, _("Updated {name} (id {id})")),
        (report.skipped, _("Skipped {name}: already in the library (id {id}); --update replaces it")),
    ):
        for record in records:
            print(message.format(name=record.name, id=record.id))
    for name in report.unreplaced:
        print(_("Skipped {name}: your house rules differ; --update replaces them").format(name=name))
    return 0
