"""Items, healing and skills, each at its cost."""

from dataclasses import dataclass, replace
from typing import ClassVar

from coema_desktop.rules.action import Result, event
from coema_desktop.rules.breakdown import Breakdown, Term, add_up
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.fields import Count
from coema_desktop.rules.freeform.character import called, same, usable
from coema_desktop.rules.freeform.overrides import heal, patient
from coema_desktop.rules.kairon.character import (
    MINOR_USAGES,
    CharacteristicId,
    DamageType,
    Item,
    Level,
    Usage,
)
from coema_desktop.rules.kairon.combat import roll_under
from coema_desktop.rules.kairon.damage import harm
from coema_desktop.rules.kairon.turns import Deed, KaironFight, spend
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.turns import opponent

USED_UP: tuple[Usage, ...] = ("potion", "scroll")


@dataclass(frozen=True, kw_only=True)
class Use(Deed):
    """An `item` of the sheet, or else anything of a `kind`."""

    do: ClassVar[str] = "use"
    item: str = ""
    kind: Usage = "potion"
    on: str = ""  # who is harmed; or who is healed, if not the user
    heals: Count | None = None  # by default, what the item says, as for the next three
    damage: Count | None = None
    type: DamageType = ""
    ignores_defence: bool | None = None

    def prepare(self, fight: KaironFight) -> Item:
        fighter = self.doer(fight)
        item = usable(self.item, fighter.sheet.items, fighter) if self.item else Item(name="", kind=self.kind)
        if item.kind in USED_UP and not item.count:
            raise Forbidden("{who} has no “{name}” left", who=self.by, name=item.name)
        if self._damage(item):
            if not self.on:
                raise Forbidden("Damage needs a target")
            opponent(fight, self.on, self.by)
        elif item.heals if self.heals is None else self.heals:
            patient(fight, self.on or self.by)
        return item

    def _damage(self, item: Item) -> int:
        return item.damage if self.damage is None else self.damage

    def excess(self, fight: KaironFight) -> Forbidden | None:
        return None if self.prepare(fight).kind in MINOR_USAGES else super().excess(fight)

    def play(self, fight: KaironFight, dice: Dice) -> Result:
        item, fighter = self.prepare(fight), fight[self.by]
        minor, points = item.kind in MINOR_USAGES, item.heals if self.heals is None else self.heals
        spend(fighter, main=not minor)
        if self.item and item.kind in USED_UP:
            items = (replace(i, count=i.count - 1) if i is item else i for i in fighter.sheet.items)
            fighter.sheet = replace(fighter.sheet, items=tuple(items))
        if damage := self._damage(item):
            ignores = item.ignores_defence if self.ignores_defence is None else self.ignores_defence
            result = harm(self.by, fight[self.on], damage, self.type or item.type, ignores)
            result.events += fighter.recover(points) if points else []
        else:
            result = heal(fight, self.on or self.by, points, dice) if points else Result()
        used = event("minor_action" if minor else "main_action", self.by, usage=item.name or item.kind)
        result.events.insert(0, used)
        return result


@dataclass(frozen=True, kw_only=True)
class Check(Deed):
    """A skill, rolled as an attack is."""

    do: ClassVar[str] = "check"
    skill: str = ""  # one of the sheet's, which gives the next three
    primary: CharacteristicId = ""
    secondary: CharacteristicId = ""
    level: Level = 0
    sight: bool = False
    complex: bool = False  # it takes the main action
    modifier: int = 0

    def prepare(self, fight: KaironFight) -> Breakdown:
        fighter = self.doer(fight)
        if not self.skill and not (self.primary and self.secondary):
            raise Forbidden("A check needs “skill”, or else “primary” and “secondary”")
        # Beside two characteristics, a skill that the sheet lacks only names the check.
        known = any(same(each.name, self.skill) for each in fighter.sheet.skills)
        by_hand = self.primary and self.secondary and not known
        rolled = self if by_hand else called(self.skill, fighter.sheet.skills, self.by)
        return add_up(
            *fighter.training(rolled.primary, rolled.secondary, rolled.level),
            *fighter.hindrances(fight.options, self.sight),
            *fighter.condition_terms("all"),
            Term("modifier", self.modifier),
        )

    def excess(self, fight: KaironFight) -> Forbidden | None:
        return super().excess(fight) if self.complex else None

    def play(self, fight: KaironFight, dice: Dice) -> Result:
        _face, result = roll_under(dice, self.by, "check", self.prepare(fight))
        if self.skill:
            result.subject = f"named:{self.skill}"
        if self.complex:
            spend(fight[self.by], main=True)
        if result.outcome == "backlash":
            result.outcome = "failure"
        return result
