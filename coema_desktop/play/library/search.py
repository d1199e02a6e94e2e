"""Finds live records of every type by the words in them. A search first indexes what has changed."""

import contextlib
import json
import re
import textwrap
from collections.abc import Iterator
from functools import partial

from coema_desktop.collation import searchable, words_in
from coema_desktop.errors import UserError
from coema_desktop.formats.adventures import Scene
from coema_desktop.formats.codec import Json, encode
from coema_desktop.play.adventures import store
from coema_desktop.play.desk import Desk, Row, by_name
from coema_desktop.play.library.passages import passages
from coema_desktop.play.library.records import type_of
from coema_desktop.play.operation import document_of
from coema_desktop.storage.search_index import Indexed, SearchIndex, with_index
from coema_desktop.storage.tables import LIVE, Record

STEP = 25  # records: few enough for the window not to stutter
_EXCERPT, _LEAD = 70, 20  # letters in all, and before the word
# Any write moves it, and it is far quicker than comparing record by record.
_FINGERPRINT = """
    SELECT count(*), sum(id * revision), sum(CAST(changed_at * 1e6 AS INTEGER) % 1000000000)
    FROM record NOT INDEXED WHERE place = ?
"""
# As one JSON text, thousands of rows reach Python in half the time.
_ROWS = f"""
    SELECT json_group_array(json_array({", ".join(Row._fields)}))
    FROM record WHERE id IN (SELECT value FROM json_each(?))
"""


def find(desk: Desk, text: str) -> list[Row]:
    """By name: those that hold all the words, or words that begin so. No text at all finds everything."""
    if not text.strip():
        return desk.rows()
    with desk.library.reading():
        ((rows,),) = desk.library.select(_ROWS, json.dumps(_holding(desk, text)))
    return by_name(map(Row._make, json.loads(rows)))


def _holding(desk: Desk, text: str) -> list[int]:
    def search(index: SearchIndex) -> list[int]:
        fingerprint = str(desk.library.select(_FINGERPRINT, LIVE))
        if not index.is_complete(fingerprint):
            _add(desk, _stale(desk, index), index)
            index.mark_complete(fingerprint)
        return index.holding(text)

    return with_index(desk.library.path, search)


def excerpts(desk: Desk, words: dict[int, str]) -> dict[int, str]:
    """Where its word stands in each of some records that a search has just found."""
    found = {}
    for id, text in with_index(desk.library.path, lambda index: index.passages(list(words))).items():
        folded = searchable(text)
        if match := re.search(rf"(?<![^\W_]){re.escape(words[id])}", folded):
            # Folding may change the number of letters, but not that of the lines.
            line = text.split("\n")[folded.count("\n", 0, match.start())]
            found[id] = _around(line, match.start() - folded.rfind("\n", 0, match.start()) - 1)
    return found


def _around(line: str, place: int) -> str:
    start = line.rfind(" ", 0, max(0, place - _LEAD)) + 1
    text = textwrap.shorten(line[start : start + 2 * _EXCERPT], _EXCERPT, placeholder="…")
    return f"…{text}" if start else text


def scene_with(desk: Desk, adventure: int, text: str) -> str:
    """The uid of its first scene among those that hold the most of the words, if any holds one."""
    record, wanted = desk.record(adventure), words_in(text)

    def held(scene: Scene) -> int:
        words = set(words_in("\n".join(passages(encode(scene), record.system))))
        return sum(any(word.startswith(start) for word in words) for start in wanted)

    best = max(store.read(record).scenes, key=held, default=None)
    return best.uid if best and held(best) else ""


def indexing(desk: Desk) -> Iterator[None]:
    """Does ahead of time, a little at each step, what the next search would have to do."""
    stale = with_index(desk.library.path, partial(_stale, desk))
    for start in range(0, len(stale), STEP):
        yield
        with desk.library.reading():
            with_index(desk.library.path, partial(_add, desk, stale[start : start + STEP]))


def _stale(desk: Desk, index: SearchIndex) -> list[int]:
    rows = desk.library.select("SELECT id, revision, changed_at FROM record WHERE place = ?", LIVE)
    return index.stale({id: (revision, time) for id, revision, time in rows})


def _add(desk: Desk, ids: list[int], index: SearchIndex) -> None:
    for id in ids:
        with contextlib.suppress(LookupError):  # another window has purged it meanwhile
            index.add(_indexed(desk, id))


def _indexed(desk: Desk, id: int) -> Indexed:
    record, sources, lines = _record(desk, id), list[int](), list[str]()

    def quoted(key: int | str) -> Json:
        by_uid = "SELECT id FROM record WHERE uid = ? AND place = ?"
        sources.append(key if isinstance(key, int) else desk.library.select(by_uid, key, LIVE)[0][0])
        other = _record(desk, sources[-1])
        return {"name": other.name} | document_of(other)

    # A damaged record is still found by its name.
    with contextlib.suppress(UserError, LookupError, TypeError, AttributeError):
        lines += passages(type_of(record.type).searched(document_of(record), quoted), record.system)
    text = "\n".join(dict.fromkeys((record.name, *lines)))
    return Indexed(id, (record.revision, record.changed_at), text, sources)


def _record(desk: Desk, id: int) -> Record:
    columns = ("type", "system", "name", "data", "revision", "changed_at")
    values = desk.library.select(f"SELECT {', '.join(columns)} FROM record WHERE id = ?", id)[0]
    return Record(uid="", **dict(zip(columns, values, strict=True)))
