"""The rules that bind a new player character."""

from dataclasses import dataclass, field, replace
from operator import le
from typing import Annotated

from coema_desktop.rules.coema.body import CHARACTERISTICS, Characteristic
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.skills import GROUPS, Group
from coema_desktop.rules.coema.spells import RING
from coema_desktop.rules.fields import Between, Positive
from coema_desktop.rules.refusal import Forbidden

POINTS = 37
LOWEST = 1
HIGHEST = POINTS - LOWEST * (len(CHARACTERISTICS) - 1)
SUGGESTED_SPREAD = (8, 8, 7, 7, 7)
GIFTS = 3
GOLD_DIE = 10


@dataclass(frozen=True)
class Race:
    name: str
    minimum: dict[Characteristic, Annotated[int, Between(LOWEST, HIGHEST)]] = field(default_factory=dict)
    maximum: dict[Characteristic, Positive] = field(default_factory=dict)

    def limits(self, characteristic: Characteristic) -> tuple[int, int]:
        return self.minimum.get(characteristic, LOWEST), self.maximum.get(characteristic, HIGHEST)

    @property
    def playable(self) -> bool:
        """Whether any spread of the points fits its limits."""
        lows, highs = zip(*map(self.limits, CHARACTERISTICS), strict=True)
        return sum(lows) <= POINTS <= sum(highs) and all(map(le, lows, highs))


def points_left(character: Character) -> int:
    return POINTS - sum(character.characteristics.values())


def budget_left(character: Character, group: Group) -> int:
    return character.budget(group) - character.spent(group)


def with_advance(character: Character, skill: str, points: int) -> Character:
    """So many of the points bought count as earned instead. The rank stays."""
    if not points:
        return character
    return replace(
        character,
        skills=character.skills | {skill: character.skills[skill] - points},
        advances=character.advances | {skill: character.advances.get(skill, 0) + points},
    )


def within_budgets(character: Character) -> Character:
    """What exceeds a budget becomes advances, in the skills that have most."""
    for group in GROUPS:
        bought = [skill for skill in character.skills if character.known_skills[skill].group == group]
        for skill in sorted(bought, key=character.skills.__getitem__, reverse=True):
            excess = max(0, -budget_left(character, group))
            character = with_advance(character, skill, min(excess, character.skills[skill]))
    return character


def is_mage(character: Character) -> bool:
    return character.rank("spellcasting").total > 0


def broken_rules(character: Character, race: Race | None = None) -> list[Forbidden]:
    """Advances are outside the budgets, so a veteran passes as on the first day."""
    return [
        *characteristic_faults(character, race),
        *profession_faults(character),
        *budget_faults(character),
        *realm_faults(character),
    ]


def characteristic_faults(character: Character, race: Race | None = None) -> list[Forbidden]:
    faults = []
    total = sum(character.characteristics.values())
    if character.kind == "pc" and total != POINTS:
        faults.append(
            Forbidden("The characteristics add up to {total}, not {points}", total=total, points=POINTS)
        )
    for name, value in character.characteristics.items():
        if value < LOWEST:
            faults.append(Forbidden("{id} is {value}, and must be at least 1", id=name, value=value))
        elif race and character.kind == "pc":
            low, high = race.limits(name)
            if not low <= value <= high:
                details = {"id": name, "value": value, "low": low, "high": high}
                faults.append(Forbidden("{id} is {value}, and this race allows {low} to {high}", **details))
    return faults


def profession_faults(character: Character) -> list[Forbidden]:
    return [
        Forbidden("A profession gives +1 in three different skills")
        for job in (*character.former_professions, character.profession)
        if job.gifts and not len(job.gifts) == len(set(job.gifts)) == GIFTS
    ]


def budget_faults(character: Character) -> list[Forbidden]:
    return [
        Forbidden("{group} skills cost {spent} points, of {budget}", group=group, spent=spent, budget=budget)
        for group in GROUPS
        if character.kind == "pc" and (spent := character.spent(group)) > (budget := character.budget(group))
    ]


def realm_faults(character: Character) -> list[Forbidden]:
    realms = set(character.realms)
    if {"light", "shadow"} <= realms:
        return [Forbidden("Light and shadow shut each other out")]
    if character.kind == "pc" and "light" in realms and not realms.issuperset(RING):
        return [Forbidden("The realm of light needs all four elements")]
    return []
