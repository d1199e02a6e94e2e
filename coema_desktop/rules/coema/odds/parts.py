"""The heat map: what an attack may do to each part of its target."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from fractions import Fraction
from typing import Literal, NamedTuple, get_args

from coema_desktop.rules.action import Event
from coema_desktop.rules.body import PARTS, Part
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.melee import Melee, Rend
from coema_desktop.rules.coema.odds.plans import hits
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.ranged import Shoot, Throw
from coema_desktop.rules.coema.unarmed import Punch
from coema_desktop.rules.coema.wounds import batter, wound
from coema_desktop.rules.odds import NEVER, chance_that, grouped

Aimed = Melee | Rend | Punch | Throw | Shoot
Measure = Literal["wound", "hurt", "disable"]
MEASURES: tuple[Measure, ...] = get_args(Measure)


class PartOdds(NamedTuple):
    """A part that is already hurt cannot start its penalty again, nor can a useless one be disabled."""

    part: Part
    success: Fraction
    fumble: Fraction
    wound: Fraction  # any damage at all
    hurt: Fraction  # the part's penalty starts
    disable: Fraction  # the part goes to 0, or the target is knocked out
    kill: Fraction
    damage: dict[int, Fraction]
    hurts_from: int | None  # the least damage that does so, of those that the dice can give
    disables_from: int | None
    disabling: Literal["", "useless", "unconscious", "dead"]  # what that least damage does

    def chance(self, measure: Measure) -> Fraction:
        return {"wound": self.wound, "hurt": self.hurt, "disable": self.disable}[measure]


def heat_map(fight: CoemaFight, attack: Aimed) -> dict[Part, PartOdds]:
    """The attack aimed at each part in turn, whatever its own aim. Raises `Forbidden` if it would."""
    return {part: part_odds(fight, attack, part) for part in PARTS}


def part_odds(fight: CoemaFight, attack: Aimed, part: Part) -> PartOdds:
    ways, before = hits(replace(attack, aim=part).prepare(fight)), fight[attack.on]
    damage = dict(sorted(grouped(ways, lambda hit: hit.damage).items()))
    after = _struck(before, injury(attack), part, damage)
    was_hurt = before.is_hurt(part)
    hurting = [points for points, figure in after.items() if not was_hurt and figure.is_hurt(part)]
    disabling = {points: how for points, figure in after.items() if (how := _disabled(before, figure, part))}
    least = min(disabling, default=None)
    return PartOdds(
        part,
        success=chance_that(ways, lambda hit: hit.outcome == "success"),
        fumble=chance_that(ways, lambda hit: hit.outcome == "fumble"),
        wound=1 - damage.get(0, NEVER),
        hurt=chance_that(damage, hurting.__contains__),
        disable=chance_that(damage, disabling.__contains__),
        kill=chance_that(damage, lambda points: disabling.get(points) == "dead"),
        damage=damage,
        hurts_from=min(hurting, default=None),
        disables_from=least,
        disabling="" if least is None else disabling[least],
    )


Injury = Callable[[Figure, Part, int], list[Event]]


def injury(attack: Aimed) -> Injury:
    return batter if isinstance(attack, Punch) else wound


def _struck(figure: Figure, injure: Injury, part: Part, damages: Iterable[int]) -> dict[int, Figure]:
    """The figure after each of these rising damages. Once the part is at 0, more is no different."""
    struck, after = {}, figure
    for points in filter(None, damages):
        if after.points(part) or not figure.points(part):
            after = figure.clone()
            injure(after, part, points)
        struck[points] = after
    return struck


def _disabled(before: Figure, after: Figure, part: Part) -> Literal["", "useless", "unconscious", "dead"]:
    if after.status != before.status and after.status in ("dead", "unconscious"):
        return "dead" if after.status == "dead" else "unconscious"
    return "useless" if before.points(part) and not after.points(part) else ""
