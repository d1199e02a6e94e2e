"""A CoeMa character sheet, and the values that follow from it alone. Present values are a `Figure`'s."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from coema_desktop.rules.body import Material, Part, Shape
from coema_desktop.rules.breakdown import Breakdown, Term, add_up
from coema_desktop.rules.coema.body import CHARACTERISTICS, Characteristic, Status, hit_points
from coema_desktop.rules.coema.gear import (
    ARMOURS,
    KG_PER_FOR,
    SHIELD_POINTS,
    SHIELDS,
    WEAPONS,
    ShieldKind,
    Weapon,
    WeaponId,
)
from coema_desktop.rules.coema.items import Item
from coema_desktop.rules.coema.skills import (
    GROUPS,
    SKILLS,
    Group,
    Skill,
    SkillId,
    characteristics_of,
    is_melee,
    melee_skill,
)
from coema_desktop.rules.coema.spells import SPELLS, Realm, Spell, SpellId
from coema_desktop.rules.fields import Amount, Between, Count, Keys
from coema_desktop.rules.history import Deed as Deed
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.sheet import Sheet

MOST_MARKS = 3
SECRETS = ("luck",)


def unknown(what: Literal["skill", "weapon", "spell"], name: str, known: Collection[str]) -> Forbidden:
    details = {"name": name, "nearest": (name, known)}
    return {
        "skill": Forbidden("There is no skill called “{name}”", **details),
        "weapon": Forbidden("There is no weapon called “{name}”", **details),
        "spell": Forbidden("There is no spell called “{name}”", **details),
    }[what]


@dataclass(frozen=True)
class Profile:
    race: str = ""
    looks: str = ""
    temperament: str = ""
    height: Amount | str | None = None  # centimetres, or any words
    weight: Amount | str | None = None  # kilograms, or any words
    player: str = ""
    extra: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        """A height such as 1.35 or 2 is in metres."""
        height = self.height
        if isinstance(height, int | float) and (0.1 <= height < 3 or (3 < height < 10 and height % 1)):
            object.__setattr__(self, "height", round(height * 100))


@dataclass(frozen=True)
class Profession:
    name: str = ""
    gifts: tuple[SkillId, ...] = ()
    extra: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Reputation:
    among: str
    score: Annotated[int, Between(-10, 10)] = 0
    reason: str = ""
    extra: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class Character(Sheet):
    wound_fields = ("wounds", "severed", "drain", "status", "wakes_in", "shield_damage")
    secret_fields = (*SECRETS, "reputation", "private_notes")
    definition_fields = ("custom_skills", "custom_weapons", "custom_spells")

    characteristics: Annotated[dict[Characteristic, Count], Keys(CHARACTERISTICS)]
    profile: Profile = field(default_factory=Profile)
    beast: bool = False
    shape: Shape | None = None
    profession: Profession = field(default_factory=Profession)
    former_professions: tuple[Profession, ...] = ()
    skills: dict[SkillId, Count] = field(default_factory=dict)  # bought at creation
    advances: dict[SkillId, int] = field(default_factory=dict)
    marks: dict[SkillId, Annotated[int, Between(0, MOST_MARKS)]] = field(default_factory=dict)
    reserve: Count = 0
    realms: tuple[Realm, ...] = ()
    spells: tuple[SpellId, ...] = ()
    initiated: bool = False  # by a mentor, in the summoning of elementals
    marked_spells: tuple[SpellId, ...] = ()  # each earns a mark once in an adventure

    weapons: tuple[WeaponId, ...] = ()
    armour: dict[Part, Material] = field(default_factory=dict)
    shield: ShieldKind | None = None
    items: tuple[Item, ...] = ()
    gold: Amount = 0

    reputation: tuple[Reputation, ...] = ()
    history: tuple[Deed, ...] = ()

    # Home-made things travel with the sheet. One with a built-in's id takes its place.
    custom_skills: tuple[Skill, ...] = ()
    custom_weapons: tuple[Weapon, ...] = ()
    custom_spells: tuple[Spell, ...] = ()

    # What play changes, and a `Figure` takes over.
    wounds: dict[Part, Count] = field(default_factory=dict)
    severed: tuple[Part, ...] = ()
    drain: dict[Characteristic, Count] = field(default_factory=dict)
    status: Status = "able"
    wakes_in: Count = 0  # seconds left of a knock-out
    shield_damage: Annotated[int, Between(0, SHIELD_POINTS)] = 0
    luck: Count = 0

    @property
    def keywords(self) -> tuple[str, ...]:
        return self.name, self.profession.name, self.profile.race, self.profile.player

    def without_secrets(self) -> Self:
        return replace(super().without_secrets(), history=tuple(d for d in self.history if not d.secret))

    def with_secrets_of(self, home: Self, names: Collection[str] | None = None) -> Self:
        """The reputation's lines of history go with it, each back in its place."""
        sheet = super().with_secrets_of(home, names)
        if names is not None and "reputation" not in names:
            return sheet
        history = [deed for deed in self.history if not deed.secret]
        for place, deed in enumerate(home.history):
            if deed.secret:
                history.insert(place, deed)
        return replace(sheet, history=tuple(history))

    def flaws(self) -> Iterator[tuple[str, Forbidden]]:
        for name in CHARACTERISTICS:
            if name not in self.characteristics:
                yield "characteristics", Forbidden("{id} is missing", id=name)
        skills = {key: getattr(self, key) for key in ("skills", "advances", "marks")}
        for key, names in (skills | {"profession.gifts": self.gifts}).items():
            yield from (
                (key, unknown("skill", n, self.known_skills)) for n in names if n not in self.known_skills
            )
        weapons, spells = self.known_weapons, self.known_spells
        yield from (("weapons", unknown("weapon", n, weapons)) for n in self.weapons if n not in weapons)
        for key, names in (("spells", self.spells), ("items", [i.spell for i in self.items if i.spell])):
            yield from ((key, unknown("spell", n, spells)) for n in names if n not in spells)

    @cached_property
    def hit_points(self) -> dict[Part, int]:
        return hit_points(self.characteristics["COS"])

    @cached_property
    def known_weapons(self) -> dict[str, Weapon]:
        """Every weapon that this sheet can name, carried or not."""
        return WEAPONS | {weapon.name: weapon for weapon in self.custom_weapons}

    @cached_property
    def known_spells(self) -> dict[str, Spell]:
        return SPELLS | {spell.name: spell for spell in self.custom_spells}

    @cached_property
    def known_skills(self) -> dict[str, Skill]:
        melee = {w.skill: melee_skill(w.skill) for w in self.custom_weapons if w.is_melee}
        return melee | SKILLS | {skill.name: skill for skill in self.custom_skills}

    @property
    def outline(self) -> Shape:
        return self.shape or ("quadruped" if self.beast else "humanoid")

    @property
    def is_dead(self) -> bool:
        return self.status == "dead"

    @property
    def gifts(self) -> tuple[str, ...]:
        return tuple(gift for job in (*self.former_professions, self.profession) for gift in job.gifts)

    def rank(self, skill: str) -> Breakdown:
        """The skill when unwounded."""
        return add_up(
            Term("bought", self.skills.get(skill, 0)),
            Term("profession", self.gifts.count(skill)),
            Term("advances", self.advances.get(skill, 0)),
        )

    def listed_skills(self, group: Group) -> list[str]:
        """What a sheet shows of a group: every skill, but of melee only what is learned or carried."""
        carried = {self.known_weapons[name].skill for name in self.weapons}
        named = carried | {*self.skills, *self.advances, *self.marks, *self.gifts}
        return [
            name
            for name, skill in self.known_skills.items()
            if skill.group == group and (name in named or not is_melee(name))
        ]

    def all_listed_skills(self) -> list[str]:
        return [name for group in GROUPS for name in self.listed_skills(group)]

    def budget(self, group: Group) -> int:
        return sum(self.characteristics[name] for name in characteristics_of(group))

    def spent(self, group: Group) -> int:
        return sum(points for name, points in self.skills.items() if self.known_skills[name].group == group)

    @cached_property
    def load_parts(self) -> dict[str, float]:
        """Kilograms of `weapons`, `armour`, `shield` and `items`."""
        return {
            "weapons": sum(self.known_weapons[name].kg for name in self.weapons),
            "armour": sum(ARMOURS[material].kg[part] for part, material in self.armour.items()),
            "shield": SHIELDS[self.shield].kg if self.shield else 0,
            "items": sum(item.kg * item.count for item in self.items),
        }

    @cached_property
    def load(self) -> float:
        return round(sum(self.load_parts.values()), 3)

    @property
    def load_limit(self) -> int:
        return KG_PER_FOR * self.characteristics["FOR"]
