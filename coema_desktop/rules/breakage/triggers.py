"""Whether an event makes things save, and at what modifier."""

import math
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple, get_args

from coema_desktop.rules.breakage_tables import Harm
from coema_desktop.rules.breakdown import Breakdown, Term
from coema_desktop.rules.fields import Amount, Between

Cause = Literal["fall", "impact", "elemental", "area", "critical", "immersion", "soaking", "effect"]
CAUSES: tuple[Cause, ...] = get_args(Cause)
Size = Literal["tiny", "normal", "huge", "gargantuan"]
SIZES: dict[Size, int] = {"tiny": 1, "normal": 0, "huge": -1, "gargantuan": -2}

THRESHOLDS: dict[Cause, int] = {"impact": 15, "elemental": 15, "area": 30}
USUAL_HARM: dict[Cause, Harm] = {
    "fall": "fall",
    "impact": "fall",
    "elemental": "fire",
    "area": "fire",
    "critical": "blow",
    "immersion": "water",
    "soaking": "water",
    "effect": "blow",
}
ALWAYS_A_FALL: tuple[Cause, ...] = ("fall", "impact")
WITH_PICKS: tuple[Cause, ...] = ("fall", "impact", "elemental", "area")
FROM_A_PLANE: tuple[Cause, ...] = ("elemental", "area")
WORST, STEP, SOFTEST, HIGHEST_FALL = 5, 3, 2, 1000


@dataclass(frozen=True, kw_only=True)
class Mishap:
    """An event, as the master describes it. Damage is raw: before the victim's resistances."""

    event: Cause
    harm: Harm | None = None
    metres: Annotated[float, Between(0, HIGHEST_FALL)] = 0
    damage: Amount | None = None  # a fall with none given is taken to hurt
    maximum: Amount | None = None  # of an area effect, if it dealt less
    soft_ground: Annotated[int, Between(0, SOFTEST)] = 0
    inner_plane: bool = False
    attacker: Size = "normal"
    modifier: int = 0

    @property
    def measured(self) -> float:
        """The damage that is set against the event's threshold."""
        return max(self.damage or 0, (self.maximum or 0) if self.event == "area" else 0)


class Risk(NamedTuple):
    saves: bool
    harm: Harm
    modifier: Breakdown
    measure: int = 0  # the scaled damage that was set against the threshold
    damage: int = 0  # scaled, which is what armour stands to lose
    steps: int = 0  # the rules' n
    held_chance: int = 0  # in 100, for each thing in the hand


def assess(mishap: Mishap, factor: float = 1) -> Risk:
    cause = mishap.event
    harm = "fall" if cause in ALWAYS_A_FALL else mishap.harm or USUAL_HARM[cause]
    measure = _scaled(mishap.measured, factor)
    damage = measure if mishap.damage is None else _scaled(mishap.damage, factor)
    excess = measure - THRESHOLDS.get(cause, 0)
    if excess < 0 or (cause == "fall" and mishap.damage == 0):
        return Risk(False, harm, Breakdown(0), measure)
    beyond = max(0, mishap.metres - STEP) if cause == "fall" else 0
    steps = math.ceil(beyond / STEP)
    severity = {
        "fall": steps,
        "impact": math.ceil(excess / 5),
        "elemental": math.ceil(excess / 10),
        "area": excess // 10,
    }
    terms = (
        Term("height" if cause == "fall" else "violence", -min(WORST, severity.get(cause, 0))),
        Term("soft_ground", mishap.soft_ground if cause == "fall" else 0),
        Term("inner_plane", -1 if mishap.inner_plane and cause in FROM_A_PLANE else 0),
        Term("attacker_size", SIZES[mishap.attacker] if cause == "critical" else 0),
        Term("modifier", mishap.modifier),
    )
    held_chance = min(80, 30 + math.floor(round(2 * beyond, 6))) if cause == "fall" else 0
    return Risk(True, harm, summed(*terms), measure, damage, steps, held_chance)


def summed(*terms: Term) -> Breakdown:
    """Unlike a skill's sum, it has no first term that stays when it is 0."""
    return Breakdown(sum(term.amount for term in terms), tuple(term for term in terms if term.amount))


def _scaled(damage: float, factor: float) -> int:
    return math.floor(round(damage * factor, 6))
