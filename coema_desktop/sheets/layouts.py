"""How each rule set's sheets are printed. All but CoeMa's are laid out from their forms."""

from collections.abc import Callable
from typing import Any, NamedTuple

from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.sheet import Sheet
from coema_desktop.sheets.booklet import Booklet
from coema_desktop.sheets.coema.card import card, state
from coema_desktop.sheets.coema.sheet import add_sheet
from coema_desktop.sheets.flow import Block
from coema_desktop.sheets.freeform import sheet as typed
from coema_desktop.words.freeform import health


class Layout(NamedTuple):
    add_sheet: Callable[[Booklet, Any], None]
    card: Callable[[Booklet, Any, float], list[Block]]  # the inside of a foe card of this width
    state: Callable[[Any], str]  # wounds and the like, for a report


_TYPED = Layout(typed.add_sheet, typed.card, health)
_COEMA = Layout(add_sheet, card, state)


def layout_of(sheet: Sheet) -> Layout:
    return _COEMA if isinstance(sheet, Character) else _TYPED
