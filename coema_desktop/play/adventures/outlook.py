"""A scene's encounters, as they would be if the party met them now."""

from collections.abc import Iterator
from typing import NamedTuple

from coema_desktop.formats.adventures import Adventure, Scene
from coema_desktop.formats.documents import without_portrait
from coema_desktop.play.adventures import store
from coema_desktop.play.adventures.fights import ended_on
from coema_desktop.play.adventures.scenes import awaited, spots_for
from coema_desktop.play.ledger import Ledger, Phase
from coema_desktop.play.operation import DamagedRecord, Operation
from coema_desktop.rules.fight import AnyFight


class Outlook(NamedTuple):
    id: int
    name: str
    phase: Phase
    fight: AnyFight | None  # None if it is damaged
    ended_on: str = ""


def outlooks(operation: Operation, adventure: Adventure, scene: Scene) -> Iterator[Outlook]:
    for record in store.encounters_of(operation, scene):
        try:
            ledger = Ledger.load(operation, record)
            fight = ledger.state.fight.clone()
            arrivals = awaited(operation, adventure, ledger)
            for each, at in zip(arrivals, spots_for(fight, arrivals), strict=True):
                id = f"member:{each.character}"
                fight.combatants[id] = fight.system.combatant.of(without_portrait(each.sheet), id, each.side)
                fight[id].at = at
            yield Outlook(record.id, record.name, ledger.phase, fight, ended_on(operation, record, ledger))
        except DamagedRecord:
            yield Outlook(record.id, record.name, "prepared", None)
