"""What a Rolemaster figure would sensibly declare, and how it plays what it has declared."""

from dataclasses import replace

from coema_desktop.rules.placing import PlaceFigure
from coema_desktop.rules.proposals import PASS, Habits, Proposal, Proposer, doing
from coema_desktop.rules.reach import HAND_TO_HAND, advance, distance, within_reach
from coema_desktop.rules.rolemaster.actions import Act
from coema_desktop.rules.rolemaster.attacks import Attack
from coema_desktop.rules.rolemaster.character import Weapon
from coema_desktop.rules.rolemaster.declarations import PACING, WHOLE, Declared, Phase, share_of_pace
from coema_desktop.rules.rolemaster.rounds import Battle
from coema_desktop.rules.rolemaster.warrior import Warrior


def likely_weapon(warrior: Warrior, target: Warrior, usual: str = "") -> Weapon | None:
    """The best that reaches, unless its usual one does. Hand to hand, a bow comes last."""
    metres = distance(warrior, target) or 0
    if metres <= HAND_TO_HAND:
        bowless = distance(warrior, target) is not None
        return max(
            warrior.weapons,
            key=lambda w: (w.name == usual and not (bowless and w.ranges), w.category != "missile", w.ob),
            default=None,
        )
    reaching = [w for w in warrior.weapons if w.ranges and metres <= max(w.ranges).metres]
    return max(reaching, key=lambda w: (w.name == usual, w.ob + w.at(metres)), default=None)


def likely_declaration(
    fight: Battle, warrior: Warrior, target: Warrior, last: Declared | None
) -> tuple[Declared, ...]:
    """A whole attack like the last one; out of reach, a dash and a blow, or a whole round's run."""
    if not warrior.weapons or "stunned" in warrior.states:
        return ()
    if weapon := likely_weapon(warrior, target, last.weapon if last else ""):
        phase = last.phase if last else "normal"
        return (Declared(phase=phase, kind="attack", activity=WHOLE, weapon=weapon.name),)
    step, most = advance(fight, warrior, target), PACING["snap"].most_movement
    if step is None or "must_parry" in warrior.states:
        return ()
    dash = min(most, share_of_pace(step.metres, warrior.sheet.pace))
    moving = Declared(phase="snap", kind="move", activity=dash)
    if (distance(warrior, target) or 0) - warrior.sheet.pace * dash / WHOLE > HAND_TO_HAND:
        return moving, Declared(phase="deliberate", kind="move", activity=WHOLE - dash)
    blade = max(warrior.parrying_weapons, key=lambda weapon: weapon.ob)
    return moving, Declared(phase="normal", kind="attack", activity=WHOLE - dash, weapon=blade.name)


def _moving(fight: Battle, actor: Warrior, target: Warrior, phase: Phase, activity: int) -> Proposal | None:
    share = min(activity, PACING[phase].most_movement)
    step = advance(fight, actor, target, actor.sheet.pace * share / WHOLE)
    if step is None or within_reach(actor, target):
        return None
    move = Act(by=actor.id, kind="move", phase=phase, activity=share, metres=step.metres)
    return Proposal("advance", (move, PlaceFigure(on=actor.id, at=step.at)), step.metres)


class RolemasterProposer(Proposer):
    def turn(self, fight: Battle, actor: Warrior, target: Warrior, habits: Habits) -> Proposal:
        unplanned = Declared(phase=fight.phase or "normal", kind="attack", activity=WHOLE)
        declared = next(iter(actor.pending), unplanned)
        phase, activity = declared.phase, declared.activity
        if declared.kind != "attack":
            move = _moving(fight, actor, target, phase, activity) if declared.kind == "move" else None
            return move or doing(Act(by=actor.id, kind=declared.kind, phase=phase, activity=activity))
        attack = Attack(
            by=actor.id, on=target.id, weapon=declared.weapon, phase=phase, activity=activity, look_up=True
        )
        if actor.parried and actor.parrying_attack:
            return doing(attack) if within_reach(actor, target) or attack.farthest(fight) else PASS
        weapon = likely_weapon(actor, target, declared.weapon)
        if weapon is None:
            return _moving(fight, actor, target, phase, activity) or PASS
        if within_reach(actor, target) and any(w.name == declared.weapon for w in actor.weapons):
            return doing(attack)
        return doing(replace(attack, weapon=weapon.name))


PROPOSER = RolemasterProposer()
