"""How duellists behave in a forecast."""

from collections.abc import Hashable, Iterator
from random import Random

from coema_desktop.rules.d20.attacks import ROLLED_WITH, Attack
from coema_desktop.rules.d20.character import Duellist
from coema_desktop.rules.d20.proposals import best_weapon, fitting_skill, wants_weapon
from coema_desktop.rules.d20.rolls import Escape
from coema_desktop.rules.d20.turns import Duel, Pass, Recover, Stand
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.freeform.skirmish import Skirmish


class Duelling(Skirmish):
    def form(self, figure: Duellist) -> Hashable:
        return figure.marks, figure.conditions

    def attempts(self, figure: Duellist, target: Duellist, manner: str) -> Iterator[Attack]:
        """A power or a shot is open only to those who have a skill for it."""
        for kind in ROLLED_WITH:
            skill = fitting_skill(figure, kind)
            if skill or kind == "melee":
                yield Attack(
                    by=figure.id,
                    on=target.id,
                    kind=kind,
                    skill=skill,
                    item="" if kind == "power" else best_weapon(figure),
                    intent="lethal" if figure.intent == "lethal" else "nonlethal",
                )

    def take_turn(self, fight: Duel, figure: Duellist, random: Random, dice: Dice) -> None:
        if "pinned" in figure.marks:
            if holder := fight.holder_of(figure):
                Escape(by=figure.id, on=holder.id).play(fight, dice)
                return
            figure.mark("pinned", False)
        if "prone" in figure.marks:
            Stand(by=figure.id).play(fight, dice)
        elif wants_weapon(figure):
            Recover(by=figure.id).play(fight, dice)
        elif "guarding" not in figure.marks and (blow := self.choose(fight, figure)):
            blow.action.land(fight, blow.ending(random))
        else:
            Pass(by=figure.id).play(fight, dice)
