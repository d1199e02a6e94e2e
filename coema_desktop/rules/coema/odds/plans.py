"""Every way in which a prepared roll can end, remembered by its bare numbers."""

from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, TypeVar

from coema_desktop.rules.body import Part
from coema_desktop.rules.breakdown import Breakdown
from coema_desktop.rules.coema.casting import Attempt, Casting
from coema_desktop.rules.coema.defence import Guard
from coema_desktop.rules.coema.melee import Blow
from coema_desktop.rules.coema.ranged import Flight, Mark
from coema_desktop.rules.coema.unarmed import Scuffle
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.odds import CERTAIN, chances

Close = TypeVar("Close", Blow, Scuffle)
REMEMBERED = 4096


class Hit(NamedTuple):
    """How an attack ends."""

    outcome: str
    damage: int = 0
    absorbed: int = 0
    met: bool = False  # the defender rolled, and so spent its share of the parry
    part: Part | None = None  # for a missile


def hits(plan: Blow | Scuffle | Flight) -> dict[Hit, Fraction]:
    """The answer is shared: do not change it."""
    if isinstance(plan, Blow):
        return _exchanges(bare(plan))
    if isinstance(plan, Scuffle):
        return _exchanges(bare(plan))
    if plan.falls_short:
        return {Hit("failure"): CERTAIN}
    marks = tuple((part, Mark(Breakdown(m.bonus.total), m.lets_through)) for part, m in plan.marks.items())
    return _impacts(plan._replace(by="", marks=marks))  # type: ignore[arg-type]


def bare(plan: Close) -> Close:
    """Without names and reasons, so that equal numbers make equal plans."""
    bonus = Breakdown(plan.bonus.total)
    if isinstance(plan, Scuffle):
        return Scuffle("", "", "", bonus, Breakdown(plan.against.total), plan.raw)
    return Blow("", "", "torso", bonus, bare_guard(plan.guard), plan.raw, plan.strike, plan.skill)


def bare_guard(guard: Guard) -> Guard:
    return guard._replace(by="", bonus=Breakdown(guard.bonus.total), share=None)


def strike_once(plan: Blow | Scuffle, dice: Dice) -> tuple[str, int, int, bool]:
    """The first fields of a `Hit`, as a plain tuple, which is quicker to make."""
    exchange = plan.resolve(dice)
    return exchange.outcome, exchange.damage, exchange.absorbed, exchange.defence is not None


@lru_cache(REMEMBERED)
def _exchanges(plan: Blow | Scuffle) -> dict[Hit, Fraction]:
    return {Hit(*hit): chance for hit, chance in chances(lambda dice: strike_once(plan, dice)).items()}


@lru_cache(REMEMBERED)
def _impacts(frozen: Flight) -> dict[Hit, Fraction]:
    flight = frozen._replace(marks=dict(frozen.marks))

    def fly(dice: Dice) -> tuple[str, int, Part]:
        impact = flight.resolve(dice)
        return impact.outcome, impact.damage, impact.part

    return {Hit(outcome, damage, part=part): p for (outcome, damage, part), p in chances(fly).items()}


def attempts(casting: Casting) -> list[tuple[Attempt, Fraction]]:
    """One attempt for each outcome, margin of success and cost."""
    bonus, will = Breakdown(casting.bonus.total), Breakdown(casting.will.total)
    return _attempts(casting._replace(by="", bonus=bonus, will=will))


@lru_cache(REMEMBERED)
def _attempts(casting: Casting) -> list[tuple[Attempt, Fraction]]:
    examples: dict[object, Attempt] = {}

    def attempt(dice: Dice) -> object:
        made = casting.resolve(dice)
        kind = made.outcome, made.outcome == "success" and made.margin, made.controlled, made.cost
        examples.setdefault(kind, made)
        return kind

    return [(examples[kind], chance) for kind, chance in chances(attempt).items()]


def forget() -> None:
    """For benchmarks, which time a first look."""
    for remembered in (_exchanges, _impacts, _attempts):
        remembered.cache_clear()
