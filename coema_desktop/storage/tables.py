"""The library's schema. Game data is JSON, so a new rule or field needs no migration."""

from sqlalchemy import Index
from sqlmodel import Field, SQLModel

from coema_desktop.storage.places import BINNED as BINNED
from coema_desktop.storage.places import DISCARDED as DISCARDED
from coema_desktop.storage.places import LIVE as LIVE


class Record(SQLModel, table=True):
    """A character, an encounter, or anything else that has a name in the library."""

    __table_args__ = (
        Index("record_listing", "type", "place", "search", "name", "kind", "system", "revision"),
        {"sqlite_autoincrement": True},
    )

    id: int = Field(default=None, primary_key=True)
    uid: str = Field(index=True)
    type: str
    system: str = ""
    name: str = ""
    kind: str = ""  # how its list groups it
    search: str = ""
    place: str = LIVE  # `discarded` (its creation undone, or the bin emptied) waits a week, and then goes
    revision: int = 0
    changed_at: float = 0
    owner_id: int | None = Field(default=None, foreign_key="record.id", ondelete="SET NULL", index=True)
    data: str = "{}"
    # The `Version` that a character became at its last import or merge, then a word that marks that occasion.
    merged: str = Field(default="", sa_column_kwargs={"server_default": ""})


class Version(SQLModel, table=True):
    """A character as it was sent or received, without its secrets."""

    number: int = Field(default=None, primary_key=True)
    uid: str = Field(index=True)  # the character's
    id: str
    parents: str = ""
    settled: str = ""  # how a merge's conflicts were answered
    sent_from: str | None = None  # if it was made here, the record's `merged` at that time
    against: str = ""  # the version that `delta` applies to
    delta: str = ""  # nothing, where only the id is known
    lineage: str = ""  # of the edited export that it came from, until the next export


class Entry(SQLModel, table=True):
    """One action of an encounter, with its dice and the change that it made."""

    encounter_id: int = Field(foreign_key="record.id", ondelete="CASCADE", primary_key=True)
    number: int = Field(primary_key=True)
    data: str


class Setting(SQLModel, table=True):
    key: str = Field(primary_key=True)
    value: str
