"""What a new character's numbers mean in play, for somebody who has not read the book."""

from fractions import Fraction

from coema_desktop.i18n import N_, _
from coema_desktop.rules.body import Material
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.gear import ARMOURS, SHIELD_POINTS, SHIELDS, ShieldKind, Weapon
from coema_desktop.rules.coema.skills import skills_of
from coema_desktop.words.body import armour_name
from coema_desktop.words.coema.names import strike_name
from coema_desktop.words.coema.printing.attacks import attacks
from coema_desktop.words.naming import Names, dotted
from coema_desktop.words.numbers import ratio, signed

characteristic_lesson = Names(
    FOR=N_("How much you carry, how hard you punch and wrestle, and how far and true you throw."),
    COS=N_("Your hit points, shared among six parts. The head or the torso at 0 is death."),
    PRO=N_("Who strikes first in each round, and how well you dodge fangs and fists."),
    INT=N_("Noticing and working things out. It pays for three groups of skills, magic among them."),
    VOL=N_("Punches and casting spells wear it down, and at 0 you faint. It also resists magic."),
)


def weapon_ranks(sheet: Character, weapon: Weapon) -> str:
    """“skill 0 · thrown 4”."""
    own, *thrown = (sheet.rank(skill).total for skill in skills_of(weapon))
    told = (_("thrown {rank}").format(rank=rank) for rank in thrown)
    return dotted(_("skill {rank}").format(rank=own), *told)


def weapon_traits(weapon: Weapon) -> str:
    """What sets it apart, before it is chosen."""
    ways = [strike_name(strike).lower() for strike in weapon.strikes]
    if not weapon.is_melee:
        ways.append((_("Light shot") if weapon.category == "light_missile" else _("Heavy shot")).lower())
    return dotted(", ".join(ways), _("two hands") if weapon.two_handed else "")


def weapon_lesson(figure: Figure, weapon: Weapon) -> str:
    """A line for each way of using it."""
    (_rank, ways), *thrown = attacks(figure, weapon)
    if weapon.is_melee:
        blow = _("{strike}: d10 {bonus} to hit, damage {damage}")
        lines = [
            blow.format(strike=way.name, bonus=_added(way.total), damage=_added(way.rest.removeprefix("/")))
            for way in ways
        ]
    else:
        shot = _("{roll} hits if it reaches the distance in metres")
        lines = [shot.format(roll=f"{way.name} {way.total}".strip()) for way in ways]
    return "\n".join((*lines, *(f"{way.name} {way.total}" for _rank, throws in thrown for way in throws)))


def _added(amount: str) -> str:
    return "+0" if amount == "0" else amount


def armour_lesson(material: Material) -> str:
    armour = ARMOURS[material]
    thrown, light, heavy = map(_share, armour.lets_through.values())
    told = _(
        "{armour}: {bonus} to the defence of its part. It lets through {thrown} of a throw’s damage, "
        "{light} of a light shot’s and {heavy} of a heavy one’s."
    )
    return told.format(
        armour=armour_name(material), bonus=signed(armour.bonus), thrown=thrown, light=light, heavy=heavy
    )


def _share(share: Fraction) -> str:
    return f"{share * 100}%" if share.denominator == 1 else ratio(share)


def shield_lesson(shield: ShieldKind | None) -> str:
    if not shield:
        return _("Without a shield you parry with your weapon’s skill, shared among those who attack you.")
    told = _(
        "Block with d10 {bonus} in place of a parry. "
        "It takes the damage for you, and breaks at {points} points."
    )
    return told.format(bonus=signed(SHIELDS[shield].bonus), points=SHIELD_POINTS)
