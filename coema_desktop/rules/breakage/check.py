"""The master's call for breakage saves."""

from dataclasses import dataclass
from typing import ClassVar

from coema_desktop.rules.action import Action, Result, event
from coema_desktop.rules.breakage.inventory import borne_by, find
from coema_desktop.rules.breakage.picks import pick, roll_picks, try_hands
from coema_desktop.rules.breakage.saves import Saves
from coema_desktop.rules.breakage.triggers import WITH_PICKS, Mishap, Risk, assess
from coema_desktop.rules.breakage_tables import Location
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.refusal import Forbidden


def factor_of(fight: AnyFight, cause: str = "") -> float:
    factor: float = fight.options.breakage_tables.factor(fight.system.id)
    multiplier: int = fight.options.area_multiplier if cause == "area" else 1
    return factor * multiplier


@dataclass(frozen=True, kw_only=True)
class BreakageCheck(Mishap, Action):
    do: ClassVar[str] = "breakage"
    on: tuple[str, ...]
    spared: tuple[str, ...] = ()  # who made a save of their own, or lost no hit points in the fall
    items: tuple[str, ...] = ()  # named by a critical or an effect, for each victim who has them
    location: Location | None = None  # where it struck: only the armour there is tried

    def prepare(self, fight: AnyFight) -> Risk:
        if not fight.options.breakage:
            raise Forbidden("Item breakage is switched off in this encounter’s options")
        if not self.on:
            raise Forbidden("Choose at least one victim")
        for id in self.spared:
            if fight[id].id not in self.on:
                raise Forbidden("{who} is spared, but is not among the victims", who=id)
        victims = [fight[id] for id in self.on]
        borne = [t for c in victims for t in borne_by(c, fight.options.breakage_tables)] if self.items else []
        for name in self.items:
            if not find(borne, name):
                ids = [thing.id for thing in borne]
                raise Forbidden("No victim has “{name}” in one piece", name=name, nearest=(name, ids))
        return assess(self, factor_of(fight, self.event))

    def play(self, fight: AnyFight, dice: Dice) -> Result:
        risk = self.prepare(fight)
        result = Result(events=[event("breakage", factor=factor_of(fight, self.event))])
        for id in dict.fromkeys(self.on) if risk.saves else ():
            saves = Saves(fight, fight[id], risk, self.event == "soaking", dice, result)
            if id in self.spared and self.event in WITH_PICKS:
                saves.tell("unhurt" if self.event == "fall" else "spared")
            elif not saves.things:
                saves.tell("nothing_to_break")
            else:
                saves.tell("victim")
                self._befall(saves)
        result.figures["broken"] = sum(each.code == "item_broken" for each in result.events)
        return result

    def _befall(self, saves: Saves) -> None:
        falling = self.event == "fall"
        named = list(dict.fromkeys(filter(None, (find(saves.things, name) for name in self.items))))
        # The named ones go first, so that the picks come on top of them.
        for thing in named:
            if not thing.points:
                saves.try_thing(thing)
            else:
                (saves.dent if falling else saves.try_armour)(thing)
        if self.event in WITH_PICKS:
            roll_picks(saves, falling)
        elif self.items and self.event in ("critical", "effect"):
            return
        elif self.event == "critical":
            if saves.loose():
                pick(saves)
        else:
            for thing in saves.loose():
                saves.try_thing(thing)
        if falling:
            try_hands(saves)
        elif saves.risk.damage:
            for piece in saves.armour(self.location):
                saves.try_armour(piece)
