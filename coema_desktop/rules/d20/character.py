"""A d20 sheet, and its owner in a duel."""

from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from coema_desktop.rules.belonging import ArmourScale, Possession
from coema_desktop.rules.breakdown import Breakdown, Term, add_up
from coema_desktop.rules.fields import Count
from coema_desktop.rules.fight import Scope
from coema_desktop.rules.freeform.character import (
    FreeformCombatant,
    FreeformSheet,
    not_on_sheet,
    same,
    usable,
)

Characteristic = Literal["power", "speed", "endurance", "aim", "looks", "soul"]
CHARACTERISTICS: tuple[Characteristic, ...] = get_args(Characteristic)
Mark = Literal["disarmed", "guarding", "pinned", "prone", "spent", "sustaining"]
MARKS: tuple[Mark, ...] = get_args(Mark)
Intent = Literal["nonlethal", "lethal", "harmless"]

POWER_PENALTY = -5


@dataclass(frozen=True, kw_only=True)
class Skill:
    rank: int = 0
    characteristic: Characteristic = "power"
    extra: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Item:
    name: str
    bonus: int = 0
    weapon: bool = False
    count: Count = 1
    extra: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class D20Sheet(FreeformSheet):
    armour_scale = ArmourScale("armour", 0, {1: "leather", 3: "mail", 5: "metal"})

    armour: Count = 0
    characteristics: dict[Characteristic, int]
    skills: dict[str, Skill] = field(default_factory=dict)
    carried: tuple[Item, ...] = ()
    inventory: tuple[Item, ...] = ()  # left at home, so of no use in a fight

    @property
    def scores(self) -> dict[str, int]:
        return {f"characteristic:{id}": score for id, score in self.characteristics.items()}

    @property
    def ranks(self) -> dict[str, int]:
        return {f"named:{name}": skill.rank for name, skill in self.skills.items()}

    def possessions(self) -> dict[str, list[Possession]]:
        return {"carried": [Possession(each.name, each.weapon, each.count) for each in self.carried]}


@dataclass(kw_only=True)
class Duellist(FreeformCombatant[D20Sheet]):
    preparable = ("marks",)

    marks: tuple[Mark, ...] = ()  # the rules' own conditions, sorted
    holders: tuple[str, ...] = ()  # who has pinned it
    intent: Intent = "nonlethal"  # of its last attack

    @property
    def signs(self) -> list[str]:
        return [f"mark:{mark}" for mark in self.marks if mark != "spent"]

    def summary(self) -> dict[str, Any]:
        return super().summary() | {"conditions": list(self.marks)}

    def mark(self, mark: Mark, holds: bool = True) -> None:
        if (mark in self.marks) != holds:
            self.marks = tuple(sorted({*self.marks} ^ {mark}))
        if mark == "pinned" and not holds:
            self.holders = ()

    def score(self, characteristic: Characteristic) -> Term:
        return Term(f"characteristic:{characteristic}", self.sheet.characteristics.get(characteristic, 0))

    def skill(self, name: str) -> tuple[str, Skill]:
        for known in sorted(self.sheet.skills, key=lambda known: known != name):
            if same(known, name):
                return known, self.sheet.skills[known]
        raise not_on_sheet(name, self.sheet.skills, self.id)

    def lacks(self, name: str) -> bool:
        """Whether an item, or the skill that is named after it, is a weapon that it has lost."""
        return "disarmed" in self.marks and any(i.weapon and same(i.name, name) for i in self.sheet.carried)

    def bonus(
        self,
        characteristic: Characteristic,
        scope: Scope = "all",
        skill: str = "",
        item: str = "",
        modifier: int = 0,
    ) -> Breakdown:
        """What is added to its d20. A roll that answers somebody else's action has the scope `defence`."""
        terms = [self.score(characteristic)]
        if characteristic == "speed" and scope == "defence" and "pinned" in self.marks:
            terms.append(Term("mark:pinned", -max(0, terms[0].amount)))
        if skill:
            name, known = self.skill(skill)
            terms.append(Term(f"named:{name}", known.rank))
        if item:
            thing = usable(item, self.sheet.carried, self)
            lost = thing.weapon and "disarmed" in self.marks
            terms += [
                Term(f"named:{thing.name}", thing.bonus),
                Term("mark:disarmed", -thing.bonus if lost else 0),
            ]
        return add_up(
            *terms,
            Term("mark:spent", POWER_PENALTY if "spent" in self.marks and scope != "defence" else 0),
            Term("mark:sustaining", POWER_PENALTY if "sustaining" in self.marks else 0),
            *self.condition_terms(scope),
            Term("modifier", modifier),
        )
