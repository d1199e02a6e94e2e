"""Magic beyond casting: realms, scrolls, potions, magic items and elementals."""

from coema_desktop.rules.action import Action
from coema_desktop.rules.coema.arcana.crafts import BrewPotion, WriteScroll
from coema_desktop.rules.coema.arcana.elementals import Clash, GiveOrder, Quench
from coema_desktop.rules.coema.arcana.rituals import CarryOn
from coema_desktop.rules.coema.arcana.summoning import Summon
from coema_desktop.rules.coema.arcana.using import DrinkPotion, MasterItem, ReadScroll

ACTIONS: tuple[type[Action], ...] = (
    *(CarryOn, ReadScroll, DrinkPotion, MasterItem, WriteScroll, BrewPotion),
    *(Summon, GiveOrder, Quench, Clash),
)
