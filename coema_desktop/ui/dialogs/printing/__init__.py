"""The print dialog. Each function opens it and returns at once; reportlab and PDFium are loaded only then."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.referee import Played
from coema_desktop.rules.sheet import Sheet

if TYPE_CHECKING:
    from coema_desktop.play.desk import Desk
    from coema_desktop.ui.dialogs.printing.dialog import PrintDialog


def print_sheets(parent: QWidget, desk: "Desk", ids: Sequence[int] = ()) -> "PrintDialog":
    """One character of the library, a party, or nobody for a blank sheet or a table aid."""
    from coema_desktop.ui.dialogs.printing import dialog, jobs

    return dialog.open_dialog(parent, jobs.for_records(desk, ids), desk)


def print_creatures(parent: QWidget, desk: "Desk", creatures: Sequence[Sheet]) -> "PrintDialog":
    from coema_desktop.ui.dialogs.printing import dialog, jobs

    return dialog.open_dialog(parent, jobs.for_creatures(creatures), desk)


def print_encounter(
    parent: QWidget, name: str, fight: AnyFight, entries: Sequence[Played], desk: "Desk"
) -> "PrintDialog":
    """The report, the field, the foes' cards or the party's sheets, as the fight stands."""
    from coema_desktop.ui.dialogs.printing import dialog, jobs

    return dialog.open_dialog(parent, jobs.for_encounter(desk, name, fight, entries), desk)
