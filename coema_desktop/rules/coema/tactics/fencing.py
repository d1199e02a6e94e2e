"""Choosing a defence, and then the blow that does best against it."""

from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from coema_desktop.rules.body import PARTS, Part
from coema_desktop.rules.breakdown import Breakdown
from coema_desktop.rules.coema.defence import (
    Defence,
    Guard,
    defence_refusal,
    parry_pool,
    prepare_guard,
    split_pool,
)
from coema_desktop.rules.coema.gear import Strike
from coema_desktop.rules.coema.melee import Blow, Melee, Rend
from coema_desktop.rules.coema.odds.advice import Stake, stake
from coema_desktop.rules.coema.odds.plans import Hit, bare, bare_guard, hits
from coema_desktop.rules.coema.tactics.sparring import ATTACKER, DEFENDER, Sparring, plain_attack
from coema_desktop.rules.coema.tactics.states import Memo, State, thresholds
from coema_desktop.rules.coema.unarmed import Punch

MOST_SHARES = 4  # a pool split further is worth nothing to anybody
CLOSE_ENOUGH = 2  # a strike that hits this much worse than the best may still be the better one
_NO_GUARD = Guard("", "brace", Breakdown(0))


class Offence:
    """The blows that a form can choose among. Equal ones are one object."""

    def __init__(self, blows: tuple[tuple[Melee | Rend, Blow], ...]) -> None:
        self.blows = blows
        self.fangs = isinstance(blows[0][0], Rend)
        self.bonus = max(blow.bonus.total for _attack, blow in blows)


class Wall:
    """One defence, as it covers each part. Equal ones are one object."""

    def __init__(self, guards: tuple[Guard, ...], share: int | None) -> None:
        self.guards = dict(zip(PARTS, guards, strict=True))
        self.share = share


class Choice(NamedTuple):
    worth: float
    attack: Melee | Rend
    cuts: list[float]
    hits: list[Hit]


# The defender's form, what it has parried, its share for this attacker, whether the blow is of fangs,
# and among how many attackers it is to share what is left; 0 for the default defence.
Threat = tuple[State, int, int | None, bool, int]


class Fencing:
    def __init__(self, sparring: Sparring) -> None:
        self._sparring = sparring
        self.offences: Memo[tuple[State, bool], Offence | None] = Memo(self._offence)  # None: fists only
        self.walls: Memo[Threat, Wall] = Memo(self._best_wall)
        self.choices: Memo[tuple[Offence, Wall, State], Choice] = Memo(self._choose)
        self.stakes: Memo[State, dict[Part, Stake]] = Memo(lambda s: {p: stake(s.figure, p) for p in PARTS})
        self._equal_offences: dict[object, Offence] = {}
        self._equal_walls: Memo[tuple[tuple[Guard, ...], int | None], Wall] = Memo(lambda key: Wall(*key))
        self._raised = Memo(self._raise_wall)
        self._openings = Memo(self._list_openings)
        self._worths = Memo(self._worth)
        self._rough = Memo(self._rough_damage)
        self._tables = Memo(self._table)

    def _offence(self, key: tuple[State, bool]) -> Offence | None:
        form, plainly = key
        duel, first = self._sparring.duel(form, form), plain_attack(form.figure)
        if isinstance(first, Punch):
            return None
        attacks: list[Melee | Rend] = [first]
        if not plainly:
            if isinstance(first, Melee):
                weapons = [w for w in dict.fromkeys(form.figure.carried) if w.is_melee]
                attacks = [replace(first, weapon=w.name, strike=s) for w in weapons for s in w.strikes]
                attacks += [Rend(by=ATTACKER, on=DEFENDER)] * form.figure.sheet.beast
            bonuses = [(a, a.prepare(duel).bonus.total) for a in attacks if not a.refusal(duel)]
            best, most = max(bonuses, key=lambda pair: pair[1])
            kept = [a for a, bonus in bonuses if bonus >= most - CLOSE_ENOUGH and type(a) is type(best)]
            attacks = [replace(attack, aim=part) for attack in kept for part in PARTS]
        blows = tuple((attack, _unguarded(attack.prepare(duel))) for attack in attacks)
        identity = tuple((getattr(attack, "weapon", ""), attack.aim, blow) for attack, blow in blows)
        return self._equal_offences.setdefault(identity, Offence(blows))

    def _best_wall(self, threat: Threat) -> Wall:
        form, parried, share, fangs, attackers = threat
        if not attackers:
            return self._raised[form, None, parried, share, fangs]
        duel = self._sparring.duel(form, form, parried, share)
        others: tuple[Defence, ...] = ("shield", "dodge", "brace")
        walls = [
            self._raised[form, defence, 0, None, fangs]
            for defence in others
            if not defence_refusal(duel, duel[DEFENDER], defence, fangs)
        ]
        wall = max(walls, key=_strength)
        if not form.figure.parrying_weapon:
            return wall
        if share is None:
            # With something as good to fall back on, there is no need to keep any of the pool.
            pool = parry_pool(duel[DEFENDER])
            even = split_pool(pool, attackers)
            share = pool if wall.guards["torso"].adds >= even else even
        return max(wall, self._raised[form, "parry", share, share, fangs], key=_strength)

    def _raise_wall(self, key: tuple[State, Defence | None, int, int | None, bool]) -> Wall:
        form, defence, parried, share, fangs = key
        duel = self._sparring.duel(form, form, parried, share)
        guards = [prepare_guard(duel, duel[DEFENDER], ATTACKER, part, defence, fangs=fangs) for part in PARTS]
        return self._equal_walls[tuple(map(bare_guard, guards)), guards[0].share]

    def _choose(self, key: tuple[Offence, Wall, State]) -> Choice:
        offence, wall, target = key
        stakes, worths = self.stakes[target], self._worths
        gains = [worths[rough, stakes[part]] for rough, part in self._openings[offence, wall]]
        best = gains.index(max(gains))
        attack, blow = offence.blows[best]
        return Choice(gains[best], attack, *self._tables[blow, wall.guards[attack.aim]])

    def _list_openings(self, key: tuple[Offence, Wall]) -> list[tuple[tuple[int, Strike | None, int], Part]]:
        """Blows are compared by their lead over the guard alone, with no thought of fumbles."""
        offence, wall = key
        return [
            ((blow.bonus.total - guard.bonus.total, blow.strike, guard.shield_left), attack.aim)
            for attack, blow in offence.blows
            for guard in (wall.guards[attack.aim],)
        ]

    def _rough_damage(self, key: tuple[int, Strike | None, int]) -> dict[Hit, Fraction]:
        lead, strike, shield_left = key
        guard = _NO_GUARD._replace(shield_left=shield_left)
        return hits(Blow("", "", "torso", Breakdown(lead), guard, self._sparring.options.raw_damage, strike))

    def _worth(self, key: tuple[tuple[int, Strike | None, int], Stake]) -> float:
        return key[1].expected(self._rough[key[0]])

    def _table(self, key: tuple[Blow, Guard]) -> tuple[list[float], list[Hit]]:
        ways = hits(key[0]._replace(guard=key[1]))
        return thresholds(ways), list(ways)


def _unguarded(blow: Blow) -> Blow:
    return bare(blow._replace(guard=_NO_GUARD))


def _strength(wall: Wall) -> float:
    """A shield also soaks damage, and a parry may be fumbled."""
    guard = wall.guards["torso"]
    return guard.adds + guard.shield_left / 3 - (0.25 if guard.skill is not None else 0)
