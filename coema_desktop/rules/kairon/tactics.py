"""How Kairon's fighters behave in a forecast."""

from collections.abc import Hashable, Iterator
from random import Random

from coema_desktop.rules.dice import Dice
from coema_desktop.rules.freeform.character import called
from coema_desktop.rules.freeform.skirmish import Blow, Skirmish
from coema_desktop.rules.kairon.character import LEVELS, Fighter
from coema_desktop.rules.kairon.combat import Attack, Backlash, paired_weapons
from coema_desktop.rules.kairon.turns import KaironFight


class Brawling(Skirmish):
    def form(self, figure: Fighter) -> Hashable:
        return figure.ailments, figure.conditions

    def attempts(self, figure: Fighter, target: Fighter, manner: str) -> Iterator[Attack]:
        for weapon in figure.sheet.weapons:
            for power in (False, True):
                yield Attack(by=figure.id, on=target.id, weapon=weapon.name, power=power, second=bool(manner))

    def worth(self, figure: Fighter, blow: Blow) -> float:
        level = called(blow.action.weapon, figure.sheet.weapons, figure.id).level
        return blow.mean * (1 if blow.action.second else LEVELS[level].attacks)

    def take_turn(self, fight: KaironFight, figure: Fighter, random: Random, dice: Dice) -> None:
        for manner in ("", "second") if paired_weapons(figure.sheet) else ("",):
            while (
                figure.able and (blow := self.choose(fight, figure, manner)) and not blow.action.excess(fight)
            ):
                ending = blow.ending(random)
                blow.action.land(fight, ending)
                if ending.outcome == "backlash":
                    Backlash(on=figure.id).play(fight, dice)
        fight.end_turn(figure.id)
