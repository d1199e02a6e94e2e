"""How duellists behave in a forecast."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from random import Random

from coema_desktop.rules.d20.attacks import Attack
from coema_desktop.rules.d20.character import Duellist, Intent
from coema_desktop.rules.d20.proposals import first_need, open_attacks
from coema_desktop.rules.d20.turns import Duel, Pass
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.freeform.skirmish import Skirmish


class Duelling(Skirmish):
    def form(self, figure: Duellist) -> Hashable:
        return figure.marks, figure.conditions

    def attempts(self, figure: Duellist, target: Duellist, manner: str) -> Iterator[Attack]:
        """Harmless blows would never end the fight."""
        intent: Intent = "lethal" if figure.intent == "lethal" else "nonlethal"
        return (replace(each, intent=intent, defence="normal") for each in open_attacks(figure, target))

    def take_turn(self, fight: Duel, figure: Duellist, random: Random, dice: Dice) -> None:
        if "pinned" in figure.marks and not fight.holder_of(figure):
            figure.mark("pinned", False)
        if first := first_need(fight, figure):
            first.play(fight, dice)
        elif blow := self.choose(fight, figure):
            blow.action.land(fight, blow.ending(random))
        else:
            Pass(by=figure.id).play(fight, dice)
