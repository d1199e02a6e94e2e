"""The print dialog. Reportlab and PDFium are loaded only when it is opened."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from coema_desktop.games import DEFAULT_GAME
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.referee import Played
from coema_desktop.rules.sheet import Sheet

if TYPE_CHECKING:
    from coema_desktop.play.desk import Desk
    from coema_desktop.ui.dialogs.printing.dialog import PrintDialog


def print_characters(
    parent: QWidget | None, characters: Sequence[Sheet], game: str = DEFAULT_GAME
) -> "PrintDialog":
    """One character, a party, or nobody for `game`'s blank sheet or table aid. Returns at once."""
    from coema_desktop.ui.dialogs.printing import dialog, jobs

    return dialog.open_dialog(parent, jobs.for_characters(characters, game))


def print_encounter(
    parent: QWidget | None, name: str, fight: AnyFight, entries: Sequence[Played], desk: "Desk | None" = None
) -> "PrintDialog":
    """The report, the field, the foes' cards or the party's sheets, as the fight stands. Returns at once."""
    from coema_desktop.play import pictures
    from coema_desktop.play.exchange.lineage import as_sent
    from coema_desktop.ui.dialogs.printing import dialog, jobs

    sent = partial(as_sent, desk) if desk else None
    load = partial(pictures.load, desk) if desk else None
    return dialog.open_dialog(parent, jobs.for_encounter(name, fight, entries, load, sent))
