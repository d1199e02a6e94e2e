"""What one thing is made of, where it is, and the state that it is in."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout, QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.breakage.inventory import destroyed, discarded, holders_for, noting, repaired
from coema_desktop.rules.breakage.things import XP_PER_BONUS, Thing
from coema_desktop.rules.breakage_tables import HARMS, MOST_POINTS, Tables
from coema_desktop.rules.fields import LARGEST
from coema_desktop.rules.sheet import Sheet
from coema_desktop.ui.widgets import (
    STRETCH,
    Check,
    Chip,
    Combo,
    ElidedLabel,
    Option,
    Spin,
    button,
    column,
    holder,
    label,
    options_of,
    row,
    with_caption,
)
from coema_desktop.words.breakage.names import (
    armour_kind_name,
    container_name,
    harm_name,
    location_name,
    substance_name,
    thing_name,
)
from coema_desktop.words.numbers import signed

Change = Callable[[Any], Sheet]


def state_of(thing: Thing) -> str:
    if thing.broken:
        return _("In pieces: {count}").format(count=thing.broken) if thing.count else _("In pieces")
    return f"{thing.points_left}/{thing.points}" if thing.points else ""


class ThingForm(QWidget):
    _thing: Thing

    def __init__(self, change: Callable[[Change], None]) -> None:
        super().__init__()
        self._change = change
        self._name, self._state = ElidedLabel("", "section"), Chip("", "hurt")
        self._material, self._where = Combo(_("Material")), Combo(_("Where it is kept"))
        self._container, self._xp = Combo(_("As a container")), Spin(_("Magic value (xp)"), 0, LARGEST)
        self._points, self._left = (
            Spin(name, 0, MOST_POINTS) for name in (_("Armour points"), _("Points left"))
        )
        self._xp.setSingleStep(XP_PER_BONUS)
        self._dull = Check(_("A fine weapon that has lost its edge (−2)"))
        self._saves = label("", "small", "muted", wrap=True)
        self._repair = button(_("Repair"), partial(self._apply, repaired))
        self._break = button(_("Break it"), lambda: change(partial(destroyed, thing=self._thing)))
        self._discard = button(_("Throw away"), partial(self._apply, discarded), "danger")
        grid = QGridLayout()
        grid.setSpacing(12)
        fields = (self._material, self._where, self._container, self._xp, self._points, self._left)
        for place, control in enumerate(fields):
            grid.addWidget(holder(with_caption(control)), *divmod(place, 2))
            grid.setColumnStretch(place % 2, 1)
        buttons = row(self._repair, self._break, STRETCH, self._discard)
        column(
            row((self._name, 1), self._state),
            grid,
            self._dull,
            self._saves,
            STRETCH,
            buttons,
            spacing=12,
            on=self,
        )
        for each in (self._repair, self._break, self._discard):
            each.setAutoDefault(False)
        self._material.chosen.connect(lambda name: self._note(material=name))
        self._where.chosen.connect(self._move)
        self._container.chosen.connect(lambda kind: self._note(container=kind))
        self._xp.changed.connect(lambda xp: self._note(xp=xp))
        self._points.changed.connect(lambda points: self._note(points=points, lost=0))
        self._left.changed.connect(lambda left: self._note(lost=self._thing.points - left))
        self._dull.changed.connect(lambda dull: self._note(dull=dull))

    def show_thing(self, thing: Thing, things: list[Thing], sheet: Sheet, tables: Tables) -> None:
        self._thing, armour = thing, thing.kind == "armour"
        self._name.setText(thing_name(thing.id, sheet))
        self._state.setText(state_of(thing))
        self._state.setVisible(bool(thing.broken))
        rows = [each.name for each in (tables.armours if armour else tables.materials)]
        names = armour_kind_name if armour else substance_name
        self._material.set_options(options_of(names, (*rows, thing.material)), thing.material)
        holders = [
            Option(each.id, _("Inside: {container}").format(container=thing_name(each.id, sheet)))
            for each in holders_for(thing, things)
        ]
        self._where.set_options([*options_of(location_name), *holders], thing.inside or thing.location)
        kinds = filter(None, (*(each.name for each in tables.containers), thing.container))
        self._container.set_options([Option("", "–"), *options_of(container_name, kinds)], thing.container)
        self._xp.set_value(thing.xp)
        self._points.set_range(int(armour), MOST_POINTS)
        self._points.set_value(thing.points)
        self._left.set_range(min(1, thing.points_left), thing.points)
        self._left.set_value(thing.points_left)
        self._dull.setChecked(thing.dull)
        self._dull.setVisible(thing.kind in ("weapon", "own"))
        self._where.setEnabled(not armour)
        self._container.setEnabled(thing.kind in ("item", "own") and not thing.points)
        self._points.setEnabled(thing.kind != "weapon" and not thing.container)
        self._left.setEnabled(bool(thing.points_left))
        self._saves.setText(_saves(thing, tables))
        self._repair.setEnabled(bool(thing.broken or thing.lost or thing.dull))
        self._break.setEnabled(bool(thing.count))
        self._discard.setEnabled(bool(thing.broken) or thing.kind == "own")

    def _apply(self, change: Callable[[Any, str], Sheet]) -> None:
        self._change(lambda sheet: change(sheet, self._thing.id))

    def _note(self, **changes: Any) -> None:
        self._apply(partial(noting, **changes))

    def _move(self, to: str) -> None:
        if to in location_name:
            self._note(location=to, inside="")
        else:
            self._note(inside=to)


def _saves(thing: Thing, tables: Tables) -> str:
    material = tables.material(tables.substance(thing.kind, thing.material))
    goals = (f"{harm_name(harm).lower()}\xa0{material.goal(harm) or '–'}" for harm in HARMS)
    lines = [_("Its saves need: {goals}").format(goals=", ".join(goals))]
    if thing.magic_bonus:
        lines.append(f"{_('Magic')} {signed(thing.magic_bonus)}")
    return "\n".join(lines)
