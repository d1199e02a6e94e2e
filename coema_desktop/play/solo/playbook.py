"""What a game offers to somebody who plays from the sheet."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, NamedTuple, TypeVar

from coema_desktop.i18n import _
from coema_desktop.rules.action import Action
from coema_desktop.rules.body import Part
from coema_desktop.rules.breakdown import Breakdown
from coema_desktop.rules.fight import AnyFight, Combatant
from coema_desktop.rules.referee import Played
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.solo import Opposition, facing
from coema_desktop.words.numbers import signed
from coema_desktop.words.speaker import Speaker

ATTACK_KEYS, SPELL_KEYS = "QWERTY", "ZXCVNM"
MODIFIER = "modifier"
MOST = 999
MOST_OFFERED = 100  # of any one list on a sheet, at a time

T = TypeVar("T")


class Blank(NamedTuple):
    """A text key of an action that is filled in after the roll, if that ends in `outcome`."""

    key: str
    outcome: str
    caption: str


@dataclass(frozen=True)
class Move:
    """One button: an action of the game's fights, by or on `solo.SELF`."""

    text: str
    action: Action
    other: Combatant[Any] | None = None  # the stand-in that it names
    opposition: Opposition | None = None
    blank: Blank | None = None
    key: str = ""
    bonus: Callable[[Any], Breakdown] | None = None  # read from what the action's `prepare` gives
    written: Callable[[int], str] = signed  # how that total is shown
    left: int | None = None  # how many there are of what it uses up
    tip: str = ""
    refusal: Forbidden | None = None  # besides the action's own
    after: Callable[[Any], None] | None = None  # a further change to the combatant


class Offer(NamedTuple):
    """A move as its button shows it."""

    detail: str
    tip: str
    refusal: str


def offer(fight: AnyFight, move: Move) -> Offer:
    fight = facing(fight, move.other)
    speaker = Speaker(fight)
    try:
        plan = move.action.prepare(fight)
    except Forbidden as refusal:
        return Offer("", "", speaker.refusal(refusal))
    if not move.bonus:
        return Offer("" if move.left is None else f"× {move.left}", move.tip, speaker.refusal(move.refusal))
    bonus = move.bonus(plan)
    tip = "\n".join(filter(None, (speaker.breakdown(bonus), move.tip)))
    return Offer(move.written(bonus.total), tip, speaker.refusal(move.refusal))


def own_bonus(plan: Any) -> Breakdown:
    bonus: Breakdown = plan.bonus
    return bonus


def keyed(moves: Sequence[Move], keys: Iterator[str]) -> list[Move]:
    """Each gets the next key, while they last."""
    return [replace(move, key=next(keys, "")) for move in moves]


class Setting(NamedTuple):
    """Something chosen before a roll: one of `options`, a switch, or a number."""

    key: str
    caption: str
    value: Any
    options: Mapping[Any, str] | None = None
    low: int = 0
    high: int = MOST


class Chosen(dict[str, Any]):
    """What the player has set, by key. Each method gives a setting with a value that is valid now."""

    page = 0  # of the long lists
    longest = 0  # of the lists that were given to `offered`

    def offered(self, things: Iterable[T]) -> list[T]:
        """Those on the chosen page, or on their last. A sheet may hold thousands."""
        listed = list(things)
        self.longest = max(self.longest, len(listed))
        page = min(self.page, (len(listed) - 1) // MOST_OFFERED)
        return listed[page * MOST_OFFERED : (page + 1) * MOST_OFFERED]

    def one_of(self, key: str, caption: str, options: Mapping[Any, str], usual: Any = None) -> Setting:
        value = self.get(key, usual)
        return Setting(key, caption, value if value in options else next(iter(options)), options)

    def number(self, key: str, caption: str, usual: int = 0, low: int = 0, high: int = MOST) -> Setting:
        return Setting(key, caption, max(low, min(high, self.get(key, usual))), None, low, high)

    def switch(self, key: str, caption: str) -> Setting:
        return Setting(key, caption, bool(self.get(key)))

    @property
    def modifier(self) -> Setting:
        """It holds for one roll."""
        return self.number(MODIFIER, _("Next roll’s modifier"), 0, -MOST)

    def difficulty(self, goals: Mapping[str, int], name: Callable[[str], str], usual: str) -> Setting:
        levels = {goal: f"{name(id)} {goal}" for id, goal in goals.items()}
        return self.one_of("difficulty", _("Difficulty"), levels, goals[usual])


class Section(NamedTuple):
    title: str
    moves: Sequence[Move]
    settings: Sequence[Setting] = ()
    seldom: Sequence[Setting] = ()  # out of sight until asked for


class Vital(NamedTuple):
    name: str
    value: str
    amiss: bool = False


class Playbook(ABC):
    """In each `fight`, the character is alone, as `solo.SELF`."""

    has_parts: ClassVar[bool] = False  # whether blows land on parts of the body, through `blow_on`

    @abstractmethod
    def sections(self, fight: Any, chosen: Chosen) -> list[Section]:
        """The rolls. A section with no moves is left out."""

    @abstractmethod
    def upkeep(self, fight: Any, chosen: Chosen) -> list[Section]:
        """What stands under the body: looking after the character's health and gear."""

    @abstractmethod
    def vitals(self, combatant: Any) -> list[Vital]: ...

    def summary(self, combatant: Any) -> str:
        """A few words for under its name."""
        return ""

    def troubles(self, combatant: Any) -> list[str]:
        """What hampers it now, besides named conditions."""
        return []

    def blow_on(self, fight: Any, part: Part, chosen: Chosen) -> list[Section]:
        """What a click on a part offers. The very first move is the usual one."""
        return []

    def follow_ups(self, fight: Any, move: Move, played: Played) -> list[tuple[str, Move]]:
        """What can take the place of the move just made, with the same dice, each under its own name."""
        return []

    def asides(self, fight: Any, played: Played) -> list[str]:
        """What a result means, where a fight would act on it by itself."""
        return []

    def settle(self, before: Any, after: Any) -> None:
        """Puts on the sheet of `after` whatever a fight would keep until its end."""
        return

    def lend_luck(self, combatant: Any, points: int) -> None:
        """For a reserve that the master keeps."""
        return
