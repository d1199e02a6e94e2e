"""How two versions of a sheet differ, in words."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from itertools import zip_longest
from typing import Any, NamedTuple

from coema_desktop.formats.codec import encode
from coema_desktop.i18n import N_, _
from coema_desktop.play.remainder import beyond
from coema_desktop.rules.belonging import Belonging, name_in
from coema_desktop.rules.registry import system_of
from coema_desktop.rules.sheet import Sheet
from coema_desktop.words.fields import field_name
from coema_desktop.words.game import Namer, words_of
from coema_desktop.words.naming import Names
from coema_desktop.words.numbers import number

NOTHING = "—"
_KINDS = Names(pc=N_("Player character"), npc=N_("Non-player character"))


class Difference(NamedTuple):
    field: str  # of the sheet
    what: str
    old: str
    new: str


def namers_of(sheet: Sheet) -> dict[str, Namer]:
    return {**words_of(system_of(sheet).id).values, "kind": _KINDS}


def differences(old: Sheet, new: Sheet) -> list[Difference]:
    namers = namers_of(old)
    return [
        Difference(each.name, *found)
        for each in fields(old)
        for found in _compare(
            namers, each.name, field_name(each.name), getattr(old, each.name), getattr(new, each.name)
        )
    ]


def _compare(
    namers: Mapping[str, Namer], key: str, what: str, old: Any, new: Any
) -> Iterator[tuple[str, str, str]]:
    if old == new:
        return
    if is_dataclass(old) and is_dataclass(new):
        for name in (each.name for each in fields(old)):
            yield from _compare(
                namers, name, f"{what} · {field_name(name)}", getattr(old, name), getattr(new, name)
            )
    elif isinstance(old, dict) and isinstance(new, dict):
        for id in old | new:
            yield from _compare(namers, key, f"{what} · {shown(namers, key, id)}", old.get(id), new.get(id))
    elif key in ("portrait", "history"):
        yield what, _tally(old), _tally(new) if _tally(new) != _tally(old) else _("changed")
    else:
        if isinstance(old, tuple) and isinstance(new, tuple) and (rest := _unshared(old, new)) != ((), ()):
            old, new = rest
        before, after = _from_the_change(shown(namers, key, old), shown(namers, key, new))
        yield what, before, after if after != before else _("{thing} (changed)").format(thing=after)


def _from_the_change(old: str, new: str) -> tuple[str, str]:
    """Long notes usually differ at their end."""
    start = next((n for n, (a, b) in enumerate(zip_longest(old, new)) if a != b), 0) - 8
    return (f"…{old[start:]}", f"…{new[start:]}") if start > 12 else (old, new)


def _unshared(old: tuple[Any, ...], new: tuple[Any, ...]) -> tuple[tuple[Any, ...], tuple[Any, ...]]:
    return beyond(old, new, repr), beyond(new, old, repr)


def _tally(value: Any) -> str:
    return shown({}, "", len(value) if isinstance(value, tuple) else bool(value))


def shown(namers: Mapping[str, Namer], key: str, value: Any) -> str:
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    if isinstance(value, int | float):
        return number(value)
    if not value:
        return NOTHING
    if isinstance(value, str):
        return namers.get(key, str)(value)
    if isinstance(value, tuple | list):
        return ", ".join(shown(namers, key, item) for item in value)
    if isinstance(value, Belonging):
        return name_in(value.id)
    parts = encode(value)
    name = str(parts.get("name") or parts.get("among") or ", ".join(map(str, parts.values())) or "…")
    if "score" in parts:
        return f"{name} {number(parts['score'])}"
    return f"{name} × {parts['count']}" if "count" in parts else name
