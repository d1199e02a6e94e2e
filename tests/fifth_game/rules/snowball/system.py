"""Snowballs: a d6 plus aim of 5 or more soaks the target, and three soakings send it home."""

from dataclasses import dataclass, replace

from coema_desktop.rules.action import Action, Result, event
from coema_desktop.rules.breakdown import Term, add_up
from coema_desktop.rules.dice import roll_total
from coema_desktop.rules.fields import Count
from coema_desktop.rules.fight import Combatant
from coema_desktop.rules.sheet import Sheet
from coema_desktop.rules.system import System
from coema_desktop.rules.turns import actor, begin_round, opponent

GOAL, SOAKED = 5, 3


@dataclass(frozen=True, kw_only=True)
class Child(Sheet):
    wound_fields = ("wet",)
    secret_fields = ("hideout",)

    aim: Count = 0
    wet: Count = 0
    hideout: str = ""


@dataclass(kw_only=True)
class Thrower(Combatant[Child]):
    @property
    def able(self):
        return self.in_fight and self.sheet.wet < SOAKED


@dataclass(frozen=True, kw_only=True)
class Round(Action):
    do = "round"

    def play(self, fight, dice):
        fight.order = tuple(fight.combatants)
        return Result(events=[begin_round(fight)])


@dataclass(frozen=True, kw_only=True)
class Pelt(Action):
    do = "pelt"

    by: str
    on: str

    def prepare(self, fight):
        return actor(fight, self.by), opponent(fight, self.on, self.by)

    def play(self, fight, dice):
        thrower, target = self.prepare(fight)
        roll = roll_total(dice, self.by, "attack", add_up(Term("aim", thrower.sheet.aim)), GOAL, sides=6)
        fight.end_turn(self.by)
        if roll.total < GOAL:
            return Result("failure", rolls=[roll])
        target.sheet = replace(target.sheet, wet=target.sheet.wet + 1)
        return Result(damage=1, rolls=[roll], events=[event("splashed", self.on)])


class Snowball(System):
    id = "snowball"
    sheet, combatant, own_actions = Child, Thrower, (Round, Pelt)

    def summary(self, combatant):
        return {"wet": combatant.sheet.wet}

    def admit(self, fight, combatant, dice):
        fight.order += (combatant.id,)
        return []


GAME = Snowball()
