"""Type styles, and the measuring and wrapping of text. No text is ever read as markup."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from coema_desktop.sheets.fonts import Face, unit_width

# Greys, from 0 for black.
INK, MUTED, RULE, WHITE = 0.08, 0.35, 0.74, 1.0
SMALLEST = 6.5  # points
FAINT = 0.72  # legible, and lighter than a pencil


class Style(NamedTuple):
    face: Face
    size: float
    grey: float = INK
    tracking: float = 0

    def __call__(self, text: str) -> "Span":
        return Span(plain(text), self)


class Span(NamedTuple):
    text: str
    style: Style

    @property
    def width(self) -> float:
        return unit_width(self.text, self.style.face) * self.style.size + self.style.tracking * len(self.text)


Line = Sequence[Span]

TITLE = Style("serif", 26)
SUBTITLE = Style("serif", 14)
HEADING = Style("serif", 11.5)
BODY = Style("sans", 9)
STRONG = Style("bold", 9)
DETAIL = Style("sans", 8)
DETAIL_STRONG = Style("bold", 8)
NOTE = Style("sans", 7.5, MUTED)
NOTE_STRONG = Style("bold", 7.5)
ASIDE = Style("italic", 7.5, MUTED)
LABEL = Style("bold", SMALLEST, MUTED, tracking=0.4)


def plain(text: str) -> str:
    """One line, with its accents composed and without control characters."""
    if text.isascii() and text.isprintable():
        return text
    text = re.sub(r"[^\S\xa0]", " ", unicodedata.normalize("NFC", text))
    unseen = ("Cc", "Cf", "Cs")
    return "".join(c for c in text if unicodedata.category(c) not in unseen and not "\ufe00" <= c <= "\ufe0f")


def width_of(line: Line) -> float:
    return sum(span.width for span in line)


def shrunk(span: Span, width: float, smallest: float = SMALLEST) -> Span:
    """Small enough to fit, unless that would be too small to read."""
    if span.width <= width:
        return span
    size = max(smallest, int(span.style.size * width / span.width * 10) / 10)
    return Span(span.text, span.style._replace(size=size))


def shortened(span: Span, width: float) -> Span:
    """For a running head or the like, whose text is printed in full elsewhere."""
    if span.width <= width:
        return span
    kept = next(_pieces(span, width - span.style("…").width))
    return span.style(kept.text.rstrip() + "…")


def wrap(spans: Line, width: float) -> list[Line]:
    """At least one line. A word longer than a line is broken."""
    if width_of(spans) <= width:
        return [spans]
    lines: list[list[Span]] = [[]]
    used = 0.0
    for text, style in spans:
        for gap, letters in re.findall(r"( *)([^ ]+|$)", text):
            for word in _pieces(Span(letters, style), width):
                spaced = Span(gap + word.text, style)
                if used + spaced.width > width or not lines[-1]:
                    if not word.text:
                        continue
                    if lines[-1]:
                        lines.append([])
                    spaced, used = word, 0
                used += spaced.width
                if lines[-1] and lines[-1][-1].style == style:
                    spaced = Span(lines[-1].pop().text + spaced.text, style)
                lines[-1].append(spaced)
                gap = ""
    return list(lines)


def _pieces(word: Span, width: float) -> Iterator[Span]:
    start, used = 0, 0.0
    if word.width > width:
        for index, letter in enumerate(word.text):
            advance = Span(letter, word.style).width
            if used + advance > width and index > start:
                yield Span(word.text[start:index], word.style)
                start, used = index, 0
            used += advance
    yield Span(word.text[start:], word.style)
