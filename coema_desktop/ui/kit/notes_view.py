"""Markdown on screen. It loads no file and follows no address: only its own marks can be clicked."""

import html
from collections.abc import Mapping
from math import ceil
from typing import Any

from PySide6.QtCore import QSize, Qt, QUrl, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QTextBrowser

from coema_desktop.ui.theme import colour, font, notices, px
from coema_desktop.words.notes import Mark, markdown, tokens_of

_STYLE = """
a {{ color: {accent}; background-color: {tint}; font-weight: 600; text-decoration: none; }}
p, li {{ line-height: 125%; }}
p {{ margin-top: 0; margin-bottom: 8px; }}
h1, h2 {{ font-size: large; margin-top: 8px; margin-bottom: 4px; }}
h3, h4, h5, h6 {{ font-size: medium; margin-top: 8px; margin-bottom: 4px; }}
ul, ol {{ margin-top: 0; margin-bottom: 8px; }}
pre {{ white-space: pre-wrap; }}
table {{ border-collapse: collapse; margin-bottom: 8px; }}
td, th {{ border: 1px solid {line}; padding: 3px 10px; text-align: left; }}
blockquote {{ color: {muted}; margin-left: 16px; }}
"""


class NotesView(QTextBrowser):
    """As tall as its text."""

    marked = Signal(object)  # the `Mark` that was clicked

    def __init__(self, name: str) -> None:
        super().__init__()
        self.marks: list[Mark] = []
        self._shown: tuple[str, str, Mapping[str, str]] = ("", "", {})
        self.setAccessibleName(name)
        self.setOpenLinks(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet("QTextBrowser { background: transparent; border: none; padding: 0; }")
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.document().setDocumentMargin(0)
        self.document().setIndentWidth(px(20))
        self.document().documentLayout().documentSizeChanged.connect(self._resized)
        self.anchorClicked.connect(self._clicked)
        notices().changed.connect(self._render)

    def show_notes(self, notes: str, game: str, names: Mapping[str, str]) -> None:
        """`names` gives the present name of whatever an `@name` stands for."""
        if self._shown != (notes, game, names):
            self._shown = notes, game, names
            self._render()

    def loadResource(self, type: int, name: QUrl | str) -> Any:
        return b""  # given nothing at all, Qt would try the file itself

    def sizeHint(self) -> QSize:
        return QSize(px(200), ceil(self.document().size().height()) + 4)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _resized(self) -> None:
        self.updateGeometry()

    def _render(self) -> None:
        notes, game, names = self._shown
        tokens, self.marks = tokens_of(notes, game, names) if notes else [], []
        for token in (child for parent in tokens for child in parent.children or () if child.type == "mark"):
            mark: Mark = token.meta["mark"]
            text = html.escape(names[mark.text] if mark.kind == "link" else mark.text)
            token.type, token.content = (
                "html_inline",
                f'<a href="#{len(self.marks)}">&nbsp;{text}&nbsp;</a>',
            )
            self.marks.append(mark)
        inks = {
            "accent": colour("accent"),
            "tint": colour("accent_tint"),
            "line": colour("border"),
            "muted": colour("muted"),
        }
        self.document().setDefaultFont(font("body"))
        self.document().setDefaultStyleSheet(_STYLE.format(**{key: ink.name() for key, ink in inks.items()}))
        self.setHtml(markdown().renderer.render(tokens, markdown().options, {}))

    def _clicked(self, address: QUrl) -> None:
        self.marked.emit(self.marks[int(address.fragment())])
