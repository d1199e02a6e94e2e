"""Changing, adding and removing a skill."""

from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtWidgets import QWidget

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.play.coema.retraining import retrained, without_skill
from coema_desktop.rules.coema.character import MOST_MARKS, Character
from coema_desktop.rules.coema.figure import Figure
from coema_desktop.rules.coema.skills import SKILLS, TAGS, Group, Skill, Tag, is_melee, melee_skill
from coema_desktop.rules.fields import LARGEST
from coema_desktop.ui.games.coema.sheet.definitions import definition
from coema_desktop.ui.games.coema.sheet.editing import Editing
from coema_desktop.ui.games.coema.sheet.naming import new_name
from coema_desktop.ui.games.coema.sheet.options import group_options
from coema_desktop.ui.kit.editing.entries import at, inside, keyed, member
from coema_desktop.ui.widgets import Option
from coema_desktop.words.coema.names import skill_name, tag_name
from coema_desktop.words.coema.sheet.numbers import skill_reasons
from coema_desktop.words.coema.spelling import skill_named


@dataclass(frozen=True)
class _NewSkill:
    known: str
    name: str = ""
    tags: tuple[Tag, ...] = ()
    bought: int = 0
    advances: int = 0


def offered_skills(editing: Editing) -> dict[str, Skill]:
    """The sheet's and the house's."""
    house = editing.house
    melee = {weapon.skill: melee_skill(weapon.skill) for weapon in house.weapons if weapon.is_melee}
    return melee | {skill.name: skill for skill in house.skills} | editing.sheet.known_skills


def skill_options(editing: Editing) -> list[Option]:
    return sorted(
        (Option(id, skill_name(id)) for id in offered_skills(editing)), key=lambda o: o.text.casefold()
    )


def _namesake(name: str) -> str | None:
    """The game's skill that a home-made one is named after. The first release allowed a second “Sword”."""
    return None if name in SKILLS or is_melee(name) else skill_named(name, SKILLS)


def namesake_warning(name: str) -> str:
    told = _("The rules do not use this skill, but the game’s own: {skill}")
    return told.format(skill=skill_name(meant)) if (meant := _namesake(name)) else ""


def edit_skill(editing: Editing, name: str, anchor: QWidget) -> None:
    form = editing.form(anchor, skill_name(name), needs=lambda sheet: name in sheet.known_skills)
    form.number(_("Bought"), keyed("skills", name))
    form.number(_("Advances"), keyed("advances", name), -LARGEST)
    form.number(_("Marks"), keyed("marks", name), high=MOST_MARKS)
    form.note(lambda sheet: skill_reasons(Figure.of(sheet), name))
    if name not in SKILLS and not is_melee(name):
        own = partial(inside, definition("skills", name, SKILLS))
        form.choice(_("Group"), own(at("group")), group_options())
        form.checks(
            {tag_name(tag): own(member("tags", tag)) for tag in TAGS}, _("Wounds hinder it if it needs:")
        )
        if meant := _namesake(name):
            form.note(lambda _sheet: namesake_warning(name))
            move = partial(retrained, old=name, new=meant, combine=sum)
            form.action(_("Move the points there"), lambda: editing.change(move))
    if name not in SKILLS or is_melee(name):
        form.action(_("Remove"), lambda: editing.change(partial(without_skill, name=name)), "danger")
    editing.offer_check(form, name)
    form.open()


def add_skill(editing: Editing, group: Group, anchor: QWidget) -> None:
    offered, listed = offered_skills(editing), editing.sheet.listed_skills(group)
    options = [
        Option(id, skill_name(id)) for id, s in offered.items() if s.group == group and id not in listed
    ]

    def add(sheet: Character, new: _NewSkill) -> Character:
        name = new.known or skill_named(new.name, offered) or new_name(new.name, offered, skill_name)
        if name in sheet.all_listed_skills() and (sheet.rank(name).total or not is_melee(name)):
            raise UserError(
                _("“{name}” exists already. Choose it, or use another name.").format(name=skill_name(name))
            )
        if name not in offered:
            sheet = replace(sheet, custom_skills=(*sheet.custom_skills, Skill(name, group, new.tags)))
        advanced: Character = keyed("advances", name).put(sheet, new.advances)
        return replace(advanced, skills=sheet.skills | {name: new.bought})

    form = editing.draft(
        anchor, _("New skill"), _NewSkill(""), add, lambda new: new.known or new.name.strip()
    )
    if options:
        form.choice(_("Skill"), at("known"), [Option("", _("One of your own")), *options])
    form.only(lambda new: not new.known)
    form.text(_("Name"), at("name"))
    form.only(lambda new: not new.known and skill_named(new.name, offered))
    meant = _("The game has this skill, so it is the one that you get: {skill}")
    form.note(lambda new: meant.format(skill=skill_name(skill_named(new.name, offered) or "")))
    form.only(lambda new: not new.known and not skill_named(new.name, offered))
    form.checks({tag_name(tag): member("tags", tag) for tag in TAGS}, _("Wounds hinder it if it needs:"))
    form.only(None)
    form.number(_("Bought"), at("bought"))
    form.number(_("Advances"), at("advances"))
    form.open()
