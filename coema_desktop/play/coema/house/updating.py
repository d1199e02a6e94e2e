"""Sheets carry their own copy of each house rule, and take a newer one only when the master says so."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from sqlmodel import col, select

from coema_desktop.errors import UserError
from coema_desktop.formats.coema.house import House
from coema_desktop.i18n import _
from coema_desktop.play.bestiary import CREATURE
from coema_desktop.play.coema.house.rules import embed, in_force, own_rules, used_skills
from coema_desktop.play.coema.retraining import retrained
from coema_desktop.play.desk import Desk
from coema_desktop.play.operation import CHARACTER, Operation
from coema_desktop.play.stored_sheets import sheet_of, write_sheet
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.gear import WEAPONS
from coema_desktop.rules.coema.skills import SKILLS
from coema_desktop.rules.coema.spells import SPELLS
from coema_desktop.storage.tables import LIVE, Record

_BUILT_IN = {*SKILLS, *WEAPONS, *SPELLS}


def refreshed(character: Character, house: House) -> Character:
    """With the house's present definitions. Whatever the house lacks stays as the sheet has it."""
    noted = {weapon.name: weapon.notes for weapon in character.custom_weapons if weapon.notes}
    weapons = {
        name: replace(weapon, notes=noted.get(name, weapon.notes))
        for name, weapon in house.on("weapons").items()
    }
    new = replace(
        character,
        custom_skills=_newer(character.custom_skills, house.on("skills"), SKILLS),
        custom_weapons=_newer(character.custom_weapons, weapons, WEAPONS),
        custom_spells=_newer(character.custom_spells, house.on("spells"), SPELLS),
    )
    for weapon in character.custom_weapons:
        if weapon.skill in used_skills(new) - new.known_skills.keys():
            new = retrained(new, weapon.skill, new.known_weapons[weapon.name].skill, max)
    return embed(new, house)


def outdated(desk: Desk) -> list[str]:
    """The names of the characters and creatures that `update_sheets` would change."""
    with desk.reading() as operation:
        return sorted(sheet.name for _record, sheet in _updates(operation))


def update_sheets(desk: Desk) -> None:
    with desk.operation(_("Update the sheets")) as operation:
        for record, sheet in list(_updates(operation)):
            write_sheet(operation, record, sheet)


def _updates(operation: Operation) -> Iterator[tuple[Record, Character]]:
    own = own_rules(operation)
    house = in_force(own)
    # Reading a sheet is slow beside searching its text, and most use no house rule at all.
    clues = [
        '"custom_',
        *(f'"{name}"' for name in _BUILT_IN & {*own.on("skills"), *own.on("weapons"), *own.on("spells")}),
    ]
    query = select(Record).where(col(Record.type).in_((CHARACTER, CREATURE)), Record.place == LIVE)
    for record in operation.session.exec(query).all():
        with contextlib.suppress(UserError):  # a damaged sheet is reported where it is listed
            sheet = sheet_of(record) if any(clue in record.data for clue in clues) else None
            if isinstance(sheet, Character) and (new := refreshed(sheet, house)) != sheet:
                yield record, new


def _newer(embedded: tuple[Any, ...], present: dict[str, Any], built_in: dict[str, Any]) -> tuple[Any, ...]:
    newer = (present.get(each.name, each) for each in embedded)
    return tuple(each for each in newer if each != built_in.get(each.name))
