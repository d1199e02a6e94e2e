"""A whole turn: struggle, flee, cast, shoot, close in or strike."""

from coema_desktop.rules.action import Action
from coema_desktop.rules.coema.body import VITALS
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.gear import Weapon
from coema_desktop.rules.coema.hands import Wield
from coema_desktop.rules.coema.initiative import second_blow_refusal
from coema_desktop.rules.coema.melee import Melee, Rend
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.proposals.attacks import (
    aptness,
    best_missile,
    best_weapon,
    likely_blow,
    likely_shot,
)
from coema_desktop.rules.coema.proposals.spells import going_on, likely_spell
from coema_desktop.rules.coema.ranged import HARMLESS_BEYOND
from coema_desktop.rules.coema.spells import spell_radius
from coema_desktop.rules.coema.unarmed import Grapple, LetGo, Punch, holder_of
from coema_desktop.rules.field import Point
from coema_desktop.rules.master import Arrange
from coema_desktop.rules.proposals import PASS, Habits, Proposal, Proposer, closing_in, doing, likely_target
from coema_desktop.rules.reach import HAND_TO_HAND, distance, within_reach

LONG_SHOT = 22  # the d20 and d10 of a shot reach this about one time in four


def is_badly_hurt(figure: Figure) -> bool:
    """Hurt in the head or the torso, or with a useless limb."""
    return figure.is_hurt(*VITALS) or not all(map(figure.points, figure.wounds))


def is_archer(figure: Figure, missile: Weapon) -> bool:
    """Whether that is its first weapon, rather than one for close quarters."""
    weapon = best_weapon(figure)
    return not weapon or not figure.carried[0].is_melee or aptness(figure, missile) > aptness(figure, weapon)


def is_pressed(fight: CoemaFight, figure: Figure) -> bool:
    """Whether an enemy is attacking it hand to hand."""
    return any(
        foe.target == figure.id
        and foe.side != figure.side
        and foe.able
        and foe.fights_hand_to_hand
        and within_reach(foe, figure)
        for foe in fight.combatants.values()
    )


class CoemaProposer(Proposer):
    def turn(self, fight: CoemaFight, actor: Figure, target: Figure, habits: Habits) -> Proposal:
        if actor.status == "held":
            holder = holder_of(fight, actor)
            return doing(Grapple(by=holder.id, on=actor.id, escape=True) if holder else LetGo(on=actor.id))
        if actor.first_blow:
            if target.id == actor.first_blow[0] and second_blow_refusal(fight, actor, target):
                return PASS
        elif _takes_flight(actor, target):
            return Proposal("flee", (Arrange(on=(actor.id,), stance="fled"),))
        elif actor.ritual:
            step = going_on(fight, actor, target, actor.ritual)
            return doing(step) if step else closing_in(fight, actor, target)
        elif spell := _free_spell(fight, actor, target):
            return doing(spell)
        missile = best_missile(fight, actor)
        if missile and _would_shoot(fight, actor, target, missile):
            return doing(likely_shot(actor, target, missile, habits))
        if not within_reach(actor, target):
            return closing_in(fight, actor, target)
        attack = _hand_to_hand(fight, actor, target, habits)
        return doing(attack) if attack else PASS

    def coming_area(self, fight: CoemaFight, actor: Figure) -> tuple[Point, int] | None:
        ritual = actor.ritual
        spell = actor.sheet.known_spells.get(ritual.spell) if ritual else None
        if not (ritual and spell and (radius := spell_radius(spell, ritual.difficulty))):
            return None
        target = likely_target(fight, actor)
        centre = ritual.at or (target.at if target and target.id not in fight.out_of_sight() else None)
        return (centre, radius) if centre else None


def _takes_flight(figure: Figure, target: Figure) -> bool:
    wild = figure.sheet.beast and not figure.bond and figure.sheet.kind != "pc"
    return wild and figure.able and target.takes_turns and is_badly_hurt(figure)


def _free_spell(fight: CoemaFight, actor: Figure, target: Figure) -> Action | None:
    free = actor.sheet.spells and target.able and not is_pressed(fight, actor)
    return likely_spell(fight, actor, target) if free else None


def _would_shoot(fight: CoemaFight, actor: Figure, target: Figure, missile: Weapon) -> bool:
    if actor.in_hand == "" and within_reach(actor, target):
        return False
    metres, weapon = distance(actor, target), best_weapon(actor)
    armed = bool(weapon or actor.sheet.beast)
    archer = is_archer(actor, missile)
    if metres is None:
        ready = archer if actor.in_hand is None else not actor.fights_hand_to_hand or not armed
        return ready and not (armed and is_pressed(fight, actor))
    if metres <= HAND_TO_HAND:
        return not armed
    if metres > HARMLESS_BEYOND:
        return False
    if actor.cover > 0:  # it is not given up for a better shot
        return True
    if metres + target.cover - aptness(actor, missile) > LONG_SHOT:
        return False
    return archer or metres > actor.pace(fight.options) + HAND_TO_HAND


def _hand_to_hand(fight: CoemaFight, actor: Figure, target: Figure, habits: Habits) -> Action | None:
    by, on = actor.id, target.id
    if target.held_by == by or actor.sheet.outline == "serpent":
        grapple = Grapple(by=by, on=on)
        if not grapple.refusal(fight):
            return grapple
    last = next((deed for deed in habits.deeds(by) if isinstance(deed, Punch | Melee | Rend | Wield)), None)
    bare = isinstance(last, Punch) or (actor.in_hand == "" and not actor.sheet.beast)
    blow = None if bare else likely_blow(fight, actor, target, habits)
    if blow:
        return blow
    punch = Punch(by=by, on=on)
    return None if actor.able and punch.refusal(fight) else punch


PROPOSER = CoemaProposer()
