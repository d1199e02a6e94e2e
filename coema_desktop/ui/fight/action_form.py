"""The keys of any action as controls, made from their annotations."""

import types
from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from coema_desktop.i18n import _
from coema_desktop.rules.action import Action
from coema_desktop.rules.fields import LARGEST, LEFT_OPEN, is_left_open
from coema_desktop.rules.fight import AnyFight
from coema_desktop.ui.widgets import (
    Check,
    Combo,
    DecimalField,
    FlowLayout,
    Option,
    Spin,
    TextArea,
    TextField,
    captioned,
    column,
    holder,
    label,
    row,
)
from coema_desktop.words.corrections import key_name, value_names
from coema_desktop.words.numbers import number

COLUMNS = 3
_COMBATANTS = ("by", "on", "before", "protector")


class _Control(NamedTuple):
    widget: QWidget
    value: Callable[[], Any]
    wide: bool = False


def _kinds(hint: Any) -> list[Any]:
    """The alternatives of an annotation, without their notes."""
    if get_origin(hint) is Annotated:
        return _kinds(get_args(hint)[0])
    if get_origin(hint) in (Union, types.UnionType):
        return [kind for each in get_args(hint) for kind in _kinds(each)]
    return [hint]


class ActionForm(QWidget):
    changed = Signal()

    def __init__(self, fight: AnyFight, action: Any, owner: str = "") -> None:
        """`action` may also be a record within one, such as the parry of `owner`."""
        super().__init__()
        self._fight, self._original, self._owner = fight, action, owner
        self._hints = get_type_hints(type(action))
        self._defaults = {each.name: each.default for each in fields(action)}
        made = {key: self._make(key) for key in key_name if key in self._defaults}
        self._controls = {key: control for key, control in made.items() if control}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        place, ticks = 0, FlowLayout(spacing=14)
        for key, (widget, _value, wide) in self._controls.items():
            if isinstance(widget, Check):
                ticks.addWidget(widget)
                continue
            place += -place % COLUMNS if wide else 0
            span = COLUMNS if wide else 1
            grid.addLayout(captioned(key_name(key), widget), *divmod(place, COLUMNS), 1, span)
            place += span
        grid.addLayout(ticks, place // COLUMNS + 1, 0, 1, COLUMNS)
        for nth in range(COLUMNS):
            grid.setColumnStretch(nth, 1)

    def action(self) -> Any:
        """The very same one while nothing is changed."""
        changes = self._changes()
        return replace(self._original, **changes) if changes else self._original

    def was(self) -> list[str]:
        """What each changed key held."""
        return [f"{key_name(key).lower()} {self._tell(key)}" for key in self._changes()]

    def _changes(self) -> dict[str, Any]:
        values = {key: control.value() for key, control in self._controls.items()}
        old = {key: getattr(self._original, key) for key in values}
        return {k: v for k, v in values.items() if (v, is_left_open(v)) != (old[k], is_left_open(old[k]))}

    def _tell(self, key: str) -> str:
        value = getattr(self._original, key)
        names = self._names(key, self._original)
        if is_left_open(value) or isinstance(value, dict) or is_dataclass(value):
            return "—"
        if isinstance(value, bool):
            return _("yes") if value else _("no")
        values = value if isinstance(value, tuple) else (value,)
        told = (names.get(v) or (number(v) if isinstance(v, int | float) else v or "") for v in values)
        return ", ".join(told) or "—"

    def _names(self, key: str, action: Any) -> Mapping[Any, str]:
        if key in _COMBATANTS:
            return {id: combatant.name for id, combatant in self._fight.combatants.items()}
        by, on = (action.actor_id, action.target_ids) if isinstance(action, Action) else (self._owner, ())
        return value_names(self._fight, by, on, key)

    def _options(self, key: str, action: Any) -> list[Option]:
        kinds, names = _kinds(self._hints[key]), self._names(key, action)
        literals = [value for kind in kinds if get_origin(kind) is Literal for value in get_args(kind)]
        values = [*(literals or names)]
        if values and self._defaults[key] in (None, ""):
            values.insert(0, self._defaults[key])
        if values:
            values.append(getattr(self._original, key))
        return [Option(v, "—" if v in (None, "") else names.get(v, str(v))) for v in dict.fromkeys(values)]

    def _make(self, key: str) -> _Control | None:
        name, value, kinds = key_name(key), getattr(self._original, key), _kinds(self._hints[key])
        if bool in kinds:
            tick = Check(name, bool(value))
            tick.changed.connect(self.changed)
            return None if value is None else _Control(tick, tick.isChecked)
        if isinstance(value, dict):
            return self._table(name, value) if value else None
        if is_dataclass(value):
            return self._part(name, value)
        if get_origin(kinds[0]) is tuple:
            return self._several(key, value) if key in _COMBATANTS else self._point(name, value)
        if options := self._options(key, self._original):
            combo = Combo(name, options)
            combo.set_value(value)
            combo.chosen.connect(self._chosen)
            return _Control(combo, combo.value)
        if is_left_open(self._defaults[key]):
            open_field = self._number(name, None if is_left_open(value) else value, optional=True)
            return _Control(
                open_field, lambda: LEFT_OPEN if open_field.value() is None else open_field.value()
            )
        if kinds == [int]:
            return self._part(name, value, signed=key.endswith("modifier"))
        if int in kinds or float in kinds:
            field = self._number(name, value, optional=type(None) in kinds)
            return _Control(field, field.value)
        return self._text(name, value) if isinstance(value, str) else None

    def _part(self, name: str, value: Any, owner: str = "", signed: bool = False) -> _Control:
        """A whole number, a record, or several records."""
        if isinstance(value, int):
            spin = Spin(name, -LARGEST, LARGEST, signed=signed)
            spin.set_value(value)
            spin.setKeyboardTracking(True)
            spin.changed.connect(self.changed)
            return _Control(spin, spin.value)
        if isinstance(value, tuple):
            parts = [self._part(name, each, owner) for each in value]
            stack = holder(column(*(part.widget for part in parts)))
            return _Control(stack, lambda: tuple(part.value() for part in parts), wide=True)
        form = ActionForm(self._fight, value, owner)
        form.changed.connect(self.changed)
        return _Control(form, form.action, wide=True)

    def _table(self, name: str, table: dict[str, Any]) -> _Control:
        """By combatant, or by part of the body."""
        names = {**self._names("part", self._original), **self._names("by", self._original)}
        parts = {id: self._part(f"{name}: {names.get(id, id)}", value, id) for id, value in table.items()}
        lines = (
            column(label(names.get(id, id), "small_strong"), part.widget, spacing=2)
            for id, part in parts.items()
        )
        return _Control(
            holder(column(*lines)), lambda: {id: part.value() for id, part in parts.items()}, wide=True
        )

    def _text(self, name: str, value: str) -> _Control:
        if "\n" in value or len(value) > 60:
            area = TextArea(name)
            area.setPlainText(value)
            area.textChanged.connect(self.changed)
            return _Control(area, area.toPlainText, wide=True)
        line = TextField(name)
        line.setText(value)
        line.textEdited.connect(self.changed)
        return _Control(line, line.text)

    def _number(self, name: str, value: float | None, optional: bool = False) -> DecimalField:
        field = DecimalField(name, -LARGEST, LARGEST, optional=optional)
        field.set_value(value)
        field.setPlaceholderText(_("by the rules") if optional else "")
        field.textEdited.connect(self.changed)
        return field

    def _point(self, name: str, value: tuple[float, float] | None) -> _Control | None:
        if value is None:
            return None
        x, y = (self._number(f"{name} {axis}", each) for axis, each in zip("xy", value, strict=True))
        return _Control(holder(row(x, y, spacing=4)), lambda: (x.value(), y.value()))

    def _several(self, key: str, chosen: tuple[str, ...]) -> _Control:
        names, flow = self._names(key, self._original), FlowLayout(spacing=14)
        ticks = {id: Check(names.get(id, id), id in chosen) for id in (*chosen, *names)}
        for tick in ticks.values():
            tick.changed.connect(self.changed)
            flow.addWidget(tick)
        return _Control(
            holder(flow), lambda: tuple(id for id, t in ticks.items() if t.isChecked()), wide=True
        )

    def _chosen(self) -> None:
        """Another actor has other weapons, and another target other parts."""
        action = self.action()
        for key, control in self._controls.items():
            if isinstance(control.widget, Combo):
                control.widget.set_options(self._options(key, action))
        self.changed.emit()
