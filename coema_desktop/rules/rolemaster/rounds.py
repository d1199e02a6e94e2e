"""A round: declarations, initiative, and the walk through its three phases."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar

from coema_desktop.rules.action import Action, Event, Result, event
from coema_desktop.rules.breakdown import Term, add_up
from coema_desktop.rules.dice import Dice, Roll
from coema_desktop.rules.fight import Fight
from coema_desktop.rules.freeform.character import usable
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.rolemaster.declarations import (
    PHASES,
    WHOLE,
    Declared,
    Parry,
    Phase,
    check_declaration,
)
from coema_desktop.rules.rolemaster.tables import RolemasterOptions
from coema_desktop.rules.rolemaster.warrior import Warrior
from coema_desktop.rules.turns import actor, begin_round, opponent, slot_in


class Battle(Fight[Warrior, RolemasterOptions]):
    """`acted` holds those who have nothing more declared."""

    @property
    def current(self) -> Warrior | None:
        acted = set(self.acted)
        waiting = (self.combatants[id] for id in self.order if id not in acted)
        ready = (each for each in waiting if each.able and each.stance != "surprised" and each.pending)
        return min(ready, key=lambda each: PHASES.index(each.pending[0].phase), default=None)

    @property
    def phase(self) -> Phase | None:
        return current.pending[0].phase if (current := self.current) else None

    @property
    def pass_number(self) -> int:
        return PHASES.index(self.phase or PHASES[-1])

    def end_turn(self, id: str) -> list[Event]:
        """Gives up the next declared action."""
        if pending := self[id].pending:
            self.spend(self[id], pending[0].phase, 0)
        return []

    def spend(self, warrior: Warrior, phase: Phase, activity: int) -> list[Event]:
        """A file is not held to turns, so too much is told rather than refused."""
        warrior.done[phase] = warrior.done.get(phase, 0) + activity
        if not warrior.pending:
            super().end_turn(warrior.id)
        total = sum(warrior.done.values())
        return [event("overreaches", warrior.id, total=total)] if self.round and total > WHOLE else []

    def admit(self, newcomer: Warrior, dice: Dice) -> list[Roll]:
        roll = roll_initiative(newcomer, dice)
        slot_in(self, newcomer)
        return [roll]


def room_for(warrior: Warrior, phase: Phase) -> int:
    """How much of the round an action may take, in place of what was declared for its phase."""
    if warrior.done.get(phase):
        return 0
    promised = sum(each.activity for each in warrior.pending if each.phase != phase)
    return max(0, WHOLE - sum(warrior.done.values()) - promised)


def may_parry(warrior: Warrior, declared: Sequence[Declared]) -> bool:
    """It takes an attack action. One who is stunned or must parry may instead do nothing else."""
    if declared:
        return any(each.kind == "attack" for each in declared)
    return "stunned" in warrior.states or "must_parry" in warrior.states


def attack_locked(warrior: Warrior) -> Forbidden:
    return Forbidden(
        "The parry of {who} has met a blow: the declared attack cannot be changed", who=warrior.id
    )


def roll_initiative(warrior: Warrior, dice: Dice, modifier: int = 0) -> Roll:
    faces = tuple((10, dice.roll(10, warrior.id, "initiative")) for _die in range(2))
    bonus = add_up(
        Term("quickness", warrior.sheet.quickness),
        *warrior.condition_terms("initiative"),
        Term("modifier", modifier),
    )
    warrior.initiative = sum(face for _sides, face in faces) + bonus.total
    return Roll(warrior.id, "initiative", faces, bonus.terms, warrior.initiative)


def opened(fight: Battle) -> Battle:
    """The fight as it will stand when the next round's declarations are made."""
    trial = fight.clone()
    begin_round(trial)
    for warrior in trial.combatants.values():
        warrior.open_round()
    return trial


@dataclass(frozen=True, kw_only=True)
class Round(Action):
    do: ClassVar[str] = "round"
    parries: dict[str, Parry] = field(default_factory=dict)
    declared: dict[str, tuple[Declared, ...]] = field(default_factory=dict)
    modifiers: dict[str, int] = field(default_factory=dict)  # to initiative

    def prepare(self, fight: Battle) -> dict[str, Parry | None]:
        for id in (*self.parries, *self.declared, *self.modifiers):
            actor(fight, id)
        for id, actions in self.declared.items():
            check_declaration(id, actions)
        trial = opened(fight)
        return {id: self._parry(trial, each) for id, each in trial.combatants.items() if each.able}

    def play(self, fight: Battle, dice: Dice) -> Result:
        parries = self.prepare(fight)
        result = Result(events=[begin_round(fight)])
        for warrior in fight.combatants.values():
            result.events += warrior.open_round()
        for id, parry in parries.items():
            warrior = fight[id]
            warrior.parry, warrior.declared = parry, self.declared.get(id, ())
            warrior.target = next((each.on for each in warrior.declared if each.on), warrior.target)
            result.rolls.append(roll_initiative(warrior, dice, self.modifiers.get(id, 0)))
            if parry:
                result.events.append(event("parries", id, other=parry.on, points=parry.points))
        fight.order = tuple(
            sorted(parries, key=lambda id: (-(fight[id].initiative or 0), -fight[id].sheet.quickness))
        )
        return result

    def _parry(self, fight: Battle, warrior: Warrior) -> Parry | None:
        parry = self.parries.get(warrior.id) or Parry(on="", points=0)
        if parry.points:
            opponent(fight, parry.on, warrior.id)
            declared = self.declared.get(warrior.id)
            if declared is not None and not may_parry(warrior, declared):
                raise Forbidden("{who} declares no attack, and a parry is part of one", who=warrior.id)
        elif not fight.enemies_of(warrior) or warrior.stance == "surprised" or not warrior.sheet.attacks:
            return None
        named = [usable(parry.weapon, warrior.sheet.attacks, warrior)] if parry.weapon else []
        weapons = named or warrior.parrying_weapons
        for weapon in weapons:
            least, most = warrior.parry_span(weapon)
            if least <= parry.points <= most:
                return replace(parry, weapon=weapon.name) if parry.points else None
        least, most = warrior.parry_span(next(iter(weapons), None))
        if parry.points < least:
            raise Forbidden("{who} must parry with at least {points}", who=warrior.id, points=least)
        if not most:
            raise Forbidden("{who} cannot parry", who=warrior.id)
        raise Forbidden("{who} can parry with at most {points}", who=warrior.id, points=most)
