"""What lists say of a sheet, in the words of its game."""

from coema_desktop.rules.registry import system_of
from coema_desktop.rules.sheet import Sheet
from coema_desktop.ui.kit.game import ui_of
from coema_desktop.ui.kit.rows import RowContent


def sheet_facts(sheet: Sheet) -> RowContent:
    return ui_of(system_of(sheet).id).sheet_facts(sheet)


def sheet_row(sheet: Sheet) -> RowContent:
    return ui_of(system_of(sheet).id).sheet_row(sheet)
