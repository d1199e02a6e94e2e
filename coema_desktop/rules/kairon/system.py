"""Kairon as a rule set."""

from coema_desktop.rules.by_need import by_need
from coema_desktop.rules.forecast.tactics import STYLES
from coema_desktop.rules.freeform.system import FreeformSystem


class Kairon(FreeformSystem):
    id = "kairon"
    sheet = by_need("character:KaironSheet")
    combatant = by_need("character:Fighter")
    options = by_need("conditions:KaironOptions")
    fight = by_need("turns:KaironFight")
    proposer = by_need("proposals:PROPOSER")
    own_actions = by_need("actions:ACTIONS")
    tactician = by_need("tactics:Brawling")
    holdings = by_need("holdings:KaironHoldings")
    inventory = by_need("inventory:KaironInventory")
    damage_factor = 2
    styles = STYLES


GAME = KAIRON = Kairon()
