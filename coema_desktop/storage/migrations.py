"""From each version of the schema to the next. SQLite's `user_version` says which one a file has."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from coema_desktop.storage import version_2

if TYPE_CHECKING:
    from alembic.operations import Operations
    from sqlalchemy import Connection

# The first step leads from version 1 to 2. With a new step, change `tables` to match, and add a library
# of the new version to the tests' fixtures.
STEPS: list[Callable[["Operations"], None]] = [version_2.upgrade]


def schema_version() -> int:
    return 1 + len(STEPS)


def upgrade(connection: "Connection", version: int) -> None:
    """Inside the caller's transaction, so a step that fails leaves the old version whole."""
    from alembic.migration import MigrationContext
    from alembic.operations import Operations

    operations = Operations(MigrationContext.configure(connection))
    for step in STEPS[version - 1 :]:
        step(operations)
    connection.exec_driver_sql(f"PRAGMA user_version = {schema_version()}")
