"""An adventure, as the library keeps it and as a file carries it."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from coema_desktop.formats.codec import Json, Reading, encode, split_keys
from coema_desktop.formats.documents import ADVENTURE, HOUSE, seal, unsealed
from coema_desktop.formats.encounters import EncounterFile, read_encounter, write_encounter
from coema_desktop.formats.place import Place
from coema_desktop.i18n import _
from coema_desktop.rules.fields import Amount, Prose
from coema_desktop.rules.sheet import Sheet
from coema_desktop.rules.system import System

MOST_SCENES = 200
MOST_IN_A_SCENE = 50  # encounters, treasures or handouts
MOST_ENCOUNTERS = 500
LONGEST_TEXT = 50_000  # letters of a scene's notes, or of its text to read aloud
BY_HAND = "hand"

Phase = Literal["prepared", "running", "ended"]
LinkType = Literal["character", "creature", "scene", "encounter"]
LineKind = Literal[
    "note", "adventure", "fight", "check", "loot", "rest", "death", "advancement", "reputation"
]


@dataclass(frozen=True)
class Link:
    """What `@name` stands for in the notes, whatever it has been renamed to since."""

    name: str
    type: LinkType
    uid: str  # or the id of a built-in creature


@dataclass(frozen=True)
class Treasure:
    name: str = ""
    count: Amount = 1
    kind: Literal["item", "gold"] = "item"
    gear: str = ""  # the built-in thing that it counts as, such as `armour:head:metal`
    taken: dict[str, Amount] = field(default_factory=dict)  # by the uid of the fight, or else `BY_HAND`
    extra: Json = field(default_factory=dict)

    @property
    def left(self) -> float:
        return max(0, round(self.count - sum(self.taken.values()), 3))


@dataclass(frozen=True)
class Handout:
    picture: str
    name: str = ""
    extra: Json = field(default_factory=dict)


@dataclass(frozen=True)
class Scene:
    name: str = ""
    uid: str = ""
    notes: Prose = ""  # Markdown, as typed
    read_aloud: Prose = ""
    links: tuple[Link, ...] = ()
    encounters: tuple[str, ...] = ()  # by uid
    treasure: tuple[Treasure, ...] = ()
    handouts: tuple[Handout, ...] = ()
    played: str = ""  # the evening
    extra: Json = field(default_factory=dict)

    def unplayed(self) -> "Scene":
        return replace(self, played="", treasure=tuple(replace(each, taken={}) for each in self.treasure))


@dataclass(frozen=True)
class Line:
    """One entry of the diary, in the words of the evening on which it was written."""

    text: str
    detail: str = ""
    kind: LineKind = "note"
    evening: str = ""
    secret: bool = False
    aside: str = ""  # a detail for the master alone, on a line that the players may read
    source: str = ""  # the uid of the fight or the roll that wrote it, and can take it back


@dataclass(frozen=True)
class Adventure:
    name: str = ""
    phase: Phase = "prepared"
    party: str = ""  # by uid
    scenes: tuple[Scene, ...] = ()
    people: tuple[str, ...] = ()  # characters, by uid, besides those that its scenes name
    diary: tuple[Line, ...] = ()
    extra: Json = field(default_factory=dict)

    def scene(self, uid: str) -> Scene | None:
        return next((scene for scene in self.scenes if scene.uid == uid), None)


@dataclass(frozen=True)
class SceneFile:
    scene: Scene  # without its encounters
    encounters: tuple[EncounterFile, ...] = ()


@dataclass(frozen=True)
class AdventureFile:
    name: str
    system: System
    scenes: tuple[SceneFile, ...] = ()
    people: tuple[Sheet, ...] = ()
    house: Json | None = None  # a whole `coema.house` document
    uid: str = ""
    extra: Json = field(default_factory=dict)


@dataclass(frozen=True)
class _Body:
    scenes: tuple[Any, ...]
    name: str = ""
    uid: str = ""
    people: tuple[Any, ...] = ()
    house: dict[str, Any] | None = None
    extra: Json = field(default_factory=dict)


def check_scene(scene: Scene, place: Place, encounters: int = 0) -> None:
    for key in ("notes", "read_aloud"):
        if len(getattr(scene, key)) > LONGEST_TEXT:
            raise (place / key).error(_("longer than the limit of 50,000 letters"))
    counts = {"encounters": encounters or len(scene.encounters)}
    for key, count in (counts | {"treasure": len(scene.treasure), "handouts": len(scene.handouts)}).items():
        _check_count(count, MOST_IN_A_SCENE, place / key)
    _check_count(len(scene.links), MOST_ENCOUNTERS, place / "links")


def check_scene_count(count: int, place: Place) -> None:
    _check_count(count, MOST_SCENES, place / "scenes")


def _check_count(count: int, most: int, place: Place) -> None:
    if count > most:
        raise place.error(_("more than the limit of {most} entries").format(most=most))


def read_adventure(document: Json, place: Place, reading: Reading) -> AdventureFile:
    body = reading.read(_Body, document, place)
    check_scene_count(len(body.scenes), place)
    _check_count(len(body.people), MOST_ENCOUNTERS, place / "people")
    scenes, encounters = [], 0
    for n, value in enumerate(body.scenes):
        scenes.append(_read_scene(value, place / "scenes" / n, reading))
        encounters += len(scenes[-1].encounters)
        _check_count(encounters, MOST_ENCOUNTERS, place / "encounters")
    people = (
        reading.read(Sheet, unsealed(value, place / "people" / n), place / "people" / n)
        for n, value in enumerate(body.people)
    )
    house = None if body.house is None else seal(HOUSE, reading.system, unsealed(body.house, place / "house"))
    return AdventureFile(body.name, reading.system, tuple(scenes), tuple(people), house, body.uid, body.extra)


def _read_scene(value: Any, place: Place, reading: Reading) -> SceneFile:
    own, others = split_keys(value, ("encounters",), place)
    scene = reading.read(Scene, others, place)
    listed = reading.read(tuple[Any, ...], own.get("encounters", []), place / "encounters")
    check_scene(scene, place, len(listed))
    encounters = (
        read_encounter(unsealed(each, place / "encounters" / n), place / "encounters" / n, reading)
        for n, each in enumerate(listed)
    )
    return SceneFile(scene.unplayed(), tuple(encounters))


def write_adventure(file: AdventureFile) -> Json:
    place = Place(file.name)
    scenes = [
        {"name": each.scene.name, "notes": each.scene.notes, "read_aloud": each.scene.read_aloud}
        | encode(each.scene)
        | {"encounters": [unsealed(write_encounter(encounter, []), place) for encounter in each.encounters]}
        for each in file.scenes
    ]
    optional = {"people": encode(file.people), "house": file.house and unsealed(file.house, place)}
    body = file.extra | {"name": file.name, "uid": file.uid, "scenes": scenes}
    return seal(ADVENTURE, file.system, body | {key: value for key, value in optional.items() if value})
