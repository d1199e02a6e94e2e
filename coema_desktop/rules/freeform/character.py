"""A sheet with one pool of hit points, and its owner in a fight."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any, ClassVar, Literal, Protocol, TypeVar

from coema_desktop.rules.action import Event, event
from coema_desktop.rules.body import PartState, Shape
from coema_desktop.rules.fields import Amount, Count
from coema_desktop.rules.fight import Combatant, Condition
from coema_desktop.rules.history import Deed
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.sheet import Sheet

Status = Literal["able", "down", "dead"]


@dataclass(frozen=True, kw_only=True)
class Gear:
    """A thing with no figures, for a game whose other lists have no place for it."""

    name: str
    count: Count = 1
    extra: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class FreeformSheet(Sheet):
    wound_fields: ClassVar[tuple[str, ...]] = ("lost", "dead", "lasting")

    hp: Count
    lost: Count = 0
    dead: bool = False
    lasting: tuple[Condition, ...] = ()  # conditions that outlived a fight, and begin the next
    gold: Amount = 0
    shape: Shape = "humanoid"  # of its silhouette
    history: tuple[Deed, ...] = ()

    @property
    def scores(self) -> dict[str, int]:
        """Its characteristics, each under a term's source."""
        return {}

    @property
    def ranks(self) -> dict[str, int]:
        """What training has given it, each under a term's source."""
        return {}

    @property
    def left(self) -> int:
        return max(0, self.hp - self.lost)

    @property
    def is_hurt(self) -> bool:
        """Down to half its points. This has no effect but on how it is shown."""
        return 2 * self.left <= self.hp

    @property
    def outline(self) -> Shape:
        return self.shape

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

    @property
    def lasting(self) -> list[str]:
        """The conditions that no count of rounds will end, each written like a term's source."""
        return [f"named:{each.name}" for each in self.conditions if each.until is None]

    @property
    def is_bleeding(self) -> bool:
        return False

    def take_sheet(self, sheet: S) -> None:
        if names := {each.name for each in (*self.sheet.lasting, *sheet.lasting)}:
            self.conditions = (*(each for each in self.conditions if each.name not in names), *sheet.lasting)
        self.sheet = sheet

    def present_sheet(self) -> S:
        """A lasting condition leaves the sheet as soon as it is lifted."""
        if not self.sheet.lasting:
            return self.sheet
        names = {each.name for each in self.sheet.lasting}
        left = tuple(each for each in self.conditions if each.name in names and each.until is None)
        return replace(self.sheet, lasting=left)

    def keep(self, names: Collection[str]) -> list[Event]:
        """Those of `lasting` go onto the sheet, and every other condition ends."""
        events = [event("wears_off", self.id, condition=name) for name in self.lasting if name not in names]
        self.conditions = tuple(each for each in self.conditions if f"named:{each.name}" in names)
        self.sheet = replace(self.sheet, lasting=self.conditions)
        return events

    def bleed(self) -> list[Event]:
        """For one round."""
        return []

    def stanch(self) -> list[Event]:
        return []

    def mend(self, points: int) -> list[Event]:
        """What a rest heals besides hit points. It takes `points` off a lasting penalty."""
        return []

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
    exact = (thing for thing in things if thing.name == name)
    alike = (thing for thing in things if same(thing.name, name))
    if (found := next(chain(exact, alike), None)) is not None:
        return found
    raise not_on_sheet(name, [thing.name for thing in things], who)


def usable(name: str, things: Sequence[N], owner: Combatant[Any]) -> N:
    """With no name, the first that is in one piece."""
    whole = (thing for thing in things if not owner.sheet.is_broken(thing.name))
    thing = called(name, things, owner.id) if name else next(whole, things[0])
    owner.sheet.require_whole(thing.name)
    return thing


def not_on_sheet(name: str, known: Iterable[str], who: str) -> Forbidden:
    return Forbidden("The sheet of {who} has no “{name}”", who=who, name=name, nearest=(name, list(known)))
