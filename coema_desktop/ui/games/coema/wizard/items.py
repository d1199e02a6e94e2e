"""What is carried besides weapons and armour."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.coema.items import Item
from coema_desktop.ui.games.coema.sheet.options import gear_combo, packed
from coema_desktop.ui.games.coema.wizard.page import Page, live_field, live_stepper
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import (
    STRETCH,
    Combo,
    DecimalField,
    Option,
    Panel,
    button,
    column,
    icon_button,
    label,
    row,
)
from coema_desktop.words.coema.names import item_kind_name

MOST_OF_A_KIND = 999


class _ItemRow(QWidget):
    def __init__(self, page: Page, place: int) -> None:
        super().__init__()
        self._page, self._place = page, place
        number = place + 1
        self.name = live_field(
            _("Item {number}").format(number=number), partial(self._set, "name"), _("What is it?")
        )
        kinds = (Option(kind, item_kind_name(kind)) for kind in ("plain", "ammunition"))
        self._kind = Combo(_("Kind of item {number}").format(number=number), kinds)
        self._kind.chosen.connect(partial(self._set, "kind"))
        self._kind.setFixedWidth(px(124))
        self._kg = DecimalField(_("Weight of item {number}").format(number=number))
        self._kg.changed.connect(partial(self._set, "kg"))
        self._kg.setFixedWidth(px(60))
        self._count = live_stepper(
            _("Count of item {number}").format(number=number), partial(self._set, "count")
        )
        self._count.set_range(1, MOST_OF_A_KIND)
        remove = icon_button("close", _("Remove item {number}").format(number=number), self._remove)
        row(
            (self.name, 1),
            self._kind,
            self._kg,
            label("kg ×", "muted"),
            self._count,
            remove,
            spacing=6,
            on=self,
        )

    def _set(self, field: str, value: Any) -> None:
        items = list(self._page.bench.sheet.items)
        if self._place < len(items):  # a removed row commits its field as it loses the focus
            items[self._place] = replace(items[self._place], **{field: value})
            self._page.edit(("item", self._place, field), items=tuple(items))

    def _remove(self) -> None:
        self.name.setFocus()  # a half-typed weight goes to its item before the rows move up
        items = self._page.bench.sheet.items
        self._page.edit(items=items[: self._place] + items[self._place + 1 :])

    def redraw(self, item: Item) -> None:
        self.name.set_text(item.name)
        self._kind.set_value(item.kind)
        self._kg.set_value(item.kg)
        self._count.set_value(item.count)


class ItemsCard(Panel):
    def __init__(self, page: Page) -> None:
        super().__init__("card")
        self._page = page
        self._rows: list[_ItemRow] = []
        self._list = column(spacing=4)
        self._empty = label(
            _("Clothes are free. Pick what else you carry, or add an item of your own."), "faint"
        )
        self._empty.setWordWrap(True)
        add = button(_("Add an item"), self._add, "link", icon="plus")
        self._catalogue = gear_combo()
        self._catalogue.setMinimumWidth(px(250))
        self._catalogue.chosen.connect(self._pack)
        column(
            row(label(_("Items"), "section"), STRETCH, self._catalogue, add),
            self._empty,
            self._list,
            margins=(14, 10),
            on=self,
        )

    def _pack(self, item: Item) -> None:
        self._catalogue.set_value(None)
        self._page.edit(items=packed(self._page.bench.sheet.items, item))

    def _add(self) -> None:
        self._page.edit(items=(*self._page.bench.sheet.items, Item("")))
        self._rows[-1].name.setFocus()

    def redraw(self, items: tuple[Item, ...]) -> None:
        while len(self._rows) > len(items):
            gone = self._rows.pop()
            self._list.removeWidget(gone)
            gone.hide()
            gone.deleteLater()
        while len(self._rows) < len(items):
            self._rows.append(_ItemRow(self._page, len(self._rows)))
            self._list.addWidget(self._rows[-1])
            self._rows[-1].show()
        for line, item in zip(self._rows, items, strict=True):
            line.redraw(item)
        self._empty.setVisible(not items)
