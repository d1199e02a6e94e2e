"""`coema check`"""

import argparse
from pathlib import Path

from coema_desktop.cli.output import add_files, for_each, warn
from coema_desktop.formats.reading import read_file
from coema_desktop.i18n import _
from coema_desktop.rules.sheet import Sheet
from coema_desktop.words.creation import broken_rules


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_files(parser, _("a character, as JSON or PDF, or an encounter"))


def run(arguments: argparse.Namespace) -> int:
    return for_each(arguments.files, _check)


def _check(path: Path) -> int:
    contents, status = read_file(path), 0
    warn(contents.warnings)
    for item in contents.items or contents.sheets():  # which refuses house rules
        for sheet in [item] if isinstance(item, Sheet) else [c.sheet for c in item.start.combatants.values()]:
            faults = broken_rules(sheet)
            status = max(status, bool(faults))
            for line in faults or [_("follows the creation rules")]:
                print(f"{path}: {sheet.name}: {line}")
    return int(status)
