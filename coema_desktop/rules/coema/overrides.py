"""The master's word on wounds, drain and state."""

from dataclasses import dataclass, field
from typing import ClassVar, Literal

from coema_desktop.rules.action import Action, Result, event
from coema_desktop.rules.body import Part
from coema_desktop.rules.coema import wounds
from coema_desktop.rules.coema.body import VITALS, Characteristic
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.unarmed import free
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.fields import Count
from coema_desktop.rules.refusal import Forbidden


@dataclass(frozen=True, kw_only=True)
class Wound(Action):
    do: ClassVar[str] = "wound"
    on: str
    part: Part
    points: Count

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        events = wounds.wound(fight[self.on], self.part, self.points)
        return Result(damage=self.points, subject=f"part:{self.part}", events=events)


@dataclass(frozen=True, kw_only=True)
class Heal(Action):
    do: ClassVar[str] = "heal"
    on: str
    part: Part
    points: Count

    def prepare(self, fight: CoemaFight) -> None:
        if fight[self.on].status == "dead" or self.part in fight[self.on].severed:
            raise Forbidden("Neither the dead nor a severed limb heal")

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        self.prepare(fight)
        return Result(subject=f"part:{self.part}", events=wounds.heal(fight[self.on], self.part, self.points))


@dataclass(frozen=True, kw_only=True)
class Drain(Action):
    """Takes points off a characteristic; negative points give them back."""

    do: ClassVar[str] = "drain"
    on: str
    characteristic: Characteristic
    points: int

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        figure, name = fight[self.on], self.characteristic
        if self.points < 0:
            return Result(events=wounds.restore(figure, name, -self.points))
        events = wounds.drain(figure, name, self.points)[1]
        if events and not figure.undrained(name) and name in ("VOL", "INT", "COS"):
            events += wounds.faint(figure) if name == "VOL" else wounds.die(figure)
        return Result(events=events)


@dataclass(frozen=True, kw_only=True)
class SetStatus(Action):
    do: ClassVar[str] = "status"
    on: str
    status: Literal["able", "unconscious", "dead"]

    def prepare(self, fight: CoemaFight) -> None:
        if self.status != "dead" and fight[self.on].mortally_wounded:
            raise Forbidden("Head or torso is at 0: correct the wound first")

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        self.prepare(fight)
        figure = fight[self.on]
        if self.status == "dead":
            return Result(events=wounds.die(figure))
        if figure.status == "dead":
            figure.status = "unconscious"
        if self.status == "unconscious":
            return Result(events=wounds.faint(figure))
        result = Result(events=free(figure) + wounds.wake(figure))
        if fight.round and figure.takes_turns and self.on not in fight.order:
            result.rolls += fight.system.admit(fight, figure, dice)
        return result


@dataclass(frozen=True, kw_only=True)
class Sever(Action):
    do: ClassVar[str] = "sever"
    on: str
    part: Part

    def prepare(self, fight: CoemaFight) -> None:
        if self.part in VITALS or fight[self.on].part_state(self.part) != "useless":
            raise Forbidden("Only a limb at 0 points can be severed")

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        self.prepare(fight)
        figure = fight[self.on]
        figure.severed += (self.part,)
        if figure.status != "dead":
            figure.bleeding["torso"] = figure.bleeding.get("torso", 0) + wounds.BLEEDING
        return Result(events=[event("severed", self.on, part=self.part)])


@dataclass(frozen=True, kw_only=True)
class Bleed(Action):
    """Sets the points lost each round, by part. With none, the bleeding stops."""

    do: ClassVar[str] = "bleed"
    on: str
    points: dict[Part, Count] = field(default_factory=dict)

    def play(self, fight: CoemaFight, dice: Dice) -> Result:
        fight[self.on].bleeding = {part: points for part, points in self.points.items() if points}
        total = sum(self.points.values())
        return Result(
            events=[event("bleeding", self.on, points=total) if total else event("stanched", self.on)]
        )


ACTIONS = (Wound, Heal, Drain, SetStatus, Sever, Bleed)
