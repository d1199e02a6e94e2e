"""A creature or a house rule in one line."""

from collections.abc import Iterable

from coema_desktop.i18n import N_, _
from coema_desktop.rules.coema.body import CHARACTERISTICS, Characteristic
from coema_desktop.rules.coema.character import Character, Profession
from coema_desktop.rules.coema.creation import HIGHEST, LOWEST, Race
from coema_desktop.rules.coema.gear import Weapon
from coema_desktop.rules.coema.skills import Skill
from coema_desktop.rules.coema.spells import Spell
from coema_desktop.words.coema import names
from coema_desktop.words.naming import Names, dotted
from coema_desktop.words.numbers import number, signed

topic_name = Names(
    races=N_("Races"),
    professions=N_("Professions"),
    skills=N_("Skills"),
    weapons=N_("Weapons"),
    spells=N_("Spells"),
)

Definition = Race | Profession | Skill | Weapon | Spell


def how_it_fights(sheet: Character) -> str:
    """Its first weapon with its skill, and whether it casts: “Sword 6”."""
    casting = sheet.rank("spellcasting").total
    magic = _("Magic {rank}").format(rank=casting) if casting else ""
    if sheet.weapons:
        weapon = sheet.known_weapons[sheet.weapons[0]]
        return dotted(magic, f"{names.weapon_name(weapon.name)} {sheet.rank(weapon.skill).total}")
    bare = _("Rend {strength}") if sheet.beast else _("Fists {strength}")
    return dotted(magic, bare.format(strength=sheet.characteristics["FOR"]))


def definition_name(definition: Definition) -> str:
    match definition:
        case Skill():
            return names.skill_name(definition.name)
        case Weapon():
            return names.weapon_name(definition.name)
        case Spell():
            return names.spell_name(definition.name)
    return definition.name


def definition_line(definition: Definition) -> str:
    match definition:
        case Race():
            return race_limits(definition) or _("No limits")
        case Profession():
            return ", ".join(map(names.short_skill_name, definition.gifts))
        case Skill():
            return dotted(definition.group, ", ".join(map(names.tag_name, definition.tags)))
        case Weapon():
            use = ", ".join(map(names.strike_name, definition.strikes))
            return dotted(
                signed(definition.bonus) if definition.bonus else "",
                use or names.weapon_class_name(definition.category),
                f"{number(definition.kg)} kg",
            )
    difficulty = _("difficulty {difficulty}").format(difficulty=definition.difficulty)
    return dotted(names.realm_name(definition.realm), difficulty)


def race_limits(race: Race, only: Iterable[Characteristic] = CHARACTERISTICS) -> str:
    """As “FOR 6–12 · PRO ≤ 8”."""
    told = []
    for name in only:
        low, high = race.limits(name)
        if low > LOWEST and high < HIGHEST:
            told.append(f"{name} {low}–{high}")
        elif low > LOWEST or high < HIGHEST:
            told.append(f"{name} ≥ {low}" if low > LOWEST else f"{name} ≤ {high}")
    return dotted(*told)


def some_of(listed: list[str], most: int = 4) -> str:
    if len(listed) <= most + 1:
        return ", ".join(listed)
    return _("{names} and {count} more").format(names=", ".join(listed[:most]), count=len(listed) - most)
