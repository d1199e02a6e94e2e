"""The attack, its backlash and the coup de grâce."""

from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, NamedTuple

from coema_desktop.rules.action import Action, Event, Result, event
from coema_desktop.rules.breakdown import Breakdown, Term, add_up
from coema_desktop.rules.dice import Dice, Roll
from coema_desktop.rules.fields import LEFT_OPEN, Amount, Between, Count
from coema_desktop.rules.freeform.character import usable
from coema_desktop.rules.kairon.character import LEVELS, MAESTRO, Fighter, KaironSheet, Turn, Weapon
from coema_desktop.rules.kairon.damage import affinities, reckon
from coema_desktop.rules.kairon.turns import Deed, KaironFight, main_spent, spend
from coema_desktop.rules.odds import Ending
from coema_desktop.rules.reach import ranged_distance
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.turns import actor, opponent

SIDES = BACKLASH = 12
POWER_THRESHOLD, POWER_DAMAGE = -3, 2


def roll_under(dice: Dice, roller: str, purpose: str, threshold: Breakdown) -> tuple[int, Result]:
    face = dice.roll(SIDES, roller, purpose)
    rolls = [
        Roll(roller, "threshold", (), threshold.terms, threshold.total),
        Roll(roller, purpose, ((SIDES, face),), (), face, threshold.total),
    ]
    outcome = "backlash" if face == BACKLASH else "success" if face <= threshold.total else "failure"
    return face, Result(outcome, rolls=rolls)


def paired_weapons(sheet: KaironSheet) -> list[Weapon]:
    """Those that can make the extra attack of fighting with two weapons."""
    handy = [
        weapon
        for weapon in sheet.weapons
        if (weapon.light or weapon.versatile) and not sheet.is_broken(weapon.name)
    ]
    return handy if "two_weapons" in sheet.abilities and len(handy) > 1 else []


class Swing(NamedTuple):
    """All that is known of an attack before its die."""

    by: str
    on: str
    weapon: Weapon
    threshold: Breakdown
    damage: Breakdown  # without the low die's
    resisted: bool
    doubled: bool

    def resolve(self, dice: Dice) -> Result:
        face, result = roll_under(dice, self.by, "attack", self.threshold)
        result.subject = f"named:{self.weapon.name}"
        if result.outcome == "success":
            first, *others = self.damage.terms
            damage = add_up(first, Term("low_die", max(0, LEVELS[self.weapon.level].low_die - face)), *others)
            reckon(result, self.by, self.on, damage, self.resisted, self.doubled)
        return result

    def ending(self, dice: Dice) -> Ending:
        return Ending.of(self.resolve(dice))


@dataclass(frozen=True, kw_only=True)
class Attack(Deed):
    do: ClassVar[str] = "attack"
    on: str
    weapon: str = ""  # by default, the first
    power: bool = False
    surprised: bool = False
    second: bool = False  # the extra attack of two weapons
    free: bool = False  # granted by the foe's backlash
    distance: Amount = LEFT_OPEN  # by default, the field's
    modifier: int = 0
    protector: str = ""
    share: Count | None = None  # the most damage that the protector takes; by default, all

    def prepare(self, fight: KaironFight) -> Swing:
        attacker, target = self.doer(fight), opponent(fight, self.on, self.by)
        weapon = self._weapon(attacker)
        self._check(fight, attacker.sheet, weapon)
        threshold = add_up(
            *attacker.training(weapon.primary, weapon.secondary, weapon.level),
            Term("ability:power_attack", POWER_THRESHOLD * self.power),
            *attacker.hindrances(fight.options, by_sight=True),
            *attacker.condition_terms("attack"),
            Term("modifier", self.modifier),
        )
        resisted, doubled = affinities(target, weapon.type)
        damage = self._damage(attacker.sheet, target, weapon)
        return Swing(self.by, self.on, weapon, threshold, damage, resisted, doubled)

    def excess(self, fight: KaironFight) -> Forbidden | None:
        fighter = fight[self.by]
        turn = fighter.turn
        if self.second and (turn.second or not turn.attacks):
            return Forbidden("The second weapon strikes once, after the main attack")
        if self.free or self.second or 0 < turn.attacks < LEVELS[self._weapon(fighter).level].attacks:
            return None
        return main_spent(fighter)

    def play(self, fight: KaironFight, dice: Dice) -> Result:
        result = self.prepare(fight).resolve(dice)
        result.events += self.land(fight, Ending.of(result))
        return result

    def land(self, fight: KaironFight, ending: Ending) -> list[Event]:
        attacker = fight[self.by]
        attacker.target, turn = self.on, attacker.turn
        if self.second:
            attacker.turn = replace(turn, second=True, minors=turn.minors + 1)
        elif not self.free:
            attacker.turn = Turn(True, turn.attacks + 1, turn.second, turn.metres, turn.minors)
        if ending.outcome != "success":
            return []
        if not self.protector:
            return fight[self.on].lose(ending.damage)
        taken = ending.damage if self.share is None else min(ending.damage, self.share)
        return [
            event("protects", self.protector, other=self.on),
            *fight[self.protector].lose(taken),
            *fight[self.on].lose(ending.damage - taken),
        ]

    def farthest(self, fight: KaironFight) -> float:
        return fight[self.by].sheet.reach(self._weapon(fight[self.by]))

    def _weapon(self, attacker: Fighter) -> Weapon:
        weapons = attacker.sheet.weapons
        if not weapons:
            raise Forbidden("The sheet of {who} has no weapon", who=self.by)
        return usable(self.weapon, weapons, attacker)

    def _check(self, fight: KaironFight, sheet: KaironSheet, weapon: Weapon) -> None:
        if self.power and "power_attack" not in sheet.abilities:
            raise Forbidden("{who} has not learned {ability}", who=self.by, ability="power_attack")
        if self.second and "two_weapons" not in sheet.abilities:
            raise Forbidden("{who} has not learned {ability}", who=self.by, ability="two_weapons")
        metres = ranged_distance(fight[self.by], fight[self.on], self.distance, bool(weapon.range))
        if self.second and (weapon not in paired_weapons(sheet) or metres):
            raise Forbidden("The extra attack is in melee, with two weapons that are light or versatile")
        if weapon.range and metres > sheet.reach(weapon):
            raise Forbidden("“{name}” reaches {metres} m", name=weapon.name, metres=sheet.reach(weapon))
        if self.protector:
            protector = actor(fight, self.protector)
            if "protector" not in protector.sheet.abilities:
                raise Forbidden("{who} has not learned {ability}", who=self.protector, ability="protector")
            if (
                protector.helpless
                or protector.side != fight[self.on].side
                or protector.id in (self.by, self.on)
            ):
                raise Forbidden("{who} cannot shield {other}", who=self.protector, other=self.on)

    def _damage(self, sheet: KaironSheet, target: Fighter, weapon: Weapon) -> Breakdown:
        defence = target.defence
        unstoppable = weapon.ignores_defence or sheet.abilities.get("sneak_attack") == MAESTRO
        ignored = defence if unstoppable else sheet.figure("sneak_ignores")
        return add_up(
            Term(f"named:{weapon.name}", weapon.damage),
            Term("level", LEVELS[weapon.level].damage),
            Term("ability:power_attack", POWER_DAMAGE * self.power),
            Term("ability:sneak_attack", sheet.figure("sneak_damage") if self.surprised else 0),
            Term("ability:heavy_weapons", sheet.figure("heavy_damage") * weapon.heavy),
            Term("defence", -defence),
            Term("ignored", min(defence, ignored)),
        )


@dataclass(frozen=True, kw_only=True)
class Backlash(Action):
    """The narrator's choice after a 12, unless it is a `free` attack by the foe."""

    do: ClassVar[str] = "backlash"
    on: str
    points: Annotated[int, Between(0, 2)] = 1

    def play(self, fight: KaironFight, dice: Dice) -> Result:
        return Result(damage=self.points, events=fight[self.on].lose(self.points, code="recoils"))


@dataclass(frozen=True, kw_only=True)
class Finish(Deed):
    do: ClassVar[str] = "finish"
    on: str

    def prepare(self, fight: KaironFight) -> None:
        self.doer(fight)
        if fight[self.on].status != "down":
            raise Forbidden("The coup de grâce needs an unconscious foe")

    def play(self, fight: KaironFight, dice: Dice) -> Result:
        self.prepare(fight)
        spend(fight[self.by], main=True)
        target = fight[self.on]
        target.sheet = replace(target.sheet, dead=True)
        return Result(events=[event("finishes", self.by, other=self.on), event("dies", self.on)])
