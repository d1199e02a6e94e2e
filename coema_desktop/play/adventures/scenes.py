"""Editing an adventure's scenes, and bringing the party into their encounters."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice

from coema_desktop.errors import UserError
from coema_desktop.formats.adventures import Adventure, Link, Scene, check_scene, check_scene_count
from coema_desktop.formats.codec import Reading, encode
from coema_desktop.formats.place import Place
from coema_desktop.i18n import _
from coema_desktop.play.adventures import links, store
from coema_desktop.play.arrivals import Arrival
from coema_desktop.play.characters import unused_name
from coema_desktop.play.desk import Desk, Row
from coema_desktop.play.encounter import Encounter
from coema_desktop.play.ledger import Cursor, Ledger
from coema_desktop.play.operation import ENCOUNTER, Operation, new_uid
from coema_desktop.play.stored_sheets import sheet_of
from coema_desktop.rules.field import Point
from coema_desktop.rules.fight import PARTY, AnyFight
from coema_desktop.rules.formations import places_for
from coema_desktop.rules.reach import has_field
from coema_desktop.rules.registry import DEFAULT_SYSTEM, SYSTEMS

Change = Callable[[Scene], Scene]
_MOST_SPARE = 40


def add(desk: Desk, id: int) -> str:
    uid = new_uid()

    def change(adventure: Adventure) -> Adventure:
        check_scene_count(len(adventure.scenes) + 1, Place(adventure.name))
        name = _("Scene {number}").format(number=len(adventure.scenes) + 1)
        return replace(adventure, scenes=(*adventure.scenes, Scene(name, uid)))

    store.edit(desk, id, _("Add a scene"), change)
    return uid


def remove(desk: Desk, id: int, uid: str) -> None:
    """Its encounters stay in the library."""

    def change(adventure: Adventure) -> Adventure:
        return replace(adventure, scenes=tuple(scene for scene in adventure.scenes if scene.uid != uid))

    store.edit(desk, id, _("Delete the scene"), change)


def move(desk: Desk, id: int, uid: str, steps: int) -> None:
    def change(adventure: Adventure) -> Adventure:
        scenes = list(adventure.scenes)
        place = scenes.index(_scene(adventure, uid))
        scenes.insert(max(0, place + steps), scenes.pop(place))
        return replace(adventure, scenes=tuple(scenes))

    store.edit(desk, id, _("Move the scene"), change)


def edit(desk: Desk, id: int, uid: str, label: str, change: Change, merge: object = None) -> None:
    with desk.operation(label, merge) as operation:
        change_scene(operation, id, uid, change)


def change_scene(operation: Operation, id: int, uid: str, change: Change) -> None:
    """For an operation that changes other things too."""
    record = operation.get(id)
    adventure = store.read(record)
    changed = change(_scene(adventure, uid))
    check_scene(changed, Place(changed.name))
    changed = Reading(DEFAULT_SYSTEM).read(Scene, encode(changed), Place(changed.name))  # clean, and in range
    scenes = tuple(changed if scene.uid == uid else scene for scene in adventure.scenes)
    store.write(operation, record, replace(adventure, scenes=scenes))


def write_notes(
    desk: Desk, id: int, uid: str, notes: str, picked: tuple[Link, ...] = (), merge: object = None
) -> None:
    """`picked` are the links that were chosen from a list while typing."""

    def change(scene: Scene) -> Scene:
        typed = replace(scene, notes=notes, links=(*scene.links, *picked))
        check_scene(replace(typed, links=()), Place(scene.name))
        record = desk.record(id)
        known = links.by_name(desk, store.read(record), record.system) if "@" in notes else {}
        return links.pinned(desk, typed, known)

    edit(desk, id, uid, _("Edit the notes"), change, merge)


def _scene(adventure: Adventure, uid: str) -> Scene:
    if scene := adventure.scene(uid):
        return scene
    raise UserError(_("That scene is no longer in the adventure"))


def new_encounter(desk: Desk, id: int, uid: str) -> int:
    """An empty one, named after the scene."""
    name = unused_name(_scene(store.load(desk, id), uid).name, {row.name for row in desk.rows(ENCOUNTER)})
    with desk.operation(_("Create “{name}”").format(name=name)) as operation:
        system = SYSTEMS[operation.get(id).system]
        ledger = Ledger.create(operation, name, system.new_fight(system.table_options()), Cursor())
        change_scene(operation, id, uid, _adding(operation.get(ledger.id).uid))
        return ledger.id


def spare_encounters(desk: Desk, id: int) -> list[Row]:
    """The latest of the adventure's game that are in no scene, the ended ones last."""
    game = desk.record(id).system
    rows = sorted(desk.rows(ENCOUNTER), key=lambda row: (row.kind == "ended", -row.id))
    with desk.reading() as operation:
        placed = store.encounters_in_scenes(operation)
        spare = (row for row in rows if row.system == game and operation.get(row.id).uid not in placed)
        return list(islice(spare, _MOST_SPARE))


def attach(desk: Desk, id: int, uid: str, encounter: int) -> None:
    edit(desk, id, uid, _("Add an encounter"), _adding(desk.record(encounter).uid))


def _adding(encounter: str) -> Change:
    return lambda scene: replace(scene, encounters=tuple(dict.fromkeys((*scene.encounters, encounter))))


def detach(desk: Desk, id: int, uid: str, encounter: int) -> None:
    gone = desk.record(encounter).uid

    def change(scene: Scene) -> Scene:
        return replace(scene, encounters=tuple(each for each in scene.encounters if each != gone))

    edit(desk, id, uid, _("Take out of the scene"), change)


def awaited(operation: Operation, adventure: Adventure, ledger: Ledger) -> list[Arrival]:
    """The living members of the party, for a prepared encounter that none of them is in yet."""
    fight, members = ledger.state.fight, store.members_of(operation, adventure)
    present = {record for id, record in ledger.cursor.links.items() if id in fight.combatants}
    if ledger.phase != "prepared" or present.intersection(members):
        return []
    sheets = {id: sheet_of(operation.get(id)) for id in members}
    return [
        Arrival(sheet, PARTY, character=id)
        for id, sheet in sheets.items()
        if isinstance(sheet, fight.system.sheet) and not sheet.is_dead
    ]


def spots_for(fight: AnyFight, arrivals: list[Arrival]) -> Sequence[Point | None]:
    return places_for(fight, (each.side for each in arrivals)) if has_field(fight) else [None] * len(arrivals)


def bring_party(desk: Desk, id: int, encounter: int) -> None:
    with desk.reading() as operation:
        ledger = Ledger.load(operation, operation.get(encounter))
        arrivals = awaited(operation, store.read(operation.get(id)), ledger)
    if arrivals:
        opened = Encounter(desk, encounter)
        try:
            join, joined = opened.joining(arrivals)
            spots = spots_for(opened.fight, arrivals)
            entrants = (
                replace(each, at=each.at or at) for each, at in zip(join.entrants, spots, strict=True)
            )
            opened.perform(replace(join, entrants=tuple(entrants)), links=joined)
        finally:
            opened.close()
