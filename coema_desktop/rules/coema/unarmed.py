"""Punches and grapples."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from coema_desktop.rules.action import Action, Event, Result, event
from coema_desktop.rules.body import Part
from coema_desktop.rules.breakdown import Breakdown, Term, add_up
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.initiative import count_blow
from coema_desktop.rules.coema.melee import Exchange, bare_attack, difference_event
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.wounds import batter, die, drain, give_back, table_points
from coema_desktop.rules.dice import Dice, roll_total
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.turns import actor, opponent


class Scuffle(NamedTuple):
    """Two opposed rolls, in which armour does not count."""

    by: str
    on: str
    purpose: str
    bonus: Breakdown
    against: Breakdown
    raw: bool

    def resolve(self, dice: Dice) -> Exchange:
        attack = roll_total(dice, self.by, self.purpose, self.bonus)
        defence = roll_total(dice, self.on, "defence", self.against)
        points = table_points(attack.total - defence.total, self.raw)
        outcome = "success" if attack.total > defence.total else "failure"
        return Exchange(outcome, attack, defence, points, damage=points)

    def play(self, fight: CoemaFight, dice: Dice) -> tuple[Result, int]:
        """Rolls and explains, leaving the effect to the caller. Also gives the difference."""
        exchange = self.resolve(dice)
        assert exchange.defence
        difference = exchange.attack.total - exchange.defence.total
        rolls = [exchange.attack, exchange.defence]
        events = [difference_event(fight[self.on], difference, exchange.points)]
        return Result(exchange.outcome, exchange.damage, rolls=rolls, events=events), difference


def _resistance(target: Figure, base: list[Term], modifier: int) -> Breakdown:
    return add_up(*base, *(term for term in target.circumstances("defence", modifier) if term.amount))


def _tags(fight: CoemaFight) -> tuple[str, ...] | None:
    return ("arms", "movement") if fight.options.wounds_weaken_bare else None


@dataclass(frozen=True, kw_only=True)
class Punch(Action):
    do: ClassVar[str] = "punch"
    by: str
    on: str
    aim: Part = "torso"
    modifier: int = 0
    defence_modifier: int = 0

    def prepare(self, fight: CoemaFight) -> Scuffle:
        attacker, target = actor(fight, self.by), opponent(fight, self.on, self.by)
        if not attacker.arms:
            raise Forbidden("{who} has no arm left to punch with", who=self.by)
        bonus = bare_attack(attacker, self.aim, self.modifier, _tags(fight))
        against = _resistance(
            target, [target.characteristic_term("PRO")] if target.able else [], self.defence_modifier
        )
        raw = fight.options.raw_damage or fight.options.raw_punch_damage
        return Scuffle(self.by, self.on, "punch", bonus, against, raw)

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        result, _difference = self.prepare(fight).play(fight, dice)
        result.subject = f"part:{self.aim}"
        result.events += batter(fight[self.on], self.aim, result.damage)
        count_blow(fight, fight[self.by], fight[self.on])
        return result


@dataclass(frozen=True, kw_only=True)
class Grapple(Action):
    """`by` is always the one who holds. With `escape`, the roll is the target's try to break free."""

    do: ClassVar[str] = "grapple"
    by: str
    on: str
    escape: bool = False
    modifier: int = 0
    defence_modifier: int = 0

    def prepare(self, fight: CoemaFight) -> Scuffle:
        holder, target = actor(fight, self.by), opponent(fight, self.on, self.by)
        if not (holder.arms or target.held_by == self.by):
            raise Forbidden("{who} has no arm left to start a grapple", who=self.by)
        bonus = add_up(*holder.strength_terms(_tags(fight)), *holder.circumstances("attack", self.modifier))
        strength = target.strength_terms(_tags(fight)) if target.status in ("able", "held") else []
        against = _resistance(target, strength, self.defence_modifier)
        return Scuffle(self.by, self.on, "grapple", bonus, against, fight.options.raw_damage)

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        result, difference = self.prepare(fight).play(fight, dice)
        target = fight[self.on]
        if difference > 0:
            result.events += squeeze(target, self.by, result.damage)
        elif breaks_hold(difference):
            result.events += free(target)
        if self.escape:
            fight.end_turn(self.on)
        else:
            count_blow(fight, fight[self.by], target)
        return result


def breaks_hold(difference: int) -> bool:
    """`difference` is the holder's total less the target's. A tie frees nobody."""
    return difference < 0


def holder_of(fight: CoemaFight, held: Figure) -> Figure | None:
    """Who holds the figure, if they are still able to."""
    holder = fight.combatants.get(held.held_by)
    return holder if holder and holder.able else None


def squeeze(target: Figure, holder: str, points: int) -> list[Event]:
    overflow, events = drain(target, "VOL", points)
    target.squeezed += points - overflow
    target.held_by = holder
    events += drain(target, "COS", overflow)[1]
    if target.undrained("VOL"):
        return events
    if not target.undrained("COS"):
        return events + die(target)
    if target.status == "able":
        target.status, target.ritual = "held", None
        events.append(event("held", target.id))
    return events


def free(target: Figure) -> list[Event]:
    events = [event("freed", target.id)] if target.held_by or target.status == "held" else []
    events += give_back(target, "VOL", target.squeezed)
    target.held_by, target.squeezed = "", 0
    if target.status == "held":
        target.status = "able"
    return events


@dataclass(frozen=True, kw_only=True)
class LetGo(Action):
    do: ClassVar[str] = "let_go"
    on: str

    def prepare(self, fight: CoemaFight) -> None:
        if not fight[self.on].held_by and fight[self.on].status != "held":
            raise Forbidden("Nobody is holding {who}", who=self.on)

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        self.prepare(fight)
        return Result(events=free(fight[self.on]))
