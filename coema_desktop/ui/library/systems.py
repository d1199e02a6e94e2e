"""How each rule set's sheets appear in the library. A new one takes a line in `LOOKS`."""

from collections.abc import Callable
from typing import Any, NamedTuple

from coema_desktop.play.stored_sheets import sheet_of
from coema_desktop.rules.coema.body import PARTS
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.registry import system_of
from coema_desktop.rules.sheet import Sheet
from coema_desktop.storage.tables import Record
from coema_desktop.ui.host import Host
from coema_desktop.ui.library.rows import RowContent
from coema_desktop.ui.sheet.editor import SheetEditor
from coema_desktop.ui.sheet.page import Edit, SheetPage
from coema_desktop.ui.sheet.plain import PlainSheet
from coema_desktop.ui.widgets.silhouette import body_view
from coema_desktop.words.coema.names import status_name
from coema_desktop.words.common import system_name


class Look(NamedTuple):
    editor: Callable[[Host, Edit], SheetPage]
    row: Callable[[Any], RowContent]


def _coema_row(sheet: Character) -> RowContent:
    figure = Figure.of(sheet)
    status = "" if figure.status == "able" else status_name(figure.status)
    return RowContent(
        detail=" · ".join(filter(None, (status, sheet.profession.name, sheet.profile.race))),
        aside=f"{sum(map(figure.points, PARTS))}/{sum(sheet.hit_points.values())}",
        tone="hurt" if status or figure.is_hurt(*PARTS) else "muted",
        body=body_view(figure),
        dimmed=figure.status == "dead",
    )


def _plain_row(sheet: Sheet) -> RowContent:
    return RowContent(system_name(system_of(sheet).id))


LOOKS = {"coema": Look(SheetEditor, _coema_row)}
_PLAIN = Look(PlainSheet, _plain_row)


def look_of(system: str) -> Look:
    return LOOKS.get(system, _PLAIN)


def sheet_row(record: Record) -> RowContent:
    sheet = sheet_of(record)
    return look_of(system_of(sheet).id).row(sheet)
