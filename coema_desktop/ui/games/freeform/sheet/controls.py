"""The control for each kind of field."""

from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QSizePolicy, QSpinBox, QWidget

from coema_desktop.ui.theme import px
from coema_desktop.ui.widgets import Check, Combo, DecimalField, Option, Spin, TextField, set_tooltip
from coema_desktop.words.freeform.forms import Field

NUMBER_WIDTH = 72
Take = Callable[[Callable[[], Any]], None]  # it is given the way to the value, which may refuse


class Control(NamedTuple):
    widget: QWidget
    show: Callable[[Field, Any], None]


def control_for(field: Field, take: Take) -> Control:
    if field.kind in ("choice", "open"):
        made = _combo(field, take)
    elif field.kind == "flag":
        check = Check(field.label)
        check.changed.connect(lambda on: take(lambda: on))
        made = Control(check, lambda _field, value: check.setChecked(value))
    elif field.kind == "text":
        text = TextField(field.label, "" if field.read is str else field.hint)
        text.committed.connect(lambda typed: take(lambda: field.read(typed)))
        made = Control(text, lambda _field, value: text.set_text(field.write(value)))
    else:
        made = _number(field, take)
    if field.kind in ("text", "choice", "open"):
        made.widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    set_tooltip(made.widget, field.hint)
    return made


def _number(field: Field, take: Take) -> Control:
    made: Spin | DecimalField
    if field.kind == "decimal":
        made = DecimalField(field.label, field.low, field.high)
    else:
        made = Spin(field.label, field.low, field.high, signed=field.kind == "signed")
        made.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
    made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    made.setFixedWidth(px(NUMBER_WIDTH))
    made.changed.connect(lambda value: take(lambda: value))

    def show(present: Field, value: Any) -> None:
        if isinstance(made, Spin):  # a file may hold more than is usually typed
            made.set_range(min(present.low, value), max(present.high, value))
        made.set_value(value)

    return Control(made, show)


def _combo(field: Field, take: Take) -> Control:
    combo, values = Combo(field.label), dict[str, Any]()
    combo.chosen.connect(lambda value: take(lambda: value))

    def typed() -> None:
        if (line := combo.lineEdit()) and line.isModified():
            line.setModified(False)
            text = line.text().strip()
            take(lambda: values.get(text.casefold(), text))

    def show(present: Field, value: Any) -> None:
        choices = dict(present.choices)
        choices.setdefault(value, str(value))
        values.update({text.casefold(): each for each, text in choices.items()})
        line = combo.lineEdit()
        if not (line and line.hasFocus() and line.isModified()):
            combo.set_options([Option(each, text) for each, text in choices.items()], value)
            if line:
                # What stands for no choice is a hint, so that typing does not land inside it.
                line.setPlaceholderText(choices.get("", ""))
                line.setText(choices[value] if value else "")
                line.setCursorPosition(0)

    if field.kind == "open":
        combo.setEditable(True)
        combo.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        if line := combo.lineEdit():
            line.setAccessibleName(field.label)
            line.editingFinished.connect(typed)
    return Control(combo, show)
