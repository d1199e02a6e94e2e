"""Everything that can be done in a CoeMa fight."""

from coema_desktop.rules.breakage.check import BreakageCheck
from coema_desktop.rules.coema import overrides
from coema_desktop.rules.coema.campaign.aftermath import EndFight
from coema_desktop.rules.coema.casting import AbandonRitual, BeginRitual, Cast
from coema_desktop.rules.coema.checks import Check
from coema_desktop.rules.coema.hands import Wield
from coema_desktop.rules.coema.initiative import Round
from coema_desktop.rules.coema.magic.crafts import BrewPotion, WriteScroll
from coema_desktop.rules.coema.magic.elementals import Clash, GiveOrder, Quench
from coema_desktop.rules.coema.magic.rituals import CarryOn
from coema_desktop.rules.coema.magic.summoning import Summon
from coema_desktop.rules.coema.magic.using import DrinkPotion, MasterItem, ReadScroll
from coema_desktop.rules.coema.melee import Melee, Rend
from coema_desktop.rules.coema.ranged import Shoot, Throw
from coema_desktop.rules.coema.unarmed import Grapple, LetGo, Punch

ACTIONS = (
    *(Round, Check, Wield, Melee, Rend, Punch, Grapple, LetGo, Throw, Shoot),
    *(Cast, BeginRitual, AbandonRitual, CarryOn),
    *(ReadScroll, DrinkPotion, MasterItem, WriteScroll, BrewPotion),
    *(Summon, GiveOrder, Quench, Clash),
    BreakageCheck,
    *overrides.ACTIONS,
    EndFight,
)
