"""The rules of this table: our defaults, overlaid by the master's own."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from coema_desktop.errors import UserError
from coema_desktop.formats.coema.house import TOPICS, read_house
from coema_desktop.formats.coema.house import House as House
from coema_desktop.formats.place import Place
from coema_desktop.play.desk import Desk
from coema_desktop.play.operation import Glance, Operation, document_of
from coema_desktop.rules.coema.character import Character
from coema_desktop.rules.coema.gear import WEAPONS
from coema_desktop.rules.coema.skills import SKILLS
from coema_desktop.rules.coema.spells import SPELLS
from coema_desktop.words.coema.catalogue.examples import example_professions, example_races

if TYPE_CHECKING:
    from coema_desktop.storage.tables import Record

HOUSE_RULES = "house"  # the type, and the uid, of the one record that holds them


def defaults() -> House:
    built_in: list[Any] = [tuple(table.values()) for table in (SKILLS, WEAPONS, SPELLS)]
    return House(example_races(), example_professions(), *built_in)


def own_rules(operation: Operation) -> House:
    return _read(operation.find(HOUSE_RULES, HOUSE_RULES))


def _read(record: "Record | Glance | None") -> House:
    return read_house(document_of(record), Place(record.name), stored=True) if record else House()


def overlaid(base: House, over: House) -> House:
    """A definition takes the place of one with the same name."""
    merged: dict[str, Any] = {topic: tuple((base.on(topic) | over.on(topic)).values()) for topic in TOPICS}
    without = tuple(dict.fromkeys((*base.without_examples, *over.without_examples)))
    return House(**merged, without_examples=without, extra=base.extra | over.extra)


def in_force(own: House) -> House:
    """Our examples give way only to a list that has something in it."""
    emptied: dict[str, Any] = {topic: () for topic in own.without_examples if own.on(topic)}
    return overlaid(replace(defaults(), **emptied), own)


def house_rules(desk: Desk) -> House:
    """Everything that a sheet may choose from, the built-in skills, weapons and spells included."""
    try:
        return in_force(_read(next((desk.glance(row.id) for row in desk.rows(HOUSE_RULES)), None)))
    except UserError:  # their editor reports the damage, which must not stop the making of characters
        return defaults()


def used_skills(character: Character) -> set[str]:
    boosted = (name for item in character.items for name in item.bonuses)
    return {*character.skills, *character.advances, *character.marks, *character.gifts, *boosted}


def embed(character: Character, house: House) -> Character:
    """Adds the home-made things that the sheet names. A definition that it has already is left alone."""
    skills = used_skills(character)
    spells = {*character.spells, *(item.spell for item in character.items)}
    # A melee skill exists through its weapon, carried or not.
    untaught = skills - character.known_skills.keys()
    teachers = {
        w.skill: w.name for w in sorted(house.weapons, key=lambda w: not w.like) if w.skill in untaught
    }
    weapons = {*character.weapons, *teachers.values()}
    return replace(
        character,
        custom_skills=_with(character.custom_skills, house.skills, skills, SKILLS),
        custom_weapons=_with(character.custom_weapons, house.weapons, weapons, WEAPONS),
        custom_spells=_with(character.custom_spells, house.spells, spells, SPELLS),
    )


def _with(
    embedded: tuple[Any, ...], offered: tuple[Any, ...], used: set[str], built_in: dict[str, Any]
) -> tuple[Any, ...]:
    wanted = used - {definition.name for definition in embedded}
    return (*embedded, *(each for each in offered if each.name in wanted and each != built_in.get(each.name)))
