"""`coema import`"""

import argparse
from pathlib import Path

from coema_desktop.cli.library import open_desk
from coema_desktop.cli.output import add_files, complain, warn
from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.play.desk import Desk
from coema_desktop.play.exchange import merge_report
from coema_desktop.play.exchange.importing import Imported, Undecided
from coema_desktop.play.exchange.merging import Merge
from coema_desktop.play.exchange.transfer import import_files
from coema_desktop.play.game import play_of, share_out


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_files(parser, _("a character, encounter, adventure, house rules, Rolemaster table or library"))
    ways = parser.add_mutually_exclusive_group()
    ways.add_argument("--update", action="store_true", help=_("replace entries that are already there"))
    ways.add_argument(
        "--merge", action="store_true", help=_("bring in a character’s changes, and keep the library’s")
    )
    parser.add_argument(
        "--prefer",
        type=str.lower,
        choices=("library", "file"),
        help=_("which side wins the conflicts of a merge"),
    )
    parser.add_argument(
        "--leave-out-bad-rows",
        action="store_true",
        help=_("import a table without the rows that are in error"),
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.prefer and not arguments.merge:
        raise UserError(_("--prefer needs --merge"))
    ordinary, shares = share_out(arguments.files)
    failed = False
    with open_desk(arguments) as desk:
        if ordinary:
            _import(desk, ordinary, arguments)
        for game, paths in shares.items():
            taken = play_of(game).import_files(desk, paths, arguments.update, arguments.leave_out_bad_rows)
            warn(taken.warnings)
            for error in taken.errors:
                complain(error)
            for line in taken.told:
                print(line)
            failed = failed or bool(taken.errors)
    return 2 if failed else 0


def _import(desk: Desk, paths: list[Path], arguments: argparse.Namespace) -> None:
    try:
        report = import_files(desk, paths, arguments.update, arguments.merge, arguments.prefer)
    except Undecided as undecided:
        for merge in undecided.merges:
            _list_conflicts(merge)
        raise UserError(
            _("Nothing was imported: settle these with --prefer library or --prefer file")
        ) from None
    warn(report.warnings)
    _tell(report)
    for merge in report.merges:
        _tell_of_merge(merge, arguments.prefer)


def _tell(report: Imported) -> None:
    merged = {merge.id for merge in report.merges}
    for records, message in (
        (report.added, _("Imported {name} (id {id})")),
        (report.updated, _("Updated {name} (id {id})")),
        (report.skipped, _("Skipped {name}: already in the library (id {id}); --update replaces it")),
    ):
        for record in records:
            if records is report.added or record.id not in merged:
                print(message.format(name=record.name, id=record.id))
    for name in report.unreplaced:
        print(_("Skipped {name}: your house rules differ; --update replaces them").format(name=name))


def _list_conflicts(merge: Merge) -> None:
    for conflict in merge.unanswered:
        row = merge_report.worded(merge, conflict)
        text = _("conflict in {what}: {old} in the library, {new} in the file").format(**row._asdict())
        complain(f"{merge.file}: {merge.ours.name}: {text}")


def _tell_of_merge(merge: Merge, prefer: str | None) -> None:
    rows = merge_report.incoming(merge)
    if prefer == "file":
        rows += [merge_report.worded(merge, conflict) for conflict in merge.conflicts]
    message = (
        _("Merged {name} (id {id})") if rows or merge.conflicts else _("Nothing new for {name} (id {id})")
    )
    print(message.format(name=merge.ours.name, id=merge.id))
    for row in rows:
        print(f"  {row.what}: {row.old} → {row.new}")
    warn(f"{merge.file}: {merge.ours.name}: {doubt}" for doubt in merge_report.doubts(merge))
