"""What an old hand would say of a new character. None of it stops anybody."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from coema_desktop.i18n import _, ngettext
from coema_desktop.play.coema.creation.draft import Step
from coema_desktop.rules.coema.body import VITALS
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.creation import budget_left, is_mage
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.gear import KG_PER_PENALTY
from coema_desktop.rules.coema.odds.sheet import cast_chance, faint_chance
from coema_desktop.rules.coema.ranged import is_hurled
from coema_desktop.rules.coema.skills import GROUPS, is_melee, skills_of
from coema_desktop.words.coema.names import skill_name, spell_name, weapon_name
from coema_desktop.words.forecast.chances import percent
from coema_desktop.words.numbers import number

CASTS = 3  # what a hard fight asks of a mage
WORRYING = Fraction(1, 4)
FRAIL_HEAD = 3


class Advice(NamedTuple):
    step: Step  # where it can be followed
    text: str


def advice_on(sheet: Character) -> list[Advice]:
    return [*_arms(sheet), *_load(sheet), *_magic(sheet), *_body(sheet), *_unspent(sheet)]


def shield_warning(sheet: Character) -> str:
    carried = (sheet.known_weapons[name] for name in dict.fromkeys(sheet.weapons))
    clumsy = ", ".join(weapon_name(weapon.name) for weapon in carried if weapon.two_handed)
    told = _("No shield is used with a two-handed weapon: {weapons}")
    return told.format(weapons=clumsy) if sheet.shield and clumsy else ""


def _arms(sheet: Character) -> Iterator[Advice]:
    carried = [sheet.known_weapons[name] for name in dict.fromkeys(sheet.weapons)]
    served = {skill for weapon in carried for skill in skills_of(weapon)}
    fighting = (id for id in sheet.known_skills if is_melee(id) or id in ("thrown", "missile"))
    ranks = {skill: sheet.rank(skill).total for skill in fighting}
    best = max(ranks, key=lambda skill: (ranks[skill], skill in served))
    if ranks[best] and best not in served:
        told = _("You carry no weapon for your best fighting skill, {skill} {rank}. Take one: it is free.")
        yield Advice("equipment", told.format(skill=skill_name(best), rank=ranks[best]))
    elif not any(ranks[weapon.skill] for weapon in carried if weapon.is_melee):
        yield Advice(
            "skills", _("You have no melee weapon that you are skilled with, so you cannot parry a blow.")
        )
    if warning := shield_warning(sheet):
        yield Advice("equipment", warning)
    shoots = any(not weapon.is_melee and not is_hurled(weapon) for weapon in carried)
    if shoots and not any(item.kind == "ammunition" for item in sheet.items):
        yield Advice(
            "equipment", _("You have nothing to shoot. Arrows and bolts are among the ordinary gear.")
        )


def _load(sheet: Character) -> Iterator[Advice]:
    if sheet.load > sheet.load_limit:
        penalty = Figure.of(sheet).load_penalty
        told = (
            _("Overloaded: {load} kg of {limit} costs you {penalty} PRO, so you act later and dodge worse.")
            if penalty
            else _(
                "Overloaded: {load} kg of {limit}. It costs nothing yet, but from {costly} kg you lose PRO."
            )
        )
        facts = {"limit": sheet.load_limit, "penalty": penalty, "costly": sheet.load_limit + KG_PER_PENALTY}
        yield Advice("equipment", told.format(load=number(sheet.load), **facts))


def _magic(sheet: Character) -> Iterator[Advice]:
    if not is_mage(sheet) or not sheet.spells:
        return
    spell = max((sheet.known_spells[name] for name in sheet.spells), key=lambda spell: spell.difficulty)
    name = spell_name(spell.name)
    if (faints := faint_chance(sheet, spell.difficulty, CASTS)) >= WORRYING:
        told = _(
            "Casting {spell} {casts} times in a row makes you faint {chance} of the time. "
            "More Will keeps you awake."
        )
        yield Advice("characteristics", told.format(spell=name, casts=CASTS, chance=percent(faints)))
    if (works := cast_chance(sheet, spell.difficulty)) < Fraction(1, 2):
        told = _(
            "{spell} works only {chance} of the time, and a failure costs VOL too. "
            "Put more points in spellcasting."
        )
        yield Advice("magic", told.format(spell=name, chance=percent(works)))


def _body(sheet: Character) -> Iterator[Advice]:
    if (head := sheet.hit_points["head"]) <= FRAIL_HEAD and "head" not in sheet.armour:
        told = _("Your head is bare, and damage of {points} there kills you. A helmet weighs little.")
        yield Advice("equipment", told.format(points=head))
    elif not any(part in sheet.armour for part in VITALS):
        yield Advice("equipment", _("Your head and torso are bare, and losing either kills. Armour is free."))


def _unspent(sheet: Character) -> Iterator[Advice]:
    if unspent := sum(max(0, budget_left(sheet, group)) for group in GROUPS):
        told = ngettext(
            "{count} skill point is unspent. That is allowed, but it does not carry over.",
            "{count} skill points are unspent. That is allowed, but they do not carry over.",
            unspent,
        )
        yield Advice("skills", told.format(count=unspent))
