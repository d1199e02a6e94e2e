"""The reference's tables, each built from the data or the function that the rules use."""

from fractions import Fraction

from coema_desktop.i18n import _
from coema_desktop.rules.body import PARTS, Part
from coema_desktop.rules.coema.body import AIMING, RANDOM_PART, hit_points
from coema_desktop.rules.coema.checks import DIFFICULTIES
from coema_desktop.rules.coema.gear import ARMOURS, SHIELDS, STRIKES, WEAPONS, Weapon
from coema_desktop.rules.coema.skills import GROUPS, SKILLS, Skill, is_melee
from coema_desktop.rules.coema.spells import SPELLS, STARTING_SPELLS
from coema_desktop.words.body import material_name, part_name
from coema_desktop.words.coema import names
from coema_desktop.words.coema.printing.rules import wound_table
from coema_desktop.words.numbers import number, ratio, signed
from coema_desktop.words.reference.topics import Table

_ONE_SIDE: tuple[Part, ...] = ("head", "torso", "right_arm", "right_leg")


def _one_side() -> list[str]:
    return [_("Head"), _("Torso"), _("Each arm"), _("Each leg")]


def points() -> Table:
    by_cos = {cos: hit_points(cos) for cos in range(3, 13)}
    rows = [
        [str(n) for n in (cos, *(parts[part] for part in _ONE_SIDE), sum(parts.values()))]
        for cos, parts in by_cos.items()
    ]
    return Table(["COS", *_one_side(), _("Total")], rows)


def skills() -> Table:
    def entry(skill: Skill) -> str:
        melee = is_melee(skill.name)
        name = (
            names.weapon_class_name(skill.name.partition(":")[0]) if melee else names.skill_name(skill.name)
        )
        return f"{name} ({', '.join(map(names.tag_name, skill.tags))})" if skill.tags else name

    rows = [
        [group, " · ".join(dict.fromkeys(entry(skill) for skill in SKILLS.values() if skill.group == group))]
        for group in GROUPS
    ]
    return Table([_("Group"), _("Skills")], rows)


def weapons() -> Table:
    def line(weapon: Weapon) -> list[str]:
        traits = [_("two hands")] if weapon.two_handed else []
        if weapon.throwable:
            traits.append(_("can be thrown"))
        strikes = ", ".join(map(names.strike_name, weapon.strikes)).capitalize() or "–"
        kind = names.weapon_class_name(weapon.category)
        return [names.weapon_name(weapon.name), kind, strikes, number(weapon.kg), ", ".join(traits)]

    return Table([_("Weapon"), _("Class"), _("Strikes"), "kg", ""], [*map(line, WEAPONS.values())])


def armour() -> Table:
    rows = [
        [material_name(id), signed(kind.bonus), *(f"{number(kind.kg[part])} kg" for part in _ONE_SIDE)]
        for id, kind in ARMOURS.items()
    ]
    return Table([_("Armour"), _("Bonus"), *_one_side()], rows)


def shields() -> Table:
    rows = [[names.shield_name(id), signed(kind.bonus), number(kind.kg)] for id, kind in SHIELDS.items()]
    return Table([_("Shield"), _("Bonus"), "kg"], rows)


def let_through() -> Table:
    def share(part: Fraction) -> str:
        return {Fraction(0): _("nothing"), Fraction(1): _("everything")}.get(part) or ratio(part)

    kinds = [_("Thrown weapons"), *map(names.weapon_class_name, ("light_missile", "heavy_missile"))]
    rows = [[material_name(id), *map(share, kind.lets_through.values())] for id, kind in ARMOURS.items()]
    return Table([_("Damage let through"), *kinds], rows)


def difficulties() -> Table:
    return Table([*map(names.difficulty_name, DIFFICULTIES)], [[*map(str, DIFFICULTIES.values())]])


def aiming() -> Table:
    faces = {part: ", ".join(str(n) for n, hit in RANDOM_PART.items() if hit == part) for part in PARTS}
    rows = [[part_name(part), signed(AIMING[part]), faces[part]] for part in PARTS]
    return Table([_("Part of the body"), _("Aiming at it"), _("At random, d10")], rows)


def damage() -> Table:
    differences, lost = zip(*wound_table(), strict=True)
    return Table([_("Difference"), *differences], [[_("Damage"), *lost]])


def strikes() -> Table:
    rows = [[names.strike_name(id), *map(signed, effect)] for id, effect in STRIKES.items()]
    return Table([_("Kind of strike"), _("To hit"), _("Damage")], rows)


def spells() -> Table:
    rows = [
        [names.spell_name(id), names.realm_name(spell.realm), str(spell.difficulty), names.spell_text(spell)]
        for id, spell in SPELLS.items()
    ]
    return Table([_("Spell"), _("Realm"), _("Difficulty"), _("Effect")], rows)


def realms() -> Table:
    rows = [
        [names.realm_name(id), ", ".join(map(names.spell_name, two))] for id, two in STARTING_SPELLS.items()
    ]
    return Table([_("Realm"), _("Starting spells")], rows)
