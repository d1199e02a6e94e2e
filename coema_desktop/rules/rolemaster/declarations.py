"""What is declared before a round: up to an action in each phase, and a parry."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import Annotated, Literal, NamedTuple, get_args

from coema_desktop.rules.fields import Between, Count, Known
from coema_desktop.rules.refusal import Forbidden

WHOLE = 100  # per cent of a round
LEAST_ATTACK = 60
DISENGAGE_METRES = 3

Phase = Literal["snap", "normal", "deliberate"]
PHASES: tuple[Phase, ...] = get_args(Phase)


class Pacing(NamedTuple):
    modifier: int
    most_movement: int


PACING: dict[Phase, Pacing] = {"snap": Pacing(-20, 20), "normal": Pacing(0, 50), "deliberate": Pacing(10, 80)}
COSTS = {"draw": 20, "shift": 10, "change": 50, "disengage": 25}
KINDS = ("attack", "move", *COSTS, "manoeuvre")

Kind = Annotated[str, Known(KINDS)]  # any other name is a manoeuvre's
Activity = Annotated[int, Between(0, WHOLE)]


def span(kind: str, phase: Phase) -> tuple[int, int]:
    """The least and the most of a round that an action takes."""
    if kind == "move":
        return 0, PACING[phase].most_movement
    return (LEAST_ATTACK, WHOLE) if kind == "attack" else (COSTS.get(kind, 0), WHOLE)


def share_of_pace(metres: float, pace: float) -> int:
    return ceil(round(WHOLE * metres / pace, 6)) if pace else (WHOLE + 1) * bool(metres)


def check_activity(kind: str, phase: Phase, activity: int) -> None:
    least, most = span(kind, phase)
    if activity < least:
        raise Forbidden("{deed}: it takes at least {least}% of the round", deed=kind, least=least)
    if activity > most:
        raise Forbidden("{phase}: a move takes at most {most}% of the round", phase=phase, most=most)


@dataclass(frozen=True, kw_only=True)
class Declared:
    phase: Phase
    kind: Kind
    activity: Activity
    on: str = ""
    weapon: str = ""


@dataclass(frozen=True, kw_only=True)
class Parry:
    on: str
    points: Count
    weapon: str = ""  # by default, the first melee weapon that can bear it


def check_declaration(who: str, actions: Sequence[Declared]) -> None:
    for each in actions:
        check_activity(each.kind, each.phase, each.activity)
    if len({each.phase for each in actions}) < len(actions):
        raise Forbidden("{who} can declare only one action in each phase", who=who)
    if (total := sum(each.activity for each in actions)) > WHOLE:
        raise Forbidden("{who} would use {total}% of the round", who=who, total=total)
