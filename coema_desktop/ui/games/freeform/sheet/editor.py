"""A freeform sheet: every value is a field, saved as it is left."""

import textwrap
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QApplication, QLineEdit, QSizePolicy, QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.freeform.by_hand import with_changes_noted
from coema_desktop.rules.freeform.character import FreeformSheet
from coema_desktop.rules.registry import system_of
from coema_desktop.rules.sheet import Sheet
from coema_desktop.ui.games.freeform.sheet.controls import control_for
from coema_desktop.ui.games.freeform.sheet.listing import ListingCard
from coema_desktop.ui.kit.editing.portrait import Portrait
from coema_desktop.ui.kit.editing.sheet import SheetEditing
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.kit.sheet_page import Change, Edit, SheetPage
from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import Check, Chip, ElidedLabel, Meter, Panel, column, label, row, set_tooltip
from coema_desktop.words.common import system_name
from coema_desktop.words.freeform import afflictions, status_name
from coema_desktop.words.freeform.forms import Box, Field, SheetDescription, Total, form_of
from coema_desktop.words.naming import dotted


class _Tile(Panel):
    def __init__(self, box: Box, change: Callable[[Change], object], beside: QWidget | None) -> None:
        super().__init__("card")
        self._box = box
        self._control = control_for(box.field, lambda value: self._set(change, value))
        self._note = label("", "faint", wrap=True)
        self._note.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._note.setFixedHeight(2 * self._note.fontMetrics().lineSpacing())
        caption, number = ElidedLabel(box.field.label, "caption"), self._control.widget
        number.setProperty("role", "strong")
        line = row((number, 0), (beside or self._note, 1))
        line.addStrut(self._note.height())
        stack = column(caption, line, spacing=4, margins=(12, 8), on=self)
        stack.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_box(self, box: Box) -> None:
        self._box = box
        self._control.show(box.field, box.value)
        self._note.setText(box.note)

    def _set(self, change: Callable[[Change], object], value: Callable[[], Any]) -> None:
        change(lambda sheet: self._box.put(sheet, value()))


class _TotalTile(Panel):
    def __init__(self, total: Total) -> None:
        super().__init__("card")
        self.value = label("", "section")
        figure = row((self.value, 0), (ElidedLabel(total.note, "faint"), 1))
        column(ElidedLabel(total.label, "caption"), (figure, 1), spacing=4, margins=(12, 8), on=self)
        self.setToolTip(total.note)
        self.setAccessibleName(total.label)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)


class FreeformEditor(SheetPage):
    def __init__(self, host: Host, edit: Edit) -> None:
        super().__init__(host, edit)
        self._editing = SheetEditing[FreeformSheet](self)
        self._portrait, self._state = Portrait(self._editing), Chip("", "hurt")
        self._system, self._npc = label("", "muted"), Check(_("Non-player character"))
        self._dead = Check(_("Dead"))
        self._npc.changed.connect(lambda npc: self._change(partial(replace, kind="npc" if npc else "pc")))
        self._dead.changed.connect(lambda dead: self._change(partial(replace, dead=dead)))
        self._system.setIndent(4)
        self.header.insertWidget(0, self._portrait)
        self.title.addWidget(self._state)
        self.under_title.addLayout(row(self._system, self._npc, self._dead, spacing=16))
        self._meter = Meter(_("Hit points"))
        self._strips = (row(spacing=8), row(spacing=8), row(spacing=8))
        self._lists = column(spacing=12)
        self._tiles: dict[str, _Tile] = {}
        self._totals: list[_TotalTile] = []
        self._cards: list[ListingCard] = []
        self.body.addLayout(column(*self._strips, 4, self._lists))
        self.body.addStretch()
        self._state.hide()

    def form(self, sheet: FreeformSheet) -> SheetDescription:
        return form_of(sheet)

    def show_sheet(self, sheet: Sheet) -> None:
        assert isinstance(sheet, FreeformSheet)
        super().show_sheet(sheet)
        form, system = self.form(sheet), system_of(sheet)
        self._editing.show(sheet)
        self._portrait.show_sheet(sheet)
        self._system.setText(system_name(system.id))
        self._npc.setChecked(sheet.kind == "npc")
        self._dead.setChecked(sheet.dead)
        self._dead.setVisible(sheet.status != "able")
        state = dotted("" if sheet.status == "able" else status_name(sheet.status), *afflictions(sheet))
        self._state.setText(textwrap.shorten(state, 48, placeholder="…"))
        set_tooltip(self._state, state)
        self._state.setVisible(bool(state))
        self._meter.set_value(sheet.left, sheet.hp, "hurt" if sheet.is_hurt else "pip")
        main = [each for each in form.numbers if not each.field.minor]
        minor = [each for each in form.numbers if each.field.minor]
        grown = self._show_tiles([*_hit_points(sheet), *main], list(form.scores), minor)
        self._show_totals(sheet, form)
        if self._show_lists(sheet, form) or grown:
            self.order_tabs()

    def redraw(self) -> None:
        if self._shown:
            self.show_sheet(self._shown)

    def commit(self) -> None:
        self._editing.close()
        if (typing := QApplication.focusWidget()) and self.scroller.isAncestorOf(typing):
            typing.clearFocus()
        super().commit()

    def forget(self) -> None:
        super().forget()
        self._editing.close(keep=False)
        for line in self.findChildren(QLineEdit):
            line.setModified(False)

    def sizeHint(self) -> QSize:
        return QSize(px(1000), px(600))

    def _change(self, change: Change) -> None:
        """A change that is refused, or that changes nothing, must not stay in its field."""
        self.change(lambda before: with_changes_noted(before, change(before), date.today().isoformat()))
        self.redraw()

    def _show_tiles(self, *strips: list[Box]) -> bool:
        before, shown = len(self._tiles), set()
        for strip, boxes in zip(self._strips, strips, strict=True):
            for box in boxes:
                if box.field.key not in self._tiles:
                    meter = self._meter if box.field.key == "left" else None
                    self._tiles[box.field.key] = _Tile(box, self._change, meter)
                    strip.addWidget(self._tiles[box.field.key], 1)
                self._tiles[box.field.key].show_box(box)
                shown.add(box.field.key)
        for key, tile in self._tiles.items():
            tile.setVisible(key in shown)
        return len(self._tiles) > before

    def _show_totals(self, sheet: FreeformSheet, form: SheetDescription) -> None:
        for total in form.totals[len(self._totals) :]:
            self._totals.append(_TotalTile(total))
            self._strips[1].addWidget(self._totals[-1], 1)
        for tile, total in zip(self._totals, form.totals, strict=True):
            tile.value.setText(total.of(sheet))

    def _show_lists(self, sheet: FreeformSheet, form: SheetDescription) -> bool:
        if not self._cards:
            line = None
            for listing in form.listings:
                self._cards.append(ListingCard(listing, self._change))
                self._cards[-1].setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
                if listing.wide or line is None or line.count() == 2:
                    self._lists.addLayout(line := row(spacing=12))
                line.addWidget(self._cards[-1], 1)
                line = None if listing.wide else line
        pairs = zip(self._cards, form.listings, strict=True)
        grown = [card.show_rows(listing, listing.get(sheet)) for card, listing in pairs]
        for card in self._cards:
            card.show_totals(sheet)
        return any(grown)


def _hit_points(sheet: FreeformSheet) -> list[Box]:
    def put_left(old: FreeformSheet, left: int) -> FreeformSheet:
        return replace(old, lost=max(0, old.hp - left), dead=old.dead and not left)

    return [
        Box(Field("left", _("HP left"), high=sheet.hp), sheet.left, put_left),
        Box(
            Field("hp", _("Hit points")),
            sheet.hp,
            lambda old, hp: replace(old, hp=hp, lost=min(old.lost, hp)),
        ),
    ]
