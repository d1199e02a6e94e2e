"""What the commands share in printing."""

import argparse
import json
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from coema_desktop.errors import UserError
from coema_desktop.i18n import _


def complain(message: str) -> None:
    if sys.stderr:  # or `print` would mix it into the output
        print(f"coema: {message}", file=sys.stderr)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        complain(_("warning: {message}").format(message=warning))


def add_files(parser: argparse.ArgumentParser, about: str = "") -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help=about or _("an encounter file"))


def add_output(parser: argparse.ArgumentParser, name: str) -> None:
    parser.add_argument("-o", "--output", type=Path, required=True, metavar=name, help=_("the file to write"))


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help=_("print JSON"))


def print_json(value: Any) -> None:
    print(json.dumps(value))


def for_each(files: Iterable[Path], handle: Callable[[Path], int], as_json: bool = False) -> int:
    """A bad file does not stop the rest. Gives the worst exit status."""
    worst = 0
    for path in files:
        try:
            worst = max(worst, handle(path))
        except UserError as error:
            worst = 2
            complain(str(error))
            if as_json:
                print_json({"error": str(error)})
    return worst
