"""`coema sheet`"""

import argparse
from dataclasses import replace
from pathlib import Path

from coema_desktop.cli.output import add_output, warn
from coema_desktop.errors import UserError
from coema_desktop.formats.files import write_atomically
from coema_desktop.formats.reading import Contents, read_file
from coema_desktop.games import DEFAULT_GAME, GAMES
from coema_desktop.i18n import _
from coema_desktop.play.replay import replay
from coema_desktop.rules.fight import PARTY
from coema_desktop.rules.sheet import Sheet
from coema_desktop.sheets.options import PAPER_SIZES, PrintOptions, Warn
from coema_desktop.words.creation import broken_rules
from coema_desktop.words.printing import command


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", type=Path, metavar="FILE", help=_("a character, encounter or adventure")
    )
    add_output(parser, "OUT.pdf")
    parser.add_argument(
        "--paper", type=str.lower, choices=list(PAPER_SIZES), default="a4", help=_("the size of the paper")
    )
    kinds = parser.add_mutually_exclusive_group()
    for flag in ("blank", "cards", "aid", "report"):
        kinds.add_argument(f"--{flag}", action="store_true", help=command.flag_help(flag))
    for flag in ("fresh", "pencil", "back", "fillable"):
        parser.add_argument(f"--{flag}", action="store_true", help=command.flag_help(flag))
    parser.add_argument(
        "--system",
        type=str.lower,
        choices=list(GAMES),
        default=DEFAULT_GAME,
        help=command.flag_help("system"),
    )


def run(arguments: argparse.Namespace) -> int:
    _check_usage(arguments)
    files = [read_file(path) for path in arguments.files]
    warnings = [warning for contents in files for warning in contents.warnings]
    write_atomically(arguments.output, _pdf(arguments, files, warnings.append))
    warn(warnings)
    return 0


def _check_usage(arguments: argparse.Namespace) -> None:
    files = arguments.files
    if arguments.aid and files:
        raise UserError(command.aid_takes_no_file())
    if arguments.report and len(files) != 1:
        raise UserError(command.report_takes_one_file())
    if not (files or arguments.blank or arguments.aid):
        raise UserError(command.nothing_to_print())
    if arguments.output.resolve() in (path.resolve() for path in (*files, arguments.library) if path):
        raise UserError(command.would_overwrite(arguments.output))


def _pdf(arguments: argparse.Namespace, files: list[Contents], tell: Warn) -> bytes:
    from coema_desktop.sheets import documents

    options = PrintOptions(
        arguments.paper,
        fresh=arguments.fresh,
        fillable=arguments.fillable,
        pencil=arguments.pencil,
        back=arguments.back,
    )
    if arguments.aid:
        return documents.table_aid(options, arguments.system)
    if arguments.cards:
        return documents.foe_cards([foe for contents in files for foe in _foes(contents)], options, tell)
    if arguments.report:
        encounter = files[0].encounter()
        done = replay(encounter, files[0].place)
        for warning in done.warnings:
            tell(warning)
        name = encounter.name or arguments.files[0].stem
        return documents.encounter_report(name, done.fight, done.log, options, tell, files[0].picture)
    if adventures := files[0].adventures if len(files) == 1 else ():
        if len(adventures) > 1 or files[0].items:
            raise files[0].place.error(
                _("an adventure is printed by itself, and this file has several entries")
            )
        adventure = replace(adventures[0], name=adventures[0].name or arguments.files[0].stem)
        return documents.adventure_booklet(adventure, files[0].picture, options, tell)
    sheets = []
    for contents in files:
        for sheet in contents.sheets():
            sheets.append(sheet)
            for rule in broken_rules(sheet):
                tell(contents.place.say(f"{sheet.name}: {rule}"))
    return documents.character_sheets(sheets, options, tell, blank=arguments.blank, game=arguments.system)


def _foes(contents: Contents) -> list[Sheet]:
    """A file's characters, or the foes that its encounter leaves."""
    if not contents.items or isinstance(contents.items[0], Sheet):
        return contents.sheets()
    fight = replay(contents.encounter(), contents.place).fight
    return [each.present_sheet() for each in fight.combatants.values() if each.side != PARTY]
