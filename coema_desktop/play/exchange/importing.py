"""Files into the library: all of them, or none."""

import contextlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from types import MappingProxyType
from typing import Literal, NamedTuple

from coema_desktop.errors import UserError
from coema_desktop.formats.adventures import AdventureFile
from coema_desktop.formats.codec import Json, Reading, encode
from coema_desktop.formats.documents import HOUSE, open_envelope
from coema_desktop.formats.encounters import EncounterFile
from coema_desktop.formats.files import is_database
from coema_desktop.formats.later_keys import unread_keys
from coema_desktop.formats.place import Place
from coema_desktop.formats.reading import Contents, read_file
from coema_desktop.i18n import _
from coema_desktop.play import encounters, pictures
from coema_desktop.play.adventures import carrying
from coema_desktop.play.adventures.store import ADVENTURE
from coema_desktop.play.characters import unused_name
from coema_desktop.play.desk import Desk
from coema_desktop.play.exchange.lineage import adopt
from coema_desktop.play.exchange.merging import Merge, merge_sheet
from coema_desktop.play.game import play_of
from coema_desktop.play.library.archive import open_archive
from coema_desktop.play.library.moving import merge
from coema_desktop.play.operation import CHARACTER, ENCOUNTER, DamagedRecord, Operation
from coema_desktop.play.stored_sheets import add_sheet, sheet_of, write_sheet
from coema_desktop.rules.merging.three_way import Answer
from coema_desktop.rules.registry import system_of
from coema_desktop.rules.sheet import Sheet
from coema_desktop.storage.tables import Record
from coema_desktop.words.creation import broken_rules

Item = Sheet | EncounterFile


class Parcel(NamedTuple):
    """Files that have been read, but not yet imported."""

    files: list[Contents]
    libraries: list[Path]


class Choice(NamedTuple):
    """What to do with something whose uid is in the library already."""

    action: Literal["skip", "update", "both", "merge"] = "skip"
    keep: tuple[str, ...] = ()  # the sheet's fields that an update leaves alone
    answers: Mapping[str, Answer] = MappingProxyType({})  # to a merge's conflicts, by `answer_key`
    prefer: Answer | None = None  # for the conflicts that have none
    note_edits: bool = False  # a merge enters in the history what was changed by hand in the file


SKIP = Choice()


@dataclass
class Imported:
    added: list[Record] = field(default_factory=list)
    updated: list[Record] = field(default_factory=list)
    skipped: list[Record] = field(default_factory=list)  # their uid was there already
    unreplaced: list[str] = field(default_factory=list)  # house rules that differ here, by name
    warnings: list[str] = field(default_factory=list)
    merges: list[Merge] = field(default_factory=list)


class Undecided(UserError):
    """Nothing was imported, because these merges have to be looked at first."""

    def __init__(self, merges: list[Merge]) -> None:
        super().__init__(_("Nothing was imported: both copies changed the same things"))
        self.merges = merges


def read_parcel(paths: Iterable[Path]) -> Parcel:
    parcel = Parcel([], [])
    for path in paths:
        if is_database(path):
            parcel.libraries.append(path)
        else:
            parcel.files.append(read_file(path))
    return parcel


def namesake(operation: Operation, item: Item) -> Record | None:
    return operation.find(CHARACTER if isinstance(item, Sheet) else ENCOUNTER, item.uid)


def choice_key(file: str, uid: str) -> str:
    return f"{file}\n{uid}"


def import_parcel(
    desk: Desk,
    parcel: Parcel,
    choices: Mapping[str, Choice] | None = None,
    otherwise: Choice = SKIP,
    review: bool = False,
) -> Imported:
    """`choices` go by uid, or for one of a character's several files by `choice_key`.

    A merge with an unanswered conflict raises `Undecided`. With `review`, so does any that has no choice.
    """
    report, choices = Imported(), choices or {}
    undecided: list[Merge] = []
    with contextlib.ExitStack() as stack:
        archives = [(path, stack.enter_context(open_archive(path))) for path in parcel.libraries]
        # Before the lock is taken. Those of an import that then fails are swept away in time.
        for _path, archive in archives:
            pictures.copy_over(archive, desk)
        for contents in parcel.files:
            report.warnings += pictures.unpack(desk, contents)
        with desk.operation(_("Import")) as operation:
            for path, archive in archives:
                _import_library(operation, archive, Place(str(path)), report)
            for contents in parcel.files:
                report.warnings += contents.warnings
                for document in contents.houses:
                    _import_house(operation, document, contents.place, otherwise, report)
                for adventure in contents.adventures:
                    update = choices.get(adventure.uid, otherwise).action == "update"
                    _import_adventure(desk, operation, adventure, contents.place, update, report)
                for item in contents.items:
                    chosen = choices.get(choice_key(contents.place.file, item.uid)) or choices.get(item.uid)
                    merged = _import(operation, item, contents.place, chosen or otherwise, report)
                    if merged and (merged.unanswered or (review and not chosen)):
                        undecided.append(merged)
            if undecided:
                raise Undecided(undecided)
    return report


def _import_house(
    operation: Operation, document: Json, place: Place, choice: Choice, report: Imported
) -> None:
    system = open_envelope(document, place, (HOUSE,)).system
    shared = play_of(system.id).import_house(operation, document, place, choice.action == "update")
    for record in shared.records:
        (report.updated if operation.before[record.id] else report.added).append(record)
    report.unreplaced += shared.kept
    report.warnings += shared.warnings


def _import_adventure(
    desk: Desk, operation: Operation, file: AdventureFile, place: Place, update: bool, report: Imported
) -> None:
    existing = operation.find(ADVENTURE, file.uid)
    if existing and not update:
        report.skipped.append(existing)
    else:
        (report.updated if existing else report.added).append(carrying.bring_in(desk, operation, file, place))


def _import_library(operation: Operation, archive: Desk, place: Place, report: Imported) -> None:
    with archive.reading() as source:
        for fate, record in merge(source, operation):
            if fate == "damaged":
                message = _("“{name}” is damaged, and was left out")
                report.warnings.append(place.say(message.format(name=record.name)))
                continue
            {"same": report.skipped, "merged": report.updated}.get(fate, report.added).append(record)
            if fate == "beside":
                message = _("“{name}” differs from the one that was here, so both are kept")
                report.warnings.append(place.say(message.format(name=record.name)))
            elif fate == "merged":
                message = _("{name}: merged with yours, which stay where both had the same name")
                report.warnings.append(place.say(message.format(name=record.name)))


def _import(operation: Operation, item: Item, place: Place, choice: Choice, report: Imported) -> Merge | None:
    existing = namesake(operation, item)
    if existing and choice.action == "merge" and isinstance(item, Sheet):
        return _merge(operation, existing, item, place, choice, report)
    if existing and choice.action in ("skip", "merge"):
        report.skipped.append(existing)
        return None
    if existing and choice.action == "both":
        item, existing = replace(item, uid="", name=unused_name(item.name, {existing.name})), None
    if isinstance(item, EncounterFile):
        if existing:
            operation.delete(existing.id)  # its history stays whole, in the bin
        record = operation.get(encounters.add_file(operation, item, place))
    else:
        report.warnings += (place.say(f"{item.name}: {rule}") for rule in broken_rules(item))
        record = existing or add_sheet(operation, item)
        if existing:
            write_sheet(operation, existing, _updated(existing, item, choice.keep, place))
        adopt(operation, record, item, merged=choice.action == "merge")
    (report.updated if existing else report.added).append(record)
    return None


def _merge(
    operation: Operation, record: Record, sheet: Sheet, place: Place, choice: Choice, report: Imported
) -> Merge:
    _require_same_rules(record, sheet, place)
    if unread := unread_keys(sheet):
        # A slip in an edited file, such as "gold": "lots", must not come in as a removal.
        strict = unread - unread_keys(sheet_of(record))
        Reading(system_of(sheet), strict=strict).read(type(sheet), encode(sheet), place)
    before = record.data
    merged = merge_sheet(
        operation, record, sheet, place.file, choice.answers, choice.prefer, choice.note_edits
    )
    report.merges.append(merged)
    (report.skipped if record.data == before else report.updated).append(record)
    return merged


def _require_same_rules(record: Record, sheet: Sheet, place: Place) -> None:
    if system_of(sheet).id != record.system:
        raise place.error(_("“{name}” has the same uid, under other rules").format(name=record.name))


def _updated(existing: Record, sheet: Sheet, keep: tuple[str, ...], place: Place) -> Sheet:
    """A player's file has no secrets in it, and must not wipe the master's."""
    _require_same_rules(existing, sheet, place)
    try:
        old = sheet_of(existing)
    except DamagedRecord:
        return sheet
    secrets = [key for key in sheet.secret_fields if key in keep or not getattr(sheet, key)]
    return replace(sheet, **{key: getattr(old, key) for key in keep if key in vars(old)}).with_secrets_of(
        old, secrets
    )
