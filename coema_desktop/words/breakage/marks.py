"""How a sheet tells what is broken or worn. With nothing to tell, there is not a word."""

from coema_desktop.i18n import _
from coema_desktop.rules.sheet import Sheet
from coema_desktop.words.breakage.names import thing_name


def damage_lines(sheet: Sheet) -> list[tuple[str, str]]:
    """Each is a heading and its list."""
    broken, worn = [], []
    for note in sheet.belongings:
        name = thing_name(note.id, sheet)
        if note.broken:
            broken.append(name if note.broken == 1 else f"{name} ×\xa0{note.broken}")
        if note.lost:
            worn.append(_("{thing}, points lost: {points}").format(thing=name, points=note.lost))
        if note.dull:
            worn.append(_("{thing}, edge lost").format(thing=name))
    lists = ((_("In pieces"), broken), (_("Worn down"), worn))
    return [(heading, " · ".join(names)) for heading, names in lists if names]
