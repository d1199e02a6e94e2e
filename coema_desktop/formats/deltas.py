"""One JSON document as its difference from another, so that a long history is stored only once."""

from collections.abc import Sequence
from typing import Any


def delta(old: Any, new: Any) -> dict[str, Any]:
    if isinstance(old, dict) and isinstance(new, dict):
        changed = {key: delta(old.get(key), item) for key, item in new.items() if old.get(key) != item}
        return {"keys": changed, "gone": [key for key in old if key not in new]}
    if isinstance(old, list) and isinstance(new, list):
        return {"items": _runs(old, new)}
    if isinstance(old, str) and isinstance(new, str):
        return {"lines": _runs(old.split("\n"), new.split("\n"))}
    return {"is": new}


def applied(old: Any, change: dict[str, Any]) -> Any:
    if "keys" in change:
        kept = {key: item for key, item in old.items() if key not in change["gone"]}
        return kept | {key: applied(old.get(key), each) for key, each in change["keys"].items()}
    if "items" in change:
        return _joined(old, change["items"])
    if "lines" in change:
        return "\n".join(_joined(old.split("\n"), change["lines"]))
    return change["is"]


def _runs(old: Sequence[Any], new: Sequence[Any]) -> list[list[Any]]:
    """Each is `[start, stop]` for a stretch of the old list, or `[item]` for a new one."""
    places = dict(zip(map(repr, reversed(old)), reversed(range(len(old))), strict=True))
    runs: list[list[Any]] = []
    stop = len(old)  # of the stretch that the last item was in
    for item in new:
        if stop < len(old) and old[stop] == item:
            stop = runs[-1][1] = stop + 1
        elif (start := places.get(repr(item))) is not None:
            runs.append([start, stop := start + 1])
        else:
            runs.append([item])
            stop = len(old)
    return runs


def _joined(old: list[Any], runs: list[list[Any]]) -> list[Any]:
    return [item for run in runs for item in (old[run[0] : run[1]] if len(run) == 2 else run)]
