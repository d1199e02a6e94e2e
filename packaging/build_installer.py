"""Turns a built bundle in `dist/` into a Windows installer, with NSIS, or into a Mac's disk image.

NSIS runs on Linux too, so a Windows bundle can be named there.
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

from bundle import layout
from launcher import SetupError, say


def windows_installer(folder: Path) -> Path:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    makensis = shutil.which("makensis") or shutil.which("makensis", path=usual)
    if not makensis:
        raise SetupError("NSIS is needed: `winget install NSIS.NSIS`, or `apt-get install nsis`.")
    installer = folder.with_name(f"{folder.name}-setup.exe")
    names = {
        "TITLE": layout.TITLE,
        "VERSION": layout.VERSION,
        "LICENCES": layout.LICENCES,
        "ICON": layout.WORK / "coema.ico",
        "FOLDER": folder,
        "OUTPUT": installer,
    }
    defines = (f"-D{name}={value}" for name, value in names.items())
    script = layout.RECIPE / "windows" / "installer.nsi"
    # Windows' own NSIS makes only 32-bit installers, which a 64-bit Wine cannot try.
    target = [] if sys.platform == "win32" else ["-XTarget amd64-unicode"]
    subprocess.run([makensis, "-V2", "-INPUTCHARSET", "UTF8", *target, *defines, str(script)], check=True)
    return installer


def disk_image(folder: Path) -> Path:
    image, shortcut = folder.with_name(f"{folder.name}.dmg"), folder / "Applications"
    shortcut.unlink(missing_ok=True)
    shortcut.symlink_to("/Applications")  # to drag the application onto
    options = ["-ov", "-format", "UDZO", "-volname", layout.TITLE, "-srcfolder", str(folder)]
    subprocess.run(["hdiutil", "create", *options, str(image)], check=True)
    return image


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    built = layout.DIST / layout.name()
    parser.add_argument("folder", nargs="?", type=Path, default=built, help="by default, this system's")
    folder = parser.parse_args().folder.resolve()
    try:
        if (folder / f"{layout.TITLE}.exe").exists():
            made = windows_installer(folder)
        elif (folder / layout.APP).exists():
            made = disk_image(folder)
        else:
            raise SetupError(f"{folder} is no bundle for Windows or macOS. build_bundle.py builds one.")
    except (SetupError, subprocess.CalledProcessError, OSError) as error:
        say(f"The installer was not built. {error}")
        return 1
    print(f"{layout.size(made) / 2**20:4.0f} MiB  {made}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
