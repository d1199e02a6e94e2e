"""What the parts of a sheet share: the character in view, and the means to change it."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.play.coema.house.rules import House, embed, house_rules, used_skills
from coema_desktop.rules.breakage.inventory import following_edit
from coema_desktop.rules.coema.character import Character
from coema_desktop.ui.games.coema.sheet.entries import Entry, at
from coema_desktop.ui.games.coema.sheet.form import PopoverForm
from coema_desktop.ui.kit.sheet_page import Change, SheetPage

_WHOLE = at()


class Editing:
    sheet: Character

    def __init__(self, page: SheetPage) -> None:
        self._page = page
        self._form: PopoverForm | None = None

    @cached_property
    def house(self) -> House:
        return house_rules(self._page.host.desk)

    @property
    def is_open(self) -> bool:
        return self._form is not None

    def offer_check(self, form: PopoverForm, subject: str) -> None:
        if roll := self._page.roll_check:
            form.action(_("Roll a check"), lambda: roll(subject))

    def show(self, sheet: Character) -> None:
        self.sheet = sheet
        self._forget_house()
        if self._form:
            self._form.redraw()

    def close(self, keep: bool = True) -> None:
        form = self._form
        if not keep:
            self._form = None  # so that what its fields hand over goes nowhere
        if form:
            form.popover.finish(keep)

    def change(self, change: Change) -> None:
        """Whatever of the house's the sheet comes to name is copied onto it."""
        house = self.house

        def changed(before: Character) -> Character:
            after = following_edit(before, change(before))
            return embed(after, house) if _names(after) - _names(before) else after

        self._page.change(changed)

    def set(self, entry: Entry, value: Any) -> None:
        self.change(lambda sheet: entry.put(sheet, value))

    def form(
        self,
        anchor: QWidget,
        title: str,
        within: Entry = _WHOLE,
        spot: QRect | None = None,
        needs: Callable[[Character], bool] = lambda _sheet: True,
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
        add: Callable[[Character, Any], Character],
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
        self._forget_house()
        self._form = form
        form.popover.closed.connect(closed)
        return form

    def _forget_house(self) -> None:
        vars(self).pop("house", None)


def _names(sheet: Character) -> set[str]:
    return {*used_skills(sheet), *sheet.weapons, *sheet.spells, *(item.spell for item in sheet.items)}
