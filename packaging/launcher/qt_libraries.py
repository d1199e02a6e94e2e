"""The system libraries that Qt's wheels leave to a Linux distribution."""

import ctypes
import os
import shlex
import shutil
import subprocess
import sys
from typing import NamedTuple

from launcher import SetupError, say


class Library(NamedTuple):
    file: str
    apt: str
    pacman: str


ALWAYS = (
    Library("libEGL.so.1", "libegl1", "libglvnd"),
    Library("libGL.so.1", "libgl1", "libglvnd"),
    Library("libX11.so.6", "libx11-6", "libx11"),
    Library("libdbus-1.so.3", "libdbus-1-3", "dbus"),
    Library("libfontconfig.so.1", "libfontconfig1", "fontconfig"),
    Library("libglib-2.0.so.0", "libglib2.0-0", "glib2"),
    Library("libgthread-2.0.so.0", "libglib2.0-0", "glib2"),
    Library("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon"),
)
BY_PLATFORM = {
    "xcb": (
        Library("libX11-xcb.so.1", "libx11-xcb1", "libx11"),
        Library("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor"),
        Library("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm"),
        Library("libxcb-image.so.0", "libxcb-image0", "xcb-util-image"),
        Library("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms"),
        Library("libxcb-randr.so.0", "libxcb-randr0", "libxcb"),
        Library("libxcb-render-util.so.0", "libxcb-render-util0", "xcb-util-renderutil"),
        Library("libxcb-shape.so.0", "libxcb-shape0", "libxcb"),
        Library("libxcb-sync.so.1", "libxcb-sync1", "libxcb"),
        Library("libxcb-xfixes.so.0", "libxcb-xfixes0", "libxcb"),
        Library("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11"),
    ),
    "wayland": (
        Library("libwayland-client.so.0", "libwayland-client0", "wayland"),
        Library("libwayland-cursor.so.0", "libwayland-cursor0", "wayland"),
    ),
}


def desktop_platform() -> str:
    """The platform plugin that Qt will try first."""
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return chosen.split(";")[0].split(":")[0]
    if os.environ.get("WAYLAND_DISPLAY"):
        return "wayland"
    return "xcb" if os.environ.get("DISPLAY") else "offscreen"


def require(platform: str) -> None:
    """Installs what is missing if that takes no password, and otherwise says how to."""
    if sys.platform != "linux":
        return
    missing = [library for library in ALWAYS + BY_PLATFORM.get(platform, ()) if not _loads(library.file)]
    if not missing:
        return
    problem = f"Qt needs these system libraries: {', '.join(library.file for library in missing)}."
    commands = install_commands(missing)
    if not commands:
        raise SetupError(f"{problem}\nInstall them with your system's package manager, then try again.")
    sudo = [] if os.geteuid() == 0 else ["sudo"]
    if not sudo or _has_free_sudo():
        say(f"{problem} Installing them.")
        for command in commands:  # a refresh may fail over one stale source and the install still work
            _run(["sudo", "-n", *command] if sudo else command)
        if all(_loads(library.file) for library in missing):
            return
    line = "; ".join(shlex.join(sudo + command) for command in commands)
    raise SetupError(f"{problem}\nInstall them with this command, then try again:\n\n    {line}\n")


def install_commands(libraries: list[Library]) -> list[list[str]]:
    if shutil.which("apt-get"):
        packages = sorted({library.apt for library in libraries})
        return [["apt-get", "update"], ["apt-get", "install", "-y", "--no-install-recommends", *packages]]
    if shutil.which("pacman"):
        return [["pacman", "-S", "--needed", "--noconfirm", *sorted({each.pacman for each in libraries})]]
    # RPM systems find a package by the library that it provides.
    provided = [f"{library.file}()(64bit)" for library in libraries]
    return [[manager, "install", "-y", *provided] for manager in ("dnf", "zypper") if shutil.which(manager)][
        :1
    ]


def _loads(file: str) -> bool:
    try:
        ctypes.CDLL(file)
    except OSError:
        return False
    return True


def _has_free_sudo() -> bool:
    if not shutil.which("sudo"):
        return False
    return subprocess.run(["sudo", "-n", "true"], capture_output=True, check=False).returncode == 0


def _run(command: list[str]) -> None:
    unattended = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    subprocess.call(command, stdin=subprocess.DEVNULL, stdout=2, env=unattended)
