"""The names of a bundle's parts, and where they are made."""

import platform
import re
import sys
from pathlib import Path

RECIPE = Path(__file__).resolve().parent
ROOT = RECIPE.parents[1]
WORK = ROOT / "build" / "bundle"
DIST = ROOT / "dist"
ICON = ROOT / "resources" / "icons" / "app" / "coema.svg"

TITLE = "CoeMa Desktop"
APP = f"{TITLE}.app"
LICENCES = "THIRD-PARTY-LICENCES.txt"
OLDEST_MACOS = "14.0"  # that of the pinned PySide6's wheels
VERSION: str = re.findall(
    r'__version__ = "(.+)"', (ROOT / "coema_desktop" / "__init__.py").read_text("utf-8")
)[0]


def name() -> str:
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    return f"coema-desktop-{VERSION}-{system}-{platform.machine().lower()}"


def programs(folder: Path) -> tuple[Path, Path]:
    """The one for commands and the one for the window. Only Windows needs them to differ."""
    if sys.platform == "win32":
        return folder / "coema.exe", folder / f"{TITLE}.exe"
    program = folder / APP / "Contents" / "MacOS" / "coema" if sys.platform == "darwin" else folder / "coema"
    return program, program


def size(path: Path) -> int:
    return sum(each.lstat().st_size for each in (path, *path.rglob("*")) if not each.is_dir())
