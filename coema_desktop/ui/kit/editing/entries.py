"""Ways to read one value of a sheet, and to make the sheet that has another in its place."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple


class Entry(NamedTuple):
    get: Callable[[Any], Any]
    put: Callable[[Any, Any], Any]


def at(*path: str | int) -> Entry:
    """Through attributes, keys and positions. With no path, the thing itself."""

    def step(owner: Any, key: str | int) -> Any:
        return owner[key] if isinstance(owner, dict) or isinstance(key, int) else getattr(owner, key)

    def get(owner: Any) -> Any:
        for key in path:
            owner = step(owner, key)
        return owner

    def put(owner: Any, value: Any) -> Any:
        if not path:
            return value
        key = path[0]
        inner = at(*path[1:]).put(step(owner, key), value)
        if isinstance(key, int):
            return (*owner[:key], inner, *owner[key + 1 :])
        return owner | {key: inner} if isinstance(owner, dict) else replace(owner, **{key: inner})

    return Entry(get, put)


def keyed(table: str, key: str, blank: object = 0) -> Entry:
    """A value of a dictionary that leaves out what is blank."""

    def put(owner: Any, value: Any) -> Any:
        values = getattr(owner, table) | {key: value}
        return replace(owner, **{table: without(values, key) if value == blank else values})

    return Entry(lambda owner: getattr(owner, table).get(key, blank), put)


def member(field: str, value: str) -> Entry:
    """Whether a tuple holds this value."""

    def put(owner: Any, held: bool) -> Any:
        others = tuple(each for each in getattr(owner, field) if each != value)
        return replace(owner, **{field: (*others, value) if held else others})

    return Entry(lambda owner: value in getattr(owner, field), put)


def without(values: dict[Any, Any], key: object) -> dict[Any, Any]:
    return {each: value for each, value in values.items() if each != key}


def inside(outer: Entry, inner: Entry) -> Entry:
    return Entry(
        lambda owner: inner.get(outer.get(owner)),
        lambda owner, value: outer.put(owner, inner.put(outer.get(owner), value)),
    )
