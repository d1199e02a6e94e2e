"""Either kind of file as lines of cells under a header, whatever a spreadsheet has put around them."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from coema_desktop.formats import json_text
from coema_desktop.formats.place import Place
from coema_desktop.formats.scalars import clean_text
from coema_desktop.i18n import _
from coema_desktop.rules.rolemaster.character import ARMOUR_TYPES
from coema_desktop.rules.rolemaster.tables import SEVERITIES

ARMOUR_COLUMNS = tuple(str(n + 1) for n in range(ARMOUR_TYPES))
MOST_LINES = 2000
# What a spreadsheet calls its first column, which is no name for the table.
_GENERIC = re.compile("|name|nome|result|risultato|roll|tiro|range|row|riga|at|ta|d100")


class Line(NamedTuple):
    number: int
    label: str
    cells: dict[str, Any]  # by column
    spare: str = ""  # whatever lies under no column
    unmodified: bool = False  # it is read on the bare die


class Grid(NamedTuple):
    names: list[str]  # what the file calls itself, the likeliest first
    is_weapon: bool
    lines: list[Line]
    critical: str = ""  # the type that a weapon's table gives to its criticals


def is_table(data: bytes) -> bool:
    """Among JSON files: only a table's rows have these keys, and only our own files have a format."""
    text = data.replace(b"\x00", b"").lower()
    if re.search(rb'"format"\s*:\s*"coema|"characteristics"|"combatants"', text):
        return False
    return bool(re.search(rb'"(?:rows|result|lower)"\s*:', text)) and not text.startswith((b"%pdf", b"pk"))


def read_grid(data: bytes, place: Place) -> Grid:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")):
        raise place.error(_("this is a workbook or a document: save the table as CSV"))
    text = json_text.decode_text(data, place).replace("\x00", "").rstrip("\x1a")
    grid = (
        _from_json(json_text.parse_foreign(data, place), place) if _is_json(text) else _from_csv(text, place)
    )
    if len(grid.lines) > MOST_LINES:
        raise place.error(_("more than the limit of {most} rows").format(most=MOST_LINES))
    return grid


def bare(cell: Any) -> str:
    """Without the dress that a spreadsheet gives it: ="148-150", '87, 12.0."""
    if isinstance(cell, dict | list):
        return "[…]" if cell else ""
    text = " ".join(clean_text("" if cell is None else str(cell)).replace("\u200b", "").split())
    return re.sub(r"^(\d+)[.,]0+$", r"\1", re.sub(r"""^="(.*)"$|^'""", r"\1", text))


def _is_json(text: str) -> bool:
    return bool(re.match(r"\s*(?:(?://.*|/\*.*?\*/)\s*)*(?:\{|\[\s*[{\]])", text))


def _column(head: Any) -> str:
    return re.sub(r"^(?:AT|TA)?\s*0*", "", bare(head).upper())


def _header_among(columns: list[str]) -> tuple[str, ...]:
    """A weapon's columns, a critical's, or none. A few may be missing, which is reported later."""
    for header, may_lack in ((ARMOUR_COLUMNS, 3), (tuple(SEVERITIES), 1)):
        if len(set(header) - set(columns)) <= may_lack:
            return header
    return ()


def _from_json(document: Any, place: Place) -> Grid:
    head = (
        {key.strip().casefold(): value for key, value in document.items()}
        if isinstance(document, dict)
        else {}
    )
    rows = head.get("rows", document)
    if not isinstance(rows, list):
        raise place.missing("rows")
    lines, listed = [], head.get("um")
    unmodified = {bare(label) for label in listed} if isinstance(listed, list) else set()
    for number, row in enumerate(rows[: MOST_LINES + 1], 1):
        cells = {_column(key): value for key, value in row.items()} if isinstance(row, dict) else {}
        label = "-".join(filter(None, (bare(cells.get(key)) for key in ("RESULT", "LOWER", "UPPER"))))
        if row:
            lines.append(Line(number, label, cells, unmodified=label in unmodified))
    columns = [column for line in lines for column in line.cells]
    header = _header_among(columns)
    of_large_creatures = {"LOWER", "A"} <= set(columns)  # their criticals have only two columns
    if not (header or of_large_creatures):
        raise place.error(_("its rows have neither the armour types 1 to 20 nor the severities A to E"))
    names = [bare(head[key]) for key in ("name", "type") if isinstance(head.get(key), str)]
    usual = head.get("critical_severity")
    critical = bare(usual.get("default") if isinstance(usual, dict) else head.get("critical"))
    return Grid(list(filter(None, names)), header == ARMOUR_COLUMNS, lines, critical)


def _from_csv(text: str, place: Place) -> Grid:
    for delimiter in ",;\t|":
        records, titles = _records(text, delimiter, place), list[str]()
        for _number, record in records:
            columns = [_column(cell) for cell in record]
            if header := _header_among(columns):
                first = next(n for n, column in enumerate(columns) if column in header)
                if twice := next((column for column in header if columns.count(column) > 1), None):
                    raise place.error(_("the header has column {column} twice").format(column=twice))
                titles.insert(0, bare(record[first - 1]) if first else "")
                names = [title for title in titles if not _GENERIC.fullmatch(title.casefold())]
                lines = list(_lines(records, columns, max(0, first - 1)))
                return Grid(names, header == ARMOUR_COLUMNS, lines)
            if len(titles) > 50:
                break
            titles += [title for cell in record if (title := bare(cell)) and not title.startswith("sep=")][:1]
    raise place.error(_("no header was found: a weapon needs “name,20,19,…,1”, a critical “name,A,B,C,D,E”"))


def _records(text: str, delimiter: str, place: Place) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        for number, record in enumerate(reader, 1):
            if any(map(str.strip, record)):
                yield number, record
    except csv.Error:
        message = _("line {line}: these quotes are never closed")
        raise place.error(message.format(line=reader.line_num)) from None


def _lines(records: Iterator[tuple[int, list[str]]], columns: list[str], label: int) -> Iterator[Line]:
    """`label` is the place of the column that holds each row's range."""
    heads = columns[label + 1 :]
    for number, record in islice(records, MOST_LINES + 2):
        cells, spare = record[label + 1 : len(columns)], "".join(record[len(columns) :]).strip()
        if [_column(cell) for cell in cells] != heads:  # the header may be repeated
            span = bare("".join(record[label : label + 1]))
            yield Line(number, span, dict(zip(heads, cells, strict=False)), spare)
