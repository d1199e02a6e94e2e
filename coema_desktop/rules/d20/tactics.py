"""How duellists behave in a forecast."""

from collections.abc import Hashable, Iterator
from random import Random

from coema_desktop.rules.d20.attacks import ROLLED_WITH, Attack, Kind
from coema_desktop.rules.d20.character import Duellist
from coema_desktop.rules.d20.rolls import Escape
from coema_desktop.rules.d20.turns import Duel, Pass, Stand
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.freeform.skirmish import Skirmish


def fitting_skill(duellist: Duellist, kind: Kind) -> str:
    """Its best skill on the characteristic that the attack rolls."""
    ranks = {
        name: skill.rank
        for name, skill in duellist.sheet.skills.items()
        if skill.characteristic == ROLLED_WITH[kind] and skill.rank > 0
    }
    return max(ranks, key=ranks.__getitem__, default="")


def best_weapon(duellist: Duellist) -> str:
    whole = (item for item in duellist.sheet.carried if not duellist.sheet.is_broken(item.name))
    bonuses = {item.name: item.bonus for item in whole if item.weapon and item.bonus > 0}
    return max(bonuses, key=bonuses.__getitem__, default="")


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
        elif "guarding" not in figure.marks and (blow := self.choose(fight, figure)):
            blow.action.land(fight, blow.ending(random))
        else:
            Pass(by=figure.id).play(fight, dice)
