"""Lines of one's own in a character's history."""

from dataclasses import replace
from datetime import date

from coema_desktop.formats.scalars import clean_text
from coema_desktop.i18n import _
from coema_desktop.play import characters
from coema_desktop.play.desk import Desk
from coema_desktop.rules.history import Deed


def add_to_history(desk: Desk, id: int, text: str) -> None:
    if text := clean_text(text):
        line, label = Deed("note", date.today().isoformat(), {"text": text}), _("Add to the history")
        characters.edit(desk, id, lambda sheet: replace(sheet, history=(*sheet.history, line)), label)
