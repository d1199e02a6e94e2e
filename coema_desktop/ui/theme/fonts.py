"""The bundled typefaces, and the roles that text plays."""

from functools import cache
from typing import Literal, NamedTuple

import font_source_sans_pro
import font_source_serif_pro
from PySide6.QtGui import QFont, QFontDatabase

from coema_desktop.ui.theme.present import px
from coema_desktop.ui.theme.tokens import Tone

SANS, SERIF = "Source Sans Pro", "Source Serif Pro"
CAPITAL_SPACING = 0.9

Role = Literal[
    "title", "heading", "section", "caption", "body", "strong", "lead", "muted", "faint",
    "small", "small_strong", "chip", "number", "score", "display",
]  # fmt: skip


class Type(NamedTuple):
    family: str
    size: int
    weight: int = 400
    tone: Tone = "text"
    capitals: bool = False


ROLES: dict[Role, Type] = {
    "title": Type(SERIF, 29, 700),
    "heading": Type(SERIF, 21, 700),
    "section": Type(SERIF, 18, 700),
    "caption": Type(SANS, 12, 700, "faint", capitals=True),
    "body": Type(SANS, 15),
    "strong": Type(SANS, 15, 700),
    "lead": Type(SANS, 17, 700),
    "muted": Type(SANS, 14, tone="muted"),
    "faint": Type(SANS, 13, tone="faint"),
    "small": Type(SANS, 13),
    "small_strong": Type(SANS, 13, 700),
    "chip": Type(SANS, 12, 600),
    "number": Type(SANS, 22, 700),
    "score": Type(SERIF, 23, 700),
    "display": Type(SERIF, 35, 700),
}


@cache
def load_fonts() -> None:
    for weight in ("", "Semibold", "Bold", "It"):
        QFontDatabase.addApplicationFont(font_source_sans_pro.font_files_ttf[f"SourceSansPro{weight}"])
    for weight in ("", "Bold"):
        QFontDatabase.addApplicationFont(font_source_serif_pro.font_files_ttf[f"SourceSerifPro{weight}"])


def font(role: Role = "body") -> QFont:
    style = ROLES[role]
    made = QFont(style.family)
    made.setPixelSize(px(style.size))
    made.setWeight(QFont.Weight(style.weight))
    # Full hinting rounds each letter's width, which spaces small text unevenly.
    made.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    if style.capitals:
        made.setCapitalization(QFont.Capitalization.AllUppercase)
        made.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, CAPITAL_SPACING)
    return made
