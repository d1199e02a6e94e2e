"""Choosing what to shoot or throw, and at which part."""

from fractions import Fraction
from typing import NamedTuple

from coema_desktop.rules.body import Part
from coema_desktop.rules.coema.melee import Melee
from coema_desktop.rules.coema.odds.advice import Stake
from coema_desktop.rules.coema.odds.plans import Hit, hits
from coema_desktop.rules.coema.ranged import HARMLESS_BEYOND, Shoot, Throw
from coema_desktop.rules.coema.tactics.fencing import Fencing
from coema_desktop.rules.coema.tactics.sparring import ATTACKER, DEFENDER, Sparring
from coema_desktop.rules.coema.tactics.states import Memo, State, thresholds

# Once the sides have met, whoever is left in peace shoots from the rear, through the press.
REAR = 5  # metres
PRESS_COVER = 5
AIMS: tuple[Part, ...] = ("torso", "head", "right_arm")


class Shot(NamedTuple):
    worth: float
    attack: Shoot | Throw
    part: Part
    cuts: list[float]
    hits: list[Hit]


class Archery:
    def __init__(self, sparring: Sparring, fencing: Fencing) -> None:
        self._sparring, self._fencing = sparring, fencing
        self.missiles: Memo[State, list[tuple[type[Shoot | Throw], str]]] = Memo(self._missiles)
        # By the shooter's form, the target's state and the gap between the sides.
        self.shots: Memo[tuple[State, State, int], Shot | None] = Memo(self._choose)
        self._flights = Memo(self._list_flights)

    def _missiles(self, form: State) -> list[tuple[type[Shoot | Throw], str]]:
        """Nobody throws away the weapon that they fight best with."""
        offence, carried = self._fencing.offences[form, False], form.figure.carried
        best = max(offence.blows, key=lambda pair: pair[1].bonus.total)[0] if offence else None
        kept = best.weapon if isinstance(best, Melee) else ""
        spare = [w for w in carried if w.throwable and (w.name != kept or carried.count(w) > 1)]
        missiles: list[tuple[type[Shoot | Throw], str]] = [(Shoot, w.name) for w in carried if not w.is_melee]
        missiles += [(Throw, weapon.name) for weapon in spare]
        duel = self._sparring.duel(form, form)
        return [
            (kind, name)
            for kind, name in dict.fromkeys(missiles)
            if not kind(by=ATTACKER, on=DEFENDER, weapon=name, distance=0).refusal(duel)
        ]

    def _list_flights(
        self, key: tuple[State, State, int]
    ) -> list[tuple[Shoot | Throw, Part, dict[Hit, Fraction]]]:
        form, target, gap = key
        duel, distance, cover = self._sparring.duel(form, target), gap or REAR, 0 if gap else PRESS_COVER
        return [
            (attack, aim, hits(attack.prepare(duel)))
            for kind, name in (self.missiles[form] if gap <= HARMLESS_BEYOND else ())
            for aim in AIMS
            for attack in [
                kind(
                    by=ATTACKER,
                    on=DEFENDER,
                    weapon=name,
                    distance=distance,
                    aim=aim,
                    cover=cover,
                    shielded=gap > 0,
                )
            ]
        ]

    def _choose(self, key: tuple[State, State, int]) -> Shot | None:
        form, target, gap = key
        stakes: dict[Part, Stake] = self._fencing.stakes[target]
        flights = self._flights[form, target.form, gap]
        gains = [stakes[part].expected(ways) for _attack, part, ways in flights]
        if not any(gains):
            return None
        attack, part, ways = flights[gains.index(max(gains))]
        return Shot(max(gains), attack, part, thresholds(ways), list(ways))
