"""Turns go round in the order of entry. What may be done on one, and the actions that have no roll."""

from dataclasses import dataclass
from typing import ClassVar

from coema_desktop.rules.action import Action, Event, Result, event
from coema_desktop.rules.d20.character import Duellist, Mark
from coema_desktop.rules.dice import Dice, Roll
from coema_desktop.rules.fields import Prose
from coema_desktop.rules.fight import Fight, Options
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.turns import NEXT_ROUND, actor, begin_round


class Duel(Fight[Duellist, Options]):
    def admit(self, newcomer: Duellist, dice: Dice) -> list[Roll]:
        self.order += (newcomer.id,)
        return []

    def holder_of(self, pinned: Duellist) -> Duellist | None:
        """One that is still standing. A pin that the master gave is held by any enemy."""
        holders = [self.combatants[id] for id in pinned.holders if id in self.combatants]
        return next((c for c in (holders if pinned.holders else self.enemies_of(pinned)) if c.able), None)

    def go_round(self) -> Event:
        self.order = tuple(dict.fromkeys((*self.order, *(c.id for c in self.combatants.values() if c.able))))
        return begin_round(self)

    def settle(self) -> list[Event]:
        """With nothing to roll, the next round needs no action of its own."""
        if self.round and not self.current and any(c.able for c in self.combatants.values()):
            return [self.go_round()._replace(code=NEXT_ROUND)]
        return []

    def end_turn(self, id: str) -> list[Event]:
        """Whatever it went on, it has paid for a stance."""
        self[id].mark("guarding", False)
        return super().end_turn(id)


def free_actor(fight: Duel, id: str, aggressive: bool = False) -> Duellist:
    """One who is to do anything but get free or get up."""
    duellist = actor(fight, id)
    if "pinned" in duellist.marks:
        raise Forbidden("{who} is pinned, and can only try to escape", who=id)
    if "prone" in duellist.marks:
        raise Forbidden("{who} is on the ground, and must first stand up", who=id)
    if aggressive and "guarding" in duellist.marks:
        raise Forbidden("{who} gave up this attack for a defensive stance: any other action will do", who=id)
    return duellist


def conclude(fight: Duel, duellist: Duellist) -> None:
    duellist.mark("spent", False)
    fight.end_turn(duellist.id)


@dataclass(frozen=True, kw_only=True)
class Round(Action):
    """Starts the taking of turns, which a file can do without."""

    do: ClassVar[str] = "round"

    def play(self, fight: Duel, dice: Dice) -> Result:
        return Result(events=[fight.go_round()])


@dataclass(frozen=True, kw_only=True)
class Deed(Action):
    """Anything that a duellist does, with the words that its player posts."""

    by: str
    technique: str = ""
    prose: Prose = ""

    @property
    def quotes(self) -> tuple[str, ...]:
        return tuple(filter(None, (self.technique, self.prose)))


@dataclass(frozen=True, kw_only=True)
class Shedding(Deed):
    """An action spent on ending one of the actor's own conditions."""

    sheds: ClassVar[Mark]

    def play(self, fight: Duel, dice: Dice) -> Result:
        self.prepare(fight)
        fight[self.by].mark(self.sheds, False)
        conclude(fight, fight[self.by])
        return Result(events=[event(self.do, self.by)])


@dataclass(frozen=True, kw_only=True)
class Stand(Shedding):
    do: ClassVar[str] = "stand"
    sheds: ClassVar[Mark] = "prone"

    def prepare(self, fight: Duel) -> None:
        marks = actor(fight, self.by).marks
        if "pinned" in marks:
            free_actor(fight, self.by)
        if "prone" not in marks:
            raise Forbidden("{who} is not on the ground", who=self.by)


@dataclass(frozen=True, kw_only=True)
class Pass(Shedding):
    do: ClassVar[str] = "pass"
    sheds: ClassVar[Mark] = "guarding"

    def prepare(self, fight: Duel) -> None:
        free_actor(fight, self.by)


@dataclass(frozen=True, kw_only=True)
class Release(Shedding):
    do: ClassVar[str] = "release"
    sheds: ClassVar[Mark] = "sustaining"

    def prepare(self, fight: Duel) -> None:
        if "sustaining" not in actor(fight, self.by).marks:
            raise Forbidden("{who} is keeping up no power", who=self.by)


@dataclass(frozen=True, kw_only=True)
class Recover(Shedding):
    do: ClassVar[str] = "recover"
    sheds: ClassVar[Mark] = "disarmed"

    def prepare(self, fight: Duel) -> None:
        if "disarmed" not in free_actor(fight, self.by).marks:
            raise Forbidden("{who} has lost no weapon", who=self.by)


@dataclass(frozen=True, kw_only=True)
class SetMark(Action):
    """The master gives or lifts one of the rules' conditions."""

    do: ClassVar[str] = "mark"
    setup: ClassVar[bool] = True
    on: str
    mark: Mark
    holds: bool = True

    def play(self, fight: Duel, dice: Dice) -> Result:
        fight[self.on].mark(self.mark, self.holds)
        return Result(events=[event("marked" if self.holds else "unmarked", self.on, mark=self.mark)])
