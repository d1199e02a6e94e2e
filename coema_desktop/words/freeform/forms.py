"""What is on a freely typed sheet. The editor, the PDF and the fight screen all read this one description."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, cast

from coema_desktop.errors import UserError
from coema_desktop.i18n import _
from coema_desktop.rules.fields import LARGEST
from coema_desktop.rules.freeform.character import FreeformSheet, Gear
from coema_desktop.rules.registry import system_of
from coema_desktop.words.freeform.game import FreeformWords
from coema_desktop.words.game import words_of
from coema_desktop.words.numbers import number, signed

Row = dict[str, Any]
Choices = Sequence[tuple[Any, str]]


@dataclass(frozen=True)
class Field:
    key: str
    label: str
    # An `open` choice also takes a name of the user's own.
    kind: Literal["count", "signed", "decimal", "text", "choice", "open", "flag"] = "count"
    low: int = 0
    high: int = 9999
    choices: Choices = ()
    minor: bool = False  # on a line of its own, under the others
    hint: str = ""
    read: Callable[[str], Any] = str  # a text's value; raises `UserError`
    write: Callable[[Any], str] = str
    labelled: bool = False  # a choice that means nothing without its label
    wordy: bool = False  # a choice that needs as much room as a text

    def shown(self, value: Any) -> str:
        if self.kind in ("count", "decimal", "signed"):
            return signed(value) if self.kind == "signed" else number(value)
        if self.kind == "flag":
            return self.label if value else ""
        return dict(self.choices).get(value, value) if self.choices else self.write(value)


def score(key: str, label: str) -> Field:
    return Field(key, label, low=-99, high=999)


def bonus(key: str, label: str) -> Field:
    return Field(key, label, "signed", -999, 999)


def name_field(label: str = "") -> Field:
    return Field("name", label or _("Name"), "text")


def choices_of(names: Any, ids: Iterable[str] | None = None) -> Choices:
    return [(id, names(id)) for id in (names if ids is None else ids)]


@dataclass(frozen=True)
class Box:
    """One number of the sheet."""

    field: Field
    value: float
    put: Callable[[Any, Any], Any]  # from the sheet and the new value
    note: str = ""


def box(sheet: Any, field: Field, note: str = "") -> Box:
    return Box(field, getattr(sheet, field.key), lambda old, value: replace(old, **{field.key: value}), note)


def characteristic_box(sheet: Any, id: str, label: str) -> Box:
    def put(old: Any, value: int) -> Any:
        return replace(old, characteristics=old.characteristics | {id: value})

    return Box(score(id, label), sheet.characteristics.get(id, 0), put)


@dataclass(frozen=True)
class Total:
    """A number that follows from the others, and so cannot be typed."""

    label: str
    of: Callable[..., str]  # from the sheet and, in a listing, the row
    note: str = ""  # how it is worked out


@dataclass(frozen=True)
class Listing:
    """A list on the sheet. Its first field names each row."""

    title: str
    invitation: str
    fields: Sequence[Field]
    get: Callable[[Any], list[Row]]
    put: Callable[[Any, list[Row]], Any]
    fresh: Row
    wide: bool = False
    move: tuple[str, str] | None = (
        None  # a command's name, and the title of the listing that it moves a row to
    )
    totals: Sequence[Total] = ()

    def with_rows(self, sheet: Any, rows: list[Row]) -> Any:
        """Namesakes that came in a file may stay, but none is added."""
        first = self.fields[0]
        names = [first.shown(row[first.key]).strip() for row in rows]
        if not all(names):
            raise UserError(_("It needs a name"))
        before = Counter(first.shown(row[first.key]).casefold() for row in self.get(sheet))
        after = Counter(map(str.casefold, names))
        for name in names:
            if after[name.casefold()] > max(1, before[name.casefold()]):
                raise UserError(_("“{name}” is on the sheet already").format(name=name))
        return self.put(sheet, rows)

    def added(self, sheet: Any, row: Row | None = None) -> Any:
        """A fresh row takes a name that no other has."""
        rows, first = self.get(sheet), self.fields[0]
        taken, stem = {str(each[first.key]).casefold() for each in rows}, (row or self.fresh)[first.key]
        names = [stem, *(value for value, _text in first.choices)]
        names += [f"{stem} {n}" for n in range(2, len(rows) + 2)] if first.kind != "choice" else []
        name = next((name for name in names if name.casefold() not in taken), stem)
        return self.with_rows(sheet, [*rows, (row or self.fresh) | {first.key: name}])


def records(
    key: str, title: str, invitation: str, fields: Sequence[Field], fresh: Any, **more: Any
) -> Listing:
    """For a tuple of dataclasses like `fresh`."""
    return Listing(
        title,
        invitation,
        fields,
        lambda sheet: [dict(vars(each)) for each in getattr(sheet, key)],
        lambda sheet, rows: replace(sheet, **{key: tuple(type(fresh)(**row) for row in rows)}),
        dict(vars(fresh)),
        **more,
    )


def gold_box(sheet: FreeformSheet) -> Box:
    return box(sheet, Field("gold", _("Gold"), "decimal", high=LARGEST))


def equipment() -> Listing:
    fields = [name_field(_("Item")), Field("count", _("Count"))]
    return records("equipment", _("Equipment"), _("Add an item"), fields, Gear(name=_("Item")), wide=True)


@dataclass(frozen=True)
class SheetDescription:
    scores: Sequence[Box]  # the characteristics
    numbers: Sequence[Box]
    listings: Sequence[Listing]
    facts: Sequence[tuple[str, str]]  # what an opponent needs to know, each with its name
    reminders: Sequence[str] = field(default_factory=tuple)  # the rules in a few lines, for the printed sheet
    totals: Sequence[Total] = ()


def freeform_words(sheet: FreeformSheet) -> FreeformWords:
    return cast(FreeformWords, words_of(system_of(sheet).id))


def form_of(sheet: FreeformSheet) -> SheetDescription:
    return freeform_words(sheet).describe(sheet)


def new_sheet(system: str, name: str) -> FreeformSheet:
    return cast(FreeformWords, words_of(system)).new_sheet(name)
