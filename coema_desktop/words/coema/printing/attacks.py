"""The attack totals on a sheet. The rules work them out, against a bare practice target."""

from typing import NamedTuple

from coema_desktop.i18n import _
from coema_desktop.rules.coema.body import CHARACTERISTICS
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.gear import STRIKES, Weapon
from coema_desktop.rules.coema.melee import Melee, bare_attack
from coema_desktop.rules.coema.options import CoemaFight, CoemaOptions
from coema_desktop.rules.coema.ranged import Shoot, Throw
from coema_desktop.rules.coema.system import COEMA
from coema_desktop.rules.fight import Fight
from coema_desktop.words.coema.names import strike_name
from coema_desktop.words.numbers import number, signed

_TARGET = Character(name="", characteristics=dict.fromkeys(CHARACTERISTICS, 1))


class Attack(NamedTuple):
    """Reads as one phrase, with its total stressed: “Thrust”, “+9”, “/+1”."""

    name: str
    total: str
    rest: str = ""


def attacks(figure: Figure, weapon: Weapon) -> list[tuple[int, list[Attack]]]:
    """For each skill that the weapon is used with: its present value, and the attacks."""
    skill = figure.skill(weapon.skill).total
    if not figure.can_wield(weapon):
        return [(skill, [Attack(_("Cannot be used with these wounds"), "")])]
    fight, name = practice(figure), weapon.name
    if weapon.is_melee:
        ways = [
            Attack(
                strike_name(strike),
                signed(Melee(by="self", on="target", weapon=name, strike=strike).prepare(fight).bonus.total),
                f"/{signed(STRIKES[strike].damage)}",
            )
            for strike in weapon.strikes
        ]
    else:
        shot = (
            Shoot(by="self", on="target", weapon=name, distance=0).prepare(fight).marks["torso"].bonus.total
        )
        kind = _("Light shot") if weapon.category == "light_missile" else _("Heavy shot")
        ways = [Attack(f"{kind}: d20 + d10", signed(shot) if shot else "")]
    if not weapon.throwable:
        return [(skill, ways)]
    throw = Throw(by="self", on="target", weapon=name, distance=0).prepare(fight)
    reach = _("Throw to {metres} m: 2d10 ≤").format(metres=number(throw.goal))
    return [
        (skill, ways),
        (throw.skill, [Attack(reach, number(throw.goal - throw.marks["torso"].bonus.total))]),
    ]


def bare_handed(figure: Figure) -> Attack:
    return Attack(
        _("Rend") if figure.sheet.beast else _("Punch"), signed(bare_attack(figure, "torso", 0).total)
    )


def practice(figure: Figure) -> CoemaFight:
    attacker = figure.clone()
    attacker.id, attacker.status = "self", "able"
    combatants = {"self": attacker, "target": Figure.of(_TARGET, "target")}
    return Fight(system=COEMA, options=CoemaOptions(), combatants=combatants)
