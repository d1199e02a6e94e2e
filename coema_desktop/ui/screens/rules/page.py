"""One topic, set as a page, with the words searched for marked."""

import re
from collections.abc import Iterator
from itertools import groupby

from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QResizeEvent, QTextCursor
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from coema_desktop.i18n import _
from coema_desktop.play.operation import searchable
from coema_desktop.ui.theme import Token, colour, notices, px
from coema_desktop.ui.theme.fonts import SERIF
from coema_desktop.ui.theme.present import mix
from coema_desktop.ui.widgets import escaped
from coema_desktop.words.reference.topics import Block, Formula, Link, Mark, Note, Table, Topic, mark_name

WIDEST = 780  # longer lines are hard to read
_TONES: dict[Mark, Token] = {"ruling": "chance", "ours": "party"}


class Page(QTextBrowser):
    followed = Signal(str)

    def __init__(self, titled: bool = True) -> None:
        super().__init__()
        self.topic: Topic | None = None
        self._titled, self._search = titled, ""
        self.setAccessibleName(_("Text of the rule"))
        self.setProperty("flat", True)
        self.setOpenLinks(False)
        self.setLineWrapMode(QTextEdit.LineWrapMode.FixedPixelWidth)
        self.document().setDocumentMargin(32 if titled else 0)
        self.anchorClicked.connect(self._follow)
        notices().changed.connect(self._draw)

    def show_topic(self, topic: Topic, search: str = "") -> None:
        self.topic, self._search = topic, search
        self._draw()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setLineWrapColumnOrWidth(min(px(WIDEST) + 64, self.width() - 24))
        super().resizeEvent(event)

    def _follow(self, url: QUrl) -> None:
        self.followed.emit(url.toString())

    def _draw(self) -> None:
        if self.topic:
            title = _heading(escaped(self.topic.title), 29, 0) if self._titled else ""
            self.setHtml(title + "".join(_blocks(self.topic)))
            self.setExtraSelections(list(self._marks()))

    def _marks(self) -> Iterator[QTextEdit.ExtraSelection]:
        # Letter for letter, so that a place in it is a place in the document.
        text = "".join(searchable(letter)[:1] or " " for letter in self.document().toRawText())
        for word in (word for word in searchable(self._search).split() if len(word) > 1):
            start = r"(?<![a-z])" if len(word) <= 3 else ""  # or “in” would light up half the page
            for found in re.finditer(start + re.escape(word), text):
                mark, cursor = QTextEdit.ExtraSelection(), QTextCursor(self.document())
                cursor.setPosition(found.start())
                cursor.setPosition(found.end(), QTextCursor.MoveMode.KeepAnchor)
                mark.cursor = cursor
                mark.format.setBackground(colour("heat_high", 0.35))
                yield mark


def _blocks(topic: Topic) -> Iterator[str]:
    for mark, blocks in groupby(topic.blocks, lambda block: block.mark if isinstance(block, Note) else None):
        if mark:
            texts = [block.text for block in blocks if isinstance(block, Note)]
            yield _points(texts) if topic.digest else _notes(mark, texts)
        else:
            yield from map(_block, blocks)


def _block(block: Block) -> str:
    match block:
        case Table():
            return _table(block)
        case Formula(text):
            return _boxed(f"<b>{escaped(text)}</b>", "accent")
        case Link(text, topic):
            style = f"color:{colour('accent').name()}; text-decoration:none"
            return _heading(f'<a href="{topic}" style="{style}">{escaped(text)} ›</a>', 18, 18)
    return f'<p style="margin:10px 0 0; line-height:112%; font-size:{px(16)}px">{escaped(str(block))}</p>'


def _heading(rich: str, size: int, above: int) -> str:
    style = f"font-family:'{SERIF}'; font-size:{px(size)}px; font-weight:700; margin:{above}px 0 0"
    return f'<p style="{style}">{rich}</p>'


def _points(texts: list[str]) -> str:
    rows = (f'<tr><td width="14">•</td><td>{escaped(text)}</td></tr>' for text in texts)
    return f'<table cellspacing="0" cellpadding="2">{"".join(rows)}</table>'


def _notes(mark: Mark, texts: list[str]) -> str:
    style = f"color:{colour(_TONES[mark]).name()}; font-size:{px(12)}px; font-weight:700; letter-spacing:1px"
    caption = f'<p style="margin:0 0 2px; {style}">{mark_name(mark).upper()}</p>'
    return _boxed(caption + (_points(texts) if len(texts) > 1 else escaped(texts[0])), _TONES[mark])


def _boxed(rich: str, tone: Token) -> str:
    wash = mix(colour("background"), colour(tone), 0.08).name()
    cell = f'<td bgcolor="{wash}" style="padding:9px 14px">{rich}</td>'
    bar = f'<td width="3" bgcolor="{colour(tone).name()}"></td>'
    return f'<table width="100%" cellspacing="0" style="margin-top:12px"><tr>{bar}{cell}</tr></table>'


def _table(table: Table) -> str:
    cell = f"padding:5px 10px; border-bottom:1px solid {colour('line').name()}"
    head = f"{cell}; color:{colour('muted').name()}; font-size:{px(13)}px; font-weight:700"

    def line(texts: Iterator[str], style: str, fill: Token) -> str:
        cells = "".join(f'<td style="{style}">{text}</td>' for text in texts)
        return f'<tr bgcolor="{colour(fill).name()}">{cells}</tr>'

    rows = [line(map(escaped, table.heads), head, "panel")]
    rows += (line(map(escaped, row), cell, "card") for row in table.rows)
    return f'<table width="100%" style="margin-top:12px; border-collapse:collapse">{"".join(rows)}</table>'
