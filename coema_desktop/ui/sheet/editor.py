"""A CoeMa character's live sheet."""

from coema_desktop.ui.sheet.page import SheetPage


class SheetEditor(SheetPage):
    pass
