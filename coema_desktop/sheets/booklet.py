"""One PDF in the making: its pages, footers, bookmarks, metadata and warnings."""

import io
import unicodedata
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase.pdfdoc import PDFString
from reportlab.pdfgen.canvas import Canvas

from coema_desktop.formats.codec import encode
from coema_desktop.formats.pdf import attach
from coema_desktop.i18n import language
from coema_desktop.sheets import fonts
from coema_desktop.sheets.flow import Page
from coema_desktop.sheets.form import FillableFields
from coema_desktop.sheets.options import PAPER_SIZES, PrintOptions
from coema_desktop.sheets.pen import Box, Pen
from coema_desktop.sheets.text import NOTE, plain, shortened
from coema_desktop.words.naming import dotted
from coema_desktop.words.printing.messages import printed_on

PRODUCT = "CoeMa Desktop"
MARGIN = 30  # points: wider than the edge that a cheap printer cannot reach
_FOOTER = 14
_LONGEST_TITLE = 200

rl_config.useA85 = 0  # binary streams are a fifth smaller, and much quicker to write


class Booklet:
    def __init__(self, title: str, options: PrintOptions) -> None:
        self.options = options
        width, height = PAPER_SIZES[options.paper]
        self.area = Box(MARGIN, MARGIN, width - 2 * MARGIN, height - 2 * MARGIN - _FOOTER)
        self.damaged_portraits: list[str] = []  # by their owners' names
        self._stamp = ""
        self._buffer = io.BytesIO()
        # Naming a first font keeps Helvetica, which is not embedded, out of the file.
        first_font: Any = fonts.bundled("sans").fontName  # the type stubs take it for a number
        self._canvas = canvas = Canvas(
            self._buffer, (width, height), pageCompression=1, initialFontName=first_font
        )
        canvas.setTitle(plain(title)[:_LONGEST_TITLE])
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setCreator(PRODUCT)
        canvas.setCatalogEntry("Lang", PDFString(language()))
        canvas.setViewerPreference("DisplayDocTitle", "true")
        self._form = FillableFields(canvas) if options.fillable else None
        self._pen = Pen(canvas, height, self._form, options.faint)

    def begin_sheet(self, system: str, attached: int | None) -> None:
        """The pages from here on are those of the character attached in this place, or else a blank sheet."""
        self._stamp = "" if attached is None else printed_on(datetime.now().astimezone())
        if self._form:
            self._form.begin_sheet(system, attached)

    def add(self, title: str, pages: Sequence[Page], footer: str = "") -> None:
        """A run of pages with one bookmark, numbered among themselves."""
        key = f"page{self._canvas.getPageNumber()}"
        self._canvas.bookmarkPage(key)
        self._canvas.addOutlineEntry(plain(title)[:_LONGEST_TITLE] or PRODUCT, key)
        baseline = self.area.bottom + _FOOTER - 2.5
        for number, page in enumerate(pages, 1):
            self._canvas.setLineJoin(1)
            for block, box in page:
                block.draw(self._pen, box)
            folio = NOTE(dotted(PRODUCT, self._stamp, f"{number}/{len(pages)}" if len(pages) > 1 else ""))
            self._pen.text(self.area.x, baseline, shortened(NOTE(footer), self.area.width - folio.width - 12))
            self._pen.text(self.area.right, baseline, folio, align="right")
            self._canvas.showPage()

    @property
    def missing_letters(self) -> list[str]:
        return sorted(letter for letter in self._pen.letters if not fonts.font_for(letter, "sans"))

    @property
    def has_unshaped_script(self) -> bool:
        """Whether some text runs from right to left or joins its letters, neither of which is done here."""
        return any(
            unicodedata.bidirectional(letter) in ("R", "AL") or "\u0900" <= letter <= "\u0dff"
            for letter in self._pen.letters
        )

    def finish(self, attachments: Sequence[dict[str, Any]] = ()) -> bytes:
        if self._form:
            self._form.finish()
        meanings = self._form.meanings() if self._form else None
        if attachments or meanings:
            attach(self._canvas, attachments, encode(meanings))
        self._canvas.save()
        return self._buffer.getvalue()
