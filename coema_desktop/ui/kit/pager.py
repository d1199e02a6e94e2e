"""Turns the pages of a list that is too long to have a widget for every entry."""

from collections.abc import Callable

from PySide6.QtWidgets import QBoxLayout, QWidget

from coema_desktop.i18n import _
from coema_desktop.ui.widgets import ElidedLabel, Stepper, holder, row


class Pager:
    """Its controls are made, at the top of `layout`, only once a list outgrows one page."""

    def __init__(self, layout: QBoxLayout, redraw: Callable[[], object], size: int = 100) -> None:
        self._layout, self._redraw, self._size = layout, redraw, size
        self._page = 0
        self.bar: QWidget | None = None

    def places(self, count: int) -> range:
        """Which of so many entries to show."""
        pages = max(1, -(-count // self._size))
        self._page = min(self._page, pages - 1)
        if pages > 1 and not self.bar:
            self._make_bar()
        if self.bar:
            self._number.set_range(1, pages)
            self._number.set_value(self._page + 1)
            self._of.setText(_("Page {page} of {pages}").format(page=self._page + 1, pages=pages))
            self.bar.setVisible(pages > 1)
        return range(count)[self._page * self._size :][: self._size]

    def turn_to(self, place: int) -> None:
        """From the next redraw on."""
        self._page = place // self._size

    def _make_bar(self) -> None:
        self._number, self._of = Stepper(_("Page"), 1, 2, size="small"), ElidedLabel("", "faint")
        self._number.changed.connect(self._turned)
        self.bar = holder(row(self._number, (self._of, 1), margins=(6, 6)))
        self.bar.setFocusProxy(self._number)
        self._layout.insertWidget(0, self.bar)

    def _turned(self, number: int) -> None:
        self._page = number - 1
        self._redraw()
