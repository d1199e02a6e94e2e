"""What can be done to the library's characters."""

import re
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from coema_desktop.i18n import _
from coema_desktop.play.desk import Desk
from coema_desktop.play.operation import CHARACTER
from coema_desktop.play.stored_sheets import add_sheet, owner_of, sheet_of, write_sheet
from coema_desktop.rules.sheet import Sheet

if TYPE_CHECKING:
    from coema_desktop.storage.tables import Record


def load(desk: Desk, id: int) -> Sheet:
    return sheet_of(desk.glance(id))


def create(desk: Desk, sheet: Sheet, type: str = CHARACTER) -> int:
    with desk.operation(_("Create “{name}”").format(name=sheet.name)) as operation:
        return add_sheet(operation, replace(sheet, uid=""), type).id


def edit(desk: Desk, id: int, change: Callable[[Any], Sheet], label: str = "", merge: object = None) -> None:
    """`change` gets the sheet as it is under the write lock, so no other window's work is overwritten."""
    from coema_desktop.play.adventures import diary  # showing a sheet needs no adventure

    label = label or _("Edit “{name}”").format(name=desk.record(id).name)
    with desk.operation(label, merge) as operation:
        record = operation.get(id)
        before = sheet_of(record)
        after = change(before)
        write_sheet(operation, record, after)
        diary.follow_edit(operation, record, before, after)


def duplicate(desk: Desk, id: int) -> int:
    record = desk.record(id)
    name = unused_name(record.name, {row.name for row in desk.rows(record.type)})
    return create(desk, replace(sheet_of(record), name=name), record.type)


def fight_of(desk: Desk, id: int) -> "Record | None":
    if desk.glance(id).owner_id is None:
        return None
    with desk.reading() as operation:
        return owner_of(operation, operation.get(id))


def unnumbered(name: str) -> str:
    return re.sub(r" \d{1,6}$", "", name)


def unused_name(name: str, taken: Collection[str], numbered: bool = False) -> str:
    """“Guardia 4” after “Guardia 3”, even if “Guardia 2” has gone."""
    stem = unnumbered(name)
    matches = [m for other in taken if (m := re.fullmatch(rf"{re.escape(stem)}(?: (\d{{1,6}}))?", other))]
    if not numbered and name not in taken and (name != stem or not matches):
        return name
    return f"{stem} {max((int(match[1] or 1) for match in matches), default=0) + 1}"
