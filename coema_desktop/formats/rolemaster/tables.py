"""Reads a table as far as it can, and says what is wrong with each row that it cannot."""

import re
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from coema_desktop.errors import UserError
from coema_desktop.formats.files import read_bytes
from coema_desktop.formats.place import Place
from coema_desktop.formats.rolemaster.effects import from_alternatives, read_effects
from coema_desktop.formats.rolemaster.grids import ARMOUR_COLUMNS, Line, bare, read_grid
from coema_desktop.formats.scalars import clean_text
from coema_desktop.i18n import _
from coema_desktop.rules.refusal import Forbidden
from coema_desktop.rules.rolemaster.tables import (
    HIGHEST_ROW,
    MISS,
    SEVERITIES,
    Cell,
    Critical,
    CriticalRow,
    CriticalTable,
    WeaponRow,
    WeaponTable,
)
from coema_desktop.words.speaker import Speaker

_LONGEST_CELL, _LONGEST_TYPE = 2000, 40
_UNMODIFIED = r"(?i)^UM\s*|\s*UM$"
_MOST_ALTERNATIVES = 9
_TYPE_WORDS = {
    "S": "slash|tagli",
    "K": "krush|crush|impatt|botta|contund|schiacc",
    "P": "punct|punta|perfor",
    "U": "unbalanc|sbilanc",
    "G": "grappl|presa",
    "T": "tiny|minusc",
    "H": "heat|calore",
    "C": "cold|freddo",
    "E": "electric|elettric",
    "I": "impact",
    "B": "brawl|rissa",
}


class Remark(NamedTuple):
    line: int  # 0 for the whole table
    text: str
    is_error: bool = False  # the row was left out

    def __str__(self) -> str:
        return (
            _("Row {line}: {message}").format(line=self.line, message=self.text) if self.line else self.text
        )


class TableFile(NamedTuple):
    table: WeaponTable | CriticalTable  # a critical's type is empty if the file does not tell it
    remarks: list[Remark]

    @property
    def errors(self) -> list[Remark]:
        return [remark for remark in self.remarks if remark.is_error]


def read_table(path: Path) -> TableFile:
    """Raises `UserError` only if it is no table at all."""
    place = Place(path.name)
    grid, remarks, rows = read_grid(read_bytes(path), place), list[Remark](), list[Any]()
    unmodified = list[Any]()
    for line in grid.lines:
        try:
            low, high = _span(line)
            if line.spare:
                raise UserError(
                    _("it has more cells than the header; a comma in a cell needs quotes around it")
                )
            row = (
                WeaponRow(low, high, " ".join(_cell(line, column) for column in ARMOUR_COLUMNS))
                if grid.is_weapon
                else CriticalRow(low, high, tuple(_critical(line, column, remarks) for column in SEVERITIES))
            )
            on_bare_die = grid.is_weapon and (line.unmodified or re.search(_UNMODIFIED, line.label))
            _fit_in(row, unmodified if on_bare_die else rows, line, remarks)
        except UserError as error:
            is_note = not any(map(bare, line.cells.values())) and not re.fullmatch(r"[\d\W]*", line.label)
            remarks.append(
                Remark(line.number, _("skipped, as a note") if is_note else str(error), not is_note)
            )
    if not rows and not any(remark.is_error for remark in remarks):
        raise place.error(_("the table has no rows"))
    rows.sort(key=lambda row: row.low, reverse=grid.is_weapon)
    remarks += _gaps(rows, HIGHEST_ROW if grid.is_weapon else 100)
    names = [*grid.names, clean_text(path.stem).replace("_", " ")]
    if grid.is_weapon:
        type = _type_named([grid.critical]) or grid.critical[:_LONGEST_TYPE]
        return TableFile(WeaponTable(names[0], tuple(rows), type, tuple(unmodified)), remarks)
    return TableFile(CriticalTable(names[0], _type_named(names), tuple(rows)), remarks)


def _type_named(names: list[str]) -> str:
    types = (
        t for name in names for t, words in _TYPE_WORDS.items() if re.search(f"{words}|^{t}$", name, re.I)
    )
    return next(types, "")


def _fit_in(row: Any, rows: list[Any], line: Line, remarks: list[Remark]) -> None:
    """Where its range runs into an earlier row's, it keeps the rest."""
    if row in rows:
        return
    low, high = row.low, row.high
    for each in sorted(rows, key=lambda each: each.low):
        if each.low <= low <= each.high:
            low = each.high + 1
        elif low < each.low <= high:
            high = each.low - 1
    clash = _("{range} is in an earlier row too").format(range=line.label)
    if low > high:
        raise UserError(clash)
    if (low, high) != (row.low, row.high):
        message = _("{range} runs into an earlier row, and is read as {rest}")
        remarks.append(Remark(line.number, message.format(range=line.label, rest=span_text(low, high))))
    rows.append(
        WeaponRow(low, high, row.cells) if isinstance(row, WeaponRow) else CriticalRow(low, high, row.results)
    )


def _span(line: Line) -> tuple[int, int]:
    label = re.sub(r"\s*(?:[-–—−÷]|\.\.+|\bto\b|\ba\b)\s*", "-", re.sub(_UNMODIFIED, "", line.label))
    if found := re.fullmatch(r"(?:<=?|≤|XX?-|-\d{1,6}-)\s*(\d{1,3})", label, re.IGNORECASE):
        return 1, int(found[1]) - bool(re.match(r"<[^=]", label))
    if found := re.fullmatch(r"(\d{1,3})(?:-(\d{1,6})|\+)?\+?", label):
        ends = [100 if end == "00" else int(end) for end in (found[1], found[2] or found[1])]
        return min(ends), max(ends)
    if re.search(r"\d[-/.]\d+[-/.]\d|\d-[^\W\d]{3}|[^\W\d]{3}-\d|\d/\d", label):
        message = _(
            "“{range}” looks like a range that a spreadsheet took for a date: format that column as text"
        )
    else:
        message = _("“{range}” is not a result such as 87, or a range such as 148-150")
    raise UserError(message.format(range=line.label[:30]))


def _given(line: Line, column: str) -> Any:
    if column not in line.cells:
        raise UserError(_("column {column} is missing").format(column=column))
    return line.cells[column]


def _in_column(column: str, message: object) -> str:
    return _("column {column}: {message}").format(column=column, message=message)


def _cell(line: Line, column: str) -> str:
    text = bare(_given(line, column))
    try:
        return MISS if text.upper() in ("", "F") else str(Cell.read(text))  # the weapon knows its own fumbles
    except Forbidden as refusal:
        raise UserError(_in_column(column, Speaker().refusal(refusal))) from None


def _critical(line: Line, column: str, remarks: list[Remark]) -> Critical:
    def warn(message: str) -> None:
        remarks.append(Remark(line.number, _in_column(column, message)))

    if column not in line.cells and "LOWER" in line.cells:
        warn(_("it is missing, and has no effect"))
        return Critical()
    given = _given(line, column)
    parts = {key.strip().casefold(): value for key, value in given.items()} if isinstance(given, dict) else {}
    said, metadata = parts.get("text") if isinstance(given, dict) else given, parts.get("metadata")
    text = said if isinstance(said, str) else bare(said)
    if len(text) > _LONGEST_CELL:
        raise UserError(_in_column(column, _("the text is too long")))
    entries = [
        each for each in (metadata if isinstance(metadata, list) else [metadata]) if isinstance(each, dict)
    ]
    if len(entries) > _MOST_ALTERNATIVES:
        raise UserError(_in_column(column, _("it has too many alternatives")))
    if not entries:
        critical, doubtful = read_effects(text)
        if doubtful:
            warn(_("“{text}” may hold an effect that was not understood").format(text=critical.text[-60:]))
        return critical
    try:
        critical, unknown = from_alternatives(text, entries)
    except UserError as error:
        raise UserError(_in_column(column, error)) from None
    if unknown:
        warn(_("unknown effects are left out: {keys}").format(keys=clean_text(", ".join(unknown))[:60]))
    return critical


def _gaps(rows: list[Any], highest: int) -> list[Remark]:
    spans = [*sorted((row.low, row.high) for row in rows), (highest + 1, 0)]
    gaps = [(below[1] + 1, above[0] - 1) for below, above in pairwise(spans) if above[0] > below[1] + 1]
    listed = ", ".join(span_text(*gap) for gap in gaps)
    return (
        [Remark(0, _("No row has {results}: the nearest row below is used").format(results=listed))]
        if gaps
        else []
    )


def span_text(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"
