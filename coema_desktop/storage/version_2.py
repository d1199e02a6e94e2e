"""The step from the first release's schema."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from alembic.operations import Operations


def upgrade(operations: "Operations") -> None:
    from sqlalchemy import Column
    from sqlmodel import AutoString, SQLModel

    from coema_desktop.storage import tables  # noqa: F401 (it fills the metadata)

    operations.add_column("record", Column("merged", AutoString, nullable=False, server_default=""))
    SQLModel.metadata.tables["version"].create(operations.get_bind())
    # The first release left letters such as Ł as they were.
    operations.execute("UPDATE record SET search = searchable(search)")
