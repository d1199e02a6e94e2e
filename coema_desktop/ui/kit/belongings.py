"""A figure's things, whole and broken. Each change is made at once."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QWidget

from coema_desktop.formats.scalars import clean_text
from coema_desktop.i18n import _
from coema_desktop.rules.breakage.inventory import things_of, with_own
from coema_desktop.rules.breakage.things import Thing
from coema_desktop.rules.breakage_tables import Tables
from coema_desktop.rules.sheet import Sheet
from coema_desktop.ui.kit.host import reporting
from coema_desktop.ui.kit.pager import Pager
from coema_desktop.ui.kit.thing_form import Change, ThingForm, state_of
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    ChoiceGroup,
    Dialog,
    EmptyState,
    Option,
    TextField,
    button,
    column,
    divider,
    row,
    scrolling,
)
from coema_desktop.words.breakage.names import location_name, substance_name, thing_name
from coema_desktop.words.speaker import refusing


class BelongingsDialog(Dialog):
    """Its owner performs each `edit`, and answers with `show_sheet`."""

    def __init__(
        self, parent: QWidget, sheet: Sheet, tables: Tables, edit: Callable[[Change], object]
    ) -> None:
        super().__init__(parent, _("The belongings of {name}").format(name=sheet.name), width=860)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._sheet, self._tables, self._edit = sheet, tables, edit
        self._things: list[Thing] = []
        self._list = ChoiceGroup(_("Belongings"), columns=1)
        self._new = TextField(_("Something else"), _("Something that the sheet does not list"))
        add = button(_("Add"), self._add, icon="plus")
        for each in (add, self.reject_button):  # Enter belongs to the field being typed in
            each.setAutoDefault(False)
            each.setDefault(False)
        self._form, self._detail = ThingForm(self._change), QStackedWidget()
        advice = _("Weapons, armour and items come from the sheet. Add anything else on the left.")
        self._detail.addWidget(EmptyState("shield", _("Nothing to break"), advice))
        self._detail.addWidget(self._form)
        self._scroller = scrolling(column(self._list, STRETCH, margins=(0, 0, 4, 0)))
        self._scroller.setMinimumHeight(px(360))
        left = column((self._scroller, 1), row((self._new, 1), add))
        self._pager = Pager(left, self._show_page)
        self.body.addLayout(row((left, 1), divider(vertical=True), (self._detail, 1), spacing=16), 1)
        self._list.chosen.connect(self._show_chosen)
        self._new.returnPressed.connect(self._add)
        self.show_sheet(sheet)

    def show_sheet(self, sheet: Sheet) -> None:
        self._sheet, self._things = sheet, things_of(sheet, self._tables)
        if self._things and all(thing.id != self._list.value() for thing in self._things):
            self._choose(min(self._things, key=lambda t: (not t.broken, not t.lost)).id)
        else:
            self._show_page()

    def done(self, result: int) -> None:
        if typing := self.focusWidget():
            typing.clearFocus()
        super().done(result)

    def _choose(self, id: str) -> None:
        if id in (ids := [thing.id for thing in self._things]):
            self._pager.turn_to(ids.index(id))
            self._show_page(id)

    def _show_page(self, chosen: str = "") -> None:
        page = [self._things[place] for place in self._pager.places(len(self._things))]
        self._list.set_options(Option(t.id, thing_name(t.id, self._sheet), self._summary(t)) for t in page)
        if page and (chosen or self._list.value() is None):
            self._list.set_value(chosen or page[0].id)
        self._show_chosen()

    def _summary(self, thing: Thing) -> str:
        where = (
            thing_name(thing.inside, self._sheet) if thing.inside else location_name(thing.location).lower()
        )
        return state_of(thing) or f"{substance_name(thing.material).lower()[:16]} · {where[:16]}"

    def _show_chosen(self) -> None:
        self._detail.setCurrentIndex(bool(self._things))
        for thing in self._things:
            if thing.id == self._list.value():
                self._form.show_thing(thing, self._things, self._sheet, self._tables)

    def _change(self, change: Change) -> None:
        def worded(sheet: Sheet) -> Sheet:
            with refusing():
                return change(sheet)

        with reporting(self):
            self._edit(worded)

    def _add(self) -> None:
        if name := clean_text(self._new.text()):
            self._change(partial(with_own, name=name))
            self._new.clear()
            self._choose(f"own:{name}")
