"""The skills, their six groups and what wounds slow them."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, cast, get_args

from coema_desktop.rules.coema.body import Characteristic
from coema_desktop.rules.coema.gear import WEAPONS, Weapon
from coema_desktop.rules.fields import Known

Group = Literal["FOR+PRO", "FOR+INT", "COS+VOL", "PRO+INT", "PRO+VOL", "INT+VOL"]
GROUPS: tuple[Group, ...] = get_args(Group)
Tag = Literal["arms", "legs", "movement"]
TAGS: tuple[Tag, ...] = get_args(Tag)


@dataclass(frozen=True)
class Skill:
    name: "SkillId"  # a built-in id, or the name that a player gave it
    group: Group
    tags: tuple[Tag, ...] = ()
    extra: dict[str, Any] = field(default_factory=dict, hash=False)


def melee_skill(name: str) -> Skill:
    """Melee is learned weapon by weapon: `blades:sword`."""
    return Skill(name, "FOR+PRO", ("arms", "movement"))


def is_melee(skill: str) -> bool:
    return skill.startswith(("blades:", "blunt:"))


def skills_of(weapon: Weapon) -> tuple[str, ...]:
    """Its own skill first."""
    return (weapon.skill, "thrown") if weapon.throwable else (weapon.skill,)


def characteristics_of(group: Group) -> tuple[Characteristic, Characteristic]:
    return cast("tuple[Characteristic, Characteristic]", tuple(group.split("+")))


SKILLS: dict[str, Skill] = {
    skill.name: skill
    for skill in (
        *(melee_skill(weapon.skill) for weapon in WEAPONS.values() if weapon.is_melee),
        Skill("thrown", "FOR+PRO", ("arms", "movement")),
        Skill("missile", "FOR+INT", ("arms",)),
        Skill("lockpicking", "FOR+INT", ("arms",)),
        Skill("climbing", "FOR+INT", ("arms", "legs", "movement")),
        Skill("resist_pain", "COS+VOL"),
        Skill("resist_poison", "COS+VOL"),
        Skill("resist_disease", "COS+VOL"),
        Skill("riding", "PRO+INT", ("legs", "movement")),
        Skill("stealth", "PRO+INT", ("legs", "movement")),
        Skill("hiding", "PRO+INT"),
        Skill("perception", "PRO+INT"),
        Skill("tracking", "PRO+INT"),
        Skill("backstab", "PRO+INT", ("arms", "movement")),
        Skill("stealing", "PRO+VOL", ("arms",)),
        Skill("bargaining", "PRO+VOL"),
        Skill("oratory", "PRO+VOL"),
        Skill("spellcasting", "INT+VOL"),
        Skill("herbalism", "INT+VOL"),
        Skill("languages", "INT+VOL"),
        Skill("heraldry", "INT+VOL"),
        Skill("potions", "INT+VOL"),
    )
}

SkillId = Annotated[str, Known(SKILLS)]
