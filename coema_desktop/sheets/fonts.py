"""The embedded typefaces, and the system's for the scripts that they lack."""

import os
import re
import struct
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Literal

import font_source_sans_pro
import font_source_serif_pro
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

Face = Literal["sans", "bold", "italic", "serif"]
STAND_IN = "?"

_FILES: dict[Face, Path] = {
    "sans": Path(font_source_sans_pro.font_directory, "SourceSansPro-Regular.ttf"),
    "bold": Path(font_source_sans_pro.font_directory, "SourceSansPro-Bold.ttf"),
    "italic": Path(font_source_sans_pro.font_directory, "SourceSansPro-It.ttf"),
    "serif": Path(font_source_serif_pro.font_directory, "SourceSerifPro-Bold.ttf"),
}
# The wide-ranging TrueType fonts of Linux, Windows and macOS. Opening every installed font takes too long.
_SYSTEM_FONTS = re.compile(
    r"(dejavusans|droidsansfallback.*|wqy-.*|ipa.*g|nanumgothic|freesans|notosans.*-regular"
    r"|segoeui|seguisym|msyh|msgothic|malgun|nirmala|leelawui|ebrima"
    r"|arial unicode|applegothic|apple symbols)\.tt[fc]",
    re.IGNORECASE,
)


@cache
def bundled(face: Face) -> TTFont:
    return _load(_FILES[face])


@lru_cache(maxsize=4096)
def font_for(letter: str, face: Face) -> TTFont | None:
    # Beyond 16 bits, reportlab writes a broken table for copying text.
    if ord(letter) > 0xFFFF:
        return None
    return next((font for font in _candidates(face) if font.face.charToGlyph.get(ord(letter))), None)


def runs(text: str, face: Face) -> list[tuple[TTFont, str]]:
    """The text in stretches of one font each. A letter that no font has becomes `STAND_IN`."""
    if text.isascii():
        return [(bundled(face), text)]
    text = "".join(letter if font_for(letter, face) else STAND_IN for letter in text)
    stretches = groupby(text, lambda letter: font_for(letter, face) or bundled(face))
    return [(font, "".join(letters)) for font, letters in stretches]


@lru_cache(maxsize=8192)
def unit_width(text: str, face: Face) -> float:
    return sum(font.stringWidth(stretch, 1) for font, stretch in runs(text, face))


def _candidates(face: Face) -> Iterator[TTFont]:
    yield bundled(face)
    yield bundled("sans")
    yield from filter(None, map(_system_font, _system_files()))


@cache
def _system_files() -> list[Path]:
    home = Path.home()
    folders = (
        Path("/usr/share/fonts"),
        Path("/usr/local/share/fonts"),
        home / ".local/share/fonts",
        home / ".fonts",
        Path("/System/Library/Fonts"),
        Path("/Library/Fonts"),
        home / "Library/Fonts",
        Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"),
    )
    found = (Path(root, name) for folder in folders for root, _, names in os.walk(folder) for name in names)
    return sorted((path for path in found if _SYSTEM_FONTS.fullmatch(path.name)), key=lambda path: path.name)


@cache
def _system_font(path: Path) -> TTFont | None:
    try:
        return _load(path)
    except (TTFError, OSError, KeyError, ValueError, IndexError, struct.error):
        return None  # damaged, not TrueType inside, or not licensed for embedding


def _load(path: Path) -> TTFont:
    font = TTFont(path.stem, str(path), asciiReadable=False)  # or all of ASCII is embedded, used or not
    pdfmetrics.registerFont(font)
    return font
