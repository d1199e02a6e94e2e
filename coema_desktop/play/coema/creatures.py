"""CoeMa's own bestiary."""

import json
from dataclasses import replace
from functools import cache

from coema_desktop.formats.codec import Reading
from coema_desktop.i18n import speaking
from coema_desktop.locator import resource
from coema_desktop.play.game import Creature
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.system import COEMA
from coema_desktop.words.coema.catalogue.creatures import creature_words, item_name


@cache
def catalogue(code: str) -> dict[str, Creature]:
    found = {}
    with speaking(code):
        words = creature_words()
        for entry in json.loads(resource("catalogues", "bestiary.json").read_bytes()):
            family = entry.pop("group")
            sheet = Reading(COEMA).read(Character, entry)
            name, notes = words[sheet.name]
            items = tuple(replace(item, name=item_name(item.name)) for item in sheet.items)
            found[sheet.name] = Creature(
                family, replace(sheet, name=name, notes=notes, kind="npc", items=items)
            )
    return found
