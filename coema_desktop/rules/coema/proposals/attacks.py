"""The blow or the shot that a figure would choose, and the defence that would meet it."""

from typing import Any

from coema_desktop.rules.coema.defence import Defence, defence_refusal, even_share
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.gear import Strike, Weapon
from coema_desktop.rules.coema.melee import Melee, Rend
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.ranged import Shoot, can_shoot
from coema_desktop.rules.formations import USUAL_GAP
from coema_desktop.rules.last_shots import last_cover, last_distance
from coema_desktop.rules.proposals import Habits
from coema_desktop.rules.reach import distance


def aptness(figure: Figure, weapon: Weapon) -> int:
    return figure.skill(weapon.skill).total + weapon.bonus


def best_weapon(figure: Figure, habit: str = "") -> Weapon | None:
    """The one that it has drawn or last used, or else its best. None if fangs are better, or all it has."""
    weapons = [w for w in figure.carried if w.is_melee and w.strikes and figure.can_wield(w)]
    for name in (figure.in_hand, habit):
        for weapon in weapons:
            if weapon.name == name:
                return weapon
    best = max(weapons, key=lambda weapon: aptness(figure, weapon), default=None)
    if best and figure.sheet.beast and aptness(figure, best) < figure.characteristic("FOR").total:
        return None
    return best


def best_missile(fight: CoemaFight, figure: Figure) -> Weapon | None:
    """The one in hand, or else its best."""
    weapons = [
        weapon for weapon in figure.carried if not weapon.is_melee and can_shoot(fight, figure, weapon)
    ]
    return max(
        weapons,
        key=lambda w: (w.name == figure.in_hand, w.bonus, w.category == "heavy_missile"),
        default=None,
    )


def likely_defence(fight: CoemaFight, attacker: Figure, defender: Figure, fangs: bool) -> tuple[Defence, int]:
    """The one that adds most, and the share of the parry. Among equals a parry spares the shield."""
    if not defender.able:
        return "brace", 0
    share = defender.parries.get(attacker.id)
    if share is None:
        share = even_share(fight, defender, attacker)
    adds: dict[Defence, int] = {}
    if weapon := defender.parrying_weapon:
        adds["parry"] = min(share, defender.skill(weapon.skill).total)
    if not defence_refusal(fight, defender, "dodge", fangs):
        adds["dodge"] = defender.characteristic("PRO").total
    if shield := defender.shield_bonus:
        adds["shield"] = shield
    return max(adds, key=adds.__getitem__), share


def likely_blow(fight: CoemaFight, actor: Figure, target: Figure, habits: Habits) -> Melee | Rend | None:
    """At the torso. None for one who has only its fists."""
    last = habits.latest(actor.id, Melee)
    weapon = best_weapon(actor, last.weapon if last else "")
    if actor.sheet.beast and actor.in_hand == "":
        weapon = None
    if not (weapon or actor.sheet.beast):
        return None
    defence, share = likely_defence(fight, actor, target, fangs=weapon is None)
    keys: dict[str, Any] = {"by": actor.id, "on": target.id, "defence": defence, "parry_points": share}
    if weapon is None:
        return Rend(**keys)
    skill, held_back = actor.skill(weapon.skill).total, actor.first_blow[1] if actor.first_blow else 0
    strike = likely_strike(actor, weapon, habits)
    return Melee(**keys, weapon=weapon.name, strike=strike, points=min(skill, held_back or skill))


def likely_strike(actor: Figure, weapon: Weapon, habits: Habits) -> Strike:
    """The one that it last made with this weapon, or else the weapon's first."""
    last = habits.latest(actor.id, Melee)
    usual = last.strike if last and last.weapon == weapon.name else None
    return usual if usual and usual in weapon.strikes else weapon.strikes[0]


def likely_shot(actor: Figure, target: Figure, weapon: Weapon, habits: Habits) -> Shoot:
    """Off the field it takes the numbers that were last given."""
    if distance(actor, target) is not None:
        return Shoot(by=actor.id, on=target.id, weapon=weapon.name)
    metres = last_distance(habits.log, actor.id, target.id)
    return Shoot(
        by=actor.id,
        on=target.id,
        weapon=weapon.name,
        distance=USUAL_GAP if metres is None else metres,
        cover=last_cover(habits.log, target.id),
    )
