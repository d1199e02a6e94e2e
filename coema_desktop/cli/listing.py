"""`coema list`"""

import argparse

from coema_desktop.cli.library import open_desk
from coema_desktop.cli.output import add_json, print_json
from coema_desktop.i18n import _
from coema_desktop.play.exchange.transfer import exportable
from coema_desktop.play.library import search
from coema_desktop.play.library.records import type_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json(parser)
    about = _("find whatever holds all these words, or words that begin so")
    parser.add_argument("--search", nargs="+", metavar=_("WORDS"), help=about)


def run(arguments: argparse.Namespace) -> int:
    with open_desk(arguments) as desk:
        rows = search.find(desk, " ".join(arguments.search)) if arguments.search else exportable(desk)
    if arguments.json:
        print_json(
            [{key: getattr(row, key) for key in ("id", "type", "name", "system", "kind")} for row in rows]
        )
        return 0
    for row in rows:
        print(f"{row.id:>5}  {_(type_of(row.type).name):<12} {row.name}")
    if not rows and arguments.search:
        print(_("Nothing found. Try fewer words."))
    elif not rows:
        print(_("The library is empty. “coema import FILE” adds to it."))
    return 0
