"""Rolemaster as a rule set."""

from coema_desktop.rules.by_need import by_need
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.forecast.simulator import Simulator
from coema_desktop.rules.forecast.tactics import Tactics, off_the_field
from coema_desktop.rules.freeform.system import FreeformSystem


class Rolemaster(FreeformSystem):
    id = "rolemaster"
    sheet = by_need("character:RolemasterSheet")
    combatant = by_need("warrior:Warrior")
    options = by_need("tables:RolemasterOptions")
    fight = by_need("rounds:Battle")
    proposer = by_need("proposals:PROPOSER")
    own_actions = by_need("actions:ACTIONS")
    odds = by_need("odds:action_odds")
    holdings = by_need("holdings:RolemasterHoldings")
    damage_factor = 0.5
    styles = ("table",)

    def simulator(self, fight: AnyFight, tactics: Tactics) -> Simulator:
        """It has no other tactics, so `best` and `plain` only leave the positions out."""
        from coema_desktop.rules.rolemaster.forecast import BattleTable  # only a forecast needs it

        if tactics.style == "table":
            return BattleTable(fight, tactics)
        return BattleTable(off_the_field(fight), Tactics("table"))


GAME = ROLEMASTER = Rolemaster()
