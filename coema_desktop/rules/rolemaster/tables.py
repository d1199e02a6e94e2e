"""Weapon and critical tables, as their owner brings them."""

import re
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from coema_desktop.rules.fields import Count
from coema_desktop.rules.fight import Options
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.rolemaster.character import Weapon

HIGHEST_ROW = 150
SEVERITIES = "ABCDE"
CRITICAL_TYPES = "SKPUGT"  # slash, krush, puncture; and the game's unbalance, grapple and tiny
PRACTICE = "practice"  # the name of our invented tables
MISS = "-"

_CELL = re.compile(rf"([0-9]{{1,4}})(?:([{SEVERITIES}])([{CRITICAL_TYPES}]))?")


class Cell(NamedTuple):
    hits: int | None  # None for a miss
    severity: str = ""
    type: str = ""

    @classmethod
    def read(cls, text: str) -> "Cell":
        bare = "".join(text.upper().split())
        if bare and not bare.strip("-–—−"):
            return cls(None)
        if not (found := _CELL.fullmatch(bare)):
            raise Forbidden("“{cell}” is not a cell: write “-”, “7” or “12BS”", cell=text[:20])
        return cls(int(found[1]), found[2] or "", found[3] or "")

    def __str__(self) -> str:
        return MISS if self.hits is None else f"{self.hits}{self.severity}{self.type}"


@dataclass(frozen=True, kw_only=True)
class Critical:
    """What a critical does. Penalties are positive."""

    text: str = ""
    hits: Count = 0
    stunned: Count = 0
    no_parry: Count = 0
    must_parry: Count = 0
    parry_penalty: Count = 0
    bleeding: Count = 0
    penalty: Count = 0
    penalty_rounds: Count = 0  # with none, until healed
    bonus: Count = 0
    bonus_rounds: Count = 0  # with none, one


class WeaponRow(NamedTuple):
    low: int
    high: int
    cells: str  # for armour types 1 to 20, between spaces


@dataclass(frozen=True)
class CriticalRow:
    low: int
    high: int
    results: tuple[Critical, ...]  # for severities A to E


def _row_for(rows: tuple[Any, ...], total: int) -> Any:
    """In a gap, or above the last row, it is the nearest one below."""
    return max((row for row in rows if row.low <= total), key=lambda row: row.low, default=None)


@dataclass(frozen=True)
class WeaponTable:
    name: str
    rows: tuple[WeaponRow, ...]

    def cell(self, total: int, armour_type: int) -> Cell:
        row = _row_for(self.rows, total)
        cells = row.cells.split() if row else []
        return Cell.read(cells[armour_type - 1] if armour_type <= len(cells) else MISS)


@dataclass(frozen=True)
class CriticalTable:
    name: str
    type: str
    rows: tuple[CriticalRow, ...]

    def result(self, face: int, severity: str) -> Critical:
        row, column = _row_for(self.rows, face), SEVERITIES.index(severity)
        found: Critical = row.results[column] if row and column < len(row.results) else Critical()
        return found


def table_key(name: str) -> str:
    """“Two-handed sword” finds the table of the file two_handed_sword.json."""
    return re.sub(r"[\W_]+", "", name.casefold())


@dataclass(frozen=True)
class Tables:
    weapons: tuple[WeaponTable, ...] = ()
    criticals: tuple[CriticalTable, ...] = ()

    def of_weapon(self, weapon: Weapon) -> WeaponTable | None:
        names = map(table_key, filter(None, (weapon.table,) if weapon.table else (weapon.name, weapon.code)))
        return next((t for name in names for t in self.weapons if table_key(t.name) == name), None)

    def of_critical(self, type: str, weapon: Weapon) -> CriticalTable | None:
        """Invented results never mix with real ones."""
        wanted = (type, weapon.table == PRACTICE)
        return next((t for t in self.criticals if (t.type.upper(), t.name == PRACTICE) == wanted), None)

    def __or__(self, newer: "Tables") -> "Tables":
        weapons = {table_key(t.name): t for t in (*self.weapons, *newer.weapons)}
        criticals = {(t.type, t.name == PRACTICE): t for t in (*self.criticals, *newer.criticals)}
        return Tables(tuple(weapons.values()), tuple(criticals.values()))


@dataclass(frozen=True, kw_only=True)
class RolemasterOptions(Options):
    tables: Tables = field(default_factory=Tables)  # those that the fight has used, so that it stands alone
