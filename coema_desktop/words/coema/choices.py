"""What the keys of CoeMa's actions can hold, for correcting one."""

from coema_desktop.i18n import _
from coema_desktop.rules.body import PARTS
from coema_desktop.rules.coema.character import Character
from coema_desktop.words.body import part_name
from coema_desktop.words.coema import names
from coema_desktop.words.coema.magic import duty_name, elemental_name
from coema_desktop.words.naming import Choices, all_of


def _parts(sheet: Character) -> dict[str, str]:
    return {part: part_name(part, sheet.outline) for part in PARTS}


def _skills(sheet: Character) -> dict[str, str]:
    return {id: names.skill_name(id) for id in sheet.all_listed_skills()}


CHOICES: Choices = {
    "weapon": lambda sheet: {id: names.weapon_name(id) for id in sheet.weapons},
    "spell": lambda sheet: {id: names.spell_name(id) for id in sheet.spells},
    "item": lambda sheet: {n: item.name for n, item in enumerate(sheet.items)},
    "skill": _skills,
    "against": lambda sheet: (
        _skills(sheet) | {id: names.characteristic_name(id) for id in sheet.characteristics}
    ),
    "characteristic": all_of(names.characteristic_name),
    "aim": lambda sheet: _parts(sheet) | {"random": _("Random part")},
    "part": _parts,
    "strike": all_of(names.strike_name),
    "defence": all_of(names.defence_name),
    "status": all_of(names.status_name),
    "element": all_of(elemental_name),
    "duty": all_of(duty_name),
}
