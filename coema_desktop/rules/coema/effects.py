"""What a spell does once it is let loose, whether by a mage, a scroll or a potion."""

from typing import NamedTuple

from coema_desktop.rules.action import Result, event
from coema_desktop.rules.body import Part
from coema_desktop.rules.breakdown import Term, add_up
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.ranged import random_part
from coema_desktop.rules.coema.spells import Spell, spell_power, spell_radius
from coema_desktop.rules.coema.wounds import batter, faint, heal, share_healing, wound
from coema_desktop.rules.dice import Dice, Roll, roll_total
from coema_desktop.rules.field import Point
from coema_desktop.rules.reach import in_area
from coema_desktop.rules.refusal import Forbidden


class Release(NamedTuple):
    by: str
    spell: Spell
    difficulty: int
    targets: tuple[str, ...]
    heal: dict[Part, int] | None = None
    resist_modifier: int = 0
    by_area: bool = False  # the action names no target, so its result has to

    def take_effect(self, fight: CoemaFight, dice: Dice, margin: int, result: Result) -> None:
        """Adds to `result`, whose outcome becomes `resisted` if every target resists."""
        targets = [fight[id] for id in self.targets]
        if self.by_area:
            result.events += [event("in_area", id) for id in self.targets]
        struck = [target for target in targets if not self._resists(target, dice, margin, result)]
        if targets and not struck:
            result.outcome = "resisted"
        if self.spell.effect == "narrated" and result.outcome != "resisted":
            result.events.append(event("spell_works", self.by, spell=self.spell.name))
        for target in struck:
            self._strike(target, dice, result)

    def _resists(self, target: Figure, dice: Dice, margin: int, result: Result) -> bool:
        if not self.spell.resisted:
            return False
        will = target.characteristic_term("VOL")
        bonus = add_up(will, Term("margin", -margin), *target.circumstances("all", self.resist_modifier))
        roll = roll_total(dice, target.id, "resist", bonus, self.difficulty)
        result.rolls.append(roll)
        if resisted := roll.total > self.difficulty:
            result.events.append(event("resists", target.id))
        return resisted

    def _strike(self, target: Figure, dice: Dice, result: Result) -> None:
        match self.spell.effect:
            case "sleep":
                result.events += faint(target, "sleeps")
                target.wakes_in = 0  # it outlasts a knock-out
                target.asleep = target.status == "unconscious" and target.undrained("VOL") > 0
            case "shock":
                points = self._roll_d6(dice, "spell_damage", result, Term("spell:shock", 1))
                result.damage += points
                result.events += batter(target, "torso", points)
            case "healing":
                points = self._roll_d6(dice, "healing", result)
                for part, share in share_healing(target, points, self.heal).items():
                    result.events += heal(target, part, share)
            case "fireball":
                points = spell_power(self.difficulty)
                result.damage += points
                result.events += wound(target, random_part(dice, self.by, target.id), points)

    def _roll_d6(self, dice: Dice, purpose: str, result: Result, *terms: Term) -> int:
        face = dice.roll(6, self.by, purpose)
        total = face + sum(term.amount for term in terms)
        result.rolls.append(Roll(self.by, purpose, ((6, face),), terms, total))
        return total


def aim_spell(
    fight: CoemaFight,
    by: str,
    spell: Spell,
    difficulty: int,
    on: tuple[str, ...],
    heal: dict[Part, int] | None = None,
    resist_modifier: int = 0,
    at: Point | None = None,
) -> Release:
    if at is not None:
        radius = spell_radius(spell, difficulty)
        if radius is None:
            raise Forbidden("{spell} has no radius, so it cannot be cast at a point", spell=spell.name)
        if not on:
            return Release(by, spell, difficulty, in_area(fight, at, radius), heal, resist_modifier, True)
    targets = tuple(dict.fromkeys(fight[id].id for id in on))
    if spell.effect == "healing" and not targets:
        targets = (by,)
    if spell.effect in ("shock", "healing", "sleep") and len(targets) != 1:
        raise Forbidden("{spell} takes one target", spell=spell.name)
    return Release(by, spell, difficulty, targets, heal, resist_modifier)
