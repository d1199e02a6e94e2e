"""Turns the application's drawing into the icons of Windows and macOS."""

from pathlib import Path

from PIL import Image
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from bundle.layout import ICON

WINDOWS_SIDES = (256, 128, 64, 48, 32, 24, 16)
MACOS_MARGIN = 0.056  # with the drawing's own, it leaves the tile as large as its neighbours in the Dock


def write_ico(path: Path) -> Path:
    largest, *others = map(_drawn, WINDOWS_SIDES)
    largest.save(path, "ICO", sizes=[(side, side) for side in WINDOWS_SIDES], append_images=others)
    return path


def write_icns(path: Path) -> Path:
    _drawn(1024, MACOS_MARGIN).save(path, "ICNS")
    return path


def _drawn(side: int, margin: float = 0) -> Image.Image:
    image = QImage(side, side, QImage.Format.Format_RGBA8888)
    image.fill(Qt.GlobalColor.transparent)
    edge = side * margin
    with QPainter(image) as painter:
        QSvgRenderer(str(ICON)).render(painter, QRectF(edge, edge, side - 2 * edge, side - 2 * edge))
    return Image.frombytes("RGBA", (side, side), bytes(image.constBits()))
