"""Making, changing and removing the master's definitions."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from coema_desktop.errors import UserError
from coema_desktop.formats.coema.house import House, Topic, read_house, write_house
from coema_desktop.formats.scalars import clean_text, fold
from coema_desktop.i18n import _
from coema_desktop.play.characters import unused_name
from coema_desktop.play.coema.house.faults import check, skills_of
from coema_desktop.play.coema.house.rules import HOUSE_RULES, defaults, house_rules, in_force, own_rules
from coema_desktop.play.desk import Desk
from coema_desktop.play.operation import Operation
from coema_desktop.rules.coema.character import Profession
from coema_desktop.rules.coema.creation import Race
from coema_desktop.rules.coema.gear import Weapon
from coema_desktop.rules.coema.skills import Skill
from coema_desktop.rules.coema.spells import EASIEST_SPELL, Spell
from coema_desktop.rules.coema.system import COEMA
from coema_desktop.storage.tables import Record
from coema_desktop.words.coema.catalogue.summaries import Definition, definition_name
from coema_desktop.words.coema.names import skill_name
from coema_desktop.words.coema.spelling import skill_named


def write(operation: Operation, own: House) -> Record:
    own = read_house(write_house(own))  # clean text, and every number within its limits
    check(own)
    record = operation.find(HOUSE_RULES, HOUSE_RULES) or operation.add(HOUSE_RULES, HOUSE_RULES, COEMA.id)
    operation.write(record, record.name or _("House rules"), write_house(own))
    return record


def create(desk: Desk, topic: Topic) -> str:
    blanks: dict[Topic, Definition] = {
        "races": Race(_("New race")),
        "professions": Profession(_("New profession"), ("perception", "climbing", "bargaining")),
        "skills": Skill(_("New skill"), "PRO+INT"),
        "weapons": Weapon(_("New weapon"), "blades", ("cut",), 1),
        "spells": Spell(_("New spell"), "fire", EASIEST_SPELL),
    }
    return _add(desk, topic, blanks[topic])


def duplicate(desk: Desk, topic: Topic, name: str) -> str:
    """The copy of a melee weapon keeps its skill, as a magic sword does."""
    definition = _named(house_rules(desk), topic, name)
    if isinstance(definition, Weapon) and definition.is_melee:
        definition = replace(definition, like=definition.like or name)
    return _add(desk, topic, definition)


def edit(desk: Desk, topic: Topic, name: str, change: Callable[[Any], Definition]) -> str:
    """Gives its name from now on. A default that is changed back stops being the master's."""
    shown = definition_name(_named(house_rules(desk), topic, name))
    with desk.operation(_("Edit “{name}”").format(name=shown)) as operation:
        own = own_rules(operation)
        old = _named(in_force(own), topic, name)
        new = change(old)
        new = replace(new, name=clean_text(new.name))
        if new.name != name and fold(new.name) in {fold(each) for each in _names(own, topic, but=name)}:
            raise UserError(_("The name “{name}” is taken").format(name=new.name))
        renamed_skill = isinstance(new, Skill) and new.name != name
        if renamed_skill and (twin := skill_named(new.name, set(skills_of(in_force(own))) - {name})):
            raise UserError(_("The name “{name}” is taken").format(name=skill_name(twin)))
        listed = (own.on(topic) | {name: new}).values()
        is_default = new == defaults().on(topic).get(new.name) and topic not in own.without_examples
        own = _with(own, topic, [each for each in listed if each is not new or not is_default])
        write(operation, _followed(own, old, new))
    return new.name


def remove(desk: Desk, topic: Topic, name: str) -> None:
    """Deletes one of the master's, or puts a default back. Sheets keep the copy that they have."""
    shown, reset = definition_name(_named(house_rules(desk), topic, name)), name in defaults().on(topic)
    with desk.operation(
        (_("Reset “{name}”") if reset else _("Delete “{name}”")).format(name=shown)
    ) as operation:
        own = own_rules(operation)
        if not reset and (users := _users(own, _named(own, topic, name))):
            message = _("“{name}” is needed by {others}. Change those first.")
            raise UserError(message.format(name=shown, others=", ".join(users)))
        write(operation, _with(own, topic, [each for each in getattr(own, topic) if each.name != name]))


def offer_examples(desk: Desk, topic: Topic, offered: bool) -> None:
    with desk.operation(_("Edit “{name}”").format(name=_("House rules"))) as operation:
        own = own_rules(operation)
        without: Any = {*own.without_examples, topic} - ({topic} if offered else set())
        write(operation, replace(own, without_examples=tuple(sorted(without))))


def _add(desk: Desk, topic: Topic, definition: Definition) -> str:
    with desk.reading() as operation:
        name = unused_name(definition_name(definition), _names(own_rules(operation), topic))
    with desk.operation(_("Create “{name}”").format(name=name)) as operation:
        own = own_rules(operation)
        write(operation, _with(own, topic, [*getattr(own, topic), replace(definition, name=name)]))
    return name


def _named(house: House, topic: Topic, name: str) -> Any:
    if name not in house.on(topic):
        raise UserError(_("That entry is no longer in the library"))
    return house.on(topic)[name]


def _names(own: House, topic: Topic, but: str = "") -> set[str]:
    """Both as they are stored and as they are shown."""
    others = [each for each in getattr(in_force(own), topic) if each.name != but]
    return {name for each in others for name in (each.name, definition_name(each))}


def _with(own: House, topic: Topic, definitions: list[Any]) -> House:
    change: dict[str, Any] = {topic: tuple(definitions)}
    return replace(own, **change)


def _skill_given(definition: Definition) -> str:
    """The skill that exists only because this definition does."""
    if isinstance(definition, Weapon):
        return definition.skill if definition.is_melee and not definition.like else ""
    return definition.name if isinstance(definition, Skill) else ""


def _users(own: House, definition: Definition) -> list[str]:
    skill = _skill_given(definition)
    weapons = [each.name for each in own.weapons if each.like and each.skill == skill]
    return [*(each.name for each in own.professions if skill in each.gifts), *weapons]


def _followed(own: House, old: Definition, new: Definition) -> House:
    """Professions and weapons follow a skill that has changed its name."""
    was, now = _skill_given(old), new.skill if isinstance(new, Weapon) else new.name
    if not was or was == now:
        return own
    professions = [
        replace(each, gifts=tuple(now if gift == was else gift for gift in each.gifts))
        for each in own.professions
    ]
    weapons = list(own.weapons)
    if isinstance(new, Weapon) and new.is_melee:
        follow: dict[str, Any] = {"category": new.category, "like": new.like or new.name}
        weapons = [replace(each, **follow) if each.like and each.skill == was else each for each in weapons]
    return _with(_with(own, "professions", professions), "weapons", weapons)
