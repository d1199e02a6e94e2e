import os

import pytest
from hypothesis import settings

from coema_desktop import i18n

os.environ["QT_QPA_PLATFORM"] = os.environ.get("COEMA_TEST_PLATFORM", "offscreen")

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """Every test speaks English and has a library of its own."""
    monkeypatch.setenv("COEMA_LIBRARY", str(tmp_path / "library.sqlite"))
    monkeypatch.setenv("LANGUAGE", "en")
    with i18n.speaking("en"):
        yield


@pytest.fixture
def desk(tmp_path):
    from coema_desktop.play.desk import Desk

    desk = Desk(tmp_path / "library.sqlite")
    yield desk
    desk.close()


@pytest.fixture
def dice():
    from tests.table import LoadedDice

    return LoadedDice()
