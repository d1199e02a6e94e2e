"""The values of a form's controls as JSON, and the way to enter them again."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QAbstractButton, QWidget

from coema_desktop.ui.widgets import Combo, Spin, TextField

# A list may put the numbers back to their start, and a tick may bring up a further field.
_ORDER = (Combo, Spin, QAbstractButton, Spin, TextField)


def values_of(form: QWidget) -> dict[str, Any]:
    return {key: _value(control) for kind in _ORDER for key, control in _controls(form, kind).items()}


def enter_values(form: QWidget, values: Mapping[str, Any]) -> None:
    """As the user would, so that the form answers each change."""
    for kind in _ORDER:
        for key, control in _controls(form, kind).items():
            now = _value(control)
            value = values.get(key, now)
            if type(value) is not type(now) or value == now:
                continue
            if isinstance(control, Combo) and 0 <= value < control.count():
                control.setCurrentIndex(value)
                control.chosen.emit(control.value())
            elif isinstance(control, Spin):
                control.setValue(value)
            elif isinstance(control, TextField):
                control.setText(value)
            elif isinstance(control, QAbstractButton):
                control.click()


def _controls(form: QWidget, kind: type[QWidget]) -> dict[str, Any]:
    """Those in view, by name. Of the buttons, only those that hold a choice."""
    found, seen = {}, Counter[str]()
    for control in form.findChildren(kind):
        if control.isVisibleTo(form) and (not isinstance(control, QAbstractButton) or control.isCheckable()):
            name = f"{kind.__name__} {control.accessibleName()}"
            seen[name] += 1
            found[f"{name} {seen[name]}"] = control
    return found


def _value(control: Combo | Spin | TextField | QAbstractButton) -> Any:
    if isinstance(control, Combo):
        return control.currentIndex()
    if isinstance(control, Spin):
        return control.value()
    return control.text() if isinstance(control, TextField) else control.isChecked()
