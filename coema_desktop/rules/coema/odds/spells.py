"""A spell's chances, for its targets and for its caster."""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from coema_desktop.rules.action import Result
from coema_desktop.rules.coema.casting import Attempt, Cast, Casting, known_spell, pay_for, prepare_casting
from coema_desktop.rules.coema.effects import Release
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.odds.plans import attempts
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.spells import spell_power
from coema_desktop.rules.dice import Dice
from coema_desktop.rules.odds import CERTAIN, NEVER, Budget, Ending, among, chance_that, chances
from coema_desktop.rules.turns import actor

EFFECT_COST = 2


def cast_endings(fight: CoemaFight, casting: Casting, release: Release) -> dict[Ending, Fraction]:
    endings: dict[Ending, Fraction] = defaultdict(Fraction)
    effects: dict[object, dict[Ending, Fraction]] = {}
    budget, payers = Budget(), _payers(fight, casting.by)
    stage = among(fight, payers | set(release.targets))
    for attempt, chance in attempts(casting):
        if attempt.outcome != "success":
            endings[Ending(attempt.outcome)] += chance
            continue
        # The margin only serves against resistance, and the cost only tells on whoever pays it.
        kind = release.spell.resisted and attempt.margin, payers.isdisjoint(release.targets) or attempt.cost
        if kind not in effects:
            effects[kind] = release_endings(
                _paid(stage, casting.by, attempt), release, attempt.margin, budget
            )
        for ending, then in effects[kind].items():
            endings[ending] += chance * then
    return endings


def release_endings(
    fight: CoemaFight, release: Release, margin: int, budget: Budget
) -> dict[Ending, Fraction]:
    """Targets fare independently, so each is taken alone. The spell is resisted only if all resist."""
    endings = {Ending("resisted" if release.targets else "success"): CERTAIN}
    for id in release.targets:
        alone = _effect_on(fight, id, release, margin, budget)
        budget.spend(len(endings) * len(alone))
        together: dict[Ending, Fraction] = defaultdict(Fraction)
        for before, chance in endings.items():
            for ending, then in alone.items():
                outcome = ending.outcome if before.outcome == "resisted" else before.outcome
                together[Ending(outcome, before.damage + ending.damage)] += chance * then
        endings = together
    return endings


def _effect_on(
    fight: CoemaFight, id: str, release: Release, margin: int, budget: Budget
) -> dict[Ending, Fraction]:
    stage, single = replace(fight, combatants={}), release._replace(targets=(id,))

    def take_effect(dice: Dice) -> Ending:
        result, stage.combatants[id] = Result(), fight[id].clone()
        single.take_effect(stage, dice, margin, result)
        return Ending(result.outcome, result.damage)

    return chances(take_effect, budget, EFFECT_COST)


def _payers(fight: CoemaFight, mage: str) -> set[str]:
    """The mage, and the elementals that may take a backlash in its place."""
    return {mage, *(id for id, other in fight.combatants.items() if other.bond and other.bond.mage == mage)}


def _paid(fight: CoemaFight, mage: str, attempt: Attempt) -> CoemaFight:
    after = fight.clone()
    pay_for(after, after[mage], attempt)
    return after


class CastingOdds(NamedTuple):
    rounds: int  # of ritual done
    skipped: int
    works: Fraction  # it is cast, and not resisted
    fumble: Fraction
    controlled: Fraction
    knocks_out: Fraction  # its caster, who lives
    kills: Fraction


def casting_odds(fight: CoemaFight, casting: Casting) -> CastingOdds:
    """For any casting roll, with no thought of resistance."""
    stage, ways = among(fight, _payers(fight, casting.by)), attempts(casting)
    mages: dict[tuple[bool, int], Figure] = {}
    fates: dict[tuple[str, bool, str], Fraction] = defaultdict(Fraction)
    for attempt, chance in ways:
        if (price := (attempt.controlled, attempt.cost)) not in mages:
            mages[price] = _paid(stage, casting.by, attempt)[casting.by]
        fates[attempt.outcome, attempt.controlled, mages[price].status] += chance
    return CastingOdds(
        spell_power(casting.difficulty) - casting.skipped,
        casting.skipped,
        works=chance_that(fates, lambda fate: fate[0] == "success"),
        fumble=chance_that(fates, lambda fate: fate[0] == "fumble"),
        controlled=chance_that(fates, lambda fate: fate[1]),
        knocks_out=chance_that(fates, lambda fate: fate[2] == "unconscious"),
        kills=chance_that(fates, lambda fate: fate[2] == "dead"),
    )


def mean_cost(casting: Casting) -> Fraction:
    """In VOL."""
    return sum((attempt.cost * chance for attempt, chance in attempts(casting)), Fraction(0))


def ritual_odds(fight: CoemaFight, cast: Cast) -> list[CastingOdds]:
    """Indexed by the rounds skipped: the whole ritual first. Resistance counts once there is a target."""
    mage = actor(fight, cast.by)
    spell, difficulty = known_spell(mage, cast.spell, cast.difficulty)
    whole = prepare_casting(mage, difficulty, 0, cast.modifier, cast.control_modifier)
    rows = [casting_odds(fight, whole)]
    works = rows[0].works
    if spell.resisted and cast.on:
        endings = cast_endings(fight, *replace(cast, rounds_skipped=0).prepare(fight))
        works = chance_that(endings, lambda ending: ending.outcome == "success")
    for skipped in range(1, spell_power(difficulty) + 1):
        if rows[-1].controlled == NEVER:  # more haste can make it no worse
            rows.append(rows[-1]._replace(rounds=rows[-1].rounds - 1, skipped=skipped))
        else:
            rows.append(casting_odds(fight, whole._replace(skipped=skipped)))
    return [row._replace(works=works) for row in rows]
