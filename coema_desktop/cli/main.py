"""Parses the command line. Each command is a module with `add_arguments` and `run`, imported by need."""

import argparse
import errno
import glob
import importlib
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path

from coema_desktop import __version__, i18n
from coema_desktop.cli.output import complain
from coema_desktop.cli.usage import Parser
from coema_desktop.errors import UserError
from coema_desktop.i18n import N_, _

UNUSABLE = 2
COMMANDS = {
    "check": ("check", N_("list the creation rules that characters break")),
    "sheet": ("sheet", N_("print sheets into one PDF")),
    "import": ("importing", N_("add files to the library, or merge them into it")),
    "list": ("listing", N_("list the library’s characters and encounters, or search it")),
    "export": ("export", N_("write one entry, or the whole library, to a file")),
    "replay": ("replay", N_("play encounter files and explain each action")),
    "odds": ("odds", N_("give the exact odds of an encounter’s last action")),
    "forecast": ("forecast", N_("play a fight out many times")),
    "breakage": ("breakage", N_("say whether items must save against breaking")),
}
_WINDOW = ("window", N_("Characters, printed sheets and fights for SiR Diper CoeMa."))


def main(argv: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):
        import multiprocessing

        multiprocessing.freeze_support()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # An old console cannot show every letter, but a file or a pipe can take them all.
            chosen = stream.isatty() or "PYTHONIOENCODING" in os.environ
            stream.reconfigure(encoding=None if chosen else "utf-8", errors="replace")
    i18n.set_language(i18n.system_language())
    try:
        status = _run(list(sys.argv[1:] if argv is None else argv))
        if sys.stdout:  # Windows' launcher for windowed programs gives none
            sys.stdout.flush()
        return status
    except UserError as error:
        complain(str(error))
        return UNUSABLE
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or exit would flush, and fail again
        return 0


def _is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return on_windows or isinstance(error, BrokenPipeError)


def _matching(path: Path) -> list[Path]:
    """Windows' shells leave wildcards to the program."""
    matches = [] if os.path.lexists(path) else glob.glob(str(path).replace("[", "[[]"))  # noqa: PTH207
    return sorted(map(Path, matches)) or [path]


def _run(argv: list[str]) -> int:
    first = Parser(prog="coema", add_help=False, allow_abbrev=False)  # the language comes before any help
    _add_common_options(first)
    common, argv = first.parse_known_args(argv)
    if common.lang:
        i18n.set_language(common.lang)
    name = argv.pop(0) if argv and argv[0] in COMMANDS else ""
    module, description = COMMANDS.get(name, _WINDOW)
    command = importlib.import_module(f"coema_desktop.cli.{module}")
    parser = Parser(
        prog=f"coema {name}".strip(),
        description=_(description),
        epilog=None if name else _overview(),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    command.add_arguments(parser)
    shared, version = parser.add_argument_group(_("for every command")), f"CoeMa Desktop {__version__}"
    _add_common_options(shared)
    shared.add_argument("--version", action="version", version=version, help=_("show the version and exit"))
    arguments = parser.parse(argv, common)
    if "files" in arguments:
        arguments.files = [match for path in arguments.files for match in _matching(path)]
    status: int = command.run(arguments)
    return status


def _add_common_options(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument("--library", type=Path, metavar="PATH", help=_("the library file to use"))
    parser.add_argument("--lang", type=str.lower, choices=list(i18n.LANGUAGES), help=_("the language"))


def _overview() -> str:
    lines = (f"  {name:<10}{_(description)}" for name, (_module, description) in COMMANDS.items())
    return "\n".join((_("commands, each with its own --help:"), *lines))
