"""Putting figures on the field, in any rule set. None of it starts a fight or ends a turn."""

from dataclasses import dataclass
from typing import ClassVar

from coema_desktop.rules.action import Action, Result, event
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.field import Map, Point, metres_between
from coema_desktop.rules.fight import AnyFight


@dataclass(frozen=True, kw_only=True)
class PlaceFigure(Action):
    do: ClassVar[str] = "place"
    setup: ClassVar[bool] = True
    on: str
    at: Point
    cover: int = 0

    def prepare(self, fight: AnyFight) -> None:
        fight[self.on]

    def play(self, fight: AnyFight, dice: Dice) -> Result:
        figure, result = fight[self.on], Result()
        if figure.at is None:
            result.events.append(event("placed", self.on))
        elif metres := metres_between(figure.at, self.at):
            result.events.append(event("changes_place", self.on, metres=metres))
        elif figure.at != self.at:
            result.events.append(event("shifts", self.on))
        if self.cover:
            result.events.append(event("takes_cover", self.on, cover=self.cover))
        elif figure.cover:
            result.events.append(event("leaves_cover", self.on))
        figure.at, figure.cover = self.at, self.cover
        return result


@dataclass(frozen=True, kw_only=True)
class Unplace(Action):
    """Takes figures off the field, but not out of the fight."""

    do: ClassVar[str] = "unplace"
    setup: ClassVar[bool] = True
    on: tuple[str, ...]

    def play(self, fight: AnyFight, dice: Dice) -> Result:
        for id in self.on:
            fight[id].at, fight[id].cover = None, 0
        return Result(events=[event("unplaced", id) for id in self.on])


@dataclass(frozen=True, kw_only=True)
class SetMap(Action):
    """Replaces the picture, its scale and the hidden areas. With no `map`, there is none."""

    do: ClassVar[str] = "map"
    setup: ClassVar[bool] = True
    map: Map | None = None

    def play(self, fight: AnyFight, dice: Dice) -> Result:
        fight.map = None if self.map == Map() else self.map
        return Result(events=[event("map_changed")])


ACTIONS: tuple[type[Action], ...] = (PlaceFigure, Unplace, SetMap)
