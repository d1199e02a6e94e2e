"""Initiative, and a turn's main, move and minor actions."""

from dataclasses import dataclass, replace
from typing import ClassVar

from coema_desktop.rules.action import Action, Event, Result, event
from coema_desktop.rules.dice import Dice, Roll
from coema_desktop.rules.fields import Amount, Positive
from coema_desktop.rules.fight import Fight
from coema_desktop.rules.kairon.character import FRESH, Fighter
from coema_desktop.rules.kairon.conditions import TWOFOLD, Ailment, KaironOptions, Kind
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.turns import actor, begin_round, slot_in


class KaironFight(Fight[Fighter, KaironOptions]):
    def admit(self, newcomer: Fighter, dice: Dice) -> list[Roll]:
        newcomer.initiative = _initiative(newcomer)
        slot_in(self, newcomer)
        return []

    def end_turn(self, id: str) -> list[Event]:
        """Poison bites, and conditions wear off, as their victim's turn ends."""
        if id not in self.order or id in self.acted:
            return []
        fighter, events = self[id], super().end_turn(id)
        fighter.turn = FRESH
        if fighter.ailments:
            if fighter.suffers("poisoned") and fighter.able:
                events += fighter.lose(self.options.poison_damage, code="poison")
            events += [event("cured", id, ailment=each.kind) for each in fighter.ailments if each.turns == 1]
            lasting = (each for each in fighter.ailments if each.turns != 1)
            fighter.ailments = tuple(replace(e, turns=e.turns - 1) if e.turns else e for e in lasting)
        return events

    def settle(self) -> list[Event]:
        events = []
        while (fighter := self.current) and fighter.ailments and (kind := fighter.helpless):
            events += [event("skips", fighter.id, ailment=kind), *self.end_turn(fighter.id)]
        return events


def _initiative(fighter: Fighter) -> int:
    return fighter.sheet.initiative + sum(term.amount for term in fighter.condition_terms("initiative"))


@dataclass(frozen=True, kw_only=True)
class Round(Action):
    """Equals keep the order that they had, so a tie is settled by hand only once."""

    do: ClassVar[str] = "round"

    def play(self, fight: KaironFight, dice: Dice) -> Result:
        waiting = [id for id in fight.order if id not in fight.acted]
        leftovers = [each for id in waiting for each in fight.end_turn(id)]
        result = Result(events=[begin_round(fight), *leftovers])
        able = [fight[id] for id in dict.fromkeys((*fight.order, *fight.combatants)) if fight[id].able]
        for fighter in able:
            fighter.initiative, fighter.turn = _initiative(fighter), FRESH
        fight.order = tuple(f.id for f in sorted(able, key=lambda f: -(f.initiative or 0)))
        return result


@dataclass(frozen=True, kw_only=True)
class Deed(Action):
    """Something that costs part of a turn."""

    by: str

    def doer(self, fight: KaironFight) -> Fighter:
        fighter = actor(fight, self.by)
        if kind := fighter.helpless:
            raise Forbidden("{who} cannot act: {ailment}", who=self.by, ailment=kind)
        return fighter

    def excess(self, fight: KaironFight) -> Forbidden | None:
        """Why the turn has no room left for it. The window holds to this; a file is not held to turns."""
        return main_spent(fight[self.by])


def main_spent(fighter: Fighter) -> Forbidden | None:
    return Forbidden("{who} has used this turn’s main action", who=fighter.id) if fighter.turn.main else None


def spend(fighter: Fighter, main: bool) -> None:
    turn = fighter.turn
    fighter.turn = replace(turn, main=True) if main else replace(turn, minors=turn.minors + 1)


@dataclass(frozen=True, kw_only=True)
class Move(Deed):
    do: ClassVar[str] = "move"
    metres: Amount

    def prepare(self, fight: KaironFight) -> None:
        if self.metres > (pace := self.doer(fight).pace(fight.options)):
            raise Forbidden("{who} moves at most {metres} m in a turn", who=self.by, metres=pace)

    def excess(self, fight: KaironFight) -> Forbidden | None:
        left = max(0, fight[self.by].pace(fight.options) - fight[self.by].turn.metres)
        return Forbidden("Only {metres} m of the move are left", metres=left) if self.metres > left else None

    def play(self, fight: KaironFight, dice: Dice) -> Result:
        self.prepare(fight)
        fighter = fight[self.by]
        fighter.turn = replace(fighter.turn, metres=fighter.turn.metres + self.metres)
        return Result(events=[event("moves", self.by, metres=self.metres)])


@dataclass(frozen=True, kw_only=True)
class Ail(Action):
    """Gives one of the five conditions, in place of an earlier one of its kind."""

    do: ClassVar[str] = "ail"
    setup: ClassVar[bool] = True
    on: str
    kind: Kind
    turns: Positive | None = None
    thresholds: bool = False

    def play(self, fight: KaironFight, dice: Dice) -> Result:
        fighter, turns = fight[self.on], self.turns or (1 if self.kind == "stunned" else None)
        if turns and fighter is fight.current and fighter.turn != FRESH:
            turns += 1  # a turn already begun is not one of them
        others = (each for each in fighter.ailments if each.kind != self.kind)
        fighter.ailments = (*others, Ailment(self.kind, turns, self.thresholds and self.kind in TWOFOLD))
        return Result(events=[event("ails", self.on, ailment=self.kind)])


@dataclass(frozen=True, kw_only=True)
class Cure(Action):
    do: ClassVar[str] = "cure"
    setup: ClassVar[bool] = True
    on: str
    kind: Kind

    def play(self, fight: KaironFight, dice: Dice) -> Result:
        fighter = fight[self.on]
        fighter.ailments = tuple(each for each in fighter.ailments if each.kind != self.kind)
        return Result(events=[event("cured", self.on, ailment=self.kind)])
