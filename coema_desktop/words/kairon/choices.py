"""What the keys of this game's actions can hold, for correcting one."""

from coema_desktop.words.freeform import any_status_name
from coema_desktop.words.kairon import ailment_name, characteristic_name, type_name, usage_name
from coema_desktop.words.naming import Choices, all_of

CHOICES: Choices = {
    **dict.fromkeys(("primary", "secondary"), all_of(characteristic_name)),
    "weapon": lambda sheet: {weapon.name: weapon.name for weapon in sheet.weapons},
    "skill": lambda sheet: {skill.name: skill.name for skill in sheet.skills},
    "type": all_of(type_name),
    "item": lambda sheet: {item.name: item.name for item in sheet.items},
    "kind": all_of(usage_name, ailment_name),
    "status": all_of(any_status_name),
}
