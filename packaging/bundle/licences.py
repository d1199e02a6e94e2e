"""Gathers the licences of everything in a bundle that is not ours."""

import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from launcher import SetupError

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
# The wheels of Qt for Python name their licence but do not hold its text.
_QT = {"PySide6_Essentials", "shiboken6"}
_QT_NOTICE = """\
Qt, PySide6 and Shiboken are copyright The Qt Company Ltd. and other contributors.
This application uses them, unchanged, under the GNU Lesser General Public License 3.
They are separate files in the application's folder, which you may replace with other builds.

Source of Qt: https://download.qt.io/official_releases/qt/
Source of PySide6 and Shiboken: https://download.qt.io/official_releases/QtForPython/
Others' code within Qt, such as ICU: https://doc.qt.io/qt-6/licenses-used-in-qt.html"""


class Part(NamedTuple):
    title: str
    texts: list[str]


def gather(sources: Iterable[Path], system_libraries: Iterable[Path]) -> str:
    """`sources` are the files that went into the bundle, where they are installed."""
    shipped = [*distributions_of(sources), metadata.distribution("pyinstaller")]  # for its bootloader
    others = {each.name: each for each in shipped if each.name not in {*_QT, "coema-desktop"}}
    parts = [_python(), _qt(), *map(part_of, others.values()), *_system_parts(system_libraries)]
    contents = "\n".join(f"  {part.title}" for part in parts)
    sections = ("\n\n".join((f"{'=' * 78}\n{part.title}\n{'=' * 78}", *part.texts)) for part in parts)
    return "\n\n\n".join((f"CoeMa Desktop includes the following work of others.\n\n{contents}", *sections))


def distributions_of(sources: Iterable[Path]) -> list[metadata.Distribution]:
    wanted = set(sources)
    found = (each for each in metadata.distributions() if not wanted.isdisjoint(_files(each)))
    return sorted(found, key=lambda each: each.name.lower())


def part_of(distribution: metadata.Distribution) -> Part:
    root = Path(str(distribution.locate_file("")))
    files = (file for file in _files(distribution) if file.is_relative_to(root))
    named = [file for file in files if _LICENCE_FILE.search(str(file.relative_to(root)))]
    texts = [_read(file) for file in named if file.suffix not in {".py", ".pyc"}]
    if not texts:
        raise SetupError(f"{distribution.name} has no licence file, and cannot be shipped without one.")
    return Part(f"{distribution.name} {distribution.version}", texts)


def _files(distribution: metadata.Distribution) -> list[Path]:
    return [Path(str(file.locate())) for file in distribution.files or ()]


def _python() -> Part:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (file := Path(folder, "LICENSE.txt")).is_file():
            return Part(f"Python {platform.python_version()}", [_read(file)])
    raise SetupError("This Python has no LICENSE.txt. Build with one from python.org.")


def _qt() -> Part:
    spdx = metadata.distribution("spdx")
    # The LGPL is a set of additions to the GPL, and asks for both to be passed on.
    texts = [_read(Path(str(spdx.locate_file(f"spdx/data/{name}-3.0.txt")))) for name in ("LGPL", "GPL")]
    return Part(f"Qt, PySide6 and Shiboken {metadata.version('shiboken6')}", [_QT_NOTICE, *texts])


def _system_parts(libraries: Iterable[Path]) -> Iterator[Part]:
    for library in sorted(libraries, key=lambda path: path.name):
        if not (texts := [_read(file) for file in _system_licences(library) if file.is_file()]):
            print(f"No licence found for {library}: add it before passing the bundle on.", file=sys.stderr)
        yield Part(library.name, texts)


def _system_licences(library: Path) -> list[Path]:
    real = library.resolve()
    if shutil.which("dpkg"):
        # dpkg may know the file under /lib or under /usr/lib.
        owners = _lines("dpkg", "--search", f"*/{real.parent.name}/{real.name}")
        return [Path("/usr/share/doc", owner.partition(":")[0], "copyright") for owner in owners[:1]]
    return list(map(Path, _lines("rpm", "-qfL", str(real)))) if shutil.which("rpm") else []


def _lines(*command: str) -> list[str]:
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout.splitlines()


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace").strip("\n")
