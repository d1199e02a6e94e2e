"""Whole legal characters, from an archetype or from chance."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from coema_desktop.i18n import _
from coema_desktop.play.coema.creation.archetypes import (
    ARCHETYPES,
    COMMON_INTERESTS,
    MAIN_WEAPON,
    Archetype,
    Kit,
)
from coema_desktop.rules.coema.body import CHARACTERISTICS, Characteristic
from coema_desktop.rules.coema.character import Character, Profession, Profile
from coema_desktop.rules.coema.creation import GOLD_DIE, POINTS, Race, is_mage
from coema_desktop.rules.coema.gear import WEAPONS
from coema_desktop.rules.coema.skills import GROUPS, SKILLS
from coema_desktop.rules.coema.spells import RING, STARTING_SPELLS, Element

HIGHEST_RANK = 10  # what a beginner sensibly buys; the rules set no cap
NAMES = (
    "Adelmo", "Alda", "Berengario", "Brunilde", "Corrado", "Drusilla", "Ermete", "Fiammetta", "Folco",
    "Ginevra", "Isotta", "Lapo", "Lucrezia", "Manfredi", "Marozia", "Oriana", "Selvaggia", "Tancredi",
)  # fmt: skip
BYNAMES = (
    "Altavalle", "Bracciaferro", "del Guado", "della Torre", "di Roccanera", "Malaspina", "Mezzaluna",
    "Occhiodifalco", "Passolieve", "Senzaterra", "Spezzalance", "Ventofreddo",
)  # fmt: skip


def fitted(spread: Sequence[int], race: Race) -> dict[Characteristic, int]:
    """The spread nearest to this one that the race allows, if it allows any."""
    wanted = dict(zip(CHARACTERISTICS, spread, strict=True))
    scores = {id: max(race.limits(id)[0], min(race.limits(id)[1], value)) for id, value in wanted.items()}
    while race.playable and (left := POINTS - sum(scores.values())):
        step = 1 if left > 0 else -1
        free = [id for id in scores if race.limits(id)[0] <= scores[id] + step <= race.limits(id)[1]]
        scores[min(free, key=lambda id: (step * (scores[id] - wanted[id]), -step * wanted[id]))] += step
    return scores


def from_archetype(id: str, race: Race) -> Character:
    """It has neither name nor gold."""
    archetype = ARCHETYPES[id]
    return _built(archetype, race, archetype.kits[0], "air")


def random_character(random: Random, races: Sequence[Race] = ()) -> Character:
    """An archetype with its edges moved, so that skills, weapons and load still make sense together."""
    race = random.choice([race for race in races if race.playable] or [Race("")])
    archetype = random.choice(list(ARCHETYPES.values()))
    spread = list(archetype.spread)
    for _shift in range(2):
        loser, gainer = random.sample(range(len(spread)), 2)
        spread[loser] -= 1
        spread[gainer] += 1
    interests = {
        skill: share and max(1, share + random.randint(-1, 2))
        for skill, share in (COMMON_INTERESTS | archetype.interests).items()
    }
    varied = replace(archetype, spread=tuple(spread), interests=interests)
    sheet = _built(varied, race, random.choice(archetype.kits), random.choice(RING))
    return replace(sheet, name=random_name(random), gold=random.randint(1, GOLD_DIE))


def random_name(random: Random) -> str:
    return f"{random.choice(NAMES)} {random.choice(BYNAMES)}"


def _built(archetype: Archetype, race: Race, kit: Kit, realm: Element) -> Character:
    main, *spares = (WEAPONS[name].skill for name in kit.weapons)
    shares = dict.fromkeys(spares, 3) | COMMON_INTERESTS | archetype.interests
    shares[main] = shares.pop(MAIN_WEAPON)
    sheet = Character(
        name="",
        characteristics=fitted(archetype.spread, race),
        profile=Profile(race=race.name),
        profession=Profession(
            _(archetype.name), tuple(main if gift == MAIN_WEAPON else gift for gift in archetype.gifts)
        ),
        weapons=kit.weapons,
        shield=kit.shield,
        armour=dict(archetype.armour),
        items=tuple(replace(item, name=_(item.name)) for item in archetype.items),
    )
    sheet = replace(sheet, skills=_bought(sheet, shares, main))
    if is_mage(sheet):
        sheet = replace(sheet, realms=(realm,), spells=STARTING_SPELLS[realm])
    return _lightened(sheet)


def _bought(sheet: Character, shares: dict[str, int], main: str) -> dict[str, int]:
    """Each point goes to the skill that is furthest behind its share."""
    bought = {skill: 0 for skill in (main, *SKILLS) if shares.get(skill)}
    for group in GROUPS:
        for _point in range(sheet.budget(group)):
            if open := [s for s in bought if SKILLS[s].group == group and bought[s] < HIGHEST_RANK]:
                bought[max(open, key=lambda skill: shares[skill] / (bought[skill] + 0.5))] += 1
    return {skill: points for skill, points in bought.items() if points}


def _lightened(sheet: Character) -> Character:
    """A weak race leaves behind what it cannot carry."""
    while sheet.load > sheet.load_limit:
        if sheet.armour:
            sheet = replace(sheet, armour=dict(list(sheet.armour.items())[:-1]))
        elif sheet.items:
            sheet = replace(sheet, items=sheet.items[:-1])
        elif sheet.shield:
            sheet = replace(sheet, shield=None)
        else:
            sheet = replace(sheet, weapons=sheet.weapons[:-1])
    return sheet
