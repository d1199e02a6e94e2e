"""What a game gives to the printed pages. Its `sheets/<id>/game.py` has a `GAME` of this kind."""

from collections.abc import Callable
from typing import Any, NamedTuple

from coema_desktop.games import load
from coema_desktop.rules.registry import system_of
from coema_desktop.rules.sheet import Sheet
from coema_desktop.sheets.booklet import Booklet
from coema_desktop.sheets.flow import Block


class Layout(NamedTuple):
    add_sheet: Callable[[Booklet, Any], None]
    card: Callable[[Booklet, Any, float], list[Block]]  # the inside of a foe card of this width
    state: Callable[[Any], str]  # wounds and the like, for a report
    card_key: str = ""  # how to read its cards, for the foot of their page
    add_blank_sheet: Callable[[Booklet], None] | None = None
    add_table_aid: Callable[[Booklet], None] | None = None


def layout_for(game: str) -> Layout:
    found: Layout = load(game, "sheets")
    return found


def layout_of(sheet: Sheet) -> Layout:
    return layout_for(system_of(sheet).id)
