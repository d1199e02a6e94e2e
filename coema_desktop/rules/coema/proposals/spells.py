"""The spell that a mage would choose, and whether it would wait for the ritual."""

from dataclasses import replace
from itertools import chain
from math import cos, sin, tau

from coema_desktop.rules.action import Action
from coema_desktop.rules.coema.body import VITALS
from coema_desktop.rules.coema.casting import AbandonRitual, BeginRitual, Cast
from coema_desktop.rules.coema.figure import Figure, Ritual
from coema_desktop.rules.coema.magic.rituals import CarryOn, rounds_left
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.spells import Spell, spell_power, spell_radius
from coema_desktop.rules.field import Point, point
from coema_desktop.rules.reach import distance, has_field, in_area, within_reach

EVEN_D10, EVEN_D20 = 6, 11  # the faces that a die reaches half of the time
LEAST_RESERVE = 2  # the VOL that a spell costs when it is cast out of control
RANKS = {"healing": 5, "sleep": 3, "shock": 2, "fireball": 1}
CROWDED_FIREBALL = 4
SIDES = 8  # the directions in which a fireball is tried off its target


def likely_spell(fight: CoemaFight, mage: Figure, target: Figure) -> Action | None:
    """The most useful of those that will probably work, and that cannot make the mage faint."""
    if mage.sheet.rank("spellcasting").total <= 0:
        return None
    skill, will = mage.skill("spellcasting").total, mage.characteristic("VOL").total
    best, best_rank = None, 0
    for name in mage.sheet.spells:
        spell = mage.sheet.known_spells[name]
        if spell.effect not in RANKS or skill + EVEN_D10 < spell.difficulty:
            continue
        rounds = spell_power(spell.difficulty)
        if mage.undrained("VOL") <= max(LEAST_RESERVE, rounds):
            continue
        cast = aimed(fight, mage, target, spell, spell.difficulty)
        if cast is None or (spell.effect == "healing" and not _is_in_danger(fight[cast.on[0]])):
            continue
        rank = CROWDED_FIREBALL if _caught(fight, cast, spell) > 1 else RANKS[spell.effect]
        if rank > best_rank:
            hasty = will + EVEN_D20 >= spell.difficulty + rounds
            best = replace(cast, rounds_skipped=rounds) if hasty else BeginRitual(by=mage.id, spell=name)
            best_rank = rank
    return best


def going_on(fight: CoemaFight, mage: Figure, target: Figure, ritual: Ritual) -> Action | None:
    """A ritual is carried to its end. None if the mage has first to get within touch."""
    spell = mage.sheet.known_spells.get(ritual.spell)
    if spell is None or ritual.spell not in mage.sheet.spells:
        return AbandonRitual(by=mage.id)
    if rounds_left(ritual) > 0:
        return CarryOn(by=mage.id)
    if ritual.at is not None and spell_radius(spell, ritual.difficulty) and has_field(fight):
        return Cast(by=mage.id, spell=spell.name, difficulty=ritual.difficulty, at=ritual.at)
    if cast := aimed(fight, mage, target, spell, ritual.difficulty):
        return replace(cast, difficulty=ritual.difficulty)
    return None if spell.effect == "shock" else AbandonRitual(by=mage.id)


def aimed(fight: CoemaFight, mage: Figure, target: Figure, spell: Spell, difficulty: int) -> Cast | None:
    """None where it cannot touch the target, or would burn a friend."""
    cast = Cast(by=mage.id, spell=spell.name, on=(target.id,))
    if spell.effect == "healing":
        return replace(cast, on=(likely_patient(fight, mage).id,))
    if spell.effect == "narrated" and not spell.resisted:
        return replace(cast, on=())
    if spell.effect == "shock" and not within_reach(mage, target):
        return None
    radius = spell_radius(spell, difficulty)
    if radius is None or target.at is None or distance(mage, target) is None:
        return cast
    centre = _sparing_friends(fight, mage, target.at, radius)
    return None if centre is None else replace(cast, on=(), at=centre)


def _sparing_friends(fight: CoemaFight, mage: Figure, at: Point, radius: int) -> Point | None:
    """On the target if it can be; or else to one side, where it still takes the target."""
    aside = (
        point(at[0] + radius * cos(n * tau / SIDES), at[1] + radius * sin(n * tau / SIDES))
        for n in range(SIDES)
    )
    for centre in chain([at], aside):
        if all(fight[id].side != mage.side for id in in_area(fight, centre, radius)):
            return centre
    return None


def likely_patient(fight: CoemaFight, healer: Figure) -> Figure:
    """The friend whose life is in danger, or else the one who has lost most."""
    friends = (f for f in fight.combatants.values() if f.side == healer.side and f.in_fight and not f.dead)
    return max(friends, key=lambda f: (_is_in_danger(f), _lost(f), f is healer), default=healer)


def _is_in_danger(figure: Figure) -> bool:
    return figure.is_hurt(*VITALS)


def _lost(figure: Figure) -> int:
    return sum(points for part, points in figure.wounds.items() if part not in figure.severed)


def _caught(fight: CoemaFight, cast: Cast, spell: Spell) -> int:
    if cast.at is None:
        return len(cast.on)
    return sum(fight[id].able for id in in_area(fight, cast.at, spell_radius(spell, spell.difficulty) or 0))
