"""The diary. A line is written in the operation of its event, so one undo takes back both."""

import contextlib
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from coema_desktop.formats.adventures import Adventure, Line
from coema_desktop.formats.scalars import clean_text
from coema_desktop.i18n import _
from coema_desktop.play.adventures import store
from coema_desktop.play.desk import Desk
from coema_desktop.play.game import play_of
from coema_desktop.play.operation import CHARACTER, DamagedRecord, Operation
from coema_desktop.rules.sheet import Sheet
from coema_desktop.storage.tables import Record

DAWN = timedelta(hours=6)  # play past midnight belongs to the evening before


def tonight() -> str:
    return (datetime.now() - DAWN).date().isoformat()


def note(operation: Operation, characters: Collection[int], *lines: Line) -> None:
    """Writes in the diary of each adventure that any of these characters is on, if there is one."""
    for record in store.travelled_by(operation, characters) if lines else ():
        append(operation, record, lines)


def append(operation: Operation, record: Record, lines: Sequence[Line], undoable: bool = True) -> None:
    """Lines with a `source` take the place of those that it wrote before."""
    adventure, sources = store.read(record), {line.source for line in lines if line.source}
    kept = (line for line in adventure.diary if line.source not in sources)
    dated = (replace(line, evening=line.evening or tonight()) for line in lines)
    store.write(operation, record, replace(adventure, diary=(*kept, *dated)), undoable)


def forget(operation: Operation, source: str) -> None:
    """Takes back the lines that `source` wrote in any diary. A fight's own history undoes this."""
    for record in store.mentioning(operation, source):
        with contextlib.suppress(DamagedRecord):
            adventure = store.read(record)
            kept = tuple(line for line in adventure.diary if line.source != source)
            store.write(operation, record, replace(adventure, diary=kept), undoable=False)


def follow_edit(operation: Operation, record: Record, before: Sheet, after: Sheet) -> None:
    """Notes what an edit of a sheet means for the story. A fight tells of its own dead when it ends."""
    if record.type == CHARACTER:
        lines = play_of(record.system).diary_of_edit(before, after)
        if after.is_dead and not before.is_dead and not record.owner_id:
            lines.append(death_of(after.name))
        note(operation, [record.id], *lines)


def death_of(name: str, detail: str = "") -> Line:
    return Line(_("{name} dies").format(name=name), detail, "death")


def add_line(desk: Desk, id: int, text: str, secret: bool = False) -> None:
    if text := clean_text(text):
        with desk.operation(_("Write in the diary")) as operation:
            append(operation, operation.get(id), [Line(text, secret=secret)])


def change_line(desk: Desk, id: int, place: int, old: Line, new: Line | None) -> None:
    """None removes it. Nothing happens if another window has moved the line meanwhile."""

    def change(adventure: Adventure) -> Adventure:
        diary = adventure.diary
        if diary[place : place + 1] != (old,):
            return adventure
        return replace(adventure, diary=(*diary[:place], *([new] if new else []), *diary[place + 1 :]))

    store.edit(desk, id, _("Edit the diary"), change)


def for_players(diary: Iterable[Line]) -> list[Line]:
    """All that a recap is given."""
    return [replace(line, aside="") for line in diary if not line.secret]
