"""Kairon as a rule set."""

from typing import Any

from coema_desktop.rules.dice import Dice, Roll
from coema_desktop.rules.kairon.character import Fighter, KaironFight, KaironSheet
from coema_desktop.rules.kairon.combat import Attack, Finish, Round, set_initiative
from coema_desktop.rules.system import System
from coema_desktop.rules.turns import slot_in


class Kairon(System):
    id = "kairon"
    sheet = KaironSheet
    combatant = Fighter
    own_actions = (Round, Attack, Finish)

    def summary(self, combatant: Fighter) -> dict[str, Any]:
        return {"hp": combatant.hp, "status": combatant.status}

    def admit(self, fight: KaironFight, combatant: Fighter, dice: Dice) -> list[Roll]:
        set_initiative(combatant)
        slot_in(fight, combatant)
        return []


KAIRON = Kairon()
