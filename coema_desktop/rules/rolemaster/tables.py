"""Weapon and critical tables, as their owner brings them."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from coema_desktop.rules.fields import Count
from coema_desktop.rules.fight import Options
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.rolemaster.character import Weapon

HIGHEST_ROW = 150
SEVERITIES = "ABCDE"
BEYOND_E = "FGHIJ"
# Slash, krush, puncture; and the game's unbalance, grapple, tiny, heat, cold, electricity, impact, brawling.
CRITICAL_TYPES = "SKPUGTHCEIB"
PRACTICE = "practice"  # the name of our invented tables
MISS = "-"

_CELL = re.compile(rf"([0-9]{{1,4}})(?:([{SEVERITIES}{BEYOND_E}])([{CRITICAL_TYPES}])?)?")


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

    @property
    def column(self) -> str:
        """Of the critical table, which ends at E."""
        return min(self.severity, SEVERITIES[-1])

    def __str__(self) -> str:
        return MISS if self.hits is None else f"{self.hits}{self.severity}{self.type}"


@dataclass(frozen=True, kw_only=True)
class Effects:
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
    bonus: int = 0  # the attacker's, who may also be put at a disadvantage
    bonus_rounds: Count = 0  # with none, one
    down: bool = False
    dead: bool = False
    dies_in: Count = 0  # rounds, which the victim spends down


@dataclass(frozen=True, kw_only=True)
class Critical(Effects):
    alternatives: tuple[Effects, ...] = ()  # for the master to choose among; the text of each says when

    def taking(self, alternative: Effects) -> "Critical":
        text = f"{self.text} ({alternative.text})" if alternative.text else self.text
        return replace(Critical(**vars(alternative)), text=text.strip())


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
    type: str = ""  # of the criticals whose cells name none
    unmodified: tuple[WeaponRow, ...] = ()  # read on the bare die, before any other

    @cached_property
    def types(self) -> frozenset[str]:
        """Those that its criticals name, with an empty one if some name none."""
        texts = {text for row in (*self.rows, *self.unmodified) for text in row.cells.split()}
        return frozenset(cell.type for cell in map(Cell.read, texts) if cell.severity)

    def usual_type(self, weapon: Weapon) -> str:
        """Its own, the weapon's, or the only one that its other cells name."""
        named = self.types - {""}
        return self.type or weapon.critical or (min(named) if len(named) == 1 else "")

    def types_for(self, weapon: Weapon) -> set[str]:
        return {type or self.usual_type(weapon) for type in self.types}

    def cell(self, total: int, armour_type: int, face: int = 0) -> Cell:
        row = next((row for row in self.unmodified if row.low <= face <= row.high), None)
        row = row or _row_for(self.rows, total)
        cells = row.cells.split() if row else []
        return Cell.read(cells[armour_type - 1] if armour_type <= len(cells) else MISS)


@dataclass(frozen=True)
class CriticalTable:
    name: str
    type: str  # one of the letters, or else a name by which a weapon or the master calls for it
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
        wanted = (type.upper(), weapon.table == PRACTICE)
        return next((t for t in self.criticals if (t.type.upper(), t.name == PRACTICE) == wanted), None)

    def __or__(self, newer: "Tables") -> "Tables":
        weapons = {table_key(t.name): t for t in (*self.weapons, *newer.weapons)}
        criticals = {(t.type.upper(), t.name == PRACTICE): t for t in (*self.criticals, *newer.criticals)}
        return Tables(tuple(weapons.values()), tuple(criticals.values()))


@dataclass(frozen=True, kw_only=True)
class RolemasterOptions(Options):
    tables: Tables = field(default_factory=Tables)  # those that the fight has used, so that it stands alone
