"""The four ways to meet a blow."""

from math import ceil
from typing import Literal, NamedTuple, get_args

from coema_desktop.rules.body import Part
from coema_desktop.rules.breakdown import Breakdown, Term, add_up
from coema_desktop.rules.coema.checks import skill_roll
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.gear import SHIELD_POINTS
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.dice import Dice, Roll
from coema_desktop.rules.reach import distance, engaged_with
from coema_desktop.rules.refusal import Forbidden

Defence = Literal["parry", "shield", "dodge", "brace"]
DEFENCES: tuple[Defence, ...] = get_args(Defence)


class Guard(NamedTuple):
    """A defence, before its die."""

    by: str
    defence: Defence
    bonus: Breakdown
    adds: int = 0  # what the chosen defence itself is worth
    share: int | None = None  # of the parry pool, if this blow draws on it
    skill: int | None = None  # the whole skill behind a parry
    shield_left: int = 0

    def resolve(self, dice: Dice) -> Roll:
        roll = skill_roll(dice, self.by, self.defence, self.bonus, self.skill)
        if roll.fumbled:
            return roll._replace(terms=roll.terms[1:], total=roll.total - self.adds)
        return roll


def defence_refusal(fight: CoemaFight, defender: Figure, defence: Defence, fangs: bool) -> Forbidden | None:
    if defence == "parry" and not defender.parrying_weapon:
        return Forbidden("{who} has no melee weapon in hand to parry with", who=defender.id)
    if defence == "shield" and not defender.shield_bonus:
        return shield_refusal(defender)
    if defence == "dodge" and not (
        fangs or defender.sheet.beast or fight.options.free_dodge or not defender.parrying_weapon
    ):
        return Forbidden("With a weapon in hand, only fangs and claws can be dodged")
    return None


def shield_refusal(figure: Figure) -> Forbidden:
    if not figure.sheet.shield:
        return Forbidden("{who} has no shield", who=figure.id)
    if figure.shield_damage >= SHIELD_POINTS:
        return Forbidden("The shield is broken")
    return Forbidden("{who} has no arm free for the shield", who=figure.id)


def parry_pool(defender: Figure) -> int:
    """What is left of the parry skill in this round."""
    weapon = defender.parrying_weapon
    return max(0, defender.skill(weapon.skill).total - sum(defender.parries.values())) if weapon else 0


def even_share(fight: CoemaFight, defender: Figure, attacker: Figure) -> int:
    """The pool divided among this attacker and those still to come."""
    return split_pool(parry_pool(defender), 1 + blows_to_come(fight, defender, attacker))


def blows_to_come(fight: CoemaFight, defender: Figure, attacker: Figure) -> int:
    """How many more foes may strike the defender in this round.

    They are those on it and, off the field, its share of those who have no opponent yet.
    """
    waiting = [
        foe
        for foe in fight.enemies_of(defender)
        if foe is not attacker and foe.id not in defender.parries and foe.id not in fight.acted
    ]
    if not waiting:
        return 0
    engaged = {foe.id for foe in engaged_with(fight, defender)}
    friends = [each for each in fight.combatants.values() if each.side == defender.side and each.able]
    ids, taken = {each.id for each in friends}, {each.target for each in friends}
    certain = undecided = 0
    for foe in waiting:
        if foe.id in engaged:
            certain += 1
        elif foe.target not in ids and distance(foe, defender) is None and foe.fights_hand_to_hand:
            if defender.target == foe.id:
                certain += 1
            elif foe.id not in taken:
                undecided += 1
    return certain + ceil(undecided / max(1, len(friends)))


def split_pool(pool: int, attackers: int) -> int:
    return -(-pool // attackers)


def prepare_guard(
    fight: CoemaFight,
    defender: Figure,
    attacker: str,
    aim: Part,
    defence: Defence | None,
    *,
    parry_points: int | None = None,
    modifier: int = 0,
    fangs: bool = False,
) -> Guard:
    weapon = defender.parrying_weapon
    if not defender.able:
        defence = "brace"
    elif defence is None:
        defence = "parry" if weapon and not fangs else "dodge"
    elif refusal := defence_refusal(fight, defender, defence, fangs):
        raise refusal
    rest = (defender.armour_term(aim), *defender.circumstances("defence", modifier))

    def guard(term: Term) -> Guard:
        return Guard(defender.id, defence, add_up(term, *rest), term.amount)

    if defence == "dodge":
        return guard(defender.characteristic_term("PRO"))
    if defence == "shield":
        left = SHIELD_POINTS - defender.shield_damage
        return guard(Term("shield", defender.shield_bonus))._replace(shield_left=left)
    share = None
    if defence == "parry" and weapon:
        skill, pool = defender.skill(weapon.skill).total, parry_pool(defender)
        share = defender.parries.get(attacker, pool if parry_points is None else min(parry_points, pool))
        if points := min(share, skill):
            return guard(Term(f"skill:{weapon.skill}", points))._replace(share=share, skill=skill)
    return Guard(defender.id, "brace", add_up(*(term for term in rest if term.amount)), share=share)
