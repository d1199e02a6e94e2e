"""What a user has to decide before an import: the things that are here already, but differently."""

from dataclasses import replace
from typing import NamedTuple

from sqlmodel import select

from coema_desktop.errors import UserError
from coema_desktop.formats.encounters import EncounterFile
from coema_desktop.formats.place import NOWHERE
from coema_desktop.formats.reading import read_documents
from coema_desktop.formats.state import State
from coema_desktop.i18n import _
from coema_desktop.play import encounters
from coema_desktop.play.desk import Desk
from coema_desktop.play.exchange.differences import Difference, differences
from coema_desktop.play.exchange.importing import Item, Parcel, namesake
from coema_desktop.play.operation import CHARACTER, ENCOUNTER, Operation
from coema_desktop.play.stored_sheets import as_stored, owner_of, sheet_of
from coema_desktop.rules.registry import SYSTEMS
from coema_desktop.rules.sheet import Sheet
from coema_desktop.storage.tables import LIVE, Record


class Clash(NamedTuple):
    record: Record
    differences: list[Difference]
    fight: str = ""  # the running one that the character is in

    @property
    def wounds_differ(self) -> bool:
        return any(each.field in SYSTEMS[self.record.system].sheet.wound_fields for each in self.differences)


def recognise(desk: Desk, parcel: Parcel) -> None:
    """Gives a file with no uid that of its exact twin, so that opening it again adds no second copy."""
    with desk.reading() as operation:
        for contents in parcel.files:
            for number, item in enumerate(contents.items):
                type = CHARACTER if isinstance(item, Sheet) else ENCOUNTER
                alike = (Record.type == type, Record.place == LIVE, Record.name == item.name)
                for record in () if item.uid else operation.session.exec(select(Record).where(*alike)).all():
                    if not _differences(operation, record, item):
                        contents.items[number] = replace(item, uid=record.uid)
                        break


def clashes(desk: Desk, parcel: Parcel, merging: bool = False) -> list[Clash]:
    """With `merging`, only those that a merge cannot settle."""
    found = {}
    with desk.reading() as operation:
        for item in (item for contents in parcel.files for item in contents.items):
            record = namesake(operation, item)
            if record is None or (merging and _can_merge(record, item)):
                continue
            if changes := _differences(operation, record, item):
                owner = owner_of(operation, record)
                found[record.id] = Clash(record, changes, owner.name if owner else "")
    return list(found.values())


def _can_merge(record: Record, item: Item) -> bool:
    """A character, unless it is damaged or under other rules."""
    try:
        return isinstance(item, Sheet) and type(sheet_of(record)) is type(item)
    except UserError:
        return False


def _differences(operation: Operation, record: Record, item: Item) -> list[Difference]:
    try:
        if isinstance(item, EncounterFile):
            here = read_documents([encounters.to_document(operation, record)], NOWHERE).encounter()
            return _between_encounters(here, item)
        sheet = sheet_of(record)
    except UserError:
        return [Difference("", _("Everything"), _("damaged"), _("readable"))]
    if type(sheet) is not type(item):
        return [Difference("", _("Rules"), record.system, _("changed"))]
    theirs = replace(as_stored(item).without_secrets(), uid=sheet.uid, lineage={})
    return differences(sheet.without_secrets(), theirs)


def _between_encounters(old: EncounterFile, new: EncounterFile) -> list[Difference]:
    found = []
    if old.name != new.name:
        found.append(Difference("name", _("Name"), old.name, new.name))
    if State.of(old.start).document != State.of(new.start).document:
        before, after = (", ".join(c.name for c in each.start.combatants.values()) for each in (old, new))
        found.append(Difference("", _("At the start"), before, after if after != before else _("changed")))
    if [step[:2] for step in old.steps] != [step[:2] for step in new.steps]:
        before, after = str(len(old.steps)), str(len(new.steps))
        found.append(Difference("", _("Actions"), before, after if after != before else _("changed")))
    return found
