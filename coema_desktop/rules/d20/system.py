"""Opposed d20 as a rule set."""

from coema_desktop.rules.by_need import by_need
from coema_desktop.rules.forecast.tactics import STYLES
from coema_desktop.rules.freeform.system import FreeformSystem


class D20(FreeformSystem):
    id = "d20"
    sheet = by_need("character:D20Sheet")
    combatant = by_need("character:Duellist")
    fight = by_need("turns:Duel")
    proposer = by_need("proposals:PROPOSER")
    own_actions = by_need("actions:ACTIONS")
    tactician = by_need("tactics:Duelling")
    odds = by_need("odds:action_odds")
    holdings = by_need("holdings:D20Holdings")
    inventory = by_need("inventory:D20Inventory")
    styles = STYLES


GAME = OPPOSED_D20 = D20()
