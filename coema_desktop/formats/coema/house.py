"""The `coema.house` file: a master's own definitions and creatures."""

from dataclasses import dataclass, field
from typing import Any, Literal, get_args

from coema_desktop.formats.codec import Json, Reading, encode
from coema_desktop.formats.documents import HOUSE, open_envelope, seal
from coema_desktop.formats.place import NOWHERE, Place
from coema_desktop.rules.coema.character import Character, Profession
from coema_desktop.rules.coema.creation import Race
from coema_desktop.rules.coema.gear import Weapon
from coema_desktop.rules.coema.skills import Skill
from coema_desktop.rules.coema.spells import Spell
from coema_desktop.rules.coema.system import COEMA

Topic = Literal["races", "professions", "skills", "weapons", "spells"]
TOPICS: tuple[Topic, ...] = get_args(Topic)


@dataclass(frozen=True)
class House:
    races: tuple[Race, ...] = ()
    professions: tuple[Profession, ...] = ()
    skills: tuple[Skill, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    spells: tuple[Spell, ...] = ()
    without_examples: tuple[Literal["races", "professions"], ...] = ()  # where only the master's are offered
    creatures: tuple[Character, ...] = ()  # only in a file: the library gives each a record of its own
    extra: dict[str, Any] = field(default_factory=dict)

    def on(self, topic: Topic) -> dict[str, Any]:
        """A topic's definitions by name."""
        return {definition.name: definition for definition in getattr(self, topic)}


def read_house(
    document: Any, place: Place = NOWHERE, warnings: list[str] | None = None, stored: bool = False
) -> House:
    body = open_envelope(document, place, (HOUSE,)).body
    return Reading(COEMA, [] if warnings is None else warnings, stored).read(House, body, place)


def write_house(house: House) -> Json:
    return seal(HOUSE, COEMA, encode(house))
