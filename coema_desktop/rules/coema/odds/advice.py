"""Which blow and which defence are best. This is judgement, not rule: it weighs the exact odds."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple, TypeVar

from coema_desktop.rules.body import PARTS, Part
from coema_desktop.rules.coema.body import ARMS, LEGS, VITALS, hurt_from
from coema_desktop.rules.coema.defence import DEFENCES, Defence
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.melee import Melee, Rend
from coema_desktop.rules.coema.odds.parts import Aimed
from coema_desktop.rules.coema.odds.plans import Hit, hits
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.unarmed import Punch
from coema_desktop.rules.refusal import Forbidden

A = TypeVar("A", Melee, Rend, Punch, Aimed)

# Putting a foe out of the fight is worth 1.
PROGRESS = 0.75  # for all the points left in a vital part, short of the last
PENALTY: dict[Part, float] = dict(zip(PARTS, (0.25, 0.12, 0.3, 0.3, 0.08, 0.08), strict=True))
SHIELD_POINT = 0.06  # one that is lost now will not stop a later blow


class Stake(NamedTuple):
    """What there is to win on one part."""

    to_fell: int  # the damage that ends the target's fight; 0 if none would
    to_hurt: int  # the damage that starts a penalty; 0 if it has started
    penalty: float

    def worth(self, damage: int) -> float:
        if self.to_fell and damage >= self.to_fell:
            return 1
        progress = PROGRESS * damage / self.to_fell if self.to_fell else 0
        if not self.to_hurt:
            return progress
        hurting = 1 if damage >= self.to_hurt else 0.5 * damage / self.to_hurt
        return progress + (1 - progress) * self.penalty * hurting

    def expected(self, ways: Mapping[Hit, Fraction]) -> float:
        return sum(
            (self.worth(hit.damage) + SHIELD_POINT * hit.absorbed) * (p.numerator / p.denominator)
            for hit, p in ways.items()
        )


def stake(target: Figure, part: Part, on_will: bool = False) -> Stake:
    """`on_will` is for punches and shocks, which go to VOL first."""
    if on_will and target.able:
        return Stake(max(1, target.undrained("VOL")), 0, 0)
    twins = next((limbs for limbs in (ARMS, LEGS) if part in limbs), (part,))
    to_hurt = hurt_from(target.sheet.hit_points[part]) - target.wounds.get(part, 0)
    penalty = PENALTY[part] if part not in ARMS or target.sheet.weapons else 0
    return Stake(target.points(part) * (part in VITALS), 0 if target.is_hurt(*twins) else to_hurt, penalty)


def worth(fight: CoemaFight, attack: Aimed) -> float:
    """What the attack is expected to gain, from 0 to 1."""
    ways, target = hits(attack.prepare(fight)), fight[attack.on]
    if attack.aim != "random":
        return stake(target, attack.aim, isinstance(attack, Punch)).expected(ways)
    return sum(stake(target, hit.part or "torso").expected({hit: p}) for hit, p in ways.items())


def best_blow(fight: CoemaFight, attack: A) -> A:
    """The attack with its best aim and, in melee, weapon and strike, against the defence that it names."""
    attack.prepare(fight)
    return max(_variants(fight, attack), key=lambda variant: worth(fight, variant))  # type: ignore[return-value]


def _variants(fight: CoemaFight, attack: Aimed) -> Iterator[Aimed]:
    """The attack's own weapon comes first, and so wins a tie."""
    kinds = [attack]
    if isinstance(attack, Melee):
        carried = sorted(dict.fromkeys(fight[attack.by].carried), key=lambda w: w.name != attack.weapon)
        kinds = [replace(attack, weapon=w.name, strike=strike) for w in carried for strike in w.strikes]
    for kind in kinds:
        if not kind.refusal(fight):
            yield from (replace(kind, aim=part) for part in sorted(PARTS, key=lambda part: part != "torso"))
            if not isinstance(kind, Melee | Rend | Punch):
                yield replace(kind, aim="random")


def best_defence(fight: CoemaFight, attack: Melee | Rend) -> Defence:
    """The open defence against which this very blow gains least. Bracing is only a last resort."""
    replace(attack, defence="brace").prepare(fight)
    blows = []
    for defence in DEFENCES:
        with suppress(Forbidden):
            blows.append(replace(attack, defence=defence).prepare(fight))
    at_stake = stake(fight[attack.on], attack.aim)
    best = min(blows, key=lambda blow: (blow.guard.defence == "brace", at_stake.expected(hits(blow))))
    return best.guard.defence
