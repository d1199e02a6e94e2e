"""An adventure to and from the file that carries it to another master."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from coema_desktop.formats.adventures import Adventure, AdventureFile, Scene, SceneFile
from coema_desktop.formats.codec import Json
from coema_desktop.formats.encounters import EncounterFile
from coema_desktop.formats.place import Place
from coema_desktop.formats.reading import read_documents
from coema_desktop.formats.scalars import clean_text
from coema_desktop.i18n import _
from coema_desktop.play import encounters
from coema_desktop.play.adventures import links, store
from coema_desktop.play.adventures.people import people_of
from coema_desktop.play.adventures.store import ADVENTURE
from coema_desktop.play.adventures.treasure import as_taken
from coema_desktop.play.desk import Desk
from coema_desktop.play.game import play_of
from coema_desktop.play.ledger import Ledger
from coema_desktop.play.operation import CHARACTER, ENCOUNTER, DamagedRecord, Operation, new_uid
from coema_desktop.play.stored_sheets import add_sheet, sheet_of
from coema_desktop.rules.fight import PARTY
from coema_desktop.rules.registry import SYSTEMS
from coema_desktop.rules.sheet import Sheet
from coema_desktop.storage.tables import Record


def to_file(desk: Desk, id: int) -> AdventureFile:
    """As it stood before it was played: no party, no diary, and every fight still to be fought."""
    with desk.reading() as operation:
        record = operation.get(id)
        adventure, system = store.read(record), SYSTEMS[record.system]
        party = {operation.get(member).uid for member in store.members_of(operation, adventure)}
        fights = [tuple(_unfought(operation, scene, party)) for scene in adventure.scenes]
        first_seen = {
            each.sheet.uid: each.present_sheet()
            for scene in reversed(fights)
            for fight in reversed(scene)
            for each in fight.start.combatants.values()
        }
        people = {
            person.uid: _unplayed(sheet_of(person), first_seen.get(person.uid))
            for person in people_of(operation, adventure)
            if person.system == system.id
        }
    scenes = []
    for scene, own in zip(adventure.scenes, fights, strict=True):
        kept = tuple(link for link in scene.links if link.type != CHARACTER or link.uid in people)
        scenes.append(SceneFile(replace(scene.unplayed(), links=kept, encounters=()), own))
        for combatant in (each for fight in own for each in fight.start.combatants.values()):
            if combatant.sheet.uid in people:
                combatant.take_sheet(replace(people[combatant.sheet.uid], portrait=""))
    creatures = {link.uid for scene in adventure.scenes for link in scene.links if link.type == "creature"}
    house = play_of(system.id).export_house(desk, creatures)
    return AdventureFile(
        record.name, system, tuple(scenes), tuple(people.values()), house, record.uid, adventure.extra
    )


def _unplayed(now: Sheet, first_seen: Sheet | None) -> Sheet:
    """Somebody who has fought is as the first fight found them, before any wound or theft."""
    return replace(first_seen or now.healed(), portrait=now.portrait, name=now.name, notes=now.notes)


def _unfought(operation: Operation, scene: Scene, party: set[str]) -> Iterator[EncounterFile]:
    for record in store.encounters_of(operation, scene):
        document: Json = encounters.to_document(operation, record) | {"actions": []}
        file = read_documents([document], Place(record.name)).encounter()
        for id, linked in Ledger.stored(record).cursor.links.items():  # one may have got its name since
            if (each := file.start.combatants.get(id)) and not each.sheet.uid:
                person = operation.get(linked)
                if person.kind == "npc":
                    each.sheet = replace(each.sheet, uid=person.uid, kind="npc")
        file.start.combatants = {
            id: each
            for id, each in file.start.combatants.items()
            if each.sheet.uid not in party and (each.side, each.sheet.kind) != (PARTY, "pc")
        }
        yield file


def bring_in(desk: Desk, operation: Operation, file: AdventureFile, place: Place) -> Record:
    """One that is here already keeps its party, its diary, its people and the fights that have begun."""
    record = operation.find(ADVENTURE, file.uid)
    if record and record.system != file.system.id:
        raise place.error(_("“{name}” has the same uid, under other rules").format(name=record.name))
    before = _read_if_whole(record)
    people = [operation.find(CHARACTER, sheet.uid) or add_sheet(operation, sheet) for sheet in file.people]
    by_uid, scenes, fights = (
        {person.uid: person for person in people if person.system == file.system.id},
        dict[str, Scene](),
        dict[str, Record](),
    )
    for n, (scene, own) in enumerate((each.scene, each.encounters) for each in file.scenes):
        name = scene.name or _("Scene {number}").format(number=n + 1)
        uids = []
        for m, fight in enumerate(own):
            named, where = replace(fight, name=fight.name or name), place / "scenes" / n / "encounters" / m
            added = fights.get(fight.uid) or _add_encounter(operation, named, where, by_uid, bool(record))
            fights[added.uid] = added
            uids.append(added.uid)
        uid = scene.uid if scene.uid and scene.uid not in scenes else new_uid()
        if earlier := before.scene(uid):
            scene = replace(scene, played=earlier.played, treasure=as_taken(scene.treasure, earlier.treasure))
        scenes[uid] = replace(scene, name=name, uid=uid, encounters=tuple(dict.fromkeys(uids)))
    adventure = replace(
        before,
        name=file.name or clean_text(Path(place.file).stem) or _("New adventure"),
        scenes=tuple(scenes.values()),
        people=tuple(dict.fromkeys((*before.people, *by_uid))),
        extra={key: value for key, value in file.extra.items() if key not in vars(before)},
    )
    known = links.by_name(desk, adventure, file.system.id)
    adventure = replace(
        adventure, scenes=tuple(links.pinned(desk, scene, known) for scene in adventure.scenes)
    )
    record = record or operation.add(ADVENTURE, file.uid, file.system.id)
    store.write(operation, record, adventure)
    return record


def _read_if_whole(record: Record | None) -> Adventure:
    try:
        return store.read(record) if record else Adventure()
    except DamagedRecord:
        return Adventure()


def _add_encounter(
    operation: Operation, file: EncounterFile, place: Place, people: dict[str, Record], update: bool
) -> Record:
    if existing := operation.find(ENCOUNTER, file.uid):
        if not update or existing.kind != "prepared":
            return existing
        operation.delete(existing.id)
    record = operation.get(encounters.add_file(operation, file, place))
    ledger = Ledger.load(operation, record)
    roles = {each.sheet.uid: id for id, each in file.start.combatants.items() if each.sheet.uid in people}
    if roles and not ledger.started:
        cursor = replace(ledger.cursor, links={id: people[uid].id for uid, id in roles.items()})
        replace(ledger, cursor=cursor).refreshed(operation).save(operation)
    return record
