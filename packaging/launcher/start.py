"""Turns the launcher's arguments into a command, prepares what it needs, and runs it."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from launcher import SetupError, qt_libraries, say
from launcher.environment import Environment

ROOT = Path(__file__).resolve().parents[2]


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["--test"]
    environment = Environment(ROOT)
    try:
        environment.prepare(tools=testing)
        if testing:
            qt_libraries.require(os.environ.get("COEMA_TEST_PLATFORM", "offscreen"))
        elif opens_window(arguments):
            qt_libraries.require(qt_libraries.desktop_platform())
    except SetupError as error:
        say(str(error))
        return 1
    except KeyboardInterrupt:
        say("\nSet-up was interrupted. Run the same command to try again.")
        return 130
    command = ["pytest", *pytest_arguments(arguments[1:])] if testing else ["coema_desktop", *arguments]
    # -P: files in the caller's folder must not be mistaken for modules.
    return _hand_over([str(environment.python), "-P", "-m", *command])


def opens_window(arguments: list[str]) -> bool:
    """Only `coema [FILE]` does. Any other first word is a command, or a mistake for `coema` to report."""
    if {"-h", "--help", "--version"} & set(arguments):
        return False
    first = next(_operands(arguments, {"--library", "--lang"}), None)
    return first is None or Path(first).is_file()


def pytest_arguments(arguments: list[str]) -> list[str]:
    """Runs the whole suite from any folder, on every core, unless the arguments choose some tests."""
    tests = ROOT / "tests"
    operands = _operands(arguments, {"-k", "-m", "--ignore", "--deselect"})
    paths = (Path(operand.partition("::")[0]).resolve() for operand in operands)
    if any(path.suffix == ".py" or path.is_relative_to(tests) for path in paths):
        return arguments
    few = any(argument.startswith(("-k", "-s", "--lf", "--last-failed")) for argument in arguments)
    return [str(tests), *([] if few else ["-n", "auto"]), *arguments]


def _operands(arguments: list[str], options_with_value: set[str]) -> Iterator[str]:
    for before, argument in pairwise(["", *arguments]):
        if not argument.startswith("-") and before not in options_with_value:
            yield argument


def _hand_over(command: list[str]) -> int:
    if sys.platform != "win32":
        os.execv(command[0], command)
    # Windows has no true exec. Ctrl+C reaches both processes, and is the child's to answer.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)
