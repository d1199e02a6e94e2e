"""Each step's choices in words: in brief for the list of steps, in full for the summary."""

from coema_desktop.i18n import _, ngettext
from coema_desktop.play.coema.creation.draft import Step
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.creation import POINTS, is_mage, points_left
from coema_desktop.rules.coema.gear import ARMOURS
from coema_desktop.rules.coema.skills import GROUPS
from coema_desktop.words.body import armour_name, part_name
from coema_desktop.words.coema import names
from coema_desktop.words.coema.printing.gear import times
from coema_desktop.words.naming import dotted
from coema_desktop.words.numbers import number


def _listed(*words: str, between: str = ", ") -> str:
    return between.join(word for word in words if word)


def _gold(sheet: Character) -> str:
    coins = int(sheet.gold)
    return ngettext("{count} gold coin", "{count} gold coins", coins).format(count=coins) if coins else ""


def _realm(sheet: Character) -> str:
    return _listed(*map(names.realm_name, sheet.realms)) if is_mage(sheet) else _("No magic")


def _share(spent: int, points: int) -> str:
    return _("{spent} of {points} points").format(spent=spent, points=points)


def in_brief(sheet: Character) -> dict[Step, str]:
    return {
        "profile": _listed(sheet.name, sheet.profile.race),
        "characteristics": _share(POINTS - points_left(sheet), POINTS),
        "profession": sheet.profession.name,
        "skills": _share(sum(map(sheet.spent, GROUPS)), sum(map(sheet.budget, GROUPS))),
        "magic": _realm(sheet),
        "equipment": dotted(f"{number(sheet.load)} kg", _gold(sheet)),
        "summary": "",
    }


def in_full(sheet: Character) -> dict[Step, str]:
    profile = sheet.profile
    build = names.measure(profile.height, "cm"), names.measure(profile.weight, "kg")
    ranks = {skill: sheet.rank(skill).total for skill in sheet.known_skills}
    best = sorted(filter(ranks.get, ranks), key=lambda skill: -ranks[skill])
    gifts = _listed(*map(names.short_skill_name, sheet.gifts))
    suits = {
        armour_name(material): [part_name(p).lower() for p, m in sheet.armour.items() if m == material]
        for material in ARMOURS
    }
    return {
        "profile": _listed(
            _listed(sheet.name, profile.race, *build),
            dotted(profile.looks, profile.temperament),
            between="\n",
        ),
        "characteristics": " · ".join(f"{id}\u00a0{value}" for id, value in sheet.characteristics.items()),
        "profession": _listed(sheet.profession.name, gifts, between=": "),
        "skills": _listed(*(f"{names.short_skill_name(skill)}\u00a0{ranks[skill]}" for skill in best)),
        "magic": _listed(_realm(sheet), _listed(*map(names.spell_name, sheet.spells)), between=": "),
        "equipment": _listed(
            _listed(*map(names.weapon_name, sheet.weapons), names.shield_name(sheet.shield or "")),
            *(f"{material}: {_listed(*parts)}" for material, parts in suits.items() if parts),
            _listed(*(times(item.name, item.count) for item in sheet.items), _gold(sheet)),
            between="\n",
        ),
    }
