"""What somebody typed or ticked in a fillable sheet, and the means to understand it in any game."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from coema_desktop.errors import UserError
from coema_desktop.i18n import LANGUAGES, _, speaking
from coema_desktop.rules.sheet import Sheet
from coema_desktop.words.numbers import parse_number

T = TypeVar("T")

NOTE, NEW_NOTE = "note", "new_note"
DIARY_WHEN, DIARY = "diary.when", "diary"
_TERM = r"[0-9]{1,9}(?:[.,][0-9]{1,3})?"


class Answer(NamedTuple):
    """One field. A check box holds a `bool`."""

    label: str
    printed: str | bool
    typed: str | bool


class Group(tuple[Answer, ...]):
    """The fields that have one key: the boxes of a track, or the lines of a text."""

    @property
    def changed(self) -> bool:
        return any(each.typed != each.printed for each in self)

    @property
    def text(self) -> str:
        return " ".join(each.typed for each in self if isinstance(each.typed, str) and each.typed)

    @property
    def ticked(self) -> int:
        """A track too long for boxes is a field for the number."""
        return whole(self.text) if self.text else sum(each.typed is True for each in self)


class Change(NamedTuple):
    """One thing that was written. `apply` raises `UserError` if it cannot be understood."""

    groups: Sequence[Group]
    apply: Callable[[Any], Sheet]


class Answers:
    """The fields of one sheet by their keys, each in the order of the page."""

    def __init__(self, groups: Mapping[str, Group], blank: bool) -> None:
        self._groups = groups
        self.blank = blank

    def __getitem__(self, key: str) -> Group:
        return self._groups.get(key, Group())

    def change(self, key: str, apply: Callable[[Any, Group], Sheet]) -> Iterator[Change]:
        if (group := self[key]).changed:
            yield Change([group], lambda sheet: apply(sheet, group))

    def new_rows(self, *keys: str) -> Iterator[list[Group]]:
        """Blank lines all have the same keys. Gives those that were written on, column by column."""
        count = len(self[keys[0]])
        for number in range(count):
            widths = ((self[key], len(self[key]) // count) for key in keys)
            row = [Group(group[number * width : (number + 1) * width]) for group, width in widths]
            if any(group.changed for group in row):
                yield row


def notes_change(sheet: Sheet, answers: Answers) -> Iterator[Change]:
    """A passage that was not touched stays as it is, however the page broke it into lines."""
    passages = [(old, answers[f"{NOTE}.{n}"]) for n, old in enumerate(sheet.notes.strip().splitlines())]
    lines = [
        group.text if group.changed else old for old, group in passages if group.text or not group.changed
    ]
    added = [group for (group,) in answers.new_rows(NEW_NOTE)]
    days = list(answers.new_rows(DIARY_WHEN, DIARY))
    lines += [group.text for group in added]
    lines += [": ".join(group.text for group in day if group.text) for day in days]
    edited = [group for _old, group in passages if group.changed]
    if touched := [*edited, *added, *(group for day in days for group in day)]:
        notes = "\n".join(lines)
        yield Change(touched, lambda sheet: replace(sheet, notes=notes))


def renamed(sheet: Sheet, group: Group) -> Sheet:
    if not group.text:
        raise UserError(_("It needs a name"))
    return replace(sheet, name=group.text)


def amount(text: str, before: float | None = None, units: str = "") -> float:
    """A number or a sum, such as “6 + 5”. With `before`, one that starts with a sign is added to that."""
    text = text.replace("−", "-").strip()
    found = re.fullmatch(rf"([-+]? ?{_TERM}(?: ?[-+] ?{_TERM})*) ?(?:{units})?\.?", text, re.IGNORECASE)
    if text and not found:
        raise UserError(_("It is not a number"))
    terms = re.findall(rf"[-+]?{_TERM}", found[1].replace(" ", "")) if found else []
    start = before if before is not None and text.startswith(("+", "-")) else 0
    return round(start + sum(map(parse_number, terms)), 3)


def whole(text: str, before: int | None = None) -> int:
    value = amount(text, before)
    if value != int(value) or re.search(r"[.,][0-9]{3}", text):
        raise UserError(_("It is not a whole number"))
    return int(value)


def in_every_language(say: Callable[[], T]) -> list[T]:
    said = []
    for language in LANGUAGES:
        with speaking(language):
            said.append(say())
    return said


def named(text: str, ids: Iterable[T], *names: Callable[[T], str]) -> T | None:
    """The thing that has this name, in any language and letter case."""
    ids, wanted = list(ids), text.casefold()
    tables = in_every_language(lambda: {name(id).casefold(): id for name in (str, *names) for id in ids})
    return next((table[wanted] for table in tables if wanted in table), None)


def one_line(text: str) -> str:
    return " ".join(text.split())
