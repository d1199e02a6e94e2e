"""A PDF's pages as pictures, for the preview and the printer."""

import pypdfium2
from PySide6.QtCore import QSizeF
from PySide6.QtGui import QImage


class Pages:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self._document = pypdfium2.PdfDocument(data)
        self._document.init_forms()  # or a fillable sheet would look empty
        if self._document.formenv:
            pypdfium2.raw.FPDF_RemoveFormFieldHighlight(self._document.formenv)
        self.count: int = len(self._document)
        self.size = QSizeF(*self._document.get_page_size(0))  # in points

    def image(self, index: int, width: float) -> QImage:
        """`width` is in pixels."""
        page = self._document[index]
        bitmap = page.render(scale=width / self.size.width(), prefer_bgrx=True)
        pixels = bytes(bitmap.buffer)
        image = QImage(pixels, bitmap.width, bitmap.height, bitmap.stride, QImage.Format.Format_RGB32).copy()
        bitmap.close()
        page.close()
        return image

    def close(self) -> None:
        self._document.close()
