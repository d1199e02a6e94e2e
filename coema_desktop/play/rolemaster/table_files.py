"""Table files, named one by one or by their folder, on their way into the library."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from coema_desktop.errors import UserError
from coema_desktop.formats.files import read_bytes
from coema_desktop.formats.place import Place
from coema_desktop.formats.rolemaster.grids import is_table
from coema_desktop.formats.rolemaster.tables import Remark, TableFile, read_table
from coema_desktop.formats.scalars import clean_text
from coema_desktop.i18n import _
from coema_desktop.play.desk import Desk
from coema_desktop.play.game import Taken
from coema_desktop.play.rolemaster import shelf
from coema_desktop.rules.rolemaster.tables import CriticalTable

SHEET_SUFFIXES = (".csv", ".tsv")
SUFFIXES = (*SHEET_SUFFIXES, ".txt", ".json")
MOST_FILES = 2000  # of any kind, in a folder and those inside it


class Batch(NamedTuple):
    files: list[tuple[str, TableFile]]
    faults: list[str]  # of the files that were named, and are no table
    passed_over: list[str]  # the same, of those that merely lay in a folder


def is_table_file(path: Path) -> bool:
    if path.is_dir() or path.suffix.casefold() in SHEET_SUFFIXES:
        return True
    try:
        return path.suffix.casefold() == ".json" and is_table(read_bytes(path))
    except UserError:
        return False  # the ordinary import says why


def read_batch(paths: Iterable[Path]) -> Batch:
    batch, taken = Batch([], [], []), set[object]()
    for path in paths:
        found, before = _within(path) if path.is_dir() else [path], len(batch.files)
        for each in found:
            try:
                file = _placed(read_table(each), each, taken)
            except UserError as error:
                (batch.faults if each is path else batch.passed_over).append(str(error))
                continue
            taken.add(shelf.slot_of(file.table))
            batch.files.append((each.name, file))
        if path.is_dir() and len(batch.files) == before:
            batch.faults.append(Place(str(path)).say(_("this folder has no Rolemaster table")))
    return batch


def _within(folder: Path) -> list[Path]:
    everything = list(islice(folder.rglob("*"), MOST_FILES + 1))
    if len(everything) > MOST_FILES:
        raise Place(str(folder)).error(_("more than the limit of 2,000 files: choose the tables’ own folder"))
    shown = (
        path for path in everything if not any(part[0] == "." for part in path.relative_to(folder).parts)
    )
    return sorted(path for path in shown if path.suffix.casefold() in SUFFIXES and path.is_file())


def _placed(file: TableFile, path: Path, taken: set[object]) -> TableFile:
    """It goes by its file's name if it tells no type, or if another of the batch would lose its place."""
    table, stem = file.table, clean_text(path.stem).replace("_", " ")
    untyped = isinstance(table, CriticalTable) and not table.type
    if not untyped and shelf.slot_of(table) not in taken:
        return file
    if isinstance(table, CriticalTable):
        table = replace(table, name=stem, type=stem)
        told = _("Kept as the type “{name}”, which a weapon’s sheet or the master can call for")
    else:
        table, told = replace(table, name=stem), _("Another file has its name, so it is called “{name}”")
    if shelf.slot_of(table) in taken:
        told = _("It takes the place of “{name}”.")
    return TableFile(table, [*file.remarks, Remark(0, told.format(name=stem))])


def is_sound(file: TableFile, leave_out: bool = False) -> bool:
    return bool(file.table.rows) and shelf.is_well_named(file.table) and (leave_out or not file.errors)


def import_tables(desk: Desk, paths: Iterable[Path], update: bool, leave_out: bool) -> Taken:
    """A table with a row in error is refused, unless such rows are to be left out. The others go on."""
    batch, here, new = read_batch(paths), shelf.by_slot(shelf.own_tables(desk)), []
    taken = Taken(
        [], [_("{message}; skipped").format(message=each) for each in batch.passed_over], batch.faults
    )
    for name, file in batch.files:
        sound, twin = is_sound(file, leave_out), here.get(shelf.slot_of(file.table))
        for remark in file.remarks:
            (taken.errors if remark.is_error and not sound else taken.warnings).append(f"{name}: {remark}")
        if not sound:
            reason = (
                _("not imported: mend its rows, or use --leave-out-bad-rows")
                if file.errors
                else _("Give the table another name")
            )
            taken.errors.append(f"{name}: {reason}")
        elif twin and (twin == file.table or not update):
            told = _("Skipped the table {name}: “{twin}” is in the library; --update replaces it")
            taken.told.append(told.format(name=file.table.name, twin=twin.name))
        else:
            new.append(file.table)
            taken.told.append(_("Imported the table {name}").format(name=file.table.name))
    if new:
        shelf.add(desk, *new)
    return taken
