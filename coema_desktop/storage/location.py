"""Where the library is."""

import os
from pathlib import Path

import platformdirs


def library_path(given: Path | None = None) -> Path:
    chosen = given or os.environ.get("COEMA_LIBRARY")
    if chosen:
        return Path(chosen).expanduser()
    return platformdirs.user_data_path("CoeMa", appauthor=False) / "library.sqlite"
