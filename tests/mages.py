"""Mages, and what they carry, for the tests."""

from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.spells import RING, SPELLS
from tests.table import ilaria


def mage(**changes):
    """Spellcasting 9, VOL 10, INT 9, and all ten spells."""
    return ilaria(**{"name": "Ilaria", "realms": RING, "spells": tuple(SPELLS)} | changes)


def summoner(**changes):
    """Spellcasting 14, from a start of 9."""
    return mage(**{"advances": {"spellcasting": 5}, "initiated": True} | changes)


def moz(**changes):
    scores = {"FOR": 8, "COS": 6, "PRO": 4, "INT": 3, "VOL": 4}
    return Character(**{"name": "Moz", "kind": "npc", "characteristics": scores} | changes)


def scroll(spell, **changes):
    return Item(**{"name": f"Scroll of {spell}", "kind": "scroll", "spell": spell} | changes)


def potion(spell="healing", **changes):
    return Item(**{"name": f"Potion of {spell}", "kind": "potion", "spell": spell} | changes)


WILFUL_RING = Item("Ring of Orm", kind="magic", will=9)
