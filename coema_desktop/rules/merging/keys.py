"""Which entry of one list, or line of one text, is which of another."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from typing import Any, NamedTuple

_ALIKE = 0.6  # how much of a line must remain for it to count as that line, reworded
_MOST_COMPARED = 400  # pairs of lines in one changed passage


@dataclass(frozen=True, eq=False)
class Unknown:
    """In a common version, a value on which the two sides never agreed. It equals no other."""

    like: Any = None  # one side's, which says what entry it stands for


class Key(NamedTuple):
    name: str
    number: int = 0  # among those of the same name
    gap: int = -1  # for a new line, how many of the common version's come before it


Keyed = dict[Key, Any]


def plain(value: Any) -> Any:
    return plain(value.like) if isinstance(value, Unknown) else value


def name_of(entry: Any) -> str:
    """Named things match in any letter case. Anything else matches only its equal."""
    entry = plain(entry)
    if isinstance(entry, str):
        return entry
    if name := plain(getattr(entry, "name", None) or getattr(entry, "id", None)):
        return str(name).casefold()
    parts = vars(entry).values() if hasattr(entry, "__dict__") else entry
    return repr([sorted(part.items()) if isinstance(part, dict) else part for part in parts])


def numbered(entries: Sequence[Any]) -> Keyed:
    seen: dict[str, int] = {}
    keyed = {}
    for entry in entries:
        name = entry if type(entry) is str else name_of(entry)
        number = seen[name] = seen.get(name, -1) + 1
        keyed[Key(name, number)] = entry
    return keyed


def matched_entries(entries: Sequence[Any], base: Keyed) -> Keyed:
    """Of several with one name, those that are unchanged keep their keys, whichever of the others went."""
    if list(entries) == list(base.values()):
        return dict(zip(base, entries, strict=True))
    own, free = numbered(entries), defaultdict(list)
    for key in base:
        free[key.name].append(key)
    keys = {}
    for key, entry in own.items():
        if twin := next((each for each in free[key.name][:20] if base[each] == entry), None):
            keys[key] = twin
            free[key.name].remove(twin)
    taken = Counter(key.name for key in base)
    for key in (key for key in own if key not in keys):
        if free[key.name]:
            keys[key] = free[key.name].pop(0)
        else:
            keys[key] = Key(key.name, taken[key.name])
            taken[key.name] += 1
    return {keys[key]: entry for key, entry in own.items()}


def matched_lines(lines: Sequence[Any], base: Keyed) -> Keyed:
    """A reworded line keeps its key. The same new line in the same place gets one key on either side."""
    keys, old = list(base), list(base.values())
    seen: Counter[tuple[str, int]] = Counter()
    keyed: Keyed = {}
    for tag, start, stop, first, last in _passages(old, lines):
        passage = lines[first:last]
        if tag == "equal":
            keyed.update(zip(keys[start:stop], passage, strict=True))
            continue
        pairs = _paired(old[start:stop], passage)
        waiting = sorted(pairs.values(), reverse=True)
        for n, line in enumerate(passage):
            if n in pairs:
                keyed[keys[start + waiting.pop()]] = line
            else:
                gap = start + waiting[-1] if waiting else stop
                keyed[Key(plain(line), seen[plain(line), gap], gap)] = line
                seen[plain(line), gap] += 1
    return keyed


def _passages(old: Sequence[Any], new: Sequence[Any]) -> Iterator[tuple[str, int, int, int, int]]:
    """As `get_opcodes` gives them. The equal start and end are set aside first: comparing them is slow."""
    start = _equal_lines(old, new)
    end = _equal_lines(old[start:][::-1], new[start:][::-1])
    stop, last = len(old) - end, len(new) - end
    yield "equal", 0, start, 0, start
    for tag, i, j, k, m in SequenceMatcher(None, old[start:stop], new[start:last]).get_opcodes():
        yield tag, start + i, start + j, start + k, start + m
    yield "equal", stop, len(old), last, len(new)


def _equal_lines(old: Sequence[Any], new: Sequence[Any]) -> int:
    differing = (n for n, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    return next(differing, min(len(old), len(new)))


def _paired(old: Sequence[Any], new: Sequence[Any]) -> dict[int, int]:
    """For each new line that takes an old one's place, which: the most alike first, the rest in order."""
    if not old or not new or len(old) * len(new) > _MOST_COMPARED:
        return {n: n for n in range(min(len(old), len(new)))}
    likeness, i, j = max(_likenesses(old, new), key=lambda found: found[0])
    if likeness < _ALIKE:
        i = j = 0
    after = {j + 1 + n: i + 1 + m for n, m in _paired(old[i + 1 :], new[j + 1 :]).items()}
    return _paired(old[:i], new[:j]) | {j: i} | after


def _likenesses(old: Sequence[Any], new: Sequence[Any]) -> Iterator[tuple[float, int, int]]:
    for i, before in enumerate(old):
        for j, after in enumerate(new):
            words = (plain(line).casefold().split()[:40] for line in (before, after))
            yield SequenceMatcher(None, *words).ratio(), i, j
