"""What a Kairon fighter would sensibly do with what is left of its turn."""

from dataclasses import replace

from coema_desktop.rules.action import Action
from coema_desktop.rules.kairon.character import LEVELS, Fighter, Weapon
from coema_desktop.rules.kairon.combat import BACKLASH, Attack, Backlash, paired_weapons
from coema_desktop.rules.kairon.turns import KaironFight, Move
from coema_desktop.rules.proposals import PASS, Habits, Proposal, Proposer, advancing, doing
from coema_desktop.rules.reach import HAND_TO_HAND, advance, distance, within_reach
from coema_desktop.rules.refusal import Forbidden


def likely_attack(fight: KaironFight, actor: Fighter, target: Fighter, habits: Habits) -> Attack | None:
    """With the best weapon that reaches, or with the second one once the main action is spent."""
    near, own_turn = within_reach(actor, target), actor is fight.current
    if own_turn and actor.turn.main and not _may_strike_again(actor):
        return None
    last = next((d for d in habits.deeds(actor.id) if isinstance(d, Attack) and not d.second), None)
    usual = last.weapon if last and distance(actor, target) is None else None
    first = Attack(by=actor.id, on=target.id, surprised=target.stance == "surprised")
    worths: dict[tuple[bool, float], Attack] = {}
    for weapon in actor.sheet.weapons:
        attack = replace(first, weapon=weapon.name)
        if (near or weapon.range) and (worth := _worth(fight, attack, weapon)) is not None:
            worths.setdefault((weapon.name == usual, worth), attack)
    main = worths[max(worths)] if worths else None
    if not (main and own_turn and main.excess(fight)):
        return main
    paired = sorted(paired_weapons(actor.sheet), key=lambda weapon: weapon.name == main.weapon)
    seconds = (replace(first, weapon=weapon.name, second=True) for weapon in paired if near)
    return next((each for each in seconds if not each.refusal(fight) and not each.excess(fight)), None)


def _may_strike_again(actor: Fighter) -> bool:
    most = max((LEVELS[weapon.level].attacks for weapon in actor.sheet.weapons), default=0)
    return actor.turn.attacks < most or bool(paired_weapons(actor.sheet))


def _worth(fight: KaironFight, attack: Attack, weapon: Weapon) -> float | None:
    """In proportion to the damage of a whole turn. None if the rules forbid it."""
    try:
        swing = attack.prepare(fight)
    except Forbidden:
        return None
    level = LEVELS[weapon.level]
    faces = range(1, min(swing.threshold.total, BACKLASH - 1) + 1)
    damage = sum(max(0, swing.damage.total + max(0, level.low_die - face)) for face in faces)
    return damage * level.attacks * (2 if swing.doubled else 1) / (2 if swing.resisted else 1)


class KaironProposer(Proposer):
    def turn(self, fight: KaironFight, actor: Fighter, target: Fighter, habits: Habits) -> Proposal:
        if attack := likely_attack(fight, actor, target, habits):
            return doing(attack)
        reach = max([HAND_TO_HAND, *map(actor.sheet.reach, actor.sheet.weapons)])
        left = actor.pace(fight.options) - actor.turn.metres
        step = advance(fight, actor, target, left)
        if step and not actor.helpless and (distance(actor, target) or 0) > reach:
            return advancing(fight, actor, target, step, Move(by=actor.id, metres=step.metres), reach=reach)
        return PASS

    def sequel(self, fight: KaironFight, action: Action, outcome: str) -> Action | None:
        return Backlash(on=action.by) if outcome == "backlash" and isinstance(action, Attack) else None


PROPOSER = KaironProposer()
