"""The sample adventure's pictures, drawn at twice their size and scaled down for smooth edges."""

import io
from math import sin
from random import Random

from PIL import Image, ImageDraw, ImageOps

Corners = list[tuple[float, float]]
FORD_METRES = (32, 20)
_METRE = 80  # pixels, before scaling


def _jpeg(picture: Image.Image) -> bytes:
    data = io.BytesIO()
    picture.reduce(2).save(data, "JPEG", quality=85)
    return data.getvalue()


def _sky(size: tuple[int, int], top: str, bottom: str) -> Image.Image:
    return ImageOps.colorize(Image.linear_gradient("L").resize(size), top, bottom)


def _disc(pen: ImageDraw.ImageDraw, x: float, y: float, radius: float, fill: str) -> None:
    pen.ellipse((x - radius, y - radius, x + radius, y + radius), fill)


def ford() -> bytes:
    """A road from the west crosses a river by stepping stones, into a wood."""
    width, height = (side * _METRE for side in FORD_METRES)
    picture, chance = Image.new("RGB", (width, height), "#b9c48f"), Random(7)
    pen = ImageDraw.Draw(picture)
    x: float
    y: float
    radius: float
    for _tuft in range(500):
        _disc(pen, chance.random() * width, chance.random() * height, chance.uniform(4, 16), "#aeba83")
    for x in range(-40, width + 40, 10):
        _disc(pen, x, height / 2 + 50 * sin(x / 420), 120, "#dccaa0")
    for radius, fill in ((235, "#d6cfae"), (195, "#8db3bd"), (120, "#7fa8b5")):
        for y in range(-200, height + 200, 10):
            _disc(pen, width * 0.46 + 110 * sin(y / 330), y, radius, fill)
    for step in range(12):
        x, y = width * 0.42 + step // 2 * 66, height / 2 - 30 + step % 2 * 90 + chance.uniform(-14, 14)
        _disc(pen, x + 4, y + 5, 29, "#5f8792")
        _disc(pen, x, y, 27, "#b5b0a5")
    for _tree in range(70):
        x, y, radius = chance.random() * width, chance.random() * height, chance.uniform(70, 115)
        if abs(y - height / 2) > 400 and (x > width * 0.64 or x < width * 0.16):
            _disc(pen, x + 14, y + 18, radius, "#8d9a6b")
            _disc(pen, x, y, radius, "#5f7f4e")
            _disc(pen, x - radius / 5, y - radius / 5, radius * 0.62, "#71915b")
    return _jpeg(picture)


def mill() -> bytes:
    """At dusk, with one window lit."""
    picture, ink = _sky((2400, 1500), "#1f2547", "#f0a468"), "#15151f"
    pen = ImageDraw.Draw(picture)
    _disc(pen, 480, 340, 95, "#f7ecd0")
    for level, swell, fill in ((1020, 90, "#5b4560"), (1160, 55, "#352e47"), (1290, 25, ink)):
        ridge: Corners = [(x, level + swell * sin(x / 330 + level)) for x in range(0, 2420, 20)]
        pen.polygon([*ridge, (2400, 1500), (0, 1500)], fill)
    pen.polygon([(1290, 1330), (1370, 640), (1530, 450), (1690, 640), (1770, 1330)], ink)
    for dx, dy in ((400, -290), (290, 400), (-400, 290), (-290, -400)):
        blade = ((0.22, 0), (1, 0), (1, 0.22), (0.22, 0.17))
        pen.line((1530, 620, 1530 + dx, 620 + dy), ink, 20)
        pen.polygon([(1530 + dx * out - dy * side, 620 + dy * out + dx * side) for out, side in blade], ink)
    pen.rounded_rectangle((1490, 810, 1560, 920), 30, "#ffd06b")
    return _jpeg(picture)


def bell() -> bytes:
    """A sketch on old paper, with the crow that the thief leaves as his sign."""
    picture, ink = _sky((1800, 1300), "#f1e5c6", "#dcc797"), "#4a3420"
    pen = ImageDraw.Draw(picture)
    pen.rectangle((50, 50, 1750, 1250), outline=ink, width=6)
    side = [(0, 300), (110, 315), (185, 390), (215, 520), (235, 720), (290, 860), (375, 950)]
    outline: Corners = [*((700 + x, y) for x, y in side), *((700 - x, y) for x, y in reversed(side))]
    _disc(pen, 700, 985, 62, ink)
    pen.ellipse((640, 195, 760, 320), outline=ink, width=22)
    pen.polygon(outline, "#b98c46", ink, 12)
    for half, y in ((208, 500), (285, 850)):
        pen.line((700 - half, y, 700 + half, y), ink, 10)
    crow = [(1230, 880), (1310, 850), (1350, 825), (1400, 850), (1480, 920), (1640, 1040), (1480, 1015)]
    pen.polygon([*crow, (1380, 990), (1325, 900)], "#1d1a19")
    for x in (1400, 1445):
        pen.line((x, 990, x - 12, 1080), "#1d1a19", 9)
    return _jpeg(picture)


def hooded_face() -> bytes:
    picture = _sky((800, 1000), "#59657a", "#a9a08f")
    pen = ImageDraw.Draw(picture)
    pen.ellipse((20, 680, 780, 1400), "#22222b")
    pen.polygon(
        [(400, 90), (590, 260), (660, 560), (560, 790), (240, 790), (140, 560), (210, 260)], "#2b2b36"
    )
    pen.ellipse((255, 280, 545, 690), "#d2a883")
    pen.chord((255, 280, 545, 690), 15, 165, "#7c2a2e")
    pen.chord((245, 255, 555, 520), 180, 360, "#2b2b36")
    for x, slant in ((335, 14), (465, -14)):
        pen.ellipse((x - 30, 455, x + 30, 483), "#f3ece0")
        _disc(pen, x, 469, 13, "#22222b")
        pen.line((x - 42, 432 - slant, x + 42, 432 + slant), "#22222b", 13)
    return _jpeg(picture)
