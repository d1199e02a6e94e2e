"""A sheet with one pool of hit points, and its owner in a fight."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Literal, Protocol, TypeVar

from coema_desktop.rules.action import Event, event
from coema_desktop.rules.body import PartState
from coema_desktop.rules.fields import Count
from coema_desktop.rules.fight import Combatant
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.sheet import Sheet

Status = Literal["able", "down", "dead"]


@dataclass(frozen=True, kw_only=True)
class FreeformSheet(Sheet):
    wound_fields: ClassVar[tuple[str, ...]] = ("lost", "dead")

    hp: Count
    lost: Count = 0
    dead: bool = False

    @property
    def left(self) -> int:
        return max(0, self.hp - self.lost)

    @property
    def is_hurt(self) -> bool:
        """Down to half its points. This has no effect but on how it is shown."""
        return 2 * self.left <= self.hp

    @property
    def is_dead(self) -> bool:
        return self.dead

    @property
    def wound_state(self) -> PartState:
        return "hurt" if self.is_hurt else "grazed" if self.lost else "whole"

    @property
    def status(self) -> Status:
        return "dead" if self.dead else "able" if self.hp > self.lost else "down"


S = TypeVar("S", bound=FreeformSheet)


@dataclass(kw_only=True)
class FreeformCombatant(Combatant[S]):
    @property
    def hp(self) -> int:
        return self.sheet.left

    @property
    def status(self) -> Status:
        return self.sheet.status

    @property
    def able(self) -> bool:
        sheet = self.sheet
        return sheet.hp > sheet.lost and not sheet.dead and self.in_fight

    @property
    def signs(self) -> list[str]:
        """The conditions that anybody can see, each written like a term's source."""
        return []

    @property
    def defence_modifier(self) -> int:
        """For a defence that is not rolled, which a condition on every roll leaves alone."""
        return sum(each.modifier for each in self.conditions if each.scope == "defence")

    def summary(self) -> dict[str, Any]:
        return {"hp": self.hp, "status": self.status}

    def lose(self, points: int, lethal: bool = False, code: str = "loses") -> list[Event]:
        before, sheet = self.status, self.sheet
        if points:
            lost = min(sheet.hp, sheet.lost + points)
            self.sheet = replace(sheet, lost=lost, dead=sheet.dead or (lethal and lost == sheet.hp))
        events = [event(code if points else "unscathed", self.id, points=points, left=self.hp)]
        if self.status != before:
            events.append(event("dies" if self.sheet.dead else "falls", self.id))
        return events

    def recover(self, points: int) -> list[Event]:
        before, sheet = self.hp, self.sheet
        self.sheet = replace(sheet, lost=max(0, sheet.hp - before - points))
        events = [event("recovers", self.id, points=self.hp - before, left=self.hp)]
        return [*events, event("rises", self.id)] if self.hp and not before else events


class _Named(Protocol):
    @property
    def name(self) -> str: ...


N = TypeVar("N", bound=_Named)


def same(one: str, other: str) -> bool:
    """Names that people type match in any letter case."""
    return one == other or one.casefold() == other.casefold()


def called(name: str, things: Iterable[N], who: str) -> N:
    things = list(things)
    for thing in sorted(things, key=lambda thing: thing.name != name):
        if same(thing.name, name):
            return thing
    raise not_on_sheet(name, [thing.name for thing in things], who)


def usable(name: str, things: Sequence[N], owner: Combatant[Any]) -> N:
    """With no name, the first that is in one piece."""
    whole = (thing for thing in things if not owner.sheet.is_broken(thing.name))
    thing = called(name, things, owner.id) if name else next(whole, things[0])
    owner.sheet.require_whole(thing.name)
    return thing


def not_on_sheet(name: str, known: Iterable[str], who: str) -> Forbidden:
    return Forbidden("The sheet of {who} has no “{name}”", who=who, name=name, nearest=(name, list(known)))
