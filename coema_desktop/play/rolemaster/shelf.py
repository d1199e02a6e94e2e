"""The tables that the owner has imported. They are one record of the library."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from coema_desktop.errors import UserError
from coema_desktop.formats.codec import Reading, encode
from coema_desktop.formats.place import Place
from coema_desktop.i18n import N_, _
from coema_desktop.play.desk import Desk
from coema_desktop.play.operation import DamagedRecord, Operation, document_of
from coema_desktop.play.record_type import RecordType
from coema_desktop.rules.rolemaster.character import Weapon
from coema_desktop.rules.rolemaster.system import ROLEMASTER
from coema_desktop.rules.rolemaster.tables import (
    CRITICAL_TYPES,
    PRACTICE,
    CriticalTable,
    Tables,
    WeaponTable,
    table_key,
)
from coema_desktop.storage.tables import Record
from coema_desktop.words.rolemaster.practice import practice_tables

TABLES = "tables"  # the type, and the uid, of that record
Table = WeaponTable | CriticalTable


def own_tables(desk: Desk) -> Tables:
    with desk.reading() as operation:
        return _stored(operation)


def all_tables(desk: Desk) -> Tables:
    """A damaged record must not stop a fight, in which cells can always be typed."""
    try:
        return own_tables(desk) | practice_tables()
    except UserError:
        return practice_tables()


def add(desk: Desk, table: Table, *more: Table) -> None:
    """Each takes the place of a weapon's table of the same name, or of a critical table of the same type."""
    tables = table, *more
    if not all(map(is_well_named, tables)):
        raise UserError(_("Give the table another name"))
    label = _("Import “{name}”").format(name=table.name) if not more else _("Import tables")
    weapons = tuple(each for each in tables if isinstance(each, WeaponTable))
    criticals = tuple(each for each in tables if isinstance(each, CriticalTable))
    _change(desk, label, lambda own: own | Tables(weapons, criticals))


def is_well_named(table: Table) -> bool:
    return table_key(table.name) not in ("", PRACTICE)


def slot_of(table: Table) -> tuple[bool, str]:
    """The library has one table for each."""
    return (True, table_key(table.name)) if isinstance(table, WeaponTable) else (False, table.type.upper())


def by_slot(tables: Tables) -> dict[tuple[bool, str], Table]:
    """Those whose place an import can take, so not the practice tables."""
    both = list[Table]((*tables.weapons, *tables.criticals))
    return {slot_of(table): table for table in both if table.name != PRACTICE}


def remove(desk: Desk, table: Table) -> None:
    def without(tables: Tables) -> Tables:
        weapons, criticals = tables.weapons, tables.criticals
        return Tables(tuple(t for t in weapons if t != table), tuple(t for t in criticals if t != table))

    _change(desk, _("Delete “{name}”").format(name=table.name), without)


def critical_types(tables: Tables) -> list[str]:
    """The three usual ones, and any other that has a table."""
    return list(dict.fromkeys((*CRITICAL_TYPES[:3], *(table.type for table in tables.criticals))))


def lacking(fight_has: Tables, library: Tables, weapon: Weapon, *more_types: str) -> Tables | None:
    """What an attack with this weapon has to bring into the fight. A typed cell may call for any type."""
    own = library.of_weapon(weapon)
    table = own or fight_has.of_weapon(weapon)
    types = sorted(table.types_for(weapon)) if table else [*CRITICAL_TYPES, weapon.critical]
    wanted = (library.of_critical(type, weapon) for type in dict.fromkeys((*types, *more_types)))
    needed = Tables(criticals=tuple(t for t in wanted if t and t not in fight_has.criticals))
    if own and own not in fight_has.weapons:
        needed = replace(needed, weapons=(own,))
    return needed if needed != Tables() else None


def _change(desk: Desk, label: str, change: Callable[[Tables], Tables]) -> None:
    with desk.operation(label) as operation:
        tables = Reading(ROLEMASTER).read(Tables, encode(change(_stored(operation))))
        record = operation.find(TABLES, TABLES) or operation.add(TABLES, TABLES, ROLEMASTER.id)
        operation.write(record, _("Rolemaster tables"), encode(tables))


def _stored(operation: Operation) -> Tables:
    record = operation.find(TABLES, TABLES)
    return _read(record.name, record.data) if record else Tables()


@lru_cache(1)
def _read(name: str, data: str) -> Tables:
    try:
        return Reading(ROLEMASTER, stored=True).read(
            Tables, document_of(Record(uid=TABLES, type=TABLES, name=name, data=data)), Place(name)
        )
    except UserError as error:
        raise DamagedRecord(name, error) from error


def tables_of(record: Record) -> Tables:
    return Reading(ROLEMASTER, stored=True).read(Tables, document_of(record))


def _fold_in(operation: Operation, theirs: Record, mine: Record) -> None:
    """Where both have a table of one name, the one that is here stays."""
    own = tables_of(mine)
    operation.write(mine, mine.name, encode(own | tables_of(theirs) | own))


RECORD_TYPE = RecordType(TABLES, N_("Tables"), lambda _operation, record: tables_of(record), fold_in=_fold_in)
