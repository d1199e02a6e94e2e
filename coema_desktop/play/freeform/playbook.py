"""What the games with one pool of hit points share, in play from the sheet."""

from typing import Any

from coema_desktop.i18n import _
from coema_desktop.play.solo.playbook import Chosen, Move, Playbook, Section, Vital
from coema_desktop.rules.freeform.character import FreeformCombatant
from coema_desktop.rules.freeform.overrides import Heal, Wound
from coema_desktop.rules.registry import system_of
from coema_desktop.rules.solo import SELF
from coema_desktop.words.freeform import status_name
from coema_desktop.words.speaker import Speaker


class FreeformPlaybook(Playbook):
    def upkeep(self, fight: Any, chosen: Chosen) -> list[Section]:
        points = chosen.number("points", _("Points"), 1, 1)
        moves = [
            Move(_("Take the damage"), Wound(on=SELF, points=points.value)),
            Move(_("Heal"), Heal(on=SELF, points=points.value)),
        ]
        return [Section(_("Hit points"), moves, [points])]

    def vitals(self, combatant: FreeformCombatant[Any]) -> list[Vital]:
        sheet = combatant.sheet
        return [Vital(_("Hit points"), f"{sheet.left}/{sheet.hp}", sheet.is_hurt)]

    def troubles(self, combatant: FreeformCombatant[Any]) -> list[str]:
        speaker = Speaker(system=system_of(combatant.sheet).id)
        state = [] if combatant.status == "able" else [status_name(combatant.status)]
        return state + [speaker.source(sign) for sign in combatant.signs]
