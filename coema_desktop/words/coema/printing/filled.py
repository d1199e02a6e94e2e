"""What was typed or ticked in a CoeMa sheet's PDF, as changes to the character."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.rules.body import PARTS, Part
from coema_desktop.rules.coema.body import CHARACTERISTICS, Characteristic
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.skills import GROUPS, Skill
from coema_desktop.rules.coema.skills import Group as SkillGroup
from coema_desktop.rules.coema.spells import REALMS, Realm
from coema_desktop.words import filled
from coema_desktop.words.coema.names import realm_name, short_skill_name, skill_name, spell_name, weapon_name
from coema_desktop.words.coema.printing.filled_gear import gear_changes, weapon_called
from coema_desktop.words.filled import Answers, Change, Group

_COINS = "mo|gp|gold|coins|monete|oro"
_FACTS = ("name", "player", "profession", "race", "looks", "temperament", "height", "weight")
_USUAL = 5  # a characteristic that a blank sheet leaves empty


def blank() -> Character:
    return Character(name=_("Unnamed"), characteristics=dict.fromkeys(CHARACTERISTICS, _USUAL))


def changes(sheet: Character, answers: Answers) -> Iterator[Change]:
    for fact in _FACTS:
        for key in (fact, f"long.{fact}"):
            yield from answers.change(key, partial(_with_fact, fact))
    for name in CHARACTERISTICS:
        if (typed := answers[name]).changed or answers.blank:
            yield Change([typed], partial(_with_characteristic, name, typed))
    yield from answers.change("gold", _with_gold)
    yield from answers.change(
        "reserve", lambda old, new: replace(old, reserve=filled.whole(new.text, old.reserve))
    )
    yield from _skill_changes(sheet, answers)
    yield from _magic_changes(sheet, answers)
    yield from gear_changes(sheet, answers)
    for weapon, rank in answers.new_rows("new_weapon", "new_weapon.skill"):
        if rank.text:
            yield Change([rank], partial(_with_weapon_rank, weapon, rank))
    for part in PARTS:
        yield from answers.change(f"wounds.{part}", partial(_with_wounds, part))
    yield from answers.change("will", partial(_with_will, answers.blank))
    for name in CHARACTERISTICS:  # last, since wounds and load count in the present value
        yield from answers.change(f"now.{name}", partial(_with_present, name, answers["will"].changed))
    yield from filled.notes_change(sheet, answers)


def _put(table: dict[Any, int], key: str, value: int) -> dict[Any, int]:
    return {name: n for name, n in (table | {key: value}).items() if n or name != key}


def _with_fact(fact: str, sheet: Character, typed: Group) -> Any:
    if fact == "name":
        return filled.renamed(sheet, typed)
    if fact == "profession":
        return replace(sheet, profession=replace(sheet.profession, name=typed.text))
    value: Any = _size(fact, typed.text) if fact in ("height", "weight") else typed.text
    return replace(sheet, profile=replace(sheet.profile, **{fact: value}))


def _size(fact: str, text: str) -> float | str | None:
    """A number if it is one, and otherwise the player's words."""
    try:
        size = filled.amount(text, units="cm|m" if fact == "height" else "kg")
    except UserError:
        return text
    in_metres = fact == "height" and size < 3 and "cm" not in text
    return (round(size * 100) if in_metres else size) or None


def _with_characteristic(name: Characteristic, typed: Group, sheet: Character) -> Character:
    if not typed.text:
        raise UserError(_("It is empty, so {value} is used").format(value=sheet.characteristics[name]))
    value = filled.whole(typed.text, sheet.characteristics[name])
    return replace(sheet, characteristics=sheet.characteristics | {name: value})


def _with_gold(sheet: Character, typed: Group) -> Character:
    if re.search(r"[1-9][0-9]*[.,][0-9]{3}", typed.text):
        raise UserError(_("Write thousands with no separator"))
    return replace(sheet, gold=filled.amount(typed.text, sheet.gold, _COINS))


def _with_wounds(part: Part, sheet: Character, typed: Group) -> Character:
    if part in sheet.severed:
        raise UserError(_("A severed part does not heal"))
    return replace(sheet, wounds=_put(sheet.wounds, part, min(typed.ticked, sheet.hit_points[part])))


def _with_will(blank: bool, sheet: Character, typed: Group) -> Character:
    """A blank sheet's track counts down from above any VOL, so only its last boxes are points."""
    will = sheet.characteristics["VOL"]
    lost = Group(typed[-will:]).ticked if blank else typed.ticked
    return replace(sheet, drain=_put(sheet.drain, "VOL", min(lost, will)))


def _with_present(name: Characteristic, will_ticked: bool, sheet: Character, typed: Group) -> Character:
    ticked = name == "VOL" and will_ticked
    if not typed.text:
        return sheet if ticked else replace(sheet, drain=_put(sheet.drain, name, 0))
    figure = Figure.of(sheet)
    wanted = filled.whole(typed.text, figure.characteristic(name).total)
    if figure.characteristic(name).total == wanted:
        return sheet
    if ticked:
        raise UserError(_("It disagrees with the crossed boxes, which were read instead"))
    for lost in range(min(sheet.characteristics[name], 999) + 1):
        figure.drain[name] = lost
        if figure.characteristic(name).total == wanted:
            return replace(sheet, drain=_put(sheet.drain, name, lost))
    raise UserError(_("No loss of points gives this value"))


def _skill_changes(sheet: Character, answers: Answers) -> Iterator[Change]:
    for skill in sheet.all_listed_skills():
        yield from answers.change(f"rank.{skill}", partial(_with_rank, skill, answers.blank))
        yield from answers.change(f"marks.{skill}", partial(_with_marks, skill))
    for group in GROUPS:
        for name, rank, marks in answers.new_rows(
            *(f"{key}.new.{group}" for key in ("skill", "rank", "marks"))
        ):
            yield Change(
                [name, rank, marks], partial(_with_new_skill, group, name, rank, marks, answers.blank)
            )


def _with_rank(skill: str, blank: bool, sheet: Character, typed: Group) -> Character:
    """On a blank sheet it is bought, and an asterisk marks the profession's +1. Later it is earned."""
    before = sheet.rank(skill).total
    rank = filled.whole(re.split("→|->", typed.text)[0].replace("*", ""), before)
    if rank < 0:
        raise UserError(_("It cannot be less than 0"))
    if not blank:
        return replace(
            sheet, advances=_put(sheet.advances, skill, sheet.advances.get(skill, 0) + rank - before)
        )
    if "*" in typed.text and rank:
        gifts = (*sheet.profession.gifts, skill)
        sheet, rank = replace(sheet, profession=replace(sheet.profession, gifts=gifts)), rank - 1
    return replace(sheet, skills=_put(sheet.skills, skill, rank))


def _with_weapon_rank(name: Group, rank: Group, sheet: Character) -> Character:
    """A blank sheet also has a skill beside each weapon, which counts if the list of skills lacks it."""
    skill = sheet.known_weapons[weapon_called(name.text, sheet)[0]].skill
    return sheet if sheet.rank(skill).total else _with_rank(skill, True, sheet, rank)


def _with_marks(skill: str, sheet: Character, typed: Group) -> Character:
    return replace(sheet, marks=_put(sheet.marks, skill, typed.ticked))


def _with_new_skill(
    group: SkillGroup, name: Group, rank: Group, marks: Group, blank: bool, sheet: Character
) -> Character:
    """One that is not built in belongs to the group that it is written under."""
    if not name.text:
        raise UserError(_("It needs a name"))
    skill = filled.named(name.text, sheet.known_skills, skill_name, short_skill_name)
    if skill is None and (weapon := filled.named(name.text, sheet.known_weapons, weapon_name)):
        skill = sheet.known_weapons[weapon].skill
    if skill is None:
        skill, sheet = (
            name.text,
            replace(sheet, custom_skills=(*sheet.custom_skills, Skill(name.text, group))),
        )
    return _with_marks(skill, _with_rank(skill, blank, sheet, rank), marks)


def _magic_changes(sheet: Character, answers: Answers) -> Iterator[Change]:
    for realm in REALMS:
        yield from answers.change(f"realm.{realm}", partial(_with_realm, realm))
    for spell in sheet.spells:
        yield from answers.change(f"spell.{spell}", partial(_with_spell, spell))
    for (typed,) in answers.new_rows("new_spell"):
        yield Change([typed], partial(_with_spell, "", typed=typed))


def _with_realm(realm: Realm, sheet: Character, typed: Group) -> Character:
    others = tuple(each for each in sheet.realms if each != realm)
    return replace(sheet, realms=(*others, realm) if typed.ticked else others)


def _with_spell(old: str, sheet: Character, typed: Group) -> Character:
    def with_realm(id: str) -> str:
        return f"{spell_name(id)} {realm_name(sheet.known_spells[id].realm)}"

    spells = [each for each in sheet.spells if each != old]
    if typed.text:
        spell = filled.named(typed.text, sheet.known_spells, spell_name, with_realm)
        if spell is None:
            raise UserError(_("There is no spell called “{name}”").format(name=typed.text[:60]))
        spells.append(spell)
    return replace(sheet, spells=tuple(dict.fromkeys(spells)))
