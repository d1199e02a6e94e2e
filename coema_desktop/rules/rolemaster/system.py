"""Rolemaster as a rule set."""

from coema_desktop.rules.by_need import by_need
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
    damage_factor = 0.5


GAME = ROLEMASTER = Rolemaster()
