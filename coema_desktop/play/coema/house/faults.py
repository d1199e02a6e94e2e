"""What would make a house rule unusable."""

from coema_desktop.formats.coema.house import TOPICS, House
from coema_desktop.formats.place import NOWHERE, Place
from coema_desktop.i18n import _
from coema_desktop.play.coema.house.rules import in_force
from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.character import Profession, unknown
from coema_desktop.rules.coema.creation import GIFTS, POINTS, Race
from coema_desktop.rules.coema.gear import WEAPONS, Weapon
from coema_desktop.rules.coema.skills import SKILLS, Skill, is_melee
from coema_desktop.words.coema.catalogue.summaries import Definition, definition_name
from coema_desktop.words.speaker import Speaker


def skills_of(house: House) -> list[str]:
    """Every skill that can be learned, those that come with a weapon included."""
    melee = (weapon.skill for weapon in house.weapons if weapon.is_melee)
    return list(dict.fromkeys((*melee, *house.on("skills"))))


def check(own: House, place: Place = NOWHERE, among: House | None = None) -> None:
    """Raises for the first fault. `among` holds the master's other definitions, on which these may lean."""
    house = in_force(among or own)
    for topic in TOPICS:
        seen = set()
        for number, definition in enumerate(getattr(own, topic)):
            fault = _("it is defined twice") if definition.name in seen else _fault(definition, house)
            where = place / topic / number if place.file else place
            if not definition.name:
                raise where.error(_("A house rule needs a name"))
            if fault:
                raise where.error(f"{definition_name(definition)}: {fault}")
            seen.add(definition.name)


def _fault(definition: Definition, house: House) -> str:
    match definition:
        case Race():
            return _race_fault(definition)
        case Profession():
            return _profession_fault(definition, skills_of(house))
        case Weapon():
            return _weapon_fault(definition, house.on("weapons"))
        case Skill() if is_melee(definition.name) and definition.name not in SKILLS:
            return _("a melee skill comes with its weapon, so define the weapon instead")
    return ""


def _race_fault(race: Race) -> str:
    if race.playable:
        return ""
    limits = {name: race.limits(name) for name in CHARACTERISTICS}
    for name, (low, high) in limits.items():
        if low > high:
            return _("the minimum of {id} is above its maximum").format(id=name)
    least, most = (sum(each) for each in zip(*limits.values(), strict=True))
    message = _("these limits allow {least} to {most} points, and a character has {points}")
    return message.format(least=least, most=most, points=POINTS)


def _profession_fault(profession: Profession, skills: list[str]) -> str:
    for gift in profession.gifts:
        if gift not in skills:
            return Speaker(system="coema").refusal(unknown("skill", gift, skills))
    if not len(profession.gifts) == len(set(profession.gifts)) == GIFTS:
        return _("A profession gives +1 in three different skills")
    return ""


def _weapon_fault(weapon: Weapon, weapons: dict[str, Weapon]) -> str:
    if weapon.name in WEAPONS and weapon.skill != WEAPONS[weapon.name].skill:
        return _("a built-in weapon keeps its skill")
    if weapon.is_melee and not weapon.strikes:
        return _("a melee weapon needs at least one strike")
    if weapon.is_melee and weapon.like:
        if weapon.like not in weapons:
            return Speaker(system="coema").refusal(unknown("weapon", weapon.like, weapons))
        if weapons[weapon.like].skill != weapon.skill:
            message = _("it uses the skill of {base}, which must be of its class and have a skill of its own")
            return message.format(base=definition_name(weapons[weapon.like]))
    return ""
