"""What a bundle leaves out of all that PyInstaller would take."""

import re
from collections.abc import Collection
from pathlib import PurePath

UNUSED_MODULES = (
    *("PySide6.QtNetwork", "ssl", "_ssl", "_hashlib"),  # hashlib has its own digests without OpenSSL
    "babel",  # the translations are compiled already
    *("_curses", "readline", "tkinter", "setuptools", "pkg_resources"),
)
# Those that the application imports, then those that the kept plugins link to.
QT_LIBRARIES = {"Core", "Gui", "Widgets", "Svg", "PrintSupport", "DBus", "OpenGL", "XcbQpa", "WaylandClient"}
_QT_PLUGINS = re.compile(
    r"platforms/(lib)?q(windows|cocoa|xcb|wayland|offscreen)"
    r"|imageformats/(lib)?q(jpeg|svg|webp)"  # Pillow turns any other picture into one of these
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|wayland-shell-integration/libxdg-shell"
    r"|wayland-graphics-integration-client/libqt-plugin-wayland-egl"
    r"|(iconengines|platformthemes|printsupport|styles|wayland-decoration-client)/"
)
# Qt's X11 plugin needs these, and a desktop that has no Qt program may lack them.
_X11_HELPERS = re.compile(r"libxcb-(cursor|icccm|image|keysyms|render-util|shape|util|xkb)\.|libxkbcommon")
# Every desktop has these, and its graphics drivers and themes fail with a copy older than their own.
_ALWAYS_THERE = re.compile(r"lib(stdc\+\+|gcc_s|z|expat)\.so")


def is_wanted(name: str) -> bool:
    """Judges a file of Qt's by its path in the bundle. Any other file is wanted."""
    path = PurePath(name).as_posix()
    if plugin := re.match(r"PySide6/(?:Qt/)?plugins/(.+)", path):
        return bool(_QT_PLUGINS.match(plugin[1]))
    if translation := re.match(r"PySide6/(?:Qt/)?translations/(.+)", path):
        return translation[1] == "qtbase_it.qm"
    if library := re.match(r"(?:PySide6/(?:Qt/lib/)?)?(?:lib)?Qt6?([A-Z]\w+)", path):
        return library[1] in QT_LIBRARIES
    return not path.endswith("opengl32sw.dll")


def is_borrowed(library: str, needed_by_python: Collection[str]) -> bool:
    """Whether a library of the Linux that builds goes into the bundle, or is left to the one that runs it."""
    wanted = library in needed_by_python or bool(_X11_HELPERS.match(library))
    return wanted and not _ALWAYS_THERE.match(library)
