"""The state of a fight, in any rule set. Actions change it in place."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, Self, TypeVar

from coema_desktop.rules.breakage_tables import Tables
from coema_desktop.rules.breakdown import Term
from coema_desktop.rules.field import Map, Point
from coema_desktop.rules.fields import Count, Positive, Prose
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.sheet import Sheet

if TYPE_CHECKING:
    from coema_desktop.rules.action import Event
    from coema_desktop.rules.system import System

MOST_COMBATANTS = 500
PARTY, FOES = "party", "foes"

Scope = Literal["all", "attack", "defence", "initiative"]
Stance = Literal["fighting", "surprised", "fled", "surrendered"]


@dataclass(frozen=True)
class TurnPlace:
    """A point in a round: an index into the order as it then stood."""

    order: tuple[str, ...]
    index: Count
    pass_number: Count = 0


@dataclass(frozen=True)
class Condition:
    name: str
    modifier: int = 0
    scope: Scope = "all"  # `all` is every roll but initiative
    until: tuple[Count, Count] | None = None  # the round, and the turns taken in it
    place: TurnPlace | None = None  # where in that round it ends; without it, the turns are counted


@dataclass(frozen=True, kw_only=True)
class Options:
    """The choices that a rule set leaves to the master."""

    breakage: bool = False
    breakage_tables: Tables = field(default_factory=Tables)
    pace: Positive = 10  # metres in a round, in a game whose sheets give none
    extra: dict[str, Any] = field(default_factory=dict)

    @property
    def area_multiplier(self) -> int:
        """Of the breakage factor, for an area effect."""
        return 1


S = TypeVar("S", bound=Sheet)


@dataclass(kw_only=True)
class Combatant(Generic[S]):
    preparable: ClassVar[tuple[str, ...]] = ()  # a rule set's own fields that can be set before the fight

    id: str
    side: str = FOES
    sheet: S
    hidden: bool = False
    alias: str = ""  # what the players call it, until it is revealed
    real_dice: bool = False
    stance: Stance = "fighting"
    conditions: tuple[Condition, ...] = ()
    initiative: int | None = None
    target: str = ""  # whom it last attacked
    at: Point | None = None
    cover: int = 0

    @classmethod
    def of(cls, sheet: S, id: str = "", side: str = FOES) -> Self:
        combatant = cls(id=id, side=side, sheet=sheet)
        combatant.take_sheet(sheet)
        return combatant

    def take_sheet(self, sheet: S) -> None:
        """Makes the combatant what the sheet says, wounds included."""
        self.sheet = sheet

    def present_sheet(self) -> S:
        """The sheet with all that the fight has done to it."""
        return self.sheet

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def in_fight(self) -> bool:
        return self.stance in ("fighting", "surprised")

    @property
    def able(self) -> bool:
        return self.in_fight

    @property
    def dead(self) -> bool:
        return getattr(self, "status", "") == "dead"

    @property
    def takes_turns(self) -> bool:
        return self.able

    @property
    def fights_hand_to_hand(self) -> bool:
        """False while it is ready only to shoot."""
        return True

    def pace(self, options: Any) -> float:
        """The metres that it covers in a round."""
        return float(options.pace)

    def spend_luck(self, points: int) -> int:
        """Pays what it can of `points`, and says how many that was."""
        return 0

    def condition_terms(self, scope: Scope) -> list[Term]:
        scopes = (scope,) if scope == "initiative" else (scope, "all")
        return [Term(f"named:{c.name}", c.modifier) for c in self.conditions if c.scope in scopes]

    def clone(self) -> Self:
        """Dictionaries are the only mutable values that a combatant may hold."""
        twin = object.__new__(type(self))
        twin.__dict__ = {k: v.copy() if type(v) is dict else v for k, v in self.__dict__.items()}
        return twin


C = TypeVar("C", bound=Combatant[Any])
Opt = TypeVar("Opt", bound=Options)


@dataclass(kw_only=True)
class Fight(Generic[C, Opt]):
    """A rule set whose turns go another way overrides `current`, `end_turn` or `settle`."""

    system: "System"
    options: Opt
    combatants: dict[str, C] = field(default_factory=dict)  # in order of entry
    round: Count = 0
    order: tuple[str, ...] = ()
    acted: tuple[str, ...] = ()
    departed: dict[str, str] = field(default_factory=dict)  # names by id, which the log still needs
    departed_aliases: dict[str, str] = field(default_factory=dict)  # of those who left unrevealed
    notes: Prose = ""
    map: Map | None = None
    ended: bool = False

    def __getitem__(self, id: str) -> C:
        try:
            return self.combatants[id]
        except KeyError:
            raise Forbidden("No combatant has the id “{id}”", id=id, nearest=(id, self.combatants)) from None

    @property
    def current(self) -> C | None:
        """Whose turn it is. It is derived, so deaths and removals can neither skip nor repeat anybody."""
        acted = set(self.acted)
        for id in self.order:
            combatant = self.combatants[id]
            if id not in acted and combatant.takes_turns and combatant.stance != "surprised":
                return combatant
        return None

    @property
    def pass_number(self) -> int:
        """For a rule set whose round goes through the order more than once."""
        return 0

    def end_turn(self, id: str) -> "list[Event]":
        if id in self.order and id not in self.acted:
            self.acted += (id,)
        return []

    def settle(self) -> "list[Event]":
        """What follows by itself after any action, such as the skipping of a turn."""
        return []

    def name_of(self, id: str) -> str:
        return self.combatants[id].name if id in self.combatants else self.departed.get(id, id)

    def out_of_sight(self) -> set[str]:
        """Whom the players do not see: the hidden, and all but their own who stand in a hidden area."""
        ground = self.map if self.map and self.map.hidden else None
        return {
            id
            for id, each in self.combatants.items()
            if each.hidden or (ground and each.at and each.side != PARTY and ground.hides(each.at))
        }

    def enemies_of(self, combatant: C) -> list[C]:
        """The able ones, in order of entry."""
        return [other for other in self.combatants.values() if other.side != combatant.side and other.able]

    def clone(self) -> Self:
        """Dictionaries are the only mutable values that a fight may hold."""
        twin = object.__new__(type(self))
        twin.__dict__ = {k: v.copy() if type(v) is dict else v for k, v in self.__dict__.items()}
        twin.combatants = {id: combatant.clone() for id, combatant in self.combatants.items()}
        return twin


AnyFight = Fight[Any, Any]
