"""CoeMa as a rule set."""

from typing import Any

from coema_desktop.rules import breakage_tables
from coema_desktop.rules.body import PARTS
from coema_desktop.rules.by_need import by_need
from coema_desktop.rules.coema import creation
from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.initiative import roll_initiative
from coema_desktop.rules.coema.options import CoemaFight, CoemaOptions
from coema_desktop.rules.dice import Dice, Roll, split_purpose
from coema_desktop.rules.forecast.simulator import Simulator
from coema_desktop.rules.forecast.tactics import STYLES, Tactics
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.system import System
from coema_desktop.rules.turns import slot_in

LUCKLESS = ("fumble", "part", "spell_damage", *breakage_tables.LUCKLESS)


class Coema(System):
    id = "coema"
    sheet = Character
    combatant = Figure
    options = CoemaOptions
    styles = STYLES
    approaches = True
    free_advance = 0.5
    damage_factor = 3
    holdings = by_need("holdings:CoemaHoldings")
    inventory = by_need("inventory:CoemaInventory")
    proposer = by_need("proposals.turn:PROPOSER")
    own_actions = by_need("actions:ACTIONS")
    odds = by_need("odds.actions:action_odds")

    def table_options(self) -> CoemaOptions:
        return CoemaOptions(track_gear=True, wounds_weaken_bare=True, breakage_doubles_areas=True)

    def summary(self, combatant: Figure) -> dict[str, Any]:
        return {
            "hp": {part: combatant.points(part) for part in PARTS},
            "status": combatant.status,
            "shield": combatant.shield_bonus,
            "luck": combatant.luck,
            "characteristics": {name: combatant.characteristic(name).total for name in CHARACTERISTICS},
        }

    def admit(self, fight: CoemaFight, combatant: Figure, dice: Dice) -> list[Roll]:
        roll = roll_initiative(combatant, dice)
        slot_in(fight, combatant)
        return [roll]

    def simulator(self, fight: CoemaFight, tactics: Tactics) -> Simulator:
        from coema_desktop.rules.coema.tactics import simulator  # only a forecast's workers need it

        return simulator(fight, tactics)

    def allows_luck(self, purpose: str) -> bool:
        return split_purpose(purpose)[0] not in LUCKLESS

    def broken_rules(self, sheet: Character) -> list[Forbidden]:
        return creation.broken_rules(sheet)


GAME = COEMA = Coema()
