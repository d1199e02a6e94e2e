"""What the parts of a sheet share: the sheet in view, and the means to change it."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.sheet import Sheet
from coema_desktop.ui.kit.editing.entries import Entry, at
from coema_desktop.ui.kit.editing.form import PopoverForm
from coema_desktop.ui.kit.sheet_page import Change, SheetPage

_WHOLE = at()
S = TypeVar("S", bound=Sheet)


class SheetEditing(Generic[S]):
    sheet: S

    def __init__(self, page: SheetPage) -> None:
        self._page = page
        self._form: PopoverForm | None = None

    @property
    def is_open(self) -> bool:
        return self._form is not None

    def offer_check(self, form: PopoverForm, subject: str) -> None:
        if roll := self._page.roll_check:
            form.action(_("Roll a check"), lambda: roll(subject))

    def show(self, sheet: S) -> None:
        self.sheet = sheet
        if self._form:
            self._form.redraw()

    def close(self, keep: bool = True) -> None:
        form = self._form
        if not keep:
            self._form = None  # so that what its fields hand over goes nowhere
        if form:
            form.popover.finish(keep)

    def change(self, change: Change) -> None:
        self._page.change(change)

    def set(self, entry: Entry, value: Any) -> None:
        self.change(lambda sheet: entry.put(sheet, value))

    def form(
        self,
        anchor: QWidget,
        title: str,
        within: Entry = _WHOLE,
        spot: QRect | None = None,
        needs: Callable[[S], bool] = lambda _sheet: True,
    ) -> PopoverForm:
        """It edits the sheet, or something on it, field by field. It closes if what it `needs` goes."""

        def read() -> Any:
            return within.get(self.sheet) if needs(self.sheet) else None

        def write(change: Change) -> None:
            if self._form is form and needs(self.sheet):
                self.change(lambda sheet: within.put(sheet, change(within.get(sheet))))

        form = PopoverForm(anchor, title, read, write, spot)
        return self._keep(form)

    def draft(
        self,
        anchor: QWidget,
        title: str,
        start: Any,
        add: Callable[[S, Any], S],
        ready: Callable[[Any], object],
    ) -> PopoverForm:
        """It edits something new, which is added on closing if it is `ready`. Escape drops it."""
        drafts = [start]

        def closed(keep: bool) -> None:
            if keep and ready(drafts[-1]):
                self.change(lambda sheet: add(sheet, drafts[-1]))

        form = self._keep(
            PopoverForm(anchor, title, lambda: drafts[-1], lambda edit: drafts.append(edit(drafts[-1])))
        )
        form.popover.closed.connect(closed)
        form.action(_("Add"), lambda: None, "primary")
        return form

    def _keep(self, form: PopoverForm) -> PopoverForm:
        def closed() -> None:
            if self._form is form:
                self._form = None

        self.close()
        self._form = form
        form.popover.closed.connect(closed)
        return form
