"""The choices that touch more than one field of a draft."""

from dataclasses import replace
from random import Random

from coema_desktop.errors import UserError
from coema_desktop.formats.scalars import clean_text, fold
from coema_desktop.i18n import _
from coema_desktop.play.coema.creation.draft import Draft
from coema_desktop.play.coema.creation.ready_made import fitted, from_archetype, random_character, random_name
from coema_desktop.play.coema.creation.workbench import Workbench
from coema_desktop.rules.coema.body import CHARACTERISTICS, Characteristic
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.creation import GOLD_DIE, SUGGESTED_SPREAD, budget_left, is_mage, points_left
from coema_desktop.rules.coema.skills import Skill, is_melee
from coema_desktop.rules.coema.spells import STARTING_SPELLS, Element
from coema_desktop.rules.dice import Dice
from coema_desktop.words.coema.spelling import skill_named

SEEDS = 1_000_000_000


def score_range(bench: Workbench, id: Characteristic) -> tuple[int, int]:
    """What the race and the points left allow. It always holds the present value."""
    value, (low, high) = bench.sheet.characteristics[id], bench.race.limits(id)
    return min(low, value), max(value, min(high, value + points_left(bench.sheet)))


def most_points(sheet: Character, skill: str) -> int:
    return sheet.skills.get(skill, 0) + max(0, budget_left(sheet, sheet.known_skills[skill].group))


def with_one_more(sheet: Character, id: Characteristic) -> Character:
    return replace(sheet, characteristics=sheet.characteristics | {id: sheet.characteristics[id] + 1})


def use_suggested_spread(bench: Workbench) -> None:
    """The eights go where the player has already put most."""
    ranking = sorted(CHARACTERISTICS, key=lambda id: -bench.sheet.characteristics[id])
    spread = [SUGGESTED_SPREAD[ranking.index(id)] for id in CHARACTERISTICS]
    bench.edit(characteristics=fitted(spread, bench.race))


def buy(bench: Workbench, skill: str, points: int) -> None:
    """As many of the points as the budget has."""
    spend(bench, skill, min(points, most_points(bench.offered, skill)))


def spend(bench: Workbench, skill: str, points: int) -> None:
    """Even beyond the budget, so that points can be moved in any order."""
    bench.edit(("skill", skill), skills=bench.sheet.skills | {skill: points})


def add_own_skill(bench: Workbench, skill: Skill) -> None:
    name = clean_text(skill.name)
    if not name:
        raise UserError(_("Type the skill’s name first"))
    if skill_named(name, bench.offered.known_skills) or is_melee(fold(name)):
        raise UserError(_("There is already a skill called “{name}”").format(name=name))
    bench.edit(custom_skills=(*bench.sheet.custom_skills, replace(skill, name=name)))


def drop_skill(bench: Workbench, name: str) -> None:
    """A skill of one's own goes altogether, and with it a profession's point in it."""
    sheet = bench.sheet
    own = name in own_skills(bench)
    gifts = tuple(gift for gift in sheet.profession.gifts if not (own and gift == name))
    bench.edit(
        skills={skill: points for skill, points in sheet.skills.items() if skill != name},
        custom_skills=tuple(skill for skill in sheet.custom_skills if skill.name != name),
        profession=replace(sheet.profession, gifts=gifts),
    )


def own_skills(bench: Workbench) -> set[str]:
    return {skill.name for skill in bench.sheet.custom_skills} - {skill.name for skill in bench.house.skills}


def choose_realm(bench: Workbench, realm: Element | None) -> None:
    """A realm buys the first point of spellcasting if it is missing; none gives back all that was bought."""
    sheet = bench.sheet
    if realm is None:
        bench.edit(skills=sheet.skills | {"spellcasting": 0}, realms=(), spells=())
    else:
        first = {} if is_mage(sheet) else {"spellcasting": min(1, most_points(sheet, "spellcasting"))}
        bench.edit(skills=sheet.skills | first, realms=(realm,), spells=STARTING_SPELLS[realm])


def roll_gold(dice: Dice) -> int:
    return dice.roll(GOLD_DIE, "", "gold")


def use_archetype(bench: Workbench, id: str, dice: Dice) -> None:
    name = bench.draft.made_up_name or random_name(Random())
    sheet = replace(from_archetype(id, bench.race), name=name, gold=bench.sheet.gold or roll_gold(dice))
    _adopt(bench, sheet, id, bench.draft.made_up_race)


def use_random(bench: Workbench, dice: Dice) -> None:
    chosen = bench.sheet.profile.race not in ("", bench.draft.made_up_race)
    random = Random(dice.roll(SEEDS, "", "character"))
    sheet = random_character(random, [bench.race] if chosen else bench.house.races)
    _adopt(bench, sheet, "", "" if chosen else sheet.profile.race)


def _adopt(bench: Workbench, ready: Character, archetype: str, made_up_race: str) -> None:
    """Whatever the player has said of who the character is stays."""
    draft, mine = bench.draft, bench.sheet
    named = mine.name.strip() not in ("", draft.made_up_name)
    sheet = replace(
        ready,
        name=mine.name if named else ready.name,
        profile=replace(mine.profile, race=ready.profile.race or mine.profile.race),
        portrait=mine.portrait,
        portrait_crop=mine.portrait_crop,
        notes=mine.notes,
        custom_skills=mine.custom_skills,
    )
    adopted = Draft(sheet, draft.step, "summary", archetype, "" if named else ready.name, made_up_race)
    bench.put(adopted, _("Use a ready-made character"))
