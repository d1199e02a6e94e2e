"""Who an adventure is about, besides its party."""

import contextlib
from dataclasses import replace

from coema_desktop.formats.adventures import Adventure, Scene
from coema_desktop.play import bestiary
from coema_desktop.play.adventures import links, store
from coema_desktop.play.characters import unnumbered
from coema_desktop.play.desk import Desk
from coema_desktop.play.ledger import Ledger
from coema_desktop.play.operation import CHARACTER, DamagedRecord, Operation, searchable
from coema_desktop.rules.fight import Stance
from coema_desktop.rules.sheet import Sheet
from coema_desktop.storage.tables import LIVE, Record


def people_of(operation: Operation, adventure: Adventure) -> list[Record]:
    """The non-player characters that it lists, that its notes link, or that stand in its encounters."""
    found = [operation.find(CHARACTER, uid) for uid in adventure.people]
    for scene in adventure.scenes:
        found += (operation.find(CHARACTER, link.uid) for link in scene.links if link.type == CHARACTER)
        for encounter in store.encounters_of(operation, scene):
            with contextlib.suppress(DamagedRecord):
                found += (
                    operation.session.get(Record, id) for id in Ledger.stored(encounter).cursor.links.values()
                )
    party = store.members_of(operation, adventure)
    unique = {record.id: record for record in found if record and record.id not in party}
    return [
        record
        for record in unique.values()
        if record.place == LIVE and (record.kind == "npc" or record.uid in adventure.people)
    ]


def stances(operation: Operation, adventure: Adventure) -> dict[int, Stance]:
    """By character, how each left the latest of the adventure's ended fights that it was in."""
    ended = (each for each in store.encounters_of(operation, *adventure.scenes) if each.kind == "ended")
    last: dict[int, Stance] = {}
    for record in sorted(ended, key=lambda record: record.changed_at):
        with contextlib.suppress(DamagedRecord):
            ledger = Ledger.stored(record)
            links, combatants = ledger.cursor.links, ledger.state.fight.combatants
            last |= {links[id]: each.stance for id, each in combatants.items() if id in links}
    return last


def enlist(operation: Operation, id: int, character: Record) -> None:
    """Lists a character among an adventure's people."""
    adventure = store.read(operation.get(id))
    listed = tuple(dict.fromkeys((*adventure.people, character.uid)))
    store.write(operation, operation.get(id), replace(adventure, people=listed))


def opponent_in(desk: Desk, adventure: Adventure, scene: Scene, sentence: str) -> Sheet | None:
    """Whom a sentence of a scene names, of those that the scene links or that stand in its encounters."""
    known: dict[str, Sheet] = {}
    with desk.reading() as operation:
        for encounter in store.encounters_of(operation, scene):
            for each in Ledger.load(operation, encounter).state.fight.combatants.values():
                for name in (each.name, unnumbered(each.name)):
                    known.setdefault(name, each.present_sheet())
        for name, target in links.resolved(operation, adventure, scene).items():
            if target.type in (CHARACTER, bestiary.CREATURE):
                known[name] = bestiary.load(desk, target.key)
    named = [name for name in known if searchable(name) in searchable(sentence)]
    return known[max(named, key=len)] if named else None
