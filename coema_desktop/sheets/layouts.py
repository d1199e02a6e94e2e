"""How each rule set's sheets are printed. Another rule set needs only its entry here."""

from collections.abc import Callable
from typing import Any, NamedTuple

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.sheet import Sheet
from coema_desktop.sheets.booklet import Booklet
from coema_desktop.sheets.coema.card import card, state
from coema_desktop.sheets.coema.sheet import add_sheet
from coema_desktop.sheets.flow import Block


class Layout(NamedTuple):
    add_sheet: Callable[[Booklet, Any], None]
    card: Callable[[Booklet, Any, float], list[Block]]  # the inside of a foe card of this width
    state: Callable[[Any], str]  # wounds and the like, for a report


LAYOUTS: dict[type[Sheet], Layout] = {Character: Layout(add_sheet, card, state)}


def layout_of(sheet: Sheet) -> Layout:
    if type(sheet) not in LAYOUTS:
        raise UserError(
            _("“{name}” belongs to a rule set that has no printed sheet.").format(name=sheet.name)
        )
    return LAYOUTS[type(sheet)]
