"""One table to edit: a line for each row, and a control for each of its fields."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QAbstractSpinBox, QGridLayout, QWidget

from coema_desktop.formats.scalars import clean_text
from coema_desktop.i18n import _
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    Check,
    Combo,
    ElidedLabel,
    Option,
    Spin,
    TextField,
    button,
    clear,
    column,
    icon_button,
    label,
    row,
    scrolling,
    toast,
)
from coema_desktop.words.naming import Names


class Column(NamedTuple):
    """A number in a range, one of some options, or else yes or no."""

    key: str
    title: str
    span: tuple[int, int] | None = None
    options: Callable[[Any], list[Option]] | None = None  # given the row's present value


class Grid(QWidget):
    changed = Signal()

    def __init__(
        self, hint: str, names: Names, columns: Sequence[Column], new_row: Callable[[str], Any] | None = None
    ) -> None:
        super().__init__()
        self.rows: list[Any] = []
        self.hint = label(hint, "small", "muted", wrap=True)
        self._names, self._columns, self._new_row = names, columns, new_row
        self._lines, self._name = column(), TextField(_("A new row"), _("The name of a new row"))
        self._scroller = scrolling(column(self._lines, STRETCH, margins=(0, 0, 4, 0)))
        whole = column(self.hint, (self._scroller, 1), on=self)
        if new_row:
            add = button(_("Add"), self._add, icon="plus")
            add.setAutoDefault(False)
            self._name.returnPressed.connect(self._add)
            whole.addLayout(row((self._name, 1), add, STRETCH))

    def show_rows(self, rows: Sequence[Any]) -> None:
        self.rows, grid, stops = list(rows), QGridLayout(), list[QWidget]()
        clear(self._lines)
        self._lines.addLayout(grid)
        grid.setVerticalSpacing(4)
        grid.setHorizontalSpacing(4 if len(self._columns) > 4 else 16)
        grid.setColumnMinimumWidth(0, px(130))
        grid.setColumnStretch(len(self._columns) + 2, 1)
        for place, each in enumerate(self._columns, 1):
            grid.addWidget(label(each.title, "caption", align="center"), 0, place)
        for line, entry in enumerate(self.rows):
            name = ElidedLabel(self._names(entry.name))
            name.setMaximumWidth(px(130))
            grid.addWidget(name, line + 1, 0)
            cells = [self._control(line, each) for each in self._columns]
            if entry.name not in self._names:
                remove = _("Remove “{name}”").format(name=entry.name)
                cells.append(icon_button("trash", remove, partial(self._remove, line), "small"))
            for place, cell in enumerate(cells, 1):
                grid.addWidget(cell, line + 1, place, Qt.AlignmentFlag.AlignCenter)
            stops += cells
        for first, second in pairwise(stops):
            self.setTabOrder(first, second)

    def _control(self, line: int, of: Column) -> QWidget:
        name, value = f"{self._names(self.rows[line].name)}: {of.title}", getattr(self.rows[line], of.key)
        put = partial(self._put, line, of.key)
        if of.span:
            spin = Spin(name, *of.span)
            spin.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
            spin.setAlignment(Qt.AlignmentFlag.AlignCenter)
            spin.setFixedSize(px(68), px(28))
            spin.set_value(value)
            spin.changed.connect(put)
            return spin
        if of.options:
            combo = Combo(name)
            combo.set_options(of.options(value), value)
            combo.setFixedWidth(px(170))
            combo.chosen.connect(put)
            return combo
        check = Check("", value)
        check.setAccessibleName(name)
        check.changed.connect(put)
        return check

    def _put(self, line: int, key: str, value: object) -> None:
        self.rows[line] = replace(self.rows[line], **{key: value})
        self.changed.emit()

    def _add(self) -> None:
        name = clean_text(self._name.text())
        taken = {form.casefold() for entry in self.rows for form in (entry.name, self._names(entry.name))}
        if name.casefold() in taken:
            toast(self, _("The table already has “{name}”").format(name=name))
        elif name and self._new_row:
            self._name.clear()
            self.show_rows([*self.rows, self._new_row(name)])
            bar = self._scroller.verticalScrollBar()
            bar.rangeChanged.connect(
                lambda _top, end: bar.setValue(end), Qt.ConnectionType.SingleShotConnection
            )

    def _remove(self, line: int) -> None:
        self.show_rows(self.rows[:line] + self.rows[line + 1 :])
