"""What the library has to know about one type of record."""

from collections.abc import Callable
from typing import NamedTuple

from coema_desktop.formats.codec import Json
from coema_desktop.play.operation import Operation
from coema_desktop.storage.tables import Record


class RecordType(NamedTuple):
    id: str
    name: str  # a message, for the bin and the backups
    check: Callable[[Operation, Record], object]  # reads it whole, and raises `UserError` if it is damaged
    # Where its document refers to other records. Each path of keys leads to a list or a table of their ids.
    references: tuple[tuple[str, ...], ...] = ()
    # For a type of which a library has only one: adds another library's record to the one that is here.
    fold_in: Callable[[Operation, Record, Record], None] | None = None
    # What a search looks through, given its document and a way to read another's, by id or uid.
    searched: Callable[[Json, Callable[[int | str], Json]], object] = lambda document, _other: document
