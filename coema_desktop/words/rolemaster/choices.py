"""What the keys of this game's actions can hold, for correcting one."""

from coema_desktop.words.freeform import any_status_name
from coema_desktop.words.naming import Choices, all_of
from coema_desktop.words.rolemaster import critical_name, deed_name, effect_name, phase_name, position_name

CHOICES: Choices = {
    "weapon": lambda sheet: {attack.name: attack.name for attack in sheet.attacks},
    "kind": all_of(deed_name),
    "phase": all_of(phase_name),
    "position": all_of(position_name),
    "critical_type": all_of(critical_name),
    "effect": all_of(effect_name),
    "status": all_of(any_status_name),
}
