"""Newcomers to a fight: their names, ids and places on the field."""

import re
from collections.abc import Container, Sequence
from dataclasses import replace
from typing import NamedTuple

from coema_desktop.errors import UserError
from coema_desktop.formats.documents import without_portrait
from coema_desktop.i18n import _
from coema_desktop.play import characters
from coema_desktop.play.custody import Links
from coema_desktop.play.fight_sheets import for_fight
from coema_desktop.play.operation import searchable
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.formations import places_for
from coema_desktop.rules.master import Entrant, Join
from coema_desktop.rules.reach import has_field
from coema_desktop.rules.sheet import Sheet


class Arrival(NamedTuple):
    sheet: Sheet
    side: str
    copies: int = 1
    character: int | None = None  # the library character whose sheet is to follow the fight
    hidden: bool = False
    real_dice: bool = False


def join_for(
    fight: AnyFight, arrivals: Sequence[Arrival], linked: Links, ever_linked: Container[str]
) -> tuple[Join, Links]:
    """`linked` has the characters that are in the fight, and `ever_linked` those that have left it too."""
    entrants, links = [], Links()
    names = {combatant.name for combatant in fight.combatants.values()}
    names |= {name for id, name in fight.departed.items() if id not in ever_linked}
    ids = {*fight.combatants, *fight.departed}
    for arrival in arrivals:
        if arrival.character in (*linked.values(), *links.values()):
            raise UserError(_("{name} is already in this fight").format(name=arrival.sheet.name))
        for _copy in range(1 if arrival.character else arrival.copies):
            sheet = for_fight(arrival.sheet) if arrival.character else without_portrait(arrival.sheet)
            if not arrival.character:
                name = characters.unused_name(sheet.name, names, numbered=arrival.copies > 1)
                sheet = replace(sheet, name=name, uid="")
            id = _unused_id(sheet.name, ids)
            names.add(sheet.name)
            ids.add(id)
            entrants.append(Entrant(id, sheet, arrival.side, arrival.hidden, arrival.real_dice))
            if arrival.character:
                links[id] = arrival.character
    if has_field(fight):
        places = places_for(fight, (entrant.side for entrant in entrants))
        entrants = [replace(entrant, at=at) for entrant, at in zip(entrants, places, strict=True)]
    return Join(entrants=tuple(entrants)), links


def _unused_id(name: str, taken: set[str]) -> str:
    stem = re.sub(r"\W+", "_", searchable(name)).strip("_")[:24] or "figure"
    candidates = (stem if n == 1 else f"{stem}_{n}" for n in range(1, len(taken) + 2))
    return next(id for id in candidates if id not in taken)
