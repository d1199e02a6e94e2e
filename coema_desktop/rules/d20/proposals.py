"""What a duellist would sensibly do."""

from coema_desktop.rules.action import Action
from coema_desktop.rules.d20.attacks import ROLLED_WITH, Attack, Kind
from coema_desktop.rules.d20.character import POWER_PENALTY, Duellist
from coema_desktop.rules.d20.rolls import Escape
from coema_desktop.rules.d20.turns import Duel, Pass, Recover, SetMark, Stand
from coema_desktop.rules.proposals import Habits, Proposal, Proposer, closing_in, doing
from coema_desktop.rules.reach import distance, within_reach


def fitting_skill(duellist: Duellist, kind: Kind) -> str:
    """Its best skill on the characteristic that the attack rolls."""
    ranks = {
        name: skill.rank
        for name, skill in duellist.sheet.skills.items()
        if skill.characteristic == ROLLED_WITH[kind] and skill.rank > 0 and not duellist.lacks(name)
    }
    return max(ranks, key=ranks.__getitem__, default="")


def best_weapon(duellist: Duellist) -> str:
    whole = (item for item in duellist.sheet.carried if not duellist.sheet.is_broken(item.name))
    bonuses = {
        item.name: item.bonus
        for item in whole
        if item.weapon and item.bonus > 0 and not duellist.lacks(item.name)
    }
    return max(bonuses, key=bonuses.__getitem__, default="")


def attack_of(actor: Duellist, target: Duellist, kind: Kind) -> Attack:
    """With the best skill and weapon for its kind."""
    return Attack(
        by=actor.id,
        on=target.id,
        kind=kind,
        skill=fitting_skill(actor, kind),
        item="" if kind == "power" else best_weapon(actor),
        defence="normal" if target.able else "absorb",
        intent=actor.intent,
    )


def open_attacks(actor: Duellist, target: Duellist) -> list[Attack]:
    """Melee first. A power or a shot needs a skill for it."""
    attacks = (attack_of(actor, target, kind) for kind in ROLLED_WITH)
    return [each for each in attacks if each.skill or each.kind == "melee"]


def likely_attack(actor: Duellist, target: Duellist, habits: Habits) -> Attack:
    """Out of reach, a power or a shot comes before melee."""
    last = habits.latest(actor.id, Attack)
    if last and distance(actor, target) is None:
        return attack_of(actor, target, last.kind)
    near = within_reach(actor, target)

    def worth(attack: Attack) -> tuple[bool, int]:
        bonus = actor.bonus(ROLLED_WITH[attack.kind], "attack", attack.skill, attack.item).total
        return near or attack.kind != "melee", bonus + (POWER_PENALTY if attack.kind == "power" else 0)

    return max(open_attacks(actor, target), key=worth)


def first_need(fight: Duel, actor: Duellist) -> Action | None:
    """What it has to do before it can attack."""
    if "pinned" in actor.marks:
        holder = fight.holder_of(actor)
        return (
            Escape(by=actor.id, on=holder.id) if holder else SetMark(on=actor.id, mark="pinned", holds=False)
        )
    if "prone" in actor.marks:
        return Stand(by=actor.id)
    if "disarmed" in actor.marks and any(item.weapon for item in actor.sheet.carried):
        return Recover(by=actor.id)
    return Pass(by=actor.id) if "guarding" in actor.marks else None


class D20Proposer(Proposer):
    def turn(self, fight: Duel, actor: Duellist, target: Duellist, habits: Habits) -> Proposal:
        if first := first_need(fight, actor):
            return doing(first)
        attack = likely_attack(actor, target, habits)
        if attack.kind == "melee" and not within_reach(actor, target):
            return closing_in(fight, actor, target)
        return doing(attack)


PROPOSER = D20Proposer()
