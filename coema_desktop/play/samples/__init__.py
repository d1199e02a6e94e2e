"""Characters and a fight to try the application with, written in the user's language."""

from coema_desktop.formats.documents import without_portrait
from coema_desktop.i18n import _
from coema_desktop.play.desk import Desk
from coema_desktop.play.ledger import Cursor, Ledger
from coema_desktop.play.operation import CHARACTER, ENCOUNTER, Operation
from coema_desktop.play.samples.casts import cast_of
from coema_desktop.play.stored_sheets import add_sheet, sheet_of
from coema_desktop.rules.fight import FOES, PARTY
from coema_desktop.rules.registry import DEFAULT_SYSTEM
from coema_desktop.rules.system import System
from coema_desktop.storage.tables import Record

# Asking again adds only what has gone. The uids are kept here, and not fixed in the code,
# so that the files of two players who each began from a sample never pass for one character.
ADDED = "samples"


def add_characters(desk: Desk) -> list[int]:
    uids = added_uids(desk)
    with desk.operation(_("Add the sample characters")) as operation:
        records = heroes(operation, uids, DEFAULT_SYSTEM)
    desk.set_setting(ADDED, uids)
    return [record.id for record in records.values()]


def add_fight(desk: Desk, system: System = DEFAULT_SYSTEM) -> int:
    """Prepared, with the sample characters as its party. One that has not ended is taken up again."""
    uids, cast, key = added_uids(desk), cast_of(system.id), f"{system.id} fight"
    with desk.operation(_("Add the sample fight")) as operation:
        if (earlier := operation.find(ENCOUNTER, uids.get(key, ""))) and earlier.kind != "ended":
            return earlier.id
        fight, party = system.new_fight(system.table_options()), heroes(operation, uids, system)
        for id, record in party.items():
            sheet = without_portrait(sheet_of(record))
            fight.combatants[id] = system.combatant.of(sheet, id, PARTY)
        fight.combatants |= {id: system.combatant.of(sheet, id, FOES) for id, sheet in cast.foes().items()}
        links = {id: record.id for id, record in party.items()}
        ledger = Ledger.create(operation, cast.title(), fight, Cursor(links=links))
        uids[key] = operation.get(ledger.id).uid
    desk.set_setting(ADDED, uids)
    return ledger.id


def added_uids(desk: Desk) -> dict[str, str]:
    stored = desk.setting(ADDED)
    return {key: str(uid) for key, uid in stored.items()} if isinstance(stored, dict) else {}


def heroes(operation: Operation, uids: dict[str, str], system: System) -> dict[str, Record]:
    records = {
        id: operation.find(CHARACTER, uids.get(id, "")) or add_sheet(operation, sheet)
        for id, sheet in cast_of(system.id).heroes().items()
    }
    uids |= {id: record.uid for id, record in records.items()}
    return records
