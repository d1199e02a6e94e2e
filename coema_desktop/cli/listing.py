"""`coema list`"""

import argparse

from coema_desktop.cli.library import open_desk
from coema_desktop.cli.output import add_json, print_json
from coema_desktop.i18n import _
from coema_desktop.play.exchange.transfer import exportable
from coema_desktop.play.operation import CHARACTER


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json(parser)


def run(arguments: argparse.Namespace) -> int:
    with open_desk(arguments) as desk:
        rows = exportable(desk)
    if arguments.json:
        print_json(
            [{key: getattr(row, key) for key in ("id", "type", "name", "system", "kind")} for row in rows]
        )
        return 0
    for row in rows:
        print(f"{row.id:>5}  {_('Character') if row.type == CHARACTER else _('Encounter'):<12} {row.name}")
    if not rows:
        print(_("The library is empty. “coema import FILE” adds to it."))
    return 0
