"""A weapon's attacks, and what they add up from."""

from coema_desktop.i18n import _
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.gear import STRIKES, Weapon
from coema_desktop.rules.coema.melee import Melee, bare_attack
from coema_desktop.words.coema.names import skill_name, strike_name
from coema_desktop.words.coema.printing.attacks import attacks, practice
from coema_desktop.words.coema.sheet.numbers import lines, skill_reasons
from coema_desktop.words.numbers import signed
from coema_desktop.words.speaker import Speaker


def attack_totals(figure: Figure, weapon: Weapon) -> str:
    """“Thrust +9 · Cut +10”, and a second line for a weapon that is also thrown."""
    uses = attacks(figure, weapon)
    return lines(*(" · ".join(f"{way.name} {way.total}".strip() for way in ways) for _skill, ways in uses))


def attack_reasons(figure: Figure, weapon: Weapon) -> str:
    if not figure.can_wield(weapon):
        return attack_totals(figure, weapon)
    own = [_strike_reasons(figure, weapon)] if weapon.is_melee else [attack_totals(figure, weapon)]
    thrown = [f"{way.name} {way.total}" for _skill, ways in attacks(figure, weapon)[1:] for way in ways]
    return lines(*own, *thrown, f"{skill_name(weapon.skill)}: {skill_reasons(figure, weapon.skill)}")


def bare_attack_reasons(figure: Figure) -> str:
    return f"d10 + {Speaker().breakdown(bare_attack(figure, 'torso', 0))}"


def _strike_reasons(figure: Figure, weapon: Weapon) -> str:
    fight, told = practice(figure), []
    for strike in weapon.strikes:
        bonus = Melee(by="self", on="target", weapon=weapon.name, strike=strike).prepare(fight).bonus
        damage = STRIKES[strike].damage
        harm = "; " + _("damage {bonus}").format(bonus=signed(damage)) if damage else ""
        told.append(f"{strike_name(strike)}: {Speaker().breakdown(bonus)}{harm}")
    return lines(*told)
