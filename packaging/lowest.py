"""Tests a plain install at the lowest versions that pyproject.toml allows. ARGS go to pytest.

First the commands and every screen are tried with nothing else installed, so that no test tool can lend
a missing dependency. Then the tools are added, with those versions held, and the tests run.
"""

import os
import re
import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path

from bundle.layout import ROOT
from launcher import SetupError, qt_libraries, say
from smoke_test import COMMANDS, Trial

WORK = ROOT / "build" / "lowest"
PROGRAMS = WORK / ("Scripts" if sys.platform == "win32" else "bin")


def lowest_versions(dependencies: list[str]) -> list[str]:
    bounds = (re.match(r"([\w.-]+)(?:\[\w+\])?>=([\d.]+)", each) for each in dependencies)
    return [f"{bound[1]}=={bound[2]}" for bound in bounds if bound]


def run(*arguments: str | Path, folder: Path = ROOT) -> None:
    subprocess.run([PROGRAMS / "python", *arguments], check=True, cwd=folder)


def main(pytest_arguments: list[str]) -> int:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    qt_libraries.require("offscreen")
    venv.create(WORK, clear=True, with_pip=True, symlinks=sys.platform != "win32")
    pins = WORK / "lowest.txt"
    pins.write_text("\n".join(lowest_versions(project["dependencies"])), encoding="utf-8")
    install = ("-I", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--constraint", pins)
    run(*install, ROOT)
    with tempfile.TemporaryDirectory() as scratch:
        coema = PROGRAMS / "coema"
        if not Trial(WORK, Path(scratch), (coema, coema)).passes(*COMMANDS):
            return 1
    run("-c", "from bundle import self_test; raise SystemExit(self_test.main())", folder=ROOT / "packaging")
    run(*install, *project["optional-dependencies"]["test"])
    run("-m", "pytest", *(pytest_arguments or ["-n", "auto"]))
    return 0


if __name__ == "__main__":
    try:
        raise SystemExit(main(sys.argv[1:]))
    except (SetupError, subprocess.CalledProcessError) as error:
        say(str(error))
        raise SystemExit(1) from None
