"""Marks, and the three kinds of success that suggest one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from coema_desktop.rules.coema.campaign.advancement import unlearned_refusal
from coema_desktop.rules.coema.character import MOST_MARKS, Character, unknown
from coema_desktop.rules.coema.checks import Check, outcome_of
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.melee import Melee
from coema_desktop.rules.coema.options import CoemaFight
from coema_desktop.rules.coema.ranged import Shoot, Throw
from coema_desktop.rules.coema.skills import SkillId, is_melee
from coema_desktop.rules.coema.spells import SpellId
from coema_desktop.rules.referee import Played
from coema_desktop.rules.refusal import Forbidden

NOTABLE = 12  # the least difficulty of a check that suggests a mark
_BLOWS = ("wounded", "knocked_out", "held", "sleeps", "dies", "destroyed")


@dataclass(frozen=True)
class Mark:
    on: str
    skill: SkillId
    spell: SpellId = ""  # the spell that earned it, which earns no other in this adventure


class Suggestion(NamedTuple):
    mark: Mark
    difficulty: int = 0  # of the check or the spell
    foe: str = ""


def marked_spells(sheet: Character) -> tuple[str, ...]:
    """Of this adventure. Older sheets list them all, so only as many count as there are marks."""
    marks = sheet.marks.get("spellcasting", 0)
    return sheet.marked_spells[-marks:] if marks else ()


def mark_refusal(sheet: Character, skill: str, spell: str = "") -> Forbidden | None:
    if skill not in sheet.known_skills:
        return unknown("skill", skill, sheet.known_skills)
    if refusal := unlearned_refusal(sheet, skill):
        return refusal
    if sheet.marks.get(skill, 0) >= MOST_MARKS:
        return Forbidden("{skill} already has {most} marks", skill=skill, most=MOST_MARKS)
    if spell in marked_spells(sheet):
        return Forbidden("{spell} has already earned its mark", spell=spell)
    return None


def with_mark(sheet: Character, skill: str, spell: str = "") -> Character:
    if refusal := mark_refusal(sheet, skill, spell):
        raise refusal
    spells = (*marked_spells(sheet), spell) if spell else marked_spells(sheet)
    return replace(sheet, marks=sheet.marks | {skill: sheet.marks.get(skill, 0) + 1}, marked_spells=spells)


def suggested_marks(fight: CoemaFight, log: Sequence[Played]) -> list[Suggestion]:
    """Only those that the sheets can all take together."""
    sheets = {id: figure.sheet for id, figure in fight.combatants.items() if figure.status != "dead"}
    suggestions = []
    for suggestion in (*_rolls(fight, log), *_victories(fight, log)):
        mark = suggestion.mark
        if mark.on in sheets and not mark_refusal(sheets[mark.on], mark.skill, mark.spell):
            sheets[mark.on] = with_mark(sheets[mark.on], mark.skill, mark.spell)
            suggestions.append(suggestion)
    return suggestions


def _rolls(fight: CoemaFight, log: Sequence[Played]) -> Iterator[Suggestion]:
    for played in log:
        action = played.action
        for roll in played.result.rolls:
            if roll.goal is None or outcome_of(roll) != "success" or roll.roller not in fight.combatants:
                continue
            difficulty, spell = int(roll.goal), getattr(action, "spell", "")
            sheet = fight[roll.roller].sheet
            if isinstance(action, Check) and action.skill and difficulty >= NOTABLE:
                yield Suggestion(Mark(roll.roller, action.skill), difficulty)
            elif roll.purpose == "cast" and spell and difficulty >= sheet.rank("spellcasting").total:
                yield Suggestion(Mark(roll.roller, "spellcasting", spell), difficulty)


def _victories(fight: CoemaFight, log: Sequence[Played]) -> Iterator[Suggestion]:
    """A foe who is out of the fight was beaten by whoever harmed it last."""
    last_blows = {
        event.who: played.action
        for played in log
        for event in played.result.events
        if event.code in _BLOWS and getattr(played.action, "by", event.who) != event.who
    }
    for id, blow in last_blows.items():
        if not isinstance(blow, Melee | Throw | Shoot) or not {id, blow.by} <= fight.combatants.keys():
            continue
        victor, foe = fight[blow.by], fight[id]
        weapon = victor.sheet.known_weapons.get(blow.weapon)
        if weapon and not foe.able and foe.side != victor.side:
            skill = "thrown" if isinstance(blow, Throw) else weapon.skill
            if _is_a_match(foe, victor, skill):
                yield Suggestion(Mark(victor.id, skill), foe=id)


def _is_a_match(foe: Figure, victor: Figure, skill: str) -> bool:
    theirs, mine = foe.sheet, victor.sheet
    arms = (name for name in theirs.known_skills if is_melee(name) or name in ("thrown", "missile"))
    best = max(theirs.rank(name).total for name in arms)
    return theirs.characteristics["FOR"] >= mine.characteristics["FOR"] or best >= mine.rank(skill).total
