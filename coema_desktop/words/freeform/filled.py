"""What was typed into a freely typed sheet's PDF, as changes to the sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.rules.freeform.character import FreeformSheet
from coema_desktop.words import filled
from coema_desktop.words.filled import Answers, Change, Group
from coema_desktop.words.freeform.forms import Box, Field, Listing, Row, form_of

_NO = ("", "no", "n", "0", "-", "–", "false")


def changes(sheet: FreeformSheet, answers: Answers) -> Iterator[Change]:
    form = form_of(sheet)
    yield from answers.change("name", filled.renamed)
    if answers.blank:
        for key, value in (("hp", sheet.hp), *((box.field.key, box.value) for box in form.scores)):
            if not answers[f"box.{key}"].text:
                yield Change([answers[f"box.{key}"]], partial(_left_empty, value))
    yield from answers.change("box.hp", lambda old, typed: replace(old, hp=filled.whole(typed.text, old.hp)))
    yield from answers.change("lost", lambda old, typed: replace(old, lost=min(old.hp, typed.ticked)))
    for box in (*form.scores, *form.numbers):
        yield from answers.change(f"box.{box.field.key}", partial(_put_box, box))
    spoken = filled.in_every_language(lambda: form_of(sheet).listings)
    for number, listing in enumerate(form.listings):
        choices = {
            field.key: [pair for each in spoken for pair in each[number].fields[place].choices]
            for place, field in enumerate(listing.fields)
        }
        fields = [replace(field, choices=choices[field.key]) for field in listing.fields]
        for place, row in enumerate(listing.get(sheet)):
            cells = [answers[f"list.{number}.{place}.{field.key}"] for field in fields]
            if any(cell.changed for cell in cells):
                yield Change(cells, partial(_edit_row, listing, fields, cells, row))
        for cells in answers.new_rows(*(f"list.{number}.new.{field.key}" for field in fields)):
            yield Change(cells, partial(_add_row, listing, fields, cells))
    yield from filled.notes_change(sheet, answers)


def _left_empty(value: float, sheet: FreeformSheet) -> FreeformSheet:
    raise UserError(_("It is empty, so {value} is used").format(value=value))


def _put_box(box: Box, sheet: FreeformSheet, typed: Group) -> Any:
    return box.put(sheet, _value(box.field, typed.text, box.value))


def _edit_row(
    listing: Listing, fields: Sequence[Field], cells: Sequence[Group], old: Row, sheet: FreeformSheet
) -> Any:
    """A row whose name was rubbed out is removed."""
    rows = listing.get(sheet)
    place = rows.index(old) if old in rows else None
    if place is None:
        raise UserError(_("Another change has altered this row"))
    if not cells[0].text:
        return listing.with_rows(sheet, rows[:place] + rows[place + 1 :])
    typed = zip(fields, cells, strict=True)
    rows[place] = old | {f.key: _value(f, cell.text, old[f.key]) for f, cell in typed if cell.changed}
    return listing.with_rows(sheet, rows)


def _add_row(listing: Listing, fields: Sequence[Field], cells: Sequence[Group], sheet: FreeformSheet) -> Any:
    if not cells[0].text:
        raise UserError(_("It needs a name"))
    row = dict(listing.fresh)
    for field, cell in zip(fields, cells, strict=True):
        # An empty column is 0, but there is one of a thing, and a choice has its usual value.
        if cell.text or (cell and not (field.kind == "choice" or field.key == "count")):
            row[field.key] = _value(field, cell.text, 0)
    return listing.with_rows(sheet, [*listing.get(sheet), row])


def _value(field: Field, text: str, before: Any) -> Any:
    if field.kind == "flag":
        return text.casefold() not in _NO
    if field.kind == "text":
        return field.read(text)
    if field.kind in ("choice", "open"):
        for value, name in field.choices:
            if text.casefold() in (str(value).casefold(), name.casefold()):
                return value
        if field.kind == "open":
            return text
        raise UserError(_("“{name}” is not one of the choices").format(name=text[:60]))
    start = before if field.low >= 0 else None
    value = filled.amount(text, start) if field.kind == "decimal" else filled.whole(text, start)
    if not field.low <= value <= field.high:
        raise UserError(_("It must be from {low} to {high}").format(low=field.low, high=field.high))
    return value
