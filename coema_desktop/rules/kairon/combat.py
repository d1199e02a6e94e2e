"""Initiative, the attack and the coup de grâce."""

from dataclasses import dataclass, replace
from typing import ClassVar

from coema_desktop.rules.action import Action, Result, event
from coema_desktop.rules.breakdown import Breakdown, Term, add_up
from coema_desktop.rules.dice import Dice, Roll
from coema_desktop.rules.kairon.character import MAESTRO, Fighter, KaironFight, Weapon
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.turns import actor, begin_round, opponent

BACKLASH = 12
POWER_THRESHOLD, POWER_DAMAGE = -3, 2


def set_initiative(fighter: Fighter) -> None:
    fighter.initiative = sum(fighter.sheet.characteristics.get(name, 0) for name in ("acumen", "agility"))


@dataclass(frozen=True, kw_only=True)
class Round(Action):
    do: ClassVar[str] = "round"

    def play(self, fight: KaironFight, dice: Dice) -> Result:
        result = Result(events=[begin_round(fight)])
        able = [fighter for fighter in fight.combatants.values() if fighter.able]
        for fighter in able:
            set_initiative(fighter)
        fight.order = tuple(f.id for f in sorted(able, key=lambda f: -(f.initiative or 0)))
        return result


@dataclass(frozen=True, kw_only=True)
class Attack(Action):
    do: ClassVar[str] = "attack"
    by: str
    on: str
    weapon: str
    power: bool = False
    surprised: bool = False
    modifier: int = 0

    def prepare(self, fight: KaironFight) -> tuple[Weapon, Breakdown]:
        attacker = actor(fight, self.by)
        opponent(fight, self.on, self.by)
        weapons = {weapon.name.casefold(): weapon for weapon in attacker.sheet.weapons}
        if not (weapon := weapons.get(self.weapon.casefold())):
            names = [weapon.name for weapon in weapons.values()]
            raise Forbidden(
                "There is no weapon called “{name}”", name=self.weapon, nearest=(self.weapon, names)
            )
        if self.power and not attacker.sheet.abilities.get("power_attack"):
            raise Forbidden("{who} has not learned Power Attack", who=self.by)
        values = attacker.sheet.characteristics
        return weapon, add_up(
            *(
                Term(f"characteristic:{name}", values.get(name, 0))
                for name in (weapon.primary, weapon.secondary)
            ),
            Term("level", weapon.level),
            Term("ability:power_attack", POWER_THRESHOLD * self.power),
            *attacker.condition_terms("attack"),
            Term("modifier", self.modifier),
        )

    def play(self, fight: KaironFight, dice: Dice) -> Result:
        weapon, threshold = self.prepare(fight)
        attacker, target = fight[self.by], fight[self.on]
        attacker.target = self.on
        face = dice.roll(12, self.by, "attack")
        rolls = [
            Roll(self.by, "threshold", (), threshold.terms, threshold.total),
            Roll(self.by, "attack", ((12, face),), (), face, threshold.total),
        ]
        result = Result("failure", subject=f"named:{weapon.name}", rolls=rolls)
        if face == BACKLASH:
            result.outcome = "backlash"
        elif face <= threshold.total:
            damage = self._damage(attacker, target, weapon, face)
            result.rolls.append(Roll(self.by, "damage", (), damage.terms, damage.total))
            result.outcome, result.damage = "success", max(0, damage.total)
            if weapon.type in target.sheet.resistances:
                result.damage //= 2
                result.events.append(event("resistance", self.on))
            if weapon.type in target.sheet.weaknesses:
                result.damage *= 2
                result.events.append(event("weakness", self.on))
            target.lose(result.damage)
            result.events.append(event("loses", self.on, points=result.damage, left=target.hp))
        return result

    def _damage(self, attacker: Fighter, target: Fighter, weapon: Weapon, face: int) -> Breakdown:
        abilities = attacker.sheet.abilities
        sneak = abilities.get("sneak_attack", 0)
        defence = 0 if sneak == MAESTRO else max(0, target.sheet.defence - sneak)
        return add_up(
            Term(f"named:{weapon.name}", weapon.damage),
            Term("level", max(0, weapon.level - 1)),
            Term("low_die", max(0, (6 if weapon.level == MAESTRO else 5) - face)),
            Term("ability:power_attack", POWER_DAMAGE * self.power),
            Term("ability:sneak_attack", sneak * self.surprised),
            Term("ability:heavy_weapons", abilities.get("heavy_weapons", 0) * weapon.heavy),
            Term("defence", -defence),
        )


@dataclass(frozen=True, kw_only=True)
class Finish(Action):
    do: ClassVar[str] = "finish"
    by: str
    on: str

    def prepare(self, fight: KaironFight) -> None:
        actor(fight, self.by)
        if fight[self.on].status != "down":
            raise Forbidden("The coup de grâce needs an unconscious foe")

    def play(self, fight: KaironFight, dice: Dice) -> Result:
        self.prepare(fight)
        target = fight[self.on]
        target.sheet = replace(target.sheet, dead=True)
        return Result(events=[event("dies", self.on)])
