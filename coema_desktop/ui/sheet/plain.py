"""The sheet of a rule set that has no editor of its own: its values as its file holds them."""

from typing import Any

from coema_desktop.formats.documents import write_character
from coema_desktop.rules.registry import system_of
from coema_desktop.rules.sheet import Sheet
from coema_desktop.ui.host import Host
from coema_desktop.ui.sheet.page import Edit, SheetPage
from coema_desktop.ui.widgets import STRETCH, card, label
from coema_desktop.words.common import system_name

_SHOWN_ELSEWHERE = ("format", "version", "system", "name", "kind", "uid", "notes", "portrait")


class PlainSheet(SheetPage):
    def __init__(self, host: Host, edit: Edit) -> None:
        super().__init__(host, edit)
        self._system, self._values = label("", "muted"), label(wrap=True)
        self._system.setIndent(4)
        self.under_title.addWidget(self._system)
        self.body.addWidget(card(self._values, STRETCH))

    def show_sheet(self, sheet: Sheet) -> None:
        super().show_sheet(sheet)
        self._system.setText(system_name(system_of(sheet).id))
        values = {key: value for key, value in write_character(sheet).items() if key not in _SHOWN_ELSEWHERE}
        self._values.setText("\n".join(f"{key}: {_flat(value)}" for key, value in values.items()))


def _flat(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {_flat(inner)}" for key, inner in value.items())
    return " · ".join(map(_flat, value)) if isinstance(value, list) else str(value)
