"""One of a sheet's lists, edited in place."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QLabel, QLineEdit, QSizePolicy, QWidget

from coema_desktop.i18n import _
from coema_desktop.ui.games.freeform.sheet.controls import NUMBER_WIDTH, control_for
from coema_desktop.ui.kit.pager import Pager
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    ElidedLabel,
    Panel,
    button,
    column,
    holder,
    icon_button,
    label,
    row,
)
from coema_desktop.words.freeform.forms import Field, Listing, Row, Total, form_of

Change = Callable[[Callable[[Any], Any]], object]
_SHARES = {"text": 3, "choice": 2, "open": 3}
_BUTTON, _FLAG, _TOTAL = 28, 84, 76
_CHOICE = 120  # the width of a choice on the second line


def _placed(line: QHBoxLayout, field: Field, widget: QWidget) -> None:
    if field.kind not in _SHARES:
        widget.setFixedWidth(px(_FLAG if field.kind == "flag" else NUMBER_WIDTH))
    # Without this, a check box strays from its head.
    widget.setAttribute(Qt.WidgetAttribute.WA_LayoutUsesWidgetRect)
    line.addWidget(widget, _SHARES["text"] if field.wordy else _SHARES.get(field.kind, 0))


def _total_label(total: Total, text: str, role: Any) -> QLabel:
    made = label(text, role)
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    made.setFixedWidth(px(_TOTAL))
    made.setToolTip(total.note)
    return made


class _Line(QWidget):
    def __init__(self, card: "ListingCard", place: int) -> None:
        super().__init__()
        listing = card.listing
        first, second = row(spacing=6), row(spacing=6, margins=(0, 0, px(_BUTTON) + 6, 6))
        self.controls = {f.key: control_for(f, partial(card.set, place, f.key)) for f in listing.fields}
        for field in listing.fields:
            widget = self.controls[field.key].widget
            if not field.minor:
                _placed(first, field, widget)
                continue
            if field.kind != "flag":
                second.addWidget(label(field.label, "faint"))
            if field.choices:
                widget.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
                widget.setFixedWidth(px(_CHOICE))
            stretch = 1 if field.read is str else 3
            second.addWidget(widget, stretch if field.kind == "text" else 0)
            second.addSpacing(6)
        self.totals = [_total_label(total, "", "strong") for total in listing.totals]
        for shown in self.totals:
            first.addWidget(shown)
        buttons = (
            [icon_button("export", listing.move[0], partial(card.move_row, place), "small")]
            if listing.move
            else []
        )
        for each in (*buttons, icon_button("trash", _("Remove"), partial(card.remove, place), "small")):
            each.setFixedWidth(px(_BUTTON))
            first.addWidget(each)
        stack = column(first, spacing=4, on=self)
        if second.count():
            second.addStretch(not any(f.minor and f.kind == "text" for f in listing.fields))
            stack.addLayout(second)


class ListingCard(Panel):
    """Its rows are kept from one redraw to the next, and so is the focus."""

    def __init__(self, listing: Listing, change: Change) -> None:
        super().__init__("card")
        self.listing, self._change = listing, change
        self._lines: list[_Line] = []
        self._rows: list[Row] = []
        self._first = 0  # the place of the first row on the page
        self._stack, heads = column(spacing=4), row(spacing=6)
        for field in (field for field in listing.fields if not field.minor):
            head = ElidedLabel("" if field.kind == "flag" else field.label, "caption")
            if field.kind in _SHARES:
                head.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            _placed(heads, field, head)
        for total in listing.totals:
            heads.addWidget(_total_label(total, total.label, "caption"))
        heads.setContentsMargins(0, 0, (px(_BUTTON) + 6) * (2 if listing.move else 1), 0)
        self._heads = holder(heads)
        add = button(listing.invitation, self._add, "link", icon="plus")
        self.setAccessibleName(listing.title)
        title = label(listing.title, "section")
        pages = column(self._heads, self._stack, spacing=4)
        self._pager = Pager(pages, lambda: self.show_rows(self.listing, self._rows), 40)
        column(title, pages, row(add, STRETCH), STRETCH, spacing=4, margins=(16, 12), on=self)

    def show_rows(self, listing: Listing, rows: list[Row]) -> bool:
        """Says whether it has more controls than it had."""
        self.listing, self._rows = listing, rows
        places = self._pager.places(len(rows))
        self._first, rows = places.start, rows[places.start : places.stop]
        grown = len(rows) > len(self._lines)
        for place in range(len(self._lines), len(rows)):
            self._lines.append(_Line(self, place))
            self._stack.addWidget(self._lines[-1])
        for line, values in zip(self._lines, rows, strict=False):
            for field in listing.fields:
                line.controls[field.key].show(field, values[field.key])
        for place, line in enumerate(self._lines):
            line.setVisible(place < len(rows))
        self._heads.setVisible(bool(rows) and len(listing.fields) > 1)
        return grown

    def show_totals(self, sheet: Any) -> None:
        for line, values in zip(self._lines, self.listing.get(sheet), strict=False):
            for total, shown in zip(self.listing.totals, line.totals, strict=True):
                shown.setText(total.of(sheet, values))
                shown.setAccessibleName(f"{total.label}: {shown.text()}")

    def set(self, place: int, key: str, value: Callable[[], Any]) -> None:
        """Here and below, `place` counts from the top of the page."""
        place += self._first

        def changed(sheet: Any) -> Any:
            rows = self.listing.get(sheet)
            return self.listing.with_rows(
                sheet, [r | {key: value()} if n == place else r for n, r in enumerate(rows)]
            )

        self._change(changed)

    def remove(self, place: int) -> None:
        self._change(partial(self._without, self._first + place))

    def move_row(self, place: int) -> None:
        place += self._first

        def moved(sheet: Any) -> Any:
            _command, title = self.listing.move or ("", "")
            other = next(each for each in form_of(sheet).listings if each.title == title)
            return other.added(self._without(place, sheet), self.listing.get(sheet)[place])

        self._change(moved)

    def _without(self, place: int, sheet: Any) -> Any:
        return self.listing.put(sheet, [each for n, each in enumerate(self.listing.get(sheet)) if n != place])

    def _add(self) -> None:
        before = len(self._rows)
        self._pager.turn_to(before)
        self._change(self.listing.added)
        if len(self._rows) > before:
            first = self._lines[before - self._first].controls[self.listing.fields[0].key].widget
            first.setFocus()
            if isinstance(first, QLineEdit):
                first.selectAll()
