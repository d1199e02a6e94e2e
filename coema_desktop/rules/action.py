"""What can be done in a fight, and what comes of it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple

from coema_desktop.rules.dice import Dice, Roll
from coema_desktop.rules.fight import AnyFight
from coema_desktop.rules.refusal import Forbidden


class Event(NamedTuple):
    """Something that befell `who`. Codes are stored in libraries and files, so they never change."""

    code: str
    who: str
    details: dict[str, int | float | str]


def event(code: str, who: str = "", /, **details: float | str) -> Event:
    return Event(code, who, details)


@dataclass
class Result:
    outcome: str = "success"
    damage: int = 0
    subject: str = ""  # what it was aimed at or done with, named like a term's source: `part:head`
    rolls: list[Roll] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    figures: dict[str, int | float] = field(default_factory=dict)  # further keys for `replay --json`


@dataclass(frozen=True, kw_only=True)
class Action(ABC):
    """Its fields are its keys in an encounter file. `fight` is of its rule set's own kind."""

    do: ClassVar[str]
    setup: ClassVar[bool] = False  # true if it only prepares a fight, without starting it

    secret: bool = False  # kept off the players' screen
    extra: dict[str, Any] = field(default_factory=dict)

    @property
    def actor_id(self) -> str:
        """Every game calls this key `by`. The master's own actions have none."""
        by: str = vars(self).get("by", "")
        return by

    @property
    def target_ids(self) -> tuple[str, ...]:
        """Every game calls this key `on`, whether it holds one id or several."""
        on = vars(self).get("on") or ()
        return tuple(filter(None, (on,) if isinstance(on, str) else on))

    @property
    def quotes(self) -> tuple[str, ...]:
        """What its player wrote to describe it, for the log."""
        return ()

    def farthest(self, fight: Any) -> float | None:
        """For `reach.range_of`. Only an action that carries over a distance has one."""
        return None

    def prepare(self, fight: Any) -> object:
        """Changes nothing: raises `Forbidden`, or gives whatever is known before the dice."""
        return None

    @abstractmethod
    def play(self, fight: Any, dice: Dice) -> Result:
        """Changes the fight. A failure may leave it half changed, so callers who care play on a clone."""

    def refusal(self, fight: AnyFight) -> Forbidden | None:
        try:
            self.prepare(fight)
        except Forbidden as refusal:
            return refusal
        return None
