"""A figure's lasting condition, made once and compared by identity, so that it can key a table."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from fractions import Fraction
from itertools import accumulate
from math import lcm
from typing import Any, Generic, TypeVar

from coema_desktop.rules.coema.body import hurt_from
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.initiative import precedence, roll_initiative
from coema_desktop.rules.coema.ranged import missiles_left
from coema_desktop.rules.odds import chances

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

# Who a figure is, and what lasts only a round, belong to its seat.
_NOBODY = {"id": "", "side": "", "initiative": None, "target": "", "first_blow": None, "luck": 0}


class Memo(dict[K, V], Generic[K, V]):
    """A table that fills itself. Looking up is several times quicker than calling a cached function."""

    def __init__(self, make: Callable[[K], V]) -> None:
        self._make = make

    def __missing__(self, key: K) -> V:
        value = self[key] = self._make(key)
        return value


def thresholds(distribution: Mapping[Any, Fraction]) -> list[float]:
    """With these, `bisect` turns one random number into an index of the distribution."""
    return list(accumulate(p.numerator / p.denominator for p in distribution.values()))[:-1]


class State:
    """`figure` is never changed. `form` is the state with all that no roll can feel rounded away."""

    __slots__ = ("_next", "_states", "able", "acts", "figure", "form", "restless", "rolls")

    def __init__(self, states: "States", figure: Figure) -> None:
        self._states = states
        self._next: dict[tuple[Any, ...], State] = {}
        self.figure = figure
        self.able = figure.able
        self.acts = figure.takes_turns and figure.stance != "surprised"
        self.restless = bool(
            figure.bleeding or figure.wakes_in or figure.ritual or figure.stance == "surprised"
        )
        self.form = self
        # Equally likely initiatives, each with its precedence.
        self.rolls: list[tuple[int, tuple[int, int]]] = []

    def then(self, *change: Any) -> "State":
        """`state.then(rule, *arguments)` is the state after `rule(figure, *arguments)`."""
        after = self._next.get(change)
        if after is None:
            figure = self.figure.clone()
            change[0](figure, *change[1:])
            after = self._next[change] = self._states.adopt(figure)
        return after

    def standing_in(self, id: str, side: str) -> Figure:
        figure = self.figure.clone()
        figure.id, figure.side = id, side
        return figure


class States:
    def __init__(self) -> None:
        self._sheets: dict[str, Character] = {}
        self._states: dict[tuple[Any, ...], State] = {}
        self._rolls: dict[tuple[Any, ...], list[tuple[int, tuple[int, int]]]] = {}

    def __len__(self) -> int:
        return len(self._states)

    def of(self, figure: Figure) -> State:
        """Copies of one foe share their states."""
        twin, sheet = figure.clone(), replace(figure.sheet, name="", uid="", notes="", portrait="")
        twin.sheet = self._sheets.setdefault(repr(sheet), sheet)
        twin.hidden = twin.real_dice = False
        return self.adopt(twin)

    def adopt(self, figure: Figure) -> State:
        """For a changed clone of a state's figure, which the caller gives up."""
        values = vars(figure)
        values.update(_NOBODY, parries={})
        key = tuple(
            [
                frozenset(value.items()) if type(value) is dict else id(value) if name == "sheet" else value
                for name, value in values.items()
            ]
        )
        state = self._states.get(key)
        if state is None:
            state = self._states[key] = State(self, figure)
            state.form = self.adopt(_rounded(figure))
            state.rolls = state.form.rolls or self._initiatives(figure)
        return state

    def _initiatives(self, figure: Figure) -> list[tuple[int, tuple[int, int]]]:
        if not figure.takes_turns:
            return []
        quickness = figure.characteristic("PRO").total
        key = id(figure.sheet), quickness, figure.conditions
        if key not in self._rolls:
            twin = figure.clone()
            totals = chances(lambda dice: roll_initiative(twin, dice).total)
            whole = lcm(*(chance.denominator for chance in totals.values()))
            self._rolls[key] = [
                (total, precedence(total, quickness))
                for total, p in totals.items()
                for _ in range(int(p * whole))
            ]
        return self._rolls[key]


def _rounded(figure: Figure) -> Figure:
    """Each wound at the least that gives its part the same state, and a full quiver unless it is empty."""
    twin = figure.clone()
    for part, lost in figure.wounds.items():
        maximum = figure.sheet.hit_points[part]
        if lost < hurt_from(maximum):
            del twin.wounds[part]
        elif lost < maximum:
            twin.wounds[part] = hurt_from(maximum)
    twin.ritual, twin.wakes_in = None, 0
    if twin.missiles_spent and missiles_left(twin):
        twin.missiles_spent = {}
    return twin
