"""How each rule set's sheets appear in the library. One with a freely typed sheet needs no line here."""

from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple

from coema_desktop.play.stored_sheets import sheet_of
from coema_desktop.rules.body import PARTS
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.registry import system_of
from coema_desktop.storage.tables import Record
from coema_desktop.ui.games.coema.body import body_view
from coema_desktop.ui.games.coema.sheet.editor import SheetEditor
from coema_desktop.ui.kit.host import Host
from coema_desktop.ui.kit.sheet_page import Edit, SheetPage
from coema_desktop.ui.widgets.rows import RowContent
from coema_desktop.ui.widgets.silhouette import BodyView
from coema_desktop.words.coema.names import status_name
from coema_desktop.words.common import system_name
from coema_desktop.words.naming import dotted


class Look(NamedTuple):
    editor: Callable[[Host, Edit], SheetPage]
    row: Callable[[Any], RowContent]


def _coema_row(sheet: Character) -> RowContent:
    figure = Figure.of(sheet)
    status = "" if figure.status == "able" else status_name(figure.status)
    return RowContent(
        detail=dotted(status, sheet.profession.name, sheet.profile.race),
        aside=f"{sum(map(figure.points, PARTS))}/{sum(sheet.hit_points.values())}",
        tone="hurt" if status or figure.is_hurt(*PARTS) else "muted",
        picture=body_view(figure),
        dimmed=figure.status == "dead",
    )


def _typed_row(sheet: Any) -> RowContent:
    from coema_desktop.words import freeform

    status = "" if sheet.status == "able" else freeform.status_name(sheet.status)
    return RowContent(
        detail=dotted(status, system_name(system_of(sheet).id)),
        aside=f"{sheet.left}/{sheet.hp}",
        tone="hurt" if sheet.is_hurt else "muted",
        picture=BodyView(),
        dimmed=sheet.dead,
    )


def _typed_look(folder: str, editor: str) -> Look:
    def make(host: Host, edit: Edit) -> SheetPage:
        page: SheetPage = getattr(import_module(f"coema_desktop.ui.{folder}.editor"), editor)(host, edit)
        return page

    return Look(make, _typed_row)


LOOKS = {
    "coema": Look(SheetEditor, _coema_row),
    "rolemaster": _typed_look("games.rolemaster", "RolemasterEditor"),
}
_TYPED = _typed_look("games.freeform.sheet", "FreeformEditor")


def look_of(system: str) -> Look:
    return LOOKS.get(system, _TYPED)


def sheet_row(record: Record) -> RowContent:
    sheet = sheet_of(record)
    return look_of(system_of(sheet).id).row(sheet)
