"""Sends a PDF's pages to a printer."""

import sys

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPageLayout, QPageSize, QPainter
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QDialog, QWidget

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.ui.dialogs.printing.pages import Pages

_DOTS_PER_INCH = 400  # finer than a cheap printer shows, and a page still takes under 70 MB


def choose_printer(parent: QWidget, pages: Pages, title: str) -> QPrinter | None:
    # Linux's dialog can always print to a file. The others' just fail to open.
    if sys.platform != "linux" and not QPrinterInfo.availablePrinterNames():
        raise UserError(_("No printer is set up on this computer. Add one, or save the PDF."))
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setDocName(title)
    printer.setPageSize(QPageSize(pages.size.toSize()))
    dialog = QPrintDialog(printer, parent)
    dialog.setMinMax(1, pages.count)
    return printer if dialog.exec() == QDialog.DialogCode.Accepted else None


def print_pages(printer: QPrinter, pages: Pages) -> None:
    """The sheets have margins of their own, so each page covers the whole paper."""
    indexes = [
        index
        for index in range(pages.count)
        if printer.pageRanges().isEmpty() or printer.pageRanges().contains(index + 1)
    ]
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        indexes.reverse()
    if not printer.supportsMultipleCopies():
        indexes *= printer.copyCount()
    printer.setFullPage(True)
    printer.setPageOrientation(QPageLayout.Orientation.Portrait)
    failure = UserError(_("The printer did not take the pages. Check it, or save the PDF and print that."))
    painter = QPainter()
    if not painter.begin(printer):
        raise failure
    try:
        paper = printer.paperRect(QPrinter.Unit.DevicePixel)
        place = QRectF(paper.topLeft(), pages.size.scaled(paper.size(), Qt.AspectRatioMode.KeepAspectRatio))
        place.moveCenter(paper.center())
        for turn, index in enumerate(indexes):
            if turn and not printer.newPage():
                raise failure
            painter.drawImage(place, pages.image(index, pages.size.width() / 72 * _DOTS_PER_INCH))
    finally:
        ended = painter.end()
    if not ended:
        raise failure
