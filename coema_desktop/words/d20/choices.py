"""What the keys of this game's actions can hold, for correcting one."""

from coema_desktop.words.d20 import (
    characteristic_name,
    defence_name,
    footwork_name,
    intent_name,
    kind_name,
    manoeuvre_name,
    mark_name,
)
from coema_desktop.words.freeform import any_status_name
from coema_desktop.words.naming import Choices, all_of

CHOICES: Choices = {
    **dict.fromkeys(("skill", "defence_skill"), lambda sheet: {name: name for name in sheet.skills}),
    **dict.fromkeys(("item", "defence_item"), lambda sheet: {item.name: item.name for item in sheet.carried}),
    **dict.fromkeys(("characteristic", "against"), all_of(characteristic_name)),
    "kind": all_of(kind_name, manoeuvre_name),
    "defence": all_of(defence_name),
    "intent": all_of(intent_name),
    "footwork": all_of(footwork_name),
    "mark": all_of(mark_name),
    "status": all_of(any_status_name),
}
