"""Builds the self-contained application for this system, and its archive, in `dist/`."""

import argparse
import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

from bundle import layout
from bundle.layout import DIST, ROOT, WORK
from launcher import SetupError, qt_libraries, say


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    try:
        qt_libraries.require("xcb")  # PyInstaller loads Qt, and copies those that desktops often lack
        freeze(prepare())
        folder = gather()
        archive = pack(folder)
    except (SetupError, subprocess.CalledProcessError, OSError) as error:
        say(f"The bundle was not built. {error}")
        return 1
    for path in (folder, archive):
        print(f"{layout.size(path) / 2**20:4.0f} MiB  {path}")
    return 0


def prepare() -> Path:
    """A fresh environment, so that nothing gets into the bundle merely by being installed."""
    say("Installing the application and PyInstaller. This needs the internet.")
    folder = WORK / "environment"
    venv.create(folder, clear=True, with_pip=True, symlinks=sys.platform != "win32")
    python = folder / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    tools = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["dependency-groups"]["bundle"]
    options = ["--quiet", "--no-compile", "--disable-pip-version-check"]
    pins = ["--constraint", str(ROOT / "packaging" / "constraints.txt")]
    subprocess.run([python, "-I", "-m", "pip", "install", *options, *pins, ROOT, *tools], check=True)
    return python


def freeze(python: Path) -> None:
    say("Freezing it.")
    options = ["--clean", "--noconfirm", "--log-level=WARN"]
    folders = ["--workpath", WORK / "scratch", "--distpath", WORK / "frozen"]
    command = [python, "-I", "-m", "PyInstaller", *options, *folders, layout.RECIPE / "coema.spec"]
    subprocess.run(list(map(str, command)), cwd=WORK, check=True)


def gather() -> Path:
    """Puts together what a user finds on unpacking."""
    folder = DIST / layout.name()
    if folder.exists():
        shutil.rmtree(folder)
    DIST.mkdir(exist_ok=True)
    if sys.platform == "darwin":
        folder.mkdir()
        shutil.move(WORK / "frozen" / layout.APP, folder)
    else:
        shutil.move(WORK / "frozen" / "coema", folder)
    shutil.copy(WORK / layout.LICENCES, folder)
    if sys.platform == "linux":
        shutil.copy(layout.ICON, folder)
        shutil.copytree(layout.RECIPE / "linux", folder, dirs_exist_ok=True)
        strip(folder / "_internal")
    return folder


def strip(folder: Path) -> None:
    """Drops debugging symbols where they are large. Libraries that a wheel has patched break if stripped."""
    patterns = ("libpython*", "python3*/lib-dynload/*.so", "sqlalchemy/**/*.so")
    files = [file for pattern in patterns for file in folder.glob(pattern)]
    subprocess.run(["strip", "--strip-debug", *files], check=True)  # PyInstaller needs binutils too


def pack(folder: Path) -> Path:
    say("Packing it.")
    if sys.platform == "darwin":  # Python's zip would lose the links that the signature covers
        archive = DIST / f"{folder.name}.zip"
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, archive], check=True)
        return archive
    kind = "zip" if sys.platform == "win32" else "gztar"
    return Path(shutil.make_archive(str(folder), kind, DIST, folder.name))


if __name__ == "__main__":
    raise SystemExit(main())
