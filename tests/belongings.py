"""Somebody with things to break."""

from coema_desktop.rules.breakage.inventory import destroyed, things_of
from coema_desktop.rules.breakage_tables import Tables
from coema_desktop.rules.coema.items import Item
from tests.table import diper

PACK = (
    Item("Zaino", 1),
    Item("Corda", 1.5),
    Item("Lanterna", 1),
    Item("Sonno", kind="scroll", spell="sleep"),
    Item("Cura", 0.2, 2, "potion", "healing"),
    Item("Frecce", 0.05, 20, "ammunition"),
    Item("Anello", kind="magic", bonuses={"stealth": 2}),
)


def laden(**changes):
    """SiR Diper with a sword, a dagger, a bow, a wooden shield, leather on the torso and a full pack."""
    return diper(**({"items": PACK, "weapons": ("sword", "dagger", "bow")} | changes))


def things(sheet, tables=None):
    return {thing.id: thing for thing in things_of(sheet, tables or Tables())}


def having_broken(sheet, *ids):
    for id in ids:
        sheet = destroyed(sheet, things(sheet)[id])
    return sheet
