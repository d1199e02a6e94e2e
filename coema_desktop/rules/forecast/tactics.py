"""How the figures of a forecast behave."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from coema_desktop.rules.fight import PARTY, AnyFight
from coema_desktop.rules.proposals import Habits

Style = Literal["table", "best", "plain"]
ALL_STYLES: tuple[Style, ...] = get_args(Style)
STYLES: tuple[Style, ...] = ("best", "plain")  # those with tactics of their own, which ignore positions

# Which of the party's foes run: none, beasts once badly hurt, anybody once badly hurt,
# or all of a side once half of it is down.
Flight = Literal["never", "beasts", "hurt", "half"]
FLIGHTS: tuple[Flight, ...] = get_args(Flight)

MOST_ROUNDS = 100
FARTHEST = 200
FASTEST = 100


@dataclass(frozen=True)
class Tactics:
    """`table` heeds `habits`, and `distance` if nobody is placed. The rest are for `best` alone."""

    style: Style = "best"
    distance: int = 0  # metres between the sides in the first round
    speed: int = 10  # metres that they close each round
    flight: Flight = "beasts"
    spread: bool = False  # each of the party's foes takes an opponent of its own, rather than ganging up
    plain_sides: tuple[str, ...] = ()  # these play plainly all the same, to compare the two styles
    habits: Habits | None = field(default=None, compare=False)

    def gap(self, round: int) -> int:
        return max(0, self.distance - self.speed * (round - 1))


def sides_of(fight: AnyFight) -> list[str]:
    """First the side from whose point of view the fight is judged."""
    sides = dict.fromkeys(combatant.side for combatant in fight.combatants.values())
    return sorted(sides, key=lambda side: side != PARTY)


def off_the_field(fight: AnyFight) -> AnyFight:
    """A copy in which nobody is placed, for the tactics that ignore positions."""
    twin = fight.clone()
    for combatant in twin.combatants.values():
        combatant.at, combatant.cover = None, 0
    return twin


def is_contested(fight: AnyFight) -> bool:
    return len({combatant.side for combatant in fight.combatants.values() if combatant.able}) > 1
